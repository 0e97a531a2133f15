"""The presenter with the shipped recordings, and a synthesiser that the test controls."""

import random

import pytest

from game.presenter.lines import Lines, Name
from game.presenter.presenter import Presenter
from game.presenter.sentences import ReadBack, Sentence
from tests.presenter.stand_ins import ByHand
from tools.rigs.lounge import PADS

NAME = Lines("{name}")
ZOLTAN, ANN = Name("Zoltan", 1), Name("Ann", 0)
CARD = Sentence("{other} hid {star}'s ___ in the shed.", ZOLTAN, ANN)


@pytest.fixture
def model():
    return ByHand()


@pytest.fixture
def presenter(model):
    presenter = Presenter(random.Random(1))
    presenter.voiced, presenter.voice.synthesiser = True, model
    return presenter


def silence_ms(presenter):
    """Let it finish, and return how long it was busy with nothing to be heard."""
    waited = 0
    while presenter.busy:
        waited += 0 if presenter.speech else 10
        presenter.tick(10)
    return waited


def test_what_is_recorded_is_never_made(presenter, model):
    presenter.prepare(ANN, "cheese", 7)
    presenter.say(NAME, name=ANN)
    assert (model.orders, presenter.speech.words) == ([], "ann")


def test_a_prepared_card_is_one_sentence(presenter, model):
    presenter.prepare(CARD)
    assert presenter.is_preparing(CARD) and not presenter.can_read(CARD)
    model.finish()
    presenter.read(CARD)
    assert presenter.speech.words == "Ann hid Zoltan's ___ in the shed."


@pytest.mark.parametrize(
    ("answer", "heard"),
    [("wet ferret", "wet ferret"), ("🎂 cake", "🎂 cake"), ("🧸🧸", "teddy bear")],
)
def test_a_read_back_is_one_clip(presenter, model, answer, heard):
    presenter.prepare(ReadBack(CARD, answer))
    model.finish()
    presenter.tell(ReadBack(CARD, answer))
    assert [clip.words for clip in presenter.speech.clips] == [
        f"Ann hid Zoltan's {heard} in the shed."
    ]


def test_a_clip_that_comes_within_the_wait_is_used(presenter, model):
    presenter.say(NAME, name=ZOLTAN)
    presenter.tick(200)
    assert presenter.busy and not presenter.speech and presenter.caption == "Zoltan"
    model.finish()
    presenter.tick(16)
    assert presenter.speech.words == "Zoltan"


def test_clips_that_are_late_hold_a_whole_speech_up_for_under_half_a_second(presenter):
    presenter.say(NAME, name=ZOLTAN)
    presenter.tell(ReadBack(CARD, "cheese"))
    presenter.read("Nobody has recorded this.")
    assert 400 < silence_ms(presenter) <= 500


def test_a_slow_machine_does_not_wait_at_all(presenter, model):
    model.keeps_up = False
    presenter.say(NAME, name=ZOLTAN)
    assert presenter.speech.words == "spike"


def test_preparing_a_secret_changes_nothing_that_the_room_sees_or_hears(presenter, model):
    def broadcast(secret):
        presenter.say(NAME, name=ANN)
        frames = []
        for frame in range(100):
            if frame == 10:
                presenter.prepare(ReadBack(CARD, secret), secret)
            if frame == 30:
                model.finish()
            heard = presenter.speech and presenter.speech.words
            frames.append((heard, presenter.caption, presenter.mouth, presenter.busy))
            presenter.tick(30)
        return frames

    assert broadcast("cheese") == broadcast("a very long unrecorded one")


def test_a_respelling_is_said_and_the_name_is_shown(presenter, model):
    presenter.voice.respellings = {"Ann": "Ahn"}
    presenter.prepare(ANN, CARD)
    assert model.orders == ["Ahn", "Ahn hid Zoltan's ___ in the shed."]
    model.finish()
    presenter.say(NAME, name=ANN)
    assert (presenter.caption, presenter.speech.words) == ("Ann", "Ahn")


def test_without_the_model_a_respelling_can_choose_another_recording(presenter):
    presenter.voice.synthesiser = None
    presenter.voice.respellings = {"Jhon": "John", "Ann": "Ahnn"}
    presenter.say(NAME, name=[Name("Jhon", 2), ANN])
    assert presenter.speech.words == "john and ann"


def test_a_name_of_emoji_is_its_character_even_in_a_sentence(presenter, model):
    presenter.prepare(Name("🎉", 1), Sentence("{star} sneezed.", Name("🎉", 1)))
    assert model.orders == ["Spike sneezed."]


@pytest.mark.parametrize(("bleeps", "heard"), [(True, "_bleep_"), (False, "Shit")])
def test_rude_words_are_bleeped_unless_they_are_allowed(presenter, model, bleeps, heard):
    presenter.voice.bleeps = bleeps
    presenter.prepare(ReadBack(Sentence("Scunthorpe has ___."), "Shit"), Name("Shit", 0))
    assert model.orders == [f"Scunthorpe has {heard}.", heard]


def test_a_seated_players_name_is_never_bleeped(lounge, model):
    presenter = lounge.evening.presenter
    presenter.voiced, presenter.voice.synthesiser = True, model
    lounge.seat(PADS[0])
    lounge.table.rename(0, "Dick")
    lounge.wait()
    spoken = presenter.voice.as_spoken
    assert not any("bleep" in order for order in model.orders)
    assert spoken("Dick's dick, and Dickhead") == "Dick's _bleep_, and _bleep_"
    lounge.table.rename(0, "Richard")
    lounge.wait()
    assert spoken("Dick") == "_bleep_"
