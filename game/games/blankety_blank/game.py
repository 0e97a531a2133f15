"""Blankety Blank, as the rest of the program knows it."""

from typing import TYPE_CHECKING, Any

from game.engine.game import Directs, Game, HowToPlayStep
from game.engine.rules import Rules
from game.games.blankety_blank import options
from game.games.blankety_blank.rules.settings import BlanketySettings
from game.games.shared.answer_options import AnswerOptions

if TYPE_CHECKING:
    from game.games.blankety_blank.rules.moves import Move
    from game.games.blankety_blank.rules.state import BlanketyState


def _tally(state: "BlanketyState") -> dict[str, Any]:
    return {
        "red": [state.red[seat] for seat in state.people],
        "gold": [state.gold[seat] for seat in state.people],
    }


def _rules() -> "Rules[BlanketyState, Move]":
    from game.games.blankety_blank.rules import moves, play, undo

    return Rules(BlanketySettings, moves.Move, play.start, play.play, undo.label, undo.hides)


def _director() -> "Directs[BlanketyState, Move]":
    from game.games.blankety_blank.director import BlanketyDirector

    return BlanketyDirector


GAME = Game(
    id="blankety-blank",
    title="Blankety Blank",
    pitch="Fill the blank, and match your friends",
    logos=("blankety-blank",),
    load_rules=_rules,
    director=_director,
    plan=options.plan,
    tally=_tally,
    options=(options.BlanketyOptions, AnswerOptions),
    set_up=options.set_up,
    rehearse=options.rehearse,
    how_to_play=(
        HowToPlayStep(
            "how-blank-1",
            "Fill the blank",
            "Everyone finishes a sentence in secret, trying to say the same as the player whose "
            "turn it is.",
        ),
        HowToPlayStep(
            "how-blank-2",
            "Match for red",
            "Each match wins a red counter for both of you. Fill your board, shout "
            "“Blankety Blank!” and play a Super Match for gold.",
        ),
        HowToPlayStep(
            "how-blank-3",
            "Go Head to Head",
            "With enough gold, pick one of three answers. The others choose the one you "
            "will not pick. If they are the same, you win!",
        ),
    ),
)
