"""Ways of getting a table seated and a game on."""

from game.party.controls import KEYBOARD, Action
from game.party.either_game import Game
from game.party.preferences import Length
from game.tv.demo import NAMES


def seat(rig, pads=0, on_keyboard=0, panellists=0):
    devices = [rig.join() for _ in range(pads)]
    for _ in range(on_keyboard):
        rig.table.add(KEYBOARD)
    for each, name in zip(rig.table.seats, NAMES, strict=False):
        rig.table.rename(each.seat, name)
    for _ in range(panellists):
        rig.table.add(None)
    return devices


def start(rig, game=Game.BLANKETY_BLANK, **chosen):
    """Seat 0 has the first turn in Blankety Blank."""
    rig.party.first = rig.party.first_star = 0
    for name, value in {"game": game, "length": Length.QUICK, "short": True, **chosen}.items():
        setattr(rig.party.preferences, name, value)
    rig.party.start()
    rig.settle()


def host_presses(rig, *actions):
    for action in actions:
        rig.settle()
        rig.tap(action, rig.party.host)


def watch_the_reveal(rig):
    rig.frame()
    while rig.scene.beat is not None:
        rig.frame(200)
    rig.settle()


def start_acting(rig, **chosen):
    start(rig, Game.DOUBLETAKE, **chosen)
    host_presses(rig, Action.SOUTH, Action.SOUTH)
    rig.settle()
