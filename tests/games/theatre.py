"""DoubleTake tables, for a Lounge or a Rig. Ann is the first Star, and every card is the same."""

from dataclasses import replace

from game.games.doubletake import cues
from game.games.doubletake.game import GAME
from game.games.doubletake.options import CardWay, DoubleTakeOptions, choose_way
from tests.rules.tables import ANN, BOB, NAMES, WEATHER

_ANN_FIRST = replace(GAME, plan=lambda evening: replace(GAME.plan(evening), first=ANN))


def open_the_theatre(room, devices, way=CardWay.PEEK, card=WEATHER):
    """With no `way`, the first round asks."""
    evening = room.evening
    for device, name in zip(devices, NAMES, strict=False):
        room.table.connected.add(device)
        room.table.add(device, name)
    evening.deal = lambda _: card
    evening.explained.add("doubletake")
    evening.options(DoubleTakeOptions).short = True
    choose_way(evening, way)
    room.evening.start(_ANN_FIRST)
    room.wait(100)


def at(room, kind):
    return isinstance(room.match.beat.cue, kind)


def reach(room, kind):
    room.wait_until(lambda: at(room, kind))


def live(room, device=None):
    return {offer.id for offer in room.gate.offers(device or room.table.host) if offer.live}


def take(room, start, device=None):
    """Wait for an offer whose id starts so, and take it."""

    def found():
        return sorted(each for each in live(room, device) if each.startswith(start))

    room.wait_until(found, 20_000)
    room.take(found()[0], device)


def name(room, seat, device=None):
    """Say who made the latest guess."""
    guesses = sum(not line.live for line in room.match.view.lines)
    take(room, f"name/{guesses}/{seat}", device)


def begin_acting(room, co_star=BOB):
    """By Peek, a printed card, Backs to the TV or the Star's own phone."""
    if at(room, cues.Casting):
        take(room, f"cast/{co_star}")
    star = room.table[room.match.view.actors[0]]
    if star.on_phone:
        take(room, "uncover", star.device)
    else:
        take(room, "look")
        if room.match.beat.cue.way is CardWay.PEEK:
            take(room, "hide")
    take(room, "go")
