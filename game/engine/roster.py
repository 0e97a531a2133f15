"""Who is in a game, and how people join, sit out, come back and leave.

Every game's state is a `Roster`. What a change does to turns and scores is each game's own.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from game.engine.events import CameBack, PlayerJoined, PlayerLeft, SatOut
from game.engine.moves import ComeBack, ComingOrGoing, Join, Leave, SitOut
from game.engine.players import MOST_SEATS, Player
from game.engine.refusal import require

SeatingEvent = PlayerJoined | SatOut | CameBack | PlayerLeft


@dataclass(frozen=True, kw_only=True)
class Roster:
    """The players in a game, and which of them are sitting out."""

    players: tuple[Player, ...]  # clockwise
    out: frozenset[int] = frozenset()  # the seats that are sitting out

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(player.seat for player in self.players)

    @property
    def people(self) -> tuple[int, ...]:
        """Every seat but the panellists', those sitting out included."""
        return tuple(player.seat for player in self.players if not player.panellist)

    @property
    def present(self) -> tuple[int, ...]:
        """The people who are not sitting out."""
        return tuple(seat for seat in self.people if seat not in self.out)

    @property
    def answering(self) -> tuple[int, ...]:
        """The people present, and the panellists."""
        return tuple(seat for seat in self.seats if seat not in self.out)

    def lowest(self, scores: Mapping[int, int]) -> int:
        """The lowest score among the people present, which is where a newcomer starts."""
        return min(scores[seat] for seat in self.present)


R = TypeVar("R", bound=Roster)


def reseat(state: R, move: ComingOrGoing) -> tuple[R, SeatingEvent]:
    """The state with its players changed and nothing else, and the event that says how."""
    seat = move.seat
    match move:
        case Join(name=name):
            return replace(state, players=_with_newcomer(state, seat, name)), PlayerJoined(seat)
        case SitOut():
            require(seat in state.present, "Only a person who is playing can sit out.")
            require(state.present != (seat,), "The last player cannot sit out. Pause instead.")
            return replace(state, out=state.out | {seat}), SatOut(seat)
        case ComeBack():
            require(seat in state.out, "Only someone who is sitting out can come back.")
            return replace(state, out=state.out - {seat}), CameBack(seat)
        case Leave():
            require(seat in state.people, "Only a person in this game can leave it.")
            require(state.present != (seat,), "The last player cannot leave.")
            staying = tuple(player for player in state.players if player.seat != seat)
            return replace(state, players=staying, out=state.out - {seat}), PlayerLeft(seat)


def without(scores: Mapping[int, int], seat: int) -> dict[int, int]:
    """The scores once a leaver's has dropped out."""
    return {each: score for each, score in scores.items() if each != seat}


def _with_newcomer(state: Roster, seat: int, name: str) -> tuple[Player, ...]:
    """The players with a newcomer last. A panellist who had that seat number makes way."""
    others = [player for player in state.players if not (player.panellist and player.seat == seat)]
    require(len(others) < MOST_SEATS, "All eight seats are taken.")
    free = seat in range(MOST_SEATS) and all(player.seat != seat for player in others)
    require(free, "That seat is not free.")
    return (*others, Player(seat, name))
