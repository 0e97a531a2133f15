"""Players' names and the presenter's retort, on a card and in every format."""

import json

import pytest

from game.cards import commands
from game.cards.forms import CardForm
from game.cards.kinds import BlankCard, Kind
from game.cards.placeholders import Role, filled, is_about_star, runs
from game.cards.reading import read_deck
from game.cards.writing import write_deck
from tests.cards.samples import assert_one_error, read, save

TEXT = "{star}'s hat hid {other}'s ___."
CARD = BlankCard(TEXT, None, ("keys", "goat"), "{star}, give it back!")


@pytest.mark.parametrize("name", ["Zoë", "{other}", "{star}", "___", "{0}", "\\1", "%s"])
def test_a_name_stays_a_name(name):
    assert runs(TEXT, name, "Bo") == (
        (Role.STAR, name),
        (Role.WORDS, "'s hat hid "),
        (Role.OTHER, "Bo"),
        (Role.WORDS, "'s "),
        (Role.BLANK, "___"),
        (Role.WORDS, "."),
    )
    assert filled(TEXT, name, "Bo", "{star}") == f"{name}'s hat hid Bo's {{star}}."


def test_only_the_star_makes_a_card_about_the_star():
    assert is_about_star(TEXT)
    assert not is_about_star("{other} is a {Star} ___.")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", TEXT),
        ("a.csv", f"text\n{TEXT}"),
        ("a.yaml", f"kind: blanks\ncards:\n  - {TEXT}"),
        ("a.yaml", f"kind: blanks\ncards:\n  - text: {TEXT}"),
        ("a.yaml", f'kind: blanks\ncards:\n  - text: "{TEXT}"'),
        ("a.yaml", f"kind: blanks\ncards: [{{text: {TEXT}}}]"),
    ],
)
def test_a_card_may_start_with_a_name(tmp_path, name, content):
    deck = read(tmp_path, name, content)
    assert (deck.cards, deck.problems) == ((BlankCard(TEXT),), ())


@pytest.mark.parametrize("marker", ["1. ", "1 ", "a) ", "#1 ", "- "])
def test_a_lists_marker_comes_off_before_a_name(tmp_path, marker):
    deck = read(tmp_path, "a.txt", f"{marker}{TEXT}\n{marker}{{other}} ate ___.")
    assert [card.text for card in deck.cards] == [TEXT, "{other} ate ___."]


@pytest.mark.parametrize("slip", ["{Star}", "{ star }", "{stra}", "{name}", "{{star}}", "{other"])
def test_a_slip_in_braces_stays_and_gets_a_warning(tmp_path, slip):
    deck = read(tmp_path, "a.txt", f"Then {slip} ate ___.")
    assert deck.cards == (BlankCard(f"Then {slip} ate ___."),)
    assert [(p.warning, "write {star}" in p.message) for p in deck.problems] == [(True, True)]


def test_other_words_in_braces_pass_without_remark(tmp_path):
    assert read(tmp_path, "a.txt", "The set {a, b} {sighs} at ___.").problems == ()


def test_a_name_where_none_is_filled_in_gets_a_warning(tmp_path):
    (problem,) = read(tmp_path, "a.csv", "text,answer 1\nI love ___.,{star}").problems
    assert problem.warning
    assert "only in a blank card's text" in problem.message


@pytest.mark.parametrize("name", ["a.yaml", "a.csv", "a.tsv"])
def test_names_and_retorts_are_written_back(tmp_path, name):
    cards = (CARD, BlankCard("No retort ___."))
    write_deck(tmp_path / name, "Ours", Kind.BLANKS, "family", cards)
    deck = read_deck(tmp_path / name)
    assert (deck.cards, deck.problems, deck.rewritable) == (cards, (), True)


def test_the_editor_keeps_a_retort():
    assert CardForm.of(Kind.BLANKS, CARD).card() == CARD


def test_show_prints_a_retort_only_where_there_is_one(tmp_path, capsys):
    sheet = f'text,answer 1,answer 2,Retort\n{TEXT},keys,goat,"{CARD.retort}"\nA ___.,,,'
    assert commands.main(["show", str(save(tmp_path, "a.csv", sheet))]) == 0
    assert json.loads(capsys.readouterr().out)["cards"] == [
        {"text": TEXT, "side": None, "answers": ["keys", "goat"], "retort": CARD.retort},
        {"text": "A ___.", "side": None, "answers": []},
    ]


def test_a_retort_has_a_longest_length(tmp_path):
    deck = read(tmp_path, "a.csv", f"text,answer 1,retort\nA ___.,hat,{'ha ' * 50}")
    assert_one_error(deck, 2, "shorten it to 120")
