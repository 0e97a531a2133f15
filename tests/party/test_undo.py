from game.engine.moves import CallLastRound, CarryOn, Leave, Settle
from game.games.blankety_blank.rules import moves as blankety_moves
from game.games.blankety_blank.rules.state import Step
from game.games.doubletake.rules import moves as doubletake_moves
from game.games.doubletake.rules.moves import Outcome
from game.games.doubletake.rules.state import Step as Acting
from game.party.preferences import Length
from tests.party.evenings import (
    PADS,
    go,
    reveal,
    start,
    start_doubletake,
    super_match,
    turn,
    win,
    write_points,
)
from tests.rules.tables import ANN, BOB, CY, DI, broken, refused


def take_everything_back(show):
    labels = []
    while show.undo_label:
        labels.append(show.undo_label)
        show.undo()
    return labels


def test_at_the_start_there_is_nothing_to_take_back(party):
    show = start(party)
    assert show.undo_label is None
    with refused("nothing to take back"):
        show.undo()


def test_every_step_of_blankety_blank_is_named_before_it_goes(party):
    show = start(party, length=Length.CUSTOM, red=1, gold=1)
    reveal(show, "donkey tractor bicycle")
    for move in (blankety_moves.MarkMatch(BOB, True), Settle(), CarryOn()):
        show.play(move)
    super_match(show, 2)
    show.play(blankety_moves.LockPick(ANN, 0))
    show.start_clock()
    show.play(blankety_moves.Highlight(1))
    show.stop_clock()
    for move in (Settle(), CarryOn(), Leave(CY), CallLastRound()):
        show.play(move)
    assert take_everything_back(show) == [
        "the call for a last round",
        "Cy’s leaving",
        "the result of Ann’s Head to Head",
        "the result of Ann’s Super Match",
        "the verdict on the Super Match",
        "the counters for Ann’s turn",
        "the verdict on Bob’s answer",
    ]


def test_every_call_in_doubletake_is_named_before_it_goes(party):
    show = start_doubletake(party)
    go(show, BOB)
    for move in (
        doubletake_moves.Correct(),
        doubletake_moves.Claim(DI),
        doubletake_moves.Skip(),
        doubletake_moves.Half(),
        *broken(CY, True),
    ):
        show.play(move)
    assert take_everything_back(show) == [
        "the ruling on Cy’s call",
        "the “Broken rule” call",
        "the last “Half”",
        "the last “Skip”",
        "Di’s claim",
        "the last “Correct”",
        "the choice of Bob as Co-Star",
    ]


def test_the_clock_returns_to_where_it_was(party):
    show = start_doubletake(party)
    go(show, BOB)
    show.tick(12_345)
    show.correct()
    show.tick(90_000)
    show.undo()
    assert (show.view.step, show.view.current, show.clock.spent) == (Acting.ACTING, 0, 12_345)
    with refused():
        show.claim(CY)


def test_a_revealed_answer_is_not_reopened_but_its_verdict_can_be_changed(party):
    show = start(party)
    show.play(CallLastRound())
    turn(show, "donkey tractor bicycle")
    take_everything_back(show)
    assert show.view.step is Step.JUDGING
    with refused():
        show.play(blankety_moves.LockAnswer(BOB, "donkey"))
    show.play(blankety_moves.MarkMatch(BOB, True))
    show.play(Settle())
    assert [board.red for board in show.view.boards] == [1, 1, 0]


def test_after_the_recap_a_round_is_amended_and_not_acted_again(party):
    show = start_doubletake(party)
    go(show, BOB)
    show.play(doubletake_moves.Correct((CY,)))
    write_points(show)
    assert show.undo_label == "the points for round 1"
    show.undo()
    show.play(doubletake_moves.Amend(0, Outcome.GUESSED, (DI,)))
    assert take_everything_back(show) == ["the change to phrase 1", "the choice of Bob as Co-Star"]


def test_undo_works_from_the_winners_screen(party):
    show = start(party)
    win(show)
    assert show.winners == (ANN,)
    show.undo()
    assert (show.winners, show.view.step) == ((), Step.JUDGING)


def test_a_leaver_who_is_brought_back_keeps_their_seat(party):
    show = start(party, PADS[:4])
    show.leave(DI)
    show.undo()
    party.end_show()
    assert len(party.table.seats) == 4
