"""Files past the limits, and things that are not deck files at all."""

import gc
import os
import random
from pathlib import Path

import pytest

from game.cards.deck import LARGEST_FILE, MOST_CARDS
from game.cards.folders import deck_files
from game.cards.reading import read_deck
from tests.cards.samples import BLANKS_YAML, assert_one_error, read, save, tea_rows

HEAD = "kind: blanks\ncards:\n"
LAUGHS = "a: &a [x, x]\n" + "".join(
    f"{new}: &{new} [*{old}, *{old}]\n" for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)
REFUSED = {
    "empty.yaml": (lambda: "", "empty"),
    "spaces.csv": (lambda: "\ufeff \r\n", "empty"),
    "comments.yaml": (lambda: "# to do", "empty"),
    "noise.yaml": (lambda: random.Random(1).randbytes(5000), "binary"),
    "zeros.csv": (lambda: bytes(5000), "binary"),
    "workbook.csv": (lambda: b"PK\x03\x04text", "save it as CSV"),
    "rich.yaml": (lambda: "{\\rtf1 kind: blanks}", "plain text"),
    "large.yaml": (lambda: BLANKS_YAML + " " * LARGEST_FILE, "5 MB"),
    "aliases.yaml": (lambda: LAUGHS + BLANKS_YAML, "alias"),
    "brackets.yaml": (lambda: HEAD + "- text: " + "[" * 200_000, "nested"),
    "dashes.yaml": (lambda: "- " * 200_000, "nested"),
    "values.yaml": (lambda: HEAD + "- answers: [" + "a, " * 200_000 + "]", "far more values"),
    "many.yaml": (lambda: HEAD + "- text: A ___\n" * (MOST_CARDS + 1), "20,000"),
    "one-line.yaml": (lambda: "cards: [" + "A ___, " * (MOST_CARDS + 1) + "]", "20,000"),
    "many.csv": (lambda: "text\n" + "A ___\n" * (MOST_CARDS + 1), "20,000"),
    "rows.csv": (lambda: "category,black,white\n" + tea_rows("A") * (MOST_CARDS + 1), "20,000"),
    "wide.csv": (lambda: "text\nA ___" + "," * 200_000, "columns"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_past_the_limits_is_refused_by_name(tmp_path, name):
    content, words = REFUSED[name]
    deck = read(tmp_path, name, content())
    assert (deck.kind, deck.cards, deck.rewritable) == (None, (), False)
    (problem,) = deck.problems
    assert name in str(problem)
    assert words in problem.message


@pytest.mark.parametrize(
    ("name", "head", "dash"), [("a.yaml", HEAD, "- "), ("a.csv", "text\n", "")]
)
def test_a_deck_of_the_most_cards_is_read(tmp_path, name, head, dash):
    deck = read(tmp_path, name, head + "".join(f"{dash}No {n} ___\n" for n in range(MOST_CARDS)))
    assert (len(deck.cards), deck.problems) == (MOST_CARDS, ())
    assert gc.isenabled()


def test_an_enormous_text_gets_a_short_message(tmp_path):
    deck = read(tmp_path, "a.csv", "text\n" + "la " * 500_000 + "___")
    assert_one_error(deck, 2, "shorten it to 160")
    assert len(deck.errors[0].message) < 200


def test_a_missing_file_or_a_folder_is_a_problem(tmp_path):
    assert_one_error(read_deck(tmp_path / "a.yaml"), 1, "no such file")
    assert_one_error(read_deck(tmp_path / "a\0.yaml"), 1, "no such file")
    assert_one_error(read_deck(tmp_path), 1, "folder")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "a.yaml")
    assert_one_error(read_deck(tmp_path / "a.yaml"), 1, "not an ordinary file")


def test_a_file_that_may_not_be_opened_is_a_problem(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    path = save(tmp_path, "a.yaml", BLANKS_YAML)
    monkeypatch.setattr(Path, "open", refuse)  # permissions do not stop an administrator
    assert_one_error(read_deck(path), 1, "Permission denied")


def test_deck_files_are_found_by_name_and_only_once(tmp_path):
    decks = ["a.yml", "B.CSV", "c.tsv", "d.Yaml", "notes.txt", "photo.png"]
    for name in [*reversed(decks), ".a.yaml", "~$B.csv", ".~lock.B.csv#", "a.yml~", "Thumbs.db"]:
        save(tmp_path, name, "")
    (tmp_path / "older").mkdir()
    folders = [
        tmp_path / "missing",
        tmp_path / "notes.txt",
        tmp_path,
        tmp_path / ".." / tmp_path.name,
    ]
    assert deck_files(folders) == [tmp_path / name for name in decks]
