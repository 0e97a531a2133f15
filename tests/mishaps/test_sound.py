"""The real mixer, with a device that is not there, or comes and goes."""

import threading
import time

import pygame
import pytest

from game.party.controls import Action
from game.tv import audio
from tests.mishaps.evenings import answering, lines_logged


def eventually(true):
    for _ in range(6000):
        if true():
            return
        time.sleep(0.01)
    pytest.fail("it never happened")


def music_is_playing():
    try:
        return pygame.mixer.music.get_busy()
    except pygame.error:
        return False


@pytest.fixture
def cable(monkeypatch):
    """Sets what SDL finds when it next looks for a device, and counts its looks."""
    looks, real_init = threading.Semaphore(0), pygame.mixer.init

    def init(*settings):
        try:
            real_init(*settings)
        finally:
            looks.release()

    def plug(device):
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy" if device else "no-such-driver")

    plug.looked = lambda times: all(looks.acquire(timeout=60) for _ in range(times))
    monkeypatch.setattr(pygame.mixer, "init", init)
    monkeypatch.setattr(audio, "_RETRY", 0.02)
    return plug


@pytest.fixture
def switch_on(rig, cable):
    def switch_on():
        rig.studio.audio = audio.Audio()

    yield switch_on
    rig.studio.audio.close()


def test_play_goes_on_with_no_device_and_sound_starts_when_there_is_one(
    rig, cable, switch_on, caplog
):
    cable(False)
    switch_on()
    pads = answering(rig)
    rig.tap(Action.UP, pads[0])
    assert cable.looked(3)
    assert rig.show.view.locked == {0}
    assert [line.split(":")[0] for line in lines_logged(caplog)] == ["No sound"]
    cable(True)
    eventually(music_is_playing)


def test_sound_that_goes_with_the_cable_comes_back_with_it(rig, cable, switch_on, caplog):
    cable(True)
    switch_on()
    answering(rig)
    eventually(music_is_playing)
    cable(False)
    pygame.event.post(pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=False))
    rig.frame()
    assert cable.looked(4)
    assert rig.show.clock_running and not music_is_playing()
    cable(True)
    eventually(music_is_playing)
    assert len(lines_logged(caplog)) == 1


def test_a_cue_with_no_file_does_not_silence_the_rest(rig, cable, switch_on, caplog):
    cable(True)
    switch_on()
    eventually(lambda: rig.studio.audio.play("no-such-sound") or caplog.records)
    rig.studio.audio.music("theme")
    eventually(music_is_playing)
