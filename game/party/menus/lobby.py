"""The front door: a tile for each game, the seats, and a row of everything else."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from game.engine.devices import KEYBOARD, Action, Device
from game.engine.game import AnyGame, Plan
from game.engine.offers import Caution, Look, Offer, Reach, Tone, on
from game.engine.pages import Page
from game.engine.players import MOST_SEATS, listed
from game.engine.table import Seat
from game.party import seating
from game.party.evening import Evening
from game.party.greeter import Greeter
from game.party.menus import cards, names, saved_games, voice
from game.party.menus.hosting import HOST_GONE, taking_over
from game.party.menus.menu import Menu
from game.party.menus.phones import PhonesMenu
from game.party.menus.players import PlayersMenu
from game.party.menus.set_up import HowToPlay, SetUps
from game.party.menus.settings import SettingsMenu

TILES, EXTRAS, SEATS = range(3)  # the cursor's rows
_SETTLING = 1000  # ms: the press that seats the host must not start a game as well


@dataclass(frozen=True)
class Tile:
    game: AnyGame
    plan: Plan
    obstacle: str | None

    @property
    def facts(self) -> str:
        pens = "Pens and paper needed" if self.plan.pens else "No pens needed"
        return f"About {self.plan.minutes} minutes\n{pens}"

    @property
    def short_of(self) -> str:
        """The obstacle's first clause, which fits on the tile."""
        return re.split(r"[:.]", self.obstacle or "")[0] + "."


class Lobby(Menu):
    title = "Telly Night"

    def __init__(self, evening: Evening) -> None:
        self._evening, self._table = evening, evening.table
        self._greeter = Greeter(evening)
        self._hosted_for = 0  # ms
        self._host: Device | None = None
        self._seats, self._still_for = evening.table.seats, 0
        self._tiles: list[Tile] = []

    def shown(self) -> None:
        self._evening.household.library.refresh()

    @property
    def tiles(self) -> list[Tile]:
        """As the offers last found them, from left to right. The first game is in the middle."""
        return [*self._tiles[1:2], *self._tiles[:1], *self._tiles[2:]]

    def tick(self, dt: int) -> None:
        host = self._table.host if self._table.people else None
        self._hosted_for, self._host = (self._hosted_for + dt) * (host == self._host), host
        seats = self._table.seats
        self._still_for, self._seats = (self._still_for + dt) * (seats == self._seats), seats
        self._greeter.tick(dt)

    def page(self, device: Device) -> Page:
        hosting = device == self._table.host
        note = "You are the host. Choose a game." if hosting else "The show starts soon."
        return Page("You’re in!", note, "" if hosting else "logo-telly-night")

    def offers(self, device: Device) -> list[Offer]:
        if device not in (KEYBOARD, self._table.host):
            return list(self._own(device, steering=False))
        extras = (o.at(EXTRAS, at) for at, o in enumerate(self._extras(device)))
        offers = [*self._own(device, steering=True), *self._starts(device), *extras]
        first = next(filter(None, (self._first(offers, wanted) for wanted in self._wanted())))
        return [
            replace(offer, reach=replace(offer.reach, first=offer is first)) for offer in offers
        ]

    def _wanted(self) -> Iterator[str]:
        if saved_games.interrupted(self._evening):
            yield "continue"
        if not self._table.people:
            yield "join"
        yield f"start/{self._evening.games[0].id}"

    @staticmethod
    def _first(offers: list[Offer], wanted: str) -> Offer | None:
        return next((offer for offer in offers if offer.id == wanted), None)

    def _own(self, device: Device, steering: bool) -> Iterator[Offer]:
        """Whoever is not steering the cursor has their arrows free for the quick list."""
        evening, seats = self._evening, self._table.on(device)
        if device.is_phone:
            return
        if seats and not steering and self._still_for >= HOST_GONE:
            yield taking_over(evening, device, Action.PAUSE)
        if seats and not steering:
            yield from names.stepping(evening, seats[0].seat, device)
        if seats:
            pick = partial(names.naming, evening, seats[0].seat)
            label = "Your name" if steering else "More names"
            yield Offer("name", label, pick, on(device), reach=Reach((Action.WEST,)))
        elif device == KEYBOARD and len(self._table.people) < MOST_SEATS:
            join = Offer("join", "Join", partial(seating.join, evening, device), on(device))
            if self._table.people:
                yield replace(join, reach=Reach((Action.SHOULDER,)))
            else:
                yield join.at(SEATS)

    def _starts(self, device: Device) -> Iterator[Offer]:
        evening = self._evening
        self._tiles = [
            Tile(game, game.plan(evening), evening.why_not_start(game, wait_for_decks=False))
            for game in evening.games
        ]
        for tile in self._tiles:
            ready = not tile.obstacle and self._hosted_for >= _SETTLING
            yield Offer(
                f"start/{tile.game.id}",
                f"Start {tile.game.title}",
                partial(self._start, tile.game) if ready else None,
                reach=Reach(
                    buttons=(Action.PAUSE,) * (device.is_pad and tile is self._tiles[0]),
                    place=(TILES, self.tiles.index(tile)),
                ),
                look=Look(Tone.GO, detail=tile.obstacle or tile.facts.replace("\n", ". ") + "."),
            )
        if phones := evening.phones:
            do: Callable[[], object] = partial(PhonesMenu, evening)
            label, do = ("Phones", do) if phones.on else ("Switch phones on", evening.invite_phones)
            yield Offer("phones", label, do, reach=Reach(place=(TILES, len(self._tiles))))

    def _start(self, game: AnyGame) -> Menu | None:
        missing = [seat for seat in self._table.people if seat.device not in self._table.connected]
        if 0 < len(missing) < len(self._table.people):
            return Missing(self._evening, game, missing)
        self._evening.start(game)
        return None

    def _extras(self, device: Device) -> Iterator[Offer]:
        evening, chosen = self._evening, self._evening.preferences
        if evening.household.unfinished:
            yield saved_games.continuing(evening, device)
        yield replace(names.adding(evening, device), reach=Reach((Action.NORTH,), key="T"))
        yield Offer("players", "Players", partial(PlayersMenu, evening))
        yield Offer("set-up", "Set-up", partial(SetUps, evening))
        yield cards.opening(evening)
        yield Offer(
            "little-ones",
            f"Little ones: {'on' if chosen.little_ones else 'off'}",
            partial(setattr, chosen, "little_ones", not chosen.little_ones),
            look=Look(detail=cards.LITTLE_ONES, chosen=chosen.little_ones),
        )
        yield from voice.in_the_lobby(evening)
        yield Offer("settings", "Settings", partial(SettingsMenu, evening))
        yield Offer("how-to-play", "How to play", partial(HowToPlay, evening))
        caution = Caution("Good night?", "Telly Night will close.", "Quit", "Stay")
        yield Offer("quit", "Quit", evening.quit, caution=caution, look=Look(Tone.QUIET))


class Missing(Menu):
    """Seats from another evening, or on a phone that has gone to sleep."""

    title = "Is everyone here?"

    def __init__(self, evening: Evening, game: AnyGame, seats: list[Seat]) -> None:
        self._evening, self._game, self._seats = evening, game, seats

    def note(self) -> str:
        names = listed([seat.name for seat in self._seats])
        return f"No controller or phone has been heard from for {names}."

    def rows(self, device: Device) -> Iterator[Offer]:
        shared = "Anyone who had a controller shares the host’s. A phone can wake up later."
        start = partial(self._evening.start, self._game)
        yield Offer(
            "with", "Start with them", start, delay=_SETTLING, look=Look(Tone.GO, detail=shared)
        )
        do, detail = self._without, "They can still join at any time."
        too_few = len(self._evening.table.people) - len(self._seats) < self._game.fewest_people
        if too_few:
            detail = f"That would leave too few for {self._game.title}."
        yield Offer(
            "without", "Start without them", None if too_few else do, look=Look(detail=detail)
        )

    def _without(self) -> None:
        table = self._evening.table
        for seat in self._seats:
            if seat.seat in table and table[seat.seat].device not in table.connected:
                table.remove(seat.seat)
        self.close()
        self._evening.start(self._game)
