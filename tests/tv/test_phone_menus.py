"""Phones go through every menu that they can reach, while the TV draws each frame."""

from collections import Counter
from contextlib import suppress

import pytest

from game.engine.offers import Field, Setting
from game.engine.refusal import Refused
from game.party.menus.menu import Menu
from game.party.open_menus import OpenMenus
from game.party.preferences import Clocks
from game.tv.paint.canvas import Canvas
from tests.steps.blankety import answering
from tests.steps.phone_words import check_phone
from tools.rigs.lounge import PHONES, phone
from tools.tour.menus import StandInPhones

STRANGER = phone(9)
# No phone opens these: they need a controller, a dropped file, a fault or other equipment.
NOT_FROM_A_PHONE = {"WhoIsIt", "PadSetUp", "DroppedAgain", "Fault", "DisplayTrial", "FullVoice"}
AFTER_A_WHOLE_SHOW = {"LastPicture"}  # tests/night opens it from a phone


@pytest.fixture
def home(tmp_path, small_box):
    (tmp_path / "home" / "decks").mkdir(parents=True)
    (tmp_path / "home" / "decks" / "broken.yaml").write_text("cards: [")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def _no_pixels(monkeypatch):
    monkeypatch.setattr(Canvas, "paint", lambda *_: None)


def every_menu(kind=Menu):
    """The names of the game's menus, without those that only serve as a base for others."""
    kinds = [each for each in kind.__subclasses__() if each.__module__.startswith("game.")]
    return {name for each in kinds for name in every_menu(each)} if kinds else {kind.__name__}


class Wanderers:
    """Each step, a phone takes whichever offer has been taken least, and the TV draws."""

    def __init__(self, rig, monkeypatch):
        self.rig, self.visited, self._taken = rig, set(), Counter()
        self._phones = [*PHONES[:4], STRANGER]
        rig.evening.phones = StandInPhones(on=True)
        rig.table.connected.update(self._phones)
        opening = OpenMenus.open

        def noting(menus, menu, *rest):
            self.visited.add(type(menu).__name__)
            opening(menus, menu, *rest)

        monkeypatch.setattr(OpenMenus, "open", noting)

    def follow(self, device, *offer_ids):
        """Go where chance alone would take too long to, and then close the menus."""
        for offer_id in offer_ids:
            self.take(device, self.rig.wait_for(offer_id, device))
        self.rig.gate.close_menus()
        for each in self._here():  # a card that is being written outlasts the other menus
            if "send" in self.rig.offers(each):
                self.rig.take("back", each)
        self.rig.frame()

    def wander(self, steps, avoiding=()):
        for _ in range(steps):
            ways = [
                (device, offer)
                for device in self._here()
                for offer in self.rig.gate.offers(device)
                if offer.live and not offer.id.startswith(avoiding)
            ]
            self.rig.chance.shuffle(ways)
            if ways:
                self.take(*min(ways, key=self._staleness))

    def take(self, device, offer):
        self._taken[self._kind(device, offer)] += 1
        text = ""
        if isinstance(offer.do, Field):
            text = self.rig.chance.choice(("Zoë", "Mum", "a _ 🐶"))
        elif isinstance(offer.do, Setting):
            text = str(offer.do.at)
        with suppress(Refused):
            self.rig.gate.act(device, offer.id, text)
        self.rig.frame(1000)
        for each in self._here():
            check_phone(self.rig.gate, each)

    def _here(self):
        return [each for each in self._phones if each in self.rig.table.connected]

    def _kind(self, device, offer):
        menu = self.rig.gate._in_front_of(device)
        return type(menu), offer.id.partition("/")[0]

    def _staleness(self, way):
        """Untried offers come first, and the ways out of a menu last."""
        leaves = way[1].id in ("back", "no", "discard")
        return self._taken[self._kind(*way)] + (0.5 if leaves else 0)


def test_phones_visit_every_menu_and_each_is_told_what_is_going_on(rig, monkeypatch):
    room, table = Wanderers(rig, monkeypatch), rig.table
    host, guest = rig.seat(*PHONES[:3])[:2]
    for way in (
        "cards problems",
        "cards decks/blanks",
        "cards own new/blanks title",
        "cards own new/blanks add slot/0 back",
        "set-up set-up/show",
        "players seat/1 name",
        "add",
        "occasion",
        "phones",
        "settings",
        "how-to-play",
    ):
        room.follow(host, *way.split())
    room.follow(guest, "me", "pronounce/0")
    room.follow(guest, "write")

    answering(rig, [*PHONES[:4], *PHONES[:4]], clocks=Clocks.OFF)
    room.follow(host, "pause", "team-up", "team/1")
    room.follow(guest, "me", "host")
    room.follow(STRANGER, "team/2")
    room.follow(STRANGER, "seated", "claim/1")
    table.connected.remove(guest)
    room.follow(host, "share")

    rig.evening.end_match()
    table.seats = table.seats[1:4]
    room.follow(host, "me")
    room.follow(host, "start/show")
    room.follow(host, "continue", "continue")
    missed = every_menu() - room.visited - {"Lobby"} - NOT_FROM_A_PHONE - AFTER_A_WHOLE_SHOW
    assert not missed, f"no phone reached {sorted(missed)}"


@pytest.mark.parametrize("place", ["lobby", "game", "pause"])
def test_phones_that_tap_at_random_break_nothing(rig, monkeypatch, place):
    room = Wanderers(rig, monkeypatch)
    rig.seat(*PHONES[:4])
    if place != "lobby":
        rig.start("show")
    if place == "pause":
        rig.take("pause")
    room.wander(80, avoiding=("start", "quit", "stop"))
    assert len(room.visited) >= 8


def test_the_hosts_phone_opens_my_seat_over_a_menu_on_the_tv(rig):
    answering(rig, PHONES[:3])
    rig.take_each("pause", "players", "me")
    assert "Players" in rig.words() and "name" in rig.offers()


def test_a_controller_goes_while_the_next_host_is_in_my_seat(rig):
    (pad,) = rig.controllers(1)
    answering(rig, [pad, *PHONES[:2]])
    rig.take("me", PHONES[0])
    rig.unplug(pad)
    assert "Is anybody there?" in rig.words()


def test_a_guests_controller_goes_while_the_hosts_phone_is_in_my_seat(rig):
    (pad,) = rig.controllers(1)
    answering(rig, [*PHONES[:2], pad])
    rig.take("me")
    rig.unplug(pad)
    assert "Is anybody there?" in rig.words()
