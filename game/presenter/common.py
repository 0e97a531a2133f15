"""What the presenter says in any game."""

from game.presenter.lines import Lines

LATE_ARRIVAL = Lines("Come on down, {name}!")
COMING_BACK = Lines("Welcome back, {name}!")
SITTING_OUT = Lines("Put your feet up, {name}.")
LEAVING = Lines("Good night, {name}!")
REST = Lines("Fancy a rest, {name}?")
