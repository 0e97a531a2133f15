"""What guests and the host can do from their own phones. No server is needed for this."""

import pytest

from game.engine.devices import KEYBOARD
from game.engine.refusal import Refused
from game.engine.table import Wish
from tools.rigs.lounge import Lounge, pad, phone

ANN, BOB, CY, DI, LATE = map(phone, range(5))


@pytest.fixture
def room(tmp_path):
    with Lounge(tmp_path) as lounge:
        lounge.seat(ANN, BOB, CY, DI)
        lounge.table.connected.add(LATE)
        yield lounge


@pytest.fixture
def playing(room):
    room.take("start/blankety-blank")
    room.wait_until(lambda: room.match.clock_running)
    return room


def ids(room, device):
    return [offer.id for offer in room.gate.offers(device)]


def test_a_guests_own_menu_is_on_their_phone_alone_and_holds_nobody_up(playing):
    playing.take("me", BOB)
    playing.take("name", BOB)
    playing.take("type", BOB, "Robert")
    playing.take("reads", BOB, "0")
    assert not playing.gate.menus and "answer/2" in ids(playing, CY)
    assert (playing.match.state.players[1].name, playing.table[1].reads) == ("Robert", False)


def test_a_guests_own_menu_gives_way_to_the_next_card(playing):
    playing.take("me", BOB)
    playing.take("answer/0", ANN, "tea")
    playing.wait_until(lambda: "answer/1" in ids(playing, BOB))
    assert playing.match.state.played == 1


def test_a_guest_sits_out_and_comes_back(playing):
    playing.take("me", BOB)
    playing.take("sit-out", BOB)
    assert "You sit out" in playing.gate.page(BOB).note
    playing.take("back", BOB)
    playing.play_until(lambda: 1 in playing.match.state.out)
    assert (playing.gate.page(BOB).title, playing.gate.page(BOB).mood) == (
        "You’re sitting out",
        "doze",
    )
    playing.take("come-back", BOB)
    assert "waiting" in playing.gate.page(BOB).note
    playing.play_until(lambda: 1 not in playing.match.state.out)


def test_a_guest_is_asked_before_leaving_and_can_join_again(playing):
    playing.take("me", BOB)
    playing.take("leave", BOB)
    assert (playing.table[1].wish, playing.gate.menus) == (None, [])
    playing.take("yes", BOB)
    playing.play_until(lambda: 1 not in playing.match.people)
    playing.wait()
    assert playing.gate.page(BOB).title == "Come on down!"
    playing.take("join", BOB, "Bob")
    playing.play_until(lambda: 1 in playing.match.people)


def test_a_late_arrival_is_told_to_wait_and_then_plays(playing):
    assert "between turns" in playing.gate.page(LATE).note
    playing.take("join", LATE, "Zoë")
    assert playing.table[4].wish is Wish.JOIN and "waiting" in playing.gate.page(LATE).note
    playing.play_until(lambda: "answer/4" in ids(playing, LATE))


def test_any_guest_can_pause_and_take_over_from_a_host_who_has_walked_out(playing):
    assert "pause" not in ids(playing, LATE)
    playing.take("pause", CY)
    assert playing.gate.page(BOB).title == "Paused"
    playing.take("me", CY)
    playing.take("host", CY)
    playing.wait(10_000)
    assert playing.table.host == CY and "players" in ids(playing, CY)


@pytest.mark.parametrize("answer", ["no", None])
def test_a_seat_stays_where_it_is_if_the_host_says_no_or_nothing(playing, answer):
    playing.table.connected.remove(BOB)
    playing.take("claim/1", LATE)
    assert playing.gate.page(ANN).title == "Is that Bob?" and ids(playing, LATE) == ["no"]
    with pytest.raises(Refused):
        playing.gate.act(ANN, "yes")  # it has only just come up, perhaps under her thumb
    if answer:
        playing.take(answer)
    playing.wait_until(lambda: not playing.gate.menus)
    assert playing.table[1].device == BOB


def test_the_host_is_asked_about_one_seat_at_a_time(playing):
    playing.table.connected.remove(BOB)
    playing.take("claim/1", LATE)
    assert not {"claim/1", "seated"} & set(ids(playing, phone(9)))


def test_a_request_is_not_granted_by_silence_once_a_host_is_back(playing):
    playing.table.connected = {KEYBOARD, LATE}
    playing.take("claim/1", LATE)
    playing.table.connected.add(ANN)
    playing.wait(11_000)
    assert playing.table[1].device == BOB


def test_a_seats_own_phone_can_ask_for_it_back(playing):
    playing.table.give(1, LATE)
    playing.take("seated", BOB)
    playing.take("claim/1", BOB)
    playing.take("yes")
    assert playing.table[1].device == BOB and "join" in ids(playing, LATE)


def test_the_hosts_phone_moves_no_seat_without_asking_and_reorders_them(room):
    room.take("players")
    room.take("seat/1")
    room.take("place", text="3")
    room.take(next(each for each in ids(room, ANN) if each.startswith("device/keyboard")))
    room.take("no")
    assert [seat.device for seat in room.table.seats] == [ANN, CY, DI, BOB]
    assert room.gate.page(CY).title == "You’re in!"


def test_the_hosts_phone_can_back_out_of_adding_someone(room):
    room.take("add")
    room.take("back")
    assert (len(room.table.seats), room.gate.menus) == (4, [])


def test_a_host_who_gives_up_their_seat_can_still_start_the_game_or_sit_down_again(room):
    room.table.remove(0)
    room.table.chosen_host = ANN
    assert room.gate.page(ANN).title == "You have no seat" and "start/show" in ids(room, ANN)
    room.take("me", ANN)
    room.take("join", ANN, "Ann")
    assert room.gate.page(ANN).title == "You’re in!"


def test_no_phone_can_cut_phones_off_and_others_are_asked_first(lounge):
    ann = lounge.join("Ann")
    ann.tap("phones")
    assert set(ann.controls) == {"back", "me"} and lounge.service.address in ann.note
    lounge.take("off", KEYBOARD)
    assert lounge.service.on
    lounge.take("yes", KEYBOARD)
    assert not lounge.service.on


def test_a_controller_is_offered_none_of_this(room):
    room.seat(pad(1))
    assert "me" not in ids(room, pad(1))


def test_a_guest_who_is_changing_their_name_does_not_miss_the_card(room):
    room.take("start/blankety-blank")
    room.take("me", BOB)
    room.take("name", BOB)
    room.wait_until(lambda: room.match.clock_running)
    room.wait()
    assert "answer/1" in ids(room, BOB)
