"""The editor, and decks that turn up in the lobby."""

import errno
from unittest import mock

import pygame
import pytest

from game.cards.apart import Apart
from game.cards.kinds import BlankCard, Phrase, SuperMatchCard
from game.cards.reading import read_deck
from game.party.controls import Action
from tools.rig import Rig

OURS = "title: Ours\nkind: blanks\ncards:\n  - text: Dad lost his ___.\n  - text: Mum won a ___.\n"


def fill_in(rig, texts):
    for label, text in texts.items():
        rig.choose(label)
        rig.type(text)
        rig.tap(Action.SOUTH)


def open_editor(rig, *labels):
    for label in ("Cards", "Your own cards", *labels):
        rig.choose(label)


def only_deck(rig):
    [path] = rig.party.library.own_folder.iterdir()
    return read_deck(path)


def with_deck(tmp_path, text, name="ours.yaml"):
    path = tmp_path / "decks" / name
    path.parent.mkdir()
    path.write_text(text)
    return Rig(tmp_path), path


def drop(rig, path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    rig.frame()
    rig.frame()


def test_a_blank_card_is_written_and_can_be_dealt(rig):
    total = rig.party.library.count(rig.party.piles()[0])[1]
    open_editor(rig, "New blank deck", "Add a card")
    empty = rig.pixels()
    fill_in(
        rig, {"Sentence": "No: <b>#1</b> is _!", "Answer 1": "007", "Answer 2": "pygame-gui.OK"}
    )
    assert rig.pixels() != empty
    rig.choose("Side")
    rig.choose("Save the card")
    assert only_deck(rig).cards == (
        BlankCard("No: <b>#1</b> is ___!", "pink", ("007", "pygame-gui.OK")),
    )
    assert rig.party.library.count(rig.party.piles()[0])[1] == total + 1


def test_a_super_match_card_with_a_gap_is_explained_and_kept(rig):
    open_editor(rig, "New Super Match deck", "Add a card")
    fill_in(rig, {"Phrase": "Tea _", "3 gold": "bag", "1 gold": "cosy"})
    rig.choose("Save the card")
    assert rig.studio.toast.message.startswith("Not saved")
    fill_in(rig, {"2 gold": "pot"})
    rig.choose("Save the card")
    assert only_deck(rig).cards == (SuperMatchCard("Tea ___", None, ("bag", "pot", "cosy")),)


def test_a_doubletake_card_is_written(rig):
    open_editor(rig, "New DoubleTake deck", "Add a card")
    phrases = {f"Phrase {n}": f"left {n} + right" for n in range(2, 7)}
    fill_in(rig, {"Category": "Bath", "Phrase 1": "toe + well = towel", **phrases})
    rig.choose("Save the card")
    assert only_deck(rig).cards[0].phrases[0] == Phrase("toe", "well", "towel")


def test_a_card_is_changed_and_another_deleted(tmp_path):
    rig, path = with_deck(tmp_path, OURS)
    with rig:
        open_editor(rig, "Ours", "Dad lost his ___.")
        fill_in(rig, {"Sentence": " Again."})
        for label in ("Save the card", "Mum won a ___.", "Delete the card", "Delete it"):
            rig.choose(label)
    assert read_deck(path).cards == (BlankCard("Dad lost his ___. Again."),)


def test_leaving_a_changed_card_asks_first(rig):
    open_editor(rig, "New blank deck", "Add a card")
    fill_in(rig, {"Sentence": "Gran ate the _."})
    rig.tap(Action.EAST)
    rig.choose("Save the card")
    assert len(only_deck(rig).cards) == 1


@pytest.mark.parametrize("extra", ["  - text: Nothing is missing.\n", "# from Auntie\n"])
def test_a_file_that_was_not_read_in_full_is_never_written_to(tmp_path, extra):
    rig, path = with_deck(tmp_path, OURS + extra)
    with rig:
        open_editor(rig, "Ours", "Edit a copy", "Mum won a ___.", "Delete the card", "Delete it")
    assert path.read_text() == OURS + extra
    assert len(read_deck(path.with_name("ours (copy).yaml")).cards) == 1


def test_a_file_that_changes_while_it_is_open_is_not_overwritten(tmp_path):
    rig, path = with_deck(tmp_path, OURS)
    with rig:
        open_editor(rig, "Ours")
        path.write_text(OURS + "  - text: New ___.\n")
        rig.choose("Rating")
        assert "changed by something else" in rig.studio.toast.message
    assert len(read_deck(path).cards) == 3


def test_a_full_disk_loses_neither_the_file_nor_the_card(tmp_path):
    rig, path = with_deck(tmp_path, OURS)
    with rig:
        open_editor(rig, "Ours", "Add a card")
        fill_in(rig, {"Sentence": "Gran ate the _."})
        with (
            mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")),
            mock.patch.object(Apart, "call", lambda _, __, function, chore: function(chore)),
        ):
            rig.choose("Save the card")
        assert (rig.studio.toast.message, path.read_text()) == (
            "Not saved: No space left on device.",
            OURS,
        )
        rig.choose("Save the card")
    assert len(read_deck(path).cards) == 3


def test_the_lobby_lists_a_decks_problems_and_plays_its_good_cards(tmp_path):
    rig, _ = with_deck(tmp_path, OURS + "  - text: Nothing is missing.\n")
    with rig:
        rig.choose("Cards")
        rig.choose("Problems")
        assert rig.scene.note().startswith("ours.yaml:6: ")
        assert [len(deck.cards) for deck in rig.party.library.own_decks] == [2]


def test_a_dropped_file_joins_the_lobby_now_and_next_time(tmp_path):
    dropped = tmp_path / "Party.CSV"
    dropped.write_text("Text;Answer 1;Answer 2\nDad lost his ___.;keys;hair\n")
    with Rig(tmp_path / "home") as rig:
        drop(rig, dropped)
        assert "Party: 1" in rig.studio.toast.message
    dropped.unlink()
    with Rig(tmp_path / "home") as rig:
        assert [deck.title for deck in rig.party.library.own_decks] == ["Party"]


def test_a_dropped_file_that_is_no_deck_is_refused_by_name(rig, tmp_path):
    (tmp_path / "cat.png").write_bytes(b"\x89PNG\0\0")
    drop(rig, tmp_path / "cat.png")
    assert rig.studio.toast.message.startswith("cat.png:1: ")
    assert not rig.party.library.own_decks


def test_the_editor_says_when_a_card_will_not_always_be_dealt(rig):
    open_editor(rig, "New blank deck", "Add a card")
    fill_in(rig, {"Sentence": "Dad lost his _."})
    rig.choose("Save the card")
    assert len(only_deck(rig).cards) == 1
    assert "not dealt for Pick" in rig.studio.toast.message


def test_the_editor_says_that_a_deck_with_no_cards_is_not_kept(rig):
    open_editor(rig, "New blank deck", "Back")
    assert "no cards" in rig.studio.toast.message


@pytest.mark.parametrize(
    ("answer", "sizes"), [("Leave it as it is", [1]), ("Replace it", [2]), ("Keep both", [1, 2])]
)
def test_a_deck_that_is_dropped_again_asks_first(rig, tmp_path, answer, sizes):
    path = tmp_path / "list.txt"
    for text in ("Dad lsot his ___.", "Dad lost his ___.\nMum won a ___."):
        path.write_text(text)
        drop(rig, path)
    rig.choose(answer)
    assert [len(deck.cards) for deck in rig.party.library.own_decks] == sizes


def test_opening_cards_finds_a_new_file(rig):
    (folder := rig.party.library.own_folder).mkdir()
    (folder / "ours.yaml").write_text(OURS)
    open_editor(rig)
    assert rig.scene.items[0].label == "Ours"


def test_a_deck_deleted_from_under_its_menu_is_said_to_have_gone(tmp_path):
    rig, path = with_deck(tmp_path, OURS)
    with rig:
        open_editor(rig)
        path.unlink()
        rig.choose("Ours")
        assert rig.studio.toast.message == "ours.yaml has been moved or deleted."
        assert not rig.party.library.own_decks


def test_a_long_deck_is_edited_a_page_at_a_time(tmp_path):
    rig, path = with_deck(
        tmp_path, "text\n" + "".join(f"No {n} ___\n" for n in range(101)), "a.csv"
    )
    with rig:
        open_editor(rig, "a", "Cards", "No 100 ___", "Delete the card", "Delete it")
        assert "No 0 ___" in [item.label for item in rig.scene.items]
    assert [card.text for card in read_deck(path).cards] == [f"No {n} ___" for n in range(100)]
