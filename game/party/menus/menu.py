"""A titled list of offers. A deed opens another menu by returning it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from game.engine.devices import KEYBOARD, Action, Device
from game.engine.offers import Caution, Look, Offer, Reach, Tone, Who
from game.engine.pages import Page

THINK = 600  # ms: a double tap must not answer the question that its first half asked


class Menu:
    title = ""
    back = "Back"  # the label of the last row, which closes it; empty for none
    private = False  # a phone that opens it keeps it to itself
    public = False  # it goes on the TV even from a phone's own menus
    closed = False

    # The gate sets these as it opens the menu.
    owner: Device = KEYBOARD
    stamp = 0
    opened_at = 0

    @property
    def theirs(self) -> Who:
        """Whoever opened it, and the host."""
        return Who(host=True, devices=(self.owner,))

    def note(self) -> str:
        return ""

    def rows(self, device: Device) -> Iterable[Offer]:
        """What that device might be shown. The gate keeps those that it may take."""
        return ()

    def offers(self, device: Device) -> list[Offer]:
        rows = [*self.rows(device), *[self.leaving()] * bool(self.back)]
        return [offer.at(row) for row, offer in enumerate(rows)]

    def leaving(self, **changes: Any) -> Offer:
        """The offer to close it."""
        buttons = (Action.EAST, Action.PAUSE)
        offer = Offer("back", self.back, self.close, self.theirs, reach=Reach(buttons, key="Esc"))
        return replace(offer, **changes)

    def page(self, device: Device) -> Page:
        return Page(self.title, self.note())

    def shown(self) -> None:
        """It has come up on the TV, or the menu on top of it has closed."""

    def tick(self, dt: int) -> None:
        pass

    def close(self) -> None:
        self.closed = True

    def closing(self, deed: Callable[[], object]) -> Callable[[], object]:
        """That deed, which closes the menu unless it is refused."""

        def done() -> object:
            result = deed()
            self.close()
            return result

        return done


class Question(Menu):
    """Something to be sure about. The first answer, which has the cursor, changes nothing."""

    back = ""

    def __init__(self, caution: Caution, deed: Callable[[], object]) -> None:
        self.title, self._caution, self._deed = caution.question, caution, deed

    def note(self) -> str:
        return self._caution.loss

    def rows(self, device: Device) -> Iterable[Offer]:
        # Anyone may say no, or a table could be held up by someone who has walked away.
        anyone = replace(self.theirs, seated=True)
        yield self.leaving(id="no", label=self._caution.no, who=anyone)
        yes = self.closing(self._deed)
        yield Offer("yes", self._caution.yes, yes, self.theirs, delay=THINK, look=Look(Tone.NO))
