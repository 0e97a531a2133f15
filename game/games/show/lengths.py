"""How long a show takes. `python -m tools.benchmarks.pace` compares this with played shows."""

from game.games.show.rules.acts import Spot, running_order
from game.games.show.rules.settings import FINAL_CARDS, SUPER_MATCH_CARDS, Length

_TITLES_AND_SCORES_SECONDS = 30
_CALLING_DOWN_A_STAR_SECONDS = 4
_BLANK_CARD_SECONDS = 24
_EACH_PERSONS_ANSWER_SECONDS = 1
_SUPER_MATCH_CARD_SECONDS = 22
_AROUND_A_MIME_SECONDS = 27


def minutes(people: int, length: Length) -> int:
    spots = sum(isinstance(act, Spot) for act in running_order(range(people)))
    blanks = spots * length.cards_in_a_spot(people) + FINAL_CARDS
    mimes = spots if people > 1 else 0
    seconds = (
        _TITLES_AND_SCORES_SECONDS
        + spots * _CALLING_DOWN_A_STAR_SECONDS
        + blanks * (_BLANK_CARD_SECONDS + people * _EACH_PERSONS_ANSWER_SECONDS)
        + SUPER_MATCH_CARDS * _SUPER_MATCH_CARD_SECONDS
        + mimes * (length.mime_seconds + _AROUND_A_MIME_SECONDS)
    )
    return round(seconds / 60)
