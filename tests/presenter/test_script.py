"""What the tool is asked to record, and how it is stored. No model is needed."""

import io
import sys

import numpy as np
import pytest
import soundfile

from game.answers.rude import is_rude
from game.presenter import common
from game.presenter.names import CHARACTERS, QUICK_NAMES, first_names
from game.presenter.recordings import Recordings, shipped_recordings
from game.speech.clips import Clip
from game.speech.kokoro import RATE
from tools.speech import booth, make
from tools.speech.archives import read_archives, write_archives
from tools.speech.script import all_lines, script


def test_lines_are_found_in_the_games_code():
    assert common.HELLO in all_lines()


def test_no_moment_has_a_wording_twice():
    for lines, name in all_lines().items():
        assert len(set(lines.wordings)) == len(lines.wordings), name


def test_a_character_is_never_called_the_same_as_a_person():
    assert len(set(CHARACTERS)) == 8
    assert not set(CHARACTERS) & {*QUICK_NAMES, *first_names()}


def test_nothing_shipped_would_be_bleeped():
    assert [text for texts in script().values() for text in texts.values() if is_rude(text)] == []


def test_the_game_reads_what_the_tool_writes(tmp_path):
    clips = {key: Clip(key, 120, "09", key.encode()) for key in ("zoë", 'a "b"')}
    write_archives(tmp_path, {"names": clips})
    clip = Recordings(tmp_path).find("Zoë")
    assert (clip.sound_file().decode(), clip.ms, clip.loudness) == ("zoë", 120, "09")


class Humming:
    """Stands in for the model."""

    def __init__(self):
        self.asked = []

    def speak(self, text):
        self.asked.append(text)
        return np.sin(np.arange(RATE // 2, dtype=np.float32) / 10) / 5


@pytest.fixture
def run_tool(tmp_path, monkeypatch):
    """Runs it on a script, and returns what was recorded and the keys in each archive."""
    monkeypatch.setattr(booth, "CACHE", tmp_path / "cache")
    monkeypatch.setattr(make, "FOLDER", tmp_path)
    only_booth = booth.Booth()
    monkeypatch.setattr(make, "Booth", lambda: only_booth)

    def run(texts, *arguments):
        only_booth._kokoro = model = Humming()
        monkeypatch.setattr(make, "script", lambda: {"lines": {text: text for text in texts}})
        monkeypatch.setattr(sys, "argv", ["make", *arguments])
        make.main()
        return model.asked, {name: list(clips) for name, clips in read_archives(tmp_path).items()}

    return run


def test_the_tool_records_what_is_new_and_drops_what_is_gone(run_tool, tmp_path):
    assert run_tool(["ant", "bee"], "--minutes", "0") == ([], {})
    assert run_tool(["ant", "bee"]) == (["ant", "bee"], {"lines": ["ant", "bee"]})
    assert run_tool(["bee", "cat"], "--top-up") == (
        ["cat"],
        {"lines": ["ant", "bee"], "top-up": ["cat"]},
    )
    assert run_tool(["bee", "cat"]) == ([], {"lines": ["bee", "cat"]})
    assert run_tool(["ant"]) == ([], {"lines": ["ant"]})  # from the cache
    clip = Recordings(tmp_path).find("ant")
    assert soundfile.info(io.BytesIO(clip.sound_file())).duration == clip.ms / 1000 == 0.5


def test_everything_shipped_has_a_recording():
    """If this fails, run `python -m tools.speech.make`."""
    keys = [key for archive in script().values() for key in archive]
    assert keys
    assert [key for key in keys if not shipped_recordings().find(key)] == []
