import pytest

from game.engine.history import History
from game.engine.moves import CallLastRound, CarryOn, Leave, Settle
from game.engine.table import Wish
from game.games.blankety_blank.rules import moves as blankety
from game.games.blankety_blank.rules.settings import BlanketySettings
from game.games.catalogue import GAMES
from game.games.doubletake.rules import moves as doubletake
from game.games.doubletake.rules.settings import DoubleTakeSettings
from game.games.shared.mime.rules import moves as mime_moves
from game.games.shared.mime.rules.round import Step as Acting
from game.games.shared.rules.cards import Step
from game.party import seating
from tests.rules.tables import BLANK, SHUFFLE, START, SUPER_MATCH, WEATHER, broken, refused, seated
from tests.steps.blankety import answering, stage, to_the_clock, turn, win_a_game
from tests.steps.doubletake import acting
from tools.rigs.lounge import ANN, BOB, CY, DI, PADS


def labels_after(game, settings, moves):
    """Saves count these steps, so they are checked against the rules alone."""
    rules, labels = next(each.rules for each in GAMES if each.id == game), []
    history = History(rules, rules.start(seated(4), settings, ANN))
    for move in moves:
        history.play(move)
    while history.undo_label:
        labels.append(history.undo_label)
        history.undo()
    return labels


def undo(lounge):
    lounge.take_each("undo", "yes")


def test_at_the_start_there_is_nothing_to_take_back(lounge):
    match = lounge.start("blankety-blank")
    assert "undo" not in lounge.offers()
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
        *(mime_moves.Correct(), mime_moves.Claim(DI), mime_moves.Skip(), mime_moves.Half()),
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
    lounge.take("correct")
    lounge.wait(70_000)
    undo(lounge)
    lounge.wait(5000)
    played = match.state.stage
    assert (played.step, played.current, match.clock.spent) == (Acting.ACTING, 0, 12_345)
    assert not match.clock_running
    lounge.take_each("peek", "go")
    assert match.clock_running


def test_a_revealed_answer_is_not_reopened_but_its_verdict_can_be_changed(lounge):
    match = answering(lounge)
    lounge.take_each("pause", "last-round", "yes")
    turn(lounge, "donkey", "tractor", "bicycle")
    while match.undo_label:
        undo(lounge)
    lounge.wait(60_000)
    assert match.state.stage.step is Step.JUDGING
    assert not any(name.startswith("answer") for name in lounge.offers(PADS[BOB]))
    lounge.take_each(f"verdict/{BOB}", "score")
    assert list(match.state.red.values()) == [1, 1, 0]


def test_after_the_recap_a_round_is_amended_and_its_points_cannot_all_go_at_a_press(lounge):
    match = acting(lounge, PADS[:3])
    lounge.take("correct")
    lounge.take_each("pause", "game/cut", "yes")
    lounge.wait_for("mend")
    assert "undo" not in lounge.offers()
    lounge.hurry_until(lambda: match.state.sheet)
    assert match.undo_label == "the points for round 1"
    undo(lounge)
    assert match.state.stage.step is Acting.RECAP
    lounge.take_each("row/1", "tick/2")
    assert match.undo_label == "the change to phrase 2"
    undo(lounge)
    lounge.take("pause")
    assert "undo" not in lounge.offers()


def test_undo_works_from_the_winners_screen(lounge):
    win_a_game(lounge)
    assert lounge.match.state.winners == (ANN,)
    undo(lounge)
    assert (lounge.match.state.winners, lounge.match.state.stage.step) == ((), Step.JUDGING)


class TestComingAndGoing:
    @pytest.fixture
    def left(self, lounge):
        """Di has left, and nothing has been revealed since."""
        lounge.start("blankety-blank", PADS[:4])
        turn(lounge, "donkey", "donkey", "tractor", "bicycle")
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
        assert "undo" not in left.offers()
        seating.leave(left.evening, DI)
        assert "undo" not in left.offers()

    @pytest.mark.parametrize("go", [seating.leave, seating.sit_out])
    def test_taking_back_a_score_brings_nobody_back_into_the_room(self, lounge, go):
        lounge.start("blankety-blank", PADS[:4])
        turn(lounge, "donkey", "tractor", "tractor", "bicycle")
        lounge.wait_for("new-card")
        go(lounge.evening, DI)
        turn(lounge, "donkey", "tractor", "bicycle")
        while lounge.match.undo_label:
            undo(lounge)
        assert lounge.match.state.played == 0
        lounge.take("score")
        to_the_clock(lounge)
        assert lounge.match.state.present == (ANN, BOB, CY)

    def test_taking_back_a_score_puts_no_newcomer_out(self, lounge):
        lounge.start("blankety-blank")
        turn(lounge, "donkey", "tractor", "bicycle")
        lounge.seat(PADS[DI])
        to_the_clock(lounge)
        undo(lounge)
        assert (stage(lounge), lounge.table[DI].wish) == ("BlankTurn", Wish.JOIN)
        lounge.take("score")
        to_the_clock(lounge)
        assert DI in lounge.match.people
