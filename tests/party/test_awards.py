from game.engine.moves import CarryOn, Settle
from game.games.doubletake.rules import moves
from game.games.doubletake.rules.moves import Outcome
from game.party.preferences import Length
from tests.party.evenings import go, start, start_doubletake, super_match, turn, write_points
from tests.rules.tables import ANN, BOB, CY, DI


def won(show):
    return {award.title: (award.seats, award.feat) for award in show.awards()}


def test_a_game_in_which_nothing_happened_has_no_awards(party):
    show = start(party)
    turn(show, "donkey tractor bicycle")
    assert won(show) == {}


def test_blankety_blank_awards_go_to_the_best_of_each_kind(party):
    show = start(party, length=Length.PARTY)
    turn(show, "donkey donkey donkey")
    turn(show, "tractor tractor bicycle")
    super_match(show, 2)
    assert won(show) == {
        "Mind reader": ((ANN,), "2 matches at once"),
        "Most in tune": ((ANN, BOB), "2 matches"),
        "Golden touch": ((ANN,), "2 gold won"),
    }


def test_a_stand_in_inherits_no_award(party):
    show = start(party, length=Length.QUICK)
    turn(show, "donkey donkey donkey")
    super_match(show, 1)
    show.play(CarryOn())
    show.leave(ANN)
    assert won(show) == {}


def test_doubletake_awards_time_each_guess_from_the_start_of_its_phrase(party):
    show = start_doubletake(party)
    go(show, BOB)
    calls = [moves.Correct((CY,)), moves.Skip(), moves.Correct((DI,)), moves.Correct((CY,))]
    for wait, call in zip((9000, 20_000, 2500, 4000), calls, strict=True):
        show.tick(wait)
        show.play(call)
    write_points(show)
    assert won(show) == {
        "Best double act": ((ANN, BOB), "3 phrases in a round"),
        "Quickest guess": ((DI,), "2.5 seconds"),
        "Sharpest eye": ((CY,), "2 guesses"),
    }


def test_a_guess_that_is_taken_back_or_amended_away_earns_nothing(party):
    show = start_doubletake(party)
    go(show, BOB)
    for _ in range(2):
        show.tick(1000)
        show.play(moves.Correct((CY,)))
    show.undo()
    show.stop_clock()
    for move in (moves.ShowRecap(), moves.Amend(0, Outcome.OPEN), Settle()):
        show.play(move)
    assert won(show) == {}
