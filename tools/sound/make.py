"""Rebuild every tune and effect in assets/sounds: python -m tools.sound.make"""

import io
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile

from tools.sound.dsp import RATE, Wave, gain, limit
from tools.sound.effects import effects
from tools.sound.loudness import loudest_moment, loudness
from tools.sound.music import tunes

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"

# Levels are in LUFS: the loudest moment of an effect, and the whole of a tune.
EFFECT_LEVEL = -20.0
MUSIC_LEVEL = EFFECT_LEVEL - 5
# Sounds that come often step down, and those that come many times a second step down twice.
STEPS_DOWN = {"counter": 6, "tick": 6, "select": 6, "back": 6, "move": 12, "score": 12}
# Vorbis overshoots a little, and decoded peaks must stay under -7 dBFS.
CEILING = gain(-8.5)


def master(wave: Wave, level: float, measure: Callable[[Wave, int], float]) -> bytes:
    """Bring a wave to its level, as measured after limiting and encoding."""
    boost = level - measure(wave, RATE)
    for _ in range(10):
        ogg = encode(limit(wave * gain(boost), CEILING))
        shortfall = level - measure(decode(ogg), RATE)
        if abs(shortfall) < 0.2:
            return ogg
        boost += shortfall
    raise ValueError(f"The sound is too spiky to reach {level} LUFS under the ceiling.")


def encode(wave: Wave) -> bytes:
    ogg = io.BytesIO()
    channels = wave.ndim
    with soundfile.SoundFile(ogg, "w", RATE, channels, format="OGG", compression_level=0.6) as out:
        # One long write can overflow libvorbis's stack.
        for start in range(0, len(wave), RATE):
            out.write(wave[start : start + RATE])
    return ogg.getvalue()


def decode(ogg: bytes) -> Wave:
    return np.asarray(soundfile.read(io.BytesIO(ogg))[0], dtype=np.float64)


def save(name: str, ogg: bytes) -> None:
    path = SOUNDS / f"{name}.ogg"
    wave = decode(ogg)
    # Each Ogg stream gets a random serial number, which alone would make every file look changed.
    if not (path.exists() and np.array_equal(decode(path.read_bytes()), wave)):
        path.write_bytes(ogg)
    peak = 20 * np.log10(np.abs(wave).max())
    print(f"{name:12} {len(wave) / RATE:6.2f} s  peak {peak:5.1f} dBFS  {len(ogg) / 1000:4.0f} kB")


def main() -> None:
    SOUNDS.mkdir(parents=True, exist_ok=True)
    for name, wave in effects().items():
        save(name, master(wave, EFFECT_LEVEL - STEPS_DOWN.get(name, 0), loudest_moment))
    for name, wave in tunes().items():
        save(name, master(wave, MUSIC_LEVEL, loudness))


if __name__ == "__main__":
    main()
