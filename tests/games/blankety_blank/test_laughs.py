"""Laughs: one for each device, while a card's answers are on show."""

import pytest

from game.engine.cues import Award
from game.engine.devices import FACES, KEYBOARD, Action
from game.games.blankety_blank import cues
from game.games.blankety_blank.options import Length
from game.games.shared.ending.cues import AwardGiven
from game.games.shared.laughing import LAST_LAUGHS_MS
from game.games.shared.rules.cards import Style
from tests.steps.blankety import answer, red
from tools.rigs.lounge import ANN, BOB, CY, PADS, PHONES


def laughs(room):
    return [each.laughs for each in room.match.view.answers]


def can_laugh(room, device):
    return [each for each in room.live(device) if each.startswith("laugh/")]


@pytest.mark.parametrize("button", FACES)
def test_a_laugh_is_one_press_and_is_seen_and_heard_at_once(rig, button):
    rig.start("blankety-blank", rig.controllers(3))
    answer(rig, 0, 1, 2)
    rig.reach(cues.AnswerShown(BOB))
    rig.tap(button, rig.devices[ANN])
    assert rig.at(cues.AnswerShown(BOB)), "the host's laugh does not hurry the reveal"
    assert (laughs(rig), rig.audio.heard[-1]) == ([0, 1], "laugh")
    assert "😂 1" in rig.words()


def test_a_later_press_moves_the_laugh(lounge):
    lounge.start("blankety-blank", PHONES[:3])
    answer(lounge, 0, 1, 2)
    for seat in (BOB, CY, BOB):
        lounge.take(f"laugh/{seat}", PHONES[ANN])
    assert laughs(lounge) == [0, 1, 0]


def test_nobody_laughs_at_their_own_answer_but_a_shared_device_speaks_for_the_room(lounge):
    lounge.start("blankety-blank", [PHONES[0], PADS[0], PADS[0]])
    answer(lounge, 0, 1, 2)
    lounge.reach(cues.LastLaughs)
    assert can_laugh(lounge, PHONES[0]) == ["laugh/1", "laugh/2"]
    assert can_laugh(lounge, PADS[0]) == ["laugh/0", "laugh/1", "laugh/2"]


def test_a_phone_with_no_seat_laughs_too_and_only_at_what_is_out(lounge):
    lounge.start("blankety-blank", PADS[:3])
    lounge.table.connected.add(PHONES[7])
    lounge.take("watch", PHONES[7])
    answer(lounge, 0, 1, 2)
    lounge.reach(cues.AnswerShown(ANN))
    assert can_laugh(lounge, PHONES[7]) == ["laugh/0"]
    lounge.take("laugh/0", PHONES[7])
    assert laughs(lounge) == [1]


def test_a_tap_is_good_however_many_answers_have_landed_since_it_was_offered(lounge):
    lounge.start("blankety-blank", PHONES[:3])
    answer(lounge, 0, 1, 2)
    stamp = lounge.wait_for("laugh/0", PHONES[CY]).stamp
    lounge.reach(cues.LastLaughs)
    lounge.gate.act(PHONES[CY], "laugh/0", stamp=stamp)
    assert laughs(lounge) == [1, 0, 0]


@pytest.mark.parametrize("devices", [PADS[:3], PADS[:1]], ids=["people", "panellists"])
def test_laughs_are_taken_until_three_seconds_after_the_last_answer(lounge, devices):
    lounge.step_ms = 50
    lounge.start("blankety-blank", devices)
    answer(lounge, *range(len(devices)))
    lounge.reach(cues.AnswerShown(len(lounge.match.state.rivals)))
    lounge.wait(LAST_LAUGHS_MS - 100)
    assert can_laugh(lounge, PADS[0])
    lounge.reach(cues.CountersFly)
    assert not can_laugh(lounge, PADS[0])


@pytest.mark.parametrize("style", Style)
def test_no_button_that_laughs_does_anything_else_meanwhile(lounge, style):
    lounge.start("blankety-blank", [PADS[0], KEYBOARD, PHONES[0]], style=style)
    laughing_beats = set()
    while not lounge.at(cues.CountersFly):
        offers = lounge.gate.game_offers
        if any(offer.id.startswith("laugh/") for offer in offers):
            laughing_beats.add(lounge.match.beats)
            others = [offer for offer in offers if not offer.id.startswith("laugh/")]
            assert not any(set(FACES) & set(offer.reach.buttons) for offer in others)
        lounge.step()
    assert len(laughing_beats) >= 4


def test_on_paper_a_laugh_goes_to_the_person_who_is_showing_theirs(rig):
    rig.start("blankety-blank", [KEYBOARD] * 3, style=Style.PAPER)
    rig.take("ready")
    rig.wait_for("match")
    rig.tap(Action.SOUTH)
    assert (rig.at(cues.AnswerAsked(BOB)), laughs(rig)) == (True, [0, 1])


def test_laughs_win_the_award_and_nothing_else(lounge):
    lounge.start("blankety-blank", PADS[:3], length=Length.PARTY)
    lounge.take_each("pause", "last-round", "yes")
    answer(lounge, 0, 1, 2)
    for device in PADS[:2]:
        lounge.take(f"laugh/{CY}", device)
    lounge.hurry_until(lambda: lounge.match.beat.final)
    awards = [cue.award for cue in lounge.cues if isinstance(cue, AwardGiven)]
    assert Award("Funniest", (CY,), "2 laughs") in awards and red(lounge) == [0, 0, 0]
