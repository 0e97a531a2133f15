"""The three things to ask of the rules, whichever game a test is playing."""

from game.games.blankety_blank import views as blankety_views
from game.games.blankety_blank.rules import play as blankety
from game.games.blankety_blank.rules.settings import BlanketySettings
from game.games.blankety_blank.rules.state import BlanketyState
from game.games.doubletake.rules import play as doubletake


def start(players, settings, first):
    rules = blankety if isinstance(settings, BlanketySettings) else doubletake
    return rules.start(players, settings, first)


def play(state, move):
    return (blankety if isinstance(state, BlanketyState) else doubletake).play(state, move)


def view(state):
    """DoubleTake's rules have no view: what the room sees of a mime is its director's business."""
    return blankety_views.view(state) if isinstance(state, BlanketyState) else state
