"""Continuing a show that was saved at version 2 or 3. Nothing else knows its running order.

That show was Blankety Blank with equal turns, then one DoubleTake card each, then a Head to Head
for the champion. Its moves are replayed by those games' rules to find its people and points, and
today's show goes on from there. Saves name the classes below, so they cannot be renamed.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.engine.events import PlayerJoined
from game.engine.game import FormerRules
from game.engine.moves import CommonMove, Settle
from game.engine.players import FEWEST_SEATS, Player
from game.engine.refusal import NOT_NOW, Refused, require
from game.engine.rules import Rules
from game.games.blankety_blank.rules import moves as blankety_moves
from game.games.blankety_blank.rules import play as blankety
from game.games.blankety_blank.rules import undo as blankety_undo
from game.games.blankety_blank.rules.moves import OfferPrize
from game.games.blankety_blank.rules.settings import SHOW_RED, BlanketySettings
from game.games.blankety_blank.rules.state import BlanketyState, TurnsOver
from game.games.doubletake.rules import moves as doubletake_moves
from game.games.doubletake.rules import play as doubletake
from game.games.doubletake.rules import undo as doubletake_undo
from game.games.doubletake.rules.settings import DoubleTakeSettings
from game.games.doubletake.rules.state import DoubleTakeState
from game.games.shared.rules.cards import Style
from game.games.shared.rules.laughs import LaughTally
from game.games.show.rules.moves import CarryOver
from game.games.show.rules.settings import SEATS_WITH_PANELLISTS, Length, TonightSettings


@dataclass(frozen=True)
class ShowSettings:
    """The old show's settings. A save that begins with these is replayed by the rules here."""

    style: Style = Style.PICK
    take: int | None = None


@dataclass(frozen=True)
class InBlankety:
    """A move in part one, or in the finale."""

    move: blankety_moves.Move


@dataclass(frozen=True)
class InDoubleTake:
    """A move in part two."""

    move: doubletake_moves.Move


@dataclass(frozen=True)
class AnnouncePrize:
    prize: str


@dataclass(frozen=True)
class StartPartTwo:
    star: int


OldMove = CommonMove | InBlankety | InDoubleTake | AnnouncePrize | StartPartTwo | OfferPrize


@dataclass(frozen=True)
class OldShow:
    """The old show's state: a game of Blankety Blank, and from part two one of DoubleTake."""

    settings: ShowSettings
    blankety: BlanketyState  # part one, and then the finale
    doubletake: DoubleTakeState | None = None
    prize: str = ""
    stars: tuple[int, ...] = ()  # whose DoubleTake round has been scored
    newcomers: frozenset[int] = frozenset()  # joined in part two, perhaps in a leaver's seat

    # The engine asks these of any state, but nobody plays this one.
    between_turns = clock_running = last_round = False
    winners: tuple[int, ...] = ()

    @property
    def part(self) -> BlanketyState | DoubleTakeState:
        """The game that holds the players and their points."""
        return self.doubletake if self.doubletake and not self.blankety.champions else self.blankety

    @property
    def players(self) -> tuple[Player, ...]:
        return self.part.players

    @property
    def out(self) -> frozenset[int]:
        return self.part.out


def _start(players: Sequence[Player], settings: ShowSettings, first: int) -> OldShow:
    part_one = BlanketySettings(SHOW_RED, style=settings.style, show=True)
    return OldShow(settings, blankety.start(players, part_one, first))


def _play(show: OldShow, move: OldMove) -> tuple[OldShow, Sequence[object]]:
    match show.part, _wrapped(show, move):
        case _, AnnouncePrize(prize):
            return replace(show, prize=prize), []
        case BlanketyState(stage=TurnsOver()) as part_one, StartPartTwo(star):
            settings = DoubleTakeSettings(short=True, take=show.settings.take)
            part_two = doubletake.start(part_one.players, settings, star)
            part_two = replace(part_two, brought=part_one.points, out=part_one.out)
            return replace(show, doubletake=part_two), []
        case part, OfferPrize(prize) | InBlankety(OfferPrize(prize)):
            require(part.winners or isinstance(part.stage, TurnsOver), NOT_NOW)
            finale = blankety.finale(_table_for_the_finale(show), _leaders(show), prize)
            return replace(show, blankety=finale), []
        case BlanketyState() as part_one, InBlankety(inner):
            part_one, happened = blankety.play(part_one, inner)
            return replace(show, blankety=part_one), happened
        case DoubleTakeState() as part_two, InDoubleTake(inner):
            return _play_part_two(show, part_two, inner)
    raise Refused(NOT_NOW)


def _wrapped(show: OldShow, move: OldMove) -> OldMove:
    """A move that every game has belongs to the part in play."""
    if not isinstance(move, CommonMove):
        return move
    return InBlankety(move) if show.part is show.blankety else InDoubleTake(move)


def _play_part_two(
    show: OldShow, before: DoubleTakeState, move: doubletake_moves.Move
) -> tuple[OldShow, Sequence[object]]:
    after, happened = doubletake.play(before, move)
    stars = show.stars
    if isinstance(move, Settle) and not before.sudden_death and before.star not in stars:
        stars = (*stars, before.star)
    joined = {event.seat for event in happened if isinstance(event, PlayerJoined)}
    stars = tuple(seat for seat in stars if seat in after.seats)
    return replace(show, doubletake=after, stars=stars, newcomers=show.newcomers | joined), happened


def _table_for_the_finale(show: OldShow) -> BlanketyState:
    """Part one's table, with the people and the points that part two ended on."""
    before = show.blankety
    after = show.doubletake
    if after is None:
        return before
    nothing = dict.fromkeys(after.seats, 0)
    stayed = [seat for seat in after.seats if seat not in show.newcomers]
    return replace(
        before,
        players=after.players,
        out=after.out,
        turn=after.star,
        points=after.points,
        laughs=LaughTally.of(after.seats),
        red=nothing,
        gold=nothing | {seat: before.gold[seat] for seat in stayed},  # it picks the finalist
        matches=nothing,
        turns=dict.fromkeys(after.seats, before.quota),
    )


def _undo_label(show: OldShow, move: OldMove) -> str | None:
    match show.part, _wrapped(show, move):
        case BlanketyState() as part_one, InBlankety(inner):
            return blankety_undo.label(part_one, inner)
        case DoubleTakeState() as part_two, InDoubleTake(inner):
            return doubletake_undo.label(part_two, inner)
    return None


def _hides(show: OldShow) -> bool:
    if isinstance(show.part, BlanketyState):
        return blankety_undo.hides(show.part)
    return doubletake_undo.hides(show.part)


def _leaders(show: OldShow) -> tuple[int, ...]:
    return show.part.winners or show.part.leaders


def _champions(show: OldShow) -> tuple[int, ...]:
    """Empty unless they had been crowned, or nothing was left to play before the crowning."""
    part_one = show.blankety
    if part_one.champions:
        return part_one.champions
    if show.doubletake:
        return show.doubletake.winners
    no_part_two = part_one.last_round or len(part_one.people) < FEWEST_SEATS
    return part_one.leaders if isinstance(part_one.stage, TurnsOver) and no_part_two else ()


def _carry_over(show: OldShow) -> tuple[TonightSettings, CarryOver]:
    part = show.part
    people = [player for player in part.players if not player.panellist]
    panellists = [player for player in part.players if player.panellist]
    players = (*people, *panellists[: max(0, SEATS_WITH_PANELLISTS - len(people))])
    points = tuple(part.points[player.seat] for player in people)
    settings = TonightSettings(show.settings.style, Length.usual_for(len(people)))
    out = tuple(sorted(part.out))
    return settings, CarryOver(players, points, out, show.stars, _champions(show), show.prize)


FORMER_RULES = FormerRules(
    Rules(ShowSettings, OldMove, _start, _play, _undo_label, _hides), _carry_over
)
