"""A game that plays itself, on controllers that exist only as the events that they post."""

import random

import pygame

from game.engine.devices import Action, Device
from game.engine.game import AnyGame
from game.tv.app import App
from game.tv.input.pads import BUTTONS
from game.tv.scripted import Button, ScriptedPlayers, Steps

NAMES = ("Maureen", "Dev", "Zoë", "Grandad", "Kwame", "Priya", "Tom", "Beryl")

_FIRST_INSTANCE_ID = 1000  # well clear of those that SDL gives to real controllers
_BEFORE_JOINING_MS = 600
_BETWEEN_JOINS_MS = 500
_BEFORE_STARTING_MS = 1500
_ON_THE_LAST_SCREEN_MS = 8000
_BUTTONS = {action: button for button, action in BUTTONS.items()}


class PretendPads:
    """Controllers that are only the SDL events that they post."""

    def __init__(self, app: App, count: int) -> None:
        ids = range(_FIRST_INSTANCE_ID, _FIRST_INSTANCE_ID + count)
        self._instances = {app.tv.pads.device(each): each for each in ids}
        self.devices = list(self._instances)
        app.evening.table.connected.update(self.devices)

    def set(self, device: Device, button: Button, down: bool) -> None:
        assert isinstance(button, Action)
        kind = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
        instance = self._instances[device]
        pygame.event.post(pygame.Event(kind, instance_id=instance, button=_BUTTONS[button]))

    def post_text(self, text: str) -> None:
        """Controllers have no letters."""


def demo(app: App, game: AnyGame, count: int, chance: random.Random) -> ScriptedPlayers:
    """That many people join, each with a controller, and play one short game."""
    pads = PretendPads(app, count)
    table = app.evening.table
    players = ScriptedPlayers(app, pads, chance)
    game.rehearse(app.evening)

    def steps() -> Steps:
        yield _BEFORE_JOINING_MS
        for name, device in zip(NAMES, pads.devices, strict=False):
            while not table.on(device):
                yield from players.tap(device, Action.SOUTH, _BETWEEN_JOINS_MS)
            table.rename(table.on(device)[0].seat, name)
        yield _BEFORE_STARTING_MS
        yield from players.take(table.host, f"start/{game.id}")
        yield from players.play()
        yield _ON_THE_LAST_SCREEN_MS

    players.follow(steps())
    return players
