"""Tonight's show, as the rest of the program knows it."""

from typing import Any

from game.engine.game import Directs, Game
from game.engine.rules import Rules
from game.games.shared.mime.options import MimeOptions
from game.games.show import options
from game.games.show.old_saves import FORMER_RULES, FormerBestScores
from game.games.show.rules import play, undo
from game.games.show.rules.moves import Move
from game.games.show.rules.settings import TonightSettings
from game.games.show.rules.state import ShowState

_HOW_TO_PLAY = (
    (
        "how-blank-2",
        "A spot each",
        "The cards are about one of you, the Star. Give the Star’s answer to score. The answer "
        "with most laughs scores too.",
    ),
    (
        "how-double-2",
        "Then they mime",
        "The Star and a partner each act half of a phrase. Shout the whole of it first, and all "
        "three of you score.",
    ),
    (
        "how-blank-3",
        "The Grand Final",
        "Three cards, each worth more than the last. You score for everyone who says the same as "
        "you. Most points wins!",
    ),
)


def _tally(state: ShowState) -> dict[str, Any]:
    return {"points": [state.points[seat] for seat in state.people]}


def _director() -> Directs[ShowState, Move]:
    from game.games.show.director import ShowDirector

    return ShowDirector


GAME = Game(
    "show",
    "Tonight’s show",
    "A spot for everyone, and a Grand Final",
    ("blankety-blank", "doubletake"),
    Rules(TonightSettings, Move, play.start, play.play, undo.label, undo.hides),
    _director,
    options.plan,
    _tally,
    options=(options.ShowOptions, MimeOptions, FormerBestScores),
    set_up=options.set_up,
    rehearse=options.rehearse,
    how_to_play=_HOW_TO_PLAY,
    former=FORMER_RULES,
    keep_records=options.keep_best_score,
)
