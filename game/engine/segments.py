"""Runs of beats that any game's script can use."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from game.engine import moves
from game.engine.beats import Beat, Script
from game.engine.cues import Change, Cue, RestOffered, Scores, SeatChanged, Sheet
from game.engine.devices import KEYBOARD, Action, Device
from game.engine.director import AnyDirector
from game.engine.names import PANELLISTS
from game.engine.offers import Look, Offer, Reach, Tone, host_or
from game.engine.pages import Page
from game.engine.placings import place_page
from game.engine.refusal import Refused
from game.engine.table import Seat, Wish
from game.presenter import common
from game.presenter.lines import Lines

_EXPLAIN_A_STEP_MS = 2500
_WELCOME_MS = 2000
_NAME_SETTLES_MS = 4000  # since it last changed
_LONGEST_WELCOME_MS = 15_000
_OFFER_A_REST_MS = 7000
_SHOW_SCORES_MS = 5000
_WINNERS_BOW_MS = 3000
_TURN_THE_SHEET_MS = 400


class _Announcement(NamedTuple):
    """How the room is told that a seat's wish has been granted."""

    change: Change
    lines: Lines
    headline: str  # with {} for the name


# Arrivals come first, so that there may be enough people for someone else to go.
_GRANTED = {
    Wish.JOIN: _Announcement(Change.JOINED, common.LATE_ARRIVAL, "{} joins the game!"),
    Wish.COME_BACK: _Announcement(Change.CAME_BACK, common.COMING_BACK, "{} is back!"),
    Wish.SIT_OUT: _Announcement(Change.SAT_OUT, common.SITTING_OUT, "{} is sitting out."),
    Wish.LEAVE: _Announcement(Change.LEFT, common.LEAVING, "{} has left the game."),
}
_WELCOME_PAGES = {
    Change.JOINED: Page("You’re in!", "You play from this turn.", mood="cheer"),
    Change.CAME_BACK: Page("You’re back!", "You play from this turn.", mood="cheer"),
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
        yield Beat(cue, director.presenter.caption, _EXPLAIN_A_STEP_MS, offers=lambda: [offer])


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
        page = partial(_welcome_page, seat, change)
        beat = Beat(cue, headline.format(seat.billing), _WELCOME_MS, hurry="Carry on", page=page)
        naming = change is Change.JOINED and director.table.picks_a_name(seat) and not seat.named
        yield _while_naming(director, seat, beat, headline) if naming else beat


def _welcome_page(seat: Seat, change: Change, device: Device) -> Page | None:
    return _WELCOME_PAGES.get(change) if device == seat.device else None


def _while_naming(director: AnyDirector, seat: Seat, welcome: Beat, headline: str) -> Beat:
    """The welcome, made to wait for someone who is going through the quick list of names."""
    table = director.table
    name = seat.billing
    still_for = 0  # ms since the name last changed

    def tick(dt: int) -> None:
        nonlocal name, still_for
        now = table[seat.seat].billing
        still_for = still_for + dt if now == name else 0
        name = now

    return replace(
        welcome,
        headline=lambda: headline.format(table[seat.seat].billing),
        lasts=_LONGEST_WELCOME_MS,
        until=lambda: still_for >= _NAME_SETTLES_MS and not director.presenter.busy,
        tick=tick,
    )


def _wishing(director: AnyDirector) -> Iterator[Seat]:
    """The seats that have asked for a change, in the order that they are to be granted it."""
    return (seat for wish in _GRANTED for seat in director.table.seats if seat.wish is wish)


def _keep_a_host(director: AnyDirector, gone: Seat) -> None:
    """Hand the host's role on, if the host has just sat out or left."""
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

    def page(device: Device) -> Page | None:
        if device == director.table[seat].device:
            return Page("Are you still playing?", "You have missed two cards.")
        if device == director.table.host:
            return Page(f"Is {director.name(seat)} still playing?", "You can answer for them.")
        return None

    who = host_or(seat)
    carry_on = director.move_on
    offers = [
        Offer("stay", "Still playing", carry_on, who, odds=1, reach=Reach((Action.SOUTH,))),
        Offer("rest", "Sit out", rest, who, reach=Reach((Action.WEST, Action.DOWN), key="↓")),
    ]
    director.say(common.REST, name=director.spoken(seat))
    yield Beat(
        RestOffered(seat),
        f"{director.name(seat)} has missed two cards. Sit out for a while?",
        _OFFER_A_REST_MS,
        countdown="Playing on",
        offers=lambda: offers,
        page=page,
    )


def scoreboard(
    director: AnyDirector, scores: Scores, sheet: Sheet | None = None, also: Sequence[Offer] = ()
) -> Script:
    """Show the scores, with their sheet a press away. If there are winners, it never ends."""
    over = bool(scores.winners)
    turns = 0  # how often the host has turned between the scoreboard and its sheet

    def turn_over() -> None:
        nonlocal turns
        turns += 1
        director.move_on()

    def turning(label: str) -> Offer:
        reach = Reach((Action.SHOULDER, Action.DOWN), key="↓")
        return Offer("sheet", label, turn_over, delay=_TURN_THE_SHEET_MS, reach=reach)

    def page(device: Device) -> Page | None:
        seats = director.table.on(device)
        return place_page(scores, seats[0].seat) if seats else None

    if over:
        yield Beat(scores, scores.title, _WINNERS_BOW_MS, page=page)
    offers = [*also, turning(sheet.title)] if sheet else list(also)
    lasts, hurry = (None, "") if over else (_SHOW_SCORES_MS, "Carry on")
    race = Beat(
        scores, scores.title, lasts, hurry=hurry, offers=lambda: offers, page=page, final=over
    )
    while True:
        turns_before = turns
        yield race
        if sheet is None or turns == turns_before:
            return
        turns_before = turns
        yield replace(
            race, cue=sheet, headline=sheet.title, lasts=None, offers=lambda: [turning("Back")]
        )
        if turns == turns_before:
            return
