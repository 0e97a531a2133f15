"""How the table likes to answer blank cards, in Blankety Blank and in the show alike."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.engine.evening import EveningForGames
from game.engine.offers import Offer, setting
from game.games.shared.rules.cards import Style
from game.games.shared.styles import STYLE_HELP, STYLES, suggested_style


@dataclass
class AnswerOptions:
    """These are stored with the preferences, by field name."""

    style: Style | None = None  # None follows the suggestion
    answers_read: bool = False  # little ones have that anyway


def chosen_style(evening: EveningForGames) -> Style:
    return evening.options(AnswerOptions).style or suggested_style(evening)


def answer_rows(evening: EveningForGames) -> Iterator[Offer]:
    """The rows that a game's set-up has for these options."""
    chosen = evening.options(AnswerOptions)
    styles = {None: f"{STYLES[suggested_style(evening)]} (suggested)"} | STYLES
    yield setting(chosen, "style", "Answers", styles, STYLE_HELP[chosen_style(evening)])
    if not evening.little_ones:
        detail = "The presenter reads each answer to pick from, with its button."
        yield setting(chosen, "answers_read", "Read them out", {False: "No", True: "Yes"}, detail)
