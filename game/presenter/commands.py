"""`telly-night voice`: fetch the speech model, and hear what the presenter would say."""

import argparse
import contextlib
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from game.files import replace_file
from game.presenter.voice import Voice
from game.speech import model
from game.speech.model import NoModel
from game.speech.process import SpeechProcess
from game.speech.synthesiser import LONGEST_TEXT

_BAR_WIDTH = 40  # characters
_EXIT_ON_CTRL_C = 130


class _NotWritten(Exception):
    """Its text tells the user why `say` wrote no file, although the model works."""


def parse(argv: Sequence[str]) -> argparse.Namespace:
    about = "The presenter can say anything once it has its speech model."
    parser = argparse.ArgumentParser(prog="telly-night voice", description=about)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("fetch", help=f"download the model ({model.MEGABYTES} MB), once")
    say = commands.add_parser("say", help="write what the presenter would say to a sound file")
    say.add_argument("text", metavar="TEXT")
    say.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.wav")
    options = parser.parse_args(argv)
    if options.command == "say" and len(options.text) > LONGEST_TEXT:
        say.error(f"the text has {len(options.text)} characters, and the most is {LONGEST_TEXT}")
    return options


def run(options: argparse.Namespace, respellings: Mapping[str, str], bleeps: bool) -> int:
    """Carry out the command, and return the exit status.

    `say` speaks as the game would: `respellings` gives players' names as they sound, and `bleeps`
    is whether rude words are bleeped.
    """
    voice = Voice()
    voice.respellings = respellings
    voice.bleeps = bleeps
    try:
        if options.command == "fetch":
            _fetch()
        else:
            _say(voice.as_spoken(options.text), options.output)
    except (NoModel, _NotWritten) as reason:
        print(f"telly-night: {reason}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _EXIT_ON_CTRL_C
    return 0


def _fetch() -> None:
    path = model.find_model()
    if path and model.is_intact(path):
        print(f"The voice is already in {path.parent}")
        return
    print(f"Downloading {model.MEGABYTES} MB from {model.address()}", flush=True)
    drawn: int | None = None  # how many of the bar's characters were filled when last drawn

    def draw_bar(share: float) -> None:
        nonlocal drawn
        filled = int(share * _BAR_WIDTH)
        if filled != drawn and sys.stderr.isatty():
            print(f"\r[{'#' * filled:{_BAR_WIDTH}}] {share:.0%}", end="", file=sys.stderr)
            drawn = filled

    try:
        path = model.download(model.model_folders()[0], draw_bar)
    finally:
        if drawn is not None:
            print(file=sys.stderr)  # ends the bar's line
    print(f"The voice is in {path.parent}")


def _say(text: str, output: Path) -> None:
    path = model.find_model()
    if not path:
        raise NoModel(
            "The voice is not here yet. Run `telly-night voice fetch`, or put "
            f"{model.FILE_NAME} in {model.model_folders()[0]}"
        )
    with contextlib.closing(SpeechProcess(path)) as process:
        process.wait_until_loaded()
        clip = process.make(text)
    if not clip:
        raise _NotWritten("The text has no word to say.")
    try:
        replace_file(output, clip.sound_file())
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else "it is not a file's name"
        raise _NotWritten(f"{output} could not be written: {reason}.") from None
