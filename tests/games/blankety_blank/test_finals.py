"""The Super Match, the Head to Head and the end of the race."""

import pytest

from game.cards.kinds import SuperMatchCard
from game.engine.cues import Scores, Sheet
from game.engine.devices import KEYBOARD
from game.engine.refusal import Refused
from game.games.blankety_blank import cues
from game.games.blankety_blank.awards import awards
from game.games.blankety_blank.options import Length
from game.games.shared.rules.cards import Style
from game.party import seating
from tests.steps.blankety import to_the_head_to_head, to_the_super_match, turn
from tools.rigs.lounge import ANN, BOB, CY, PADS, PHONES, Lounge


def won(lounge):
    return {award.title: (award.seats, award.feat) for award in awards(lounge.match.moments)}


def duel(lounge, pick, room):
    lounge.take(f"pick/{pick}", PADS[ANN])
    lounge.take(f"room/{room}", PADS[BOB])
    lounge.take(f"confirm/{room}", PADS[BOB])


def test_a_typed_super_match_answer_scores_itself(lounge):
    lounge.start("blankety-blank", PHONES[:3])
    card = to_the_super_match(lounge)
    lounge.take("final", text=card.answers[1].upper())
    lounge.reach(cues.GoldFlies(2))
    assert lounge.match.state.gold[ANN] == 2


def test_the_table_can_overrule_the_value_of_a_typed_answer(lounge):
    lounge.start("blankety-blank", PHONES[:3])
    to_the_super_match(lounge)
    lounge.take("final", text="xyzzy")
    lounge.take("object")
    lounge.take("gold/1")
    assert lounge.match.state.gold[ANN] == 1


def test_a_spoken_super_match_answer_wins_nothing_until_the_host_says_what(lounge):
    lounge.start("blankety-blank", PADS[:3])
    to_the_super_match(lounge)
    lounge.wait(120_000)
    assert lounge.at(cues.Valuing) and lounge.match.state.gold[ANN] == 0
    assert "gold/3" not in lounge.live(PADS[BOB])


@pytest.mark.parametrize("device", [PADS[0], PHONES[0], KEYBOARD], ids=lambda each: each.kind)
def test_a_second_press_to_start_a_super_match_is_not_its_final_answer(lounge, device):
    lounge.start("blankety-blank", [device, *PADS[1:3]])
    turn(lounge, 0, 0, 0)
    lounge.reach(cues.SuperMatchRead)
    lounge.take("read")
    lounge.wait(1100)
    with pytest.raises(Refused):
        lounge.gate.act(device, "final")
    assert lounge.at(cues.Guessing)


def test_the_contestant_has_no_say_in_the_rooms_answer_even_as_host(lounge):
    lounge.start("blankety-blank", PADS[:3])
    to_the_head_to_head(lounge)
    lounge.take("pick/1", PADS[ANN])
    lounge.wait(2000)
    speakers = [device for device in PADS[:3] if "room/0" in lounge.live(device)]
    assert (speakers, lounge.table.host) == ([PADS[BOB]], PADS[ANN])


def test_no_press_at_the_verdict_makes_a_match_of_two_different_picks(lounge):
    lounge.start("blankety-blank", PADS[:3], length=Length.QUICK)
    to_the_head_to_head(lounge)
    duel(lounge, pick=1, room=0)
    lounge.reach(cues.PickShown)
    lounge.wait(1500)
    assert (lounge.match.beat.words, lounge.match.view.match) == ("No match!", False)
    assert set(lounge.live(PADS[ANN])) <= {"hurry", "pause", "undo"}
    lounge.reach(cues.BlankRead)
    assert not lounge.match.state.winners


def test_the_race_ends_on_a_table_with_everyones_matches(lounge):
    lounge.start("blankety-blank", PADS[:3])
    to_the_head_to_head(lounge)
    duel(lounge, pick=2, room=2)
    lounge.reach(Scores)
    ending = lounge.match.beat.cue
    assert (ending.title, ending.winners) == ("Ann wins!", (ANN,))
    assert [each.note for each in ending.standings] == ["2 matches", "1 match", "1 match"]
    lounge.take("sheet")
    assert lounge.at(Sheet) and lounge.match.beat.cue.rows[0] == (ANN, ("2", "0", "3"))


def test_awards_go_to_the_best_of_each_kind(lounge):
    lounge.start("blankety-blank", PADS[:3], length=Length.PARTY)
    turn(lounge, 0, 1, 2)
    assert won(lounge) == {}
    turn(lounge, 0, 0, 0)
    turn(lounge, 1, 0, 0)
    lounge.take("gold/2")
    assert won(lounge) == {
        "Mind reader": ((BOB,), "2 matches at once"),
        "Most in tune": ((BOB, CY), "2 matches"),
        "Golden touch": ((BOB,), "2 gold won"),
    }


def test_a_stand_in_inherits_no_award(lounge):
    lounge.start("blankety-blank", PADS[:3])
    to_the_super_match(lounge)
    lounge.take("gold/1")
    seating.leave(lounge.evening, ANN)
    lounge.reach(cues.Thinking)
    assert won(lounge) == {}


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize(
    "devices",
    [PHONES[:1], [KEYBOARD] * 2, [PADS[0], PADS[0], PHONES[0], KEYBOARD], [*PADS[:4], *PHONES[:4]]],
    ids=len,
)
def test_any_table_gets_to_the_end_of_a_show_length_game(tmp_path, devices, style):
    with Lounge(tmp_path, seed=len(devices)) as lounge:
        lounge.step_ms = 1000
        lounge.start("blankety-blank", devices, style=style, length=Length.SHOW, explained=False)
        lounge.play()
        state = lounge.match.state
        assert state.winners and state.prize and len({*state.turns.values()}) == 1


@pytest.mark.parametrize(("typed", "gold"), [("rowing boat", 2), ("speedboat", 1), ("sailing", 3)])
def test_a_super_match_answer_wins_its_own_row_typed_alone_or_as_the_phrase(lounge, typed, gold):
    card = SuperMatchCard("___ boat", None, ("sailing", "rowing", "speed"))
    lounge.start("blankety-blank", PHONES[:3], cards=[card])
    to_the_super_match(lounge)
    lounge.take("final", text=typed)
    lounge.reach(cues.GoldFlies)
    assert lounge.match.state.gold[ANN] == gold


def test_when_the_judge_is_unsure_the_host_may_choose_any_row(lounge):
    card = SuperMatchCard("Comfy ___", None, ("armchair", "bed", "slippers"))
    lounge.start("blankety-blank", PHONES[:3], cards=[card])
    to_the_super_match(lounge)
    lounge.take("final", text="sofa")
    lounge.wait_for("gold")
    rows = {each.id: each.reach.first for each in lounge.offers().values() if each.reach.place}
    assert rows == {"gold/3": True, "gold/2": False, "gold/1": False, "gold/0": False}
    lounge.take("gold/2")
    assert lounge.match.state.gold[ANN] == 2
