import pytest
from game.party.lengths import blankety_minutes, doubletake_minutes

from game.party.preferences import Length, Preferences

LENGTHS = (Length.QUICK, Length.PARTY, Length.BY_THE_BOOK)


def minutes(length, people, seats):
    return blankety_minutes(people, seats, *Preferences().counters(length, seats))


def test_the_lengths_have_the_counters_that_the_rules_give_and_party_is_preselected():
    chosen = Preferences(red=7, gold=12, forfeit=2)
    counters = [chosen.counters(length, seats=5) for length in Length]
    assert counters == [(2, 2, 0), (3, 3, 1), (5, 6, 3), (7, 12, 2)]
    assert chosen.length is Length.PARTY


@pytest.mark.parametrize("seats", range(3, 9))
def test_quick_is_shorter_than_party_which_is_shorter_than_the_book(seats):
    for people in range(1, seats + 1):
        quick, party, book = (minutes(length, people, seats) for length in LENGTHS)
        assert quick < party < book, people


@pytest.mark.parametrize("seats", range(3, 9))
def test_by_the_book_takes_45_to_200_minutes(seats):
    assert 45 <= minutes(Length.BY_THE_BOOK, seats, seats) <= 200


@pytest.mark.parametrize(("people", "seats"), [(0, 0), (0, 2), (1, 1)])
def test_a_lobby_that_is_still_filling_gets_the_estimate_for_the_smallest_table(people, seats):
    assert minutes(Length.PARTY, people, seats) == minutes(Length.PARTY, 1, 3)


def test_doubletake_takes_its_clock_and_a_little_more_for_each_round():
    for rounds in (3, 9, 16):
        assert 1.5 * rounds < doubletake_minutes(rounds) < 4 * rounds
