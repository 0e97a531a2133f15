"""Two evenings that differ only in a secret must be alike, moment for moment, until its reveal."""

import zlib
from dataclasses import replace

import pytest

from game.engine.devices import CHOICES, KEYBOARD, Action
from game.engine.offers import Field
from game.games.blankety_blank import cues
from game.games.blankety_blank.head_to_head import PICKS
from game.games.shared.rules.cards import Style
from tests.steps.blankety import answer, to_the_head_to_head, to_the_super_match
from tools.rigs.lounge import ANN, BOB, CY, PHONES
from tools.rigs.rig import Rig

ONLOOKER = PHONES[7]
STEP = 400  # ms


def on_a_phone(rig, device):
    def shown(offer):
        deed = offer.do.text if isinstance(offer.do, Field) else offer.live
        return offer._replace(stamp=0, who=None, do=deed)

    return rig.gate.page(device), [*map(shown, rig.gate.offers(device))]


def what_the_room_gets(rig):
    presenter = rig.evening.presenter
    return {
        "pixels, faces among them": zlib.crc32(rig.app.screen.picture.get_buffer()),
        "sounds": tuple(rig.audio.heard),
        "rumbles": [tuple(pad.rumbles) for pad in rig.pads.values()],
        "speech": (rig.audio.speech and rig.audio.speech.clips, presenter.caption),
        "timing": (rig.match.beats, rig.match.age, rig.match.clock),
        "other phones": [on_a_phone(rig, device) for device in (PHONES[BOB], ONLOOKER)],
    }


def recording(home, evening, secret):
    """Each frame from the evening's `yield` up to the cue that it yields, and then the reveal."""
    with Rig(home) as rig:
        rig.audio.working = True
        rig.frame()
        script = evening(rig, secret)
        reveal = next(script)
        rig.frame(1000)  # for the scene to come up
        rig.audio.heard.clear()
        for pad in rig.pads.values():
            pad.stop_rumbling()
            pad.rumbles.clear()  # the wall clock decided how many were passed on until now
        rig.draws_every_frame, rig.step_ms = True, STEP
        frames, frame = [], rig.app.frame

        def recorded(seconds):
            for pad in rig.pads.values():
                pad.stop_rumbling()  # or the wall clock would decide whether the next is passed on
            frame(seconds)
            frames.append(what_the_room_gets(rig))

        rig.app.frame = recorded
        next(script, None)
        rig.reach(reveal)
        return frames[:-1], frames[-1]


def assert_kept(tmp_path, evening, one, other):
    first, shown = recording(tmp_path / "one", evening, one)
    second, other_shown = recording(tmp_path / "other", evening, other)
    assert len(first) > 10 and any(each["speech"][0] for each in first)
    for ours, theirs in zip(first, second, strict=True):
        assert ours == theirs
    assert shown != other_shown, "the reveal should have told them apart"


def test_a_picked_answer_is_kept_until_its_own_turn_in_the_reveal(tmp_path):
    def evening(rig, choice):
        rig.start("blankety-blank", [rig.plug_in(), PHONES[BOB], rig.plug_in()])
        devices = rig.devices
        answer(rig, 0, 1)
        yield cues.AnswerShown(CY)
        rig.tap(CHOICES[choice], devices[CY])

    assert_kept(tmp_path, evening, 0, 6)


@pytest.mark.parametrize("shared", [False, True])
def test_nothing_shows_a_remotes_row_or_its_arrow(tmp_path, shared):
    def evening(rig, buttons):
        keyboards = [KEYBOARD] * (2 if shared else 1)
        rig.start("blankety-blank", [rig.plug_in(), PHONES[BOB], *keyboards])
        answer(rig, 0, 1)
        yield cues.AnswerShown(CY)
        for button in buttons:
            if button:
                rig.tap(button)
            else:
                rig.frame()
                rig.frame()
        if shared:
            rig.take("answer/3/0", KEYBOARD)

    assert_kept(tmp_path, evening, [None, Action.UP], [Action.SOUTH, Action.LEFT])


def test_changing_a_locked_answer_changes_no_pixel(rig):
    rig.start("blankety-blank", rig.controllers(3))
    devices = rig.devices
    rig.reach(cues.Thinking)
    rig.frame(2000)
    pictures, answers = set(), set()
    for button in CHOICES:
        for down in (True, False):
            rig.set(devices[BOB], button, down)
            rig.frame(0)
        pictures.add(rig.pixels())
        answers.add(rig.match.state.stage.answers[BOB])
    assert (len(answers), len(pictures)) == (8, 1)


def test_a_typed_answer_shows_neither_its_letters_its_length_nor_the_judges_doubt(tmp_path):
    def evening(rig, text):
        rig.start("blankety-blank", [*PHONES[:2], KEYBOARD], style=Style.OWN_WORDS)
        answer(rig, "sofa", "bus")
        yield cues.AnswerShown(CY)
        rig.type(text)
        rig.frame(STEP)
        rig.tap(Action.SOUTH)

    assert_kept(tmp_path, evening, "armchair", "hub")


def test_whether_a_super_match_answer_has_won_is_kept_until_its_row_turns(tmp_path):
    def evening(rig, top):
        rig.start("blankety-blank", PHONES[:3])
        card = replace(to_the_super_match(rig), answers=(top, "pot", "cosy"))
        history = rig.evening.save.history
        history.state = replace(history.state, stage=replace(history.state.stage, card=card))
        yield cues.RowsTurned(3)
        rig.take("final", text="bag")

    assert_kept(tmp_path, evening, "bag", "towel")


def test_a_head_to_head_pick_is_kept_through_the_debate_and_the_held_breath(tmp_path):
    def evening(rig, pick):
        rig.start("blankety-blank", [rig.plug_in(), PHONES[BOB], rig.plug_in()])
        devices = rig.devices
        to_the_head_to_head(rig)
        rig.wait_for("pick/0", devices[ANN])
        yield cues.PickShown
        rig.tap(PICKS[pick], devices[ANN])
        for offer in ("room/2", "confirm/2"):
            rig.take(offer, PHONES[BOB])
            rig.frame(STEP)

    assert_kept(tmp_path, evening, 0, 2)


def test_a_view_holds_only_what_the_room_has_been_shown(lounge):
    lounge.start("blankety-blank", PHONES[:3], style=Style.OWN_WORDS)
    answer(lounge, "zebra", "zebras", "the zebra")
    lounge.reach(cues.AnswerShown(BOB))
    shown = [(each.text, each.match) for each in lounge.match.view.answers]
    assert shown == [("zebra", False), ("zebras", None)]
    lounge.reach(cues.Guessing)
    card = lounge.match.state.stage.card
    lounge.take("final", text=card.answers[0])
    lounge.reach(cues.RowsTurned(1))
    assert (lounge.match.view.rows, lounge.match.view.won) == ({1: card.answers[2]}, 0)
    lounge.take("pick/1", PHONES[ANN])
    lounge.take_each("room/1", "confirm/1", by=PHONES[BOB])
    assert lounge.at(cues.BreathHeld)
    assert (lounge.match.view.pick, lounge.match.view.match) == (None, False)


def test_the_voice_treats_an_answer_alike_whatever_is_still_to_come(tmp_path):
    def evening(rig, last):
        rig.start("blankety-blank", [rig.plug_in(), PHONES[BOB], rig.plug_in(), rig.plug_in()])
        answer(rig, 0, 1, 0)
        yield cues.AnswerShown(3)
        rig.tap(CHOICES[last], rig.devices[3])

    assert_kept(tmp_path, evening, 0, 1)
