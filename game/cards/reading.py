"""Reading a deck from a file of any kind."""

import gc
import hashlib
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import get_args

from game.cards import workbooks
from game.cards.checking import checked_card, deck_title, tried
from game.cards.deck import (
    DECK_SUFFIXES,
    LIST_SUFFIXES,
    SHEET_SUFFIXES,
    YAML_SUFFIXES,
    Deck,
    Rating,
    card_key,
)
from game.cards.decoding import as_text, read_bytes
from game.cards.drafts import CardDraft, DeckDraft, Refusal, Report, Typed
from game.cards.folders import stamp
from game.cards.json_lists import json_table
from game.cards.kinds import BLANK, DoubleTakeCard, Kind
from game.cards.names import bare
from game.cards.sheet_decks import sheet_draft, table_draft, text_draft
from game.cards.text import BadCard, has_blank, is_prompt, quoted, tidy
from game.cards.yaml_decks import yaml_draft

_RATINGS: dict[str, Rating] = {name: name for name in get_args(Rating)} | {"littleones": "little"}
_JSON = re.compile(r"""\s*+(?:\{\s*+"|\[\s*+[{"])""")
_YAML = re.compile(r"^kind *: *(?:blank|super|double)|^cards *:\s*+- *(?:text|category):", re.M)


def read_deck(path: Path) -> Deck:
    """The file's good cards and all its problems. Whatever the file holds, this never raises."""
    report = Report(path)
    before = stamp(path)
    data = b""
    gc.disable()  # cards hold no cycles, and walking them again and again slows a large deck
    try:
        data = read_bytes(path)
        deck = _checked(_draft(path.suffix.lower(), data, report), report)
    except Refusal as refusal:
        report.error(refusal.line, str(refusal))
        deck = Deck(path, default_title(path), None, problems=report.in_order())
    finally:
        gc.enable()
    return replace(deck, stamp=before, digest=hashlib.sha256(data).digest())


def default_title(path: Path) -> str:
    """The title of a deck that gives none: its file's name."""
    return "".join(c if c.isprintable() else "?" for c in tidy(path.stem)) or "Untitled"


def _draft(suffix: str, data: bytes, report: Report) -> DeckDraft:
    """The deck as its file has it, from whichever reader suits the file."""
    if suffix not in DECK_SUFFIXES + LIST_SUFFIXES:
        mend = "copy the cards' sentences into a .txt file, one a line, or save it as CSV"
        raise Refusal(f"this type of file is not read; {mend}")
    report.has_extras = suffix not in YAML_SUFFIXES + SHEET_SUFFIXES  # only those can be written
    if data.startswith(workbooks.MAGIC_NUMBERS):
        return _fullest_sheet(data, report)
    text = as_text(data, report)
    if suffix in YAML_SUFFIXES or (suffix == ".txt" and _YAML.search(text)):  # as Notepad names it
        return yaml_draft(text, report)
    if suffix == ".json" or _JSON.match(text):
        report.has_extras = True
        return table_draft(*json_table(text), "\t", report)
    return text_draft(text, "," if suffix == ".csv" else "\t", report)


def _fullest_sheet(data: bytes, report: Report) -> DeckDraft:
    """The deck in whichever of a workbook's sheets has most good cards."""
    report.has_extras = True
    if not (sheets := workbooks.sheets(data)):
        raise Refusal("the workbook is empty; add some cards, or delete it")
    good = dict.fromkeys(sheets, 0)
    if len(sheets) > 1:
        for name, rows in sheets.items():
            with suppress(Refusal):
                trial = Report(report.path)
                good[name] = len(_checked(sheet_draft(rows, "\t", trial), trial).cards)
    fullest, *others = sorted(sheets, key=lambda name: -good[name])
    for name in others:
        mend = f"if it has cards, move them to {quoted(fullest)} or to a file of their own"
        report.warn(1, f"the sheet {quoted(name)} is not read; {mend}")
    return sheet_draft(sheets[fullest], "\t", report)


def _rating(typed: Typed, _: Report) -> Rating:
    if rating := _RATINGS.get(bare(typed.text or "family")):
        return rating
    why = f"{quoted(typed.text)} is not a rating, so the deck counts as cheeky for now"
    raise BadCard(f"{why}; write family, cheeky or little")


def _with_prompts_ended(drafts: list[CardDraft | None]) -> list[CardDraft | None]:
    """Prompts get a blank at the end, if they outnumber the cards that have one.

    Otherwise a sentence with no blank has probably lost it, and is left to be reported.
    """
    texts = [draft.text.text for draft in drafts if draft]
    prompts = [text for text in texts if is_prompt(text)]
    if not prompts or len(prompts) <= sum(map(has_blank, texts)):
        return drafts

    def ended(draft: CardDraft) -> CardDraft:
        return draft._replace(text=draft.text._replace(text=f"{draft.text.text} {BLANK}"))

    return [ended(each) if each and is_prompt(each.text.text) else each for each in drafts]


def _checked(draft: DeckDraft, report: Report) -> Deck:
    title = tried(lambda typed, _: deck_title(typed.text), draft.title, report)
    path = report.path
    title = title or default_title(report.path)
    rating = tried(_rating, draft.rating, report) or "cheeky"
    if not draft.cards and not report.errors:
        report.warn(1, "the deck has no cards yet; add some")
    cards = []
    keys = []
    first_lines: dict[str, int] = {}
    drafts = _with_prompts_ended(draft.cards) if draft.kind is Kind.BLANKS else draft.cards
    for number, typed in enumerate(drafts, 1):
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
    rewritable = not report.errors and not report.has_extras
    problems = report.in_order()
    return Deck(path, title, draft.kind, rating, tuple(cards), problems, rewritable, tuple(keys))
