"""Every game with people coming and going at random, and the show undone at every step."""

import random
from contextlib import suppress

import pytest
from hypothesis import given

from game.engine.history import History
from game.engine.moves import CallLastRound, ComeBack, Join, Leave, SitOut
from game.engine.refusal import Refused
from game.games.blankety_blank.rules import play as blankety
from game.games.blankety_blank.rules.settings import BlanketySettings
from game.games.doubletake.rules import play as doubletake
from game.games.doubletake.rules.settings import DoubleTakeSettings
from game.games.shared.rules.cards import Style
from game.games.show.game import GAME
from game.games.show.rules import play as show
from game.games.show.rules.acts import Spot
from game.games.show.rules.settings import Length, TonightSettings
from game.party.storage.records import from_record, to_record
from tests.rules.random_games import SEEDS, examples, legal_move, wild_move
from tests.rules.shows import legal_show_move
from tests.rules.tables import ANN, seated

GAMES = {
    "race": (blankety, BlanketySettings(2, 2, 0), legal_move),
    "equal turns": (blankety, BlanketySettings(3, show=True), legal_move),
    "doubletake": (doubletake, DoubleTakeSettings(short=True), legal_move),
    "show": (show, TonightSettings(), legal_show_move),
}


def any_change_of_seats(chance):
    seat = chance.randrange(8)
    return chance.choice([Join(seat, "Zed"), SitOut(seat), ComeBack(seat), Leave(seat)])


def any_show(chance):
    people = chance.randint(1, 8)
    seats = people if people > 2 else 4
    settings = TonightSettings(chance.choice(list(Style)), chance.choice(list(Length)))
    return show.start(seated(seats, range(people, seats)), settings)


@pytest.mark.parametrize("game", GAMES)
@examples(30)
@given(seed=SEEDS)
def test_no_coming_and_going_gets_a_game_stuck(game, seed):
    chance, (rules, settings, next_move) = random.Random(seed), GAMES[game]
    state = rules.start(seated(chance.randint(3, 8)), settings, ANN)
    for _ in range(20_000):
        if state.winners:
            break
        if chance.random() < (0.6 if state.between_turns else 0.02):
            with suppress(Refused):
                state, _ = rules.play(state, any_change_of_seats(chance))
        else:
            state, _ = rules.play(state, next_move(state, chance))
        assert state.out < set(state.people) == set(state.points)
    assert set() < set(state.winners) <= set(state.people)


@examples(20)
@given(seed=SEEDS)
def test_a_show_ends_whatever_is_tried_and_only_those_present_are_asked_to_play(seed):
    chance = random.Random(seed)
    state = any_show(chance)
    while not state.winners:
        state, _ = show.play(state, legal_show_move(state, chance))
        odd = chance.choice([wild_move(chance, endings=False), any_change_of_seats(chance)])
        with suppress(Refused):
            state, _ = show.play(state, CallLastRound() if chance.random() < 0.002 else odd)
        assert {*state.actors} <= {*state.present} and state.star in (None, *state.present)
        assert {act.star for act in state.acts_left if isinstance(act, Spot)} <= {*state.order}
        assert set(state.order) == set(state.laughs.totals) == set(state.people)
    assert state.winners == state.leaders


@examples(10)
@given(seed=SEEDS)
def test_every_move_survives_a_save_and_every_step_can_be_undone_and_redone(seed):
    chance = random.Random(seed)
    history = History(GAME.rules, any_show(chance))
    while not history.state.winners:
        before, move = history.state, legal_show_move(history.state, chance)
        assert from_record(GAME.rules.moves, to_record(move)) == move
        history.play(move)
        if GAME.rules.undo_label(before, move):
            after = history.state
            history.undo()
            assert history.state == before
            history.play(move)
            assert history.state == after
        else:
            assert history.state.points == before.points, "points were won and cannot be undone"
