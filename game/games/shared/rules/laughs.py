"""Laughs: giving them to a blank card's answers, and adding them up over a game."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from game.cards.kinds import BlankCard
from game.engine.refusal import require
from game.engine.roster import without
from game.games.shared.rules.cards import Blank, CardNames, GivenLaugh, Step
from game.games.shared.rules.events import Laughed
from game.games.shared.rules.moves import Laugh

B = TypeVar("B", bound=Blank)


def may_laugh_at(blank: Blank, seat: int, own: int | None) -> bool:
    """Whether the device of `own` may laugh at the answer that `seat` gave."""
    group = blank.group_of(seat)
    return bool(group) and own not in group


def laugh(blank: B, move: Laugh) -> tuple[B, Laughed]:
    require(blank.step is Step.JUDGING, "Laughs are given while the answers are on show.")
    require(blank.group_of(move.seat), "There is no answer there to laugh at.")
    require(may_laugh_at(blank, move.seat, move.own), "You cannot laugh at your own answer.")
    laughs = {**blank.laughs, move.device: GivenLaugh(move.seat, move.own)}
    return replace(blank, laughs=laughs), Laughed(move.seat)


def laughs_by_group(blank: Blank) -> Counter[tuple[int, ...]]:
    """Each answer's laughs. A laugh lapses if a later verdict makes that answer its giver's."""
    return Counter(
        blank.group_of(given.seat)
        for given in blank.laughs.values()
        if may_laugh_at(blank, given.seat, given.own)
    )


def funniest(blank: Blank) -> tuple[int, ...]:
    """Everyone who gave an answer with the most laughs. Empty if nobody laughed."""
    counts = laughs_by_group(blank)
    most = max(counts.values(), default=0)
    return tuple(seat for group in blank.groups if 0 < counts[group] == most for seat in group)


@dataclass(frozen=True)
class BestLine:
    """The answer that got a card's biggest laugh."""

    card: BlankCard
    names: CardNames
    answer: str  # empty if it was on paper
    seats: tuple[int, ...]
    laughs: int

    @property
    def sentence(self) -> str:
        if not self.answer:
            return self.names.fill(self.card.text)
        return self.names.fill(self.card.text, self.answer)


@dataclass(frozen=True)
class LaughTally:
    """The laughs of a whole game. Only people have any."""

    totals: Mapping[int, int]
    lines: tuple[BestLine, ...] = ()  # at most one for each card, in the order played

    @classmethod
    def of(cls, people: Collection[int]) -> "LaughTally":
        return cls(dict.fromkeys(people, 0))

    @property
    def best_lines(self) -> list[BestLine]:
        """Most laughs first. Among equals, lines that can be quoted and then the earlier."""
        return sorted(self.lines, key=lambda line: (-line.laughs, not line.answer))

    @property
    def biggest(self) -> BestLine | None:
        return next(iter(self.best_lines), None)

    @property
    def funniest(self) -> tuple[int, ...]:
        """Who wins the award for most laughs. Empty if nobody has had one."""
        most = max(self.totals.values())
        return tuple(seat for seat, total in self.totals.items() if 0 < total == most)

    def after(self, blank: Blank) -> "LaughTally":
        """The tally with a finished card's laughs counted in."""
        totals = dict(self.totals)
        lines = []
        for group, count in laughs_by_group(blank).most_common():
            people = tuple(seat for seat in group if seat in totals)
            for seat in people:
                totals[seat] += count
            if people:
                lines.append(BestLine(blank.card, blank.names, blank.text_of(group), people, count))
        return LaughTally(totals, (*self.lines, *lines[:1]))

    def with_newcomer(self, seat: int) -> "LaughTally":
        return replace(self, totals={**self.totals, seat: 0})

    def without_leaver(self, seat: int) -> "LaughTally":
        """A leaver's lines go too, so that whoever takes the seat is not credited with them."""
        lines = (
            replace(line, seats=tuple(each for each in line.seats if each != seat))
            for line in self.lines
        )
        return LaughTally(without(self.totals, seat), tuple(line for line in lines if line.seats))
