"""The mime as a stage of any game whose state has a `stage` that can be a `Round`."""

from game.engine.beats import Script, showing
from game.engine.director import AnyDirector
from game.games.shared.mime.acting import Acting
from game.games.shared.mime.card import CardInPlay
from game.games.shared.mime.recap import Recap
from game.games.shared.mime.rules.round import Step
from game.games.shared.mime.terms import Terms


def mime(director: AnyDirector, terms: Terms) -> Script:
    """Play the `Round` from whichever step it has reached, until its points are written.

    It returns early if one of the game's own moves calls the actors off before the clock starts.
    """
    card = CardInPlay(director, terms)
    return showing(card.view, _script(card))


def _script(card: CardInPlay) -> Script:
    picked_up_at_the_recap = card.round.step is Step.RECAP
    yield from Acting(card).script()
    if card.in_play:
        yield from Recap(card, picked_up_at_the_recap).script()
