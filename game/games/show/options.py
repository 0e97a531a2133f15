"""The show that this table would get, and the best scores that small tables have made."""

from dataclasses import dataclass

from game.engine.evening import EveningForGames
from game.engine.game import Plan
from game.engine.offers import Offer
from game.engine.players import FEWEST_SEATS
from game.games.blankety_blank import options as blankety
from game.games.doubletake import game as doubletake
from game.games.doubletake.options import DoubleTakeOptions
from game.games.show.rules.settings import ShowSettings


@dataclass
class BestScores:
    best_alone: int = 0
    best_as_a_pair: int = 0

    def of(self, people: int) -> int:
        return self.best_alone if people == 1 else self.best_as_a_pair

    def note(self, people: int, points: int) -> None:
        if people == 1:
            self.best_alone = max(self.best_alone, points)
        else:
            self.best_as_a_pair = max(self.best_as_a_pair, points)


def plan(evening: EveningForGames) -> Plan:
    part_one, people = blankety.plan(evening, blankety.Length.SHOW), len(evening.table.people)
    style = blankety.chosen_style(evening)
    piles, minutes, note = part_one.piles, part_one.minutes, blankety.STYLES[style]
    if not 0 < people < FEWEST_SEATS:
        piles += doubletake.plan(evening).piles
        minutes += round(doubletake.ROUND_MINUTES * max(people, FEWEST_SEATS))
    elif best := evening.options(BestScores).of(people):
        note = f"{best} to beat"
    settings = ShowSettings(style, evening.options(DoubleTakeOptions).take)
    return Plan(settings, piles, minutes, part_one.pens, part_one.seats, note=note)


def set_up(evening: EveningForGames) -> list[Offer]:
    """Each game's own choices, but for its length, which the show fixes."""
    acting = (row for row in doubletake.set_up(evening) if row.id != "short")
    return [*blankety.card_rows(evening), *acting]
