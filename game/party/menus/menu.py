"""A titled list of offers. An offer's callback opens another menu by returning it."""

from collections.abc import Callable, Iterable
from typing import Any

from game.engine.devices import KEYBOARD, Action, Device
from game.engine.match import Match
from game.engine.offers import Caution, Look, Offer, Reach, Tone, Who
from game.engine.pages import Page

# How long a menu's weightier rows are held dead after it opens.
DOUBLE_TAP_MS = 600  # so that a double tap does not answer the question that its first half asked
UNASKED_FOR_MS = 1000  # for a menu that comes up by itself, perhaps under somebody's thumb


BACK_BUTTONS = Reach((Action.EAST, Action.PAUSE), key="Esc")  # these leave any menu


class Menu:
    """A list of offers with a title. A subclass gives its `rows`, and Back is added."""

    title = ""
    back = "Back"  # the label of the last row, which closes it; empty for none
    private = False  # a phone that opens it keeps it to itself
    public = False  # it goes on the TV even from a phone's own menus
    speaks_to_everyone = False  # it has a page even for a phone that can do nothing in it
    in_the_background = False  # a phone keeps it open from game to game, and can laugh from it
    closed = False

    # The gate sets these as it opens the menu.
    owner: Device = KEYBOARD
    stamp = 0
    opened_at = 0

    @property
    def theirs(self) -> Who:
        """Who may use the menu: whoever opened it, and the host."""
        return Who(host=True, devices=(self.owner,))

    def note(self) -> str:
        """The words under the title."""
        return ""

    def rows(self, device: Device) -> Iterable[Offer]:
        """What that device might be shown. The gate keeps those that it may take."""
        return ()

    def offers(self, device: Device) -> list[Offer]:
        """The rows and the way back, each in its place for the cursor."""
        rows = list(self.rows(device))
        if self.back:
            rows.append(self.leaving())
        return [offer.at(row) for row, offer in enumerate(rows)]

    def leaving(self, **changes: Any) -> Offer:
        """The offer that closes the menu."""
        offer = Offer("back", self.back, self.close, self.theirs, reach=BACK_BUTTONS)
        return offer._replace(**changes)

    def page(self, device: Device) -> Page:
        """What a phone that has something to do in the menu shows above its buttons."""
        return Page(self.title, self.note())

    def gives_way_to(self, on_tv: "Menu | Match") -> bool:
        """Whether a phone with this menu open should show what the TV offers it instead."""
        return False

    def shown(self) -> None:
        """Called when the menu comes up on the TV, or the one on top of it closes."""

    def tick(self, dt: int) -> None:
        pass

    def close(self) -> None:
        self.closed = True

    def closing(self, do: Callable[[], object]) -> Callable[[], object]:
        """A callback that does that and then closes the menu, unless it is refused."""

        def done() -> object:
            result = do()
            self.close()
            return result

        return done


class Question(Menu):
    """Asks before something that cannot be undone. The cursor starts on the harmless answer."""

    back = ""

    def __init__(
        self,
        caution: Caution,
        do: Callable[[], object],
        still_stands: Callable[[], bool] = lambda: True,
    ) -> None:
        """`still_stands` says whether what was asked about can still be done, just as described."""
        self.title = caution.question
        self._caution = caution
        self._do = do
        self._still_stands = still_stands
        self._is_outdated = False

    def note(self) -> str:
        if self._is_outdated:
            return "Something has changed since this was asked, so go back and look again."
        return self._caution.loss

    def rows(self, device: Device) -> Iterable[Offer]:
        self._is_outdated = not self._still_stands()
        # Any player's controller may say no, in case whoever asked has walked away.
        # A phone is not shown someone else's question, and can take over as host instead.
        may_decline = self.theirs._replace(seated=not device.is_phone)
        yield self.leaving(id="no", label=self._caution.no, who=may_decline)
        yield Offer(
            "yes",
            self._caution.yes,
            None if self._is_outdated else self.closing(self._do),
            self.theirs,
            delay=DOUBLE_TAP_MS,
            look=Look(Tone.NO),
        )
