import pytest

from game.engine.history import History
from game.engine.moves import CallLastRound, CarryOn, Leave, Settle
from game.engine.table import Wish
from game.games.blankety_blank.rules import moves as blankety
from game.games.blankety_blank.rules.settings import BlanketySettings
from game.games.blankety_blank.rules.state import Step
from game.games.doubletake.rules import moves as doubletake
from game.games.doubletake.rules.settings import DoubleTakeSettings
from game.games.doubletake.rules.state import Step as Acting
from game.party import seating
from tests.party.evenings import (
    GAME,
    PADS,
    acting,
    answering,
    first_like,
    hurry_until,
    offered,
    on_tv,
    press,
    stage,
    start,
    started,
    to_the_clock,
    turn,
    win,
)
from tests.rules.tables import (
    ANN,
    BLANK,
    BOB,
    CY,
    DI,
    SHUFFLE,
    START,
    SUPER_MATCH,
    WEATHER,
    broken,
    refused,
    seated,
)


def labels_after(game, settings, moves):
    """Saves count these steps, so they are checked against the rules alone."""
    rules, labels = GAME[game].rules, []
    history = History(rules, rules.start(seated(4), settings, ANN))
    for move in moves:
        history.play(move)
    while history.undo_label:
        labels.append(history.undo_label)
        history.undo()
    return labels


def undo(lounge):
    press(lounge, "undo", "yes")


def test_at_the_start_there_is_nothing_to_take_back(lounge):
    match = start(lounge)
    assert "undo" not in offered(lounge)
    with refused("nothing to take back"):
        match.undo()


def test_every_step_of_blankety_blank_is_named_before_it_goes():
    answers = (blankety.LockAnswer(ANN, "donkey"), blankety.LockAnswer(BOB, "tractor"))
    deal, score = blankety.Deal(SUPER_MATCH, SHUFFLE), (Settle(), CarryOn())
    moves = (
        *(blankety.Deal(BLANK, SHUFFLE), START, *answers, blankety.Reveal()),
        *(blankety.MarkMatch(BOB, True), *score),
        *(deal, START, blankety.FinalAnswer(), blankety.MarkGold(2), *score),
        *(deal, blankety.LockPick(ANN, 0), START, blankety.CloseDebate(1), *score),
        *(Leave(CY), CallLastRound()),
    )
    assert labels_after("blankety-blank", BlanketySettings(1, 1), moves) == [
        "the call for a last round",
        "Cy’s leaving",
        "the result of Ann’s Head to Head",
        "the result of Ann’s Super Match",
        "the verdict on the Super Match",
        "the counters for Ann’s turn",
        "the verdict on Bob’s answer",
    ]


def test_every_call_in_doubletake_is_named_before_it_goes():
    moves = (
        *(doubletake.ChooseCoStar(BOB), doubletake.Deal(WEATHER, ANN), START),
        *(doubletake.Correct(), doubletake.Claim(DI), doubletake.Skip(), doubletake.Half()),
        *broken(CY, True),
    )
    assert labels_after("doubletake", DoubleTakeSettings(), moves) == [
        "the ruling on Cy’s call",
        "the “Broken rule” call",
        "the last “Half”",
        "the last “Skip”",
        "Di’s claim",
        "the last “Correct”",
        "the choice of Bob as Co-Star",
    ]


def test_the_clock_returns_to_where_it_was_and_waits(lounge):
    match = acting(lounge)
    lounge.wait(12_345)
    lounge.take(first_like(lounge, "correct"))
    lounge.wait(80_000)
    undo(lounge)
    lounge.wait(5000)
    played = match.state.stage
    assert (played.step, played.current, match.clock.spent) == (Acting.ACTING, 0, 12_345)
    assert on_tv(lounge) == "Pause"


def test_a_revealed_answer_is_not_reopened_but_its_verdict_can_be_changed(lounge):
    match = answering(lounge)
    press(lounge, "pause", "last-round", "yes")
    turn(lounge, "donkey tractor bicycle")
    while match.undo_label:
        undo(lounge)
    lounge.wait(60_000)
    assert match.state.stage.step is Step.JUDGING
    assert not any(name.startswith("answer") for name in offered(lounge, PADS[BOB]))
    press(lounge, f"verdict/{BOB}", "score")
    assert list(match.state.red.values()) == [1, 1, 0]


def test_after_the_recap_a_round_is_amended_and_its_points_cannot_all_go_at_a_press(lounge):
    match = acting(lounge, PADS[:3])
    lounge.take(first_like(lounge, "correct"))
    press(lounge, "pause", "game/cut", "yes")
    first_like(lounge, "mend")
    assert "undo" not in offered(lounge)
    hurry_until(lounge, lambda: match.state.sheet)
    assert match.undo_label == "the points for round 1"
    undo(lounge)
    assert match.state.stage.step is Acting.RECAP
    press(lounge, "row/1", "outcome/guessed")
    assert match.undo_label == "the change to phrase 2"
    undo(lounge)
    lounge.take("pause")
    assert "undo" not in offered(lounge)


def test_undo_works_from_the_winners_screen(lounge):
    win(started(lounge))
    assert lounge.match.state.winners == (ANN,)
    undo(lounge)
    assert (lounge.match.state.winners, lounge.match.state.stage.step) == ((), Step.JUDGING)


class TestComingAndGoing:
    @pytest.fixture
    def left(self, lounge):
        """Di has left, and nothing has been revealed since."""
        turn(started(lounge, PADS[:4]), "donkey donkey tractor bicycle")
        seating.leave(lounge.evening, DI)
        to_the_clock(lounge)
        return lounge

    def test_a_leaver_who_is_brought_back_keeps_their_seat(self, left):
        undo(left)
        to_the_clock(left)
        assert DI in left.match.people
        left.evening.end_match()
        assert len(left.table.seats) == 4

    def test_a_leaving_cannot_be_taken_back_once_the_seat_is_another_persons(self, left):
        left.table.connected.add(PADS[7])
        assert seating.join(left.evening, PADS[DI], "Eve").seat == DI
        assert "undo" not in offered(left)
        seating.leave(left.evening, DI)
        assert "undo" not in offered(left)

    @pytest.mark.parametrize("go", [seating.leave, seating.sit_out])
    def test_taking_back_a_score_brings_nobody_back_into_the_room(self, lounge, go):
        turn(started(lounge, PADS[:4]), "donkey tractor tractor bicycle")
        first_like(lounge, "new-card")
        go(lounge.evening, DI)
        turn(lounge, "donkey tractor bicycle")
        while lounge.match.undo_label:
            undo(lounge)
        assert lounge.match.state.played == 0
        lounge.take("score")
        to_the_clock(lounge)
        assert lounge.match.state.present == (ANN, BOB, CY)

    def test_taking_back_a_score_puts_no_newcomer_out(self, lounge):
        turn(started(lounge), "donkey tractor bicycle")
        lounge.seat(PADS[DI])
        to_the_clock(lounge)
        undo(lounge)
        assert (stage(lounge), lounge.table[DI].wish) == ("BlankTurn", Wish.JOIN)
        lounge.take("score")
        to_the_clock(lounge)
        assert DI in lounge.match.people
