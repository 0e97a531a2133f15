import pytest

from game.answers.rude import is_rude, rude_spans


@pytest.mark.parametrize(
    "text",
    [
        *("SHIT!", "a wanker's hat", "bastards", "clusterfucking", "shiiiit", "sh!t", "sh1t"),
        *("a$$", "f*ck", "f***", "*crap*", "fück", "ｓｈｉｔ", "___shit", "piss-up", "🖕🏽"),
    ],
)
def test_a_rude_word_is_found_in_its_obvious_forms(text):
    assert is_rude(text)


@pytest.mark.parametrize(
    "text",
    [
        *("Scunthorpe", "Penistone", "Essex", "Arsenal", "classic assassin", "shiitake", "as"),
        *("cocker spaniel", "cocktail", "titter", "spicy", "grapes", "therapist", "scrap", "Swank"),
        *("Blue tits", "spotted dick", "cock-a-doodle-doo", "pussy cat", "bum, poo and farts"),
        *("*sighs*", "5*", "{star} ate ___!", "", "455"),
    ],
)
def test_an_innocent_word_passes(text):
    assert not is_rude(text)


def test_the_spans_are_of_the_words_as_typed():
    text = "Zoë’s blue tit did a Shit, the bugger."
    assert [text[start:end] for start, end in rude_spans(text)] == ["Shit", "bugger"]
