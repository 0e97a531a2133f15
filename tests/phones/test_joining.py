"""Getting a seat, and getting it back."""

import pytest

from game.phones import seating
from game.phones.room_code import CodeCheck


def drop(lounge, phone):
    phone.close()
    lounge.until(lambda: phone.device not in lounge.party.table.connected)
    lounge.settle()


def test_the_first_phone_to_join_has_a_seat_and_is_the_host(lounge):
    ann = lounge.join("  Ann ")
    assert [(seat.name, seat.device) for seat in lounge.party.table.seats] == [("Ann", ann.device)]
    assert lounge.party.host == ann.device
    assert (ann.kind, ann.screen["seat"], ann.screen["name"]) == ("lobby", 0, "Ann")


@pytest.mark.parametrize(
    ("name", "reason"),
    [("anna", "already called Anna"), ("\0\u200b\ud800", "one letter"), ("x" * 13, "12 letters")],
)
def test_a_name_that_will_not_do_is_explained_and_can_be_changed(lounge, name, reason):
    lounge.join("Anna")
    second = lounge.join(name)
    assert reason in second.refusals[0]
    second.tap("Join", "Anna B")
    assert second.screen["name"] == "Anna B"


def test_a_ninth_player_is_told_that_the_seats_are_taken(lounge):
    for n in range(8):
        lounge.party.table.add("keyboard", f"P{n}")
    assert lounge.join("Nina").refusals == ["All eight seats are taken."]


def test_one_phone_takes_one_seat_however_often_it_asks(lounge):
    phone = lounge.phone()
    join = phone.live["Join"]
    phone.send_tap(join, "Ann")
    phone.send_tap(join, "Annie")
    lounge.settle()
    assert len(lounge.party.table.seats) == 1


def test_without_the_code_a_phone_learns_nothing_and_cannot_join(lounge):
    lounge.party.table.add("pad:gone", "Maureen")
    insider, stranger = lounge.phone(), lounge.phone(code="")
    for button in insider.live.values():
        stranger.send_tap(button, "Mallory")
    lounge.settle()
    assert stranger.kind == "code"
    assert "Maureen" not in "".join(stranger.received)
    assert [seat.device for seat in lounge.party.table.seats] == ["pad:gone"]


def test_the_code_can_be_typed_in_either_case(lounge):
    phone = lounge.phone(code="AAAA")
    assert "not the code" in phone.refusals[0]
    assert phone.reload(lounge.code.lower()).kind == "join"


def test_wrong_codes_hold_up_a_guesser_but_no_seated_phone_at_that_address(lounge):
    ann, guesser = lounge.join("Ann"), lounge.phone(code="")
    for code in ("AAAA",) * 8 + (lounge.code,):
        guesser = guesser.reload(code)
    assert guesser.kind == "code"
    assert "Too many wrong codes" in guesser.refusals[-1]
    back = ann.reload()
    assert (back.kind, back.refusals) == ("lobby", [])


def test_the_wait_for_wrong_codes_is_per_address_and_passes():
    now = [0.0]
    check = CodeCheck("BCDF", lambda: now[0])
    assert all("not the code" in check.refusal("one", "XXXX") for _ in range(5))
    assert "Too many" in check.refusal("one", "BCDF")
    assert check.refusal("two", "BCDF") is None
    now[0] = 10
    assert check.refusal("one", "BCDF") is None


def test_changing_address_does_not_buy_endless_guesses():
    check = CodeCheck("BCDF", lambda: 0)
    assert sum("not the code" in check.refusal(f"address {n}", "XXXX") for n in range(99)) == 30


def test_a_removed_player_is_told_and_can_join_again(lounge):
    ann = lounge.join("Ann")
    lounge.party.table.remove(0)
    lounge.settle()
    assert ann.screen["title"] == "Your seat was removed"
    ann.tap("Join", "Ann")
    assert ann.kind == "lobby"


def test_a_removed_players_token_is_no_longer_enough(lounge):
    ann = lounge.join("Ann")
    lounge.party.table.remove(0)
    assert ann.reload(code="").kind == "code"


def test_a_phone_that_drops_off_returns_to_its_seat_and_its_draft(lounge):
    _, bob, _ = lounge.begin()
    lounge.show.start_clock()
    lounge.settle()
    bob.tap("draft", "half a wor")
    drop(lounge, bob)
    bob = lounge.phone(code="", token=bob.token)
    assert (bob.screen["name"], bob.screen["field"]["text"]) == ("Bob", "half a wor")
    assert bob.device in lounge.party.table.connected


def test_a_phone_returns_to_a_continued_game_without_the_new_code(lounges):
    before = lounges().switch_on()
    _, bob, _ = before.begin()
    before.show.start_clock()
    before.settle()
    old_lock = bob.live["Lock it in"]
    bob.tap("Lock it in", "teapot")
    before.close()
    files = [path.read_bytes() for path in before.home.rglob("*") if path.is_file()]
    assert any(bob.device.encode() in each for each in files)
    assert not any(bob.token.encode() in each for each in files)

    after = lounges().switch_on()
    after.party.table.seats = ()
    bob = after.phone(code="AAAA", token=bob.token)
    assert "Choose Continue" in bob.screen["note"]
    after.party.resume(after.party.unfinished[0])
    bob.send_tap(old_lock, "too late")
    after.settle()
    assert (bob.screen["name"], bob.screen["note"]) == ("Bob", "Locked in: teapot")


def test_a_dozing_phone_keeps_its_seat_to_itself(lounge):
    _, bob, _ = lounge.begin()
    drop(lounge, bob)
    other = lounge.phone()
    other.send_tap("seat/1/Bob")
    lounge.settle()
    assert (other.kind, other.live) == ("late", {})
    assert lounge.party.table[1].device == bob.device


def test_a_seat_whose_phone_stays_away_can_be_taken_over_in_public(lounge, monkeypatch):
    monkeypatch.setattr(seating, "DOZE", 0)
    ann, bob, _ = lounge.begin()
    spare, slower = lounge.phone(), lounge.phone()
    drop(lounge, ann)
    button = spare.live["I’m Ann"]
    for phone in (bob, spare, slower):
        phone.send_tap(button)
        lounge.settle()
    assert [seat.device for seat in lounge.party.table.seats[:2]] == [spare.device, bob.device]
    assert lounge.party.host == spare.device
    assert list(lounge.party.notices) == ["Ann is now playing on a different phone."]


def test_the_seats_own_phone_can_take_it_back_for_good(lounge, monkeypatch):
    monkeypatch.setattr(seating, "DOZE", 0)
    _, bob, _ = lounge.begin()
    joker = bob
    for _ in range(2):
        drop(lounge, joker)
        joker = lounge.phone()
        joker.tap("I’m Bob")
    bob = lounge.phone(code="", token=bob.token)
    assert bob.kind == "displaced"
    bob.tap("I’m Bob")
    assert lounge.party.table[1].device == bob.device
    assert (joker.kind, joker.live) == ("late", {})


def test_a_phone_can_stand_in_for_one_seat_of_a_missing_controller(lounge):
    table = lounge.party.table
    for device, name in (
        ("pad:flat", "Ann"),
        ("pad:flat", "Bob"),
        ("keyboard", "Cy"),
        (None, None),
    ):
        table.add(device, name)
    phone = lounge.phone()
    assert set(phone.live) == {"Join", "I’m Ann", "I’m Bob"}
    phone.tap("I’m Bob")
    assert [seat.device for seat in table.seats[:2]] == ["pad:flat", phone.device]
