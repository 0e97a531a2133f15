"""About how long a game will take, for the set-up screen."""

import math
import random
from functools import cache
from statistics import fmean

from game.engine.counting import rounded_minutes
from game.engine.players import FEWEST_SEATS
from game.games.blankety_blank.rules.settings import SHOW_RED, SHOW_TURNS, TURNS_TO_A_SUPER_MATCH

_MATCH_RATE = 0.22  # of pairs of answers; tables run from about 0.15 to 0.30
_GOLD_WON = (0, 0, 1, 2, 3, 3)  # equally likely results of a Super Match
_TURN_MINUTES = 0.65  # most clocks end early, at the last lock
_SUPER_MATCH_MINUTES = 1.0
_HEAD_TO_HEAD_MINUTES = 1.3
_TRIALS = 40  # simulated games for each estimate


def race_minutes(people: int, seats: int, red: int, gold: int, forfeit: int) -> int:
    """The length of a race for gold. Too small a table counts as the smallest that can start."""
    people = max(1, people)
    seats = max(FEWEST_SEATS, seats)
    red = max(1, red)
    super_matches, duels = _finals(people, gold, forfeit)
    board = _turns_to_fill(people, seats, red) * _TURN_MINUTES + _SUPER_MATCH_MINUTES
    return rounded_minutes(super_matches * board + duels * _HEAD_TO_HEAD_MINUTES)


def show_minutes(people: int, seats: int) -> int:
    """The length of a game with Equal turns, its finale included."""
    turns = people * math.ceil(SHOW_TURNS / people)
    a_board = min(
        _turns_to_fill(people, max(FEWEST_SEATS, seats), SHOW_RED), TURNS_TO_A_SUPER_MATCH
    )
    super_matches = turns / a_board * _SUPER_MATCH_MINUTES
    return rounded_minutes(turns * _TURN_MINUTES + super_matches + _HEAD_TO_HEAD_MINUTES)


@cache
def _turns_to_fill(people: int, seats: int, red: int) -> float:
    """The mean number of turns until someone's board is full, by simulation."""
    chance = random.Random(0)
    turns = 0
    for _ in range(_TRIALS):
        boards = [0] * seats
        while max(boards[:people]) < red:
            turn = turns % people
            turns += 1
            for rival in range(seats):
                if rival != turn and chance.random() < _MATCH_RATE:
                    boards[turn] += 1
                    boards[rival] += 1
    return turns / _TRIALS


@cache
def _finals(people: int, gold: int, forfeit: int) -> tuple[float, float]:
    """The mean numbers of Super Matches and of Head to Heads in a game."""
    chance = random.Random(0)
    games = []
    for trial in range(_TRIALS):
        held = [0] * people
        super_matches = 0
        duels = 1 + trial % 5  # a Head to Head is won one time in three, so three on average
        for _ in range(duels):
            while True:
                seat = int(chance.random() * people)
                held[seat] += chance.choice(_GOLD_WON)
                super_matches += 1
                if held[seat] >= gold:
                    break
            held[seat] = max(0, held[seat] - forfeit)
        games.append((super_matches, duels))
    super_match_counts, duel_counts = zip(*games, strict=True)
    return fmean(super_match_counts), fmean(duel_counts)
