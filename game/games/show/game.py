"""Tonight's show, as the rest of the program knows it."""

from typing import TYPE_CHECKING, Any

from game.engine.game import Directs, FormerRules, Game, HowToPlayStep
from game.engine.rules import Rules
from game.games.shared.answer_options import AnswerOptions
from game.games.shared.mime.options import MimeOptions
from game.games.show import options
from game.games.show.rules.settings import TonightSettings

if TYPE_CHECKING:
    from game.games.show.rules.moves import Move
    from game.games.show.rules.state import ShowState

_HOW_TO_PLAY = (
    HowToPlayStep(
        "how-blank-2",
        "A spot each",
        "The cards are about one of you, the Star. Give the Star’s answer to score. The answer "
        "with most laughs scores too.",
    ),
    HowToPlayStep(
        "how-double-2",
        "Then they mime",
        "The Star and a partner each act half of a phrase. Shout the whole of it first, and all "
        "three of you score.",
    ),
    HowToPlayStep(
        "how-blank-3",
        "The Grand Final",
        "Three cards, each worth more than the last. You score for everyone who says the same as "
        "you. Most points wins!",
    ),
)


def _tally(state: "ShowState") -> dict[str, Any]:
    return {"points": [state.points[seat] for seat in state.people]}


def _rules() -> "Rules[ShowState, Move]":
    from game.games.show.rules import moves, play, undo

    return Rules(TonightSettings, moves.Move, play.start, play.play, undo.label, undo.hides)


def _former_rules() -> FormerRules:
    from game.games.show.old_saves import FORMER_RULES

    return FORMER_RULES


def _director() -> "Directs[ShowState, Move]":
    from game.games.show.director import ShowDirector

    return ShowDirector


GAME = Game(
    id="show",
    title="Tonight’s show",
    pitch="A spot for everyone, and a Grand Final",
    logos=("blankety-blank", "doubletake"),
    load_rules=_rules,
    director=_director,
    plan=options.plan,
    tally=_tally,
    options=(options.ShowOptions, AnswerOptions, MimeOptions, options.FormerBestScores),
    set_up=options.set_up,
    rehearse=options.rehearse,
    how_to_play=_HOW_TO_PLAY,
    load_former=_former_rules,
    keep_records=options.keep_records,
)
