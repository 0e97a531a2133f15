"""What phones may do after a crash, on another evening and on another network."""

import time

import pytest

from game.engine.devices import KEYBOARD
from game.party.preferences import Preferences
from game.phones import networks, server
from game.phones.room_code import SAME_EVENING_SECONDS, tonights_code
from tools.rigs.lounge import pad

HOME, CAFE = "192.168.1.20", "192.168.1.77"


def a_day_passes(monkeypatch):
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + 24 * 60 * 60)


def test_last_nights_phone_has_no_powers_until_it_gives_tonights_code(lounges, monkeypatch):
    before = lounges().switch_on()
    _, bob, old_code = before.join("Ann"), before.join("Bob"), before.code
    before.close()
    a_day_passes(monkeypatch)

    tonight = lounges().switch_on()
    for code in ("", old_code):
        bob = tonight.phone(code, bob.token)
        assert bob.shut_out and not bob.was_sent("Ann") and not bob.was_sent(tonight.code)
    assert (tonight.table.connected, tonight.table.host) == ({KEYBOARD}, KEYBOARD)
    tonight.seat(pad(1))
    bob = bob.reload()
    assert (bob.name, tonight.table.host) == ("Bob", pad(1))


def test_a_phone_with_no_seat_comes_back_by_itself_after_a_crash(lounges):
    before = lounges().switch_on()
    watcher, code = before.phone(), before.code
    before.close()
    after = lounges().switch_on()
    assert not after.phone(code, watcher.token).shut_out
    assert watcher.device in after.table.connected


@pytest.mark.parametrize(
    ("code", "seconds_ago", "kept"),
    [
        ("BCDF", SAME_EVENING_SECONDS - 1, True),
        ("BCDF", SAME_EVENING_SECONDS, False),
        ("BCDF", -60, False),
        ("", 0, False),
        ("b/<>", 0, False),
    ],
)
def test_only_a_sound_and_recent_code_is_kept(code, seconds_ago, kept):
    preferences = Preferences(room_code=code, room_code_used_at=10**9 - seconds_ago)
    codes = {tonights_code(preferences, 10**9) for _ in range(3)}
    assert (codes == {code}) is kept


@pytest.fixture
def network(monkeypatch):
    """The computer's addresses, and those that it has listened on, which are all 127.0.0.1."""
    addresses, listened_on, listen = [HOME], [], networks.listen

    def noting(host, port):
        listened_on.append(host)
        return listen("127.0.0.1", 0)

    monkeypatch.setattr(networks, "addresses", lambda: list(addresses))
    monkeypatch.setattr(networks, "listen", noting)
    monkeypatch.setattr(server, "LOOK_AGAIN_SECONDS", 0.01)
    return addresses, listened_on


def told_they_are_off(lounge):
    notices = lounge.evening.household.notices
    return lounge.until(lambda: any("this network" in notice for notice in notices))


def test_phones_come_on_by_themselves_only_where_they_were_switched_on(lounges, network):
    addresses, listened_on = network
    lounges(host=None).switch_on().close()
    addresses[:] = [CAFE]
    lounge = lounges(host=None)
    lounge.service.resume()
    assert told_they_are_off(lounge)
    assert (lounge.service.on, lounge.service.address, listened_on) == (False, None, [HOME])
    addresses[:] = [HOME]
    assert HOME in lounge.until(lambda: lounge.service.address)
    assert lounge.service.on


def test_a_running_game_follows_to_another_network_only_when_it_is_asked(lounges, network):
    addresses, listened_on = network
    lounge = lounges(host=None).switch_on()
    addresses[:] = [CAFE]
    assert told_they_are_off(lounge)
    assert (lounge.service.on, listened_on) == (False, [HOME])
    lounge.take("phones")
    assert CAFE in lounge.until(lambda: lounge.service.address)


def test_continuing_a_game_does_not_switch_phones_on_somewhere_new(lounges, network):
    addresses, listened_on = network
    before = lounges(host=None).switch_on()
    before.join("Ann")
    before.start("blankety-blank")
    before.close()
    addresses[:] = [CAFE]
    after = lounges(host=None)
    after.resume()
    assert told_they_are_off(after)
    assert listened_on == [HOME]
