"""The game's proposals for what matches. The table can overrule every one."""

from collections.abc import Mapping, Sequence

from game.answers.judge import Verdict, judge
from game.games.blankety_blank.rules.moves import FinalAnswer, Reveal


def compare_answers(answers: Mapping[int, str | None], turn: int, picked: bool = False) -> Reveal:
    """Who matches the turn player. Answers `picked` from a card match only themselves."""
    target = answers.get(turn)
    rivals = {seat: text for seat, text in answers.items() if text and seat != turn}
    if picked or not target:
        return Reveal(tuple(seat for seat, text in rivals.items() if text == target))
    verdicts = {seat: judge(target, text) for seat, text in rivals.items()}
    return Reveal(
        same=tuple(seat for seat in verdicts if verdicts[seat] is Verdict.SAME),
        unsure=tuple(seat for seat in verdicts if verdicts[seat] is Verdict.ASK),
    )


def value_answer(text: str, card_answers: Sequence[str]) -> FinalAnswer:
    """What a Super Match answer seems to be worth. One said aloud is left to the host."""
    if not text:
        return FinalAnswer()
    verdicts = [judge(text, answer) for answer in card_answers]
    for verdict in (Verdict.SAME, Verdict.ASK):
        if verdict in verdicts:
            return FinalAnswer(text, 3 - verdicts.index(verdict), sure=verdict is Verdict.SAME)
    return FinalAnswer(text, 0, sure=True)
