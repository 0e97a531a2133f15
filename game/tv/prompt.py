"""What the footer says. It is made from the same offers that the buttons are bound to."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from game.engine.devices import ARROWS, CHOICES, FACES, KEYBOARD, STAND_INS, Action, Device
from game.engine.offers import Offer

MOST_PROMPTS = 4
MOVE = "Move"  # the label of the arrows that steer a cursor
_OR = "or"  # the label of a picture that shares its prompt with the next


class Hint(NamedTuple):
    """A button, or a few that share a purpose."""

    actions: tuple[Action, ...]
    label: str
    key: str = ""  # what the keyboard calls it, if not the action's usual key
    live: bool = True


class Prompt(NamedTuple):
    """Whose move it is, and with which buttons."""

    device: Device
    who: str
    hints: tuple[Hint, ...] = ()
    seat: int | None = None


def without(prompt: Prompt, lacking: Collection[Action]) -> Prompt:
    """The prompt as it is for a controller that has none of those buttons."""
    hints = []
    for hint in prompt.hints:
        if not (hint.actions and hint.actions[0] in lacking):
            hints.append(hint)
        elif stand_in := STAND_INS.get(hint.actions[0]):
            hints.append(hint._replace(actions=(stand_in,), label=f"Hold: {hint.label}"))
    return prompt._replace(hints=tuple(hints))


def at_most_four(prompt: Prompt) -> Prompt:
    """The prompt with no more hints than the footer should hold. The least needed are left out."""
    groups: list[list[Hint]] = []
    for hint in prompt.hints:
        if groups and groups[-1][-1].label == _OR:
            groups[-1].append(hint)
        else:
            groups.append([hint])
    while len(groups) > MOST_PROMPTS:
        groups.remove(min(reversed(groups), key=lambda group: _need(group[-1])))
    return prompt._replace(hints=tuple(hint for group in groups for hint in group))


def _need(hint: Hint) -> int:
    """How much a hint would be missed. Undo is in Pause too, and arrows explain themselves."""
    if hint.actions == (Action.UNDO,):
        return 0
    if hint.label == MOVE:
        return 1
    return 2 if hint.actions == (Action.PAUSE,) else 3


def button_for(offer: Offer) -> Action | None:
    """An offer's button on a controller."""
    if offer.reach.buttons:
        return offer.reach.buttons[0]
    return None if offer.reach.choice is None else CHOICES[offer.reach.choice]


def hints_for(offers: Iterable[Offer], device: Device) -> list[Hint]:
    """The footer's hints for these offers. Offers with the same hint share one."""
    groups: dict[str, list[Offer]] = {}
    for offer in offers:
        if button_for(offer):
            groups.setdefault(offer.look.hint or offer.label, []).append(offer)
    return [hint for label, group in groups.items() for hint in _hints(label, group, device)]


def _hints(label: str, group: list[Offer], device: Device) -> list[Hint]:
    live = any(offer.live for offer in group)
    actions = tuple(filter(None, map(button_for, group)))
    if device == KEYBOARD:
        numbers = sorted(
            offer.reach.choice + 1 for offer in group if offer.reach.choice is not None
        )
        if not numbers:
            keys = group[0].reach.key
        elif numbers[0] == numbers[-1]:
            keys = str(numbers[0])
        else:
            keys = f"{numbers[0]}–{numbers[-1]}"
        return [Hint(actions, label, keys, live)]
    # The d-pad and the face buttons have a picture each.
    clusters = [tuple(each for each in actions if each in cluster) for cluster in (ARROWS, FACES)]
    *others, last = [cluster for cluster in clusters if cluster] or [actions[:1]]
    return [*(Hint(each, _OR, live=live) for each in others), Hint(last, label, live=live)]
