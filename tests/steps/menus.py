"""Working the menus by what is written on them, with real keys and clicks."""

import pygame

from game.engine.devices import KEYBOARD, Action
from game.tv.scenes.cursor import neighbour


def labels(rig):
    return [offer.label for offer in rig.scene.offers if offer.reach.place]


def _labelled(rig, label):
    placed = (offer for offer in rig.gate.offers(KEYBOARD) if offer.reach.place)
    return next((offer for offer in placed if offer.label.startswith(label)), None)


def select(rig, *rows, patient=True):
    """As a remote control would: with the arrows and OK."""
    for label in rows:
        for _ in range(12):
            if (goal := _labelled(rig, label)) and (goal.live or not patient):
                break
            rig.frame(250)
        assert goal, f"no {label} among {labels(rig)}"
        offers = rig.gate.offers(KEYBOARD)
        at, last_row = (
            rig.scene.cursor.on(offers),
            max(o.reach.place[0] for o in offers if o.reach.place),
        )
        while at.id != goal.id:
            down = (goal.reach.place[0] - at.reach.place[0]) % (last_row + 1)
            way = Action.RIGHT if not down else Action.DOWN if 2 * down <= last_row else Action.UP
            for pressed in (True, False):
                rig.set(KEYBOARD, way, pressed)
            at = neighbour(offers, at, way)
        rig.tap(Action.SOUTH)


def click(rig, x, y, release_at=None):
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(x, y)))
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1))
    rig.frame()
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=release_at or (x, y), button=1))
    rig.frame()


def box_of(rig, label):
    return rig.tv.gui.targets[_labelled(rig, label).reach.place]


def click_on(rig, *rows):
    for label in rows:
        click(rig, *box_of(rig, label).centre)


def told(rig):
    """All that the TV is saying, and is about to."""
    return " ".join([rig.tv.toast.message, *rig.evening.household.notices]).strip()
