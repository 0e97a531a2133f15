"""`telly-night decks`, and the PDF that it prints."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from game.cards import commands
from game.cards.commands import main
from tests.cards.samples import BLANKS_YAML, PHRASES, doubletake_yaml, read, save

SEVEN_CARDS = doubletake_yaml(*((f"Room {letter}", PHRASES) for letter in "ABCDEFG"))


@pytest.fixture(autouse=True)
def folders(tmp_path, monkeypatch):
    for name in ("shipped", "home/decks", "more"):
        (tmp_path / name).mkdir(parents=True)
    monkeypatch.setattr(commands, "SHIPPED_DECKS", tmp_path / "shipped")
    monkeypatch.setenv("TELLY_NIGHT_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


def pages(name):
    return [page.extract_text().splitlines() for page in PdfReader(name).pages]


def test_list_shows_the_decks_of_every_folder(tmp_path, capsys):
    save(tmp_path, "shipped/rooms.yaml", SEVEN_CARDS)
    save(tmp_path, "home/decks/ours.yaml", BLANKS_YAML + "  - text: No gap")
    save(tmp_path, "more/broken.csv", "")
    assert main(["list", "--decks", "more"]) == 0
    _, rooms, ours, broken, *rest = capsys.readouterr().out.splitlines()
    assert rooms.split()[:4] == ["rooms", "doubletake", "family", "7"]
    assert ours.split()[:4] == ["ours", "blanks", "family", "2"]
    assert ours.endswith("(1 error)")
    assert broken.split()[:2] == ["broken", "unreadable"]
    assert str(tmp_path / "home" / "decks") in "".join(rest)


def test_a_mistyped_folder_is_refused(capsys):
    with pytest.raises(SystemExit):
        main(["list", "--decks", "nowhere"])
    assert "nowhere is not a folder" in capsys.readouterr().err


def test_check_fails_on_errors_but_not_on_warnings(tmp_path, capsys):
    save(tmp_path, "twice.csv", "text\nA ___\nA ___")
    assert main(["check", "twice.csv"]) == 0
    assert main(["check", "missing.csv", "twice.csv"]) == 1
    lines = capsys.readouterr().out.splitlines()
    assert lines[2].startswith("missing.csv:1: there is no such file")
    assert lines[3].startswith("twice.csv:3: warning: ")


def test_show_keeps_problems_out_of_the_json(tmp_path, capsys):
    save(tmp_path, "a.csv", "text\nA ___\nNo gap")
    assert main(["show", "a.csv"]) == 1
    out, err = capsys.readouterr()
    assert json.loads(out)["cards"] == [{"text": "A ___", "side": None, "answers": []}]
    assert err.startswith("a.csv:3: ")


@pytest.mark.parametrize("text", [BLANKS_YAML, SEVEN_CARDS])
def test_what_show_prints_is_itself_a_deck(tmp_path, capsys, text):
    deck = read(tmp_path, "a.yaml", text)
    main(["show", "a.yaml"])
    assert read(tmp_path, "b.yaml", capsys.readouterr().out).cards == deck.cards


def test_an_ascii_console_works_and_nothing_heavy_is_imported(tmp_path):
    path = save(tmp_path, "a.csv", "text\nΤσάι ___\nΚαφές")
    program = (
        "import sys; from game.cards.commands import main; main(sys.argv[1:]);"
        "assert not {'pygame', 'reportlab'} & set(sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, "show", path],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    )
    assert json.loads(done.stdout)["cards"][0]["text"] == "Τσάι ___"
    assert b"has no blank" in done.stderr


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("Letter", (612, 792))])
def test_print_makes_numbered_cards_on_the_chosen_paper(tmp_path, paper, size):
    save(tmp_path, "rooms.yaml", SEVEN_CARDS)
    assert main(["print", "rooms.yaml", "--paper", paper, "-o", "out.pdf"]) == 0
    box = PdfReader("out.pdf").pages[0].mediabox
    assert (round(box.width), round(box.height)) == size
    _, last = pages("out.pdf")
    assert " ".join(last).startswith("rooms 7 Room G tea bag tea bag tea pot")


def test_print_takes_every_doubletake_deck_and_numbers_each_from_one(tmp_path):
    save(tmp_path, "shipped/rooms.yaml", SEVEN_CARDS)
    save(tmp_path, "shipped/blanks.yaml", BLANKS_YAML)
    save(tmp_path, "more/greek.yaml", "title: Σπίτι\n" + doubletake_yaml(("Τσάι", PHRASES)))
    assert main(["print", "--decks", "more"]) == 0
    assert "Σπίτι 1 Τσάι" in " ".join(pages("doubletake-cards.pdf")[1])


def test_print_warns_of_missing_letters_and_shared_titles(tmp_path, capsys):
    for folder in ("shipped", "more"):
        save(tmp_path, f"{folder}/tea.yaml", doubletake_yaml(("茶", PHRASES)))
    assert main(["print", "--decks", "more"]) == 0
    err = capsys.readouterr().err
    assert "茶" in err
    assert "2 decks are called tea" in err


def test_print_refuses_other_kinds(tmp_path, capsys):
    save(tmp_path, "a.yaml", BLANKS_YAML)
    assert main(["print", "a.yaml"]) == 1
    assert "this is a blanks deck" in capsys.readouterr().err
    assert not list(tmp_path.glob("*.pdf"))


@pytest.mark.parametrize("output", ["rooms.yaml", "more", ".", "rooms.yaml/out.pdf"])
def test_print_never_replaces_anything_but_a_pdf(tmp_path, capsys, output):
    path = save(tmp_path, "rooms.yaml", SEVEN_CARDS)
    assert main(["print", "rooms.yaml", "-o", output]) == 1
    assert "Cannot write" in capsys.readouterr().err
    assert path.read_text() == SEVEN_CARDS
