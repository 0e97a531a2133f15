"""Records clips with the game's own voice, into a cache that outlasts a run and a checkout."""

import hashlib
import io
import json
from functools import cached_property
from pathlib import Path

import soundfile

from game.files import replace_file
from game.speech.clips import Clip
from game.speech.kokoro import RATE, SPEED, VOICE, Kokoro, loudness_digits
from game.speech.lexicon import Lexicon
from game.speech.phonemes import phonemes
from tools.speech.cache import CACHE, cached_model

_COMPRESSION = 0.96  # libsndfile's way of asking for Opus at 16 kbit/s


class Booth:
    def __init__(self) -> None:
        self._lexicon = Lexicon()

    def cached(self, text: str) -> Clip | None:
        path = self._place(text)
        if not path.with_suffix(".json").exists():
            return None
        ms, loudness = json.loads(path.with_suffix(".json").read_bytes())
        return Clip(text, ms, loudness, path.with_suffix(".opus").read_bytes())

    def record(self, text: str) -> None:
        samples = self._kokoro.speak(text)
        if samples is None:
            raise SystemExit(f"There is nothing to say in {text!r}.")
        sound = io.BytesIO()
        soundfile.write(sound, samples, RATE, "OPUS", format="OGG", compression_level=_COMPRESSION)
        measures = len(samples) * 1000 // RATE, loudness_digits(samples)
        path = self._place(text)
        replace_file(path.with_suffix(".opus"), sound.getvalue())
        replace_file(path.with_suffix(".json"), json.dumps(measures).encode())

    @cached_property
    def _kokoro(self) -> Kokoro:
        return Kokoro(cached_model())

    def _place(self, text: str) -> Path:
        """Named by all that decides the sound, so a mended pronunciation is recorded afresh."""
        recipe = f"{VOICE} {SPEED} {phonemes(text, self._lexicon)}"
        return CACHE / "clips" / hashlib.sha256(recipe.encode()).hexdigest()[:16]
