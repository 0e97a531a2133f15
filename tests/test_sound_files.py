"""The stored sounds, measured as a player would decode them."""

from functools import cache

import numpy as np
import pytest
import soundfile

from tools.sound.dsp import RATE, frames, gain, times
from tools.sound.effects import effects
from tools.sound.loudness import loudest_moment, loudness
from tools.sound.make import EFFECT_LEVEL, SOUNDS, STEPS_DOWN

TUNES = ["theme", "thinking", "acting"]
CLOCK_TUNES = ["thinking", "acting"]
NAMES = sorted(path.stem for path in SOUNDS.glob("*.ogg"))
EFFECTS = [name for name in NAMES if name not in TUNES]


@cache
def decoded(name):
    samples, rate = soundfile.read(SOUNDS / f"{name}.ogg")
    assert rate == RATE
    return samples


def test_the_stored_effects_are_those_that_the_script_makes():
    made = {name: len(wave) for name, wave in effects().items()}
    assert {name: len(decoded(name)) for name in EFFECTS} == pytest.approx(made, rel=0.01)


def test_tunes_are_stereo_and_effects_are_mono():
    assert {name for name in NAMES if decoded(name).ndim == 2} == set(TUNES)


def test_the_files_fit_in_two_megabytes():
    assert sum(path.stat().st_size for path in SOUNDS.glob("*.ogg")) < 2_000_000


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_leaves_headroom_starts_at_once_and_does_not_click(name):
    size = np.abs(decoded(name))
    assert size.max() <= gain(-7)
    assert size[: frames(0.02)].max() > size.max() * gain(-30)
    assert max(size[0].max(), size[-1].max()) < gain(-40)


def test_effects_are_evenly_loud_with_the_small_ones_a_step_down():
    levels = {name: loudest_moment(decoded(name), RATE) for name in EFFECTS}
    wanted = {name: EFFECT_LEVEL - STEPS_DOWN.get(name, 0) for name in EFFECTS}
    assert levels == pytest.approx(wanted, abs=0.5)


@pytest.mark.parametrize("name", TUNES)
def test_music_sits_five_decibels_under_the_effects(name):
    assert loudness(decoded(name), RATE) == pytest.approx(EFFECT_LEVEL - 5, abs=0.5)


@pytest.mark.parametrize("name", CLOCK_TUNES)
def test_a_clock_tune_lasts_exactly_thirty_seconds(name):
    assert len(decoded(name)) == 30 * RATE


@pytest.mark.parametrize("name", CLOCK_TUNES)
def test_a_clock_tune_loops_at_twenty_seconds_without_a_jump(name):
    tune = decoded(name)
    assert np.abs(tune[20 * RATE - 1] - tune[0]).max() < gain(-40)


def test_seat_signatures_are_short():
    assert max(len(decoded(f"seat-{seat}")) for seat in range(8)) < frames(0.6)


@pytest.mark.parametrize("measure", [loudness, loudest_moment])
def test_the_meter_reads_the_standard_tone(measure):
    tone = gain(-23) * np.sin(2 * np.pi * 1000 * times(2))
    assert measure(np.column_stack([tone, tone]), RATE) == pytest.approx(-23, abs=0.1)
    assert measure(tone, RATE) == pytest.approx(-23, abs=0.1)


def test_the_meter_leaves_out_silence():
    tone = gain(-23) * np.sin(2 * np.pi * 1000 * times(5))
    assert loudness(np.pad(tone, (0, 10 * RATE)), RATE) == pytest.approx(-23, abs=0.3)
    assert loudness(np.zeros(RATE), RATE) == -70
