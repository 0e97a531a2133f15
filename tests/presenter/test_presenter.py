import json
import random

import pytest

from game.presenter.lines import Lines, Name
from game.presenter.presenter import BREATH_MS, LINGER_MS, Presenter
from game.presenter.recordings import Recordings
from game.presenter.sentences import ReadBack, Sentence

RECORDED = ["hello,", "said", "ann", "bob", "and", "spike", "cake", "-2", "a big ___."]
RECORDED += ["ann's", "spike's", "gave", "hat to"]
HELLO = Lines("Hello, {who}!")
SAID = Lines("{who} said {answer}.")
ANN = Name("Ann", 0)


@pytest.fixture
def presenter(tmp_path):
    """Each clip lasts 600 ms, is loud for its second half, and holds its own text."""
    index, archive = {}, b""
    for text in RECORDED:
        index[text] = [len(archive), len(text), 600, "0000099999"]
        archive += text.encode()
    (tmp_path / "all.json").write_text(json.dumps(index))
    (tmp_path / "all.opus").write_bytes(archive)
    presenter = Presenter(random.Random(1), Recordings(tmp_path))
    presenter.voiced = True
    return presenter


def heard(presenter):
    return " ".join(clip.sound_file().decode() for clip in presenter.speech.clips)


@pytest.mark.parametrize(
    ("who", "shown", "spoken"),
    [
        (ANN, "Ann", "ann"),
        (Name("ANN", 3), "ANN", "ann"),
        (Name("Xanthe", 1), "Xanthe", "spike"),
        (Name("🎉", 1), "🎉", "spike"),
        (Name("{who}", 1), "{who}", "spike"),
        (Name("Ann & Bob", 1), "Ann & Bob", "ann and bob"),
        (Name("Ann & Xanthe", 1), "Ann & Xanthe", "spike"),
        ([ANN], "Ann", "ann"),
        ([ANN, Name("Xanthe", 1), Name("Bob", 2)], "Ann, Xanthe and Bob", "ann spike and bob"),
        (-2, "-2", "-2"),
        ("🎂 cake", "🎂 cake", "cake"),
    ],
)
def test_a_slot_is_shown_and_spoken(presenter, who, shown, spoken):
    presenter.say(HELLO, who=who)
    assert (presenter.caption, heard(presenter)) == (f"Hello, {shown}!", f"hello, {spoken}")


def test_an_answer_with_no_recording_is_shown_and_left_a_pause(presenter):
    presenter.say(SAID, who=ANN, answer="a wet ferret")
    assert (presenter.caption, heard(presenter)) == ("Ann said a wet ferret.", "ann said")
    assert presenter.speech.ms > 1200 + BREATH_MS


def test_a_line_with_no_recording_is_only_shown(presenter):
    presenter.say(Lines("Goodbye, {who}."), who=ANN)
    assert (presenter.busy, presenter.speech, presenter.caption) == (True, None, "Goodbye, Ann.")


def test_unvoiced_it_reads_nothing_and_a_line_lasts_a_reading_time(presenter):
    presenter.voiced = False
    presenter.read("A big ___.")
    assert not presenter.can_read("A big ___.") and not presenter.busy
    presenter.say(HELLO, who=ANN)
    presenter.tick(500)
    assert presenter.busy and presenter.speech is None
    presenter.tick(500)
    assert not presenter.busy


def test_things_are_said_in_order_and_a_caption_lingers(presenter):
    presenter.say(HELLO, who=ANN)
    presenter.read("A big ___.")
    presenter.tick(1200 + BREATH_MS)
    assert (heard(presenter), presenter.caption) == ("a big ___.", "Hello, Ann!")
    presenter.tick(LINGER_MS)
    assert (presenter.busy, presenter.speech, presenter.caption) == (False, None, "")


def test_the_mouth_follows_each_clip(presenter):
    presenter.say(HELLO, who=ANN)
    mouths = []
    for _ in range(6):
        mouths.append(presenter.mouth)
        presenter.tick(300)
    assert mouths == [0, 1, 0, 1, 0, 0]


def test_hush_drops_everything(presenter):
    presenter.say(HELLO, who=ANN)
    presenter.read("cake")
    presenter.hush()
    assert (presenter.busy, presenter.speech, presenter.caption) == (False, None, "")


def test_no_wording_comes_again_before_the_rest_or_twice_running(presenter):
    lines, said = Lines(*"abc"), ""
    for _ in range(90):
        presenter.say(lines)
        said += presenter.caption
        presenter.hush()
    assert all(sorted(said[at : at + 3]) == [*"abc"] for at in range(0, 90, 3))
    assert not any(letter * 2 in said for letter in "abc")


@pytest.mark.parametrize(
    ("star", "other", "spoken"),
    [
        (ANN, Name("Bob", 2), "bob gave ann's hat to bob a big ___."),
        (Name("Xanthe", 1), ANN, "ann gave spike's hat to ann a big ___."),
        (Name("Bob", 2), Name("___", 1), "spike gave bob hat to spike a big ___."),
    ],
)
def test_a_card_is_spliced_round_its_names(presenter, star, other, spoken):
    card = Sentence("{other} gave {star}’s hat to {other}: a big ___.", star, other)
    assert presenter.can_read(card)
    presenter.read(card)
    assert (heard(presenter), presenter.caption) == (spoken, "")


def test_a_card_with_a_piece_missing_is_not_read_at_all(presenter):
    card = Sentence("{star} wants ___.", ANN)
    presenter.read(card)
    assert not presenter.can_read(card) and not presenter.busy


@pytest.mark.parametrize(
    ("card", "answer", "caption"),
    [
        ("They opened it and found nothing but ___.", "cake", "…it and found nothing but cake."),
        ("Oh no! {star} ate ___. How sad.", "cake", "Ann ate cake."),
        ("What is for tea? ___", "cake", "cake"),
        ("Mr. Smith has a ___!", "A goat", "Mr. Smith has A goat!"),
        ("___ is all that I ever want to eat.", "{star}", "{star} is all that I ever…"),
        ('Ann said, "So mild", and climbed into the ___.', "pond", "…and climbed into the pond."),
        ('The surgeon said, "Scalpel. Swab. ___."', "Hammer", "Hammer."),
        ("Ann gave us all one short word, dear: ___.", "no", "…all one short word, dear: no."),
        ("Hot ___", "___", "Hot ___"),
    ],
)
def test_a_read_back_shows_the_words_round_the_answer(presenter, card, answer, caption):
    presenter.tell(ReadBack(Sentence(card, ANN), answer))
    assert presenter.caption == caption


def test_with_recordings_alone_a_read_back_is_just_its_answer(presenter):
    presenter.tell(ReadBack(Sentence("I would like some ___."), "🎂 cake"))
    assert heard(presenter) == "cake"


def test_free_text_with_no_recording_is_only_shown(presenter):
    presenter.tell("Gran's {birthday}")
    assert presenter.busy and not presenter.speech and presenter.caption == "Gran's {birthday}"
