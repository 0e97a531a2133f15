"""DoubleTake, as the rest of the program knows it."""

from typing import TYPE_CHECKING, Any

from game.engine.counting import rounded_minutes
from game.engine.evening import EveningForGames
from game.engine.game import Directs, Game, HowToPlayStep, Plan
from game.engine.offers import Offer, setting
from game.engine.players import FEWEST_SEATS
from game.engine.rules import Rules
from game.games.doubletake.options import DoubleTakeOptions
from game.games.doubletake.rules.settings import TOO_FEW_PEOPLE, DoubleTakeSettings, cards_each
from game.games.shared.mime.options import PILE, MimeOptions, card_way_row

if TYPE_CHECKING:
    from game.games.doubletake.rules.moves import Move
    from game.games.doubletake.rules.state import DoubleTakeState

ROUND_MINUTES = 2.8

_HOW_TO_PLAY = (
    HowToPlayStep(
        "how-double-1",
        "Take half each",
        "The Star picks a Co-Star. Only they see the card: six phrases, each split "
        "into a black half and a white half.",
    ),
    HowToPlayStep(
        "how-double-2",
        "Act it at once",
        "You have 90 seconds to mime your halves side by side. Noises are fine, but "
        "no words. You may call “Skip” or “Half”.",
    ),
    HowToPlayStep(
        "how-double-3",
        "Shout it out",
        "Guess a whole phrase to win a point, and each actor wins one too. Spot a "
        "broken rule for another. Most points wins!",
    ),
)


def _people(evening: EveningForGames) -> int:
    """How many will play. A table that is too small to start counts as the smallest that can."""
    return max(FEWEST_SEATS, len(evening.table.people))


def _minutes(people: int, short: bool) -> int:
    cards = 1 if short else cards_each(people)
    return rounded_minutes(ROUND_MINUTES * people * cards)


def plan(evening: EveningForGames) -> Plan:
    chosen = evening.options(DoubleTakeOptions)
    settings = DoubleTakeSettings(chosen.short, chosen.take)
    note = "One card each" if chosen.short else ""
    minutes = _minutes(_people(evening), chosen.short)
    why_not = TOO_FEW_PEOPLE if len(evening.table.people) < FEWEST_SEATS else None
    return Plan(settings, (PILE,), minutes, note=note, why_not=why_not)


def set_up(evening: EveningForGames) -> list[Offer]:
    chosen = evening.options(DoubleTakeOptions)
    people = _people(evening)
    lengths = {
        short: f"{name}, about {_minutes(people, short)} minutes"
        for short, name in ((False, "By the book"), (True, "Short"))
    }
    length = f"By the book, everyone is Co-Star {cards_each(people)} times. In Short, once."
    rows = [setting(chosen, "short", "Length", lengths, length), card_way_row(evening)]
    if people == FEWEST_SEATS:
        why = "With three players and a guess worth 1, everyone tends to score the same."
        rows.append(
            setting(chosen, "take_is_one", "A guess is worth", {False: "2", True: "1"}, why)
        )
    return rows


def tally(state: "DoubleTakeState") -> dict[str, Any]:
    return {
        "points": list(state.points.values()),
        "cards": [state.cards[seat] for seat in state.seats],
    }


def _rehearse(evening: EveningForGames) -> None:
    evening.options(DoubleTakeOptions).short = True


def _rules() -> "Rules[DoubleTakeState, Move]":
    from game.games.doubletake.rules import moves, play, undo

    return Rules(DoubleTakeSettings, moves.Move, play.start, play.play, undo.label, undo.hides)


def _director() -> "Directs[DoubleTakeState, Move]":
    from game.games.doubletake.director import DoubleTakeDirector

    return DoubleTakeDirector


GAME = Game(
    id="doubletake",
    title="DoubleTake",
    pitch="Two actors mime half a phrase each",
    logos=("doubletake",),
    load_rules=_rules,
    director=_director,
    plan=plan,
    tally=tally,
    options=(DoubleTakeOptions, MimeOptions),
    set_up=set_up,
    rehearse=_rehearse,
    how_to_play=_HOW_TO_PLAY,
    fewest_people=FEWEST_SEATS,
)
