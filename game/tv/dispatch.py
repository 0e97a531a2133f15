"""Takes each SDL event to whoever should hear of it."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame import Event

from game.engine.players import listed
from game.engine.refusal import Refused, require
from game.party.controls import KEYBOARD, PAD, PHONE, Press
from game.party.table import Seat
from game.tv.input import pads
from game.tv.input.door import Door
from game.tv.input.keyboard import Keyboard, Release, Typed
from game.tv.scenes.game_scene import GameScene
from game.tv.scenes.menus.cards import drop_deck
from game.tv.scenes.menus.lobby import Lobby
from game.tv.scenes.menus.menu import Menu
from game.tv.scenes.menus.pad_set_up import PadSetUp
from game.tv.scenes.menus.players import SeatMenu
from game.tv.scenes.menus.reconnect import Reconnect
from game.tv.studio import Studio
from game.tv.switcher import switch

log = logging.getLogger(__name__)

_KEYS = {pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT}
_MOUSE = {pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP}
_POINTER_LINGERS = 2000  # ms


class Dispatch:
    def __init__(self, studio: Studio, on_press: Callable[[], None]) -> None:
        self._studio, self._party, self._table = studio, studio.party, studio.party.table
        self._on_press = on_press
        self._keyboard = Keyboard()
        self._door = Door(studio.party)
        self._pointer = 0
        self._present: set[str] = set()

    def run(self, events: list[Event], dt: int) -> None:
        """Hand on one frame's input. `dt` is real time: fingers do not speed up with a demo."""
        from_pads = self._studio.pads.read(events)
        self._announce_losses()
        for event in events:
            if event.type in _KEYS:
                with self.guarded():
                    self._key(event)
            elif event.type in _MOUSE:
                with self.guarded():
                    self._mouse(event)
            elif event.type == pygame.DROPFILE:
                with self.guarded():
                    self._drop(Path(event.file))
        # Known pads go first, so that an unknown one can be told for the echo of one of them.
        from_pads.sort(key=lambda signal: isinstance(signal, pads.Unknown))
        from_phones = [self._party.presses.popleft() for _ in range(len(self._party.presses))]
        for signal in (*from_pads, *from_phones):
            with self.guarded():
                self._signal(signal)
        for repeat in self._studio.held.repeats(dt, self._table.connected):
            with self.guarded():
                self._press(repeat)
        for knock in self._door.tick(dt):
            with self.guarded():
                top = self._studio.stack[-1]
                offered = top.offered if isinstance(top, SeatMenu) else None
                self._welcome(self._door.answer(knock, offered))
        self._studio.knock = self._door.knocked
        if 0 < self._pointer <= dt:
            pygame.mouse.set_visible(False)
        self._pointer -= dt

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Show a refusal rather than raise it, and have the scenes catch up afterwards."""
        studio = self._studio
        top = studio.stack[-1]
        try:
            yield
        except Refused as refusal:
            studio.toast.say(str(refusal))
            studio.audio.play("refuse")
        switch(studio)
        if studio.stack[-1] is not top:
            studio.held.forget()
            studio.gui.begin_frame()  # the last scene's buttons can no longer be clicked

    def _key(self, event: Event) -> None:
        scene = self._studio.stack[-1]
        signal = self._keyboard.read(event, scene.typing)
        if signal is not None or event.type != pygame.TEXTINPUT:
            scene.edit(event)
        if isinstance(signal, Typed):
            self._studio.keys_in_use = True
            scene.type(signal)
        elif signal:
            self._signal(signal)

    def _mouse(self, event: Event) -> None:
        studio = self._studio
        self._pointer = _POINTER_LINGERS
        pygame.mouse.set_visible(True)
        studio.stack[-1].edit(event)
        if pointed := studio.gui.point(event):
            studio.keys_in_use |= pointed.clicked
            studio.stack[-1].point(pointed)

    def _signal(self, signal: pads.Signal) -> None:
        if isinstance(signal, pads.Unknown):
            self._unknown(signal)
            return
        if signal.device.startswith(PAD):
            self._door.hear(signal)
            top = self._studio.stack[-1]
            if isinstance(signal, Press) and isinstance(top, PadSetUp) and top.just_opened:
                self._studio.pop()  # it was opened by this pad's echo
        if isinstance(signal, Release):
            self._studio.held.release(signal.device, signal.action)
        elif signal.device == KEYBOARD or self._table.on(signal.device):
            if not signal.device.startswith(PHONE):  # a phone sends no releases
                self._studio.held.press(signal)
            self._press(signal)

    def _press(self, press: Press) -> None:
        studio = self._studio
        if press.device != KEYBOARD and not self._table.on(press.device):
            return
        if studio.is_host(press.device):
            studio.keys_in_use = press.device == KEYBOARD
            self._on_press()
        studio.stack[-1].press(press)

    def _welcome(self, seat: Seat | None) -> None:
        if seat:
            studio, device = self._studio, seat.device or ""
            studio.keys_in_use &= device != self._party.host
            studio.audio.play("join")
            studio.audio.play(f"seat-{seat.seat}")
            studio.pads.rumble(device, 250)

    def _unknown(self, pressed: pads.Unknown) -> None:
        studio = self._studio
        top = studio.stack[-1]
        # A seated pad is unknown only if its set-up has just been forgotten.
        forgotten = self._table.on(pressed.device) and isinstance(top, Menu | GameScene)
        if isinstance(top, PadSetUp):
            top.learn(pressed)
        elif (
            (forgotten or isinstance(top, Lobby | Reconnect))
            and pressed.control.startswith("b")
            and pressed.device not in studio.ignored_pads
            and not self._door.ringing
        ):
            studio.push(PadSetUp(studio, pressed))

    def _announce_losses(self) -> None:
        gone, self._present = self._present - self._table.connected, set(self._table.connected)
        waiting = self._party.waiting if gone else []
        if names := [f"{seat.name}’s" for seat in waiting if seat.device in gone]:
            loss = f"{listed(names)} {'controllers have' if names[1:] else 'controller has'} gone."
            button = "the button by your name" if waiting[1:] else "one of the four buttons"
            log.warning("%s", loss)
            self._studio.toast.say(f"{loss} To rejoin, press {button} on a free one.")
            self._studio.audio.play("leave")

    def _drop(self, path: Path) -> None:
        require(self._party.show is None, "Drop a deck on the lobby, between games.")
        drop_deck(self._studio, path)
