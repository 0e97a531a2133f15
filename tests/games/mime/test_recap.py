"""A mime's recap, through the gate."""

from game.games.shared.mime import cues
from tests.steps.doubletake import acting, finish_the_round, name_guesser
from tools.rigs.lounge import ANN, BOB, CY, DI, PADS


def test_the_recap_asks_only_for_the_missing_name(lounge):
    acting(lounge)
    lounge.take("correct")
    name_guesser(lounge, CY)
    lounge.take("correct")
    lounge.wait(200_000)
    assert [cue.line for cue in lounge.cues if isinstance(cue, cues.WhoseWasIt)] == [1]
    assert lounge.match.beat.words == "Who got “snowman”?"
    lounge.take(f"guesser/{DI}")
    assert finish_the_round(lounge) == {ANN: 2, BOB: 2, CY: 1, DI: 1}


def test_the_recap_waits_while_a_missed_phrase_is_put_right(lounge):
    acting(lounge)
    lounge.reach(cues.Summary)
    for offer in ("mend", "row/4", f"tick/{DI}", "done"):
        lounge.take(offer)
    lounge.wait(60_000)
    lounge.take("settle")
    assert finish_the_round(lounge) == {ANN: 1, BOB: 1, CY: 0, DI: 1}


def test_undo_in_a_recap_never_takes_the_round_with_it(lounge):
    match = acting(lounge)
    lounge.reach(cues.Summary)
    assert match.undo_label is None
    for offer in ("row/0", f"tick/{DI}"):
        lounge.take(offer)
    assert match.undo_label == "the change to phrase 1"
    match.undo()
    assert match.undo_label is None


def test_undoing_the_points_leaves_time_to_change_them(lounge):
    match = acting(lounge)
    finish_the_round(lounge)
    match.undo()
    lounge.wait(60_000)
    assert lounge.at(cues.Summary) and match.undo_label is None


def test_the_recap_plays_the_missed_phrases_and_its_view_holds_none_before_its_beat(lounge):
    match = acting(lounge, PADS[:3])
    lounge.take_each("correct", "skip", "correct")
    shown = []
    for line in (1, 3, 4, 5):
        lounge.reach(cues.Missed(line))
        shown.append(line)
        assert sorted(match.view.phrases) == shown
    lounge.reach(cues.Summary)
    assert [cue.line for cue in lounge.cues if isinstance(cue, cues.Missed)] == shown


def test_a_guesser_can_claim_an_unnamed_phrase_in_the_recap(lounge):
    acting(lounge)
    lounge.take("correct")
    lounge.reach(cues.WhoseWasIt)
    lounge.take("claim", PADS[DI])
    assert finish_the_round(lounge) == {ANN: 1, BOB: 1, CY: 0, DI: 1}


def test_the_actors_never_score_for_a_phrase_that_nobody_guessed(lounge):
    acting(lounge)
    lounge.reach(cues.Summary)
    lounge.take("row/0")
    assert "Guessed" not in [offer.label for offer in lounge.offers().values()]
    lounge.take_each(f"tick/{DI}", f"tick/{DI}", "done", "settle")
    assert set(finish_the_round(lounge).values()) == {0}


def test_a_phrase_that_is_changed_to_a_broken_rule_asks_who_called_it(lounge):
    acting(lounge)
    lounge.reach(cues.Summary)
    lounge.take_each("row/0", "dropped", "done")
    assert lounge.match.beat.words.startswith("Who called the broken rule")
    lounge.take_each(f"guesser/{CY}", "settle")
    assert finish_the_round(lounge) == {ANN: 0, BOB: 0, CY: 1, DI: 0}


def test_two_wrong_calls_by_one_person_are_shown_as_two_and_can_be_put_right(lounge):
    match = acting(lounge)
    for _ in range(2):
        lounge.take_each("broken-rule", "fair", f"caller/{DI}")
    lounge.reach(cues.Summary)
    assert match.beat.cue.wrong_calls == "Di ×2"
    lounge.take_each("row/6", "clear", f"tick/{DI}", "done")
    assert match.beat.cue.wrong_calls == "Di"
    lounge.take("settle")
    assert finish_the_round(lounge)[DI] == -1
