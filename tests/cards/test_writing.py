"""A saved deck reads back exactly, and a failed save loses nothing."""

import csv
import os
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cards.deck import MOST_CARDS
from game.cards.kinds import Kind
from game.cards.reading import read_deck
from game.cards.text import BadCard
from game.cards.writing import write_deck
from tests.cards.samples import (
    BLANKS,
    BLANKS_YAML,
    PHRASES,
    blank_card,
    doubletake_card,
    save,
    super_match_card,
    tea_card,
)

NAMES = ["ours.yaml", "ours.csv", "ours.TSV"]
AWKWARD = st.one_of(
    st.sampled_from(["no", "null", "~", "007", "1,000", "a #1", "&co", "!wow", "- a", "a: b"]),
    st.text(" \"'#&*!|>%@`-?:,;[]{}()\\+=01aé\u0301\u200d", min_size=1, max_size=6),
    st.text(min_size=1, max_size=6),
)


def card_of(kind, words):
    if kind is Kind.DOUBLETAKE:
        return doubletake_card(words[0], [f"{words[1]} + {words[2]} = {words[3]}", *PHRASES[1:]])
    if kind is Kind.SUPER_MATCH:
        return super_match_card(f"{words[0]} ___", "gold", words[1:])
    return blank_card(f"{words[0]} ___ {words[1]}", None, words[2:])


@pytest.mark.parametrize("name", NAMES)
@settings(deadline=None, derandomize=True)
@given(kind=st.sampled_from(Kind), texts=st.lists(st.tuples(*[AWKWARD] * 4), max_size=3))
def test_any_good_cards_read_back_exactly(tmp_path_factory, name, kind, texts):
    cards = []
    for words in texts:
        with suppress(BadCard):
            cards.append(card_of(kind, words))
    path = tmp_path_factory.getbasetemp() / name
    write_deck(path, "ours", kind, "family", cards)
    deck = read_deck(path)
    assert (deck.kind, deck.cards, deck.rewritable) == (kind, tuple(cards), True)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("cards", [(), (tea_card("Tea"), tea_card("TEA"), tea_card("TEA"))])
def test_title_and_rating_are_kept(tmp_path, name, cards):
    path = tmp_path / "new" / name
    write_deck(path, 'No: "we" are #1', Kind.DOUBLETAKE, "cheeky", cards)
    deck = read_deck(path)
    assert (deck.title, deck.rating, deck.cards) == ('No: "we" are #1', "cheeky", cards)
    assert deck.rewritable


def test_yaml_is_written_as_a_person_would_type_it(tmp_path):
    write_deck(tmp_path / "a.yaml", "a", Kind.BLANKS, "family", BLANKS)
    expected = BLANKS_YAML.replace("cards:", "rating: family\ncards:")
    assert (tmp_path / "a.yaml").read_text(encoding="utf-8") == expected


@pytest.mark.parametrize("typed", ["=1+1", "+44", "-ish", "@home"])
def test_a_sheet_holds_no_live_formula(tmp_path, typed):
    card = blank_card(f"{typed} ___", None, [typed], typed)
    write_deck(path := tmp_path / "a.csv", typed, Kind.BLANKS, "family", [card])
    cells = [cell for row in csv.reader(path.read_text("utf-8-sig").splitlines()) for cell in row]
    assert not any(cell.strip().startswith(typed) for cell in cells)
    deck = read_deck(path)
    assert (deck.title, deck.cards, deck.rewritable) == (typed, (card,), True)


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    path = save(tmp_path, "a.yaml", BLANKS_YAML)
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="No space"):
        write_deck(path, "a", Kind.BLANKS, "family", [])
    assert (read_deck(path).cards, list(tmp_path.iterdir())) == (BLANKS, [path])


@pytest.mark.parametrize(
    ("name", "title", "copies", "words"),
    [
        ("a.txt", "a", 1, ".yaml"),
        ("a.csv", "a" * 61, 1, "shorten"),
        ("a.csv", "a", MOST_CARDS, "full"),
    ],
)
def test_a_deck_that_could_not_be_read_back_is_not_written(tmp_path, name, title, copies, words):
    with pytest.raises(OSError, match=words):
        write_deck(tmp_path / name, title, Kind.BLANKS, "family", BLANKS * copies)
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(os.name == "nt", reason="making a link needs special rights")
def test_a_linked_deck_is_saved_where_it_really_is(tmp_path):
    real, link = save(tmp_path, "real.yaml", BLANKS_YAML), tmp_path / "link.yaml"
    link.symlink_to(real)
    write_deck(link, "link", Kind.BLANKS, "family", BLANKS[:1])
    assert link.is_symlink()
    assert read_deck(real).cards == BLANKS[:1]
