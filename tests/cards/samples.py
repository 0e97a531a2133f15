"""Small decks, and a way to read them from text."""

from functools import partial

from game.cards.checking import typed_card
from game.cards.kinds import BlankCard, DoubleTakeCard, Kind, Phrase, SuperMatchCard
from game.cards.reading import read_deck

BLANKS_YAML = """\
kind: blanks
cards:
  - text: At the café, Gran’s dog ate my ___.
    side: pink
    answers: [crème brûlée, hat]
  - text: The cat hid my ___.
"""
BLANKS_CSV = """\
text,side,answer 1,answer 2
"At the café, Gran’s dog ate my ___.",pink,crème brûlée,hat
The cat hid my ___.,,,
"""
BLANKS = (
    BlankCard("At the café, Gran’s dog ate my ___.", "pink", ("crème brûlée", "hat")),
    BlankCard("The cat hid my ___."),
)
SUPER_MATCH = (SuperMatchCard("Tea ___", "gold", ("bag", "pot", "cosy")),)

WHITES = ("bag", "pot", "cup", "cosy", "towel", "leaf")
PHRASES = [f"tea + {white}" for white in WHITES]


def tea_card(category="Teatime"):
    return DoubleTakeCard(category, tuple(Phrase("tea", w, f"tea {w}") for w in WHITES))


def doubletake_yaml(*cards):
    """Each card is a category and its phrases."""
    return "kind: doubletake\ncards:\n" + "".join(
        f"  - category: {category}\n    phrases:\n" + "".join(f"      - {p}\n" for p in phrases)
        for category, phrases in cards
    )


def tea_rows(category, count=6, repeat=True):
    names = [category] + [category if repeat else ""] * (count - 1)
    return "".join(f"{name},tea,{WHITES[n % 6]}\n" for n, name in enumerate(names))


def save(folder, name, content):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def read(folder, name, content):
    return read_deck(save(folder, name, content))


def assert_one_error(deck, line, words):
    assert [(error.line, words in error.message) for error in deck.errors] == [(line, True)], (
        deck.problems
    )
    assert not deck.rewritable


blank_card = partial(typed_card, Kind.BLANKS)
super_match_card = partial(typed_card, Kind.SUPER_MATCH)


def doubletake_card(category, phrases):
    return typed_card(Kind.DOUBLETAKE, category, None, phrases)
