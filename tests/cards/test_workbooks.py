import zipfile
from pathlib import Path

import pytest

from game.cards import workbooks
from game.cards.cell_formats import money_or_percentage
from game.cards.kinds import BlankCard
from game.cards.reading import read_deck
from tests.cards.samples import BLANKS, BLANKS_CSV, assert_one_error, read

FILES = Path(__file__).parent / "files" / "workbooks"
ZOE = BlankCard("Zoë is only ___.", None, ("21", "2.5", "007"))


@pytest.mark.parametrize("name", ["numbers.xlsx", "numbers.xls", "numbers.ods"])
def test_numbers_are_as_they_were_typed(name):
    deck = read_deck(FILES / name)
    assert (deck.cards, deck.problems, deck.rewritable) == ((ZOE,), (), False)


@pytest.mark.parametrize("name", ["formats.xlsx", "formats.xls", "formats.ods"])
def test_percentages_money_and_errors_are_as_the_cell_shows_them(name):
    deck = read_deck(FILES / name)
    assert deck.cards == (BlankCard("Give it ___.", None, ("110%", "£5.00", "0.5")),)
    assert_one_error(deck, 4, "#NAME? is a spreadsheet's error")


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0.125, "0%", "13%"),
        (0.07, "0.00%", "7.00%"),
        (0.125, "0.##%", "12.5%"),
        (5, '0"%"', "5%"),
        (1000, r"\$#,##0", "$1,000"),
        (-5, '"£"#,##0', "-£5"),
        (-5, r'"$"#,##0_);[Red]\("$"#,##0\)', "($5)"),
        (2.5, r"#,##0.00\ [$€-407]", "2.50 €"),
        (5, r"[$CHF]\ 0", "CHF 5"),
        (5, '_-"£"* #,##0.00_-;\\-"£"* #,##0.00_-;_-"£"* "-"??_-;_-@_-', "£5.00"),
        (5, "General", None),
        (5, "#,##0.00", None),
        (5, "[$-409]h:mm", None),
    ],
)
def test_a_number_is_written_in_its_format(value, number_format, shown):
    assert money_or_percentage(value, number_format) == shown


def test_the_contents_tell_a_workbook_from_text_and_not_the_name(tmp_path):
    deck = read(tmp_path, "a.csv", (FILES / "numbers.xlsx").read_bytes())
    assert (deck.cards, deck.rewritable) == ((ZOE,), False)
    assert read(tmp_path, "a.xls", BLANKS_CSV).cards == BLANKS


def test_the_fullest_visible_sheet_is_read_and_the_others_are_named():
    deck = read_deck(FILES / "several-sheets.xlsx")
    dinner = BlankCard("Dinner is at ___.", None, ("1:30", "2024-01-02", "true"))
    assert (deck.cards, deck.errors) == ((ZOE, dinner), ())
    sheet, date = deck.problems
    assert '"Read me" is not read' in sheet.message
    assert (date.line, "format the cell as text" in date.message) == (5, True)


def test_a_time_that_became_a_duration_is_named():
    (problem,) = read_deck(FILES / "duration.xlsx").problems
    assert (problem.line, "format the cell as text" in problem.message) == (2, True)


def test_a_cell_in_the_far_corner_costs_only_the_workbook():
    assert_one_error(read_deck(FILES / "far-cell.xlsx"), 1, "too large")


@pytest.mark.parametrize("megabytes", [6, 320])
def test_a_small_file_that_unpacks_to_a_huge_one_is_refused(tmp_path, megabytes):
    path = tmp_path / "a.xlsx"
    with (
        zipfile.ZipFile(FILES / "numbers.xlsx") as good,
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bomb,
    ):
        for name in good.namelist():
            before, found, after = good.read(name).partition(b">007<")
            with bomb.open(name, "w") as part:
                part.write(before + found[:1])
                part.writelines([b"a" * (1 << 20)] * (megabytes if found else 0))
                part.write(found[1:] + after)
    assert_one_error(read_deck(path), 1, "once opened")


def test_a_workbook_that_takes_too_long_is_given_up(monkeypatch):
    monkeypatch.setattr(workbooks, "_TIME_LIMIT_SECONDS", 0)
    assert_one_error(read_deck(FILES / "numbers.xlsx"), 1, "once opened")
