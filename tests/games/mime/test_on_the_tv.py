"""A mime on the TV, through SDL's events."""

import pytest

from game.engine.cues import Scores
from game.engine.devices import CHOICES, KEYBOARD, Action
from game.games.shared.mime import cues
from game.games.shared.mime.options import CardWay
from game.games.shared.mime.rules.round import Outcome
from game.party.mashing import CALMS_DOWN_MS
from tests.steps.doubletake import acting, begin_acting, name_guesser
from tools.rigs.lounge import ANN, BOB, CY, DI, HAL, phone

OK, BACK = Action.SOUTH, Action.PAUSE


def press_slowly(rig, *actions, device=KEYBOARD):
    """Each at a person's pace."""
    for action in actions:
        rig.frame(0)
        rig.frame(2100 if action is OK else 1100)
        rig.tap(action, device)


def test_on_one_controller_a_mime_takes_two_presses_and_two_for_each_guess(rig):
    controller = rig.plug_in()
    rig.start("doubletake", [controller] * 8)
    rig.take("cast")
    rig.presses = 0
    press_slowly(rig, OK, device=controller)
    rig.reach(cues.CardUp)
    press_slowly(rig, OK, device=controller)
    rig.reach(cues.Acting)
    for guesser in (Action.LEFT, Action.UP, Action.NORTH, Action.LEFT):
        press_slowly(rig, OK, guesser, device=controller)
    rig.reach(Scores)
    assert list(rig.match.state.points.values()) == [4, 4, 2, 1, 0, 0, 0, 1]
    assert rig.presses == 2 + 2 * 4


@pytest.mark.parametrize("host", ["controller", "phone"])
def test_the_footer_has_the_four_calls_for_the_actors_while_the_host_guesses(rig, host):
    devices = [*rig.controllers(3), phone(0)]
    acting(rig, devices)
    rig.table.chosen_host = devices[CY if host == "controller" else DI]
    rig.frame()
    prompt = rig.scene.prompt()
    assert prompt.who == "Ann and Bob" and prompt.device in devices[:2]
    assert [hint.label for hint in prompt.hints] == ["Correct", "Skip", "Half", "Broken rule"]


@pytest.mark.parametrize(("way", "stays"), [(CardWay.BACKS, True), (CardWay.PHONE_OR_PEEK, False)])
def test_the_card_on_the_tv_says_truly_whether_it_stays_up(rig, way, stays):
    rig.start("doubletake", [KEYBOARD] * 4, card_way=way)
    rig.take_each("cast", "peek")
    rig.reach(cues.CardUp)
    assert ("stays up" in rig.words()) == stays and "Remember" not in rig.words()


def test_a_remote_with_arrows_ok_and_back_can_do_all_of_a_round(rig):
    def from_pause(label):
        press_slowly(rig, BACK)
        for _ in rig.gate.offers(KEYBOARD):
            if rig.scene.lit.label != label:
                rig.tap(Action.DOWN)
        press_slowly(rig, OK)

    rig.start("doubletake", [KEYBOARD] * 8, card_way=CardWay.PRINTED)
    press_slowly(rig, OK, OK)  # Bob, and Go
    rig.reach(cues.Acting)
    press_slowly(rig, Action.LEFT, Action.RIGHT, OK, Action.UP)  # Half, Skip, Correct for Di
    rig.wait(3200)
    from_pause("Broken rule")
    press_slowly(rig, OK, OK, OK)  # It was, and Cy called it. Then Hal, who has no arrow, guesses.
    from_pause("End the round")
    press_slowly(rig, Action.DOWN, OK)
    rig.reach(cues.WhoseWasIt)
    press_slowly(rig, Action.LEFT, OK)
    rig.reach(cues.Summary)
    press_slowly(rig, Action.DOWN, Action.DOWN, OK, OK)  # Cy got the skipped one after all
    press_slowly(rig, Action.UP, Action.LEFT, OK, OK)
    rig.reach(Scores)
    scored = {seat: points for seat, points in rig.match.state.points.items() if points}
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

    rig.frame(CALMS_DOWN_MS)
    rig.tap(OK, pads[CY])  # too soon, which is no mashing
    rig.tap(OK, pads[ANN])
    press_slowly(rig, OK, device=pads[CY])
    assert rig.match.view.lines[1].takers == (CY,)
