from game.games.doubletake.rules.moves import Outcome
from game.games.doubletake.rules.state import Step
from game.party.controls import Action
from game.party.either_game import Game
from game.party.preferences import CardWay
from game.tv.scenes.doubletake.acting import CLAIM
from game.tv.scenes.doubletake.peek import WARNING
from tests.tv.tables import host_presses, seat, start, start_acting


def finish_round(rig):
    rig.show.stop_clock()
    host_presses(rig, Action.SOUTH)
    rig.settle()


def test_the_star_casts_with_their_own_controller(rig):
    pads = seat(rig, pads=5)
    start(rig, Game.DOUBLETAKE)
    view = rig.show.view
    rig.tap(Action.RIGHT, pads[view.star])
    rig.tap(Action.SOUTH, pads[view.star])
    assert rig.show.view.actors == (view.star, view.castable[1])


def test_the_host_is_always_a_guesser_while_the_actors_are_on(rig):
    pads = seat(rig, pads=3)
    start_acting(rig)
    [guesser] = rig.show.view.guessers
    assert rig.party.host == pads[guesser]


def test_two_guessers_claim_one_guess_and_a_late_one_cannot(rig):
    pads = seat(rig, pads=5)
    start_acting(rig)
    first, second, late = rig.show.view.guessers
    host_presses(rig, Action.SOUTH)
    rig.tap(CLAIM, pads[first])
    rig.tap(second)  # their number on the keyboard
    rig.tap(CLAIM, pads[rig.show.view.actors[0]])
    rig.wait(3000)
    rig.tap(CLAIM, pads[late])
    assert rig.show.view.lines[0].takers == (first, second)
    assert {f"seat-{first}", f"seat-{second}"} == set(rig.audio.heard[-2:])


def test_every_call_has_a_sound_of_its_own(rig):
    seat(rig, pads=4)
    start_acting(rig)
    rig.audio.heard.clear()
    host_presses(
        rig,
        Action.SOUTH,
        Action.EAST,
        Action.WEST,
        Action.NORTH,
        Action.SOUTH,
        Action.NORTH,
        Action.WEST,
    )
    effects = [each for each in rig.audio.heard if "music" not in each]
    assert effects == [
        "correct",
        "skip",
        "half",
        "broken-rule",
        "upheld",
        "broken-rule",
        "not-upheld",
    ]


def test_the_clock_can_be_followed_by_ear(rig):
    seat(rig, pads=4)
    start_acting(rig)
    rig.wait(90_000)
    heard = rig.audio.heard
    assert [heard.count(each) for each in ("go", "warning", "tick", "time-up")] == [1, 6, 5, 1]


def test_a_peek_stops_the_clock_and_ends_by_itself_with_a_chime(rig):
    seat(rig, pads=4)
    start_acting(rig)
    host_presses(rig, Action.SHOULDER)
    left = rig.show.clock.left
    rig.wait(WARNING + 5000)
    assert rig.scene.peek.card_up and rig.show.clock.left == left
    rig.wait(3000)
    assert "eyes-open" in rig.audio.heard
    assert not rig.scene.peek.on and rig.show.clock.left < left


def test_an_actor_changes_the_current_phrase_where_the_card_shows(rig):
    pads = seat(rig, pads=4)
    start_acting(rig)
    actor = pads[rig.show.view.actors[0]]
    rig.tap(Action.RIGHT, actor)
    assert rig.show.view.current == 0
    rig.tap(Action.SHOULDER, actor)
    rig.wait(WARNING + 100)
    rig.tap(Action.LEFT, actor)
    assert rig.show.view.current == 5


def test_with_backs_to_the_tv_the_card_stays_up_while_the_clock_runs(rig):
    seat(rig, pads=4)
    start_acting(rig, card_way=CardWay.BACKS)
    rig.wait(WARNING + 40_000)
    assert rig.scene.peek.card_up and 45_000 < rig.show.clock.left < 55_000
    host_presses(rig, Action.NORTH)
    assert (rig.show.view.step, rig.scene.peek.on) == (Step.RULING, False)


def test_the_recap_names_an_unclaimed_guess_and_corrects_a_missed_one(rig):
    seat(rig, on_keyboard=4)
    start_acting(rig)
    first, second = rig.show.view.guessers
    actors = rig.show.view.actors
    host_presses(rig, Action.SOUTH)
    finish_round(rig)
    host_presses(rig, Action.SOUTH, Action.DOWN, Action.RIGHT, Action.SOUTH)
    assert [line.outcome for line in rig.show.view.lines[:3]] == [Outcome.GUESSED] * 2 + [
        Outcome.OPEN
    ]
    host_presses(rig, Action.UP, Action.UP, Action.SOUTH)
    assert rig.show.view.points == {first: 1, second: 1, **dict.fromkeys(actors, 2)}


def test_a_table_that_is_all_tied_can_share_the_win(rig):
    seat(rig, on_keyboard=3)
    start_acting(rig)
    for round_ in range(3):
        finish_round(rig)
        host_presses(rig, Action.SOUTH)
        if round_ < 2:
            host_presses(rig, Action.SOUTH, Action.SOUTH, Action.SOUTH)
    host_presses(rig, Action.WEST)
    assert rig.show.winners == (0, 1, 2)
