"""The command line, and the wiring of one evening."""

import argparse
import contextlib
import logging
import math
import random
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from game import __version__
from game.files import user_deck_folders, user_folder
from game.rules.players import FEWEST_SEATS, MOST_SEATS, listed
from game.rules.settings import Game

if TYPE_CHECKING:
    from game.tv.app import App


class CannotStart(Exception):
    """Its text is the one line that the user needs."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def _number(kind: type[int] | type[float], low: float, high: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            value = kind(text)
        except ValueError:
            value = math.nan
        if not low <= value <= high:
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {low:g} to {high:g}")
        return value

    return parse


def _folder(text: str) -> Path:
    if not Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"{text!r} is not a folder")
    return Path(text)


def parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="telly-night",
        description="Blankety Blank and DoubleTake on the TV, for up to eight people.",
        epilog="For your own cards: telly-night decks {list,check,show,print} --help",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--version", action="version", version=f"%(prog)s {__version__}")
    add("--windowed", action="store_true", help="play in a window (F11 switches)")
    add("--display", type=_number(int, 0, 63), metavar="N", help="the display to fill, from 0")
    add("--seed", type=int, metavar="N", help="repeat the same shuffles and draws")
    add("--decks", type=_folder, action="append", default=[], metavar="DIR", help="more decks")
    add("--phones", action="store_true", help="let phones join, and print the address")
    add("--host", help="the address that phones connect to")
    add("--port", type=_number(int, 0, 65535), help="the port that phones connect to")
    add("--demo", choices=[game.value for game in Game], help="watch scripted players play a game")
    add("--players", type=_number(int, 1, MOST_SEATS), metavar="N", help="in the demo (4)")
    add("--speed", type=_number(float, 0.1, 1000), metavar="X", help="of the demo's game time (1)")
    options = parser.parse_args(argv)
    if not options.demo and (options.players or options.speed):
        parser.error("--players and --speed go with --demo")
    options.players = options.players or 4
    if options.demo == Game.DOUBLETAKE and options.players < FEWEST_SEATS:
        parser.error("DoubleTake needs --players 3 or more")
    return options


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if argv and argv[0] == "decks":
        from game.cards import commands

        return commands.main(argv[1:])
    options = parse(argv)
    try:
        with evening(options) as app:
            if options.demo:
                return _demo(app, options)
            app.run()
    except CannotStart as reason:
        print(f"telly-night: {reason}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


@contextlib.contextmanager
def evening(options: argparse.Namespace) -> Iterator["App"]:
    """Everything switched on, and switched off again afterwards."""
    # Imported here, so that --help and the deck commands need not wait for pygame.
    from game.answers import judge
    from game.party.party import Party
    from game.phones.line import Phones
    from game.tv.app import App
    from game.tv.audio import Audio
    from game.tv.screen import NoDisplay, Screen

    with contextlib.ExitStack() as undo:
        home, folders = user_folder(), [*user_deck_folders()[1:], *options.decks]
        if options.demo:
            scratch = tempfile.TemporaryDirectory(prefix="telly-night-", ignore_cleanup_errors=True)
            home = Path(undo.enter_context(scratch))
        undo.enter_context(_logging_to(home))
        party = Party(home, folders, options.seed)
        undo.callback(party.close)
        chosen = party.preferences
        try:
            display = chosen.display if options.display is None else options.display
            screen = Screen(display, options.windowed, chosen.overscan)
        except NoDisplay as reason:
            raise CannotStart(reason) from None
        if options.display is not None and options.display >= screen.displays:
            raise CannotStart(f"there is no display {display}; the last is {screen.displays - 1}")
        party.phones = Phones(
            party, options.host, options.port, _announce if options.phones else None
        )
        if options.phones:
            party.phones.start()
        audio = Audio()
        undo.callback(audio.close)
        app = App(party, screen, audio, options.speed or 1.0)
        undo.callback(app.close)
        words = threading.Timer(1.0, judge.load)  # well clear of the first frame
        words.daemon = True
        words.start()
        undo.callback(words.cancel)
        yield app


def _announce(line: str) -> None:
    """Print a line, whatever the console can encode, and even if there is none."""
    if sys.stdout:
        encoding = sys.stdout.encoding or "ascii"
        print(line.encode(encoding, "replace").decode(encoding), flush=True)


def _demo(app: "App", options: argparse.Namespace) -> int:
    from game.tv.demo import demo

    party = app.party
    players = demo(app.studio, Game(options.demo), options.players, random.Random(options.seed))
    app.run(lambda: None if players.step() else app.studio.quit(), forgiving=False)
    if not (party.show and party.show.winners):
        raise CannotStart("the demo was stopped before it had a winner")
    _announce(f"Winner: {listed([party.table[seat].name for seat in party.show.winners])}")
    return 0


@contextlib.contextmanager
def _logging_to(home: Path) -> Iterator[None]:
    handler: logging.Handler
    try:
        home.mkdir(parents=True, exist_ok=True)
        path = home / "telly-night.log"
        handler = RotatingFileHandler(path, maxBytes=500_000, backupCount=1, encoding="utf-8")
    except OSError:
        handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    logging.raiseExceptions = False  # a full disk is no reason to print tracebacks
    logging.getLogger().addHandler(handler)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(handler)
        with contextlib.suppress(OSError):
            handler.close()
