"""The mime on other terms than DoubleTake's: brisk, and with one actor."""

from dataclasses import replace

import pytest

from game.engine.cues import Scores
from game.games.doubletake.director import DoubleTakeDirector
from game.games.shared.mime import cues
from tests.steps.doubletake import acting, begin_acting, finish_the_round
from tools.rigs.lounge import ANN, BOB, CY, PADS, PHONES


@pytest.fixture
def brisk(monkeypatch):
    terms = DoubleTakeDirector._terms
    monkeypatch.setattr(
        DoubleTakeDirector, "_terms", lambda director: replace(terms(director), by_the_book=False)
    )


def test_a_brisk_mime_has_only_correct_and_skip_in_its_footer(rig, brisk):
    acting(rig)
    rig.frame()
    assert [hint.label for hint in rig.scene.prompt().hints] == ["Correct", "Skip"]
    assert not {"half", "broken-rule"} & set(rig.offers())


@pytest.mark.parametrize(("guessed", "most_ms"), [(0, 15_500), (3, 13_000), (6, 7000)])
def test_a_brisk_recap_is_soon_over_with_the_voice_on(lounge, brisk, guessed, most_ms):
    lounge.evening.presenter.voiced, lounge.step_ms = True, 50
    acting(lounge, PADS[:3])
    for _ in range(guessed):
        lounge.take("correct")
    lounge.reach(cues.Cut)
    ms = 0
    while not lounge.at(Scores):
        lounge.wait(50)
        ms += 50
    assert ms <= most_ms


def test_one_actor_is_told_to_act_both_halves(lounge):
    match = acting(lounge, PHONES[:3])
    lounge.take_each("broken-rule", "fair")  # Cy loses a point, so Ann and Bob end up tied
    while not match.state.sudden_death:
        finish_the_round(lounge)
        if not match.state.sudden_death:
            begin_acting(lounge)
    begin_acting(lounge)
    page = lounge.gate.page(PHONES[CY])
    assert (match.view.actors, match.view.guessers) == ((CY,), (ANN, BOB))
    assert page.half == "both" and "both halves" in page.note
