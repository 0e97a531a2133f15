"""Each game alone, from the lobby to a winner and on to the next."""

import pytest

from game.engine.devices import KEYBOARD
from game.engine.moves import CallLastRound
from game.games.blankety_blank.game import GAME as BLANKETY_BLANK
from game.games.doubletake.game import GAME as DOUBLETAKE
from tools.rigs.lounge import Lounge, pad, phone

ROOMS = {
    "eight controllers": [pad(number) for number in range(8)],
    "eight on one controller": [pad(0)] * 8,
    "eight on the keyboard": [KEYBOARD] * 8,
    "three phones": [phone(number) for number in range(3)],
}


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("game", [BLANKETY_BLANK, DOUBLETAKE], ids=lambda game: game.id)
def test_a_room_plays_to_a_winner(tmp_path, game, room):
    with Lounge(tmp_path) as lounge:
        lounge.seat(*ROOMS[room])
        game.rehearse(lounge.evening)
        lounge.take(f"start/{game.id}")
        for _ in range(600):
            lounge.step()
        if not lounge.match.state.winners:  # scripted typists never win gold
            lounge.match.play(CallLastRound())
        lounge.play()
        winners = lounge.match.state.winners
        assert winners
        assert lounge.evening.wins == {lounge.table[seat].name: 1 for seat in winners}


def test_play_again_and_change_game_keep_the_seats_and_the_tally(tmp_path):
    with Lounge(tmp_path) as lounge:
        lounge.seat(pad(0), pad(1), pad(2))
        seats = lounge.table.seats
        DOUBLETAKE.rehearse(lounge.evening)
        lounge.take("start/doubletake")
        for next_step in ("again", "lobby"):
            lounge.play()
            lounge.take(next_step)
        assert lounge.gate.on_tv is lounge.gate.lobby
        assert lounge.table.seats == seats
        assert lounge.evening.wins.total() == 2
        assert not lounge.evening.household.unfinished
