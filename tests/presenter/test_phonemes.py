"""From typed text to what the model is given."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.presenter.names import first_names
from game.speech.lexicon import FOLDER, Lexicon
from game.speech.phonemes import in_breaths, phonemes
from game.speech.spoken_words import spoken_words

KNOWN_TO_THE_MODEL = set(json.loads((FOLDER / "phoneme-ids.json").read_bytes()))


@pytest.fixture(scope="module")
def lexicon():
    return Lexicon()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("___ cake", "blank cake"),
        ("-2", "minus two"),
        ("101 dogs", "one hundred and one dogs"),
        ("1,250,000", "one million two hundred and fifty thousand"),
        ("Gran's 80th", "Gran's eightieth"),
        ("the 21st", "the twenty first"),
        ("the 1980s", "the nineteen eighties"),
        ("£1", "one pound"),
        ("£2.50", "two pounds fifty"),
        ("$3 million", "three million dollars"),
        ("50p", "fifty pence"),
        ("3.14", "three point one four"),
        ("7:30 pm", "seven thirty P M"),
        ("007", "zero zero seven"),
        ("Mr. T & the U.S.A.", "Mr T and the USA"),
        ("Zoë’s café 🎂", "Zoe's cafe"),
        ("Наташа", "Natasha"),
        ("nooooo", "noo"),
    ],
)
def test_text_is_put_into_words(text, words):
    assert spoken_words(text) == words


@pytest.mark.parametrize(
    ("text", "sounds"),
    [
        ("the cat, the owl", "ðə kˈat, ði ˈWl."),
        ("“A cat?”", "“ɐ kˈat?”"),
        ("a apple or an banana", "ɐn ˈapᵊl ɔː ɐ bənˈɑːnə."),
        ("a hour, a unicorn", "ɐn ˈWə, ɐ jˈuːnɪkɔːn."),
        ("plan A is", "plˈan A ɪz."),
        ("i dont like tshirts", "ˌI dˈQnt lˈIk tˈiːʃɜːts."),
        ("live", "lˈIv."),
        ("I live", "ˌI lˈɪv."),
        ("Tadhg's", "tˈIɡz."),
        ("Max's", "mˈaksɪz."),
        ("CHEESE", "ʧˈiːz."),
        ("XYZ", "ˌɛkswˌIzˈɛd."),
        ("it", "ˈɪt."),
        ("blorft", "blˈɔːft."),  # in no dictionary
        ("snizzling", "snˈɪzlɪŋ."),
        ("?! 🎂", ""),
    ],
)
def test_words_are_put_into_phonemes(lexicon, text, sounds):
    assert phonemes(text, lexicon) == sounds


def test_every_listed_name_is_looked_up_and_not_guessed(lexicon):
    assert [name for name in first_names() if not lexicon.look_up(name)] == []


def test_our_own_pronunciations_use_only_the_models_phonemes():
    rows = (FOLDER / "pronunciations.txt").read_text("utf-8").splitlines()
    used = {sound for row in rows if row[0] != "#" for sound in row.partition(" ")[2]}
    assert used <= KNOWN_TO_THE_MODEL


@settings(deadline=None, max_examples=100)
@given(st.text(max_size=30) | st.text("aeist'’ .,-:£$019²٣“(_", max_size=20))
def test_any_text_becomes_breaths_that_the_model_can_take(lexicon, text):
    sounds = phonemes(text, lexicon)
    breaths = in_breaths(sounds, 20)
    assert set(sounds) <= KNOWN_TO_THE_MODEL
    assert all(0 < len(breath) <= 20 for breath in breaths)
    assert "".join(breaths).replace(" ", "") == sounds.replace(" ", "")


def test_a_long_text_is_cut_at_a_full_stop_before_a_comma():
    assert in_breaths("one two. three, four five", 20) == ["one two.", "three, four five"]
