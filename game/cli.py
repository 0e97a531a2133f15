"""The command line, and the wiring of one evening."""

import argparse
import contextlib
import ipaddress
import logging
import math
import os
import random
import re
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from game import __version__
from game.engine.players import MOST_SEATS, listed
from game.files import notices, user_deck_folders, user_folder
from game.games.catalogue import GAMES
from game.speech.process import SERVE, serve

if TYPE_CHECKING:
    from game.tv.app import App
    from game.tv.scenes.game_scene import GameScenes

_TOP_DEMO_SPEED = 100
# Scripted players press once a frame. With more game time in one, they would miss every clock.
_LONGEST_DEMO_STEP_SECONDS = _TOP_DEMO_SPEED / 60


class CannotStart(Exception):
    """Its text is the one line that the user needs."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def _number(kind: type[int] | type[float], low: float, high: float) -> Callable[[str], float]:
    wanted = f"a {'whole ' if kind is int else ''}number from {low:g} to {high:g}"

    def parse(text: str) -> float:
        try:
            value = kind(text)
        except ValueError:
            value = math.nan
        if not low <= value <= high:
            raise argparse.ArgumentTypeError(f"{text!r} is not {wanted}")
        return value

    return parse


def _folder(text: str) -> Path:
    if not os.path.isdir(text):  # noqa: PTH112 (Path.is_dir can raise)
        raise argparse.ArgumentTypeError(f"{text!r} is not a folder")
    return Path(text)


def _host(text: str) -> str:
    """Only its form is checked: at boot, the network may come up after the game has."""
    try:
        return str(ipaddress.ip_address(text))
    except ValueError:
        if re.fullmatch(r"([\w-]{1,63}\.)*(?!\d+$)[\w-]{1,63}", text, re.ASCII):
            return text
    raise argparse.ArgumentTypeError(f"{text!r} is not an IP address or a computer's name")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="telly-night",
        description="Party games on the TV, for up to eight people.",
        epilog="For your own cards: telly-night decks {list,check,show,print} --help\n"
        "For the presenter's voice: telly-night voice {fetch,say} --help",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    games = {game.id: game for game in GAMES}
    add("--version", action="version", version=f"%(prog)s {__version__}")
    add("--notices", action="store_true", help="print the notices of others' work that is included")
    add("--diagnose", action="store_true", help="print what the game sees, for a bug report")
    add("--windowed", action="store_true", help="play in a window (F11 switches)")
    add("--display", type=_number(int, 0, 63), metavar="N", help="the display to fill, from 0")
    add("--seed", type=int, metavar="N", help="repeat the same shuffles and draws")
    add("--decks", type=_folder, action="append", default=[], metavar="DIR", help="more decks")
    add("--phones", action="store_true", help="let phones join, and print the address")
    add("--host", type=_host, help="the address that phones connect to")
    add("--port", type=_number(int, 0, 65535), help="the port that phones connect to")
    add("--demo", choices=games, help="watch scripted players play a game")
    add("--players", type=_number(int, 1, MOST_SEATS), metavar="N", help="in the demo (4)")
    add(
        "--speed",
        type=_number(float, 0.1, 1000),
        metavar="X",
        help="of the demo (1; 100 is flat out)",
    )
    options = parser.parse_args(argv)
    if not options.demo and (options.players or options.speed):
        parser.error("--players and --speed go with --demo")
    options.players = options.players or 4
    options.demo = game = games.get(options.demo)
    if game and options.players < game.fewest_people:
        parser.error(f"{game.title} needs --players {game.fewest_people} or more")
    return options


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    # Python has no streams where there is no console, as in the Windows executable.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    if argv and argv[0] == "decks":
        from game.cards import commands

        return commands.main(argv[1:])
    if argv and argv[0] == "voice":
        return _voice(argv[1:])
    if argv and argv[0] == SERVE:
        return serve(Path(argv[1]))
    options = parse(argv)
    if options.notices or options.diagnose:
        from game.diagnosis import diagnosis

        _announce(notices() if options.notices else diagnosis())
        return 0
    try:
        with switched_on(options) as app:
            if options.demo:
                return _demo(app, options)
            app.run()
    except CannotStart as reason:
        print(f"telly-night: {reason}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _voice(argv: Sequence[str]) -> int:
    from game.party.household import Household
    from game.presenter import commands

    options = commands.parse(argv)
    with contextlib.closing(Household(user_folder(), GAMES)) as household:
        chosen = household.preferences
    return commands.run(options, chosen.respellings, bleeps=not chosen.cheeky)


@contextlib.contextmanager
def switched_on(options: argparse.Namespace) -> Iterator["App"]:
    """Everything switched on, and switched off again afterwards."""
    # Imported here, so that --help and the deck commands need not wait for pygame.
    from game.tv import collector

    collector.hold_off()
    from game.tv.paint import art

    art.start_on_the_lobby()
    from game.party.evening import Evening
    from game.party.gate import Gate
    from game.party.household import Household
    from game.phones.service import Phones
    from game.presenter.live_speech import LiveSpeech
    from game.tv.app import App
    from game.tv.audio import Audio
    from game.tv.screen import NoDisplay, Screen

    with contextlib.ExitStack() as undo:
        undo.callback(collector.follow, playing=False)
        home = user_folder()
        folders = [*user_deck_folders()[1:], *options.decks]
        if options.demo:
            scratch = tempfile.TemporaryDirectory(prefix="telly-night-", ignore_cleanup_errors=True)
            home = Path(undo.enter_context(scratch))
        undo.enter_context(_logging_to(home))
        evening = Evening(Household(home, GAMES, folders), options.seed)
        undo.callback(evening.close)
        chosen = evening.preferences
        try:
            display = chosen.display if options.display is None else options.display
            screen = Screen(display, options.windowed, chosen.overscan)
        except NoDisplay as reason:
            logging.error("%s", reason)  # there may be no console to say it on
            raise CannotStart(reason) from None
        if options.display is not None and options.display >= screen.displays:
            raise CannotStart(f"there is no display {display}; the last is {screen.displays - 1}")
        gate = Gate(evening)
        announce = _announce if options.phones else None
        evening.phones = phones = Phones(gate, options.host, options.port, announce)
        if options.phones:
            phones.start()
        elif chosen.phones:
            phones.resume()
        if not options.demo:  # which must repeat exactly, at any speed
            evening.live_speech = LiveSpeech(evening.presenter.voice)
            undo.callback(evening.live_speech.close)
        audio = Audio()
        undo.callback(audio.close)
        app = App(gate, _scenes, screen, audio, options.speed or 1.0)
        undo.callback(app.close)
        yield app


def _scenes() -> "GameScenes":
    from game.games.scenes import SCENES  # the lobby needs none of them

    return SCENES


def _announce(line: str) -> None:
    """Print a line, whatever the console can encode, and even if its reader has gone."""
    encoding = sys.stdout.encoding or "ascii"
    try:
        print(line.encode(encoding, "replace").decode(encoding), flush=True)
    except OSError:  # as with `| head`; Python would complain again on its way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _demo(app: "App", options: argparse.Namespace) -> int:
    from game.tv.app import clear_the_way
    from game.tv.demo import demo
    from game.tv.pacer import Pacer

    evening = app.evening
    players = demo(app, options.demo, options.players, random.Random(options.seed))
    if options.seed is not None:  # a spoken line and a silent one differ in length
        app.tv.audio.tried.wait(10)
    clear_the_way()
    # Not `app.run`, which pauses after a stall: nobody is here to carry on.
    pacer = Pacer()
    speed = app.speed
    seconds = 1 / 60
    # Nobody can follow the top speed, and flipping would take a third of its time.
    shown = cycle([True] if speed < _TOP_DEMO_SPEED else [True, False, False, False, False])
    while not evening.over and players.step():
        app.speed = min(speed, _LONGEST_DEMO_STEP_SECONDS / seconds)
        app.frame(seconds)
        if next(shown):
            app.flip()
        app.warm_up()
        # A seeded demo repeats because its frames all count as 1/60 s, however long they take.
        if options.seed is None:
            seconds = pacer.wait(60) or 1 / 60
        elif speed < _TOP_DEMO_SPEED:
            pacer.wait(60)
    if not (evening.match and (winners := evening.match.state.winners)):
        raise CannotStart("the demo was stopped before it had a winner")
    _announce(f"Winner: {listed([evening.table[seat].billing for seat in winners])}")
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
