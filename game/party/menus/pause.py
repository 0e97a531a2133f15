"""Pause, and the other offers that surround any game."""

from collections.abc import Iterable, Iterator
from functools import partial

from game.engine import moves
from game.engine.devices import ARROWS, KEYBOARD, Action, Device
from game.engine.match import Match
from game.engine.offers import ANYONE, HOST, Caution, Look, Offer, Reach, Tone, on
from game.engine.pages import Page
from game.party import seating
from game.party.evening import Evening
from game.party.menus import keepsakes, names
from game.party.menus.hosting import taking_over
from game.party.menus.menu import Menu
from game.party.menus.phones import PhonesMenu
from game.party.menus.players import PlayersMenu, SeatMenu
from game.party.menus.set_up import HowToPlay
from game.party.menus.settings import SettingsMenu
from game.presenter import common

_ON_ANY_REMOTE = {*ARROWS, Action.SOUTH}


def around_the_game(evening: Evening) -> Iterator[Offer]:
    match = evening.match
    assert match
    if match.beat.final:
        again = partial(evening.start, match.game)
        yield Offer("again", "Play again", again, reach=Reach((Action.SOUTH,)), look=Look(Tone.GO))
        change = (Action.WEST, Action.UP)
        yield Offer("lobby", "Change game", evening.end_match, reach=Reach(change, key="↑"))
        yield from keepsakes.keeping_cards(evening)
        yield from keepsakes.sending_the_souvenir(evening)
    pause = partial(Pause, evening)
    yield Offer(
        "pause",
        "Pause",
        pause,
        ANYONE,
        delay=0,
        steady=True,
        reach=Reach((Action.PAUSE,)),
        look=Look(Tone.QUIET),
    )
    if undo := _undo(evening, match):
        quiet = undo.look._replace(tone=Tone.QUIET)
        yield undo._replace(delay=0, steady=True, reach=Reach((Action.UNDO,)), look=quiet)


def _undo(evening: Evening, match: Match) -> Offer | None:
    def undo() -> None:
        match.undo()
        if match.clock_running:
            evening.pause("")

    if not match.undo_label:
        return None
    loss = f"Take back {match.undo_label}?\nAnything played since then goes too."
    caution = Caution("Undo", loss, "Take it back", "Leave it")
    return Offer(
        "undo", "Undo", undo, caution=caution, look=Look(detail=f"Take back {match.undo_label}.")
    )


class Pause(Menu):
    """Stops the game and its clock. Anyone may carry on, and the rest is mostly the host's."""

    title = "Paused"
    back = ""
    public = True

    def __init__(self, evening: Evening, why: str = "") -> None:
        assert evening.match
        self._evening = evening
        self._match = evening.match
        self._why = why

    def note(self) -> str:
        left = self._match.clock.seconds_left if self._match.state.clock_running else None
        return self._why or ("" if left is None else f"The clock is stopped at {left} seconds.")

    def page(self, device: Device) -> Page:
        return Page(self.title, f"{self.note()} Tap Carry on when you are all ready.".strip())

    def rows(self, device: Device) -> Iterable[Offer]:
        evening = self._evening
        match = self._match
        yield self.leaving(label="Carry on", who=ANYONE, look=Look(Tone.GO))
        yield from self._from_the_game(device)
        if undo := _undo(evening, match):
            yield undo
        if not (match.state.winners or match.state.last_round):
            loss = match.director.after_a_last_round()
            call = self.closing(self._call_last_round)
            caution = Caution("Last round?", loss, "Make it the last", "Play on")
            yield Offer("last-round", "Last round", call, caution=caution, look=Look(detail=loss))
        if evening.table.may(device, HOST):
            yield names.adding(evening, device)
        else:
            yield from self._for_a_guest(device)
        detail = "Sit out, come back, leave, team up, share a device or change the host."
        yield Offer("players", "Players", partial(PlayersMenu, evening), look=Look(detail=detail))
        if evening.phones:
            label = "Phones" if evening.phones.on else "Switch phones on"
            yield Offer("phones", label, self._phones)
        yield Offer("settings", "Settings", partial(SettingsMenu, evening))
        yield Offer("how-to-play", "How to play", partial(HowToPlay, evening.games, match.game))
        kept = "The game is kept, and can be continued from the lobby."
        caution = Caution("Stop this game?", kept, "Stop for now", "Keep playing")
        yield Offer("stop", "Back to the lobby", evening.end_match, caution=caution)

    def _phones(self) -> Menu:
        self._evening.invite_phones()
        return PhonesMenu(self._evening)

    def _call_last_round(self) -> None:
        self._match.play(moves.CallLastRound())
        self._evening.presenter.say(common.LAST_ROUND)

    def _for_a_guest(self, device: Device) -> Iterator[Offer]:
        evening = self._evening
        if device.is_phone:
            return  # it has all this in a menu of its own
        for seat in evening.table.on(device):
            if not seating.has_left(evening, seat):
                do = partial(SeatMenu, evening, seat.seat)
                label = f"{seat.name}’s seat"
                detail = "Change your name, sit out, leave or team up."
                yield Offer(
                    f"seat/{seat.seat}",
                    label,
                    do,
                    on(device),
                    look=Look(detail=detail, seat=seat.seat),
                )
        yield taking_over(evening, device)

    def _from_the_game(self, device: Device) -> Iterator[Offer]:
        """What the game keeps for Pause, and what a remote control has no button for."""
        for offer in self._match.offers():
            buttons = offer.reach.buttons
            unreachable = bool(buttons) and _ON_ANY_REMOTE.isdisjoint(buttons)
            if not (offer.reach.in_pause or (unreachable and device == KEYBOARD)):
                continue
            if callable(offer.do):
                do = self.closing(offer.do)
                yield offer._replace(
                    id=f"game/{offer.id}",
                    do=do,
                    delay=0,
                    reach=offer.reach._replace(buttons=(), choice=None),
                )
