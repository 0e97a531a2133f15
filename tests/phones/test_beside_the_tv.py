"""The real frame loop, with the server beside it and nothing but phones at the table."""

import pytest

from game.engine.devices import KEYBOARD
from game.games.shared.rules.cards import Style
from tests.phones.served import until
from tools.rigs.handset import Handset
from tools.rigs.rig import Rig


@pytest.fixture
def rig(tmp_path, patient_server):
    with Rig(tmp_path) as rig:
        phones = rig.serve_phones()
        rig.frame(1000)
        rig.take("phones", KEYBOARD)
        until(lambda: phones.address)
        yield rig


def tap(rig, phone, offer_id, text=""):
    def offered():
        rig.frame(0)
        phone.listen()
        return phone.controls.get(offer_id)

    phone.send_tap(until(offered), text)
    rig.frame(0)


def test_the_tv_follows_their_taps_and_names_no_button_that_they_lack(rig):
    phones = [Handset(rig.evening.phones.address) for _ in range(3)]
    for phone, name in zip(phones, ("Ann", "Bob", "Cy"), strict=True):
        tap(rig, phone, "join", name)
        assert rig.table.people[-1].name == name
    rig.choose(style=Style.PICK)
    rig.frame(1500)
    rig.frame(1500)
    assert not rig.scene.prompt().hints
    lobby = rig.pixels()
    tap(rig, phones[0], "me")
    assert rig.pixels() == lobby, "a phone's own menu is not for the TV"
    tap(rig, phones[0], "back")
    tap(rig, phones[0], "start/blankety-blank")
    while not rig.match.clock_running:
        rig.frame(1000)
    rig.frame(1000)
    assert not rig.scene.prompt().hints
    before = rig.pixels()
    tap(rig, phones[1], "pause")
    assert rig.pixels() != before
    rig.frame(1000)
    late = Handset(rig.evening.phones.address)
    tap(rig, late, "seated")
    tap(rig, late, "claim/1")
    rig.frame(1500)
    tap(rig, phones[0], "yes")
    assert rig.table[1].device == late.device
