"""The card editor on the host's phone, through the real server."""

import pytest

from game.cards.kinds import BlankCard
from game.cards.reading import read_deck

BOXES = {"slot/0": "{star} sat on _.", "slot/1": "a wasp", "retort": "Ouch."}


@pytest.fixture
def host(lounge):
    host = lounge.join("Ann")
    for offer_id in ("cards", "own", "new/blanks", "add"):
        host.tap(offer_id)
    return host


def saved_deck(lounge):
    library = lounge.evening.household.library
    library.finish()
    (path,) = library.own_folder.iterdir()
    return read_deck(path)


@pytest.mark.parametrize("taps", [["save"], ["back", "save"]], ids=["save", "back"])
def test_one_save_takes_what_is_in_the_boxes(lounge, host, taps):
    inserts = host.controls["slot/0"]["box"]["inserts"]
    assert [each["label"] for each in inserts] == ["The Star", "Someone else", "The blank"]
    host.tap(taps[0], boxes=BOXES)
    for offer_id in taps[1:]:
        assert host.title == "Not saved"
        host.tap(offer_id)
    assert saved_deck(lounge).cards == (
        BlankCard("{star} sat on ___.", None, ("a wasp",), "Ouch."),
    )


def test_a_decks_title_has_a_page_and_a_save_of_its_own(lounge, host):
    host.tap("save", boxes=BOXES)
    saved_deck(lounge)
    host.tap("title")
    host.tap("title", "Gran’s 80th")
    assert saved_deck(lounge).title == "Gran’s 80th"
