"""Files as people really save them read the same as clean ones."""

import json
import unicodedata
from pathlib import Path

import pytest

from game.cards.commands import main
from game.cards.kinds import Kind
from tests.cards.samples import (
    BLANKS,
    BLANKS_CSV,
    BLANKS_YAML,
    SUPER_MATCH,
    read,
    tea_card,
    tea_rows,
)

FILES = Path(__file__).parent / "files"
EXPECTED = {
    listing.with_name(name): reading
    for listing in sorted(FILES.rglob("expected.json"))
    for name, reading in json.loads(listing.read_bytes()).items()
}


@pytest.mark.parametrize("path", EXPECTED, ids=lambda path: path.name)
def test_example_files_have_their_right_reading(path, capsys):
    expected = EXPECTED[path]
    status = main(["show" if "cards" in expected else "check", str(path)])
    said = capsys.readouterr().out.replace(str(path), "")
    if "check_names_line" in expected:
        assert (status, said.split(":")[1]) == (1, str(expected["check_names_line"]))
    elif "check_says" in expected:
        assert expected["check_says"] in said
    else:
        assert status == 0
        assert json.loads(said) == {"title": path.stem, "rating": "family", **expected}


@pytest.mark.parametrize(
    ("encoding", "named", "text"),
    [
        ("cp1252", "Windows-1252", "At the café, Gran’s dog ate my ___."),
        ("cp1252", "Windows-1252", "BMW drivers pay £5 for ___."),
        ("cp1251", "Windows-1251", "Бабушка нашла ___ в сумке."),
        ("cp1253", "Windows-1253", "Η γάτα έφαγε το ___"),
        ("mac-roman", "Mac Roman", "The café’s ___"),
    ],
)
def test_a_file_that_is_not_unicode_is_read_with_a_warning(tmp_path, encoding, named, text):
    deck = read(tmp_path, "a.txt", text.encode(encoding))
    assert ([card.text for card in deck.cards], deck.errors) == ([text], ())
    assert [named in problem.message for problem in deck.problems] == [True]


def test_one_damaged_byte_in_utf_8_is_named_by_its_word_and_line(tmp_path):
    data = "At the café, Gran’s dog ate ___.\n".encode() + b"The bro\xe9ken ___.\n"
    warning = next(p for p in read(tmp_path, "a.txt", data).problems if "damaged" in p.message)
    assert warning.line == 2 and "bro" in warning.message


SAVINGS = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "cr cr lf": lambda text: text.replace("\n", "\r\r\n"),
    "no last line end": str.rstrip,
    "empty lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "invisible characters": lambda text: text.replace("cat", "c\xada\u200bt\u200e"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "end-of-file mark": lambda text: text + "\x1a",
    "code fence": lambda text: f"```yaml\n{text}```\n",
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize(("name", "text"), [("a.YML", BLANKS_YAML), ("a.CSV", BLANKS_CSV)])
def test_how_a_file_was_saved_makes_no_difference(tmp_path, name, text, saving):
    deck = read(tmp_path, name, SAVINGS[saving](text))
    assert (deck.cards, deck.problems, deck.rewritable) == (BLANKS, (), True)


@pytest.mark.parametrize("name", ["a.csv", "a.tsv"])
@pytest.mark.parametrize(
    "text",
    [
        "text;side;3 gold;2 gold;1 gold\nTea ___;gold;bag;pot;cosy",
        "text\tside\t3 gold\t2 gold\t1 gold\nTea ___\tgold\tbag\tpot\tcosy",
        "sep=;\ntext;side;3 gold;2 gold;1 gold\nTea ___;gold;bag;pot;cosy",
        '"sep=~"\ntext~side~3 gold~2 gold~1 gold\nTea ___~gold~bag~pot~cosy',
        "1_GOLD,Gold 2,3-Gold,SIDE,Text\ncosy,pot,bag,GOLD,Tea ___",
        'text, side, 3 gold, 2 gold, 1 gold\n "Tea  ___" , gold, bag, "pot", cosy',
        'text, side, 3 gold, 2 gold, 1 gold,\nTea ___, gold, bag, pot, cosy, "" ',
        "text,side,3 gold,2 gold,1 gold\nTea ___,gold, bag,pot, cosy",
        'text,side,3 gold,2 gold,1 gold,,\n,,,\n"","",""\n"Tea\n___",gold,bag,pot,cosy,,,,',
        "text,side,3 gold,2 gold,1 gold\nTea ___,gold,bag,pot,cosy\ntext,side,3 gold,2 gold,1 gold",
    ],
)
def test_separators_headers_and_spacing_make_no_difference(tmp_path, name, text):
    deck = read(tmp_path, name, text)
    assert (deck.cards, deck.problems, deck.rewritable) == (SUPER_MATCH, (), True)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "Ours, at last\n\ntext;side;3 gold;2 gold;1 gold\nTea ___;gold;bag;pot;cosy"),
        ("a.csv", "text,Notes,side,3 gold,2 gold,1 gold\nTea ___,easy,gold,bag,pot,cosy"),
        ("a.csv", ",text,side,3 gold,2 gold,1 gold\n1,Tea ___,gold,bag,pot,cosy"),
        ("a.csv", "text,side,3 gold,2 gold,1 gold,rating\nTea ___,gold,bag,pot,cosy,9"),
        ("a.yaml", "# Ours\ncards:\n- {text: Tea ___, side: gold, answers: [bag, pot, cosy]}"),
        ("a.yaml", "cards:\n- text: Tea ___\n  side: gold #1\n  answers: [bag, pot, cosy] # ok"),
        ("a.yaml", "author: Jo\ncards:\n- {text: Tea ___, side: gold, answers: [bag, pot, cosy]}"),
    ],
)
def test_extras_are_passed_over_but_stop_the_file_being_rewritten(tmp_path, name, text):
    deck = read(tmp_path, name, text)
    assert (deck.cards, deck.problems, deck.rewritable) == (SUPER_MATCH, (), False)


@pytest.mark.parametrize(
    "card",
    [
        "- {ANSWERS: [bag, pot, cosy], Side: Gold, Text: Tea ___}",
        "- text: Tea ___\n  side: gold\n  answers: bag, pot,cosy",
        "- text: Tea ___\n  side: gold\n  answers: bag; pot; cosy",
        "- text: Tea ___\n  side: gold\n  answers: |\n    bag\n    pot\n    cosy",
        "\t- text:\tTea ___\n\t\tside: gold\n\t\tanswers: [bag, pot, cosy]",
        "- text: >\n    Tea\n    ___\n  side: gold\n  answers: [bag, pot, cosy,]\n---",
    ],
)
@pytest.mark.parametrize("kind", ["super-match", "Super Match", "SUPER_MATCH", "SuperMatch"])
def test_yaml_layout_makes_no_difference(tmp_path, kind, card):
    deck = read(tmp_path, "a.yaml", f"---\nKIND: {kind}\nCards:\n{card}\n")
    assert (deck.kind, deck.cards, deck.problems) == (Kind.SUPER_MATCH, SUPER_MATCH, ())


def test_values_that_yaml_would_retype_stay_text(tmp_path):
    answers = ("no", "007", "1:30", "2024-13-45", "null", "~", "1e3", "0x1F")
    text = f"title: 1984\nkind: blanks\ncards:\n- text: A ___\n  answers: [{', '.join(answers)}]"
    deck = read(tmp_path, "a.yaml", text)
    assert (deck.title, deck.cards[0].answers) == ("1984", answers)


@pytest.mark.parametrize(
    "text",
    [
        'text,answers\nA ___.,"tea, ""salt, please"", 3"',
        'text,answer 3,answer 1,answer 4,answer 2\nA ___.,,tea,3,"salt, please"',
    ],
)
def test_a_sheet_may_list_answers_in_one_cell_or_leave_gaps(tmp_path, text):
    assert read(tmp_path, "a.csv", text).cards[0].answers == ("tea", "salt, please", "3")


def test_commas_need_no_quotes_in_a_sheet_of_one_column(tmp_path):
    assert read(tmp_path, "a.csv", "text\nWell, my ___.").cards[0].text == "Well, my ___."


@pytest.mark.parametrize(
    "rows",
    [
        tea_rows("Teatime", 12),
        tea_rows("Teatime", repeat=False) * 2,
        ("Teatime,,\n" + tea_rows("") + ",,\n") * 2,
        tea_rows("Teatime", 12).replace("Teatime,tea,pot", "teatime,tea,pot"),
    ],
)
def test_six_rows_make_a_card_however_the_category_is_given(tmp_path, rows):
    deck = read(tmp_path, "a.csv", "category,black,white\n" + rows)
    assert (deck.cards, deck.errors) == ((tea_card(), tea_card()), ())
    assert [(card.deck, card.number) for card in deck.cards] == [("a", 1), ("a", 2)]


@pytest.mark.parametrize("rating", ["little", "Little ones", "little-ones"])
def test_a_deck_for_little_ones_keeps_the_pictures_in_its_answers(tmp_path, rating):
    answers = ("🐸 frog", "☀️ sun", "🧑‍🚒 firefighter", "1️⃣ one", "🐻‍❄️ polar bear")
    card = f"  - text: I saw a ___.\n    answers: [{', '.join(answers)}]\n"
    deck = read(tmp_path, "deck.yaml", f"kind: blanks\nrating: {rating}\ncards:\n{card}")
    assert (deck.rating, deck.cards[0].answers, deck.problems) == ("little", answers, ())
