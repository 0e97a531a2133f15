"""Tries a built Telly Night as a newcomer would: in a strange folder, with no Python to be found.

    python -m tools.exe.smoke dist/telly-night

It takes one file, a `--onedir` folder or a macOS app. Only on Linux is the real window checked,
and there it takes an .exe too, as .ci/windows does.
"""

import argparse
import json
import os
import re
import shutil
import sys
import tempfile
import threading
import time
import wave
from collections.abc import Callable
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from pypdf import PdfReader

from game import __version__
from game.files import SHIPPED_DECKS
from game.party.storage import preferences_file
from game.speech.model import FILE_NAME, is_intact
from tools.exe.contents import ROOT
from tools.exe.installed import SCREEN, UNSEEN, Installed, expect, installed
from tools.rigs.desktop import PATIENCE, Desktop, until
from tools.rigs.handset import Control, Handset
from tools.speech.cache import cached_model

FULL = (0, 0, *SCREEN)
HALF_A_SECOND = 2 * 44100  # bytes of sound
NETWORK_SETTINGS = ("HF_ENDPOINT", "HTTPS_PROXY", "https_proxy", "SSL_CERT_FILE")
NOTICED = (
    *("Telly Night contributors", "Python", "SDL2", "Inter", "SCOWL", "pygame-ce", "h11"),
    *("reportlab", "quick-xml", "Kokoro", "misaki", "onnxruntime", "OpenBLAS", "libquadmath"),
)
ODD_DECKS = ("workbook.xlsx", "czech-windows-1250.csv")
OWN_DECK = """\
title: Our own
kind: doubletake
cards:
  - category: Smoke
    phrases: [smoke + alarm, smoke + ring, smoke + screen, wood + smoke, gun + smoke, holy + smoke]
"""


def knows_its_version(copy: Installed) -> None:
    said = copy.says("--version")
    expect(said.split() == ["telly-night", __version__], said)


def holds_the_notices(copy: Installed) -> None:
    said = copy.says("--notices")
    for name in NOTICED:
        expect(name in said, f"there is no notice for {name}")


def says_what_it_sees(copy: Installed) -> None:
    said = copy.says("--diagnose")
    expect("(executable)" in said and "127.0.0.1" in said and "Failed" not in said, said)


def plays_every_demo(copy: Installed) -> None:
    demos = re.search(r"--demo \{(.*?)\}", copy.says("--help"))
    assert demos
    for demo in demos[1].split(","):
        said = copy.says("--demo", demo, "--seed", "7", "--speed", "100")
        expect(re.fullmatch(r"Winner: \S.*\n", said), said)
        print(f"  {demo}: {said}", end="")


def lists_its_decks_and_those_beside_it(copy: Installed) -> None:
    said = copy.says("decks", "list")
    for name in (*(deck.name for deck in SHIPPED_DECKS.glob("*.yaml")), "our-own.yaml"):
        expect(name in said, f"{name} is not among:\n{said}")


def checks_a_deck(copy: Installed) -> None:
    said = copy.says("decks", "check", str(copy.beside / "decks" / "our-own.yaml"))
    expect("1 good doubletake card" in said, said)
    (copy.home / "bad.yaml").write_text("kind: blanks\ncards:\n  - text: A ___\n    anwsers: [a]\n")
    said = copy.says("decks", "check", "bad.yaml", status=1)
    expect(re.search("bad.yaml:4: .*did you mean", said), said)


def reads_a_workbook_and_an_old_encoding(copy: Installed) -> None:
    lists = ROOT / "tests" / "cards" / "files" / "lists"
    said = copy.says("decks", "check", *(str(lists / name) for name in ODD_DECKS))
    expect(said.count("1 good blanks card") == 2 and "Windows-1250" in said, said)


def prints_the_pdf(copy: Installed) -> None:
    copy.says("decks", "print", "-o", "cards.pdf")
    pages = PdfReader(copy.home / "cards.pdf").pages
    expect(len(pages) > 1, "the shipped cards are not in the PDF")
    expect("smoke alarm" in pages[-1].extract_text().lower(), "our own card is not in the PDF")


def serves_a_phone(copy: Installed) -> None:
    with copy.launched("--phones", "--host", "127.0.0.1", "--port", "0", **UNSEEN) as game:
        out, lines = game.stdout, list[str]()
        assert out
        threading.Thread(target=lambda: lines.append(out.readline()), daemon=True).start()
        address = until("the address", lambda: lines)[0].strip()
        expect(address.startswith("http://127.0.0.1:"), f"it gave {address!r} as its address")
        served = _fetch_with_links(address, set())
        for kind in (".js", ".css", ".ttf"):
            expect(any(each.endswith(kind) for each in served), f"no {kind} file is served")
        phone = Handset(address)
        phone.send_tap(_offered(phone, "join"), "Zoë")
        _offered(phone, "start/show")


def _offered(phone: Handset, offer_id: str) -> Control:
    def look() -> Control | None:
        phone.listen()
        return phone.controls.get(offer_id)

    return until(f"the phone's {offer_id}", look)


def _fetch_with_links(address: str, served: set[str]) -> set[str]:
    parts = urlsplit(address)
    phone = HTTPConnection(parts.netloc, timeout=PATIENCE)
    phone.request("GET", parts.path)
    reply = phone.getresponse()
    body = reply.read()
    phone.close()
    expect(reply.status == 200 and body, f"{parts.path} is not served")
    served.add(address)
    if reply.headers.get_content_type() in ("text/html", "text/css"):
        for link in re.findall(r"""(?:src=|href=|url\()["']?([\w./-]+\.\w+)""", body.decode()):
            if (linked := urljoin(address, link)) not in served:
                _fetch_with_links(linked, served)
    return served


def plays_its_music(copy: Installed) -> None:
    _listen(copy, "music")


def speaks(copy: Installed) -> None:
    _listen(copy, "voice")


def says_anything_with_the_model_beside_it(copy: Installed) -> None:
    """Where onnxruntime will not load under Wine, it must say so, and speak from its recordings."""
    model = cached_model()
    beside = Path(shutil.copy(model, copy.beside))
    arguments = "voice", "say", "Tadhg found 42 wombats.", "-o", "said.wav"
    with copy.launched(*arguments, **UNSEEN) as done:
        _, trouble = done.communicate(timeout=5 * PATIENCE)
    if copy.command[0] == "wine" and "cannot run on this computer" in trouble:
        print(f"  Not under this Wine. {trouble}", end="")
        _listen(copy, "voice")
    else:
        expect(done.returncode == 0, trouble)
        with wave.open(str(copy.home / "said.wav")) as said:
            expect(said.getnframes() > said.getframerate(), "it said less than a second")
    beside.unlink()


def fetches_the_model(copy: Installed) -> None:
    passed_on = {name: os.environ[name] for name in NETWORK_SETTINGS if name in os.environ}
    home = copy.home / "fetched"
    with copy.launched("voice", "fetch", TELLY_NIGHT_HOME=str(home), **passed_on) as done:
        _, trouble = done.communicate(timeout=10 * PATIENCE)
    expect(is_intact(home / "voice" / FILE_NAME), trouble)


def _listen(copy: Installed, alone: str) -> None:
    """Wait for a sound in the lobby, with every other volume off."""
    home, tape = copy.home / alone, copy.home / f"{alone}.raw"
    volumes = {name: 10 * (name == alone) for name in ("music", "effects", "voice")}
    stored = {"format": "telly-night-preferences", "version": preferences_file.VERSION, **volumes}
    home.mkdir(exist_ok=True)
    tape.unlink(missing_ok=True)
    (home / "preferences.json").write_text(json.dumps(stored))
    recording = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tape)}

    def heard() -> bool:
        played = tape.read_bytes() if tape.exists() else b""
        return len(played) - played.count(0) > HALF_A_SECOND

    with copy.launched(TELLY_NIGHT_HOME=str(home), **recording, **UNSEEN):
        until(f"the {alone}", heard, every=0.25)


def fills_the_screen_and_goes_to_a_window_and_back(copy: Installed) -> None:
    with copy.launched() as game:
        screen = _full_screen(copy)
        screen.press("F11")
        until("a window", lambda: (box := screen.window()) and box.w < SCREEN[0])
        screen.press("F11")
        _full_screen(copy)
        screen.press("alt+F4")
        expect(game.wait(PATIENCE) == 0, "it did not close cleanly")


def takes_real_keys_and_continues_after_a_kill(copy: Installed) -> None:
    """Enter alone takes a seat, starts the show and plays it, and then chooses Continue."""
    home = copy.home / "killed"

    def moves() -> list[str]:
        saves = [path.read_text("utf-8") for path in home.glob("saves/*.save")]
        expect(len(saves) < 2, "it began a second game")
        return re.findall(r'"move":.*\n', "".join(saves))

    for _ in range(2):
        before = moves()
        with copy.launched(TELLY_NIGHT_HOME=str(home)):
            screen, wanted = _full_screen(copy), len(before) + 3
            until("three more moves", partial(_pressed_enough, screen, moves, wanted), every=0.4)
        until("the window to go", lambda: copy.screen and not copy.screen.window())
        expect(moves()[: len(before)] == before, "earlier moves were lost")


def _pressed_enough(screen: Desktop, moves: Callable[[], list[str]], wanted: int) -> bool:
    screen.press("Return")
    return len(moves()) >= wanted


def _full_screen(copy: Installed) -> Desktop:
    screen = copy.screen
    assert screen
    until("a full screen", lambda: screen.window() == FULL)
    until("a full picture", lambda: screen.screenshot().getbbox() == FULL)
    return screen


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("built", type=Path)
    parser.add_argument("--only", default="", metavar="PATTERN", help="of the checks' names")
    options = parser.parse_args()
    built = options.built.resolve()
    if not built.exists():
        parser.error(f"{built} is not there; run tools/build_exe.py first")
    checks = [
        knows_its_version,
        holds_the_notices,
        says_what_it_sees,
        plays_every_demo,
        lists_its_decks_and_those_beside_it,
        checks_a_deck,
        reads_a_workbook_and_an_old_encoding,
        prints_the_pdf,
        serves_a_phone,
        plays_its_music,
        speaks,
        says_anything_with_the_model_beside_it,
        fetches_the_model,
    ]
    on_a_screen = [
        fills_the_screen_and_goes_to_a_window_and_back,
        takes_real_keys_and_continues_after_a_kill,
    ]
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        installed(built, Path(scratch)) as copy,
    ):
        (copy.beside / "decks").mkdir()
        (copy.beside / "decks" / "our-own.yaml").write_text(OWN_DECK)
        before = copy.files()
        for check in checks + (on_a_screen if copy.screen else []):
            if not re.search(options.only, check.__name__):
                continue
            began = time.monotonic()
            check(copy)
            seconds = time.monotonic() - began
            print(f"It {check.__name__.replace('_', ' ')} ({seconds:.0f} s).", flush=True)
        expect(copy.files() == before, "it wrote to its own folder")
        for log in copy.home.rglob("telly-night.log"):
            expect("Traceback" not in log.read_text("utf-8"), log.read_text("utf-8"))
        print("It writes nothing in its own folder, and logs no fault.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
