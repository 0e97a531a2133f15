"""DoubleTake on the TV, through SDL's events."""

import pytest

from game.engine.cues import Scores
from game.engine.devices import CHOICES, KEYBOARD, Action
from game.games.doubletake import cues
from game.games.doubletake.options import CardWay
from game.games.doubletake.rules.moves import Outcome
from game.party.mashing import CALMS_DOWN
from tests.steps.doubletake import begin_acting, name_guesser
from tools.rigs.lounge import ANN, BOB, CY, DI, HAL, phone

OK, BACK = Action.SOUTH, Action.PAUSE


def press_slowly(rig, *actions, device=KEYBOARD):
    """Each at a person's pace."""
    for action in actions:
        rig.frame(0)
        rig.frame(2100 if action is OK else 1100)
        rig.tap(action, device)


def test_a_round_on_one_controller_with_four_guessed_takes_at_most_fourteen_presses(rig):
    controller = rig.plug_in()
    rig.start("doubletake", [controller] * 8, card_way=None)
    press_slowly(rig, OK, Action.LEFT, OK, device=controller)
    rig.reach(cues.CardUp)
    press_slowly(rig, OK, OK, device=controller)
    for guesser in (Action.LEFT, Action.UP, Action.NORTH, Action.LEFT):
        press_slowly(rig, OK, guesser, device=controller)
    rig.reach(cues.Casting)
    assert list(rig.match.view.points.values()) == [4, 4, 2, 1, 0, 0, 0, 1]
    assert rig.presses == 13  # with the choice of Peek, which only the first round asks for


def test_a_remote_with_arrows_ok_and_back_can_do_all_of_a_round(rig):
    def from_pause(label):
        press_slowly(rig, BACK)
        for _ in rig.gate.offers(KEYBOARD):
            if rig.scene.lit.label != label:
                rig.tap(Action.DOWN)
        press_slowly(rig, OK)

    rig.start("doubletake", [KEYBOARD] * 8, card_way=None)
    press_slowly(
        rig, Action.RIGHT, Action.LEFT, OK, Action.RIGHT, OK, OK
    )  # Bob, a printed card, Go
    press_slowly(rig, Action.LEFT, Action.RIGHT, OK, Action.UP)  # Half, Skip, Correct for Di
    rig.frame(2100)
    from_pause("Broken rule")
    press_slowly(
        rig, OK, OK, OK
    )  # It was, and Cy called it. Then a guess by Hal, who has no arrow.
    from_pause("End the round")
    press_slowly(rig, Action.DOWN, OK)
    rig.reach(cues.Solving)
    press_slowly(
        rig, OK, Action.LEFT, OK, Action.DOWN, Action.DOWN, OK, OK
    )  # and Cy got the skipped one
    press_slowly(rig, Action.UP, Action.LEFT, OK, OK)
    rig.reach(Scores)
    scored = {seat: points for seat, points in rig.match.view.points.items() if points}
    assert scored == {ANN: 3, BOB: 3, CY: 2, DI: 1, HAL: 1}


def test_every_call_has_a_sound_of_its_own(rig):
    rig.start("doubletake", [rig.plug_in()] * 3, card_way=CardWay.PRINTED)
    begin_acting(rig)
    rig.audio.heard.clear()
    calls = (OK, Action.EAST, Action.WEST, Action.NORTH, OK, Action.NORTH, Action.WEST)
    for call in calls:
        rig.frame(1100)
        press_slowly(rig, call, device=rig.table.host)
    effects = [each for each in rig.audio.heard if "music" not in each and each != "clapper"]
    rulings = ["broken-rule", "upheld", "broken-rule", "not-upheld"]
    assert effects == ["correct", f"seat-{CY}", "skip", "half", *rulings]


def test_with_the_voice_off_the_clock_can_still_be_followed_by_ear(rig):
    rig.evening.preferences.voice = 0
    rig.start("doubletake", [KEYBOARD] * 4, card_way=CardWay.PRINTED)
    begin_acting(rig)
    rig.reach(cues.Cut)
    heard = rig.audio.heard
    assert [heard.count(each) for each in ("go", "warning", "tick", "time-up")] == [1, 6, 5, 1]


def test_an_actor_with_a_controller_is_shown_its_buttons_though_the_host_has_a_phone(rig):
    rig.start(
        "doubletake", [rig.plug_in(), rig.plug_in(), phone(0), phone(1)], card_way=CardWay.PRINTED
    )
    begin_acting(rig)
    rig.table.chosen_host = phone(0)
    rig.frame()
    assert "Correct" in [hint.label for hint in rig.scene.prompt().hints]


@pytest.mark.parametrize("preference", ["reduced_motion", "light_mode"])
def test_the_stage_stands_still_for_those_who_want_it_to(rig, preference):
    setattr(rig.evening.preferences, preference, True)
    rig.start("doubletake", [KEYBOARD] * 4, card_way=CardWay.PRINTED)
    rig.evening.seconds = lambda _: None
    begin_acting(rig)
    rig.take("correct")
    name_guesser(rig, CY)
    for _ in range(10):
        rig.frame(1000)
    pictures = {rig.frame(130) or rig.pixels() for _ in range(4)}
    assert len(pictures) == 1 and rig.match.view.lines[0].outcome is Outcome.GUESSED


@pytest.mark.parametrize(("buttons", "gap"), [([OK], 200), ([OK], 1500), (CHOICES, 200)])
def test_a_controller_that_is_being_mashed_claims_no_guess(rig, buttons, gap):
    def mash(ms):
        for count in range(ms // gap):
            rig.tap(buttons[count % len(buttons)], pads[CY])
            rig.frame(gap)

    rig.start("doubletake", pads := rig.controllers(4), card_way=CardWay.PRINTED)
    begin_acting(rig)
    mash(4500)
    rig.tap(OK, pads[ANN])
    mash(6000)
    press_slowly(rig, OK, device=pads[DI])
    assert rig.match.view.lines[0].takers == (DI,)

    rig.frame(CALMS_DOWN)
    rig.tap(OK, pads[CY])  # too soon, which is no mashing
    rig.tap(OK, pads[ANN])
    press_slowly(rig, OK, device=pads[CY])
    assert rig.match.view.lines[1].takers == (CY,)
