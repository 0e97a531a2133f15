"""The parts of the shared stages that only the show uses."""

from game.games.shared.clocks import ANSWER_SECONDS
from game.games.shared.cues import Doubting
from game.games.shared.rules.cards import Style
from tools.rigs.lounge import PHONES


def test_a_player_who_reads_the_card_aloud_costs_nobody_any_time(lounge):
    match = lounge.start("show", PHONES[:3], presenter_reads=False)
    lounge.wait_until(lambda: match.clock_running)
    readers = [each for each in PHONES[:3] if "You read" in lounge.gate.page(each).note]
    assert len(readers) == 1 and match.clock.seconds_left > ANSWER_SECONDS + 2


def test_several_doubtful_pairs_are_one_question_and_each_has_its_own_verdict(lounge):
    match = lounge.start("show", PHONES[:4], style=Style.OWN_WORDS)
    lounge.wait_until(lambda: match.clock_running)
    star = match.state.star
    same, different, other = (seat for seat in range(4) if seat != star)
    for seat, words in {star: "sofa", same: "armchair", different: "chair", other: "bus"}.items():
        lounge.take(f"answer/{seat}", PHONES[seat], words)
    lounge.reach(Doubting)
    assert len(match.view.pairs) == 2
    assert lounge.gate.page(PHONES[1]).note == "You’re waiting for Ann to decide."
    lounge.take_each(f"same/{star}/{same}", "done")
    assert set(match.state.stage.group_of(star)) == {star, same}
