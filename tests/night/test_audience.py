"""Phones that only watch."""

import pytest

from game.engine.refusal import Refused
from game.games.show import cues
from tests.night.steps import open_form, rush_until, start_show, watcher
from tools.rigs.lounge import PADS, phone

pytestmark = pytest.mark.usefixtures("small_box")


def test_a_phone_can_watch_a_full_table_and_the_tv_counts_it(rig):
    rig.seat(*PADS)
    assert "audience" not in rig.words()
    first, _ = watcher(rig, 1), watcher(rig, 2)
    assert "2 in the audience" in rig.words()
    assert rig.gate.page(first).title == "You’re in the audience"
    start_show(rig)
    rig.table.connected.remove(first)
    assert "1 in the audience" in rig.words()


def test_the_audience_laughs_while_a_newcomer_is_left_to_join(lounge):
    start_show(lounge, PADS[:3])
    audience, newcomer = watcher(lounge), phone(9)
    lounge.table.connected.add(newcomer)
    rush_until(lounge, lambda: lounge.at(cues.LastLaughs))
    lounge.take("laugh", audience)
    assert f"phone/{audience.id}" in lounge.match.state.stage.laughs
    assert "join" in lounge.offers(newcomer)
    assert not any(each.startswith("laugh") for each in lounge.offers(newcomer))


def test_a_watcher_can_take_a_seat_later(lounge):
    start_show(lounge, PADS[:3])
    audience = watcher(lounge)
    lounge.take("me", audience)
    lounge.take("join", audience, "Zed")
    assert [seat.name for seat in lounge.table.on(audience)] == ["Zed"]
    assert lounge.evening.night.audience_size == 0


def test_a_watcher_signs_a_card_and_is_remembered_after_a_relaunch(launch):
    lounge = launch()
    lounge.seat(*PADS[:3])
    open_form(lounge, audience := watcher(lounge), "Ann")
    lounge.draft("card", audience, "Ann has a")
    with pytest.raises(Refused, match="your name"):
        lounge.take("send", audience)
    lounge.draft("writer", audience, "Zed")
    lounge = launch()
    lounge.table.connected.add(audience)
    lounge.take("write", audience)
    assert lounge.offers(audience)["writer"].do.text == "Zed"
