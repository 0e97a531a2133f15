"""The occasion: a title, a guest of honour and the star prize. All three are optional."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.engine.devices import Device
from game.engine.names import shorten, tidy
from game.engine.occasion import LONGEST_PRIZE, LONGEST_TITLE
from game.engine.offers import Look, Offer, Setting, form_field
from game.party.evening import Evening
from game.party.menus.menu import Menu

_TITLE_HELP = "Such as “Gran’s 80th”. It goes up in lights, and on the show’s souvenir picture."
_GUEST_HELP = "Someone with a seat. They have the first spot, and the Grand Final is about them."
_PRIZE_HELP = (
    "What the champion wins, such as “the last slice of cake”. Or leave it to the presenter."
)


def opening(evening: Evening) -> Offer:
    detail = "A title, a guest of honour and the star prize."
    return Offer("occasion", "Occasion", partial(OccasionForm, evening), look=Look(detail=detail))


class OccasionForm(Menu):
    """The form for the occasion. Each part counts as soon as it is typed, with no Save."""

    title = "The occasion"
    back = "Done"

    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._tonight = evening.night.tonight
        # As typed. A phone's box would lose a space that was tidied away under its owner's thumb.
        self._typed = {"title": evening.occasion.title, "prize": evening.occasion.prize}

    def note(self) -> str:
        return "Is tonight in aid of something? Fill in as much or as little as you like."

    def rows(self, device: Device) -> Iterator[Offer]:
        yield self._box("title", "Title", LONGEST_TITLE, _TITLE_HELP)
        guest = self._evening.occasion.guest_of_honour
        seated = (name for seat in self._evening.table.people for name in seat.names)
        names = list(dict.fromkeys(["", *seated, guest]))
        choice = Setting(
            tuple(name or "Nobody" for name in names),
            names.index(guest),
            lambda place: self._change(guest_of_honour=names[place]),
        )
        yield Offer("guest", "Guest of honour", choice, look=Look(detail=_GUEST_HELP))
        yield self._box("prize", "Star prize", LONGEST_PRIZE, _PRIZE_HELP)

    def close(self) -> None:
        occasion = self._evening.occasion
        self._evening.presenter.prepare(occasion.title, occasion.prize)
        super().close()

    def _box(self, part: str, name: str, longest: int, detail: str) -> Offer:
        def keep(text: str) -> None:
            self._typed[part] = text
            self._change(**{part: tidy(text)})

        field = form_field(name, longest, keep, self._typed[part])
        label = shorten(f"{name}: {tidy(field.text) or '…'}", 36)
        return Offer(part, label, field, look=Look(hint="Type it", detail=detail))

    def _change(self, **parts: Any) -> None:
        self._tonight.occasion = replace(self._tonight.occasion, **parts)
        self._tonight.occasion_to_come = True
