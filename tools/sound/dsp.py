"""Envelopes, filters, a room and a limiter."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

RATE = 44_100

Wave = NDArray[np.float64]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Wave:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def sine(hz: float | Wave, t: Wave) -> Wave:
    """A sine wave whose pitch may change from sample to sample."""
    return np.sin(phase(hz, t))


def phase(hz: float | Wave, t: Wave) -> Wave:
    angle: Wave = 2 * np.pi * np.cumsum(np.broadcast_to(hz, t.shape)) / RATE
    return angle


def fade(wave: Wave, attack: float, release: float) -> Wave:
    """Ease a mono or stereo wave in and out, so that neither end clicks."""
    t = np.arange(len(wave)) / RATE
    ramp = np.minimum(1, t / attack) * np.minimum(1, t[::-1] / release)
    eased: Wave = (wave.T * np.sin(ramp * np.pi / 2) ** 2).T
    return eased


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keep what lies between two frequencies in a mono wave, with gentle slopes."""
    size = _fft_size(len(wave) + frames(0.1))
    hz = np.fft.rfftfreq(size, 1 / RATE)
    response = hz**2 / np.hypot(hz**2, low**2) / np.hypot(1, (hz / high) ** 3)
    return np.fft.irfft(np.fft.rfft(wave, size) * response)[: len(wave)]


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """Band-limited noise of unit power, the same on every run."""
    hiss = band(np.random.default_rng(seed).standard_normal(frames(seconds)), low, high)
    return hiss / float(hiss.std())


def room(wave: Wave, seconds: float, seed: int = 0) -> Wave:
    """The studio's echo of a mono wave. It rings `seconds` longer, and its treble dies first."""
    t = times(seconds)
    body = noise(seconds, 220, 2200, seed) * np.exp(-7 * t / seconds)
    air = noise(seconds, 2000, 5500, seed + 100) * np.exp(-12 * t / seconds)
    echo = fade(body + 0.7 * air, 0.025, 0.05)
    echo /= np.linalg.norm(echo) * 2
    length = len(wave) + len(echo)
    size = _fft_size(length)
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echo, size))[:length]


def limit(wave: Wave, ceiling: float) -> Wave:
    """Duck smoothly round any peak above the ceiling."""
    reach = frames(0.002)
    peaks = np.abs(wave).reshape(len(wave), -1).max(axis=1)
    allowed = np.pad(ceiling / np.maximum(peaks, ceiling), 2 * reach, mode="edge")
    held = sliding_window_view(allowed, 2 * reach + 1).min(axis=1)
    window = np.hanning(2 * reach + 1)
    ducked: Wave = (wave.T * np.convolve(held, window / window.sum(), "valid")).T
    return ducked


def _fft_size(length: int) -> int:
    return 1 << (length - 1).bit_length()
