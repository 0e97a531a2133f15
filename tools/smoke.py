"""Tries a built Telly Night as a newcomer would: in a strange folder, with no Python to be found.

    python -m tools.smoke dist/telly-night

It takes one file, a `--onedir` folder or a macOS app. Only Linux has the real window checked.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from pypdf import PdfReader

from game import __version__
from game.files import ASSETS, SHIPPED_DECKS
from game.party.either_game import Game
from tools.desktop import PATIENCE, desktop, running, until

UNSEEN = {"SDL_VIDEODRIVER": "dummy"}
OWN_DECK = """\
title: Our own
kind: doubletake
cards:
  - category: Smoke
    phrases: [smoke + alarm, smoke + ring, smoke + screen, wood + smoke, gun + smoke, holy + smoke]
"""


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        sys.exit(f"Failed: {otherwise}")


class Copy:
    """The program on somebody else's computer."""

    def __init__(self, built: Path, scratch: Path) -> None:
        self.folder, self.home = scratch / "Soirée télé", scratch / "home"
        self.folder.mkdir()
        self.home.mkdir()
        copy = self.folder / built.name
        if built.is_dir():
            shutil.copytree(built, copy, symlinks=True)
            self.program = next(copy.glob("Contents/MacOS/telly-night"), None) or next(
                copy.glob("telly-night*")
            )
        else:
            self.program = Path(shutil.copy(built, copy))
        self.beside = self.folder if built.suffix == ".app" else self.program.parent
        self.environment = {"HOME": str(self.home)}
        if os.name == "nt":  # which starts nothing without these, and has no HOME
            self.environment |= {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP")}
            self.environment["TELLY_NIGHT_HOME"] = str(self.home)

    def says(self, *arguments: str, status: int = 0) -> str:
        with running(
            [self.program, *arguments],
            env=self.environment | UNSEEN,
            cwd=self.home,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            errors="replace",
        ) as done:
            said, trouble = done.communicate(timeout=3 * PATIENCE)
        fine = done.returncode == status and "Traceback" not in trouble
        expect(fine, f"{arguments} exited with {done.returncode}:\n{said}{trouble}")
        return said

    def files(self) -> dict[Path, int]:
        return {path: path.stat().st_mtime_ns for path in self.folder.rglob("*")}


def knows_its_version(copy: Copy) -> None:
    said = copy.says("--version")
    expect(said.split() == ["telly-night", __version__], said)


def holds_the_notices(copy: Copy) -> None:
    said = copy.says("--notices")
    for name in ("Python", "pygame-ce", "aiohttp", "reportlab", "SDL2", "Inter", "SCOWL"):
        expect(name in said, f"there is no notice for {name}")


def plays_both_demos(copy: Copy) -> None:
    for game in Game:
        said = copy.says("--demo", game.value, "--seed", "7", "--speed", "100")
        expect(re.fullmatch(r"Winner: \S.*\n", said), said)


def lists_its_decks_and_those_beside_it(copy: Copy) -> None:
    said = copy.says("decks", "list")
    for name in (*(deck.name for deck in SHIPPED_DECKS.glob("*.yaml")), "our-own.yaml"):
        expect(name in said, f"{name} is not among:\n{said}")


def checks_a_deck(copy: Copy) -> None:
    said = copy.says("decks", "check", str(copy.beside / "decks" / "our-own.yaml"))
    expect("1 good doubletake card" in said, said)
    (copy.home / "bad.yaml").write_text("kind: blanks\ncards:\n  - text: A ___\n    anwsers: [a]\n")
    said = copy.says("decks", "check", "bad.yaml", status=1)
    expect(re.search("bad.yaml:4: .*did you mean", said), said)


def prints_the_pdf(copy: Copy) -> None:
    copy.says("decks", "print", "-o", "cards.pdf")
    pages = PdfReader(copy.home / "cards.pdf").pages
    expect(len(pages) > 1, "the shipped cards are not in the PDF")
    expect("smoke alarm" in pages[-1].extract_text().lower(), "our own card is not in the PDF")


def serves_the_phone_page(copy: Copy) -> None:
    command = [str(copy.program), "--phones", "--host", "127.0.0.1", "--port", "0"]
    said = copy.home / "said.txt"
    with said.open("w") as out, running(command, env=copy.environment | UNSEEN, stdout=out):
        line = until("the address", lambda: re.match(r"http://127\.0\.0\.1:.*\n", said.read_text()))
        address = urlsplit(line[0].strip())
        page = Path(__file__).parents[1] / "game" / "phones" / "page"
        for path, original in {
            address.path: page / "index.html",
            "/page.js": page / "page.js",
            "/fonts/Bungee.ttf": ASSETS / "fonts" / "Bungee.ttf",
        }.items():
            phone = HTTPConnection(address.netloc, timeout=PATIENCE)
            phone.request("GET", path)
            expect(phone.getresponse().read() == original.read_bytes(), f"{path} is not served")
            phone.close()


def plays_its_music(copy: Copy) -> None:
    tape = copy.home / "tape.raw"
    recorder = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tape)}
    with running([copy.program], env=copy.environment | UNSEEN | recorder):
        until("a sound", lambda: tape.exists() and any(tape.read_bytes()))


def fills_the_screen_and_takes_real_keys(copy: Copy) -> None:
    kept = copy.home / ".local" / "share" / "telly-night" / "preferences.json"
    with (
        desktop(1280, 720) as screen,
        running([copy.program], env=copy.environment | screen.settings) as game,
    ):
        until("a full picture", lambda: screen.screenshot().getbbox() == (0, 0, 1280, 720))
        until("a full screen", lambda: screen.window() == (0, 0, 1280, 720))
        screen.press("Return")
        screen.type("Beryl")
        screen.press("Return")
        until(f"the name in {kept}", lambda: kept.exists() and "Beryl" in kept.read_text())
        screen.press("alt+F4")
        expect(game.wait(PATIENCE) == 0, "it did not close cleanly")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("built", type=Path)
    built = parser.parse_args().built.resolve()
    if not built.exists():
        parser.error(f"{built} is not there; run tools/build_exe.py first")
    checks = [
        knows_its_version,
        holds_the_notices,
        plays_both_demos,
        lists_its_decks_and_those_beside_it,
        checks_a_deck,
        prints_the_pdf,
        serves_the_phone_page,
        plays_its_music,
        *([fills_the_screen_and_takes_real_keys] if sys.platform == "linux" else []),
    ]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        copy = Copy(built, Path(scratch))
        (copy.beside / "decks").mkdir()
        (copy.beside / "decks" / "our-own.yaml").write_text(OWN_DECK)
        before = copy.files()
        for check in checks:
            check(copy)
            print(f"It {check.__name__.replace('_', ' ')}.", flush=True)
        expect(copy.files() == before, "it wrote to its own folder")
        for log in copy.home.rglob("telly-night.log"):
            expect("Traceback" not in log.read_text("utf-8"), log.read_text("utf-8"))
        print("It writes nothing in its own folder, and logs no fault.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
