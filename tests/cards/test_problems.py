"""Nothing is misread in silence: a bad card is named by its line, and the good ones are kept."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cards.kinds import BlankCard
from tests.cards.samples import (
    BLANKS,
    BLANKS_CSV,
    BLANKS_YAML,
    PHRASES,
    assert_one_error,
    doubletake_yaml,
    read,
    tea_rows,
)

FIRST, LAST = BlankCard("First ___."), BlankCard("Last ___.")


def between_good_cards(card):
    """The card starts on line 4."""
    return f"kind: blanks\ncards:\n- text: {FIRST.text}\n{card}\n- text: {LAST.text}\n"


@pytest.mark.parametrize(
    ("card", "line", "words"),
    [
        ("- text: My ___ is #1", 4, "as a comment"),
        ("- text: My ___ hit the # key", 4, "as a comment"),
        ("- text: Go ___! #winning", 4, "as a comment"),
        ("- text: My ___ is\n    #1 here", 4, "as a comment"),
        ("- text: A ___\n  answers:\n  - #1\n  - b", 6, "as a comment"),
        ("- text: A ___\n  answers: #1, #2", 5, "as a comment"),
        ("- text: A ___\n  answers: [a, #1,\n    b]", 5, "as a comment"),
        ("- text: A ___\n  answers: [a, #1, b]", 5, "close the bracket"),
        ("- text: &co sold my ___", 4, "anchor"),
        ("- text: !wow a ___", 4, "tag"),
        ("- text: A ___\n  answers: [a, *sigh]", 5, "alias"),
        ("- text: *wow* a ___", 4, "quotes"),
        ('- text: "Hi," said the ___', 4, "quotes"),
        ("- text: 'Tis the ___", 4, "close the quote"),
        ("- text: [blank] pie", 4, "quotes"),
        ("- text: Wanted: one ___", 4, "colon"),
        ('- text: "A \\q ___"', 4, "twice"),
        ("- text: A ___\n  text: B ___", 5, "given twice"),
        ("- text: A ___\n  Text: B ___", 5, "given twice"),
        ("- text: A ___\n  anwsers: [a, b]", 5, "did you mean `answers`"),
        ("- text: A ___\n  rating: cheeky", 5, "does not belong"),
        ("- text: A ___\n  side:pink", 5, "space after the colon"),
        ("- text: A ___\nside: pink", 5, "line it up"),
        ("-text: A ___", 4, "space after"),
        ("- text:A ___", 4, "not a card"),
        ("- {text: My ___, sir}", 4, "comma"),
        ("- text: A ___\n  answers: [1,000, 50]", 5, "one answer or two"),
        ("- text: A ___\n  answers: 1,000, 50", 5, "one answer or two"),
        ("- text: A ___\n  answers: [tea (hot, weak), cake]", 5, "cut short at a comma"),
        ("- text: A ___\n  answers: [“yes, please”, no]", 5, "cut short at a comma"),
        ("- text: A ___\n  answers: a, b; c", 5, "mix commas"),
        ("- text: A ___\n  answers: |\n    a, b\n    c", 5, "mix commas"),
        ("- text: A ___\n  answers: [a: b, c]", 5, "colon"),
        ("- text: A ___\n  answers:\n  - a\n    - b", 6, "runs on"),
        ("- text: A ___\n  answers:\n    a\n    b", 6, "not a list"),
        ("- text: A ___\n  answers: [a, b, c, d, e, f, g, h, i]", 5, "9 answers"),
        ("- text: A ___\n  side: gold", 5, "pink or yellow"),
        ("- text: A ___ and a ___", 4, "more than one blank"),
        ("- text: A \x07 ___", 4, "control character"),
        ("- text: A \0 ___", 4, "control character"),
        ('- text: "A \\e ___"', 4, "control character"),
        ("- side: pink", 4, "no text"),
    ],
)
def test_a_bad_yaml_card_is_named_and_skipped(tmp_path, card, line, words):
    deck = read(tmp_path, "a.yaml", between_good_cards(card))
    assert_one_error(deck, line, words)
    assert deck.cards == (FIRST, LAST)


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("A ___.,a,b,c", "more cells"),
        ("My ___ ran, and fell.,,", "cut in two"),
        ("My ___ cost 1,000 pounds.", "cut in two"),
        ("A ___.,salt, please,", "cut in two"),
        ('"A ___.,a,b', "quotes"),
        ('"Hi," said the ___.,a', "quotes"),
        ('"A \\"big\\" ___",a', "quotes"),
        ("A ___.;a;b", "each semicolon"),
        ("A ___.;1", "each semicolon"),
        ("A ___.,#NAME?,b", "spreadsheet's error"),
        (",a,b", "no text"),
    ],
)
def test_a_bad_row_is_named_and_skipped(tmp_path, row, words):
    deck = read(tmp_path, "a.csv", f'text,answer 1,answer 2\n"First\n___."\n{row}\nLast ___.')
    assert_one_error(deck, 4, words)
    assert deck.cards == (FIRST, LAST)


@pytest.mark.parametrize(
    "text",
    [
        "text,3 gold,2 gold,1 gold,notes\nTea ___, please,tea,cake,more",
        "category,black,white,answer\nSalt, pepper,tea,bag\n" + tea_rows("", 5),
        "text,answer 1,answer 2\nMy ___ ran, and fell.,a",
    ],
)
def test_a_full_row_is_kept_with_a_warning_if_its_text_seems_to_run_on(tmp_path, text):
    deck = read(tmp_path, "a.csv", text)
    assert [(each.line, each.warning) for each in deck.problems] == [(2, True)]
    assert "put double quotes" in deck.problems[0].message
    assert (len(deck.cards), deck.rewritable) == (1, False)


def test_every_problem_is_listed_in_order(tmp_path):
    cards = "- text: No gap\n  side: blue\n- text: a: b\n- text: 'Open\n- text: Nor here"
    deck = read(tmp_path, "a.yaml", between_good_cards(cards) + "rating: rude\n")
    assert [error.line for error in deck.errors] == [4, 5, 6, 7, 8, 10]
    assert (deck.cards, deck.rating) == ((FIRST, LAST), "cheeky")
    assert str(deck.errors[0]).startswith(f"{tmp_path / 'a.yaml'}:4: ")


@pytest.mark.parametrize(
    ("more", "line", "words"),
    [
        ("---\nkind: blanks\ncards: [A ___]", 8, "second YAML document"),
        ("cards:\n  - text: A ___", 7, "given twice"),
        ("ratng: cheeky", 7, "did you mean `rating`"),
        (f"title: {'long ' * 20}", 7, "too long"),
        ("title: We are #1", 7, "as a comment"),
    ],
)
def test_a_slip_outside_the_cards_keeps_them(tmp_path, more, line, words):
    deck = read(tmp_path, "a.yaml", BLANKS_YAML + more)
    assert_one_error(deck, line, words)
    assert (deck.cards, deck.title) == (BLANKS, "a")


def test_a_misspelt_column_spoils_only_the_cards_that_use_it(tmp_path):
    deck = read(tmp_path, "a.csv", BLANKS_CSV.replace("answer 2", "anwser 2"))
    assert_one_error(deck, 1, "did you mean `answer 2`")
    assert deck.cards == BLANKS[1:]


def test_a_damaged_letter_spoils_only_its_card(tmp_path):
    deck = read(tmp_path, "a.csv", BLANKS_CSV + "Caf\ufffd ___.")
    assert_one_error(deck, 4, "damaged letter")
    assert deck.cards == BLANKS


@pytest.mark.parametrize(
    ("name", "text", "line", "words"),
    [
        ("a.yaml", "cards:\n- text: A ___", 1, "does not give its kind"),
        ("a.yaml", "cards: []\nkind: charades", 2, "not a kind"),
        ("a.yaml", "kind: blanks", 1, "no `cards:`"),
        ("a.yaml", "kind: blanks\ncards:\n  text: A ___", 3, "not a list"),
        ("a.yaml", "Dear Santa", 1, "not a deck"),
        ("a.csv", "Bath,rubber,duck", 1, "no header"),
        ("a.csv", "text,3 gold,2 gold\nA ___,a,b", 1, "`1 gold`"),
        ("a.csv", "Ours\ntext,side,Side\nA ___,pink,", 2, "two columns"),
        ("a.csv", "text,category,black,white", 1, "two kinds"),
        ("a.json", '{"black": ["A _."]}', 1, "not a list of cards"),
        ("a.json", '["bees", "soup"]', 1, "not a list of cards"),
        ("a.json", '[{"name": "A ___"}]', 1, "not a list of cards"),
        ("a.json", "[]", 1, "not a list of cards"),
        pytest.param("a.json", "[" * 200_000, 1, "not a list of cards", id="deep JSON"),
        ("a.json", '[\n"A ___"\n"B ___"]', 3, "not valid JSON"),
        ("a.txt", "bees\nsoup\nhat", 1, "hardly a line has a blank"),
        ("a.pdf", "%PDF-1.4", 1, "type of file"),
        ("a.txt", "Bees.\nA big hat.\nSoup.", 1, "hardly a line has a blank"),
    ],
)
def test_a_file_that_cannot_be_understood_is_refused(tmp_path, name, text, line, words):
    deck = read(tmp_path, name, text)
    assert_one_error(deck, line, words)
    assert (deck.kind, deck.cards) == (None, ())


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("- text: first ___!", "repeats the card on line 3"),
        ("- text: A ___\n  answers: [tea, Tea]", "twice"),
        ("- text: A ___\n  answers: a / b / c", "one answer"),
        ("- text: A ___\n  choices: [a, b]", "not read"),
        ("- text: My mind went blank.", "read as the blank"),
        ("- text: Birthday ...", "read as the blank"),
        ("- text: CafÃ© ___", "garbled"),
        ("- text: CafÃ© ___ 🍰", "garbled"),
        ("- text: A ___\n  answers: [寿司, 🍣 sushi]", 'cannot draw "寿司"'),
    ],
)
def test_a_warning_keeps_the_card(tmp_path, card, words):
    deck = read(tmp_path, "a.yaml", between_good_cards(card))
    assert [(problem.warning, words in problem.message) for problem in deck.problems] == [
        (True, True)
    ]
    assert len(deck.cards) == 3


@pytest.mark.parametrize(
    "text", ["text,colour\nA ___.,pink", "text,,side\nA ___.,tea,", "B ___.\ntext\nA ___."]
)
def test_what_might_be_part_of_a_card_is_not_left_out_in_silence(tmp_path, text):
    deck = read(tmp_path, "a.csv", text)
    assert ["not read" in problem.message for problem in deck.problems] == [True]
    assert (deck.cards, deck.errors, deck.rewritable) == ((BlankCard("A ___."),), (), False)


def test_one_cheeky_row_makes_the_sheet_cheeky(tmp_path):
    deck = read(tmp_path, "a.csv", "text,rating\nA ___,family\nB ___,Cheeky")
    assert (deck.rating, deck.rewritable, len(deck.problems)) == ("cheeky", False, 1)


@pytest.mark.parametrize(
    ("name", "middle"),
    [
        ("a.yaml", ("B", PHRASES[:5])),
        ("a.yaml", ("B", [*PHRASES[:5], "teapot"])),
        ("a.yaml", ("B: C", PHRASES)),
        ("a.csv", tea_rows("B", 5)),
        ("a.csv", tea_rows("B", 7)),
        ("a.csv", tea_rows("B").replace("B,tea,cup", "D,tea,cup")),
        ("a.csv", tea_rows("B").replace("tea,cup", "tea,")),
        ("a.csv", tea_rows("B").replace("tea,cup", "tea,cup,saucer")),
    ],
)
def test_a_bad_doubletake_card_keeps_its_number(tmp_path, name, middle):
    if name == "a.yaml":
        text = doubletake_yaml(("A", PHRASES), middle, ("C", PHRASES))
    else:
        text = f"category,black,white\n{tea_rows('A')}{middle}{tea_rows('C')}"
    deck = read(tmp_path, name, text)
    assert deck.errors
    assert [(card.category, card.number) for card in deck.cards] == [("A", 1), ("C", 3)]


SLIPS = st.lists(
    st.tuples(
        st.integers(0, 400),
        st.integers(0, 4),
        st.text(" \t\n\r\0\x85\u2028\"'#&*!|>%@`-?:,;[]{}\\_+=1é", max_size=3),
    ),
    max_size=5,
)
WHOLE = [
    ("a.yaml", BLANKS_YAML),
    ("a.yaml", doubletake_yaml(("A", PHRASES), ("B", PHRASES))),
    ("a.csv", BLANKS_CSV),
    ("a.csv", "category,black,white,rating\n" + tea_rows("A")),
]


@settings(deadline=None, derandomize=True)
@given(sample=st.sampled_from(WHOLE), slips=SLIPS)
def test_a_mangled_file_gives_cards_or_problems_and_never_raises(tmp_path_factory, sample, slips):
    name, text = sample
    for place, removed, added in slips:
        place %= len(text)
        text = text[:place] + added + text[place + removed :]
    deck = read(tmp_path_factory.getbasetemp(), name, text)
    assert deck.cards or deck.problems
    assert all(problem.line >= 1 and problem.message.isprintable() for problem in deck.problems)
