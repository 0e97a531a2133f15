"""Runs of beats that any game's script can use."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.engine import moves
from game.engine.beats import Beat, Script
from game.engine.cues import Change, Cue, RestOffered, Scores, SeatChanged, Sheet
from game.engine.devices import KEYBOARD, Action
from game.engine.director import AnyDirector
from game.engine.names import PANELLISTS
from game.engine.offers import Look, Offer, Reach, Tone, host_or
from game.engine.refusal import Refused
from game.engine.table import Seat, Wish
from game.presenter import common
from game.presenter.lines import Lines

_A_STEP = 2500  # ms
_A_WELCOME = 2000
_TO_PICK_A_NAME = 4000  # since it last changed
_LONGEST_WELCOME = 15_000
_TO_THINK_ABOUT_A_REST = 7000
_A_LOOK_AT_THE_SCORES = 5000
_A_BOW = 3000

# Arrivals come first, so that there may be enough people for someone else to go.
_GRANTED = {
    Wish.JOIN: (Change.JOINED, common.LATE_ARRIVAL, "{} joins the game!"),
    Wish.COME_BACK: (Change.CAME_BACK, common.COMING_BACK, "{} is back!"),
    Wish.SIT_OUT: (Change.SAT_OUT, common.SITTING_OUT, "{} is sitting out."),
    Wish.LEAVE: (Change.LEFT, common.LEAVING, "{} has left the game."),
}


def explanation(
    director: AnyDirector, topic: str, steps: Sequence[tuple[Cue, Lines]], **slots: Any
) -> Script:
    """A few illustrated seconds, once an evening. One press skips them all."""
    if topic in director.evening.explained:
        return
    director.evening.explained.add(topic)
    left = list(steps)

    def skip() -> None:
        left.clear()
        director.move_on()

    offer = Offer("skip", "Skip", skip, reach=Reach((Action.SOUTH,)), look=Look(Tone.QUIET))
    while left:
        cue, lines = left.pop(0)
        director.say(lines, **slots)
        yield Beat(cue, director.presenter.caption, _A_STEP, offers=lambda: [offer])


def comings_and_goings(director: AnyDirector) -> Script:
    """Grant what the seats have asked for. A game's script calls this between turns."""
    while director.state.between_turns and (seat := next(_wishing(director), None)):
        assert seat.wish
        director.table.change(seat.seat, wish=None)
        try:
            director.play(_move_for(director, seat))
        except Refused as refusal:
            director.evening.announce(f"{seat.billing}: {refusal}")
            continue
        _keep_a_host(director, seat)
        change, lines, headline = _GRANTED[seat.wish]
        director.say(lines, name=director.spoken(seat.seat))
        cue = SeatChanged(seat.seat, change)
        beat = Beat(cue, headline.format(seat.billing), _A_WELCOME, hurry="Carry on")
        naming = change is Change.JOINED and director.table.picks_a_name(seat) and not seat.named
        yield _while_naming(director, seat, beat, headline) if naming else beat


def _while_naming(director: AnyDirector, seat: Seat, welcome: Beat, headline: str) -> Beat:
    """The welcome waits for someone who is going through the quick list."""
    table, name, still_for = director.table, seat.billing, 0

    def tick(dt: int) -> None:
        nonlocal name, still_for
        now = table[seat.seat].billing
        name, still_for = now, (still_for + dt) * (now == name)

    return replace(
        welcome,
        headline=lambda: headline.format(table[seat.seat].billing),
        lasts=_LONGEST_WELCOME,
        until=lambda: still_for >= _TO_PICK_A_NAME and not director.presenter.busy,
        tick=tick,
    )


def _wishing(director: AnyDirector) -> Iterator[Seat]:
    return (seat for wish in _GRANTED for seat in director.table.seats if seat.wish is wish)


def _keep_a_host(director: AnyDirector, gone: Seat) -> None:
    table = director.table
    heirs = [device for device in table.attended if device != KEYBOARD]
    if gone.device == table.host and table.host not in table.attended and heirs:
        table.chosen_host = heirs[0]
        director.evening.announce(f"{table.describe(heirs[0])} is now the host.")


def _move_for(director: AnyDirector, seat: Seat) -> object:
    playing = {player.name for player in director.state.players}
    stand_in = director.table.spare_name(name for name in PANELLISTS if name not in playing)
    match seat.wish:
        case Wish.JOIN:
            return moves.Join(seat.seat, seat.billing)
        case Wish.COME_BACK:
            return moves.ComeBack(seat.seat)
        case Wish.SIT_OUT:
            return moves.SitOut(seat.seat, stand_in)
    return moves.Leave(seat.seat, stand_in)


def offer_of_a_rest(director: AnyDirector, seat: int) -> Script:
    """Ask whether a seat that keeps missing its cards should sit out. Silence changes nothing."""
    staying = [each for each in director.present if each.wish is None]
    if len(staying) <= director.fewest_people or director.table[seat].wish:
        return

    def rest() -> None:
        director.table.change(seat, wish=Wish.SIT_OUT)
        director.move_on()

    theirs = partial(Offer, who=host_or(seat))
    offers = [
        theirs("stay", "Still playing", director.move_on, odds=1, reach=Reach((Action.SOUTH,))),
        theirs("rest", "Sit out", rest, reach=Reach((Action.WEST, Action.DOWN), key="↓")),
    ]
    director.say(common.REST, name=director.spoken(seat))
    headline = f"{director.name(seat)} has missed two cards. Sit out for a while?"
    yield Beat(
        RestOffered(seat), headline, _TO_THINK_ABOUT_A_REST, "Playing on", offers=lambda: offers
    )


def scoreboard(
    director: AnyDirector, scores: Scores, sheet: Sheet | None = None, also: Sequence[Offer] = ()
) -> Script:
    """The race, with its sheet a press away. With winners it is the game's last word."""
    over, looks = bool(scores.winners), 0

    def turn_over() -> None:
        nonlocal looks
        looks += 1
        director.move_on()

    def turning(label: str) -> Offer:
        buttons = (Action.SHOULDER, Action.DOWN)
        return Offer("sheet", label, turn_over, delay=400, reach=Reach(buttons, key="↓"))

    if over:
        yield Beat(scores, scores.title, _A_BOW)
    offers = [*also, turning(sheet.title)] if sheet else list(also)
    lasts, hurry = (None, "") if over else (_A_LOOK_AT_THE_SCORES, "Carry on")
    while True:
        before = looks
        yield Beat(scores, scores.title, lasts, hurry=hurry, offers=lambda: offers, final=over)
        if sheet is None or looks == before:
            return
        yield Beat(sheet, sheet.title, hurry=hurry, offers=lambda: [turning("Back")], final=over)
        if looks == before + 1:
            return
