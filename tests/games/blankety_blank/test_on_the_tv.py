"""Played through SDL's events, and seen in pixels."""

import pygame
import pytest

from game.engine.devices import ARROWS, CHOICES, KEYBOARD, Action
from game.games.blankety_blank import cues
from game.games.blankety_blank.options import Length
from game.games.shared.rules.cards import Style
from game.games.shared.tv.card_scene import TALL
from game.tv import theme
from game.tv.input.keyboard import K_SELECT
from game.tv.widgets import desks
from tests.steps.blankety import answer, red, turn
from tools.rigs.lounge import ANN, BOB, PHONES

OK, BACK = K_SELECT, pygame.K_AC_BACK
UP, RIGHT, DOWN, LEFT = pygame.K_UP, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_LEFT


def remote(rig, offer_id, *keys):
    rig.wait_for(offer_id, KEYBOARD)
    for key in keys:
        rig.post_key(key, True)
        rig.post_key(key, False)
        rig.frame()


def patch(rig, box):
    return pygame.image.tobytes(rig.app.screen.picture.subsurface(box), "RGB")


def test_each_of_a_controllers_eight_buttons_picks_its_answer_and_no_other_press_is_needed(rig):
    rig.start("blankety-blank", rig.controllers(8))
    devices = rig.devices
    rig.wait_for("answer/0/0", devices[0])
    for device, button in zip(devices, CHOICES, strict=True):
        rig.tap(button, device)
    rig.reach(cues.CountersFly)
    assert tuple(each.text for each in rig.match.view.answers) == rig.match.view.options
    rig.reach(cues.Thinking)
    assert rig.presses == 8


def test_a_paper_turn_with_eight_takes_eight_presses(rig):
    (device,) = rig.controllers(1)
    rig.start("blankety-blank", [device] * 8, style=Style.PAPER, length=Length.BY_THE_BOOK)
    rig.wait_for("ready", device)
    rig.tap(Action.SOUTH, device)
    for button in [Action.UP, Action.DOWN] * 3 + [Action.UP]:
        rig.wait_for("match", device)
        rig.tap(button, device)
    rig.reach(cues.BlankRead)
    assert (red(rig), rig.presses) == ([4, 1, 0, 1, 0, 1, 0, 1], 8)


@pytest.mark.parametrize("gap", [150, 900])
def test_a_press_too_many_on_paper_marks_no_false_match(rig, gap):
    rig.start("blankety-blank", [KEYBOARD] * 3, style=Style.PAPER)
    for buttons in ([Action.UP] * 2, [Action.DOWN, Action.SOUTH, Action.SOUTH]):
        rig.wait_for("match")
        for button in buttons:
            rig.tap(button)
            rig.frame(gap)
    rig.wait_until(lambda: rig.match.state.played)
    assert red(rig) == [1, 1, 0]


def test_a_remote_reaches_all_eight_answers(rig):
    rig.start("blankety-blank", [KEYBOARD] * 8)
    for seat, keys in enumerate([*[[key] for key in (UP, RIGHT, DOWN, LEFT)]] * 2):
        remote(rig, f"answer/{seat}/0", *[OK] * (seat >= len(ARROWS)), *keys)
    rig.reach(cues.LastLaughs)
    assert tuple(each.text for each in rig.match.view.answers) == rig.match.view.options


def test_a_stray_ok_wears_off(rig):
    rig.start("blankety-blank", [KEYBOARD] * 3)
    remote(rig, "answer/0/0", OK)
    rig.frame(3000)
    remote(rig, "answer/0/0", UP)
    assert rig.match.state.stage.answers[ANN] == rig.match.view.options[0]


def test_a_remote_plays_a_whole_game(rig):
    rig.start("blankety-blank", [KEYBOARD] * 3, explained=False)
    remote(rig, "skip", OK)
    thrown_out = rig.match.view.card.text
    remote(rig, "new-card", BACK, DOWN, OK)
    assert rig.match.view.card.text != thrown_out
    for seat in range(3):
        remote(rig, f"answer/{seat}/0", OK, LEFT)
    rig.reach(cues.Guessing)
    rig.frame(4000)
    remote(rig, "final", OK)
    remote(rig, "gold/3", DOWN, OK)
    remote(rig, "pick/2", RIGHT)
    remote(rig, "room/2", RIGHT)
    remote(rig, "confirm/2", OK)
    remote(rig, "sheet", DOWN)
    assert rig.match.state.winners == (ANN,)
    remote(rig, "lobby", UP)
    assert rig.evening.match is None


def test_in_own_words_a_remote_takes_to_paper_on_the_card_in_play_and_stays_there(rig):
    rig.start("blankety-blank", [KEYBOARD, *PHONES[:2]], style=Style.OWN_WORDS, length=Length.PARTY)
    answer(rig, None, "sofa", "socks")
    remote(rig, "paper", DOWN, OK)
    assert not rig.match.view.on_paper, "a slip of the finger changes nothing"
    rig.type("so")
    remote(rig, "paper", DOWN, DOWN)
    remote(rig, "yes", OK)
    remote(rig, "ready", OK)
    remote(rig, "match", UP)
    remote(rig, "match", DOWN)
    rig.reach(cues.Thinking)
    assert red(rig) == [1, 1, 0] and rig.match.view.on_paper == {ANN}

    remote(rig, "pause", BACK, DOWN, OK)  # Type answers again
    answer(rig, None, "sofa", "socks")
    for offer in ("ready", "no-match"):
        rig.take(offer)
    rig.reach(cues.Thinking)
    assert not rig.match.view.on_paper


def test_a_remote_overrules_a_verdict(rig):
    rig.start("blankety-blank", [KEYBOARD] * 3, style=Style.PAPER)
    remote(rig, "match", UP)
    remote(rig, "match", DOWN)
    remote(rig, "object", UP)
    remote(rig, "verdict", DOWN, OK, RIGHT, OK, UP)
    remote(rig, "score", OK)
    assert red(rig) == [1, 0, 1]


def test_letters_are_not_shortcuts_while_an_answer_is_typed(rig):
    rig.start("blankety-blank", [KEYBOARD] * 3, style=Style.OWN_WORDS)
    answers = ["u 2 nuts", "bus", "hut"]
    for seat, words in enumerate(answers):
        rig.wait_for(f"answer/{seat}")
        rig.type(words)
        rig.tap(Action.SOUTH)
    rig.reach(cues.Checking)
    assert [each.text for each in rig.match.view.answers] == answers


def test_a_sharer_is_called_by_name_and_by_their_own_sound(rig):
    rig.start("blankety-blank", [KEYBOARD] * 3)
    rig.wait_for("answer/0/2")
    assert rig.scene.prompt().who == "Ann"
    rig.tap(2)
    assert (rig.scene.prompt().who, rig.audio.heard[-1]) == ("Bob", "seat-1")


def test_the_last_five_seconds_tick_and_time_up_sounds(rig):
    rig.start("blankety-blank", rig.controllers(3))
    answer(rig, 0)
    rig.frame(23_000)
    while rig.at(cues.Thinking):
        rig.frame(500)
    heard = rig.audio.heard
    assert (heard.count("tick"), heard.count("time-up")) == (5, 1)
    assert [each for each in heard if "music" in each][-2:] == ["music: thinking", "music: None"]


def test_an_answer_drops_into_the_sentence_in_its_players_colour(rig):
    rig.start("blankety-blank", rig.controllers(3))
    answer(rig, 0, 1, 2)
    rig.frame(1000)
    rig.reach(cues.AnswerShown(BOB))
    heights = []
    for ms in (30, 600):
        rig.frame(ms)
        card = rig.app.screen.picture.subsurface(TALL)
        sticker = pygame.mask.from_threshold(card, theme.SEAT_COLOURS[BOB], (2, 2, 2))
        assert sticker.count() > 10_000
        heights.append(sticker.centroid()[1])
    assert heights[0] < heights[1]


def test_a_total_rises_only_when_its_counter_has_landed(rig):
    rig.start("blankety-blank", rig.controllers(3))
    answer(rig, 0, 0, 1)
    board = desks.places(3)[BOB].part(20, 72, 140, 34)
    rig.frame(1000)
    rig.reach(cues.AnswerJudged(2))
    rig.frame(100)
    empty = patch(rig, board)
    rig.wait_until(lambda: rig.at(cues.CountersFly))
    rig.frame(200)
    assert (red(rig), patch(rig, board), "counter" in rig.audio.heard) == ([1, 1, 0], empty, False)
    rig.frame(1000)
    assert patch(rig, board) != empty and rig.audio.heard.count("counter") == 2


@pytest.mark.parametrize("setting", ["reduced_motion", "light_mode"])
def test_reduced_motion_and_light_mode_still_the_cast_and_the_bulbs(rig, setting):
    setattr(rig.evening.preferences, setting, True)
    rig.start("blankety-blank", rig.controllers(3))
    turn(rig, 0, 0, 0)
    for cue in (cues.BoardFull, cues.Valuing):
        rig.reach(cue)
        rig.evening.presenter.hush()
        rig.frame(1100)
        before = rig.pixels()
        rig.frame(370)
        assert rig.pixels() == before


def test_under_reduced_motion_nothing_falls_or_flies(rig):
    rig.evening.preferences.reduced_motion = True
    rig.start("blankety-blank", rig.controllers(3))
    answer(rig, 0, 0, 0)
    for cue in (cues.AnswerShown, cues.AnswerJudged, cues.CountersFly, cues.BoardFull):
        rig.reach(cue)
        rig.evening.presenter.hush()
        rig.frame(20)
        before = rig.pixels()
        rig.frame(300)
        assert rig.pixels() == before, cue


@pytest.mark.parametrize("style", Style)
def test_the_footer_never_has_more_than_four_prompts(rig, style):
    rig.start("blankety-blank", [KEYBOARD] * 3, style=style, length=Length.PARTY)
    while rig.match.state.played < 2:
        assert len(rig.scene.prompt().hints) <= 4
        rig.step()
