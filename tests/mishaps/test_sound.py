"""The real mixer, with a device that is not there, or comes and goes."""

import os
import subprocess
import sys
import threading
import time

import pygame
import pytest

from game.engine.devices import Action
from game.presenter.presenter import Speech
from game.presenter.recordings import shipped_recordings
from game.tv import audio
from tests.mishaps.troubles import lines_logged, running
from tests.steps.blankety import answering, locked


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
    looks, real_look = threading.Semaphore(0), audio._try_the_device

    def look():
        try:
            real_look()
        finally:
            looks.release()

    def plug(device):
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy" if device else "no-such-driver")

    plug.looked = lambda times: all(looks.acquire(timeout=60) for _ in range(times))
    monkeypatch.setattr(audio, "_try_the_device", look)
    monkeypatch.setattr(audio, "_RETRY_SECONDS", 0.02)
    return plug


@pytest.fixture
def switch_on(rig, cable):
    def switch_on():
        rig.tv.audio = audio.Audio()

    yield switch_on
    rig.tv.audio.close()


def test_play_goes_on_with_no_device_and_sound_starts_when_there_is_one(
    rig, cable, switch_on, caplog
):
    cable(False)
    switch_on()
    answering(rig)
    pads = rig.devices
    rig.tap(Action.UP, pads[0])
    assert cable.looked(3)
    assert locked(rig).keys() == {0}
    assert [line.split(":")[0] for line in lines_logged(caplog)] == ["No sound"]
    assert not rig.tv.audio.working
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
    assert running(rig) and not music_is_playing()
    cable(True)
    eventually(music_is_playing)
    assert len(lines_logged(caplog)) == 1


def test_a_cue_with_no_file_does_not_silence_the_rest(rig, cable, switch_on, caplog):
    cable(True)
    switch_on()
    eventually(lambda: rig.tv.audio.play("no-such-sound") or caplog.records)
    rig.tv.audio.music("theme")
    eventually(music_is_playing)


@pytest.mark.skipif(sys.platform != "linux", reason="only there has each thread its own priority")
def test_speech_is_decoded_below_the_frames_and_mixed_level_with_them(
    rig, cable, switch_on, monkeypatch
):
    niceness = {}

    def noting(name, real):
        def noted(*args):
            niceness[name] = os.nice(0)
            return real(*args)

        return noted

    monkeypatch.setattr(audio, "_decoded", noting("decoder", audio._decoded))
    monkeypatch.setattr(pygame.mixer, "init", noting("mixer", pygame.mixer.init))
    cable(True)
    switch_on()
    eventually(lambda: rig.tv.audio.working)
    rig.tv.audio.speak(Speech((shipped_recordings().find("Maureen"),), "", 1000))
    eventually(lambda: "decoder" in niceness)
    frames = os.nice(0)
    assert niceness == {"mixer": frames, "decoder": min(19, frames + audio._DECODER_NICENESS)}


STUCK_DEVICE = """
import time
from game.tv import audio
audio.Audio()
time.sleep(1)  # a thread that holds the GIL would never let this return
print("frames go on")
"""


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_a_device_that_never_answers_does_not_stop_the_frames(tmp_path):
    os.mkfifo(pipe := tmp_path / "nobody-reads-this")
    stuck = {**os.environ, "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(pipe)}
    run = subprocess.run(
        [sys.executable, "-c", STUCK_DEVICE], env=stuck, capture_output=True, text=True, timeout=60
    )
    assert "frames go on" in run.stdout
