"""Who is host, who reads, who speaks for the room, and whose controller the game waits for."""

import pytest

from game.engine.devices import KEYBOARD
from game.games.blankety_blank.options import Length
from game.games.shared.rules.cards import Style
from game.games.shared.styles import suggested_style
from game.party import seating
from game.party.menus.reconnect import held_up
from tests.steps.blankety import answering, give_answer, to_the_clock, turn
from tests.steps.doubletake import acting
from tools.rigs.lounge import ANN, BOB, CY, PADS, PANELLIST, PHONES


def anns_head_to_head(lounge, devices=PADS[:3]):
    lounge.start("blankety-blank", devices, length=Length.CUSTOM, red=1, gold=1)
    turn(lounge, "donkey", "donkey", "tractor")
    to_the_clock(lounge)
    lounge.wait(3000)
    for wanted in ("final", "gold/1", "pick/0"):
        lounge.take(wanted)
    return lounge.match


class TestHosting:
    def test_the_first_device_to_join_is_the_host_until_another_is_chosen(self, lounge):
        lounge.seat(PANELLIST, PADS[1], PADS[0])
        table = lounge.table
        table.move(CY, -2)
        assert table.describe(table.host) == "Bob’s controller"
        table.chosen_host = KEYBOARD
        assert table.describe(table.host) == "Keyboard"

    def test_another_device_is_host_while_the_hosts_is_away(self, lounge):
        lounge.seat(*PADS[:3])
        table = lounge.table
        table.connected.remove(PADS[0])
        assert table.host == PADS[1]
        table.connected.add(PADS[0])
        assert table.host == PADS[0]

    def test_a_controller_that_takes_over_gets_every_seat_and_the_hosts_role(self, lounge):
        lounge.seat(PADS[0], PADS[1], PADS[0])
        table = lounge.table
        table.connected = {KEYBOARD, PADS[1], PADS[5]}
        assert [each.name for each in table.adrift] == ["Ann"]
        table.hand_over(PADS[0], PADS[5])
        assert [each.device for each in table.seats] == [PADS[5], PADS[1], PADS[5]]
        assert (table.host, table.adrift) == (PADS[5], [])

    @pytest.mark.parametrize("devices", [PADS[:3], PHONES[:3]], ids=["pads", "phones"])
    def test_the_role_stays_put_while_the_host_acts(self, lounge, devices):
        match = acting(lounge, devices[::-1], short=True)
        while ANN not in match.state.actors or not match.clock_running:
            lounge.step()
        assert lounge.table.host == devices[-1]
        assert lounge.wait_for("correct")

    @pytest.mark.parametrize("go", [seating.leave, seating.sit_out])
    def test_a_host_who_goes_hands_the_role_on_and_the_room_is_told(self, lounge, go):
        lounge.start("blankety-blank", PADS[:4])
        go(lounge.evening, ANN)
        to_the_clock(lounge)
        assert lounge.table.host == PADS[1]
        assert "Bob’s controller is now the host." in lounge.evening.household.notices

    @pytest.mark.parametrize("devices", [PADS[:3], PHONES[:3]], ids=["pads", "phones"])
    def test_anyone_seated_can_pause_and_carry_on(self, lounge, devices):
        match = answering(lounge, devices)
        lounge.take("pause", devices[1])
        spent = match.clock.spent
        lounge.wait(5000)
        assert (lounge.on_tv, match.clock.spent) == ("Pause", spent)
        assert {"last-round", "stop", "players"}.isdisjoint(lounge.offers(devices[1]))
        lounge.take("back", devices[2])
        assert lounge.on_tv == "Match"

    def test_a_table_whose_host_has_walked_out_hands_the_role_on(self, lounge):
        answering(lounge)
        lounge.take_each("pause", "host", by=PADS[1])
        assert "yes" not in lounge.offers(PADS[1])
        lounge.wait(10_000)
        assert lounge.table.host == PADS[1]
        assert "last-round" in lounge.live(PADS[1])

    @pytest.mark.parametrize("objector", PADS[:3])
    def test_anyone_can_say_no_to_a_new_host(self, lounge, objector):
        answering(lounge)
        lounge.take_each("pause", "host", by=PADS[1])
        lounge.take("no", objector)
        lounge.wait(20_000)
        assert lounge.table.host == PADS[0]

    def test_a_host_who_walks_out_of_the_lobby_does_not_hold_it_up(self, lounge):
        lounge.seat(*PADS[:3])
        lounge.wait(10_000)
        assert "host" not in lounge.offers(PADS[1]), "an eager guest's Start does nothing"
        lounge.take("host", PADS[1])
        lounge.wait(10_000)
        lounge.take("start/show", PADS[1])
        assert lounge.match

    def test_a_host_who_walks_out_with_a_menu_open_does_not_hold_the_game_up(self, lounge):
        answering(lounge)
        lounge.take_each("pause", "players")
        assert not lounge.offers(PADS[1])
        lounge.take_each("host", by=PADS[1])
        lounge.wait(10_000)
        lounge.take_each("back", "back", by=PADS[1])
        assert lounge.on_tv == "Match"

    def test_the_host_can_hand_the_role_on_but_not_to_a_keyboard_that_nobody_may_be_at(
        self, lounge
    ):
        answering(lounge, (PADS[0], PADS[1], KEYBOARD))
        lounge.take_each("pause", "players", f"seat/{CY}")
        assert "host" not in lounge.offers()
        lounge.take_each("back", f"seat/{BOB}", "host", "yes")
        assert lounge.table.host == PADS[1]


@pytest.mark.parametrize(("devices", "reader"), [(PADS[:3], BOB), ((PADS[0], None, PADS[1]), CY)])
def test_the_person_on_the_left_reads_the_sentence(lounge, devices, reader):
    match = lounge.start("blankety-blank", devices, presenter_reads=False)
    lounge.wait_for("new-card")
    assert match.beat.words.startswith(f"{lounge.table[reader].name}, read")


@pytest.mark.parametrize(
    ("devices", "speaker"),
    [(PADS[:3], BOB), ((PADS[0], PADS[0], PADS[1]), CY), ((KEYBOARD,) * 3, BOB)],
)
def test_the_spokesperson_is_clear_of_the_contestants_device_if_anyone_is(lounge, devices, speaker):
    assert list(anns_head_to_head(lounge, devices).beat.waits_for()) == [speaker]


@pytest.mark.parametrize(
    ("style", "writers"), [(Style.PICK, ()), (Style.OWN_WORDS, (CY,)), (Style.PAPER, (0, 1, 2))]
)
def test_those_who_cannot_type_their_own_words_write_on_paper(lounge, style, writers):
    match = answering(lounge, (KEYBOARD, PHONES[0], PADS[0], PANELLIST), style=style)
    assert match.state.stage.on_paper == set(writers)


def test_the_card_goes_to_a_phone_in_any_round_where_an_actor_has_one(lounge):
    match = lounge.start("doubletake", (*PADS[:3], PHONES[0]))
    rounds = set()
    while not match.state.last_round and len(match.state.sheet) < 4:
        lounge.step()
        if match.clock_running:
            has_it = any(offer.look.halves for offer in lounge.gate.offers(PHONES[0]))
            rounds.add((3 in match.state.actors, has_it))
    assert (True, True) in rounds and (False, True) not in rounds


class TestWaiting:
    def test_a_missing_controller_holds_a_blank_up_only_until_it_has_answered(self, lounge):
        answering(lounge)
        give_answer(lounge, BOB, "donkey")
        lounge.table.connected -= set(PADS[1:3])
        assert held_up(lounge.evening) == [lounge.table[CY]]

    def test_the_debate_passes_to_someone_whose_controller_is_here(self, lounge):
        match = anns_head_to_head(lounge)
        lounge.table.connected.remove(PADS[2])
        lounge.wait()
        assert lounge.on_tv == "Match" and match.clock_running

    def test_the_debate_waits_for_a_spokesperson_when_the_host_is_the_contestant(self, lounge):
        anns_head_to_head(lounge)
        lounge.table.connected.remove(PADS[1])
        lounge.wait()
        assert lounge.on_tv == "Reconnect"

    def test_only_the_host_can_share_a_lost_seat_and_is_asked_first(self, lounge):
        answering(lounge)
        lounge.table.connected.remove(PADS[1])
        lounge.wait(2000)
        assert lounge.live(PADS[2]) == ["pause"]
        lounge.take_each("share")
        assert lounge.live() == ["no"] and lounge.table[BOB].device == PADS[1]
        lounge.take_each("no", "pause")
        assert "game/finish" in lounge.offers()

    def test_the_game_waits_when_no_device_is_left_to_be_host(self, lounge):
        acting(lounge, [PADS[0]] * 4)
        lounge.table.connected.remove(PADS[0])
        assert held_up(lounge.evening) == [lounge.table[ANN]]


@pytest.mark.parametrize(
    ("devices", "style"),
    [
        ((*[KEYBOARD] * 4, PADS[0]), Style.PAPER),
        ((*PHONES[:2], KEYBOARD), Style.OWN_WORDS),
        ((*PHONES[:2], *PADS[:2]), Style.PICK),
        ((*[KEYBOARD] * 3, *[PANELLIST] * 4), Style.PICK),
    ],
)
def test_set_up_suggests_a_style_to_suit_the_devices(lounge, devices, style):
    lounge.seat(*devices)
    assert suggested_style(lounge.evening) is style
