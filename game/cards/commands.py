"""`telly-night decks`: list, check, show and print."""

import argparse
import json
import os
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TextIO

from game.cards import worker
from game.cards.deck import DECK_SUFFIXES, Deck
from game.cards.folders import deck_files
from game.cards.kinds import BlankCard, Card, DoubleTakeCard, Kind
from game.cards.reading import read_deck
from game.files import SHIPPED_DECKS, replace_file, user_deck_folders


def main(argv: Sequence[str]) -> int:
    if list(argv) == [worker.COMMAND]:
        return worker.serve()
    options = _parser().parse_args(argv)
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except BrokenPipeError:  # as with `| head`; Python would complain again on its way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="telly-night decks",
        description="Work with decks: lists, sheets or YAML files of cards.",
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    listing = commands.add_parser("list", help="list the decks that the game will find")
    listing.set_defaults(run=_list)

    check = commands.add_parser("check", help="list every problem in deck files")
    check.add_argument("files", metavar="FILE", type=Path, nargs="+")
    check.set_defaults(run=_check)

    show = commands.add_parser("show", help="print a deck as the game reads it, in JSON")
    show.add_argument("file", metavar="FILE", type=Path)
    show.set_defaults(run=_show)

    printing = commands.add_parser("print", help="make a PDF of DoubleTake cards to cut out")
    printing.add_argument(
        "files", metavar="FILE", type=Path, nargs="*", help="default: every DoubleTake deck"
    )
    printing.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="default: a4"
    )
    printing.add_argument(
        "-o",
        "--output",
        metavar="FILE",
        type=Path,
        default=Path("doubletake-cards.pdf"),
        help="default: %(default)s",
    )
    printing.set_defaults(run=_print)

    for command in (listing, printing):
        command.add_argument(
            "--decks",
            metavar="DIR",
            type=_folder,
            action="append",
            default=[],
            help="another folder of decks",
        )
    return parser


def _folder(name: str) -> Path:
    if not os.path.isdir(name):  # noqa: PTH112 (Path.is_dir can raise)
        raise argparse.ArgumentTypeError(f"{name} is not a folder")
    return Path(name)


def _say(text: object, stream: TextIO | None = None) -> None:
    """Print, escaping whatever the console's encoding lacks."""
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    print(str(text).encode(encoding, "backslashreplace").decode(encoding), file=stream)


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def _trouble(deck: Deck) -> list[str]:
    errors = len(deck.errors)
    counts = {"error": errors, "warning": len(deck.problems) - errors}
    return [_count(number, thing) for thing, number in counts.items() if number]


def _all_decks(folders: list[Path]) -> list[Deck]:
    return [read_deck(path) for path in deck_files([SHIPPED_DECKS, *user_deck_folders(), *folders])]


def _list(options: argparse.Namespace) -> int:
    decks = _all_decks(options.decks)
    width = max((len(deck.title) for deck in decks), default=0)
    _say(f"{'Deck':{width}}  {'Kind':11}  Rating  Cards  File")
    for deck in decks:
        trouble = f"  ({', '.join(_trouble(deck))})" if deck.problems else ""
        _say(
            f"{deck.title:{width}}  {deck.kind or 'unreadable':11}  "
            f"{deck.rating if deck.kind else '':6}  {len(deck.cards):5}  {deck.path}{trouble}"
        )
    totals = [f"{sum(len(d.cards) for d in decks if d.kind is kind):,} {kind}" for kind in Kind]
    _say(f"\nCards: {', '.join(totals)}.")
    _say(f"Your own decks go in {' or '.join(map(str, user_deck_folders()))}")
    if any(deck.problems for deck in decks):
        _say("To see a deck's problems, run: telly-night decks check FILE")
    return 0


def _check(options: argparse.Namespace) -> int:
    failed = False
    for path in options.files:
        deck = read_deck(path)
        for problem in deck.problems:
            _say(problem)
        if deck.kind:
            cards = _count(len(deck.cards), f"good {deck.kind} card")
            _say(f"{path}: {', '.join([cards, *_trouble(deck)])}")
        failed |= bool(deck.errors)
    return int(failed)


def _show(options: argparse.Namespace) -> int:
    deck = read_deck(options.file)
    for problem in deck.problems:
        _say(problem, sys.stderr)
    if deck.kind:
        cards = [_reading(card) for card in deck.cards]
        reading = {"title": deck.title, "kind": deck.kind, "rating": deck.rating, "cards": cards}
        is_utf8 = (sys.stdout.encoding or "utf-8").lower().replace("-", "") == "utf8"
        print(json.dumps(reading, indent=2, ensure_ascii=not is_utf8))
    return int(bool(deck.errors))


def _reading(card: Card) -> dict[str, object]:
    if isinstance(card, DoubleTakeCard):
        return {"category": card.category, "phrases": [asdict(each) for each in card.phrases]}
    reading: dict[str, object] = {"text": card.text, "side": card.side, "answers": card.answers}
    if isinstance(card, BlankCard) and card.retort:
        reading["retort"] = card.retort
    return reading


def _print(options: argparse.Namespace) -> int:
    from game.cards.printing import cards_pdf, missing_letters  # reportlab is slow to import

    if options.files:
        decks = [read_deck(path) for path in options.files]
    else:
        decks = [
            deck
            for deck in _all_decks(options.decks)
            if deck.kind is Kind.DOUBLETAKE
            or (deck.kind is None and deck.path.suffix.lower() in DECK_SUFFIXES)
        ]
    failed = False
    for deck in decks:
        for problem in deck.problems:
            _say(problem, sys.stderr)
        if deck.kind not in (Kind.DOUBLETAKE, None):
            _say(f"{deck.path}:1: this is a {deck.kind} deck; name DoubleTake decks", sys.stderr)
        failed |= bool(deck.errors) or deck.kind is not Kind.DOUBLETAKE
    cards = [card for deck in decks for card in deck.cards if isinstance(card, DoubleTakeCard)]
    if not cards:
        _say("There are no DoubleTake cards to print.", sys.stderr)
        return 1
    for title, times in Counter(card.deck for card in cards if card.number == 1).items():
        if times > 1:
            _say(f"warning: {times} decks are called {title}; give each its own title", sys.stderr)
    if letters := missing_letters(cards):
        _say(f"warning: the font lacks these, which print as gaps: {letters[:40]}", sys.stderr)
    try:
        _refuse_to_replace_other_files(options.output)
        replace_file(options.output, cards_pdf(cards, options.paper))
    except OSError as error:
        _say(f"Cannot write {options.output}: {error.strerror}; choose another -o", sys.stderr)
        return 1
    _say(f"Wrote {_count(len(cards), 'card')} to {options.output}")
    return int(failed)


def _refuse_to_replace_other_files(output: Path) -> None:
    """`print -o food.yaml` is an easy slip, and must not cost the deck."""
    if output.exists() and not (output.is_file() and output.suffix.lower() == ".pdf"):
        raise FileExistsError(0, "it exists and is not a PDF")
