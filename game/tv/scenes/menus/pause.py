"""Pause, and the questions that it asks."""

from collections.abc import Sequence
from functools import partial

from game.engine import moves
from game.engine.refusal import require
from game.tv.scenes.menus.how_to_play import HowToPlay
from game.tv.scenes.menus.menu import Item, Menu, Question
from game.tv.scenes.menus.phones import PhonesMenu
from game.tv.scenes.menus.players import PlayersMenu
from game.tv.scenes.menus.settings import SettingsMenu
from game.tv.studio import Studio


def ask_to_undo(studio: Studio) -> None:
    show = studio.party.show
    assert show
    require(show.undo_label, "There is nothing to take back.")

    def undo() -> None:
        show.undo()
        studio.audio.play("undo")
        if show.save.history.state.clock_running and len(studio.stack) == 1:
            studio.push(Pause(studio))

    note = f"Take back {show.undo_label}?\nAnything played since then goes too."
    studio.push(Question(studio, "Undo", note, "Leave it", {"Take it back": undo}))


class Pause(Menu):
    title = "Paused"

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        assert self.party.show
        self._show = self.party.show

    def note(self) -> str:
        left = (
            self._show.clock.seconds_left if self._show.save.history.state.clock_running else None
        )
        return "" if left is None else f"The clock is stopped, with {left} seconds left."

    def build(self) -> Sequence[Item]:
        show, items = self._show, [self.back("Carry on")]
        if show.undo_label:
            items.append(
                Item("Undo", partial(ask_to_undo, self.studio), f"Take back {show.undo_label}.")
            )
        if show.save.history.state.clock_running:
            items.append(Item("Finish now", self._finish, "End the clock, as if time were up."))
        if not (show.winners or show.view.last_round):
            help = "Finish the turn or round in play, and then the leader wins."
            items.append(Item("Last round", self._last_round, help))
        items.append(
            Item("Players", self.open(PlayersMenu), "Change the host, share a device, or leave.")
        )
        if self.party.phones:
            items.append(Item("Phones", self.open(PhonesMenu)))
        items.append(Item("How to play", self.open(HowToPlay)))
        items.append(Item("Settings", self.open(SettingsMenu)))
        leave = self.party.end_show if show.winners else self._ask_to_stop
        return [*items, Item("Back to the lobby", leave)]

    def _finish(self) -> None:
        def finish() -> None:
            self._show.stop_clock()
            self.close()

        note = "The clock cannot be started again."
        self.studio.push(Question(self.studio, "Finish now?", note, "Not yet", {"Finish": finish}))

    def _last_round(self) -> None:
        self._show.play(moves.CallLastRound())
        self.close()

    def _ask_to_stop(self) -> None:
        answers = {
            "Keep it for later": partial(self.party.end_show, keep=True),
            "Abandon it": partial(self.party.end_show, keep=False),
        }
        note = "A game that is kept can be continued from the lobby, tonight or another night."
        self.studio.push(Question(self.studio, "Stop this game?", note, "Keep playing", answers))
