"""Two evenings that differ only in a secret must look, sound and rumble alike until its reveal."""

import zlib

import pytest

from game.cards.kinds import DoubleTakeCard, Kind, Phrase
from game.cards.writing import write_deck
from game.engine.moves import CarryOn, Settle, StartClock
from game.games.blankety_blank.rules import moves
from game.games.blankety_blank.rules.settings import Style
from game.party.controls import CHOICES, Action
from game.party.either_game import Game
from game.party.preferences import CardWay
from game.tv.scenes.blankety_blank.head_to_head import PICKS
from game.tv.scenes.doubletake.peek import WARNING
from tests.tv.tables import host_presses, seat, start
from tools.rig import Rig


def recording(home, evening, secret):
    """Each frame's pixels, sounds and rumbles, between the two yields, and the last picture."""
    with Rig(home) as rig:
        frames, frame = [], rig.app.frame

        def recorded(seconds):
            frame(seconds)
            rumbles = [tuple(pad.rumbles) for pad in rig.pads.values()]
            frames.append(
                (
                    zlib.crc32(rig.app.screen.picture.get_buffer().raw),
                    tuple(rig.audio.heard),
                    rumbles,
                )
            )

        script = evening(rig, secret)
        next(script)
        rig.app.frame = recorded
        next(script)
        rig.app.frame = frame
        next(script, None)
        return frames, rig.pixels()


def assert_kept(tmp_path, evening, one, other):
    first, shown = recording(tmp_path / "one", evening, one)
    second, other_shown = recording(tmp_path / "other", evening, other)
    assert len(first) > 10
    assert first == second
    assert shown != other_shown, "the reveal should have told them apart"


def test_a_picked_answer_is_kept_until_its_own_turn_in_the_reveal(tmp_path):
    def evening(rig, choice):
        pads = seat(rig, pads=3)
        start(rig, style=Style.PICK)
        host_presses(rig, Action.SOUTH)
        yield
        for pad, button in zip(pads, (CHOICES[0], CHOICES[1], CHOICES[choice]), strict=True):
            rig.tap(button, pad)
        while getattr(rig.scene, "beat", None) != 1:
            rig.frame(100)
        rig.wait(1000)
        yield
        rig.wait(1200)

    assert_kept(tmp_path, evening, 0, 6)


def test_changing_a_locked_answer_changes_no_pixel(rig):
    pads = seat(rig, pads=3)
    start(rig, style=Style.PICK)
    host_presses(rig, Action.SOUTH)
    rig.wait(2000)
    pictures, answers = set(), set()
    for button in CHOICES:
        for down in (True, False):
            rig.set(pads[1], button, down)
            rig.frame(0)
        pictures.add(rig.pixels())
        answers.add(rig.show.locked_answer(1))
    assert (len(answers), len(pictures)) == (8, 1)


def test_a_typed_answer_shows_neither_its_letters_nor_its_length(tmp_path):
    def evening(rig, text):
        seat(rig, on_keyboard=3)
        start(rig, style=Style.OWN_WORDS)
        host_presses(rig, Action.SOUTH)
        yield
        rig.type(text)
        rig.wait(500)
        rig.tap(Action.SOUTH)
        rig.wait(1500)
        yield
        rig.show.stop_clock()
        rig.wait(1000)

    assert_kept(tmp_path, evening, "hub", "such a bus stop")


def test_a_head_to_head_pick_is_kept_through_the_debate_and_the_held_breath(tmp_path):
    def evening(rig, pick):
        pads = seat(rig, pads=3)
        start(rig, style=Style.PICK)
        show = rig.show
        show.start_clock()
        for each in range(3):
            show.play(moves.LockAnswer(each, show.view.options[0]))
        show.stop_clock()
        for move in (
            Settle(),
            CarryOn(),
            StartClock(30),
            moves.FinalAnswer("", 3, True),
            Settle(),
            CarryOn(),
        ):
            show.play(move)
        show.happened.clear()
        rig.settle()
        yield
        rig.tap(PICKS[pick], pads[0])
        rig.settle()
        rig.tap(Action.SOUTH, pads[1])
        rig.tap(Action.RIGHT, pads[1])
        rig.set(pads[1], Action.SOUTH, True)
        while not rig.scene.breathless:
            rig.frame(100)
        rig.wait(2300)
        yield
        rig.wait(1000)

    assert_kept(tmp_path, evening, 0, 2)


def deal_only(rig, word):
    card = DoubleTakeCard(
        "Things", tuple(Phrase(word, f"no. {n}", f"{word} {n}") for n in range(6))
    )
    path = rig.party.home / "decks" / "things.yaml"
    rig.party.preferences.decks_off = tuple(rig.party.library.decks)
    write_deck(path, "Things", Kind.DOUBLETAKE, "family", [card])
    rig.party.library.read(path)


@pytest.mark.parametrize("way", [CardWay.PEEK, CardWay.PRINTED])
def test_the_actors_card_is_kept_until_the_recap(tmp_path, way):
    def evening(rig, word):
        seat(rig, pads=4)
        deal_only(rig, word)
        start(rig, Game.DOUBLETAKE, card_way=way)
        yield
        host_presses(rig, Action.SOUTH, Action.SOUTH, Action.SOUTH, Action.EAST, Action.WEST)
        host_presses(rig, Action.NORTH, Action.SOUTH)
        rig.show.stop_clock()
        rig.settle()
        yield
        host_presses(rig, Action.SOUTH)
        rig.settle()

    assert_kept(tmp_path, evening, "cat", "hippopotamus")


@pytest.mark.parametrize("way", [CardWay.PEEK, CardWay.BACKS])
def test_no_press_brings_the_card_up_before_the_warning_is_over(tmp_path, way):
    def evening(rig, word):
        seat(rig, pads=4)
        deal_only(rig, word)
        start(rig, Game.DOUBLETAKE, card_way=way)
        host_presses(rig, Action.SOUTH)
        yield
        host_presses(rig, Action.SHOULDER)
        assert rig.audio.heard.count("eyes-shut") == 1
        for _ in range(10):
            rig.tap(Action.SOUTH)
        rig.wait(WARNING - 500)
        yield
        rig.wait(500)

    assert_kept(tmp_path, evening, "cat", "hippopotamus")


@pytest.mark.parametrize("way", [CardWay.PEEK, CardWay.BACKS])
def test_pausing_hides_the_card_and_it_does_not_come_back_unannounced(tmp_path, way):
    def evening(rig, word):
        seat(rig, pads=4)
        deal_only(rig, word)
        start(rig, Game.DOUBLETAKE, card_way=way)
        host_presses(rig, Action.SOUTH, Action.SOUTH, Action.SHOULDER)
        rig.wait(WARNING + 100)
        assert rig.scene.peek.card_up
        yield
        rig.tap(Action.PAUSE)
        rig.tap(Action.PAUSE)
        rig.wait(WARNING - 300)
        yield
        if way is CardWay.PEEK:
            rig.tap(Action.SHOULDER)
        rig.wait(WARNING + 100)

    assert_kept(tmp_path, evening, "cat", "hippopotamus")
