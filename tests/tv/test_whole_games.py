"""From an empty lobby to a winner, with nothing but SDL events."""

import pytest

from game.games.blankety_blank.rules.settings import Style
from game.party.controls import KEYBOARD, Action
from game.party.either_game import Game
from game.party.preferences import CardWay
from game.tv.scenes.menus.lobby import Lobby
from game.tv.scenes.scoreboard import ScoreboardScene
from tests.tv.tables import host_presses, seat, start

either_game = pytest.mark.parametrize("game", Game)


def play_from_the_lobby(rig, game, answers=None):
    if game is Game.DOUBLETAKE:
        rig.choose("Game", Action.RIGHT)
    rig.choose("Game set-up")
    rig.choose("Length", Action.LEFT)
    if answers and game is Game.BLANKETY_BLANK:
        while rig.party.preferences.style is not answers:
            rig.choose("Answers", Action.RIGHT)
    rig.choose("Back")
    rig.choose("Start")
    rig.run(rig.players.play(), ms_a_frame=200)
    rig.frame()
    assert isinstance(rig.scene, ScoreboardScene)
    assert rig.show.save.set_up.game is game
    [winner] = rig.show.winners
    assert rig.party.wins == {rig.table[winner].name: 1}
    assert "win" in rig.audio.heard


@either_game
def test_eight_controllers_play_to_a_winner(rig, game):
    devices = [rig.join() for _ in range(8)]
    assert [seat.device for seat in rig.table.seats] == devices
    play_from_the_lobby(rig, game)


@either_game
def test_eight_people_play_to_a_winner_on_one_controller(rig, game):
    pad = rig.join()
    for _ in range(7):
        rig.choose("Add a player")
        rig.tap(Action.PAUSE, pad)
    assert [seat.device for seat in rig.table.seats] == [pad] * 8
    play_from_the_lobby(rig, game, Style.PICK)


@either_game
def test_eight_people_play_to_a_winner_on_the_keyboard(rig, game):
    for name in "ABCDEFGH":
        rig.choose("Add a player")
        rig.type(name)
        rig.tap(Action.SOUTH)
    assert [(seat.name, seat.device) for seat in rig.table.seats] == [
        (n, KEYBOARD) for n in "ABCDEFGH"
    ]
    play_from_the_lobby(rig, game, Style.PICK)


def test_a_table_plays_to_a_winner_on_paper(rig):
    seat(rig, on_keyboard=4)
    play_from_the_lobby(rig, Game.BLANKETY_BLANK)
    assert rig.show.view.settings.style is Style.PAPER


def test_one_person_plays_to_a_win_with_panellists(rig):
    rig.join()
    rig.choose("Players and panellists")
    rig.choose("Add a computer panellist")
    rig.choose("Add a computer panellist")
    rig.choose("Back")
    play_from_the_lobby(rig, Game.BLANKETY_BLANK)
    assert rig.show.winners == (0,)


def test_play_again_and_change_game_keep_the_seats_and_the_tally(rig):
    seat(rig, pads=3)
    seats = rig.table.seats
    start(rig, Game.DOUBLETAKE, card_way=CardWay.PRINTED)
    for button in (Action.SOUTH, Action.WEST):
        rig.run(rig.players.play(), ms_a_frame=200)
        host_presses(rig, button)
    assert isinstance(rig.scene, Lobby)
    assert rig.party.preferences.game is Game.BLANKETY_BLANK
    assert rig.table.seats == seats
    assert rig.party.wins.total() == 2
    assert not rig.party.unfinished
