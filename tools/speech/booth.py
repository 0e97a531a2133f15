"""Makes takes and has them heard. Each goes to a cache, so a run can be stopped and resumed."""

import io
import json
from pathlib import Path

import av

from game.files import replace_file
from tools.speech.ear import Ear
from tools.speech.script import for_the_voice
from tools.speech.takes import RATE, SPEEDS, Samples, Take, loudness_digits, recipe
from tools.speech.voice import Voice

_BITS_A_SECOND = 16_000


class Booth:
    def __init__(self, cache: Path) -> None:
        cache.mkdir(parents=True, exist_ok=True)
        self._takes = cache / "takes"
        self.voice, self.ear = Voice(cache), Ear(cache)

    def record(self, texts: list[str], number: int) -> list[Take]:
        """That take of each text, counting from 1."""
        paths = [self._takes / f"{recipe(text)}-{number}" for text in texts]
        for text, path in zip(texts, paths, strict=True):
            if not path.with_suffix(".json").exists():
                samples = self.voice.speak(for_the_voice(text), SPEEDS[number - 1])
                measures = len(samples) * 1000 // RATE, loudness_digits(samples), recipe(text)
                replace_file(path.with_suffix(".opus"), _as_opus(samples))
                replace_file(path.with_suffix(".json"), json.dumps([*measures, number]).encode())
        unheard = [path for path in paths if not path.with_suffix(".txt").exists()]
        heard = self.ear.hear([path.with_suffix(".opus").read_bytes() for path in unheard])
        for path, words in zip(unheard, heard, strict=True):
            replace_file(path.with_suffix(".txt"), words.encode())
        return [_cached(path) for path in paths]


def _cached(path: Path) -> Take:
    opus, measures, heard = (path.with_suffix(e).read_bytes() for e in (".opus", ".json", ".txt"))
    ms, loudness, made_from, number = json.loads(measures)
    return Take(opus, ms, loudness, made_from, number, heard.decode())


def _as_opus(samples: Samples) -> bytes:
    data = io.BytesIO()
    with av.open(data, "w", format="ogg") as file:
        stream = file.add_stream("libopus", rate=RATE, layout="mono", bit_rate=_BITS_A_SECOND)
        frame = av.AudioFrame.from_ndarray(samples[None], format="flt", layout="mono")
        frame.sample_rate = RATE
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return data.getvalue()
