import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tools import play_cases
from tools.play_cases import play_case

RULEBOOK = Path(__file__).with_name("rulebook.yaml")
CASES = yaml.safe_load(RULEBOOK.read_bytes())
EQUAL_TURNS = yaml.safe_load(RULEBOOK.with_name("equal-turns.yaml").read_bytes())
RUNNING_ORDER = yaml.safe_load(RULEBOOK.with_name("running-order.yaml").read_bytes())

BLANKETY = "game: blankety-blank, players: [Ann, Bob, Cy], settings: {red: 1, gold: 2}"
FULL_BOARD = "{answers: [roof, roof, door]}"
EARNED = f"{FULL_BOARD}, {{super_match: 2}}"
DOUBLETAKE = "game: doubletake, players: [Ann, Bob, Cy, Di], settings: {short: true}"
ANN_AND_BOB_TIE = (
    "{co_star: Bob, calls: [{correct: [Cy]}, {correct: [Di]}]},"
    " {co_star: Cy}, {co_star: Di}, {co_star: Ann}"
)


def played(table, steps):
    return play_case(yaml.safe_load(f"{{{table}, steps: [{steps}]}}"))


def card(cast, *calls):
    return f"{{{cast}, calls: [{', '.join(calls)}]}}"


def sudden_death(*calls, actors="Cy, Di"):
    return f"{ANN_AND_BOB_TIE}, {card(f'actors: [{actors}]', *calls)}"


@pytest.mark.parametrize("case", CASES + EQUAL_TURNS + RUNNING_ORDER, ids=lambda case: case["name"])
def test_rulebook(case):
    assert play_case(case) == case["expect"]


def test_the_tool_prints_a_line_for_each_case_from_any_folder(tmp_path):
    command = [sys.executable, play_cases.__file__, RULEBOOK]
    printed = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert [json.loads(line) for line in printed.splitlines()] == [case["expect"] for case in CASES]


BLANKETY_REFUSALS = {
    "a Super Match without a full board": "{super_match: 1}",
    "a Head to Head without a full board": "{head_to_head: match}",
    "too few answers": "{answers: [roof, roof]}",
    "a DoubleTake round": "{co_star: Bob}",
    "answers during a Super Match": f"{FULL_BOARD}, {FULL_BOARD}",
    "a Head to Head before the Super Match": f"{FULL_BOARD}, {{head_to_head: match}}",
    "four gold": f"{FULL_BOARD}, {{super_match: 4}}",
    "a Head to Head not earned": f"{FULL_BOARD}, {{super_match: 1}}, {{head_to_head: miss}}",
    "a Super Match during a Head to Head": f"{EARNED}, {{super_match: 1}}",
    "a second try at once": f"{EARNED}, {{head_to_head: miss}}, {{head_to_head: match}}",
    "a turn after the win": f"{EARNED}, {{head_to_head: match}}, {FULL_BOARD}",
}
DOUBLETAKE_REFUSALS = {
    "a blank round": "{answers: [a, b, c, d]}",
    "the Star as Co-Star": "{co_star: Ann}",
    "a stranger as Co-Star": "{co_star: Zed}",
    "sudden death too soon": "{actors: [Cy, Di]}",
    "an actor guessing": card("co_star: Bob", "{correct: [Bob]}"),
    "a guess counted twice": card("co_star: Bob", "{correct: [Cy, Cy]}"),
    "an actor calling": card("co_star: Bob", "{broken: Ann, upheld: false}"),
    "a seventh guess": card("co_star: Bob", *["{correct: [Cy]}"] * 7),
    "a skip with no phrase left": card("co_star: Bob", *["{broken: Cy, upheld: true}"] * 6, "skip"),
    "an ordinary round in sudden death": f"{ANN_AND_BOB_TIE}, {{co_star: Cy}}",
    "a tied player acting": sudden_death(actors="Ann, Cy"),
    "one actor where there are two": sudden_death(actors="Cy"),
    "no actors": sudden_death(actors=""),
    "a guess after the winning one": sudden_death(*["{correct: [Ann]}"] * 3, "{correct: [Bob]}"),
    "a card after the win": sudden_death(*["{correct: [Ann]}"] * 3) + ", {actors: [Cy, Di]}",
}


@pytest.mark.parametrize("name", [*BLANKETY_REFUSALS, *DOUBLETAKE_REFUSALS])
def test_the_last_step_is_refused(name):
    table = BLANKETY if name in BLANKETY_REFUSALS else DOUBLETAKE
    steps = (BLANKETY_REFUSALS | DOUBLETAKE_REFUSALS)[name]
    assert played(table, steps) == {"refused": len(yaml.safe_load(f"[{steps}]"))}


@pytest.mark.parametrize(
    "table",
    [
        "game: doubletake, players: [Ann, Bob]",
        "game: doubletake, players: [A, B, C, D, E, F, G, H, I]",
        "game: doubletake, players: [Ann, Bob, Cy], settings: {take: 0}",
        "game: blankety-blank, players: [A, B, C, D, E, F, G, H, I], settings: {red: 3}",
        "game: blankety-blank, players: [Ann, Bob, Cy], settings: {gold: 13}",
    ],
)
def test_an_impossible_set_up_is_refused_as_step_zero(table):
    assert played(table, "") == {"refused": 0}


def test_settings_that_are_null_or_the_other_games_are_ignored():
    players = "players: [Ann, Bob, Cy], settings: {red: null, gold: 2, take: 1}"
    assert played(f"game: blankety-blank, {players}", FULL_BOARD)["red"] == [1, 1, 0]
    guessed = card("co_star: Bob", "{correct: Cy}")
    assert played(f"game: doubletake, {players}", guessed)["points"] == [1, 1, 1]


def test_answers_are_judged_as_typed_ones_are_and_empty_ones_are_missing():
    table = "game: blankety-blank, players: [Ann, Bob, Cy]"
    steps = "{answers: [a Roof, roofs, door]}, {answers: ['', '', ' ']}, {answers: [0, 1, 0]}"
    assert played(table, steps)["red"] == [2, 1, 1]


def test_sudden_death_goes_on_after_a_card_that_settles_nothing():
    steps = sudden_death("half", "skip", "{broken: Ann, upheld: true}", "{correct: [Ann, Bob]}")
    assert played(DOUBLETAKE, steps) == {
        "next": "sudden_death",
        "up": None,
        "points": [2, 2, 1, 1],
        "cards": [1, 1, 1, 1],
        "eligible": ["Ann", "Bob"],
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[", "cannot be read"),
        ("", "not a list of cases"),
        ("- {game: doubletake}", "case 1 lacks 'players'"),
        ("- {game: snap, players: [Ann, Bob, Cy]}", "case 1: 'snap'"),
        (f"- {{{BLANKETY}, steps: [{{answer: roof}}]}}", "a step has one of"),
        (f"- {{{BLANKETY}, steps: [{EARNED}, {{head_to_head: won}}]}}", "a match or a miss"),
        (f"- {{{DOUBLETAKE}, steps: [{card('co_star: Bob', 'pass')}]}}", "a call is"),
    ],
)
def test_a_mistake_in_the_file_is_named(text, message, tmp_path, monkeypatch):
    (path := tmp_path / "cases.yaml").write_text(text)
    monkeypatch.setattr(sys, "argv", ["play_cases.py", str(path)])
    with pytest.raises(SystemExit, match=message):
        play_cases.main()
