"""Something that somebody may do now. Buttons, phones and scripted players all read these.

Each change in a game makes scores of offers, so they are tuples: a frozen dataclass is much slower.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from game.engine.devices import Action, Device


class Who(NamedTuple):
    """Whom an offer is for. `Table.may` is the one place that reads it."""

    seats: tuple[int, ...] = ()
    host: bool = False  # the host's device, and the keyboard
    seated: bool = False  # any device that has a seat, and the passed phone
    phones: bool = False  # any phone, with a seat or without
    devices: tuple[Device, ...] = ()
    barred: tuple[Device, ...] = ()  # whatever else they are
    calm: bool = False  # and not a controller that is being mashed


HOST = Who(host=True)
ANYONE = Who(host=True, seated=True)


def only(*seats: int) -> Who:
    """An offer is for the devices of these seats alone."""
    return Who(seats)


def on(device: Device) -> Who:
    """An offer is for this device alone."""
    return Who(devices=(device,))


def host_or(*seats: int) -> Who:
    """An offer is for the devices of these seats, and for the host."""
    return Who(seats, host=True)


@dataclass(frozen=True, slots=True)
class Insert:
    """A button beside a text box, which types `text` at the caret."""

    label: str
    text: str


@dataclass(frozen=True, slots=True)
class Field:
    """What an offer does if it takes typed text."""

    prompt: str
    longest: int
    submit: Callable[[str], object]
    text: str = ""
    typed: Callable[[str], object] | None = None  # hears each change, before any submit
    in_form: bool = False  # made by `form_field`
    inserts: tuple[Insert, ...] = ()


def form_field(
    prompt: str,
    longest: int,
    keep: Callable[[str], object],
    text: str = "",
    inserts: tuple[Insert, ...] = (),
) -> Field:
    """One box of a form. `keep` stores its text just as typed, for the form's Save to check.

    On a phone the box has no OK. Its text is kept before any other offer there is taken.
    """
    return Field(prompt, longest, keep, text, typed=keep, in_form=True, inserts=inserts)


@dataclass(frozen=True, slots=True)
class Setting:
    """What an offer does if it is one of several values. It is taken with a value's number."""

    labels: tuple[str, ...]
    at: int
    choose: Callable[[int], object]
    wraps: bool = True


@dataclass(frozen=True, slots=True)
class ToldWho:
    """What an offer does if many devices share it, and it must know which of them took it."""

    call: Callable[[Device], object]


@dataclass(frozen=True, slots=True)
class Caution:
    """What an offer that cannot be undone asks first."""

    question: str
    loss: str  # what will be lost
    yes: str
    no: str = "Back"


class Reach(NamedTuple):
    """How the keyboard and controllers reach an offer. A phone has a button for every offer."""

    buttons: tuple[Action, ...] = ()
    choice: int | None = None  # a number key from 0 and, if it has no `buttons`, one of CHOICES
    key: str = ""  # which of its button's keys to name
    place: tuple[int, int] | None = None  # row and column, for the cursor
    first: bool = False  # the cursor starts here
    in_pause: bool = False  # it is listed in Pause, and nowhere else


class Tone(StrEnum):
    """What kind of thing an offer is, which decides the colour of its button."""

    PLAIN = "plain"
    GO = "go"  # the usual way forward
    NO = "no"
    CHOICE = "choice"  # one of a set: an answer, a name, a phrase
    QUIET = "quiet"  # seldom wanted


class Look(NamedTuple):
    """How an offer is drawn, on the TV and on phones."""

    tone: Tone = Tone.PLAIN
    hint: str = ""  # in the footer, in place of the label; offers with the same hint share it
    detail: str = ""
    seat: int | None = None  # whose colour and character it wears
    chosen: bool = False
    halves: tuple[str, ...] = ()  # a label in two colours


class Offer(NamedTuple):
    """What can be done, by whom and from when. `reach` and `look` say how it is put to them."""

    id: str  # stays the same for as long as the offer means the same
    label: str
    do: Callable[[], object] | Field | Setting | ToldWho | None  # None is on show, but dead
    who: Who = HOST
    caution: Caution | None = None
    delay: int | None = None  # ms before it works, so that no second press lands on it
    reach: Reach = Reach()
    look: Look = Look()
    odds: float = 0  # how likely scripted players are to take it, against the others
    steady: bool = False  # it keeps its stamp from one beat to the next
    stamp: int = 0  # set as it goes on show, so that a tap from afar cannot arrive too late

    @property
    def live(self) -> bool:
        """Whether the offer can be taken now."""
        return self.do is not None

    def at(self, row: int, column: int = 0) -> "Offer":
        """The same offer, at that place for the cursor."""
        return self._replace(reach=self.reach._replace(place=(row, column)))


def setting(
    owner: object,
    name: str,
    label: str,
    values: Mapping[Any, str],
    detail: str = "",
    wraps: bool = True,
) -> Offer:
    """An offer to set one attribute of `owner` to any of the keys of `values`."""
    keys = list(values)
    now = getattr(owner, name)
    at = keys.index(now) if now in keys else 0
    choice = Setting(tuple(values.values()), at, lambda n: setattr(owner, name, keys[n]), wraps)
    return Offer(name, label, choice, look=Look(detail=detail))


def switch(owner: object, name: str, label: str, detail: str = "") -> Offer:
    """An offer to turn one attribute of `owner` on or off."""
    return setting(owner, name, label, {False: "Off", True: "On"}, detail)
