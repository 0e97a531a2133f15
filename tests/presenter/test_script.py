"""What the tool is asked to record, and how it is stored. No model is needed."""

import numpy as np
import pytest

from game.games.blankety_blank.lines import GOLD_WON
from game.presenter import common
from game.presenter.names import CHARACTERS, QUICK_NAMES, first_names
from game.presenter.recordings import FOLDER, Recordings
from tools.speech.script import all_lines, for_the_voice, script
from tools.speech.takes import RATE, Take, loudness_digits, read_archives, recipe, write_archive


def test_lines_are_found_alone_and_in_collections():
    assert {common.LATE_ARRIVAL, *GOLD_WON} <= set(all_lines())


def test_no_moment_has_a_wording_twice():
    assert [
        n for lines, n in all_lines().items() if len({*lines.wordings}) < len(lines.wordings)
    ] == []


def test_a_character_is_never_called_the_same_as_a_person():
    assert len(set(CHARACTERS)) == 8
    assert not set(CHARACTERS) & {*QUICK_NAMES, *first_names()}


@pytest.mark.parametrize(
    ("text", "spoken"),
    [("___ cake", "blank cake."), ("-2", "minus 2."), ("It's DoubleTake!", "It's Double Take!")],
)
def test_text_is_put_into_words_for_the_voice(text, spoken):
    assert for_the_voice(text) == spoken


def test_a_recording_is_remade_only_when_what_is_said_changes():
    assert recipe("Hot ___") == recipe("Hot ___.") != recipe("Hot ___?")


def test_the_game_and_the_tool_both_read_what_the_tool_writes(tmp_path):
    loudness = loudness_digits(np.repeat(np.float32([0, 0.2]), RATE * 6 // 100))
    takes = {key: Take(key.encode(), 120, loudness, "r", 1, key) for key in ("zoë", 'a "b"')}
    write_archive(tmp_path / "names", takes)
    clip = Recordings(tmp_path).find("Zoë")
    assert (clip.sound_file().decode(), clip.ms, clip.loudness) == ("zoë", 120, "09")
    assert read_archives(tmp_path) == takes


def test_everything_shipped_has_a_recording():
    """If this fails, run tools/speech/make.py."""
    takes, archives = read_archives(FOLDER), script()
    texts = {key: text for archive in archives.values() for key, text in archive.items()}
    stale = [t for key, t in texts.items() if key not in takes or takes[key].recipe != recipe(t)]
    assert texts and stale == []
