"""Finding deck files and reading them."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.cards.checking import checked_card, deck_title
from game.cards.deck import SHEET_SUFFIXES, YAML_SUFFIXES, Deck, Rating, card_key
from game.cards.decoding import read_text
from game.cards.drafts import DeckDraft, Refusal, Report, Typed
from game.cards.kinds import Card, DoubleTakeCard
from game.cards.names import bare
from game.cards.sheet_decks import sheet_draft
from game.cards.text import BadCard, quoted, tidy
from game.cards.yaml_decks import yaml_draft

_NOT_DECKS = (".", "~$")  # hidden files, and the lock files of an open spreadsheet


def deck_files(folders: Iterable[Path]) -> list[Path]:
    """The decks in each folder in turn, by name. A folder given twice counts once."""
    found: dict[Path, Path] = {}
    for folder in folders:
        try:
            home = folder.resolve()
            paths = sorted(folder.iterdir(), key=lambda path: (path.name.casefold(), path.name))
        except (OSError, RuntimeError):  # the latter is a loop of links
            continue
        for path in paths:
            is_deck = path.suffix.lower() in YAML_SUFFIXES + SHEET_SUFFIXES
            if is_deck and not path.name.startswith(_NOT_DECKS):
                found.setdefault(home / path.name, path)
    return list(found.values())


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
    report = Report(path)
    title = default_title(path)
    try:
        draft = _draft(path, report)
    except Refusal as refusal:
        report.error(refusal.line, str(refusal))
        return Deck(path, title, None, problems=report.in_order())
    title = _title(draft.title, report) or title
    rating = _rating(draft.rating, report)
    cards = _cards(draft, title, report)
    return Deck(
        path,
        title,
        draft.kind,
        rating,
        cards,
        problems=report.in_order(),
        rewritable=not report.errors and not report.has_extras,
    )


def default_title(path: Path) -> str:
    return "".join(c if c.isprintable() else "?" for c in tidy(path.stem)) or "Untitled"


def _draft(path: Path, report: Report) -> DeckDraft:
    text = read_text(path)
    suffix = path.suffix.lower()
    if suffix in YAML_SUFFIXES:
        return yaml_draft(text, report)
    if suffix in SHEET_SUFFIXES:
        return sheet_draft(text, "\t" if suffix == ".tsv" else ",", report)
    raise Refusal("a deck's name ends in .yaml, .yml, .csv or .tsv; rename it, or save it as one")


def _title(typed: Typed | None, report: Report) -> str:
    if typed is None:
        return ""
    try:
        return deck_title(typed.text)
    except BadCard as bad:
        report.error(typed.line, str(bad))
        return ""


def _rating(typed: Typed | None, report: Report) -> Rating:
    if typed is None or not typed.text or bare(typed.text) == "family":
        return "family"
    if bare(typed.text) in ("little", "littleones"):
        return "little"
    if bare(typed.text) != "cheeky":
        report.error(
            typed.line,
            f"{quoted(typed.text)} is not a rating, so the deck counts as cheeky for now; "
            "write family, cheeky or little",
        )
    return "cheeky"


def _cards(draft: DeckDraft, title: str, report: Report) -> tuple[Card, ...]:
    if not draft.cards and not report.errors:
        report.warn(1, "the deck has no cards yet; add some")
    cards = []
    first_lines: dict[str, int] = {}
    for number, typed in enumerate(draft.cards, 1):
        card = checked_card(draft.kind, typed, report)
        if card is None:
            continue
        if isinstance(card, DoubleTakeCard):
            card = DoubleTakeCard(card.category, card.phrases, title, number)
        key = card_key(card)
        if key in first_lines:
            report.warn(typed.line, f"this repeats the card on line {first_lines[key]}; remove one")
        first_lines.setdefault(key, typed.line)
        cards.append(card)
    return tuple(cards)
