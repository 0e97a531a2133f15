"""Reading a deck from a file of any kind."""

import gc
import hashlib
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import get_args

from game.cards import workbooks
from game.cards.checking import checked_card, deck_title, tried
from game.cards.deck import DECK_SUFFIXES, SHEET_SUFFIXES, YAML_SUFFIXES, Deck, Rating, card_key
from game.cards.decoding import as_text, read_bytes
from game.cards.drafts import DeckDraft, Refusal, Report, Typed
from game.cards.folders import stamp
from game.cards.kinds import Card, DoubleTakeCard
from game.cards.names import bare
from game.cards.sheet_decks import sheet_draft, text_draft
from game.cards.text import BadCard, quoted, tidy
from game.cards.yaml_decks import yaml_draft

_RATINGS: dict[str, Rating] = {name: name for name in get_args(Rating)} | {"littleones": "little"}
_COPY_OUT = "copy the cards' sentences into a .txt file, one a line"
_JSON = re.compile(r"""\s*+(?:\{\s*+"|\[\s*+[{"])""")
_YAML = re.compile(r"^kind *: *(?:blank|super|double)|^cards *:\s*+- *(?:text|category):", re.M)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Cards hold no cycles, and walking them again and again makes a large deck load slowly."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


@_collector_paused()
def read_deck(path: Path) -> Deck:
    """The file's good cards and all its problems. Whatever the file holds, this never raises."""
    before, digest = stamp(path), hashlib.sha256()

    def read(report: Report) -> DeckDraft:
        digest.update(data := read_bytes(path))
        return _draft(path.suffix.lower(), data, report)

    return replace(_deck(path, read), stamp=before, digest=digest.digest())


def default_title(path: Path) -> str:
    return "".join(c if c.isprintable() else "?" for c in tidy(path.stem)) or "Untitled"


def _deck(path: Path, read: Callable[[Report], DeckDraft]) -> Deck:
    report, title = Report(path), default_title(path)
    try:
        draft = read(report)
    except Refusal as refusal:
        report.error(refusal.line, str(refusal))
        return Deck(path, title, None, problems=report.in_order())
    title = tried(lambda typed, _: deck_title(typed.text), draft.title, report) or title
    rating = tried(_rating, draft.rating, report) or "cheeky"
    cards, keys = _cards(draft, title, report)
    rewritable = not report.errors and not report.has_extras
    problems = report.in_order()
    return Deck(path, title, draft.kind, rating, tuple(cards), problems, rewritable, tuple(keys))


def _draft(suffix: str, data: bytes, report: Report) -> DeckDraft:
    if suffix not in (*DECK_SUFFIXES, ".txt"):
        what = "JSON" if suffix == ".json" else "this type of file"
        raise Refusal(f"{what} is not read; {_COPY_OUT}, or save it as CSV, YAML or a workbook")
    report.has_extras = suffix not in YAML_SUFFIXES + SHEET_SUFFIXES  # only those can be written
    if data.startswith(workbooks.MARKS):
        return _fullest_sheet(data, report)
    text = as_text(data, report)
    if suffix in YAML_SUFFIXES or (suffix == ".txt" and _YAML.search(text)):  # as Notepad names it
        return yaml_draft(text, report)
    if _JSON.match(text):
        raise Refusal(f"JSON is not read; {_COPY_OUT}")
    return text_draft(text, "," if suffix == ".csv" else "\t", report)


def _fullest_sheet(data: bytes, report: Report) -> DeckDraft:
    report.has_extras = True
    readers = {name: partial(sheet_draft, t, "\t") for name, t in workbooks.sheets(data).items()}
    if not readers:
        raise Refusal("the workbook is empty; add some cards, or delete it")
    names = list(readers)
    if len(names) > 1:
        names.sort(key=lambda name: -len(_deck(report.path, readers[name]).cards))
    for name in names[1:]:
        mend = f"if it has cards, move them to {quoted(names[0])} or to a file of their own"
        report.warn(1, f"the sheet {quoted(name)} is not read; {mend}")
    return readers[names[0]](report)


def _rating(typed: Typed, _: Report) -> Rating:
    if rating := _RATINGS.get(bare(typed.text or "family")):
        return rating
    why = f"{quoted(typed.text)} is not a rating, so the deck counts as cheeky for now"
    raise BadCard(f"{why}; write family, cheeky or little")


def _cards(draft: DeckDraft, title: str, report: Report) -> tuple[list[Card], list[str]]:
    if not draft.cards and not report.errors:
        report.warn(1, "the deck has no cards yet; add some")
    cards, keys = [], []
    first_lines: dict[str, int] = {}
    for number, typed in enumerate(draft.cards, 1):
        if typed is None or (card := checked_card(draft.kind, typed, report)) is None:
            continue
        if isinstance(card, DoubleTakeCard):
            card = DoubleTakeCard(card.category, card.phrases, title, number)
        key = card_key(card)
        if key in first_lines:
            report.warn(typed.line, f"this repeats the card on line {first_lines[key]}; remove one")
        first_lines.setdefault(key, typed.line)
        cards.append(card)
        keys.append(key)
    return cards, keys
