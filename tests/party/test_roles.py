"""Who is host, who speaks for the group, and whose controller the game waits for."""

import pytest

from game.engine import moves
from game.games.blankety_blank.rules.settings import Style
from game.party import roles
from game.party.controls import KEYBOARD
from game.party.line_up import suggested_style
from game.party.preferences import CardWay
from tests.party.evenings import PADS, PANELLIST, table_of
from tests.rules.tables import ANN, BOB, CY, DI, Blankety, DoubleTake

PHONES = tuple(f"phone:{number}" for number in range(3))


def blank(answers="- - -", **settings):
    game = Blankety(**settings)
    game.lock(answers)
    return game.view


def acting(co_star):
    game = DoubleTake()
    game.go(co_star)
    return game.view


def anns_head_to_head():
    game = Blankety(red=1, gold=1)
    game.turn("roof roof door")
    game.super_match(1)
    game.debate(pick=0)
    return game.view


def test_the_first_device_to_join_is_the_host_until_another_is_chosen():
    table = table_of(PANELLIST, PADS[1], PADS[0])
    table.move(CY, -2)
    assert table.describe(table.host) == "Bob’s controller"
    table.chosen_host = KEYBOARD
    assert table.describe(table.host) == "Keyboard"


def test_another_device_is_host_while_the_hosts_is_away():
    table = table_of(*PADS[:3])
    table.connected.remove(PADS[0])
    assert table.host == PADS[1]
    table.connected.add(PADS[0])
    assert table.host == PADS[0]


def test_a_controller_that_takes_over_gets_every_seat_and_the_hosts_role():
    table = table_of(PADS[0], PADS[1], PADS[0])
    table.connected = {KEYBOARD, PADS[1], PADS[5]}
    assert [seat.name for seat in table.waiting] == ["Ann"]
    table.hand_over(PADS[0], PADS[5])
    assert [seat.device for seat in table.seats] == [PADS[5], PADS[1], PADS[5]]
    assert (table.host, table.waiting) == (PADS[5], [])


def test_while_the_host_acts_the_role_moves_to_a_guesser_with_a_device():
    table = table_of(*PADS[:4])
    assert roles.host(table, acting(BOB)) == PADS[2]
    table.connected.remove(PADS[2])
    assert roles.host(table, acting(BOB)) == PADS[3]


def test_a_device_that_an_actor_shares_with_a_guesser_stays_host():
    assert roles.host(table_of(*PADS[:3], PADS[0]), acting(BOB)) == PADS[0]


def test_a_host_who_leaves_the_game_gives_up_the_role():
    game = DoubleTake()
    game.play(moves.Leave(ANN))
    assert roles.host(table_of(*PADS[:4]), game.view) == PADS[1]


@pytest.mark.parametrize(
    ("devices", "name"),
    [(PADS[:3], "Bob"), ((PADS[0], PADS[0], PADS[1]), "Cy"), ((KEYBOARD,) * 3, "Bob")],
)
def test_the_spokesperson_is_clear_of_the_contestants_device_if_anyone_is(devices, name):
    assert roles.spokesperson(table_of(*devices), anns_head_to_head()).name == name


@pytest.mark.parametrize(
    ("style", "writers"), [(Style.PICK, ()), (Style.OWN_WORDS, (CY,)), (Style.PAPER, (0, 1, 2))]
)
def test_those_who_cannot_type_their_own_words_write_on_paper(style, writers):
    table = table_of(KEYBOARD, PHONES[0], PADS[0], PANELLIST)
    assert roles.on_paper(table, blank("- - - -", seats=4, panellists=[DI], style=style)) == writers


def test_the_card_goes_to_a_phone_in_any_round_where_an_actor_has_one():
    table = table_of(*PADS[:3], PHONES[0])
    assert roles.card_way(table, acting(DI), CardWay.PEEK) is CardWay.PHONE
    assert roles.card_way(table, acting(BOB), CardWay.PEEK) is CardWay.PEEK


def test_a_missing_controller_holds_the_game_up_only_when_it_is_needed():
    table = table_of(*PADS[:3])
    table.connected.remove(PADS[2])
    assert roles.needed(table, blank("roof - -")) == [table[CY]]
    assert roles.needed(table, blank("- - roof")) == []
    assert roles.needed(table, anns_head_to_head()) == []


def test_the_game_waits_when_no_device_is_left_to_be_host():
    table = table_of(*[PADS[0]] * 4)
    table.connected.remove(PADS[0])
    assert roles.needed(table, acting(BOB)) == [table[ANN]]


@pytest.mark.parametrize(
    ("devices", "style"),
    [
        ((*[KEYBOARD] * 4, PADS[0]), Style.PAPER),
        ((*PHONES[:2], KEYBOARD), Style.OWN_WORDS),
        ((*PHONES[:2], *PADS[:2]), Style.PICK),
        ((*[KEYBOARD] * 3, *[PANELLIST] * 4), Style.PICK),
    ],
)
def test_set_up_suggests_a_style_to_suit_the_devices(devices, style):
    assert suggested_style(table_of(*devices)) is style
