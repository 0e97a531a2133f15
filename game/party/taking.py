"""Taking an offer: checking what was sent with it, asking first if need be, and doing it."""

from collections.abc import Callable
from functools import partial

from game.engine.devices import Device
from game.engine.offers import Field, Offer, Setting, ToldWho
from game.engine.refusal import NOT_NOW, Refused, require
from game.letters import ONLY_THESE, undrawable
from game.party.menus.menu import Question


def take(
    offer: Offer, device: Device, text: str, draft: bool, still_stands: Callable[[], bool]
) -> object:
    """Do what the offer says, or raise `Refused`. If the result is a menu, it is to be opened."""
    match offer.do:
        case None:
            raise Refused(NOT_NOW)
        case Field() as field:
            return _fill_in(field, text, draft)
        case Setting() as setting:
            require(text in map(str, range(len(setting.labels))), NOT_NOW)
            return setting.choose(int(text))
        case callback:
            do = partial(callback.call, device) if isinstance(callback, ToldWho) else callback
            return Question(offer.caution, do, still_stands) if offer.caution else do()


def _fill_in(field: Field, text: str, draft: bool) -> object:
    require(len(text) <= field.longest, f"That can have {field.longest} letters at most.")
    # The letters go unnamed, since the TV may be showing this and the text may be a secret.
    require(not undrawable(text), ONLY_THESE)
    if not draft:
        return field.submit(text)
    return field.typed(text) if field.typed else None
