"""The lobby: a tile for each game, the seats, and a row of everything else."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from game.engine.devices import KEYBOARD, Action, Device
from game.engine.game import AnyGame, Plan
from game.engine.offers import Caution, Look, Offer, Reach, Tone, on
from game.engine.pages import Page
from game.engine.players import listed
from game.engine.table import Seat
from game.party import seating
from game.party.evening import Evening
from game.party.greeter import Greeter
from game.party.menus import cards, names, occasion, saved_games, voice
from game.party.menus.hosting import HOST_GONE_MS, taking_over
from game.party.menus.menu import Menu
from game.party.menus.phones import PhonesMenu
from game.party.menus.players import PlayersMenu
from game.party.menus.set_up import HowToPlay, SetUps
from game.party.menus.settings import SettingsMenu

TILES, EXTRAS, SEATS = range(3)  # the cursor's rows
_BEFORE_STARTING_MS = 1000  # the press that seats the host must not start a game as well


@dataclass(frozen=True)
class Tile:
    """A game as the lobby shows it, for the table as it now stands."""

    game: AnyGame
    plan: Plan
    why_not: str | None  # why the game cannot start

    @property
    def offer_id(self) -> str:
        """The id of the offer that starts the game."""
        return f"start/{self.game.id}"

    @property
    def facts(self) -> str:
        pens = "Pens and paper needed" if self.plan.pens else "No pens needed"
        return f"About {self.plan.minutes} minutes\n{pens}"

    @property
    def why_not_briefly(self) -> str:
        """The first clause of why the game cannot start, which fits on the tile."""
        return re.split(r"[:.]", self.why_not or "")[0] + "."


class Lobby(Menu):
    """The menu that is on the TV between games. The host has its cursor."""

    title = "Telly Night"
    speaks_to_everyone = True

    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._table = evening.table
        self._greeter = Greeter(evening.table, evening.presenter)
        self._same_host_ms = 0
        self._host: Device | None = None
        self._seats = evening.table.seats
        self._same_seats_ms = 0
        self._tiles: list[Tile] = []
        self.own_cards = 0  # how many are waiting to be dealt

    def shown(self) -> None:
        self._evening.household.library.refresh()

    @property
    def tiles(self) -> list[Tile]:
        """The games' tiles from left to right. The first game is in the middle."""
        if len(self._tiles) < 2:
            return list(self._tiles)
        first, second, *others = self._tiles
        return [second, first, *others]

    def tile_for(self, offer: Offer | None) -> Tile | None:
        """The tile of the game that an offer starts, if it starts one."""
        return next((tile for tile in self._tiles if offer and offer.id == tile.offer_id), None)

    def tick(self, dt: int) -> None:
        host = self._table.host if self._table.people else None
        seats = self._table.seats
        self._same_host_ms = self._same_host_ms + dt if host == self._host else 0
        self._same_seats_ms = self._same_seats_ms + dt if seats == self._seats else 0
        self._host = host
        self._seats = seats
        self._greeter.tick(dt)

    def page(self, device: Device) -> Page:
        table = self._table
        if device != table.host:
            host = f"{table.host_name}, the host," if table.on(table.host) else table.host_name
            return Page("You’re in!", f"You’re waiting for {host} to start the show.", mood="wave")
        others = [seat.billing for seat in table.people if seat.device != device]
        company = f"Here with you: {listed(others)}." if others else "Nobody else has joined yet."
        title = "You’re in!" if table.on(device) else "You have no seat"
        return Page(title, f"You are the host. Choose a game.\n{company}", mood="wave")

    def offers(self, device: Device) -> list[Offer]:
        if device not in (KEYBOARD, self._table.host):
            return list(self._for_its_seat(device, has_the_cursor=False))
        own = self._for_its_seat(device, has_the_cursor=True)
        extras = (offer.at(EXTRAS, column) for column, offer in enumerate(self._extras(device)))
        offers = [*own, *self._starts(device), *extras]
        ids = [offer.id for offer in offers]
        first = next(each for each in self._likeliest_choices() if each in ids)
        return [
            offer._replace(reach=offer.reach._replace(first=offer.id == first)) for offer in offers
        ]

    def _likeliest_choices(self) -> Iterator[str]:
        """The ids of the offers that the cursor might start on, the best first."""
        if saved_games.interrupted(self._evening):
            yield "continue"
        if not self._table.people:
            yield "join"
        yield f"start/{self._evening.games[0].id}"

    def _for_its_seat(self, device: Device, has_the_cursor: bool) -> Iterator[Offer]:
        """A controller's or the keyboard's own offers. A phone has these in My seat."""
        evening = self._evening
        seats = self._table.on(device)
        if device.is_phone:
            return
        if seats:
            if not has_the_cursor and self._same_seats_ms >= HOST_GONE_MS:
                yield taking_over(evening, device, Action.PAUSE)
            pick = partial(names.naming, evening, seats[0].seat)
            yield Offer("name", "Your name", pick, on(device), reach=Reach((Action.WEST,)))
            if device.is_pad:
                yield names.next_name(evening.table, evening.preferences, seats[0].seat, device)
        elif device == KEYBOARD and seating.has_room(evening):
            join = Offer("join", "Join", partial(seating.join, evening, device), on(device))
            if self._table.people:
                yield join._replace(reach=Reach((Action.SHOULDER,)))
            else:
                yield join.at(SEATS)

    def _starts(self, device: Device) -> Iterator[Offer]:
        """The row of tiles: one to start each game, and one for phones."""
        evening = self._evening
        self.own_cards = cards.own_waiting(evening)
        self._tiles = [
            Tile(game, game.plan(evening), evening.why_not_start(game, wait_for_decks=False))
            for game in evening.games
        ]
        for tile in self._tiles:
            ready = not tile.why_not and self._same_host_ms >= _BEFORE_STARTING_MS
            yield Offer(
                tile.offer_id,
                f"Start {tile.game.title}",
                partial(self._start, tile.game) if ready else None,
                reach=Reach(
                    buttons=(Action.PAUSE,) if device.is_pad and tile is self._tiles[0] else (),
                    place=(TILES, self.tiles.index(tile)),
                ),
                look=Look(Tone.GO, detail=tile.why_not or tile.facts.replace("\n", ". ") + "."),
            )
        if phones := evening.phones:
            if phones.on:
                offer = Offer("phones", "Phones", partial(PhonesMenu, evening))
            else:
                offer = Offer("phones", "Switch phones on", evening.invite_phones)
            yield offer.at(TILES, len(self._tiles))

    def _start(self, game: AnyGame) -> Menu | None:
        missing = [seat for seat in self._table.people if seat.device not in self._table.connected]
        if 0 < len(missing) < len(self._table.people):
            return Missing(self._evening, game, missing)
        self._evening.start(game)
        return None

    def _extras(self, device: Device) -> Iterator[Offer]:
        """The row of buttons under the tiles."""
        evening = self._evening
        chosen = self._evening.preferences
        if evening.household.unfinished:
            yield saved_games.continuing(evening, device)
        yield names.adding(evening, device)._replace(reach=Reach((Action.NORTH,), key="T"))
        yield Offer("players", "Players", partial(PlayersMenu, evening))
        yield Offer("set-up", "Set-up", partial(SetUps, evening))
        yield occasion.opening(evening)
        yield cards.opening(evening)
        yield Offer(
            "little-ones",
            f"Little ones: {'on' if chosen.little_ones else 'off'}",
            partial(setattr, chosen, "little_ones", not chosen.little_ones),
            look=Look(detail=cards.LITTLE_ONES, chosen=chosen.little_ones),
        )
        yield from voice.in_the_lobby(evening)
        yield Offer("settings", "Settings", partial(SettingsMenu, evening))
        yield Offer("how-to-play", "How to play", partial(HowToPlay, evening.games))
        caution = Caution("Good night?", "Telly Night will close.", "Quit", "Stay")
        yield Offer("quit", "Quit", evening.quit, caution=caution, look=Look(Tone.QUIET))


class Missing(Menu):
    """Asks about seats from another evening, or on a sleeping phone, before a game starts."""

    title = "Is everyone here?"

    def __init__(self, evening: Evening, game: AnyGame, seats: list[Seat]) -> None:
        self._evening = evening
        self._game = game
        self._seats = seats

    def note(self) -> str:
        names = listed([seat.name for seat in self._seats])
        return f"No controller or phone has been heard from for {names}."

    def rows(self, device: Device) -> Iterator[Offer]:
        shared = "Anyone who had a controller shares the host’s. A phone can wake up later."
        start = partial(self._evening.start, self._game)
        yield Offer(
            "with",
            "Start with them",
            start,
            delay=_BEFORE_STARTING_MS,
            look=Look(Tone.GO, detail=shared),
        )
        do = self._without
        detail = "They can still join at any time."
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
                seating.leave(self._evening, seat.seat)
        self.close()
        self._evening.start(self._game)
