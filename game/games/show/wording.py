"""Headlines for the show's reveals. On a phone, its owner's name becomes "you"."""

from collections.abc import Sequence

from game.engine.counting import counted
from game.engine.pages import Page
from game.engine.players import listed
from game.games.shared.pages import card_page
from game.games.shared.rules.laughs import funniest
from game.games.show.rules.scoring import points_for_matches
from game.games.show.stages import Showrunner

_MOST_NAMES_IN_A_HEADLINE = 3


def few_names(director: Showrunner, seats: Sequence[int], you: int | None = None) -> str:
    """Their names or, if those would not fit, how many they are."""
    if len(seats) > _MOST_NAMES_IN_A_HEADLINE:
        return f"{len(seats)} of you"
    names = [director.name(seat) for seat in seats if seat != you]
    if you in seats:
        names.insert(0, "you")
    return listed(names) or "nobody"


def who_said(director: Showrunner, seats: Sequence[int], you: int | None = None) -> str:
    if not seats:
        return "The panel said…"
    names = few_names(director, seats, you)
    return f"{names[0].upper()}{names[1:]} said…" if you in seats else f"{names} said…"


def matches(director: Showrunner, you: int | None = None) -> str:
    """What the blank card in play came to, once all its answers are out."""
    blank = director.blank
    star = director.state.star
    if not blank.groups:
        return "No answers this time."
    if star is None:
        scorers = list(points_for_matches(director.state, blank.groups))
        if not scorers:
            return "No matches this time."
        return f"Points for {few_names(director, scorers, you)}!"
    name = few_names(director, [star], you)
    group = blank.group_of(star)
    if not group:
        return f"No answer from {name}."
    if len(group) == 1:
        return f"Nobody matched {name}."
    return f"{counted(len(group) - 1, 'match', 'matches')} for {name}!"


def outcome(director: Showrunner, you: int | None = None) -> str:
    """Who got the blank card's biggest laugh or, if nobody laughed, its matches."""
    blank = director.blank
    if not (winners := funniest(blank)):
        return matches(director, you)
    if winners != blank.group_of(winners[0]):
        return "A tie for the biggest laugh!"
    return f"Biggest laugh: {few_names(director, winners, you)}!"


def winning_page(director: Showrunner, won: int, note: str) -> Page:
    return card_page(director, f"You win {counted(won, 'point', 'points')}!", note, "cheer")
