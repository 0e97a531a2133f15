"""What a phone shows. It can do what its screen offers, and nothing else."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from game.party.controls import Action
from game.party.either_game import Move
from game.engine.table import Seat


class Do(Enum):
    """The deeds that are more than a plain move."""

    JOIN = auto()
    DRAFT = auto()
    LOCK_DRAFT = auto()
    FINAL_ANSWER = auto()
    START_CLOCK = auto()
    STOP_CLOCK = auto()
    CORRECT = auto()
    CLAIM = auto()


@dataclass(frozen=True)
class TakeOver:
    seat: Seat


Deed = Do | Move | TakeOver | Action


@dataclass(frozen=True)
class Button:
    """`id` holds a stamp, so a tap that arrives after its moment matches no button."""

    label: str
    id: str = ""  # empty for one that is on show but not live
    deed: Deed | None = None
    look: str = ""
    chosen: bool = False
    seat: int | None = None  # whose colour and symbol it wears
    detail: str = ""
    halves: tuple[str, ...] = ()  # of a DoubleTake phrase


@dataclass(frozen=True)
class Field:
    label: str
    longest: int
    submit: Button
    typing: Button | None = None  # hears every change to the text
    text: str = ""


@dataclass(frozen=True)
class Remote:
    buttons: tuple[Button, ...]
    arrows: tuple[Button, ...]
    arrows_label: str
    pause: Button | None


@dataclass(frozen=True)
class ClockFace:
    """Enough for a page to run the clock by itself. A later reading of it is no news."""

    length: int  # ms
    running: bool
    left: int = field(compare=False)
    read_at: float = field(compare=False)  # by `time.monotonic`


@dataclass(frozen=True)
class Screen:
    kind: str
    title: str
    note: str = ""
    art: str = ""
    card: str = ""
    side: str | None = None
    field: Field | None = None
    choices: tuple[Button, ...] = ()
    buttons: tuple[Button, ...] = ()
    half: str = ""  # the colour that the DoubleTake card suggests for this actor
    busy: bool = False  # the seat has its own move to make, so the remote is put away
    timed: bool = False
    clock: ClockFace | None = None
    remote: Remote | None = None
    seat: int | None = None
    name: str = ""
    score: tuple[tuple[str, str], ...] = ()  # a picture and a figure

    def deed(self, tapped: str) -> Deed | None:
        return next((b.deed for b in self._buttons() if b and b.id == tapped), None)

    def _buttons(self) -> Iterator[Button | None]:
        yield from (*self.choices, *self.buttons)
        if self.field:
            yield from (self.field.submit, self.field.typing)
        if self.remote:
            yield from (*self.remote.buttons, *self.remote.arrows, self.remote.pause)
