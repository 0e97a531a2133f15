"""K-weighted loudness in LUFS, after ITU-R BS.1770.

Samples are floats between -1 and 1, shaped (frames,) or (frames, channels), as `soundfile.read`
gives them. Mono counts as coming from both speakers, because that is how the game plays it, so a
file measures the same as a stereo recording of it.
"""

import numpy as np

from tools.sound.dsp import Wave

# The standard's two biquads, a treble shelf and a bass cut, as it gives them for 48 kHz.
_FILTER_RATE = 48_000
_FILTERS = (
    ((1.53512486, -2.69169619, 1.19839281), (1.0, -1.69065929, 0.73248077)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745, 0.99007225)),
)
_WINDOW = 0.4
_SILENCE = -70.0


def loudness(samples: Wave, rate: int) -> float:
    """The loudness of a tune or a recording as a whole, with its silences left out."""
    powers = _powers(samples, rate, hop=0.1)
    heard = powers[powers > 10 ** ((_SILENCE + 0.691) / 10)]
    if not heard.size:
        return _SILENCE
    return _lufs(heard[heard > heard.mean() / 10].mean())


def loudest_moment(samples: Wave, rate: int) -> float:
    """The loudness of the loudest 400 ms, which is how loud a short effect seems."""
    return _lufs(_powers(samples, rate, hop=0.01).max())


def _lufs(power: float) -> float:
    return max(_SILENCE, float(-0.691 + 10 * np.log10(power + 1e-20)))


def _powers(samples: Wave, rate: int, hop: float) -> Wave:
    """The K-weighted power of each window, summed over the speakers."""
    window = round(_WINDOW * rate)
    length = max(len(samples), window)
    size = 1 << (length + window).bit_length()
    z = np.exp(2j * np.pi * np.minimum(np.fft.rfftfreq(size, 1 / rate) / _FILTER_RATE, 0.5))
    response = np.prod([np.polyval(b, z) / np.polyval(a, z) for b, a in _FILTERS], axis=0)
    channels = np.atleast_2d(samples.T)
    squares = np.zeros(length + 1)
    for channel in channels:
        squares[1:] += np.fft.irfft(np.fft.rfft(channel, size) * response)[:length] ** 2
    energy = np.cumsum(squares) * (2 if len(channels) == 1 else 1)
    powers: Wave = (energy[window:] - energy[:-window])[:: round(hop * rate)] / window
    return powers
