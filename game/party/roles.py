"""Which device speaks for whom at this point in a game."""

from game.engine.players import clockwise
from game.games.blankety_blank.rules.settings import Style
from game.games.blankety_blank.rules.state import Step
from game.games.blankety_blank.rules.views import BlankView, HeadToHeadView
from game.games.doubletake.rules.views import ActingView
from game.party.controls import KEYBOARD, PAD
from game.party.either_game import View
from game.party.preferences import CardWay
from game.party.table import Seat, Table


def playing(table: Table, view: View) -> list[Seat]:
    """The people who are still in the game."""
    return [table[player.seat] for player in view.players if not player.panellist]


def host(table: Table, view: View) -> str:
    """The host's device. An actor's hands are busy, and someone who has left has gone."""
    seats = playing(table, view)
    if isinstance(view, ActingView):
        seats = [seat for seat in seats if seat.seat in view.guessers]
    free = [seat.device for seat in seats if seat.device and seat.device in table.connected]
    usual = table.host
    return usual if usual in free or not free or not table.on(usual) else free[0]


def spokesperson(table: Table, view: HeadToHeadView) -> Seat | None:
    """Who enters the group's answer: by choice, someone clear of the contestant's device."""
    people = [seat.seat for seat in playing(table, view)]
    others = [table[seat] for seat in clockwise(people, view.contestant)[1:]]
    theirs = table[view.contestant].device
    return min(
        others,
        key=lambda seat: (seat.device not in table.connected, seat.device == theirs),
        default=None,
    )


def on_paper(table: Table, view: BlankView) -> tuple[int, ...]:
    style = view.settings.style
    return tuple(
        seat.seat
        for seat in playing(table, view)
        if style is Style.PAPER
        or (style is Style.OWN_WORDS and (seat.device or "").startswith(PAD))
    )


def card_way(table: Table, view: ActingView, chosen: CardWay) -> CardWay:
    return CardWay.PHONE if any(table[actor].on_phone for actor in view.actors) else chosen


def waiting(table: Table, view: View) -> list[Seat]:
    """The first seat of each lost controller, unless all who used it have left the game."""
    in_use = {seat.device for seat in playing(table, view)}
    return [seat for seat in table.waiting if seat.device in in_use]


def needed(table: Table, view: View) -> list[Seat]:
    """The seats whose missing controller holds the game up."""
    lost = table.waiting
    if not lost:
        return []
    seats = playing(table, view)
    if host(table, view) == KEYBOARD != table.chosen_host and not table.on(KEYBOARD):
        pass  # there is nobody at the keyboard to take over as host
    elif isinstance(view, BlankView) and view.step is Step.ANSWERING:
        seats = [seat for seat in seats if seat.seat not in view.locked | view.on_paper]
    elif isinstance(view, HeadToHeadView) and not view.locked:
        seats = [table[view.contestant]]
    elif isinstance(view, HeadToHeadView) and view.step in (Step.READING, Step.ANSWERING):
        seats = list(filter(None, [spokesperson(table, view)]))
    else:
        seats = []
    return [seat for seat in lost if any(seat.device == each.device for each in seats)]
