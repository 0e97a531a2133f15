"""Calling a function in a second process, where it can neither hold up a frame nor crash the game.

A thread would not do: each of a frame's many calls to SDL would then queue for the interpreter.
"""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

COMMAND = "--serve"  # after `decks`, since an executable has no Python to run but itself


class Died(Exception):
    """The other process ran out of time or memory, or could not be started."""


class Apart:
    """The process starts with the first call, and again after it has died."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def call(self, seconds: float, function: Callable[..., T], *arguments: object) -> T:
        """Waits for the function, and returns or raises what it does."""
        watch = threading.Timer(seconds, self.close)
        try:
            process = self._process = self._process or _start()
            assert process.stdin and process.stdout
            watch.start()
            pickle.dump((function, arguments), process.stdin)
            process.stdin.flush()
            reply: T | Exception = pickle.load(process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
            self.close()
            raise Died from error
        finally:
            watch.cancel()
        if isinstance(reply, Exception):
            raise reply
        return reply

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with contextlib.suppress(OSError), process:
                process.kill()


def serve() -> int:
    """The other process, which ends when the game does."""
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


def limit_memory(most: int) -> None:
    """For the rest of this process, where the system has such a limit."""
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (most, most))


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
