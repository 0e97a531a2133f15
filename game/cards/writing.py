"""Saving a deck so that it reads back exactly."""

import csv
import errno
import io
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import yaml

from game.cards.checking import deck_title, phrase_line
from game.cards.deck import LARGEST_FILE, MOST_CARDS, SHEET_SUFFIXES, YAML_SUFFIXES, Rating
from game.cards.kinds import BlankCard, Card, DoubleTakeCard, Kind
from game.cards.reading import default_title
from game.cards.sheet_header import ANSWERS, GOLDS, HALVES, RATING, RETORT, TITLE
from game.cards.text import BadCard
from game.files import replace_file

_HEADERS = {
    Kind.BLANKS: ("text", "side", *ANSWERS),
    Kind.SUPER_MATCH: ("text", "side", *GOLDS),
    Kind.DOUBLETAKE: (*HALVES, "answer"),
}


def write_deck(
    path: Path,
    title: str,
    kind: Kind,
    rating: Rating,
    cards: Sequence[Card],
    original: Path | None = None,
) -> None:
    """Replace the file in one step. Raises OSError, and then the old file is untouched.

    A copy is as private as its `original`.
    """
    if title != default_title(path):
        try:
            title = deck_title(title) or default_title(path)
        except BadCard as bad:
            raise OSError(errno.EINVAL, str(bad), str(path)) from None
    suffix = path.suffix.lower()
    if suffix in YAML_SUFFIXES:
        data = _yaml(path, title, kind, rating, cards).encode()
    elif suffix in SHEET_SUFFIXES:
        # Without a byte-order mark, Excel opens UTF-8 as Windows-1252.
        data = _sheet(path, title, kind, rating, cards).encode("utf-8-sig")
    else:
        raise OSError(errno.EINVAL, "A deck's name ends in .yaml, .yml, .csv or .tsv", str(path))
    if len(cards) > MOST_CARDS or len(data) > LARGEST_FILE:
        raise OSError(errno.EFBIG, "The deck is full; start another", str(path))
    # Replacing the file would get round its being read-only, and would break a link to it.
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only", str(path))
    replace_file(Path(os.path.realpath(path)), data, original)


class _OneLine(list[str]):
    """A list that is written on one line, as [a, b, c]."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(
    _OneLine,
    lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True),
)


def _yaml(path: Path, title: str, kind: Kind, rating: Rating, cards: Sequence[Card]) -> str:
    deck: dict[str, object] = {} if title == default_title(path) else {"title": title}
    deck |= {"kind": kind.value, "rating": rating, "cards": [_entry(card) for card in cards]}
    return yaml.dump(deck, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10_000)


def _entry(card: Card) -> dict[str, object]:
    if isinstance(card, DoubleTakeCard):
        return {"category": card.category, "phrases": [phrase_line(p) for p in card.phrases]}
    entry = {"text": card.text, "side": card.side, "answers": _OneLine(card.answers)}
    entry["retort"] = _retort(card)
    return {key: value for key, value in entry.items() if value}


def _retort(card: Card) -> str:
    return card.retort if isinstance(card, BlankCard) else ""


def _sheet(path: Path, title: str, kind: Kind, rating: Rating, cards: Sequence[Card]) -> str:
    header = list(_HEADERS[kind])
    rows = [row + [""] * (len(header) - len(row)) for card in cards for row in _rows(card)]
    if any(map(_retort, cards)):
        rows = [[*row, _retort(card)] for row, card in zip(rows, cards, strict=True)]
        header.append(RETORT)
    for name, value, default in ((TITLE, title, default_title(path)), (RATING, rating, "family")):
        if value != default:
            rows = [[*row, value] for row in rows or [[""] * len(header)]]
            header.append(name)
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t" if path.suffix.lower() == ".tsv" else ",")
    writer.writerow(header)
    # Quotes tell the reader that no cell was cut short by a stray separator.
    csv.writer(text, writer.dialect, quoting=csv.QUOTE_ALL).writerows(
        [*map(_as_text, row)] for row in rows
    )
    return text.getvalue()


def _as_text(cell: str) -> str:
    """The cell, behind an invisible word joiner if a spreadsheet would run it as a formula."""
    return f"\u2060{cell}" if cell.startswith(("=", "+", "-", "@")) else cell


def _rows(card: Card) -> Iterator[list[str]]:
    if isinstance(card, DoubleTakeCard):
        for phrase in card.phrases:
            yield [card.category, phrase.black, phrase.white, phrase.answer]
    else:
        yield [card.text, card.side or "", *card.answers]
