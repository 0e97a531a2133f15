"""The drum kit, and the props on the effects table."""

import numpy as np

from tools.sound.dsp import Wave, fade, frames, noise, sine, times
from tools.sound.instruments import harmonics, struck


def burst(decay: float, low: float, high: float, seed: int = 0) -> Wave:
    seconds = 6 * decay
    return fade(noise(seconds, low, high, seed) * np.exp(-times(seconds) / decay), 0.001, decay)


def kick() -> Wave:
    t = times(0.25)
    return fade(sine(56 + 95 * np.exp(-t / 0.022), t) * np.exp(-t / 0.07), 0.001, 0.05)


def tom(hz: float) -> Wave:
    t = times(0.35)
    skin = sine(hz * (1 + 0.35 * np.exp(-t / 0.04)), t) * np.exp(-t / 0.09)
    return fade(skin + 0.15 * noise(0.35, 300, 2500) * np.exp(-t / 0.02), 0.001, 0.08)


def snare(seed: int = 0) -> Wave:
    wires = burst(0.05, 900, 5500, seed)
    return 0.4 * wires + struck(190, 0.3, [(1, 0.6, 0.04), (1.75, 0.3, 0.03)])


def hat(decay: float = 0.018) -> Wave:
    return 0.4 * burst(decay, 6000, 9000)


def brush() -> Wave:
    return 0.4 * fade(burst(0.05, 1500, 5000), 0.008, 0.05)


def cymbal(decay: float = 0.4) -> Wave:
    ratios = np.random.default_rng(1).uniform(1, 9, 40)
    metal = struck(850, 6 * decay, [(ratio, 0.03, decay) for ratio in ratios])
    return 0.3 * burst(decay, 3200, 7500) + metal


def wood_block(hz: float) -> Wave:
    return struck(hz, 0.12, [(1, 1, 0.022), (1.58, 0.4, 0.012), (2.7, 0.2, 0.006)])


def knock(hz: float) -> Wave:
    """Wood on wood: a gavel, a latch or a clapperboard, by its pitch."""
    modes = [(1, 1, 0.04), (1.7, 0.8, 0.03), (2.9, 0.6, 0.022), (4.3, 0.4, 0.014)]
    return 0.5 * struck(hz, 0.12, modes) + 0.3 * burst(0.02, hz, min(hz * 7, 5500))


def gong() -> Wave:
    ratios = (1, 1.52, 2.02, 2.47, 2.51, 3.13, 3.9, 4.6, 4.66, 5.7, 7.1, 8.8, 10.9, 13.3, 16.2)
    return struck(147, 2.0, [(ratio, 0.4 / ratio**0.6, 0.8 / ratio**0.25) for ratio in ratios])


def pea_whistle(seconds: float) -> Wave:
    t = times(seconds)
    pea = sine(31, t)
    pitch = 1980 * (1 - 0.1 * np.exp(-t / 0.02) + 0.025 * pea)
    tone = (sine(pitch, t) + 0.4 * sine(pitch * 1.12, t)) * (0.7 + 0.3 * pea)
    return fade(tone + 0.1 * noise(seconds, 1400, 3000), 0.008, 0.05)


def spring() -> Wave:
    """Boing."""
    t = times(0.45)
    pitch = 150 * 2 ** (3.6 * t) * (1 + 0.16 * sine(17, t) * np.exp(-t / 0.3))
    return fade(harmonics(pitch, t, 1800, even=0.4) * np.exp(-t / 0.25), 0.003, 0.1)


def slide(start: float, end: float, seconds: float) -> Wave:
    t = times(seconds)
    pitch = start * (end / start) ** (t / seconds)
    return fade(sine(pitch, t) + 0.12 * sine(2 * pitch, t), 0.006, seconds / 3)


def swish(seconds: float, start: float, end: float) -> Wave:
    """Moving air, whose colour slides from one frequency to another."""
    along = times(seconds) / seconds
    wave = np.zeros_like(along)
    for step, hz in enumerate(np.geomspace(start, end, 7)):
        nearness = np.exp(-(((along - step / 6) / 0.18) ** 2))
        wave += noise(seconds, hz * 0.8, hz * 1.2, step) * nearness
    return 0.3 * fade(wave * (0.2 + np.sin(np.pi * along)), 0.008, seconds * 0.45)


def applause(seconds: float) -> Wave:
    """Forty people, each with their own hands and their own pace."""
    chance = np.random.default_rng(2)
    wave = np.zeros(frames(seconds + 0.1))
    for person in range(40):
        hz = chance.uniform(700, 2000)
        clap = burst(0.009, hz, hz * 1.8, person) * chance.uniform(0.3, 1)
        pace = chance.uniform(0.17, 0.27)
        for at in np.arange(chance.uniform(0, 0.5), seconds, pace):
            start = frames(at + chance.uniform(0, 0.03))
            wave[start : start + len(clap)] += clap * chance.uniform(0.6, 1)
    return 0.3 * fade(wave, 0.3, seconds * 0.45)
