"""Pause, and the other offers that surround any game."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from game.engine import moves
from game.engine.devices import ARROWS, KEYBOARD, Action, Device
from game.engine.match import Match
from game.engine.offers import ANYONE, Caution, Field, Look, Offer, Setting
from game.party.menus.menu import Menu
from game.party.party import Party

_ON_ANY_REMOTE = {*ARROWS, Action.SOUTH}


def around_the_game(party: Party) -> Iterator[Offer]:
    match = party.match
    assert match
    if match.beat.final:
        again = partial(party.start, match.game)
        yield Offer("again", "Play again", again, buttons=(Action.SOUTH,), look=Look.GO)
        change = (Action.WEST, Action.UP)
        yield Offer("lobby", "Change game", party.end_match, buttons=change, key="C")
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

    def __init__(self, party: Party, why: str = "") -> None:
        assert party.match
        self._party, self._match, self._why = party, party.match, why

    def note(self) -> str:
        left = self._match.clock.seconds_left if self._match.state.clock_running else None
        return self._why or ("" if left is None else f"The clock is stopped at {left} seconds.")

    def rows(self, device: Device) -> Iterable[Offer]:
        party, match = self._party, self._match
        leaves = (Action.EAST, Action.PAUSE)
        yield Offer("back", "Carry on", self.close, ANYONE, buttons=leaves, key="Esc", look=Look.GO)
        yield from self._from_the_game(device)
        if undo := _undo(party, match):
            yield undo
        if not (match.state.winners or match.state.last_round):
            loss = "The turn or round in play is finished, and then the leader wins."
            call = self.closing(partial(match.play, moves.CallLastRound()))
            caution = Caution("Last round?", loss, "Make it the last", "Play on")
            yield Offer("last-round", "Last round", call, caution=caution, detail=loss)
        kept = "The game is kept, and can be continued from the lobby."
        caution = Caution("Stop this game?", kept, "Stop for now", "Keep playing")
        yield Offer("stop", "Back to the lobby", party.end_match, caution=caution)

    def _from_the_game(self, device: Device) -> Iterator[Offer]:
        """What the game keeps for Pause, and what a remote control has no button for."""
        for offer in self._match.offers():
            unreachable = offer.buttons and _ON_ANY_REMOTE.isdisjoint(offer.buttons)
            if not (offer.in_pause or (unreachable and device == KEYBOARD)):
                continue
            if offer.do and not isinstance(offer.do, Field | Setting):
                do = self.closing(offer.do)
                yield replace(offer, id=f"game/{offer.id}", do=do, buttons=(), choice=None, delay=0)
