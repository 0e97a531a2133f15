"""Everything that the presenter can say, by archive, found in the game's code and decks."""

import importlib
from collections.abc import Iterable, Iterator
from pathlib import Path

import game
from game.cards.deck import Deck
from game.cards.folders import deck_files
from game.cards.kinds import BlankCard, DoubleTakeCard, SuperMatchCard
from game.cards.reading import read_deck
from game.engine.names import PANELLISTS
from game.files import SHIPPED_DECKS
from game.games.shared.prizes import PRIZES
from game.presenter.lines import Lines, Name, parts
from game.presenter.names import AND, CHARACTERS, QUICK_NAMES, first_names
from game.presenter.recordings import clip_key, sayable
from game.presenter.sentences import Sentence

_NUMBERS = range(-5, 81)


def all_lines() -> dict[Lines, str]:
    """Every `Lines` at the top of a module, or in a collection there, with its name."""
    found: dict[Lines, str] = {}
    root = Path(game.__file__).parent
    for path in sorted(root.rglob("*.py")):
        if "Lines(" in path.read_text("utf-8"):
            module = ".".join(path.relative_to(root.parent).with_suffix("").parts)
            for name, value in vars(importlib.import_module(module)).items():
                held = value.values() if isinstance(value, dict) else value
                for each in held if isinstance(value, dict | tuple | list) else [value]:
                    if isinstance(each, Lines):
                        found.setdefault(each, f"{module}.{name}")
    return found


def shipped_decks() -> list[Deck]:
    return [read_deck(path) for path in deck_files([SHIPPED_DECKS])]


def script() -> dict[str, dict[str, str]]:
    """For each archive, most needed first, each clip's key and the text to record for it."""
    decks = shipped_decks()
    cards = [card for deck in decks for card in deck.cards]
    little = [card for deck in decks if deck.rating == "little" for card in deck.cards]
    blanks = [card for card in cards if isinstance(card, BlankCard)]
    super_match = [card for card in cards if isinstance(card, SuperMatchCard)]
    names = [*CHARACTERS, *QUICK_NAMES, *PANELLISTS, *first_names()]
    wanted: dict[str, Iterable[str]] = {
        "lines": [*_phrases(), *PRIZES],
        "names": [*names, *map(str, _NUMBERS)],
        "blanks": (piece for card in blanks for piece in _pieces(card.text)),
        "super-match": (card.text for card in super_match),
        "categories": (card.category for card in cards if isinstance(card, DoubleTakeCard)),
        "possessives": (f"{name}'s" for name in names),
        "little-answers": _answers(card for card in little if isinstance(card, BlankCard)),
        "retorts": (piece for card in blanks for piece in _pieces(card.retort)),
        "super-match-answers": _answers(super_match),
        "blank-answers": _answers(blanks),
    }
    archives: dict[str, dict[str, str]] = {name: {} for name in wanted}
    taken = {""}
    for name, texts in wanted.items():
        for text in texts:
            if (key := clip_key(text)) not in taken:
                taken.add(key)
                archives[name][key] = sayable(text) + ("," if _leads_on(text) else "")
    return archives


def _leads_on(text: str) -> bool:
    """A name comes next, so the voice should not fall as it does at a full stop."""
    return text.endswith(" ") and text.rstrip()[-1].isalnum()


def _pieces(text: str) -> list[str]:
    """The stretches of a card or a retort that lie round its names."""
    someone = Name("", 0)
    return [piece for piece in Sentence(text, someone, someone).pieces() if isinstance(piece, str)]


def _phrases() -> Iterator[str]:
    yield AND
    for lines in all_lines():
        for wording in lines.wordings:
            yield from (words for words, _ in parts(wording))


def _answers(cards: Iterable[BlankCard | SuperMatchCard]) -> list[str]:
    return [answer for card in cards for answer in card.answers]
