"""Tonight's show from end to end, and every game with people coming and going at random."""

import random
from contextlib import suppress

import pytest
from hypothesis import given

from game.engine.events import GameWon
from game.engine.moves import CallLastRound, ComeBack, Join, Leave, SitOut
from game.engine.refusal import Refused
from game.games.blankety_blank.rules import play as blankety
from game.games.blankety_blank.rules.moves import OfferPrize
from game.games.blankety_blank.rules.settings import BlanketySettings
from game.games.doubletake.rules import play as doubletake
from game.games.doubletake.rules.settings import DoubleTakeSettings
from game.games.show.rules import moves, undo
from game.games.show.rules import play as show
from game.games.show.rules.settings import ShowSettings
from game.games.show.rules.state import Part, ShowState
from game.party.storage.records import from_record, to_record
from tests.rules.random_games import SEEDS, examples, legal_move
from tests.rules.tables import ANN, CY, refused, seated


def next_move(state, chance):
    if not isinstance(state, ShowState):
        return legal_move(state, chance)
    if state.part is Part.HALF_TIME:
        return moves.StartPartTwo(chance.choice(state.current.present))
    if state.part is Part.CROWNING:
        return OfferPrize("a teapot")
    part = moves.InDoubleTake if state.part is Part.TWO else moves.InBlankety
    return part(legal_move(state.current, chance))


def played_to(part, state, seed=0):
    chance = random.Random(seed)
    while state.part is not part:
        state, _ = show.play(state, next_move(state, chance))
    return state


def opening(people, seats=0):
    return show.start(seated(max(people, seats), range(people, seats)), ShowSettings(), ANN)


def test_part_two_starts_from_part_ones_points_and_its_winner_plays_the_finale():
    half_time = played_to(Part.HALF_TIME, opening(4))
    part_two = played_to(Part.TWO, half_time)
    assert (part_two.points, part_two.doubletake.quota) == (half_time.points, 1)
    finale = played_to(Part.FINALE, part_two)
    assert finale.champions == finale.doubletake.winners == (finale.blankety.contestant,)
    assert (finale.points, finale.winners) == (finale.doubletake.points, ())


@pytest.mark.parametrize("people", [1, 2])
def test_one_or_two_people_go_from_part_one_to_the_finale(people):
    assert played_to(Part.FINALE, opening(people, seats=6)).doubletake is None


@pytest.mark.parametrize("move", [SitOut(CY), CallLastRound()])
def test_there_is_no_part_two_for_too_few_or_after_a_last_round(move):
    state, _ = show.play(played_to(Part.HALF_TIME, opening(3)), move)
    assert state.part is Part.CROWNING
    with refused():
        show.play(state, moves.StartPartTwo(ANN))


def test_every_move_survives_a_save_and_only_the_finale_wins_the_show():
    state, chance, wins, steps = opening(4), random.Random(1), [], set()
    while not state.winners:
        move = next_move(state, chance)
        assert from_record(moves.Move, to_record(move)) == move
        steps.add(undo.label(state, move))
        state, happened = show.play(state, move)
        wins += [event for event in happened if isinstance(event, GameWon)]
    assert wins == [GameWon(state.champions)]
    assert {"the counters for Ann’s turn", "the points for round 1"} <= steps


GAMES = {
    "race": (blankety, BlanketySettings(2, 2, 0)),
    "show length": (blankety, BlanketySettings(3, show=True)),
    "doubletake": (doubletake, DoubleTakeSettings(short=True)),
    "show": (show, ShowSettings()),
}


@pytest.mark.parametrize("game", GAMES)
@examples(60)
@given(seed=SEEDS)
def test_no_coming_and_going_gets_a_game_stuck(game, seed):
    chance, (rules, settings) = random.Random(seed), GAMES[game]
    state = rules.start(seated(chance.randint(3, 8)), settings, ANN)
    for _ in range(20_000):
        if state.winners:
            break
        if chance.random() < (0.6 if state.between_turns else 0.02):
            seat = chance.randrange(8)
            change = chance.choice([Join(seat, "Zed"), SitOut(seat), ComeBack(seat), Leave(seat)])
            with suppress(Refused):
                state, _ = rules.play(state, change)
        else:
            state, _ = rules.play(state, next_move(state, chance))
        people = {player.seat for player in state.players if not player.panellist}
        assert state.out < people == set(state.points)
    assert set() < set(state.winners) <= people
