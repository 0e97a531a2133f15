"""A titled list of offers. A deed opens another menu by returning it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from game.engine.devices import KEYBOARD, Action, Device
from game.engine.offers import Caution, Look, Offer, Who
from game.engine.pages import Page

_THINK = 600  # ms: a double tap must not answer the question that its first half asked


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
        rows = list(self.rows(device))
        if self.back:
            buttons = (Action.EAST, Action.PAUSE)
            rows.append(
                Offer("back", self.back, self.close, self.theirs, buttons=buttons, key="Esc")
            )
        return [replace(offer, place=(row, 0)) for row, offer in enumerate(rows)]

    def page(self, device: Device) -> Page:
        return Page(self.title, self.note())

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
        leaves = (Action.EAST, Action.PAUSE)
        # Anyone may say no, or a table could be held up by someone who has walked away.
        anyone = replace(self.theirs, seated=True)
        yield Offer("no", self._caution.no, self.close, anyone, buttons=leaves, key="Esc")
        yes = self.closing(self._deed)
        yield Offer("yes", self._caution.yes, yes, self.theirs, delay=_THINK, look=Look.NO)
