"""The speech process. The model runs there, so it can neither delay a frame nor crash the game.

It reads pickled texts from its standard input, and answers each with a pickled `Clip` or None.
Its first answer, before any text, is why it cannot speak, or an empty string.
"""

import os
import pickle
import subprocess
import sys
from pathlib import Path

from game.speech.clips import Clip
from game.speech.model import DAMAGED, NoModel, is_intact

SERVE = "serve-speech"  # the argument that makes the executable into this process


class SpeechProcess:
    """The game's end of the speech process. Its calls wait, so keep them off the frame loop."""

    def __init__(self, model: Path) -> None:
        entry = [SERVE] if getattr(sys, "frozen", False) else ["-m", __name__]
        self._process = subprocess.Popen(
            [sys.executable, *entry, str(model.absolute())],
            cwd=Path(__file__).parents[2],  # so that it imports this same copy of the game
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert self._process.stdin and self._process.stdout
        self._requests, self._answers = self._process.stdin, self._process.stdout

    def wait_until_loaded(self) -> None:
        if reason := self._answer():
            raise NoModel(reason)

    def make(self, text: str) -> Clip | None:
        """A clip of the text, or None if it has no word. Raises `NoModel` if the process died."""
        try:
            os.write(self._requests.fileno(), pickle.dumps(text))
        except OSError:
            raise NoModel("The speech process stopped.") from None
        clip = self._answer()
        return clip if isinstance(clip, Clip) else None

    def interrupt(self) -> None:
        """From another thread: end the process, so that any wait for it raises `NoModel`."""
        self._process.kill()

    def close(self) -> None:
        with self._process:
            self._process.kill()

    def _answer(self) -> object:
        try:
            return pickle.load(self._answers)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise NoModel("The speech process stopped.") from None


def serve(model: Path) -> int:
    """Be the speech process, until the game closes the pipe or is killed."""

    def answer(value: Clip | str | None) -> None:
        sys.stdout.buffer.write(pickle.dumps(value))
        sys.stdout.buffer.flush()

    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(5)
    if not is_intact(model):
        answer(f"{model} {DAMAGED}")
        return 1
    try:
        from game.speech.kokoro import Kokoro

        kokoro = Kokoro(model)
    except Exception as error:  # onnxruntime's own errors share no other base
        gist = str(error).strip().rpartition("\n")[2]  # NumPy's message is a page long
        answer(f"The voice cannot run on this computer: {gist}")
        return 1
    answer("")
    while sys.stdin.buffer.peek():  # type: ignore[union-attr]
        answer(kokoro.clip(pickle.load(sys.stdin.buffer)))
    return 0


if __name__ == "__main__":
    sys.exit(serve(Path(sys.argv[1])))
