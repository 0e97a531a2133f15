"""Pitched instruments. Each plays one note, given its frequency and how long it is held."""

from collections.abc import Callable, Iterable

import numpy as np

from tools.sound.dsp import Wave, fade, noise, phase, sine, times

Instrument = Callable[[float, float], Wave]

# No partial is made above this, which keeps the band warm and rules out aliasing.
_TOP = 9000


def harmonics(hz: float | Wave, t: Wave, cutoff: float | Wave, even: float = 1.0) -> Wave:
    """A sawtooth that rolls off above a moving cutoff. Less `even` makes it hollow."""
    angle = phase(hz, t)
    pitch = float(np.max(hz))
    top = min(_TOP, 5 * float(np.max(cutoff)))
    wave = np.zeros_like(t)
    for k in range(1, max(2, int(top / pitch) + 1)):
        # Staggered phases keep the peaks low for the same loudness.
        partial = np.sin(k * angle + 0.35 * k * k) / (1 + (k * pitch / cutoff) ** 3)
        wave += partial * (1 if k % 2 else even) / k**0.8
    return wave


def struck(hz: float, seconds: float, modes: Iterable[tuple[float, float, float]]) -> Wave:
    """Something hit and left to ring. A mode is a frequency ratio, a level and a decay time."""
    t = times(seconds)
    wave = np.zeros_like(t)
    for ratio, level, decay in modes:
        if hz * ratio < _TOP:
            wave += level * np.sin(2 * np.pi * hz * ratio * t) * np.exp(-t / decay)
    return fade(wave, 0.0015, min(0.15, seconds / 3))


def _vibrato(t: Wave, depth: float, speed: float = 5.5) -> Wave:
    """Players hold a note straight at first, then let it waver."""
    return 1 + depth * np.clip((t - 0.15) / 0.3, 0, 1) * sine(speed, t)


def brass(hz: float, seconds: float) -> Wave:
    """Two players, who scoop up to the note and brighten as they blow harder."""
    t = times(seconds + 0.06)
    breath = (1 - np.exp(-t / 0.018)) * (0.68 + 0.32 * np.exp(-t / 0.14))
    pitch = hz * (1 - 0.025 * np.exp(-t / 0.02))
    cutoff = 350 + (1500 + 2.2 * hz) * breath
    first = harmonics(pitch * _vibrato(t, 0.005), t, cutoff)
    second = harmonics(pitch * 1.004 * _vibrato(t, 0.004, 4.9), t, cutoff * 0.8)
    return fade((0.6 * first + 0.3 * second) * breath, 0.004, 0.07)


def muted_trombone(hz: float, seconds: float) -> Wave:
    """A plunger mute opens and closes: wah. On a long note it wobbles and the pitch sags."""
    t = times(seconds + 0.04)
    wobble = np.clip((t - 0.3) / 0.15, 0, 1) * sine(6, t)
    opening = np.sin(np.pi * np.minimum(t / min(seconds, 0.4), 0.8)) ** 2 + 0.25 * wobble
    pitch = hz * (1 - 0.04 * np.exp(-t / 0.04) + 0.014 * wobble - 0.03 * t**3)
    return fade(harmonics(pitch, t, 380 + 1300 * opening) * (0.6 + 0.4 * opening), 0.012, 0.09)


def tuba(hz: float, seconds: float) -> Wave:
    t = times(seconds + 0.05)
    pitch = hz * (1 - 0.03 * np.exp(-t / 0.025))
    return fade(harmonics(pitch, t, 330 + 420 * np.exp(-t / 0.12)), 0.014, 0.08)


def clarinet(hz: float, seconds: float) -> Wave:
    t = times(seconds + 0.03)
    return fade(harmonics(hz * _vibrato(t, 0.003), t, 1900, even=0.08), 0.016, 0.05)


def flute(hz: float, seconds: float) -> Wave:
    t = times(seconds + 0.04)
    tone = harmonics(hz * _vibrato(t, 0.006), t, hz * 1.2)
    breath = noise(seconds + 0.04, hz, hz * 3) * (0.012 + 0.07 * np.exp(-t / 0.03))
    return fade(1.4 * tone + breath, 0.02, 0.06)


def strings(hz: float, seconds: float) -> Wave:
    t = times(seconds + 0.2)
    players = ((0.996, 5.1), (1.0, 5.9), (1.005, 4.4))
    section = [harmonics(hz * tune * _vibrato(t, 0.004, speed), t, 2300) for tune, speed in players]
    return fade(np.mean(section, axis=0), 0.12, 0.25)


def organ(hz: float, seconds: float) -> Wave:
    t = times(seconds + 0.03)
    pitch = hz * (1 + 0.005 * sine(6.7, t))
    drawbars = ((1, 0.6), (2, 0.45), (3, 0.35), (4, 0.2), (6, 0.07))
    tone = np.sum([level * sine(pitch * ratio, t) for ratio, level in drawbars], axis=0)
    return fade(tone * (1 + 0.15 * sine(6.7, t)), 0.006, 0.04)


def electric_piano(hz: float, seconds: float) -> Wave:
    t = times(seconds + 0.1)
    angle = phase(hz, t)
    tone = np.sin(angle + (0.5 + 1.3 * np.exp(-t / 0.22)) * np.sin(angle)) * np.exp(-t / 0.9)
    return fade(tone + struck(hz, seconds + 0.1, [(7, 0.08, 0.04)]), 0.002, 0.1)


def piano(hz: float, seconds: float) -> Wave:
    """A pub upright: stiff strings, in pairs that are not quite in tune."""
    modes = [
        (
            k * tune * (1 + 0.0002 * k * k),
            level * abs(np.sin(0.4 * k + 0.5)) / k,
            0.8 / (1 + k * hz / 900),
        )
        for k in range(1, 13)
        for tune, level in ((0.998, 0.6), (1.003, 0.35))
    ]
    return struck(hz, seconds + 0.09, modes)


def banjo(hz: float, seconds: float) -> Wave:
    t = times(seconds + 0.12)
    string = harmonics(hz, t, 900 + 3600 * np.exp(-t / 0.06))
    return fade(string * np.exp(-t / 0.11), 0.0015, 0.06)


def bass(hz: float, seconds: float) -> Wave:
    """Fingered, with enough overtones to be heard on a laptop."""
    t = times(seconds + 0.03)
    string = harmonics(hz, t, 300 + 700 * np.exp(-t / 0.07))
    return fade(string * np.exp(-t / 0.55), 0.004, 0.04)


def vibes(hz: float, seconds: float) -> Wave:
    bar = struck(hz, seconds + 0.3, [(1, 1, 0.8), (4, 0.25, 0.16), (10, 0.05, 0.03)])
    return bar * (0.85 + 0.15 * sine(5, times(seconds + 0.3)))


def marimba(hz: float, seconds: float) -> Wave:
    return struck(hz, seconds + 0.2, [(1, 1, 0.11), (3.96, 0.4, 0.03), (9.2, 0.1, 0.01)])


def bell(hz: float, seconds: float) -> Wave:
    modes = [(1, 1, 0.4), (2, 0.2, 0.25), (2.76, 0.22, 0.12), (5.4, 0.07, 0.05)]
    return struck(hz, seconds + 0.3, modes)


def timpani(hz: float, seconds: float) -> Wave:
    modes = [(1, 1, 0.35), (1.5, 0.6, 0.3), (1.98, 0.4, 0.22), (2.44, 0.25, 0.14), (2.9, 0.2, 0.08)]
    return struck(hz, seconds + 0.3, modes)


def motor_horn(hz: float, seconds: float) -> Wave:
    t = times(seconds)
    pitch = hz * (1 - 0.12 * np.exp(-t / 0.025))
    return fade(harmonics(pitch, t, 2200, even=0.6) * (1 + 0.3 * sine(47, t)), 0.006, 0.03)
