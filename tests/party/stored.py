"""What the tests of saves and seen cards compare."""

from game.cards.dealing import Pile
from game.cards.kinds import Kind


def moment(save):
    return save.history.state, save.history.clock, save.history.undo_label


def blanks_unseen(household):
    return household.library.count(Pile(Kind.BLANKS))[0]
