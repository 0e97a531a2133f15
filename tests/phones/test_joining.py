"""Getting a seat over the real server, and getting it back."""

import pytest

from game.engine.devices import KEYBOARD
from game.phones.allowance import Rate
from game.phones.room_code import CodeCheck
from tools.rigs.lounge import pad, phone


def answering(lounge):
    phones = [lounge.join(name) for name in ("Ann", "Bob", "Cy")]
    phones[0].tap("start/blankety-blank")
    phones[1].control("answer/1")
    return phones


def test_the_first_phone_to_join_has_a_seat_and_is_the_host(lounge):
    ann = lounge.join("  Ann ")
    assert [(seat.name, seat.device) for seat in lounge.table.seats] == [("Ann", ann.device)]
    assert lounge.table.host == ann.device
    assert (ann.shown["seat"], ann.name, ann.title) == (0, "Ann", "You’re in!")


def test_one_tap_joins_with_no_name_or_with_one_from_the_quick_list(lounge):
    nameless, mum = lounge.join(""), lounge.phone()
    mum.tap("join/Mum")
    assert (nameless.shown["seat"], lounge.table[0].named, mum.name) == (0, False, "Mum")
    assert "join/Mum" not in lounge.phone().controls


@pytest.mark.parametrize(
    ("name", "reason"),
    [("anna", "already called"), ("\0\u200b", "one letter"), ("x" * 13, "12 letters")],
    ids=["taken", "invisible", "long"],
)
def test_a_name_that_will_not_do_is_explained_and_can_be_changed(lounge, name, reason):
    lounge.join("Anna")
    second = lounge.join(name)
    assert reason in second.refusals[0]
    second.tap("join", "Anna B")
    assert second.name == "Anna B"


def test_half_a_character_costs_nothing(lounge):
    lounge.join("\ud800")
    assert lounge.join("Bob").name == "Bob"
    assert len(lounge.table.seats) == 1


def test_a_ninth_is_offered_no_name_box_but_a_team(lounge):
    lounge.seat(*map(pad, range(8)))
    ninth = lounge.phone()
    assert (ninth.title, "join" in ninth.controls) == ("All eight seats are taken", False)
    ninth.tap("team/1")
    ninth.tap("join", "Nina")
    assert (lounge.table[1].billing, ninth.title) == ("Bob & Nina", "You’re with Bob!")
    assert "team/1" not in lounge.phone().controls


def test_one_phone_takes_one_seat_however_often_it_asks(lounge):
    phone = lounge.phone()
    for name in ("Ann", "Annie"):
        phone.send_tap(phone.controls["join"], name)
    lounge.settle()
    assert len(lounge.table.seats) == 1


def test_without_the_code_a_phone_learns_nothing_and_cannot_join(lounge):
    lounge.table.add(pad(9), "Maureen")
    insider, stranger = lounge.phone(), lounge.phone(code="")
    for control in insider.controls.values():
        stranger.send_tap(control, "Mallory")
    lounge.settle()
    assert stranger.shut_out
    assert insider.was_sent("Maureen") and not stranger.was_sent("Maureen")
    assert [seat.device for seat in lounge.table.seats] == [pad(9)]
    assert stranger.device not in lounge.table.connected
    assert not lounge.gate.menus


def test_the_code_can_be_typed_in_either_case(lounge):
    phone = lounge.phone(code="AAAA")
    assert "not the code" in phone.refusals[0]
    assert "join" in phone.reload(lounge.code.lower()).controls


def test_wrong_codes_hold_up_a_guesser_but_no_seated_phone_at_that_address(lounge, monkeypatch):
    monkeypatch.setattr("game.phones.room_code.WRONG_CODES_FROM_ONE_ADDRESS", Rate(5, 0))
    ann, guesser = lounge.join("Ann"), lounge.phone(code="")
    for code in ("AAAA",) * 6 + (lounge.code,):
        guesser = guesser.reload(code)
    assert guesser.shut_out
    assert "Too many wrong codes" in guesser.refusals[-1]
    back = ann.reload()
    assert (back.name, back.refusals) == ("Ann", [])


def test_the_wait_for_wrong_codes_is_per_address_and_passes():
    now = [0.0]
    check = CodeCheck("BCDF", lambda: now[0])
    assert all("not the code" in check.try_code(phone(0), "one", "XXXX") for _ in range(5))
    assert "Too many" in check.try_code(phone(0), "one", "BCDF")
    assert check.try_code(phone(1), "two", "BCDF") is None
    now[0] = 10
    assert check.try_code(phone(0), "one", "BCDF") is None


def test_changing_address_does_not_buy_endless_guesses():
    check = CodeCheck("BCDF", lambda: 0)
    replies = [check.try_code(phone(n), f"address {n}", "XXXX") for n in range(99)]
    assert sum("not the code" in reply for reply in replies) == 30


def test_a_removed_player_can_join_again(lounge):
    _, bob = lounge.join("Ann"), lounge.join("Bob")
    lounge.table.remove(1)
    bob = bob.reload()
    bob.tap("join", "Bob")
    assert bob.name == "Bob"


def test_a_phone_that_drops_off_returns_to_its_seat_and_its_draft(lounge):
    _, bob, _ = answering(lounge)
    bob.tap("answer/1", "half a wor", draft=True)
    bob.close()
    assert bob.device not in lounge.table.connected
    bob = bob.reload(code="")
    assert (bob.name, bob.controls["answer/1"]["box"]["text"]) == ("Bob", "half a wor")
    assert bob.device in lounge.table.connected


def test_phones_return_to_a_continued_game_with_the_code_that_they_had(lounges):
    before = lounges().switch_on()
    ann, bob, _ = answering(before)
    old_lock = bob.controls["answer/1"]
    bob.tap("answer/1", "teapot")
    code = before.code
    before.close()
    files = [path.read_bytes() for path in before.home.rglob("*") if path.is_file()]
    assert any(bob.device.id.encode() in each for each in files)
    assert not any(bob.token.encode() in each for each in files)

    after = lounges().switch_on()
    ann, bob = (after.phone(code, each.token) for each in (ann, bob))
    ann.tap("continue")
    ann.tap("back")
    bob.control("answer/1")
    bob.send_tap(old_lock, "too late")
    after.settle()
    assert (bob.name, after.match.state.stage.answers[1]) == ("Bob", "teapot")


def test_taking_over_needs_the_hosts_yes_and_never_shows_what_was_locked_or_typed(lounge):
    ann, bob, cy = answering(lounge)
    bob.tap("answer/1", "zeppelin")
    bob.tap("answer/1", "xylophone", draft=True)
    bob.close()
    late = lounge.phone()
    late.tap("claim/1")
    yes = ann.control("yes")
    for guest in (late, cy):
        guest.send_tap(yes)
    lounge.settle()
    assert lounge.table[1].device == bob.device
    ann.tap("yes")
    late.tap("answer/1", "a", draft=True)
    assert (late.name, lounge.match.state.stage.answers[1]) == ("Bob", "zeppelin")
    assert not (late.was_sent("zeppelin") or late.was_sent("xylophone"))


def test_seats_claimed_after_a_relaunch_survive_continue(lounges):
    before = lounges().switch_on()
    answering(before)[1].tap("answer/1", "zeppelin")
    before.close()

    after = lounges().switch_on()
    ann, bob, cy = phones = [after.phone() for _ in range(3)]
    ann.tap("claim/0")
    after.wait(10_000)  # there is no host to ask, and nobody says no
    bob.tap("claim/1")
    ann.tap("yes")
    cy.tap("join", "cy")
    ann.tap("yes")
    ann.tap("continue")
    ann.tap("back")
    assert [seat.device for seat in after.table.people] == [each.device for each in phones]
    bob.control("answer/1")
    assert not bob.was_sent("zeppelin")


def test_a_phone_can_stand_in_for_one_seat_of_a_missing_controller(lounge):
    for device, name in ((pad(1), "Ann"), (pad(1), "Bob"), (KEYBOARD, "Cy"), (None, None)):
        lounge.table.add(device, name)
    phone = lounge.phone()
    assert [each for each in phone.controls if "claim" in each] == ["claim/0", "claim/1"]
    phone.tap("claim/1")
    lounge.take("yes")
    assert [seat.device for seat in lounge.table.seats[:2]] == [pad(1), phone.device]
