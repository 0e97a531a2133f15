"""A check that moves on by itself says when, on the TV and on phones."""

import pytest

from game.engine.cues import RestOffered
from game.engine.devices import KEYBOARD
from game.games.blankety_blank import cues
from game.games.shared.mime.cues import Summary
from game.games.shared.mime.options import CardWay
from game.games.shared.rules.cards import Style
from game.phones.snapshot import snapshot
from tests.steps.blankety import answer, turn
from tests.steps.doubletake import begin_acting
from tools.rigs.lounge import PHONES


def verdicts(rig):
    rig.start("blankety-blank", PHONES[:3], style=Style.OWN_WORDS)
    answer(rig, "sofa", "sofa", "sofa")
    rig.reach(cues.Checking)


def gold(rig):
    verdicts(rig)
    rig.reach(cues.Guessing)
    rig.take("final", PHONES[0], rig.match.state.stage.card.answers[0])
    rig.reach(cues.Valuing)


def rest(rig):
    rig.start("blankety-blank", PHONES[:4])
    for _ in range(2):
        turn(rig, 0, 1, 2, None)
    rig.reach(RestOffered)


def recap(rig):
    rig.start("doubletake", [KEYBOARD, KEYBOARD, PHONES[1]], card_way=CardWay.PRINTED)
    begin_acting(rig)
    rig.reach(Summary)


@pytest.mark.parametrize("check", [verdicts, gold, rest, recap])
def test_it_counts_down_to_the_moment_that_it_moves_on(rig, check):
    check(rig)
    beat = rig.match.beat
    for left in range(beat.lasts // 1000, 0, -1):
        assert f"{beat.countdown} in {left}" in rig.words()
        face = snapshot(rig.gate, PHONES[1]).clock
        assert face.running and left - 1 < face.left / 1000 <= left
        rig.frame(1000)
    assert rig.match.beat is not beat and not rig.match.countdown


def test_a_check_that_is_held_stops_counting(rig):
    verdicts(rig)
    rig.take("object")
    assert "Scoring in" not in rig.words() and not snapshot(rig.gate, PHONES[1]).clock
