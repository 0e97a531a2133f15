"""A real X desktop that nobody has to look at: a server, a window manager and xdotool."""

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

from PIL import Image, ImageGrab

from game.tv.theme import Box

PROGRAMS = ("Xvfb", "openbox", "setxkbmap", "xdotool", "xrandr", "xwininfo")
PATIENCE = 120  # seconds; only a failure waits this long

LAPTOP, TV = Box(0, 0, 1024, 640), Box(1024, 0, 1280, 720)
DUMMY_DRIVER = Path("/usr/lib/xorg/modules/drivers/dummy_drv.so")
_NO_HARDWARE = f"""
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 32768
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    SubSection "Display"
        Virtual {TV.right} {TV.bottom}
    EndSubSection
EndSection
"""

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
    def __init__(self, number: int, folder: Path) -> None:
        self.folder = folder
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
        return ImageGrab.grab(xdisplay=self.settings["DISPLAY"])

    def is_lit(self) -> bool:
        """Whether anything is on the middle line of Xvfb's screen. Cheap enough to ask often."""
        with (self.folder / "Xvfb_screen0").open("rb") as file:
            header = struct.unpack(">25I", file.read(100))  # of an XWD picture
            start, height, stride = header[0] + 12 * header[19], header[5], header[12]
            file.seek(start + stride * (height // 2))
            green = file.read(stride)[1::4]
        return green.count(0) < len(green) / 2


@contextlib.contextmanager
def desktop(width: int = 1920, height: int = 1080) -> Iterator[Desktop]:
    with tempfile.TemporaryDirectory() as folder:
        shape = ["-screen", "0", f"{width}x{height}x24", "-fbdir", folder]
        with _server(["Xvfb", *shape], Path(folder)) as screen, _window_manager(screen):
            yield screen


@contextlib.contextmanager
def laptop_and_tv() -> Iterator[Desktop]:
    """Two displays side by side. Xvfb has only one, so this is Xorg with no graphics card."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "xorg.conf").write_text(_NO_HARDWARE)
        files = ["-config", f"{folder}/xorg.conf", "-logfile", f"{folder}/log"]
        command = ["/usr/lib/xorg/Xorg", *files, "-novtswitch", "-sharevts"]
        with _server(command, Path(folder)) as screen:
            layout: list[object] = []
            for output, box in (("DUMMY0", LAPTOP), ("DUMMY1", TV)):
                mode = f"{output}-mode"
                screen.ask("xrandr", "--newmode", mode, 0, box.w, 0, 0, 0, box.h, 0, 0, 0)
                screen.ask("xrandr", "--addmode", output, mode)
                layout += ["--output", output, "--mode", mode, "--pos", f"{box.x}x{box.y}"]
            screen.ask("xrandr", *layout)
            until(
                "the TV", lambda: "DUMMY1 connected" in screen.ask("xrandr")
            )  # asking plugs it in
            with _window_manager(screen):
                yield screen


@contextlib.contextmanager
def _server(command: list[str], folder: Path) -> Iterator[Desktop]:
    # It finds a free display number, and prints it when it is ready.
    command = [*command, "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        yield Desktop(int(server.stdout.readline()), folder)


@contextlib.contextmanager
def _window_manager(screen: Desktop) -> Iterator[None]:
    """Without one, nothing is full screen and nothing has the keyboard."""
    ready = screen.folder / "ready"
    with running(
        ["openbox", "--sm-disable", "--startup", f"touch '{ready}'"],
        env={"PATH": os.environ["PATH"], "HOME": str(screen.folder), **screen.settings},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ):
        until("the window manager", ready.exists)
        yield
