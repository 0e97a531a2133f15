"""The lobby, every menu, and the screens for when something is amiss."""

import re
from dataclasses import dataclass

import pygame
import segno

from game.cards.kinds import Kind
from game.engine.devices import KEYBOARD, Action, Device, DeviceKind
from game.party.menus.fault import Fault
from game.party.menus.hosting import HostRequest
from game.party.menus.newcomers import SeatRequest
from game.party.menus.pads import WhoIsIt
from game.party.menus.settings import DisplayTrial
from tools.rigs.rig import Rig
from tools.tour.steps import Stops, start


@dataclass
class StandInPhones:
    """Enough of the phone server to be drawn. It listens to nothing."""

    on: bool = False
    address = "http://192.168.1.23:8080/TELY"
    qr = tuple(tuple(map(bool, row)) for row in segno.make_qr(address).matrix_iter())
    networks = 2
    trouble = None

    def start(self) -> None:
        self.on = True

    def stop(self) -> None:
        self.on = False

    def next_network(self) -> None:
        pass

    receive = send = resume = next_network


def stops(rig: Rig, longest: bool) -> Stops:
    rig.evening.phones = StandInPhones()
    rig.frame(1600)
    yield "lobby-phones-off"
    _go(rig, "phones")
    yield "lobby"
    yield from _visit(rig, "phones")
    for part in (_seats, _choices, _cards, _editor, _paused, _troubles):
        yield from part(rig)
        rig.gate.close_menus()
        rig.frame()


def _ids(rig: Rig, start: str) -> list[str]:
    return [offer.id for offer in rig.gate.offers(KEYBOARD) if offer.id.startswith(start)]


def _light(rig: Rig, offer_id: str) -> None:
    rig.scene.cursor.point_at(next(offer for offer in rig.scene.offers if offer.id == offer_id))


def _go(rig: Rig, *offer_ids: str) -> None:
    """Straight through the gate: the way there is for other tests."""
    for offer_id in offer_ids:
        rig.gate.act(KEYBOARD, offer_id)
        rig.gate.tick(1000)
    rig.app.stack.catch_up()


def _visit(rig: Rig, offer_id: str, stop: str = "") -> Stops:
    _go(rig, offer_id)
    yield stop or re.sub(r"\W", "-", offer_id)
    rig.gate.menus[-1].close()
    _go_on(rig)


def _go_on(rig: Rig) -> None:
    rig.gate.tick(0)
    rig.app.stack.catch_up()


def _seats(rig: Rig) -> Stops:
    yield from _visit(rig, next(iter(_ids(rig, "add") + _ids(rig, "team-up"))), "add")
    _go(rig, "players")
    yield "players"
    _go(rig, _ids(rig, "seat/")[0])
    yield "seat"
    _go(rig, "name")
    yield "names"
    rig.tap(Action.WEST, rig.table.host)
    yield "typing"


def _choices(rig: Rig) -> Stops:
    _go(rig, "set-up")
    yield "set-up"
    for offer_id in _ids(rig, "set-up/"):
        yield from _visit(rig, offer_id)
    _go(rig, "back", "settings")
    _light(rig, "overscan")
    yield "settings"
    rig.gate.open(DisplayTrial(rig.evening.preferences, rig.evening.window, 0))
    yield "display"
    _go(rig, "no", "back", "how-to-play")
    for page in range(sum(bool(game.how_to_play) for game in rig.evening.games)):
        yield f"how-to-play-{page + 1}"
        _go(rig, "turn")
    _go(rig, "back")
    yield from _visit(rig, "quit")


def _cards(rig: Rig) -> Stops:
    _light(rig, "cards")
    yield "lobby-cards"
    _go(rig, "cards")
    yield "cards"
    for offer_id in [*_ids(rig, "decks/")[:1], *_ids(rig, "problems")]:
        yield from _visit(rig, offer_id)
    for text in ("Gran lsot her ___.", "Gran lost her ___.\nMum won a ___."):
        (path := rig.evening.household.home / "Christmas.txt").write_text(text)
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
        rig.frame()
    yield "dropped-again"
    rig.evening.household.notices.clear()


def _editor(rig: Rig) -> Stops:
    _go(rig, "cards", "own")
    yield "own-decks"
    for kind in Kind:
        own = [o.id for o in rig.gate.offers(KEYBOARD) if o.label.startswith(kind)]
        _go(rig, own[0] if own else f"new/{kind}")
        _light(rig, "card/0" if own else "add")
        yield f"editor-{kind}-deck"
        _go(rig, "card/0" if own else "add")
        if not own:
            rig.gate.act(KEYBOARD, "slot/0", "{star}’s dog 🐶 ate the _")
        yield f"editor-{kind}-card"
        if kind is Kind.BLANKS:
            rig.tap(Action.SOUTH)
            rig.tap(Action.DOWN)
            yield "editor-typing"
            rig.tap(Action.PAUSE)
            rig.gate.act(KEYBOARD, "slot/1", "slippers")
            yield from _visit(rig, "back", "not-saved")
        rig.gate.menus[2].closed = True
        _go_on(rig)


def _paused(rig: Rig) -> Stops:
    start(rig, rig.evening.games[0])
    _go(rig, "pause")
    yield "pause"
    yield from _visit(rig, "last-round")
    rig.evening.preferences.high_contrast = True
    yield "high-contrast"
    rig.evening.preferences.high_contrast = False
    if rig.pads:
        rig.gate.open(HostRequest(rig.table, list(rig.pads)[1], rig.evening.announce))
        yield "new-host"
        rig.gate.menus[-1].close()
        rig.gate.open(
            SeatRequest(rig.evening, rig.table.people[1], Device(DeviceKind.PHONE, "new"))
        )
        yield "seat-request"
        rig.unplug(list(rig.pads)[2])
        rig.gate.open(WhoIsIt(rig.evening, Device(DeviceKind.PAD, "new")))
        yield "who-is-that"
        rig.gate.close_menus()
        rig.wait_until(lambda: rig.on_tv == "Reconnect")
        rig.wait(1200)
        yield "is-anybody-there"
    rig.evening.end_match()
    _go_on(rig)
    rig.frame(0)
    rig.frame(1500)
    yield "lobby-continue"
    if rig.pads:
        yield from _visit(rig, f"start/{rig.evening.games[0].id}", "is-everyone-here")
    _go(rig, "continue")
    yield "unfinished-games"
    _go(rig, "continue")
    yield "welcome-back"
    rig.evening.end_match()


def _troubles(rig: Rig) -> Stops:
    household = rig.evening.household
    rig.gate.open(Fault(rig.evening, household.unfinished[0]))
    yield "fault"
    rig.gate.close_menus()
    rig.frame(500)
    rig.frame(500)
    rig.pads[rig.plug_in(mapped=False)].set_button(0, True)
    rig.frame()
    yield "pad-set-up"
    rig.tap(Action.PAUSE)
    rig.tv.toast.say("preferences.json is from a newer Telly Night. It has been left as it is.")
    household.disk.close()  # or it would soon find that nothing is wrong
    household.disk.trouble = "No space left on device"
    yield "notice"
    household.disk.trouble = None
