"""Lists of prompts with no blank, question sheets and JSON."""

import json

import pytest

from game.cards.kinds import BlankCard
from tests.cards.samples import assert_one_error, read

PROMPTS = ["A poor name for a tortoise", "The worst thing, by far, in a boot.", "A bad smell"]
CARDS = tuple(BlankCard(f"{prompt} ___") for prompt in PROMPTS)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "\n".join(PROMPTS)),
        ("a.txt", "\n".join(["Our prompts", "# by the whole family", *PROMPTS])),
        ("a.txt", "\n".join(f"{n}. {prompt}" for n, prompt in enumerate(PROMPTS, 1))),
        ("a.csv", "\n".join(PROMPTS)),
        ("a.csv", "\n".join(["Prompt,Pack", *(f'"{prompt}",Base' for prompt in PROMPTS)])),
        ("a.yaml", "\n- ".join(["kind: blanks\ncards:", *PROMPTS])),
        ("a.json", json.dumps(PROMPTS)),
        ("a.txt", json.dumps([{"id": 1, "Question": each} for each in PROMPTS], indent="\t")),
    ],
)
def test_prompts_get_their_blank_at_the_end(tmp_path, name, text):
    deck = read(tmp_path, name, text)
    assert (deck.cards, deck.problems) == (CARDS, ())


def test_a_short_first_prompt_may_be_a_title_and_is_not_dropped_in_silence(tmp_path):
    deck = read(tmp_path, "a.txt", "\n".join(["Our Christmas prompts", *PROMPTS]))
    assert (deck.cards, [(each.line, each.warning) for each in deck.problems]) == (CARDS, [(1, 1)])


def test_headings_among_questions_are_not_prompts(tmp_path):
    deck = read(tmp_path, "a.txt", "Our family quiz\nWho won?\nFood and drink\nWho ate it?")
    assert [card.text for card in deck.cards] == ["Who won? ___", "Who ate it? ___"]


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.txt", "A ___.\nThe vicar left on foot."), ("a.json", '["A ___.",\n"The vicar left."]')],
)
def test_a_sentence_that_lacks_its_blank_among_cards_is_an_error(tmp_path, name, text):
    assert_one_error(read(tmp_path, name, text), 2, "has no blank")


def test_name_something_is_a_question_in_any_deck(tmp_path):
    deck = read(tmp_path, "a.txt", "A ___.\nB ___.\nName something red.")
    assert (deck.cards[2], deck.problems) == (BlankCard("Name something red. ___"), ())


@pytest.mark.parametrize(
    "answers",
    [
        ["🐸 frog", 1.5, True],
        "🐸 frog, 1.5, true",
        [{"points": 40, "text": "🐸 frog"}, {"answer": 1.5, "points": 9}, {"text": "true"}],
        [["🐸 frog", 40], ["1.5", 9], ["true", 1]],
        {"🐸 frog": 40, "1.5": 9, "true": 1},
    ],
)
def test_json_gives_its_answers_in_many_shapes(tmp_path, answers):
    card = {"text": "<i>Gran</i> saw _.", "pick": 1, "side": None, "answers": answers}
    deck = read(tmp_path, "a.json", json.dumps([card, "And ___."]))
    first = BlankCard("Gran saw ___.", None, ("🐸 frog", "1.5", "true"))
    assert (deck.cards, deck.problems) == ((first, BlankCard("And ___.")), ())
    assert not deck.rewritable


@pytest.mark.parametrize("item", ['"Half \\ud83d ___"', '"Bell \\u0007 ___"', "null", "[[]]", "{}"])
def test_a_bad_json_item_costs_only_itself(tmp_path, item):
    deck = read(tmp_path, "a.json", f'["A ___", {item}]')
    assert deck.cards == (BlankCard("A ___"),)
    assert all(problem.message.isprintable() for problem in deck.problems)
