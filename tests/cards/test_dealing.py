import random
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from game.cards.dealing import Dealer, Pile
from game.cards.deck import Deck, card_key
from game.cards.kinds import BlankCard, Kind, SuperMatchCard

BLANKS = Pile(Kind.BLANKS)
TEN = [BlankCard(f"Number {number} is a ___.") for number in range(10)]


def deck(cards, kind=Kind.BLANKS, rating="family"):
    return Deck(Path("deck.yaml"), "Deck", kind, rating, tuple(cards))


def dealer_of(seen=(), **decks):
    dealer = Dealer(map(card_key, seen))
    for name, each in decks.items():
        dealer.shelve(name, each, own=name == "ours")
    return dealer


def deal(dealer, count, pile=BLANKS, seed=0):
    chance = random.Random(seed)
    return [dealer.deal(pile, chance)[1] for _ in range(count)]


def test_no_card_comes_back_until_the_pile_is_played_through_then_the_oldest_come_first():
    dealt = deal(dealer_of(ten=deck(TEN)), 30)
    assert set(dealt[:10]) == set(TEN)
    assert dealt == dealt[:10] * 3


def test_unseen_cards_come_in_an_order_that_the_seed_decides():
    first, again, other = (deal(dealer_of(ten=deck(TEN)), 10, seed=seed) for seed in (1, 1, 2))
    assert first == again != other


def test_cards_from_earlier_evenings_wait_in_the_order_they_were_last_seen():
    dealer = dealer_of(seen=[*TEN[:9], TEN[0]], ten=deck(TEN))
    assert deal(dealer, 10) == [TEN[9], *TEN[1:9], TEN[0]]


def test_the_count_is_of_unseen_cards_and_of_all():
    dealer = dealer_of(seen=[BlankCard("From a deck long ___.")], ten=deck(TEN))
    deal(dealer, 3)
    assert dealer.count(BLANKS) == (7, 10)


def test_an_empty_pile_deals_nothing():
    assert dealer_of(ten=deck(TEN)).deal(Pile(Kind.DOUBLETAKE), random.Random(0)) is None


def test_a_card_in_two_decks_is_one_card():
    copy = BlankCard("NUMBER 0 is a ___!")
    assert dealer_of(ten=deck(TEN), copy=deck([copy])).count(BLANKS) == (10, 10)


def test_an_edited_deck_keeps_its_record_and_its_new_card_comes_first():
    dealer, new = dealer_of(ten=deck(TEN)), BlankCard("Something ___.")
    dealt = deal(dealer, 10)
    dealer.shelve("ten", deck([*TEN, new]))
    assert deal(dealer, 2) == [new, dealt[0]]


def test_playing_one_side_through_leaves_the_other_unseen():
    pink, yellow = BlankCard("Pink ___", "pink"), BlankCard("Yellow ___", "yellow")
    dealer = dealer_of(both=deck([pink, yellow]))
    assert deal(dealer, 2, Pile(Kind.BLANKS, "pink")) == [pink, pink]
    assert deal(dealer, 1) == [yellow]


@pytest.mark.parametrize(
    ("pile", "texts"),
    [
        (BLANKS, "pink yellow either spare"),
        (Pile(Kind.BLANKS, side="pink"), "pink either spare"),
        (Pile(Kind.BLANKS, cheeky=True), "pink yellow either spare saucy"),
        (Pile(Kind.BLANKS, cheeky=True, little_ones=True), "teddy"),
        (Pile(Kind.BLANKS, decks_off=("main",)), "spare"),
        (Pile(Kind.SUPER_MATCH), "tea"),
    ],
)
def test_a_pile_holds_only_what_the_table_chose(pile, texts):
    pink, yellow = BlankCard("pink", "pink", ("a", "b")), BlankCard("yellow", "yellow", ("a",))
    dealer = dealer_of(
        main=deck([pink, yellow, BlankCard("either")]),
        spare=deck([BlankCard("spare")]),
        seaside=deck([BlankCard("saucy")], rating="cheeky"),
        nursery=deck([BlankCard("teddy")], rating="little"),
        finals=deck([SuperMatchCard("tea", "gold", ("a", "b", "c"))], Kind.SUPER_MATCH),
    )
    assert {card.text for card in deal(dealer, 6, pile)} == set(texts.split())


OURS = [BlankCard(f"Our card {number} is a ___.", "yellow") for number in range(4)]
STARS = [BlankCard(f"{{star}} has {number} ___.") for number in range(30)]
SPOT = Pile(Kind.BLANKS, about_star=True)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("pile", [BLANKS, SPOT, Pile(Kind.BLANKS, "pink")])
def test_the_hosts_unseen_cards_are_at_least_every_other_card(pile, seed):
    dealer = dealer_of(box=deck(TEN + STARS), ours=deck(OURS))
    dealt = deal(dealer, 20, pile, seed)
    places = [place for place, card in enumerate(dealt) if card in OURS]
    assert (len(places), places[0]) == (4, 0)
    assert all(later - earlier <= 2 for earlier, later in pairwise(places))


def test_each_kind_keeps_its_own_turns():
    finals = [SuperMatchCard(f"{n} ___", None, ("a", "b", "c")) for n in range(40)]
    dealer = dealer_of(box=deck(finals[1:], Kind.SUPER_MATCH), ours=deck(OURS))
    dealer.shelve("our finals", deck(finals[:1], Kind.SUPER_MATCH), own=True)
    assert deal(dealer, 1)[0] in OURS
    assert deal(dealer, 1, Pile(Kind.SUPER_MATCH)) == finals[:1]


def test_the_waiting_cards_are_counted_unless_their_deck_is_off():
    dealer = dealer_of(seen=OURS[:1], box=deck(TEN), ours=deck(OURS))
    assert dealer.own_unseen(Pile(Kind.BLANKS, "pink")) == 3
    assert dealer.own_unseen(Pile(Kind.BLANKS, decks_off=("ours",))) == 0
    deal(dealer, 1)
    assert dealer.own_unseen(BLANKS) == 2


def test_own_cards_alone_come_round_again_and_the_box_stands_in_if_there_are_none():
    pile = Pile(Kind.BLANKS, "pink", own_only=True, about_star=True)
    assert set(deal(dealer_of(box=deck(STARS), ours=deck(OURS)), 12, pile)) == set(OURS)
    assert set(deal(dealer_of(box=deck(STARS)), 30, pile)) == set(STARS)


def test_a_spot_deals_cards_about_the_star_and_cheeky_ones_if_they_are_on():
    saucy = BlankCard("Saucy ___.")
    dealer = dealer_of(box=deck(TEN + STARS), seaside=deck([saucy], rating="cheeky"))
    assert set(deal(dealer, 40, SPOT)) == set(STARS)
    assert set(deal(dealer, 40, replace(SPOT, cheeky=True))) == {*STARS, saucy}


def test_a_spot_deals_any_card_when_none_is_about_the_star():
    dealer = dealer_of(box=deck(TEN[1:]), stars=deck(STARS), saucy=deck(TEN[:1], rating="cheeky"))
    assert set(deal(dealer, 10, replace(SPOT, cheeky=True, decks_off=("stars",)))) == set(TEN)


def test_a_spot_starts_with_the_hosts_card_about_the_star():
    dealer = dealer_of(box=deck(STARS[1:]), ours=deck([*OURS, STARS[0]]))
    assert deal(dealer, 1, SPOT) == STARS[:1]
