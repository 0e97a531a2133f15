"""Calling a function in a second process, where it can neither hold up a frame nor crash the game.

A thread would not do: each of a frame's many calls to SDL would then queue for the interpreter.
"""

import contextlib
import gc
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO, TypeVar

T = TypeVar("T")

COMMAND = "--serve"  # after `decks`, since an executable has no Python to run but itself
_LARGE_READ_BYTES = 32 * 1024  # pickle reads a large reply in frames of 64 KB, some 500 cards each
_PAUSE_SECONDS = 0.02


class WorkerDied(Exception):
    """The worker ran out of time or memory, or could not be started."""


class Worker:
    """A process that starts with the first call, and again after it has died."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def call(self, seconds: float, function: Callable[..., T], *arguments: object) -> T:
        """Run a function in the worker, and return or raise what it does.

        Raises `WorkerDied` if it takes longer than `seconds`.
        """
        watch = threading.Timer(seconds, self.close)
        try:
            process = self._process or _start()
            self._process = process
            assert process.stdin and process.stdout
            watch.start()
            pickle.dump((function, arguments), process.stdin)
            process.stdin.flush()
            reply: T | Exception = pickle.load(_PausingPipe(process.stdout))
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
            self.close()
            raise WorkerDied from error
        finally:
            watch.cancel()
        if isinstance(reply, Exception):
            raise reply
        return reply

    def close(self) -> None:
        process = self._process
        self._process = None
        if process:
            with contextlib.suppress(OSError), process:
                process.kill()


class _PausingPipe:
    """A pipe that pauses between large reads, so that unpickling a big deck delays no frame."""

    def __init__(self, pipe: IO[bytes]) -> None:
        self._pipe = pipe

    def read(self, size: int) -> bytes:
        if size >= _LARGE_READ_BYTES:
            gc.freeze()  # or the collector would stop a frame to walk every card so far
            time.sleep(_PAUSE_SECONDS)
        return self._pipe.read(size)

    def readline(self) -> bytes:
        return self._pipe.readline()


def serve() -> int:
    """Be the worker, until the game closes the pipe."""
    while sys.stdin.buffer.peek():  # type: ignore[union-attr]
        function, arguments = pickle.load(sys.stdin.buffer)
        try:
            reply = function(*arguments)
        except MemoryError:
            return 1
        except Exception as error:
            reply = error
        pickle.dump(reply, sys.stdout.buffer)
        sys.stdout.flush()
    return 0


def limit_memory(most_bytes: int) -> None:
    """Limit this process's memory from now on, where the system has such a limit."""
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))


def _start() -> "subprocess.Popen[bytes]":
    game = [] if getattr(sys, "frozen", False) else ["-P", "-m", "game"]
    places = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
    return subprocess.Popen(
        [sys.executable, *game, "decks", COMMAND],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(places)},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
