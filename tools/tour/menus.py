"""The lobby, the editor, and the screens for when something is amiss."""

from game.games.blankety_blank.rules.settings import Style
from game.party.controls import Action
from game.party.either_game import Game
from game.party.line_up import KIND_NAMES
from game.tv.scenes.menus.fault import Fault
from game.tv.scenes.menus.menu import Menu
from tools.rig import Rig
from tools.tour.steps import Stops, start


def _labels(rig: Rig) -> list[str]:
    assert isinstance(rig.scene, Menu)
    return [item.label for item in rig.scene.items]


def _visit(rig: Rig, label: str, stop: str) -> Stops:
    rig.choose(label)
    yield stop
    rig.studio.pop()


def lobby(rig: Rig) -> Stops:
    rig.choose("Players and panellists")
    yield "players"
    rig.choose(rig.table.seats[0].name)
    yield "seat"
    yield from _visit(rig, "Change the name", "name")
    rig.studio.close_menus()
    yield from _visit(rig, "Game set-up", "set-up-blankety-blank")
    rig.choose("Game", Action.RIGHT)
    yield from _visit(rig, "Game set-up", "set-up-doubletake")
    rig.choose("Game", Action.RIGHT)
    rig.choose("Settings")
    rig.choose("Overscan margin", Action.NORTH)
    yield "settings"
    rig.studio.pop()
    rig.choose("How to play")
    yield "how-to-play-blankety-blank"
    rig.tap(Action.RIGHT, rig.party.host)
    rig.wait(400)
    yield "how-to-play-doubletake"
    rig.studio.pop()
    yield from _visit(rig, "Quit", "quit")
    rig.choose("Phones")
    yield "phones-off"
    rig.choose("Phones")
    assert rig.party.phones
    while not (rig.party.phones.qr or rig.party.phones.trouble):
        rig.frame()
    yield "phones"
    rig.studio.pop()
    yield "lobby-phones"
    rig.party.phones.stop()


def editor(rig: Rig) -> Stops:
    rig.choose("Cards")
    yield "cards"
    yield from _visit(rig, "Choose decks", "decks")
    if "Problems" in _labels(rig):
        yield from _visit(rig, "Problems", "problems")
    rig.choose("Your own cards")
    yield "own-decks"
    for kind, name in KIND_NAMES.items():
        if own := [label for label in _labels(rig) if label.startswith(kind)]:
            rig.choose(own[0])
            rig.tap(Action.UP)
            yield f"editor-{kind}-deck"
            rig.tap(Action.SOUTH)
        else:
            rig.choose(f"New {name} deck")
            rig.choose("Add a card")
            rig.tap(Action.SOUTH)
            rig.type("Our dog ate the _")
            rig.tap(Action.SOUTH)
        yield f"editor-{kind}-card"
        rig.studio.pop()
        rig.studio.pop()
    rig.studio.close_menus()


def troubles(rig: Rig) -> Stops:
    chosen = rig.party.preferences
    chosen.style, chosen.high_contrast = Style.PICK, True
    start(rig, Game.BLANKETY_BLANK)
    rig.tap(Action.SOUTH)
    rig.wait(1000)
    yield "high-contrast"
    chosen.high_contrast = False
    if rig.pads:
        for device in list(rig.pads)[1:3]:
            rig.unplug(device)
        yield "reconnect"
    rig.party.end_show()
    rig.frame()
    yield from _visit(rig, "Start", "unfinished-game")
    rig.wait(200)
    rig.pads[rig.plug_in(mapped=False)].set_button(0, True)
    rig.frame()
    yield "pad-set-up"
    rig.studio.close_menus()
    rig.studio.toast.say("preferences.json is from a newer Telly Night. It has been left as it is.")
    rig.party.disk.close()  # or it would soon find that nothing is wrong
    rig.party.disk.trouble = "No space left on device"
    yield "notice"
    rig.party.disk.trouble = None
    rig.studio.push(Fault(rig.studio, rig.party.unfinished[0]))
    yield "fault"
    rig.studio.pop()
