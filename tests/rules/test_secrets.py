"""Two games that differ only in a secret look the same to the room, until the reveal."""

from dataclasses import replace

import pytest

from game.games.blankety_blank.rules import moves as blankety_moves
from game.games.shared.rules.cards import Style
from tests.rules.tables import (
    ANN,
    BLANK,
    BOB,
    SHUFFLE,
    START,
    SUPER_MATCH,
    Blankety,
)


def look_alike(tables, *played):
    """Play each move at both tables, or one of a pair at each, and compare events and views."""
    seen = [[], []]
    for move in played:
        pair = move if isinstance(move, tuple) else (move, move)
        for table, own, sights in zip(tables, pair, seen, strict=True):
            sights.append((table.play(own), table.view))
    return seen[0] == seen[1]


def at_the_super_match():
    tables = Blankety(red=1, gold=1), Blankety(red=1, gold=1)
    for table in tables:
        table.turn("roof roof door")
    return tables


@pytest.mark.parametrize("style", [Style.PICK, Style.OWN_WORDS])
@pytest.mark.parametrize("other", ["tractor", None])
def test_a_blank_answer_is_secret_until_the_reveal(style, other):
    tables = Blankety(style=style), Blankety(style=style)
    answers = blankety_moves.LockAnswer(BOB, "donkey"), blankety_moves.LockAnswer(BOB, other)
    assert look_alike(tables, blankety_moves.Deal(BLANK, SHUFFLE), START, answers)
    assert not look_alike(tables, blankety_moves.Reveal())


@pytest.mark.parametrize("style", Style)
def test_which_blank_answers_are_likely_is_secret(style):
    backwards = replace(BLANK, answers=BLANK.answers[::-1])
    deals = blankety_moves.Deal(BLANK, (0, 1, 2)), blankety_moves.Deal(backwards, (2, 1, 0))
    assert look_alike(
        (Blankety(style=style), Blankety(style=style)), deals, START, blankety_moves.Reveal()
    )


def test_super_match_answers_are_secret_until_the_final_answer():
    tables, other = at_the_super_match(), replace(SUPER_MATCH, answers=("towel", "cup", "leaf"))
    assert look_alike(tables, (blankety_moves.Deal(SUPER_MATCH), blankety_moves.Deal(other)), START)
    assert not look_alike(tables, blankety_moves.FinalAnswer())


def test_a_head_to_head_hides_its_values_and_keeps_the_pick_secret_until_the_reveal():
    tables = at_the_super_match()
    for table in tables:
        table.super_match(1)
    backwards = replace(SUPER_MATCH, answers=SUPER_MATCH.answers[::-1])
    deals = blankety_moves.Deal(SUPER_MATCH, (0, 1, 2)), blankety_moves.Deal(backwards, (2, 1, 0))
    picks = blankety_moves.LockPick(ANN, 0), blankety_moves.LockPick(ANN, 1)
    assert look_alike(tables, deals, picks, START, blankety_moves.Highlight(0))
    assert not look_alike(tables, blankety_moves.CloseDebate(0))
