"""The game waits here for controllers and phones that have gone."""

from collections.abc import Iterator
from functools import partial

from game.engine.devices import KEYBOARD, Action, Device
from game.engine.offers import ANYONE, Caution, Look, Offer, Reach, Tone
from game.engine.pages import Page, waiting_for
from game.engine.players import listed
from game.engine.table import Seat
from game.party import seating
from game.party.evening import Evening
from game.party.menus.menu import UNASKED_FOR_MS, Menu
from game.party.menus.pause import Pause
from game.party.menus.phones import switching_on
from game.presenter import common


def held_up(evening: Evening) -> list[Seat]:
    """The first seat of each lost device that the game cannot go on without."""
    table = evening.table
    match = evening.match
    lost = evening.table.adrift
    if not match or not lost or match.state.winners:
        return []
    # Phones doze all the time, and can miss whatever ends by itself.
    if match.beat.lasts is not None or (match.clock_running and match.clock.left is not None):
        lost = [seat for seat in lost if not seat.on_phone]
    if not table.attended and table.chosen_host not in table.connected:
        return lost  # there is nobody left to host
    needed = {seat for seat in match.beat.waits_for() if not table[seat].going}
    if not needed:
        return []
    for offer in match.offers():
        if offer.who.host and table.may(table.host, offer.who):
            needed -= set(offer.who.seats)  # the host can make this move for them
    devices = {table[seat].device for seat in needed}
    return [seat for seat in lost if seat.device in devices]


class WaitingForDevices(Menu):
    """Lists the seats whose devices are missing, and lets another device stand in for them."""

    back = ""
    public = True

    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._table = evening.table

    @property
    def awaited(self) -> list[Seat]:
        """The first seat of each device that is missing."""
        raise NotImplementedError

    @property
    def stranded(self) -> list[Seat]:
        """Everyone who plays on a missing device."""
        devices = {seat.device for seat in self.awaited}
        return [seat for seat in seating.seated(self._evening) if seat.device in devices]

    @property
    def _were_here(self) -> bool:
        """Whether a missing device has been connected tonight, rather than only in a saved game."""
        return any(seat.device in self._table.heard_from for seat in self.awaited)

    def note(self) -> str:
        awaited = self.awaited
        lines = []
        if pads := [seat.name for seat in awaited if seat.device and seat.device.is_pad]:
            lines.append(f"{listed(pads)}: on a free controller, press the button by your name.")
        if phones := [seat.name for seat in awaited if seat.on_phone]:
            lines.append(f"{listed(phones)}: wake your phone, or scan the code again.")
        return "\n".join(lines)

    def _ways_to_a_device(self, device: Device) -> Iterator[Offer]:
        stranded = self.stranded
        if any(seat.on_phone for seat in stranded):
            yield from switching_on(self._evening)
        if not stranded:
            return
        shared = "the keyboard" if device == KEYBOARD else self._table.describe(device)
        detail = f"{listed([seat.name for seat in stranded])} will play on {shared}."
        yield Offer(
            "share",
            f"Share {shared}",
            self.closing(partial(self._share, device)),
            caution=Caution("Share?", detail, "Share it", "Wait") if self._were_here else None,
            delay=UNASKED_FOR_MS,
            look=Look(detail=detail),
        )

    def _share(self, device: Device) -> None:
        for seat in self.awaited:
            self._table.hand_over(seat.device, device)


class Reconnect(WaitingForDevices):
    """Comes up by itself when the game needs a move from a device that has gone."""

    title = "Is anybody there?"

    @property
    def awaited(self) -> list[Seat]:
        return held_up(self._evening)

    def page(self, device: Device) -> Page:
        note = waiting_for([seat.name for seat in self.stranded])
        if device == self._table.host:
            note += " You can go on without them, or share this phone."
        return Page("Someone’s device has gone", note)

    def rows(self, device: Device) -> Iterator[Offer]:
        yield from self._ways_to_a_device(device)
        if self._playing:
            yield self._going_on_without()
        pause = self.closing(partial(Pause, self._evening))
        reach = Reach((Action.PAUSE,))
        look = Look(Tone.QUIET)
        yield Offer("pause", "Pause menu", pause, ANYONE, reach=reach, look=look)

    def tick(self, dt: int) -> None:
        if not self.awaited:
            self.close()

    @property
    def _playing(self) -> list[Seat]:
        """The stranded seats that are not already sitting out or on their way out."""
        return [seat for seat in self.stranded if seating.is_playing(self._evening, seat)]

    def _going_on_without(self) -> Offer:
        names = listed([seat.name for seat in self._playing])
        why_not = seating.why_must_stay(self._evening, *self._playing)
        detail = why_not or f"{names} will sit out until their device is back. Scores are kept."
        return Offer(
            "without",
            "Go on without them",
            None if why_not else self.closing(self._go_on_without),
            delay=UNASKED_FOR_MS,
            reach=Reach(first=self._were_here and not why_not),
            look=Look(Tone.GO, detail=detail),
        )

    def _go_on_without(self) -> None:
        for seat in self._playing:
            seating.go_on_without(self._evening, seat.seat)


class WelcomeBack(WaitingForDevices):
    """Comes up after Continue. The device that asked can take every seat, and finish the game."""

    title = "Welcome back"

    @property
    def awaited(self) -> list[Seat]:
        table = self._table
        if self.owner == KEYBOARD:
            return table.adrift
        # The game was continued from elsewhere, so there may be nobody at the keyboard.
        typists = [seat for seat in table.on(KEYBOARD) if seat.seat not in table.absent]
        return [*table.adrift, *typists[:1]]

    def page(self, device: Device) -> Page:
        others = [seat.name for seat in self._table.adrift if seat.device != device]
        note = "Tap Carry on when you are all ready."
        return Page(self.title, f"{waiting_for(others)} {note}" if others else note)

    def rows(self, device: Device) -> Iterator[Offer]:
        yield self.leaving(label="Carry on", do=self._carry_on, who=ANYONE, look=Look(Tone.GO))
        if device != KEYBOARD and device not in self._table.attended:
            for seat in self.stranded:
                claim = partial(seating.claim, self._evening, seat, device)
                look = Look(seat=seat.seat)
                yield Offer(f"claim/{seat.seat}", f"I’m {seat.name}", claim, look=look)
        yield from self._ways_to_a_device(device)

    def _carry_on(self) -> None:
        self._evening.presenter.say(common.WELCOME_BACK)
        self.close()
