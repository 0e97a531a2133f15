"""The offer of the model, and respelling a name, played through the TV."""

import pytest

from game.engine.devices import KEYBOARD, Action
from game.party.household import Household
from game.presenter import common, live_speech
from game.speech import model
from tests.presenter.stand_ins import ByHand
from tools.rigs.desktop import until


@pytest.fixture
def rig(rig, hub, monkeypatch):
    monkeypatch.setattr(live_speech, "Synthesiser", lambda start_maker: ByHand())
    rig.evening.live_speech = live_speech.LiveSpeech(rig.evening.presenter.voice)
    rig.audio.working = True
    rig.table.rename(rig.table.on(rig.join())[0].seat, "Ann")
    rig.wait(1000)
    yield rig
    rig.evening.live_speech.close()


def rename(rig, name):
    rig.table.rename(rig.table.people[0].seat, name)
    rig.wait(300)


def install(rig):
    rig.evening.presenter.voice.synthesiser = synthesiser = ByHand()
    return synthesiser


def wait_for_the_download(rig):
    until("the download to end", lambda: rig.evening.live_speech.progress is None)
    rig.wait(1000)


def test_the_lobby_offers_the_model_only_when_it_would_help(rig):
    assert "full-voice" not in rig.offers()
    rename(rig, "Tadhg")
    assert "full-voice" in rig.offers() and rig.scene.lit.id.startswith("start/")
    rig.choose(voice=0)
    rig.wait(1000)
    assert "full-voice" not in rig.offers()


def test_nothing_is_downloaded_by_a_second_press(rig, hub):
    rename(rig, "Tadhg")
    rig.take("full-voice")
    rig.wait(1000)
    rig.tap(Action.SOUTH, rig.table.host)
    assert rig.on_tv == "Lobby" and hub.requests == []


def test_after_a_yes_it_downloads_behind_the_lobby_and_then_learns_the_names(rig, hub):
    rename(rig, "Tadhg")
    hub.second_half.clear()
    rig.take_each("full-voice", "fetch")
    until("half of it", lambda: rig.evening.live_speech.progress == 0.5)
    assert "50%" in rig.words()
    rig.take("back")
    assert "Voice: 50%" in rig.words()
    hub.second_half.set()
    wait_for_the_download(rig)
    assert "full-voice" not in rig.offers()
    assert "Tadhg" in rig.evening.presenter.voice.synthesiser.orders


def test_a_download_can_be_stopped(rig, hub):
    hub.second_half.clear()
    rig.take_each("settings", "full-voice", "fetch", "stop")
    rig.wait(1000)
    assert "fetch" in rig.live() and model.find_model() is None


def test_a_failed_download_says_why_and_can_be_tried_again(rig, hub):
    hub.status = 503
    rig.take_each("settings", "full-voice", "fetch")
    wait_for_the_download(rig)
    assert "refused the download: 503" in rig.words()
    hub.status = 200
    rig.take("fetch")
    wait_for_the_download(rig)
    assert "It is ready" in rig.words()


def test_a_greeting_waits_for_a_name_that_is_being_made(rig):
    synthesiser, said = install(rig), rig.note_lines()
    rename(rig, "Tadhg")
    rig.wait(2000)
    synthesiser.finish()
    rig.wait(200)
    assert said == [common.JOINED] and "Tadhg" in rig.audio.speech.words


def test_a_name_is_heard_respelt_and_remembered(rig):
    synthesiser = install(rig)
    rename(rig, "Xiu")
    rig.take_each("players", "seat", "pronounce")
    rig.take("respell", KEYBOARD)
    rig.type("Shoe-oh")
    rig.wait(300)
    rig.tap(Action.SOUTH)
    rig.wait(300)
    assert "practising" in rig.words()
    synthesiser.finish()
    rig.wait(200)
    assert rig.audio.speech.words == "Shoe-oh"

    rig.evening.remember()
    rig.evening.household.disk.catch_up()
    next_time = Household(rig.evening.household.home, rig.evening.games)
    assert next_time.preferences.respellings["Xiu"] == "Shoe-oh"
    next_time.close()

    rig.take("forget")
    rig.wait_until(lambda: rig.audio.speech and rig.audio.speech.words == "Xiu", 5000)


@pytest.mark.parametrize(("cheeky", "ordered"), [(False, "_bleep_"), (True, "Shit")])
def test_bleeps_follow_the_setting_for_cheeky_cards(rig, cheeky, ordered):
    synthesiser = install(rig)
    rig.choose(cheeky=cheeky)
    rig.wait(100)
    rig.evening.presenter.prepare("Shit")
    assert synthesiser.orders == [ordered]
