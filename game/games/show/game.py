"""Tonight's show, as the rest of the program knows it."""

from typing import Any

from game.engine.game import Directs, Game
from game.engine.rules import Rules
from game.games.blankety_blank import options as blankety
from game.games.show import options
from game.games.show.rules import moves, play, undo
from game.games.show.rules.moves import Move
from game.games.show.rules.settings import ShowSettings
from game.games.show.rules.state import ShowState


def _tally(state: ShowState) -> dict[str, Any]:
    return {"points": [state.points[seat] for seat in state.people]}


def _director() -> Directs[ShowState, Move]:
    from game.games.show.director import ShowDirector

    return ShowDirector


GAME = Game(
    "show",
    "Tonight’s show",
    "Both games, one champion and a star prize",
    ("blankety-blank", "doubletake"),
    Rules(ShowSettings, moves.Move, play.start, play.play, undo.label, undo.hides),
    _director,
    options.plan,
    _tally,
    options=(options.BestScores,),
    set_up=options.set_up,
    rehearse=blankety.rehearse,
    how_to_play=(
        (
            "how-blank-2",
            "Part 1: match",
            "Blankety Blank, with the same number of turns each. Every counter that you win, "
            "red or gold, is a point.",
        ),
        (
            "how-double-2",
            "Part 2: mime",
            "DoubleTake, one card each, if there are three of you or more. Whoever then has "
            "the most points is the champion.",
        ),
        (
            "how-blank-3",
            "The finale",
            "The champion goes Head to Head against the room, for a star prize of no value "
            "whatever.",
        ),
    ),
)
