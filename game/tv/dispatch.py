"""Takes each SDL event to whoever should hear of it."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame import Event

from game.engine.devices import KEYBOARD, Device
from game.engine.offers import HOST
from game.engine.players import listed
from game.engine.refusal import Refused, require
from game.engine.table import Seat
from game.party.gate import Gate
from game.party.menus.pad_set_up import PadSetUp
from game.party.menus.reconnect import held_up
from game.tv.equipment import Tv
from game.tv.input import pads
from game.tv.input.echoes import ECHO_MS, Echoes
from game.tv.input.held import Held
from game.tv.input.keyboard import Keyboard, Typed
from game.tv.input.presses import Press, Release, bound
from game.tv.stack import Stack

log = logging.getLogger(__name__)

_KEYS = {pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT}
_MOUSE = {pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP}
_POINTER_LINGERS_MS = 2000


def _seated(seats: tuple[Seat, ...]) -> set[tuple[int, Device | None]]:
    return {(seat.seat, seat.device) for seat in seats}


class Dispatch:
    """Turns each frame's events into presses, typing and clicks for the scene on top."""

    def __init__(self, tv: Tv, gate: Gate, stack: Stack, on_press: Callable[[], None]) -> None:
        self._tv = tv
        self._stack = stack
        self._on_press = on_press
        self._gate = gate
        self._evening = gate.evening
        self._table = gate.table
        self._keyboard, self._held, self._echoes = Keyboard(), Held(), Echoes(self._table)
        self._pointer_ms = 0
        self._present: set[Device] = set()
        self._told_to_wait: set[Device] = set()
        self._seats = self._table.seats

    def run(self, events: list[Event], dt: int) -> None:
        """Hand on one frame's input. `dt` is real time: fingers do not speed up with a demo."""
        from_pads = self._tv.pads.read(events, dt)
        self._announce_losses()
        for event in events:
            if event.type in _KEYS:
                with self.guarded():
                    self._key(event)
            elif event.type in _MOUSE:
                with self.guarded():
                    self._mouse(event)
            elif event.type == pygame.MOUSEWHEEL:
                self._stack.top.scroll(-event.y)
            elif event.type == pygame.WINDOWFOCUSGAINED:
                self._gate.regain_focus()
            elif event.type == pygame.DROPFILE:
                with self.guarded():
                    self._drop(Path(event.file))
        # Known pads go first, so that an unknown one can be recognised as an echo of theirs.
        for signal in sorted(from_pads, key=lambda each: isinstance(each, pads.UnknownPadPress)):
            with self.guarded():
                self._signal(signal)
        for repeat in self._held.repeats(dt, self._table.connected):
            with self.guarded():
                self._press(repeat)
        for held in self._echoes.tick(dt):
            with self.guarded():
                offer = bound(self._gate.offers(held.press.device), held.press)
                if offer and offer.live and self._echoes.is_new(held):
                    self._gate.act(held.press.device, offer.id)
        self._tv.joining = self._echoes.waiting
        self._welcome()
        if 0 < self._pointer_ms <= dt:
            pygame.mouse.set_visible(False)
        self._pointer_ms -= dt

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Show a refusal rather than raise it, and have the scenes catch up afterwards."""
        tv = self._tv
        top = self._stack.top
        try:
            yield
        except Refused as refusal:
            tv.toast.say(str(refusal))
            tv.audio.play("refuse")
        self._stack.catch_up()
        if self._stack.top is not top:
            self._held.forget()
            tv.gui.begin_frame()  # the last scene's buttons can no longer be clicked

    def _key(self, event: Event) -> None:
        while self._keyboard.is_a_letter(event) and self._stack.top.start_typing():
            self._stack.catch_up()
        scene = self._stack.top
        signal = self._keyboard.read(event, scene.typing)
        if isinstance(signal, Typed):
            self._tv.keys_in_use = True
        if signal is not None or event.type != pygame.TEXTINPUT:
            scene.edit(event)
        if isinstance(signal, Typed):
            scene.type(signal)
        elif signal:
            self._signal(signal)

    def _mouse(self, event: Event) -> None:
        self._pointer_ms = _POINTER_LINGERS_MS
        pygame.mouse.set_visible(True)
        self._stack.top.edit(event)
        if pointed := self._tv.gui.point(event):
            if pointed.clicked:
                self._tv.keys_in_use = True
            self._stack.top.point(pointed)

    def _signal(self, signal: pads.Signal) -> None:
        if isinstance(signal, pads.UnknownPadPress):
            self._unknown(signal)
            return
        if signal.device.is_pad:
            self._echoes.hear(signal)
            if isinstance(signal, Press):
                self._withdraw_an_echos_set_up()
        if isinstance(signal, Release):
            self._held.release(signal.device, signal.action)
        elif signal.device in self._table.devices:
            self._held.press(signal)
            self._press(signal)

    def _press(self, press: Press) -> None:
        if self._table.may(press.device, HOST):
            self._tv.keys_in_use = press.device == KEYBOARD
            self._on_press()
        self._stack.top.press(press)

    def _welcome(self) -> None:
        """Greet each device that has just taken a seat, with a sound and a rumble."""
        tv = self._tv
        was, now = self._seats, self._table.seats
        if now is was:
            return
        self._seats = now
        for seat, device in _seated(now) - _seated(was):
            if device and device in self._table.connected:
                if device != KEYBOARD and device == self._table.host:
                    tv.keys_in_use = False
                tv.audio.play("join")
                tv.audio.play(f"seat-{seat}")
                tv.pads.rumble(device, 250)

    def _unknown(self, pressed: pads.UnknownPadPress) -> None:
        """Hear an input from a controller that has no known layout."""
        pad = pressed.device
        on_tv = self._gate.on_tv
        if isinstance(on_tv, PadSetUp):
            if pad == on_tv.pad:
                self._gate.act(pad, "control", pressed.control)
            return
        is_a_button = pressed.control.startswith("b")  # a stick can drift by itself
        if not is_a_button or self._echoes.may_be_an_echo or self._stack.covering:
            return
        if not self._gate.set_up_pad(pad, pressed.guid) and pad not in self._told_to_wait:
            self._told_to_wait.add(pad)
            self._tv.toast.say("To set up a new controller, pause and press its button.")

    def _withdraw_an_echos_set_up(self) -> None:
        """A known controller was pressed, so a set-up that has only just opened is its echo's."""
        on_tv = self._gate.on_tv
        if isinstance(on_tv, PadSetUp) and on_tv.step == 0 and on_tv.waited_ms <= ECHO_MS:
            self._gate.act(on_tv.pad, "echo")
            self._stack.catch_up()

    def _announce_losses(self) -> None:
        gone = self._present - self._table.connected
        self._present = set(self._table.connected)
        if not gone:
            return
        lost = [seat for seat in self._table.adrift if not seat.on_phone]
        names = [f"{seat.name}’s" for seat in lost if seat.device in gone]
        if not names:
            return
        have = "controllers have" if len(names) > 1 else "controller has"
        loss = f"{listed(names)} {have} gone."
        if len(lost) == 1:
            how = "press one of the four buttons"
        elif self._evening.match:
            how = "pause and press the button by your name"
        else:
            how = "press the button by your name"
        log.warning("%s", loss)
        if not held_up(self._evening):  # which has a menu to say it
            self._tv.toast.say(f"{loss} To rejoin, {how} on a free one.")
        self._tv.audio.play("leave")

    def _drop(self, path: Path) -> None:
        require(not self._stack.covering, f"Finish this first, and then drop {path.name} again.")
        self._gate.drop_file(path)
