import pytest

from game.engine.devices import KEYBOARD
from game.games.blankety_blank.lengths import race_minutes
from game.games.blankety_blank.options import BlanketyOptions, Length, plan
from game.games.shared.rules.cards import Style
from tools.rigs.lounge import PADS, PHONES

RACES = (Length.QUICK, Length.PARTY, Length.BY_THE_BOOK)


def test_the_lengths_have_the_counters_that_the_rules_give_and_party_is_preselected(lounge):
    lounge.seat(*PADS[:5])
    chosen = lounge.evening.options(BlanketyOptions)
    chosen.red, chosen.gold, chosen.forfeit = 7, 12, 2
    settings = [plan(lounge.evening, length).settings for length in (*RACES, Length.CUSTOM)]
    counters = [(each.red, each.gold, each.forfeit) for each in settings]
    assert counters == [(2, 2, 0), (3, 3, 1), (5, 6, 3), (7, 12, 2)]
    assert chosen.length is Length.PARTY


def test_quick_is_shorter_than_party_which_is_shorter_than_the_book(lounge):
    for people, device in enumerate(PADS, 1):
        lounge.seat(device)
        quick, evening, book = (plan(lounge.evening, length).minutes for length in RACES)
        assert quick < evening < book
        assert people < 3 or 45 <= book <= 200


@pytest.mark.parametrize(("people", "seats"), [(0, 0), (0, 2), (1, 1)])
def test_a_table_too_small_to_start_gets_the_estimate_for_the_smallest(people, seats):
    assert race_minutes(people, seats, 3, 3, 1) == race_minutes(1, 3, 3, 3, 1)


@pytest.mark.parametrize(
    ("devices", "style", "pens"),
    [
        (PADS[:4], Style.PICK, False),
        (PHONES[:3], Style.OWN_WORDS, False),
        ([*PHONES[:2], PADS[0]], Style.OWN_WORDS, True),
        ([KEYBOARD] * 4, Style.PAPER, True),
    ],
)
def test_the_style_suits_the_devices_and_pens_are_asked_for(lounge, devices, style, pens):
    lounge.seat(*devices)
    planned = plan(lounge.evening)
    assert (planned.settings.style, planned.pens) == (style, pens)
