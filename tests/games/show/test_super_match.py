"""The show's Super Match, which everyone plays."""

from game.games.shared.rules.cards import Style
from game.games.show import cues
from game.games.show.rules.acts import SuperMatch
from game.games.show.rules.events import SuperMatchScored
from tests.steps.show import answer, begin, points_won, skip_to
from tools.rigs.lounge import ANN, BOB, CY, PADS, PHONES


def at_the_super_match(room, devices, style):
    begin(room, devices, style)
    skip_to(room, SuperMatch())


def test_the_rows_turn_from_the_bottom_and_nothing_shows_before_its_row(lounge):
    at_the_super_match(lounge, PHONES[:4], Style.OWN_WORDS)
    answer(lounge, "tea bag", "pot", "walrus", "Cosy")
    seen = []
    for cue in (cues.GuessesOut(), *map(cues.RowTurned, (1, 2, 3))):
        lounge.reach(cue)
        view = lounge.match.view
        seen.append((list(view.rows.values()), sorted(view.scoring.gained.values())))
    assert seen == [
        ([], []),
        (["cosy"], [1]),
        (["cosy", "pot"], [1, 2]),
        (["cosy", "pot", "bag"], [1, 2, 3]),
    ]
    assert lounge.gate.page(PHONES[0]).title == "You win 3 points!"
    assert points_won(lounge) == [3, 2, 0, 1]


def test_the_host_can_give_a_doubtful_answer_any_row(lounge):
    at_the_super_match(lounge, PHONES[:3], Style.OWN_WORDS)
    answer(lounge, "bag", "big pot", "walrus")
    lounge.reach(cues.MarkingRows(None))
    assert "big pot" in lounge.match.beat.words
    lounge.take_each(f"mark/{BOB}", f"mark/{BOB}", "done")
    assert won(lounge) == {ANN: 3, BOB: 2, CY: 0}


def test_on_paper_the_host_presses_once_for_each_person_on_each_row(lounge):
    at_the_super_match(lounge, [PADS[0]] * 3, Style.PAPER)
    lounge.take_each("ready", f"mark/{CY}", "done", "done", f"mark/{ANN}", "done")
    assert won(lounge) == {ANN: 3, BOB: 0, CY: 1}


def won(room):
    return next(e.points for e, _ in room.match.moments if isinstance(e, SuperMatchScored))


def test_a_row_that_nobody_had_offers_no_points(lounge):
    at_the_super_match(lounge, PHONES[:3], Style.OWN_WORDS)
    answer(lounge, "pot", "walrus", "walrus")
    lounge.reach(cues.RowTurned(1))
    assert lounge.headline == "Nobody had that one."
    lounge.reach(cues.RowTurned(2))
    assert lounge.headline == "2 points for Ann!"


def test_a_phone_that_takes_over_a_seat_is_not_shown_the_old_ones_draft(lounge):
    at_the_super_match(lounge, PHONES[:3], Style.OWN_WORDS)
    lounge.draft("answer", PHONES[BOB], "zebra")
    assert lounge.wait_for("answer", PHONES[BOB]).do.text == "zebra"
    lounge.table.connected.add(PHONES[7])
    lounge.table.give(BOB, PHONES[7])
    assert lounge.wait_for("answer", PHONES[7]).do.text == ""
    assert "zebra" not in repr(lounge.gate.page(PHONES[7]))
