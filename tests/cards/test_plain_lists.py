"""Lists made for other games, and advice that works when it is followed."""

import re

import pytest

from game.cards.kinds import BlankCard, Kind
from tests.cards.samples import BLANKS, BLANKS_YAML, SUPER_MATCH, assert_one_error, read

ONE, TWO = "Well, Gran lost her ___.", "What’s that smell?"
CARDS = (BlankCard(ONE), BlankCard(f"{TWO} ___"))
ANSWERED = (BlankCard(ONE, None, ("hat", "key")), BlankCard(f"{TWO} ___", None, ("cat", "2")))


@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.tsv"])
@pytest.mark.parametrize(
    "text",
    [
        f"{ONE}\n{TWO}",
        f"1. {ONE}\n2) {TWO}",
        f"(1) {ONE}\n2 - {TWO}",
        f"- {ONE}\n* {TWO}",
        f"• {ONE}\n•{TWO}",
        f"•\t{ONE}\n•\t{TWO}",
        f"1.\t{ONE}\n2.\t{TWO}",
        f"Q: {ONE}\nQ2. {TWO} (Pick 1)",
        f"Our Christmas cards, 2024!\n=====\n\n{ONE}\n______\n{TWO}",
        f"# Write ___ for a blank\n{ONE}\n// Is this one too rude?\n## Questions\n{TWO}",
        "Well, <i>Gran</i> lost<br>her \\_\\_\\_.\nWhat&rsquo;s **that** smell?",
        f'"{ONE}"\n"{TWO}"',
        f'"{ONE}",,\n{TWO},,',
        f"{ONE};1\n{TWO};1",
        f'1,"{ONE}",1\n2,{TWO},1',
        f"1|{ONE}\n2|{TWO}",
        f"text\n{ONE}\n{TWO}",
        f"Questions\n{ONE}\n{TWO}",
        f'id,Prompt,pack,pick\n1,"{ONE}",Base,1\n2,{TWO},Base,1',
        f"Card\tSentence\n1\t{ONE}\n2\t{TWO}",
        f"Cards\n\nSet;Card Text\nBase;{ONE}\nBase;{TWO}",
    ],
)
def test_a_list_reads_the_same_however_it_is_laid_out(tmp_path, name, text):
    deck = read(tmp_path, name, text)
    assert (deck.cards, deck.errors) == (CARDS, ())
    assert len(deck.problems) == ("Card\t" in text)  # a column of numbers that is not read


@pytest.mark.parametrize(
    "line",
    [
        '"Hi," said the ___.',
        'He said, "mind the ___"',
        "I paid £1,000, or so, for ___.",
        "First came ___; then, soup.",
        "3.5 million people love ___.",
        "3 - 2 = ___",
        "#1 on my list is ___.",
        "2 * 3 * 4 is less than ___ & <that>.",
        "[blank] is best.",
    ],
)
@pytest.mark.parametrize(("name", "head"), [("a.txt", ""), ("a.csv", ""), ("a.csv", "text\n")])
def test_a_sentence_keeps_its_own_punctuation(tmp_path, name, head, line):
    deck = read(tmp_path, name, f"{head}{line}\n{ONE}")
    assert [card.text for card in deck.cards] == [line.replace("[blank]", "___"), ONE]


@pytest.mark.parametrize(
    "header", ["Question,Answer A,Answer B", "prompt,Option 1,Option 2", "Card,choice_a,choice_b"]
)
def test_other_names_for_the_columns_work(tmp_path, header):
    deck = read(tmp_path, "a.csv", f'{header}\n"{ONE}",hat,key\n{TWO},cat,2')
    assert (deck.cards, deck.problems) == (ANSWERED, ())


def test_a_card_is_not_taken_for_a_header(tmp_path):
    deck = read(tmp_path, "a.csv", "Snow is ___.,white,black\nWhat came by post?,card,bill")
    assert [card.answers for card in deck.cards] == [("white", "black"), ("card", "bill")]


def test_gold_and_plain_sides_show_a_super_match_sheet(tmp_path):
    deck = read(tmp_path, "a.csv", "Tea ___,gold,bag,pot,cosy")
    assert (deck.kind, deck.cards) == (Kind.SUPER_MATCH, SUPER_MATCH)


def test_lines_that_are_not_cards_are_named(tmp_path):
    lines = [ONE, "Food", "___ and ___.", "The vicar left on foot.", TWO]
    deck = read(tmp_path, "a.txt", "\n".join(lines))
    assert [(each.line, each.warning) for each in deck.problems] == [(2, 1), (3, 0), (4, 0)]
    assert (deck.cards, deck.rewritable) == (CARDS, False)


def test_yaml_may_call_its_text_a_question_or_be_named_by_notepad(tmp_path):
    assert read(tmp_path, "a.yaml.txt", BLANKS_YAML).cards == BLANKS
    text = f"kind: blanks\ncards:\n- prompt: {ONE}\n- question: {TWO}"
    assert read(tmp_path, "a.yaml", text).cards == CARDS


def test_the_header_that_is_suggested_reads_the_same_without_a_warning(tmp_path):
    text = f'7,"{ONE}",hat,key,Base\n8,{TWO},cat,2,Base'
    guessed = read(tmp_path, "a.csv", text)
    header = re.search("`(.*)`", guessed.problems[0].message)[1]
    mended = read(tmp_path, "a.csv", f"{header}\n{text}")
    assert (guessed.cards, mended.cards, mended.problems) == (ANSWERED, ANSWERED, ())


LISTED = f"- text: {ONE}\n- text: {TWO}"
# A file, its line and its advice, and what somebody who follows that advice does to it.
ADVICE = [
    (
        "a.yaml",
        f"kind: blanks\n{LISTED}",
        2,
        "`cards:` line; add one above",
        ("s\n", "s\ncards:\n"),
    ),
    ("a.yaml", LISTED, 1, "and have a line `cards:`", ("^", "kind: blanks\ncards:\n")),
    ("a.yaml", f"{ONE}\n{TWO}", 1, "rename it to end in .txt", "a.txt"),
    ("a.csv", f"text,answer 1,answer 2\n{ONE}\n{TWO}", 2, "double quotes round", (ONE, f'"{ONE}"')),
    (
        "a.csv",
        f'text,notes\n"{ONE}",1\n{TWO};1',
        3,
        "semicolon between its cells to a comma",
        (";", ","),
    ),
    (
        "a.csv",
        f"text;notes\n{ONE};1\n{TWO}\t1",
        3,
        "tab between its cells to a semicolon",
        ("\t", ";"),
    ),
    ("a.csv", f'black,white\n"{ONE}",\n{TWO},', 1, "call their column `text`", ("black", "text")),
    ("a.txt", f"{ONE}\n{TWO[:-1]}.", 2, "put ___ where", (r"smell\.", "smell? ___")),
]


@pytest.mark.parametrize(("name", "text", "line", "words", "mend"), ADVICE)
def test_advice_leads_to_the_right_reading(tmp_path, name, text, line, words, mend):
    assert_one_error(read(tmp_path, name, text), line, words)
    name, text = (mend, text) if isinstance(mend, str) else (name, re.sub(*mend, text, count=1))
    deck = read(tmp_path, name, text)
    assert (set(deck.cards), deck.errors) == (set(CARDS), ())


@pytest.mark.parametrize("blank", ["blank", "...", "-----"])
def test_a_list_may_write_every_blank_some_other_way(tmp_path, blank):
    deck = read(tmp_path, "a.txt", f"Gran lost her {blank} again.\nDad ate the {blank}")
    assert [card.text for card in deck.cards] == ["Gran lost her ___ again.", "Dad ate the ___"]


@pytest.mark.parametrize("line", ["Gran lost her blank", "A thing that you find in a shed"])
def test_a_first_line_that_may_be_a_card_is_not_dropped_in_silence(tmp_path, line):
    deck = read(tmp_path, "a.txt", f"{line}\n{ONE}\n{TWO}")
    assert (deck.cards, [each.line for each in deck.problems]) == (CARDS, [1])


def test_a_number_is_a_marker_only_in_a_numbered_list(tmp_path):
    assert read(tmp_path, "a.txt", f"1 {ONE}\n2 {TWO}").cards == CARDS
    assert read(tmp_path, "a.txt", f"a) {ONE}\nb) {TWO}").cards == CARDS
    bond = "007: Licence to ___."
    assert read(tmp_path, "a.txt", f"{bond}\n{ONE}").cards[0].text == bond


@pytest.mark.parametrize(
    "text",
    [
        f'"{ONE}","hat, key"\n{TWO},"cat, 2"',
        f'Question,Answer,Points,Answer,Points\n"{ONE}",hat,9,key,4\n{TWO},cat,8,2,3',
        f'Card,Line,A,B\n1,"{ONE}",hat,key\n2,{TWO},cat,2',
        f"|Question|Answer 1|Answer 2|\n|---|---|---|\n|{ONE}|hat|key|\n|{TWO}|cat|2|",
    ],
)
def test_answers_are_found_however_they_are_laid_out(tmp_path, text):
    deck = read(tmp_path, "a.csv", text)
    assert (deck.cards, deck.errors) == (ANSWERED, ())


def test_a_second_column_of_cards_is_not_taken_for_answers(tmp_path):
    deck = read(tmp_path, "a.csv", f'"{ONE}",Dad ate ___.\n{TWO},Mum won ___.')
    assert deck.cards == CARDS and "all cards in one column" in deck.problems[0].message


def test_a_question_may_end_in_an_emoji(tmp_path):
    assert read(tmp_path, "a.txt", "Who ate it? 😂").cards == (BlankCard("Who ate it? 😂 ___"),)


def test_a_sheet_for_adults_is_not_dealt_to_a_family(tmp_path):
    assert read(tmp_path, "a.csv", f"text,rating\n{TWO},18+").rating == "cheeky"


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.xls", f"<html><table><tr><td>{ONE}</td></tr>", "web page"),
        ("a.txt", "Bathroom\nsham + poo = shampoo\ntooth + brush", "YAML deck"),
    ],
)
def test_a_list_that_cannot_be_read_says_what_it_should_be(tmp_path, name, text, words):
    assert_one_error(read(tmp_path, name, text), 1, words)


@pytest.mark.parametrize(
    "markers",
    [
        ("A. ", "B. "),
        ("(a) ", "(b) "),
        ("iii. ", "IV) "),
        ("[1] ", "[2] "),
        ("1.1 ", "1.2 "),
        ("1.- ", "2.) "),
        ("Q1: ", "Q2 "),
        ("#1: ", "#2 - "),
        ("Card 1: ", "Question 2. "),
        ("No. 1 ", "No.2 "),
        ("**1.** ", "- 2. "),
        ("1️⃣ ", "2️⃣ "),
        ("-", "*"),
        ("○ ", "■ "),
        ("▪️ ", "✔️ "),
        ("➢ ", "\uf0b7 "),  # the latter is Word's bullet
        ("[24/12/2025, 19:01:11] Aunt Sue: ", "[7:02 pm, 24/12/2025] Jo: "),
    ],
)
def test_markers_of_any_style_are_not_read_as_words(tmp_path, markers):
    deck = read(tmp_path, "a.txt", f"{markers[0]}{ONE}\n{markers[1]}{TWO}")
    assert (deck.cards, deck.problems) == (CARDS, ())


def test_a_marker_is_dropped_however_its_card_starts(tmp_path):
    lines = [ONE, "___ is best.", "“Hi,” said the ___.", "Éric ate ___.", "my ___ fell off."]
    deck = read(tmp_path, "a.txt", "\n".join(f"{n} - {line}" for n, line in enumerate(lines, 1)))
    assert [card.text for card in deck.cards] == lines
    deck = read(tmp_path, "a.txt", f"Q1: {ONE}\nQ2: 3 wise ___.")
    assert deck.cards[1].text == "3 wise ___."


@pytest.mark.parametrize(
    "lines",
    [
        ["12 ___ drumming.", "3 wise ___.", "1.5 million ___."],
        ["2 + 2 = ___", "3 - 1 = ___"],
        ["10 - ___ = 4", "12 - ___ = 5"],
        ["A. A. Milne wrote about ___.", "No. 10 is full of ___.", "Gran ___.", "Dad ___."],
    ],
)
def test_words_that_look_like_markers_are_kept(tmp_path, lines):
    assert [card.text for card in read(tmp_path, "a.txt", "\n".join(lines)).cards] == lines


def test_the_spaces_for_a_name_and_a_score_are_not_cards(tmp_path):
    deck = read(tmp_path, "a.txt", f"Our quiz\nName: ______\n{ONE}\n{TWO}\nScore: ___ / 2")
    assert (deck.cards, deck.problems) == (CARDS, ())


def test_bars_with_spaces_round_them_separate_answers(tmp_path):
    assert read(tmp_path, "a.txt", f"{ONE} | hat | key\n{TWO} | cat | 2").cards == ANSWERED


@pytest.mark.parametrize("head", ["", "Questions\n"])
@pytest.mark.parametrize("tail", ["(hat, key)", "[hat]", "- hat, key", "Answer: hat"])
def test_answers_after_a_sentence_are_not_shown_with_it_in_silence(tmp_path, head, tail):
    (problem,) = read(tmp_path, "a.txt", f"{head}{ONE} {tail}\nWho won? - ___").problems
    assert f'"{tail}" is read as part of the card' in problem.message


def test_answers_that_are_moved_to_a_column_as_advised_are_read(tmp_path):
    assert read(tmp_path, "a.txt", f"{ONE}\that, key\n{TWO}\tcat, 2").cards == ANSWERED
