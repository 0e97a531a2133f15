"""The game waits here for controllers and phones that have gone."""

from collections.abc import Iterator
from functools import partial

from game.engine.devices import KEYBOARD, Action, Device
from game.engine.offers import ANYONE, Caution, Look, Offer, Reach, Tone
from game.engine.players import listed
from game.engine.table import Seat
from game.party.evening import Evening
from game.party.menus.menu import Menu
from game.party.menus.pause import Pause
from game.presenter import common

_A_SECOND_LOOK = 1000  # ms: this comes up by itself, perhaps under somebody's thumb


def held_up(evening: Evening) -> list[Seat]:
    """The first seat of each lost device that the game cannot go on without."""
    table, match = evening.table, evening.match
    if not (match and (lost := table.adrift)) or match.state.winners:
        return []
    # Phones doze all the time, and can miss whatever ends by itself.
    if match.beat.lasts is not None or (match.clock_running and match.clock.left is not None):
        lost = [seat for seat in lost if not seat.on_phone]
    if not table.attended and table.chosen_host not in table.connected:
        return lost  # there is nobody left to host
    if not (wanted := set(match.beat.waits_for())):
        return []
    hosts = (o.who for o in match.offers() if o.who.host and table.may(table.host, o.who))
    wanted -= {seat for who in hosts for seat in who.seats}
    return [seat for seat in lost if any(table[each].device == seat.device for each in wanted)]


class Reconnect(Menu):
    title = "Is anybody there?"
    back = ""
    public = True

    def __init__(self, evening: Evening) -> None:
        self._evening, self._table = evening, evening.table

    @property
    def awaited(self) -> list[Seat]:
        return held_up(self._evening)

    def note(self) -> str:
        awaited, words = self.awaited, []
        if pads := [seat.name for seat in awaited if seat.device and seat.device.is_pad]:
            words.append(f"{listed(pads)}: on a free controller, press the button by your name.")
        if phones := [seat.name for seat in awaited if seat.on_phone]:
            words.append(f"{listed(phones)}: wake your phone, or scan the code again.")
        return "\n".join(words)

    def rows(self, device: Device) -> Iterator[Offer]:
        yield from self._sharing(device)
        pause = self.closing(partial(Pause, self._evening))
        yield Offer(
            "pause",
            "Pause menu",
            pause,
            ANYONE,
            reach=Reach((Action.PAUSE,)),
            look=Look(Tone.QUIET),
        )

    def _sharing(self, device: Device) -> Iterator[Offer]:
        if awaited := self.awaited:
            shared = "the keyboard" if device == KEYBOARD else self._table.describe(device)
            share = self.closing(partial(self._share, device))
            names = listed([seat.name for seat in awaited])
            detail = f"{names} will play on {shared}."
            in_the_room = any(seat.device in self._table.heard_from for seat in awaited)
            caution = Caution("Share?", detail, "Share it", "Wait") if in_the_room else None
            label = f"Share {shared}"
            yield Offer(
                "share",
                label,
                share,
                caution=caution,
                delay=_A_SECOND_LOOK,
                look=Look(detail=detail),
            )

    def tick(self, dt: int) -> None:
        if not self.awaited:
            self.close()

    def _share(self, device: Device) -> None:
        for seat in self.awaited:
            self._table.hand_over(seat.device, device)


class WelcomeBack(Reconnect):
    """After Continue. Whichever device asked can take every seat, and so finish the game."""

    title = "Welcome back"

    @property
    def awaited(self) -> list[Seat]:
        table = self._table
        typists = [seat for seat in table.on(KEYBOARD) if seat.seat not in table.absent]
        return [*table.adrift, *typists[: self.owner != KEYBOARD]]

    def rows(self, device: Device) -> Iterator[Offer]:
        table = self._table
        yield self.leaving(label="Carry on", do=self._carry_on, who=ANYONE, look=Look(Tone.GO))
        if device != KEYBOARD and device not in table.attended:
            for seat in self.awaited:
                take = partial(table.hand_over, seat.device, device)
                yield Offer(
                    f"claim/{seat.seat}", f"I’m {seat.name}", take, look=Look(seat=seat.seat)
                )
        yield from self._sharing(device)

    def tick(self, dt: int) -> None:
        pass

    def _carry_on(self) -> None:
        self._evening.presenter.say(common.WELCOME_BACK)
        self.close()
