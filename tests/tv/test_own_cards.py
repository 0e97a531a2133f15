"""The editor, and decks that turn up in the lobby, through the real game."""

import errno
import json
import os
import re
import stat
from pathlib import Path
from unittest import mock

import pygame
import pytest

from game.cards.dealing import Pile
from game.cards.kinds import BlankCard, Kind, Phrase, SuperMatchCard
from game.cards.reading import read_deck
from game.cards.worker import Worker
from game.engine.devices import KEYBOARD, Action
from game.party.menus.editor import CardEditor
from tests.steps.menus import labels, select, told
from tools.rigs.lounge import Lounge, phone
from tools.rigs.rig import Rig

OURS = "title: Ours\nkind: blanks\ncards:\n  - text: Dad lost his ___.\n  - text: Mum won a ___.\n"
LISTS = Path(__file__).parents[1] / "cards" / "files" / "lists"
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs links and modes")


@pytest.fixture(autouse=True)
def one_process(monkeypatch):
    """Starting the second takes longer than any of these tests. tests/cards tries the real one."""
    real = Worker.call

    def call(worker, seconds, function, *arguments):
        here = not arguments  # a workbook is still opened in a worker, which limits its memory
        return function(*arguments) if here else real(worker, seconds, function, *arguments)

    monkeypatch.setattr(Worker, "call", call)


def library(rig):
    return rig.evening.household.library


def fill_in(rig, texts):
    for label, text in texts.items():
        select(rig, label)
        rig.type(text)
        rig.tap(Action.SOUTH)


def open_editor(rig, *rows):
    select(rig, "Cards", "Your own cards", *rows)


def only_deck(rig):
    [path] = library(rig).own_folder.iterdir()
    return read_deck(path)


def put(rig, text, name="ours.yaml"):
    library(rig).own_folder.mkdir(exist_ok=True)
    (path := library(rig).own_folder / name).write_text(text, "utf-8")
    return path


def drop(rig, path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    rig.frame()
    rig.frame()


def test_a_blank_card_is_written_and_can_be_dealt(rig):
    total = library(rig).count(Pile(Kind.BLANKS))[1]
    open_editor(rig, "New blank deck", "Add a card")
    empty = rig.pixels()
    texts = {"Sentence": "No: <b>#1</b> is _!", "Answer 1": "007", "Answer 2": "pygame-gui.OK"}
    fill_in(rig, texts)
    assert rig.pixels() != empty
    select(rig, "Side", "Save the card")
    written = BlankCard("No: <b>#1</b> is ___!", "pink", ("007", "pygame-gui.OK"))
    assert only_deck(rig).cards == (written,)
    assert library(rig).count(Pile(Kind.BLANKS))[1] == total + 1


def test_letters_are_text_from_the_first_and_a_card_takes_two_more_keys(rig):
    open_editor(rig, "New blank deck")
    before, sentences = rig.presses, ("Shh, Nan has _.", "Ça suffit, _!")
    for sentence in sentences:
        rig.type(sentence)
        rig.tap(Action.SOUTH)
        rig.tap(Action.SOUTH)
    assert [card.text for card in only_deck(rig).cards] == ["Shh, Nan has ___.", "Ça suffit, ___!"]
    assert rig.presses - before == len("".join(sentences)) + 2 * len(sentences)


def test_letters_are_no_shortcuts_on_a_cards_other_rows(rig):
    open_editor(rig, "New blank deck", "Add a card", "Side")
    rig.type("snacks for _")
    assert rig.scene.text == "snacks for _"


def test_the_keyboard_names_people_with_buttons_and_writes_a_retort(rig):
    open_editor(rig, "New blank deck", "Add a card", "Sentence")
    for buttons, text in ((("down", "south"), " gave "), (("down", "right", "south"), " a _.")):
        for action in buttons:
            rig.tap(Action(action))
        rig.type(text)
    rig.tap(Action.SOUTH)
    assert "[The Star] gave [Someone else] a ___." in rig.words()
    fill_in(rig, {"Answer 1": "goat", "Retort": "How kind."})
    select(rig, "Save the card")
    written = BlankCard("{star} gave {other} a ___.", None, ("goat",), "How kind.")
    assert only_deck(rig).cards == (written,)


def test_a_controller_alone_writes_a_card_about_the_star(rig):
    pad = rig.join()
    rig.take_each("cards", "own", "new/blanks", "add", "slot/0", by=pad)
    star_and_rub_out_another = ("south", "right", "south", "east")
    for action in (*star_and_rub_out_another, "west", "right", "south", "pause", "south"):
        rig.tap(Action(action), pad)
    assert only_deck(rig).cards == (BlankCard("{star} ___"),)


def test_a_super_match_card_with_a_gap_is_explained_and_kept(rig):
    open_editor(rig, "New Super Match deck", "Add a card")
    fill_in(rig, {"Phrase": "Tea _", "3 gold": "bag", "1 gold": "cosy"})
    select(rig, "Save the card")
    assert told(rig).startswith("Not saved")
    fill_in(rig, {"2 gold": "pot"})
    select(rig, "Save the card")
    assert only_deck(rig).cards == (SuperMatchCard("Tea ___", None, ("bag", "pot", "cosy")),)


def test_the_hosts_phone_writes_a_card(tmp_path):
    with Lounge(tmp_path) as lounge:
        lounge.seat(phone(1))
        for offer_id in ("cards", "own", "new/doubletake", "add"):
            lounge.take(offer_id)
        texts = ["Bath", "toe + well = towel", *(f"left {n} + right" for n in range(5))]
        for number, text in enumerate(texts):
            lounge.take(f"slot/{number}", text=text)
        lounge.take("save")
        library(lounge).finish()
        assert only_deck(lounge).cards[0].phrases[0] == Phrase("toe", "well", "towel")


def test_a_card_is_changed_another_deleted_and_the_deck_renamed_and_rated(rig):
    (path := put(rig, OURS)).chmod(0o600)
    mode = path.stat().st_mode
    open_editor(rig, "Ours", "Dad lost his ___.")
    fill_in(rig, {"Sentence": " Again."})
    select(rig, "Save the card", "Mum won a ___.", "Delete the card", "Delete it", "Rating")
    fill_in(rig, {"Change the title": " too"})
    deck = read_deck(path)
    assert deck.cards == (BlankCard("Dad lost his ___. Again."),)
    assert (deck.title, deck.rating) == ("Ours too", "cheeky")
    assert stat.S_IMODE(path.stat().st_mode) == stat.S_IMODE(mode)


def test_the_frames_go_on_while_a_card_is_saved(rig, monkeypatch):
    path = put(rig, OURS)
    open_editor(rig, "Ours", "Mum won a ___.")
    fill_in(rig, {"Answer 1": "goat"})
    with monkeypatch.context() as slow:
        slow.setattr(library(rig), "poll", lambda: None)
        slow.setattr(library(rig), "finish", lambda: None)
        select(rig, "Save the card")
        rig.tap(Action.EAST)
        assert isinstance(rig.gate.on_tv, CardEditor)
        assert not any(offer.live for offer in rig.scene.offers)
    rig.wait(200)
    assert "Add a card" in labels(rig) and read_deck(path).cards[1].answers == ("goat",)


@pytest.mark.parametrize(("answer", "kept"), [("Save the card", 3), ("Throw the changes", 2)])
def test_leaving_a_changed_card_asks_first(rig, answer, kept):
    put(rig, OURS)
    open_editor(rig, "Ours", "Add a card")
    fill_in(rig, {"Sentence": "Gran ate the _."})
    rig.tap(Action.EAST)
    select(rig, answer)
    assert (len(only_deck(rig).cards), labels(rig)[0]) == (kept, "Add a card")


@pytest.mark.parametrize("extra", ["  - text: Nothing is missing.\n", "# from Auntie\n"])
def test_a_file_that_was_not_read_in_full_is_never_written_to(rig, extra):
    path = put(rig, OURS + extra)
    open_editor(rig, "Ours", "Edit a copy", "Mum won a ___.", "Delete the card", "Delete it")
    assert path.read_text() == OURS + extra
    assert len(read_deck(path.with_name("ours (copy).yaml")).cards) == 1
    assert rig.evening.preferences.decks_off == (str(path.resolve()),)


def test_a_dropped_list_with_no_answers_is_added_like_any_other(rig, tmp_path):
    (dropped := tmp_path / "ours.txt").write_text("Dad lost his ___.")
    drop(rig, dropped)
    assert told(rig) == "ours has been added, with 1 card."


def test_a_file_that_changes_while_it_is_open_is_not_overwritten(rig):
    path = put(rig, OURS)
    open_editor(rig, "Ours")
    put(rig, OURS + "  - text: New ___.\n")
    select(rig, "Rating")
    assert "changed by something else" in told(rig)
    assert len(read_deck(path).cards) == 3


def test_a_full_disk_loses_neither_the_file_nor_the_card(rig):
    path = put(rig, OURS)
    open_editor(rig, "Ours", "Add a card")
    fill_in(rig, {"Sentence": "Gran ate the _."})
    with mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        select(rig, "Save the card")
    assert "Not saved: No space left on device." in told(rig)
    assert path.read_text() == OURS
    select(rig, "Save the card")
    assert len(read_deck(path).cards) == 3


def test_the_editor_says_that_a_deck_with_no_cards_is_not_kept(rig):
    open_editor(rig, "New blank deck", "Back")
    assert "no cards" in told(rig)


def test_a_deck_deleted_from_under_its_menu_is_said_to_have_gone(rig):
    path = put(rig, OURS)
    open_editor(rig)
    rig.wait(300)
    path.unlink()
    select(rig, "Ours")
    assert told(rig) == "ours.yaml has been moved or deleted."
    assert not library(rig).own_decks


def test_a_deck_deleted_while_it_is_open_is_saved_whole(rig):
    path = put(rig, OURS)
    open_editor(rig, "Ours")
    path.unlink()
    select(rig, "Rating")
    assert (len(read_deck(path).cards), told(rig)) == (2, "")


def test_a_long_deck_is_edited_a_page_at_a_time(rig):
    path = put(rig, "text\n" + "".join(f"No {n} ___\n" for n in range(51)), "a.csv")
    open_editor(rig, "a", "Cards", "No 50 ___", "Delete the card", "Delete it")
    assert "No 0 ___" in labels(rig)
    assert [card.text for card in read_deck(path).cards] == [f"No {n} ___" for n in range(50)]


def test_problems_and_warnings_are_listed_until_they_are_mended(rig):
    put(rig, OURS + "  - text: Mum won a ___.\n  - text: Nothing is missing.\n")
    put(rig, "?", "cards.docx")
    select(rig, "Cards", "❗ 3 problems")
    assert labels(rig) == ["cards.docx, line 1", "ours.yaml, line 7", "ours.yaml, line 6", "Back"]
    assert "ours.yaml:6: warning: " in rig.scene.offers[2].look.detail
    assert len(library(rig).own_decks[1].cards) >= 2
    put(rig, OURS)
    select(rig, "cards.docx")
    rig.wait(300)
    assert labels(rig) == ["cards.docx, line 1", "Back"]


@posix_only
def test_a_link_to_itself_is_named_in_the_lobby(tmp_path):
    (tmp_path / "decks").mkdir()
    (tmp_path / "decks" / "a.yaml").symlink_to("a.yaml")
    with Rig(tmp_path) as rig:
        library(rig).stock()
        rig.wait(300)
        [cards] = [offer for offer in rig.scene.offers if offer.id == "cards"]
        assert (cards.label, cards.look.detail[:10]) == ("Cards ❗", "a.yaml:1: ")


@pytest.mark.parametrize("way", ["a game", "a menu", "another window"])
def test_the_folder_is_read_again_on_coming_back_to_the_lobby(rig, way):
    library(rig).stock()
    rig.table.add(KEYBOARD)
    if way == "a game":
        rig.evening.start(rig.evening.games[0])
        rig.frame()
    elif way == "a menu":
        select(rig, "Players")
    put(rig, OURS)
    {
        "a game": rig.evening.end_match,
        "a menu": lambda: rig.tap(Action.EAST),
        "another window": lambda: pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED)),
    }[way]()
    rig.frame()
    assert [deck.title for deck in library(rig).own_decks] == ["Ours"]


def test_a_dropped_file_joins_the_lobby_now_and_next_time(tmp_path):
    dropped = tmp_path / "Party.CSV"
    dropped.write_text("Text;Answer 1;Answer 2\nDad lost his ___.;keys;hair\n")
    with Rig(tmp_path / "home") as rig:
        drop(rig, dropped)
        assert told(rig) == "Party has been added, with 1 card."
    dropped.unlink()
    with Lounge(tmp_path / "home") as lounge:
        assert [deck.title for deck in library(lounge).own_decks] == ["Party"]


def test_each_example_list_is_read_rightly_when_dropped_or_is_told_what_is_wrong(rig):
    for name, expected in json.loads((LISTS / "expected.json").read_bytes()).items():
        rig.tv.toast.message = ""
        drop(rig, LISTS / name)
        if "check_says" in expected:
            assert expected["check_says"] in told(rig)
            continue
        [deck] = [deck for deck in library(rig).own_decks if deck.path.name == name]
        assert [card.text for card in deck.cards] == [card["text"] for card in expected["cards"]]
        assert ("not Unicode" in told(rig)) == ("1250" in name or "mac-roman" in name)


def test_a_torn_line_in_the_seen_cards_forgets_only_its_own_card(tmp_path):
    with Lounge(tmp_path) as lounge:
        for _ in range(5):
            lounge.evening.deal(Pile(Kind.DOUBLETAKE))
    lines = (log := tmp_path / "seen-cards.log").read_bytes().splitlines(keepends=True)
    log.write_bytes(b"".join([*lines[:2], b"\0\0\n", *lines[3:]]))
    with Rig(tmp_path) as rig:
        select(rig, "Cards")
        unseen, total = re.findall(r"(\d+) of (\d+) DoubleTake", rig.gate.on_tv.note())[0]
        assert int(total) - int(unseen) == 4 and "seen-cards.log" in told(rig)


def test_a_dropped_file_that_is_no_deck_is_refused_by_name(rig, tmp_path):
    (tmp_path / "cat.png").write_bytes(b"\x89PNG\0\0")
    drop(rig, tmp_path / "cat.png")
    assert told(rig).startswith("cat.png:1: ")
    assert not library(rig).own_decks


def test_a_deck_dropped_on_a_game_is_asked_for_later(rig):
    rig.table.add(KEYBOARD)
    rig.evening.start(rig.evening.games[0])
    drop(rig, LISTS / "one-card-a-line.txt")
    assert told(rig) == "Drop one-card-a-line.txt again after this game."


@pytest.mark.parametrize(
    ("answer", "sizes"), [("Leave it as it is", [1]), ("Replace it", [2]), ("Keep both", [1, 2])]
)
def test_a_deck_that_is_dropped_again_asks_first(rig, tmp_path, answer, sizes):
    path = tmp_path / "list.txt"
    for text in ("Dad lsot his ___.", "Dad lost his ___.\nMum won a ___."):
        path.write_text(text)
        drop(rig, path)
    assert rig.scene.lit.label == "Leave it as it is"
    select(rig, answer)
    assert [len(deck.cards) for deck in library(rig).own_decks] == sizes


def test_a_deck_that_replaces_an_edited_one_is_dealt_in_place_of_the_copy(rig, tmp_path):
    (path := tmp_path / "ours.txt").write_text("Dad lost his ___.")
    drop(rig, path)
    open_editor(rig, "ours", "Edit a copy", "Dad lost his ___.")
    fill_in(rig, {"Sentence": " Again."})
    select(rig, "Save the card", "Back", "Back", "Back")
    path.write_text("Dad lost his ___.\nMum won a ___.")
    drop(rig, path)
    select(rig, "Replace it")
    assert told(rig).endswith("with 2 cards. Its edited copy is switched off.")
    rig.choose(own_cards_only=True)
    dealt = {rig.evening.deal(Pile(Kind.BLANKS)).text for _ in range(3)}
    assert dealt == {"Dad lost his ___.", "Mum won a ___."}


def test_one_choice_in_the_lobby_deals_only_the_little_ones_cards(rig):
    select(rig, "Little ones")
    decks = library(rig).decks.values()
    theirs = [card for deck in decks if deck.rating == "little" for card in deck.cards]
    assert all(rig.evening.deal(Pile(kind)) in theirs for kind in Kind for _ in range(5))


def test_a_choice_of_decks_that_leaves_no_cards_is_explained(rig):
    for _ in range(3):
        rig.table.add(KEYBOARD)
    select(rig, "Cards", "DoubleTake decks")
    before = rig.gate.on_tv.note()
    select(rig, "Switch them all off")
    assert rig.gate.on_tv.note() == "0 of 0 DoubleTake cards unseen" != before
    select(rig, "Back", "Back")
    select(rig, "Start DoubleTake", patient=False)
    assert "leave no DoubleTake cards" in told(rig)
    select(rig, "Cards", "DoubleTake decks", "Food and drink", "Back", "Back", "Start DoubleTake")
    assert rig.evening.match
