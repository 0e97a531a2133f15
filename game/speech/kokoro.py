"""Kokoro, the model that turns phonemes into sound. Only the speech process imports this."""

import io
import json
import os
import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.speech.clips import BLEEP, LOUDNESS_STEP_MS, Clip
from game.speech.lexicon import FOLDER, Lexicon
from game.speech.phonemes import in_breaths, phonemes

Samples = NDArray[np.float32]

VOICE = "bm_fable"
RATE = 24_000
SPEED = 1.05

_LONGEST_BREATH = 110  # phonemes: the model's memory grows with the length of what it says
_BREATH_SECONDS = 0.12
_BLEEP_SECONDS, _BLEEP_HZ = 0.35, 1000
_EDGE = RATE // 40  # samples of silence that are kept round a clip
_LEVEL = 0.125  # RMS while speaking
_CEILING = 0.7


class Kokoro:
    """The loaded model, with its one voice."""

    def __init__(self, model: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # it is read when onnxruntime is imported
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3  # errors only
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        self._ids: dict[str, int] = json.loads((FOLDER / "phoneme-ids.json").read_bytes())
        self._styles = np.fromfile(FOLDER / f"{VOICE}.bin", np.float32).reshape(-1, 1, 256)
        self.lexicon = Lexicon()

    def speak(self, text: str) -> Samples | None:
        """The text as sound, or None if it holds nothing to say."""
        parts: list[Samples] = []
        for number, stretch in enumerate(text.split(BLEEP)):
            if number > 0:
                parts.append(_bleep())
            for breath in in_breaths(phonemes(stretch, self.lexicon), _LONGEST_BREATH):
                if parts:
                    parts.append(np.zeros(int(_BREATH_SECONDS * RATE), np.float32))
                parts.append(_levelled(_trimmed(self._run(breath))))
        return np.concatenate(parts) if parts else None

    def clip(self, text: str) -> Clip | None:
        samples = self.speak(text)
        if samples is None:
            return None
        return Clip(text, len(samples) * 1000 // RATE, loudness_digits(samples), _as_wav(samples))

    def _run(self, phonemes: str) -> Samples:
        ids = [self._ids[phoneme] for phoneme in phonemes]
        inputs = {
            "input_ids": np.array([[0, *ids, 0]], np.int64),
            "style": self._styles[len(ids)],
            "speed": np.array([SPEED], np.float32),
        }
        samples: Samples = self._session.run(None, inputs)[0].ravel()
        return samples


def loudness_digits(samples: Samples) -> str:
    """How loud each step of the sound is, from 0 to 9, for the presenter's mouth."""
    steps = np.array_split(samples, max(1, len(samples) * 1000 // RATE // LOUDNESS_STEP_MS))
    levels = np.array([np.sqrt(np.mean(step**2)) for step in steps])
    return "".join(str(round(9 * level / levels.max())) for level in levels)


def _trimmed(samples: Samples) -> Samples:
    """The sound with the same short silence round it as any other, so joined clips keep time."""
    size = np.abs(samples)
    first, last = np.flatnonzero(size > size.max() / 150)[[0, -1]]  # an f or a th is faint
    return _faded(samples[max(0, first - _EDGE) : last + _EDGE])


def _faded(samples: Samples) -> Samples:
    from_an_end = np.minimum(np.arange(len(samples)), np.arange(len(samples))[::-1])
    return np.pad(samples * np.minimum(1, from_an_end / _EDGE), (0, _EDGE)).astype(np.float32)


def _levelled(samples: Samples) -> Samples:
    """The sound at the standard loudness, with its peaks rounded off."""
    power = np.convolve(samples**2, np.full(480, 1 / 480), "same")
    speaking = power[power > power.max() / 100].mean() ** 0.5
    levelled: Samples = _CEILING * np.tanh(samples * (_LEVEL / speaking / _CEILING))
    return levelled.astype(np.float32)


def _bleep() -> Samples:
    seconds = np.arange(int(_BLEEP_SECONDS * RATE)) / RATE
    return _faded((_LEVEL * np.sin(2 * np.pi * _BLEEP_HZ * seconds)).astype(np.float32))


def _as_wav(samples: Samples) -> bytes:
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes((samples * 32767).astype(np.int16).tobytes())
    return data.getvalue()
