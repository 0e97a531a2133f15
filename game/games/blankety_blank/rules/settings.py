"""What the table chooses before a game."""

from dataclasses import dataclass

from game.games.shared.rules.cards import Style

TOP_GOLD = 3  # for the first of a Super Match card's answers; each after it is worth one less

RED_RANGE = range(1, 9)
GOLD_RANGE = range(1, 13)
FORFEIT_RANGE = range(4)

# The Equal turns length, which saves and preferences know as "show"
SHOW_RED = 3
SHOW_TURNS = 12  # shared among the people at the start, rounding up
TURNS_TO_A_SUPER_MATCH = 4  # from then on, the fullest board counts as full


@dataclass(frozen=True, slots=True)
class BlanketySettings:
    """The red counters that fill a board, the gold for a Head to Head, and a miss's forfeit."""

    red: int
    gold: int = 6
    forfeit: int = 3
    style: Style = Style.PICK
    show: bool = False  # equal turns, points and a finale, in place of the race
