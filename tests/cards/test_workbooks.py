import zipfile
from pathlib import Path

import pytest

from game.cards import workbooks
from game.cards.kinds import BlankCard
from game.cards.reading import read_deck
from tests.cards.samples import BLANKS, BLANKS_CSV, assert_one_error, read

FILES = Path(__file__).parent / "files" / "workbooks"
ZOE = BlankCard("Zoë is only ___.", None, ("21", "2.5", "007"))


@pytest.mark.parametrize("name", ["numbers.xlsx", "numbers.xls", "numbers.ods"])
def test_numbers_are_as_they_were_typed(name):
    deck = read_deck(FILES / name)
    assert (deck.cards, deck.problems, deck.rewritable) == ((ZOE,), (), False)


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
    monkeypatch.setattr(workbooks, "_MOST_SECONDS", 0)
    assert_one_error(read_deck(FILES / "numbers.xlsx"), 1, "once opened")
