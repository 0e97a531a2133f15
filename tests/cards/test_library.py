"""The user's deck folder, as it changes while the game is open."""

import os
import random
import stat
from contextlib import closing

import pytest

from game.cards.dealing import Pile
from game.cards.kinds import BlankCard, Kind
from game.cards.reading import read_deck
from game.engine.names import tidy
from game.party import library as shelf
from game.party.deck_editing import OpenDeck
from game.party.library import Library
from game.party.storage.disk import Disk
from tests.cards.samples import BLANKS, BLANKS_YAML, save

PILE = Pile(Kind.BLANKS)
NEW = BlankCard("Something ___.")
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs links and modes")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "decks").mkdir()
    return tmp_path / "decks"


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Closes the last library, and opens another. Its notices are in `launch.told`."""
    monkeypatch.setattr(shelf, "SHIPPED_DECKS", tmp_path / "box")
    running = []

    def close():
        while running:
            running.pop().close()

    def launch():
        close()
        launch.told, disk = [], Disk()
        running.extend([Library(tmp_path, [], disk, launch.told.append), disk])
        running[0].count(PILE)
        return running[0]

    yield launch
    close()


def sizes(library):
    library.finish()
    return {deck.path.name: len(deck.cards) for deck in library.own_decks}


def test_a_refresh_reads_what_has_changed_and_nothing_else(folder, launch):
    for name in ("same.txt", "changed.txt", "gone.txt"):
        save(folder, name, "A ___")
    library = launch()
    same = library.own_decks[-1]
    save(folder, "changed.txt", "A ___\nB ___")
    save(folder, "new.txt", "C ___")
    (folder / "gone.txt").unlink()
    library.refresh()
    library.refresh()
    assert len(library.own_decks[0].cards) == 1  # until it is polled
    assert sizes(library) == {"changed.txt": 2, "same.txt": 1, "new.txt": 1}
    assert library.own_decks[1] is same


def test_a_large_deck_arrives_whole(folder, launch):
    library = launch()
    path = save(folder, "a.txt", "".join(f"No {n} ___\nBad {n} here.\n" for n in range(300)))
    library.refresh()
    library.finish()
    assert (library.own_decks, library.count(PILE)) == ([read_deck(path)], (300, 300))


def test_a_file_of_another_type_is_a_problem(folder, launch):
    save(folder, "cards.docx", "?")
    assert [problem.path.name for problem in launch().problems] == ["cards.docx"]


@posix_only
def test_a_link_to_itself_is_a_problem(folder, launch):
    (folder / "a.yaml").symlink_to("a.yaml")
    library = launch()
    library.refresh()
    assert (sizes(library), "link" in library.problems[0].message) == ({"a.yaml": 0}, True)


@pytest.mark.parametrize(
    ("name", "kept"),
    [("ours.txt", "ours.txt"), ("Ours (1).txt", "ours.txt"), ("ours.csv", "ours.csv")],
)
def test_a_new_version_replaces_the_old_once_that_is_agreed(tmp_path, folder, launch, name, kept):
    save(folder, "ours.txt", "A ___")
    library, done, clashes = launch(), [], []
    library.drop(save(tmp_path, name, "A ___\nB ___"), done.append, clashes.append)
    assert (sizes(library), done) == ({"ours.txt": 1}, [])
    library.keep(clashes[0].dropped, done.append, in_place_of=clashes[0].earlier)
    assert sizes(library) == sizes(launch()) == {kept: 2}


def test_the_same_file_dropped_twice_is_kept_once(tmp_path, launch):
    library, done = launch(), []
    for _ in range(2):
        library.drop(save(tmp_path, "ours.txt", "A ___\nA bad card."), done.append, pytest.fail)
        assert sizes(library) == {"ours.txt": 1}
    assert len(done) == 2


def test_a_deck_that_cannot_be_copied_plays_for_the_evening(tmp_path, launch):
    save(tmp_path, "decks", "a file where the folder should be")
    library = launch()
    library.drop(save(tmp_path, "ours.txt", "A ___"), pytest.fail, pytest.fail)
    library.finish()
    library.refresh()
    assert (sizes(library), "this evening only" in launch.told[0]) == ({"ours.txt": 1}, True)


@posix_only
def test_an_edit_keeps_the_files_mode_and_is_saved_even_at_closing_time(folder, launch):
    (path := save(folder, "a.yaml", BLANKS_YAML)).chmod(0o600)
    library = launch()
    OpenDeck.of(library, library.own_decks[0], pytest.fail).put(None, NEW, lambda: None)
    assert launch().own_decks[0].cards == (*BLANKS, NEW)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@posix_only
def test_copies_of_a_private_deck_are_private(tmp_path, folder, launch):
    (path := save(tmp_path, "ours.txt", "A ___")).chmod(0o600)
    library = launch()
    library.drop(path, lambda _: None, pytest.fail)
    library.finish()
    OpenDeck.of(library, library.own_decks[0], pytest.fail).put(None, NEW, lambda: None)
    library.finish()
    assert [stat.S_IMODE(copy.stat().st_mode) for copy in folder.iterdir()] == [0o600] * 2


def test_a_deck_dropped_again_is_dealt_in_place_of_its_edited_copy(folder, launch):
    for name in ("ours.txt", "ours (copy).yaml", "other.txt"):
        save(folder, name, BLANKS_YAML)
    library = launch()
    other, copy, ours = library.decks
    assert library.decks_off_after_drop(library.decks[ours], [ours, other]) == (other, copy)


def test_a_deck_deleted_while_it_is_open_is_saved_whole(folder, launch):
    path = save(folder, "a.yaml", BLANKS_YAML)
    library = launch()
    opened = OpenDeck.of(library, library.own_decks[0], pytest.fail)
    path.unlink()
    opened.put(None, NEW, lambda: None)
    library.finish()
    assert read_deck(path).cards == (*BLANKS, NEW)


@pytest.mark.parametrize("tear", [lambda line: line[:12], lambda line: b"\0\0\n"])
def test_a_torn_line_in_the_seen_cards_forgets_only_its_own_card(tmp_path, folder, launch, tear):
    save(folder, "a.txt", "".join(f"No {n} ___\n" for n in range(6)))
    library = launch()
    for _ in range(5):
        library.deal(PILE, random.Random(0))
    lines = (log := tmp_path / "seen-cards.log").read_bytes().splitlines(keepends=True)
    log.write_bytes(b"".join([*lines[:2], tear(lines[2]), *lines[3:]]))
    assert (launch().count(PILE), len(launch.told)) == ((2, 6), 1)
    assert (launch().count(PILE), launch.told) == ((2, 6), [])


def test_a_tidied_name_is_not_changed_by_tidying_it_again():
    assert tidy("Zoe\u200b\u0308") == tidy("Zoë") == "Zoë"


def test_a_plain_list_is_dealt_first_with_answers_from_the_family_cards(launch, folder, tmp_path):
    (box := tmp_path / "box").mkdir()
    save(box, "a.csv", 'text,answers\nI saw a ___.,"cat, dog, hen, pig"')
    save(box, "b.csv", 'text,answers,rating\nOoh a ___.,"thong, corset, garter, bra",cheeky')
    save(folder, "ours.txt", "Gran knitted a ___.")
    library = launch()
    assert library.own_unseen(PILE) == 1
    card = library.deal(PILE, random.Random(0))
    assert (card.text, set(card.answers)) == ("Gran knitted a ___.", {"cat", "dog", "hen", "pig"})
    assert launch().own_unseen(PILE) == 0


def test_played_cards_are_kept_as_new_decks_and_count_as_seen(launch, folder):
    library, saved = launch(), []
    for _ in range(2):
        library.save_deck("Gran’s 80th: ../ours", [NEW], saved.append, pytest.fail)
    library.finish()
    assert [(deck.title, deck.cards) for deck in saved] == [("Gran’s 80th: ../ours", (NEW,))] * 2
    assert len(list(folder.iterdir())) == 2
    assert launch().count(PILE) == (0, 1)


def test_decks_that_are_read_behind_the_lobby_are_the_same(tmp_path, folder):
    path = save(folder, "ours.txt", "Café ___")
    with closing(Disk()) as disk, closing(Library(tmp_path, [], disk, print)) as library:
        library.stock_behind_the_lobby()
        assert library.ready
        assert library.own_decks == [read_deck(path)]
