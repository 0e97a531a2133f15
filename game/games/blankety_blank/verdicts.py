"""The game's proposals for what matches. The table can overrule every one."""

from collections.abc import Mapping

from game.answers.judge import Verdict, judge
from game.answers.super_match import find_row
from game.cards.kinds import SuperMatchCard
from game.games.blankety_blank.rules.moves import FinalAnswer, Reveal
from game.games.blankety_blank.rules.settings import TOP_GOLD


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


def value_answer(text: str, card: SuperMatchCard) -> FinalAnswer:
    """What a Super Match answer seems to be worth. One said aloud is left to the host."""
    if not text:
        return FinalAnswer()
    verdict = find_row(card.text, card.answers, text)
    row = verdict.row if verdict.sure else verdict.maybe[0]
    return FinalAnswer(text, 0 if row is None else TOP_GOLD - row, verdict.sure)
