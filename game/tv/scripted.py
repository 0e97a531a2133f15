"""Scripted players. They read their offers and press the buttons for them, as people do."""

import random
from collections import deque
from collections.abc import Iterator
from typing import Protocol

from game.engine.devices import ARROWS, KEYBOARD, Action, Device
from game.engine.offers import Field, Offer, Setting
from game.tv.app import App
from game.tv.prompt import button_for
from game.tv.scenes.cursor import LEFT_RIGHT, neighbour

Button = Action | int  # a number is that key on the keyboard, from 0
Steps = Iterator[int]  # each is how many ms of game time to wait

_BETWEEN_ARROWS_MS = 120
_THINKING_MS = (150, 600)  # the shortest and the longest, between moves
_WORDS = ("custard", "a teapot", "socks")


class Hands(Protocol):
    """The buttons and keys that scripted players press."""

    def set(self, device: Device, button: Button, down: bool) -> None: ...

    def post_text(self, text: str) -> None: ...


class ScriptedPlayers:
    """Follows a generator of steps, a frame at a time, pressing buttons as it goes."""

    def __init__(self, app: App, hands: Hands, chance: random.Random) -> None:
        self._app = app
        self._gate = app.gate
        self._table = app.evening.table
        self._hands = hands
        self._chance = chance
        self._steps: Steps = iter(())
        self._next_step_at = 0

    def follow(self, steps: Steps) -> None:
        self._steps = steps
        self._next_step_at = 0

    def step(self) -> bool:
        """Call this before each frame. False once the steps have run out."""
        if self._app.tv.now >= self._next_step_at:
            wait = next(self._steps, None)
            if wait is None:
                return False
            self._next_step_at = self._app.tv.now + wait
        return True

    def tap(self, device: Device, button: Button, then: int = 0) -> Steps:
        self._hands.set(device, button, True)
        yield 0
        self._hands.set(device, button, False)
        yield then

    def take(self, device: Device, offer_id: str, text: str = "") -> Steps:
        """Wait for that offer to work and press for it, unless it is withdrawn meanwhile."""
        while offer := next((o for o in self._gate.offers(device) if o.id == offer_id), None):
            if offer.reach.place and not button_for(offer) and (way := self._way_to(device, offer)):
                yield from self.tap(device, way, _BETWEEN_ARROWS_MS)
            elif not offer.live:
                yield 0
            else:
                if isinstance(offer.do, Field) and text and self._app.stack.top.typing:
                    self._hands.post_text(text)
                    yield 0
                button: Button = button_for(offer) or Action.SOUTH
                if device == KEYBOARD and offer.reach.choice is not None:
                    button = offer.reach.choice
                yield from self.tap(device, button)
                return

    def play(self) -> Steps:
        """From wherever the game is, to its last beat. Phones are left to their owners."""
        while (match := self._app.evening.match) and not match.beat.final:
            held = dict.fromkeys([self._table.host, *self._table.attended])
            open_to_us = [
                (device, offer)
                for device in held
                if not device.is_phone
                for offer in self._gate.offers(device)
                if offer.odds and offer.live and (offer.reach.place or button_for(offer))
            ]
            if not open_to_us:
                yield 0
                continue
            odds = [offer.odds for _, offer in open_to_us]
            device, offer = self._chance.choices(open_to_us, odds)[0]
            yield from self.take(device, offer.id, self._chance.choice(_WORDS))
            yield self._chance.randint(*_THINKING_MS)

    def _way_to(self, device: Device, goal: Offer) -> Action | None:
        """The first of the fewest presses that bring the cursor there."""
        offers = self._gate.offers(device)
        start = self._app.stack.top.cursor.on(offers)
        assert start
        ways: dict[str, Action | None] = {start.id: None}
        queue = deque([start])
        while goal.id not in ways:
            at = queue.popleft()
            for action in ARROWS:
                stepping = action in LEFT_RIGHT and isinstance(at.do, Setting)
                if not stepping and (to := neighbour(offers, at, action)).id not in ways:
                    ways[to.id] = ways[at.id] or action
                    queue.append(to)
        return ways[goal.id]
