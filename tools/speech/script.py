"""Everything that the presenter can say, by archive, found in the game's code and decks."""

import importlib
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import game
from game.cards.folders import deck_files
from game.cards.kinds import BLANK, BlankCard, DoubleTakeCard, SuperMatchCard
from game.cards.reading import read_deck
from game.engine.names import PANELLISTS
from game.files import SHIPPED_DECKS
from game.games.blankety_blank.prizes import PRIZES
from game.presenter.lines import Lines, parts
from game.presenter.names import AND, CHARACTERS, QUICK_NAMES, first_names
from game.presenter.recordings import clip_key, sayable

CARD_ARCHIVES = ("blanks", "super-match", "categories")
_NUMBERS = range(-5, 81)

_RESPELLINGS = dict(
    row.split(" = ")
    for row in Path(__file__).with_name("respellings.txt").read_text("utf-8").splitlines()
    if not row.startswith("#")
)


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


def script() -> dict[str, dict[str, str]]:
    """For each archive, most needed first, each clip's key and the text to record for it."""
    decks = [read_deck(path) for path in deck_files([SHIPPED_DECKS])]
    cards = [card for deck in decks for card in deck.cards]
    little = [card for deck in decks if deck.rating == "little" for card in deck.cards]
    blanks = [card for card in cards if isinstance(card, BlankCard)]
    super_match = [card for card in cards if isinstance(card, SuperMatchCard)]
    wanted: dict[str, Iterable[str]] = {
        "lines": [*_phrases(), *PRIZES],
        "names": [*CHARACTERS, *QUICK_NAMES, *PANELLISTS, *first_names(), *map(str, _NUMBERS)],
        "blanks": (card.text for card in blanks),
        "super-match": (card.text for card in super_match),
        "categories": (card.category for card in cards if isinstance(card, DoubleTakeCard)),
        "little-answers": _answers(card for card in little if isinstance(card, BlankCard)),
        "super-match-answers": _answers(super_match),
        "blank-answers": _answers(blanks),
    }
    archives: dict[str, dict[str, str]] = {name: {} for name in wanted}
    taken = {""}
    for name, texts in wanted.items():
        for text in texts:
            if (key := clip_key(text)) not in taken:
                taken.add(key)
                archives[name][key] = sayable(text)
    return archives


def as_spoken(text: str) -> str:
    """What a listener should hear."""
    return re.sub(r"^-(?=\d)", "minus ", text).replace(BLANK, "blank")


def for_the_voice(text: str) -> str:
    """The text respelt where the voice would say it wrongly, and ending in a stop."""
    text = re.sub(r"[\w']+", lambda word: _RESPELLINGS.get(word[0].lower(), word[0]), text)
    text = as_spoken(text)
    return f"{text}." if text[-1].isalnum() else text


def _phrases() -> Iterator[str]:
    yield AND
    for lines in all_lines():
        for wording in lines.wordings:
            yield from (words for words, _ in parts(wording))


def _answers(cards: Iterable[BlankCard | SuperMatchCard]) -> list[str]:
    return [answer for card in cards for answer in card.answers]
