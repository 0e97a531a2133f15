"""Kokoro, which turns text into sound."""

import shutil
import subprocess
import tarfile
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
import openvino
from huggingface_hub import hf_hub_download
from kokoro_onnx.tokenizer import Tokenizer

from tools.speech.takes import RATE, VOICE, Samples

_MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
_VOICES = "kokoro-js", "1.2.1"  # the model's repository lacks them; its makers publish them here
_SIGN_OF_THE_PHASE = "/decoder/decoder/generator/Greater"
_LEVEL = 0.125  # RMS while speaking
_CEILING = 0.7


@cache
def _tokenizer() -> Any:
    return Tokenizer()


def phonemes(text: str) -> str:
    return str(_tokenizer().phonemize(text, "en-gb"))


class Voice:
    def __init__(self, folder: Path) -> None:
        """Downloads go in `folder`, when they are first needed."""
        self._folder = folder

    def speak(self, text: str, speed: float) -> Samples:
        ids = _tokenizer().tokenize(phonemes(text))
        speeds = np.array([speed], np.float32)
        padded = np.array([[0, *ids, 0]])
        feed = {"input_ids": padded, "style": self._styles[len(ids)], "speed": speeds}
        return _levelled(_trimmed(self._model(feed)[0].ravel()))

    @cached_property
    def _model(self) -> Any:
        """OpenVINO takes two thirds as long as ONNX Runtime."""
        model = openvino.Core().read_model(hf_hub_download(_MODEL, "onnx/model.onnx"))
        # As exported, its atan2 gives -π where it was trained on π, and that whines at 4.8 kHz.
        above = next(op for op in model.get_ops() if op.get_friendly_name() == _SIGN_OF_THE_PHASE)
        above.output(0).replace(openvino.opset13.greater_equal(*above.input_values()).output(0))
        options = {"INFERENCE_NUM_THREADS": 1, "INFERENCE_PRECISION_HINT": "f32"}
        return openvino.Core().compile_model(model, "CPU", {**options, "ENABLE_CPU_PINNING": False})

    @cached_property
    def _styles(self) -> Samples:
        package = self._folder / f"{'-'.join(_VOICES)}.tgz"
        if not package.exists():
            command = [shutil.which("npm") or "npm", "pack", "--silent", "@".join(_VOICES)]
            subprocess.run(command, cwd=self._folder, check=True)
        with tarfile.open(package) as files:
            file = files.extractfile(f"package/voices/{VOICE}.bin")
            assert file
            return np.frombuffer(file.read(), np.float32).reshape(-1, 1, 256)


def _trimmed(samples: Samples) -> Samples:
    """With the same short silence round every clip, so that joined clips keep a rhythm."""
    size = np.abs(samples)
    first, last = np.flatnonzero(size > size.max() / 150)[[0, -1]]  # an f or a th is faint
    edge = RATE // 40
    kept = samples[max(0, first - edge) : last + edge]
    from_an_end = np.minimum(np.arange(len(kept)), np.arange(len(kept))[::-1])
    return np.pad(kept * np.minimum(1, from_an_end / edge), (0, edge)).astype(np.float32)


def _levelled(samples: Samples) -> Samples:
    power = np.convolve(samples**2, np.full(480, 1 / 480), "same")
    speaking = power[power > power.max() / 100].mean() ** 0.5
    levelled: Samples = _CEILING * np.tanh(samples * (_LEVEL / speaking / _CEILING))
    return levelled.astype(np.float32)
