"""The show's proposals for which answers are the same, and what they are worth."""

from collections.abc import Iterable, Mapping
from itertools import combinations

from game.answers.judge import Verdict, judge
from game.answers.super_match import find_row
from game.games.shared.rules.cards import Groups
from game.games.show.rules.moves import Doubt, RevealGroups, RevealWorths, Worth
from game.games.show.rules.state import ShowBlank, ShowSuperMatch

TOP_ROW_POINTS = 3


def group_answers(blank: ShowBlank, star: int | None) -> RevealGroups:
    """Equal answers together. Each answer on paper stands alone until the host says otherwise."""
    # Every answer is compared with the first of each group, so the Star's goes first.
    seats = sorted(blank.answers, key=lambda seat: (seat != star, seat))
    typed = {seat: text for seat in seats if (text := blank.answers[seat])}

    def compare(seat: int, other: int) -> Verdict:
        if typed[seat] == typed[other]:
            return Verdict.SAME
        return Verdict.DIFFERENT if blank.options else judge(typed[seat], typed[other])

    groups: dict[int, list[int]] = {}
    for seat in typed:
        first = next((each for each in groups if compare(each, seat) is Verdict.SAME), seat)
        groups.setdefault(first, []).append(seat)
    doubts = (
        Doubt(seat, other)
        for seat, other in combinations(groups, 2)
        # In a spot, only a match with the Star is worth a question.
        if star in (None, seat) and compare(seat, other) is Verdict.ASK
    )
    on_paper = ((seat,) for seat in sorted(blank.on_paper))
    return RevealGroups((*map(tuple, groups.values()), *on_paper), tuple(doubts))


def joined(groups: Groups, pairs: Iterable[tuple[int, int]]) -> Groups:
    """The groups once each pair of seats is held to have given the same answer."""
    for seat, other in pairs:
        first = next(group for group in groups if seat in group)
        second = next(group for group in groups if other in group)
        if first != second:
            groups = tuple(first + second if g == first else g for g in groups if g != second)
    return groups


def parted(groups: Groups, seat: int) -> Groups:
    """The groups with one seat's answer standing alone."""
    others = (tuple(each for each in group if each != seat) for group in groups)
    return (*filter(None, others), (seat,))


def value_answers(match: ShowSuperMatch) -> RevealWorths:
    """What each typed or picked answer seems to be worth. Paper is left to the host."""
    worths = []
    unsure = []
    for seat, text in _given(match.answers).items():
        verdict = find_row(match.card.text, match.card.answers, text)
        row = match.card.answers.index(text) if match.options else verdict.row
        if row is not None:
            worths.append(Worth(seat, TOP_ROW_POINTS - row))
        elif not verdict.sure:
            unsure.append(seat)
    return RevealWorths(tuple(worths), (*unsure, *sorted(match.on_paper)))


def _given(answers: Mapping[int, str | None]) -> dict[int, str]:
    return {seat: text for seat, text in answers.items() if text}
