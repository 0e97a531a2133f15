"""Telling each player where they stand."""

from game.engine.cues import Scores
from game.engine.pages import Page

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


def place_page(scores: Scores, seat: int) -> Page | None:
    """The page that gives a player their place, if they have one. It has no note."""
    if seat in scores.winners:
        return Page("You share the win!" if len(scores.winners) > 1 else "You win!", mood="cheer")
    # A winner comes first even with a lower score, since some games end on a single duel.
    rest = {each.seat: each.score for each in scores.standings if each.seat not in scores.winners}
    if seat not in rest:
        return None
    ahead = len(scores.winners) + sum(score > rest[seat] for score in rest.values())
    is_tied = list(rest.values()).count(rest[seat]) > 1
    place = f"joint {_PLACES[ahead]}" if is_tied else _PLACES[ahead]
    if scores.winners:
        return Page(f"You came {place}", mood="wave")
    return Page(f"You are {place}", mood="" if ahead else "cheer")
