"""With nobody at the keyboard, one controller is never left without the host's powers."""

from game.party.controls import KEYBOARD, Action
from tests.mishaps.evenings import NAMES, devices, on_tv, seat, start


def keyboard_seats(rig):
    for name in NAMES[:3]:
        rig.table.add(KEYBOARD, name)
    rig.frame()


def test_it_is_host_over_seats_remembered_from_a_keyboard_evening(rig, launch):
    keyboard_seats(rig)
    later = launch()
    pad = later.join()
    assert devices(later) == [KEYBOARD, KEYBOARD, KEYBOARD, pad]
    assert later.party.host == pad


def test_only_the_keyboard_can_make_the_keyboard_host(rig):
    [pad] = seat(rig, 1)
    rig.choose("Players and panellists")
    rig.choose("Host")
    assert rig.party.host == pad
    rig.tap(Action.RIGHT, KEYBOARD)
    assert rig.party.host == KEYBOARD


def test_it_takes_a_seat_in_a_keyboard_game_that_it_continues(rig, launch):
    keyboard_seats(rig)
    start(rig)
    later = launch()
    pad = later.join()
    later.choose("Continue")
    assert (devices(later), on_tv(later)) == ([pad, KEYBOARD, KEYBOARD], "Pause")
    later.tap(Action.SOUTH, pad)
    assert on_tv(later) == "BoardScene"
