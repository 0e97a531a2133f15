"""A real X desktop that nobody has to look at: Xvfb, a window manager and xdotool."""

import contextlib
import os
import re
import shutil
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image

from game.tv.theme import Box

PROGRAMS = ("Xvfb", "openbox", "xdotool", "xrandr", "xwininfo")
PATIENCE = 60  # seconds; only a failure waits this long

T = TypeVar("T")


def missing_programs() -> list[str]:
    return [name for name in PROGRAMS if not shutil.which(name)]


def until(what: str, look: Callable[[], T | None], every: float = 0.05) -> T:
    """The first thing that `look` sees."""
    deadline = time.monotonic() + PATIENCE
    while not (seen := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}")
        time.sleep(every)
    return seen


@contextlib.contextmanager
def running(command: Sequence[str | Path], **options: Any) -> Iterator["subprocess.Popen[str]"]:
    """A program that is stopped, if need be, on the way out."""
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            # A one-file executable is two processes, and on Windows the second would live on.
            if os.name == "nt" and process.poll() is None:
                subprocess.run(["taskkill", "/f", "/t", "/pid", str(process.pid)], check=False)
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()


class Desktop:
    def __init__(self, number: int, framebuffer: Path) -> None:
        self._framebuffer = framebuffer
        self.settings = {
            "DISPLAY": f":{number}",
            # There is no graphics card, and SDL's own drawing is quicker than pretending to one.
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "SDL_RENDER_DRIVER": "software",
        }

    def ask(self, *command: object) -> str:
        """Run an X program, and return what it printed."""
        environment = {**os.environ, **self.settings, "LC_ALL": "C.UTF-8"}
        words = [str(word) for word in command]
        done = subprocess.run(
            words, env=environment, capture_output=True, encoding="utf-8", timeout=PATIENCE
        )
        return done.stdout

    def press(self, *keys: str) -> None:
        self.ask("xdotool", "key", *keys)

    def type(self, text: str) -> None:
        self.ask("xdotool", "type", text)

    def window(self) -> Box | None:
        """Where the window that has the keyboard is, without its frame."""
        if not (active := self.ask("xdotool", "getactivewindow").strip()):
            return None
        facts = self.ask("xwininfo", "-id", active)
        found = re.findall(r"(?:Absolute upper-left [XY]|Width|Height): +(-?\d+)", facts)
        return Box(*map(int, found)) if found else None

    def screenshot(self) -> Image.Image:
        data = self._framebuffer.read_bytes()
        start, size, stride = _layout(data)
        return Image.frombytes("RGB", size, data[start:], "raw", "BGRX", stride)

    def is_lit(self) -> bool:
        """Whether anything is on the middle line of the screen. Cheap enough to ask often."""
        with self._framebuffer.open("rb") as file:
            start, (_, height), stride = _layout(file.read(100))
            file.seek(start + stride * (height // 2))
            green = file.read(stride)[1::4]
        return green.count(0) < len(green) / 2


def _layout(header: bytes) -> tuple[int, tuple[int, int], int]:
    """Where an XWD picture's pixels start, its size, and the bytes in a line."""
    fields = struct.unpack_from(">25I", header)
    return fields[0] + 12 * fields[19], (fields[4], fields[5]), fields[12]


@contextlib.contextmanager
def desktop(width: int = 1920, height: int = 1080) -> Iterator[Desktop]:
    with contextlib.ExitStack() as undo:
        folder = Path(undo.enter_context(tempfile.TemporaryDirectory()))
        shape = ["-screen", "0", f"{width}x{height}x24", "-fbdir", str(folder)]
        # Xvfb finds a free display number, and prints it when it is ready.
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", *shape]
        server = undo.enter_context(
            running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        )
        assert server.stdout
        screen = Desktop(int(server.stdout.readline()), folder / "Xvfb_screen0")
        # Without a window manager nothing is full screen and nothing has the keyboard.
        ready = folder / "ready"
        undo.enter_context(
            running(
                ["openbox", "--sm-disable", "--startup", f"touch '{ready}'"],
                env={"PATH": os.environ["PATH"], "HOME": str(folder), **screen.settings},
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
        )
        until("the window manager", ready.exists)
        yield screen
