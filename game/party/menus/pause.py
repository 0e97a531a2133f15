"""Pause, and the other offers that surround any game."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from game.engine import moves
from game.engine.devices import ARROWS, KEYBOARD, Action, Device
from game.engine.match import Match
from game.engine.offers import ANYONE, HOST, Caution, Field, Look, Offer, Setting, on
from game.party import seating
from game.party.menus import names
from game.party.menus.hosting import taking_over
from game.party.menus.menu import Menu
from game.party.menus.phones import PhonesMenu
from game.party.menus.players import PlayersMenu, SeatMenu
from game.party.menus.set_up import HowToPlay
from game.party.menus.settings import SettingsMenu
from game.party.party import Party
from game.presenter import common

_ON_ANY_REMOTE = {*ARROWS, Action.SOUTH}


def around_the_game(party: Party) -> Iterator[Offer]:
    match = party.match
    assert match
    if match.beat.final:
        again = partial(party.start, match.game)
        yield Offer("again", "Play again", again, buttons=(Action.SOUTH,), look=Look.GO)
        change = (Action.WEST, Action.UP)
        yield Offer("lobby", "Change game", party.end_match, buttons=change, key="↑")
    pause = partial(Pause, party)
    yield Offer("pause", "Pause", pause, ANYONE, delay=0, buttons=(Action.PAUSE,), look=Look.QUIET)
    if undo := _undo(party, match):
        yield replace(undo, delay=0, buttons=(Action.UNDO,), look=Look.QUIET)


def _undo(party: Party, match: Match) -> Offer | None:
    def undo() -> None:
        match.undo()
        if match.state.clock_running:
            party.evening.pause("")

    if not match.undo_label:
        return None
    loss = f"Take back {match.undo_label}?\nAnything played since then goes too."
    caution = Caution("Undo", loss, "Take it back", "Leave it")
    return Offer("undo", "Undo", undo, caution=caution, detail=f"Take back {match.undo_label}.")


class Pause(Menu):
    title = "Paused"
    back = ""
    public = True

    def __init__(self, party: Party, why: str = "") -> None:
        assert party.match
        self._party, self._match, self._why = party, party.match, why

    def note(self) -> str:
        left = self._match.clock.seconds_left if self._match.state.clock_running else None
        return self._why or ("" if left is None else f"The clock is stopped at {left} seconds.")

    def rows(self, device: Device) -> Iterable[Offer]:
        party, match = self._party, self._match
        yield self.leaving(label="Carry on", who=ANYONE, look=Look.GO)
        yield from self._from_the_game(device)
        if undo := _undo(party, match):
            yield undo
        if not (match.state.winners or match.state.last_round):
            loss = match.director.after_a_last_round()
            call = self.closing(self._call_last_round)
            caution = Caution("Last round?", loss, "Make it the last", "Play on")
            yield Offer("last-round", "Last round", call, caution=caution, detail=loss)
        if party.table.may(device, HOST):
            yield names.adding(party, device)
        else:
            yield from self._for_a_guest(device)
        detail = "Sit out, come back, leave, team up, share a device or change the host."
        yield Offer("players", "Players", partial(PlayersMenu, party), detail=detail)
        if party.evening.phones:
            yield Offer("phones", "Phones", partial(PhonesMenu, party))
        yield Offer("settings", "Settings", partial(SettingsMenu, party))
        yield Offer("how-to-play", "How to play", partial(HowToPlay, party))
        kept = "The game is kept, and can be continued from the lobby."
        caution = Caution("Stop this game?", kept, "Stop for now", "Keep playing")
        yield Offer("stop", "Back to the lobby", party.end_match, caution=caution)

    def _call_last_round(self) -> None:
        self._match.play(moves.CallLastRound())
        self._party.evening.presenter.say(common.LAST_ROUND)

    def _for_a_guest(self, device: Device) -> Iterator[Offer]:
        party = self._party
        if device.is_phone:
            return  # it has all this in a menu of its own
        for seat in party.table.on(device):
            if not seating.has_left(party, seat):
                do, label = partial(SeatMenu, party, seat.seat), f"{seat.name}’s seat"
                detail = "Change your name, sit out, leave or team up."
                yield Offer(
                    f"seat/{seat.seat}", label, do, on(device), detail=detail, seat=seat.seat
                )
        yield taking_over(party, device)

    def _from_the_game(self, device: Device) -> Iterator[Offer]:
        """What the game keeps for Pause, and what a remote control has no button for."""
        for offer in self._match.offers():
            unreachable = offer.buttons and _ON_ANY_REMOTE.isdisjoint(offer.buttons)
            if not (offer.in_pause or (unreachable and device == KEYBOARD)):
                continue
            if offer.do and not isinstance(offer.do, Field | Setting):
                do = self.closing(offer.do)
                yield replace(offer, id=f"game/{offer.id}", do=do, buttons=(), choice=None, delay=0)
