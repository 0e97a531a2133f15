"""An evening with no TV and no server, and the words in which every test plays one.

`Rig` is a `Lounge` with the TV on, and the tests' `ServedLounge` is one with the phone server.
"""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from game.cards.dealing import Pile
from game.cards.kinds import Card
from game.engine.cues import Cue
from game.engine.devices import KEYBOARD, Device, DeviceKind
from game.engine.game import AnyGame
from game.engine.match import Match
from game.engine.offers import Field, Offer
from game.engine.players import MOST_SEATS
from game.games.catalogue import GAMES
from game.party import seating
from game.party.evening import Evening
from game.party.gate import Gate
from game.party.household import Household
from game.presenter.lines import Lines
from tools.rigs import set_up

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
ANN, BOB, CY, DI, ED, FLO, GUS, HAL = range(MOST_SEATS)
PANELLIST = None  # in place of a device
_WORDS = ("custard", "a teapot", "socks")
LONGEST_WAIT_MS = 300_000
MOST_STEPS = 40_000


def pad(number: int) -> Device:
    return Device(DeviceKind.PAD, str(number))


def phone(number: int) -> Device:
    return Device(DeviceKind.PHONE, str(number))


PADS = tuple(map(pad, range(MOST_SEATS)))
PHONES = tuple(map(phone, range(MOST_SEATS)))


def take_a_usual_offer(gate: Gate, chance: random.Random, devices: Sequence[Device] = ()) -> None:
    table = gate.evening.table
    held = devices or dict.fromkeys([table.host, *table.attended])
    usual = [(d, o) for d in held for o in gate.offers(d) if o.live and o.odds]
    if usual:
        device, offer = chance.choices(usual, [offer.odds for _, offer in usual])[0]
        gate.act(device, offer.id, chance.choice(_WORDS) if isinstance(offer.do, Field) else "")


class Lounge:
    """Wherever a device may be left out, it is the host's."""

    step_ms = 250  # time passes in steps of this length

    def __init__(
        self,
        home: Path,
        seed: int = 1,
        games: Sequence[AnyGame] = GAMES,
        decks: Sequence[Path] = (),
    ) -> None:
        self.evening = Evening(Household(home, games, decks), seed)
        self.evening.household.library.stock()
        self.gate, self.table = Gate(self.evening), self.evening.table
        self.chance = random.Random(seed)
        self.cues: list[Cue] = []  # all that there have been, unless a TV has taken them
        self._chosen: set[str] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.evening.close()

    # Setting up

    def controllers(self, count: int) -> Sequence[Device]:
        """Controllers that nobody sits at yet."""
        return [each for each in PADS if not self.table.on(each)][:count]

    def seat(self, *devices: Device | None) -> list[Device]:
        """Seat Ann, Bob, Cy and so on at these devices, and return every person's device."""
        for device in devices:
            name = self.table.spare_name(NAMES)
            if device is PANELLIST:
                self.table.add(PANELLIST, name)
            else:
                self.table.connected.add(device)
                seating.join(self.evening, device, name)
        self._catch_up()
        return self.devices

    def choose(self, **options: object) -> None:
        """Set preferences and games' options by their fields' names."""
        self._chosen.update(options)
        for name, value in options.items():
            set_up.choose(self.evening, name, value)

    def stack(self, *cards: Card) -> None:
        """From now on deal these cards in turn, over and over, and other kinds as usual."""
        stacked, deal = set_up.stacks(cards), self.evening.deal

        def deal_stacked(pile: Pile) -> Card:
            return next(stacked[pile.kind]) if pile.kind in stacked else deal(pile)

        self.evening.deal = deal_stacked  # type: ignore[method-assign]

    def start(
        self,
        game_id: str,
        devices: Sequence[Device | None] | None = None,
        *,
        cards: Sequence[Card] = (),
        first: int | None = ANN,
        explained: bool = True,
        **options: object,
    ) -> Match:
        """Start a game, with `set_up.USUAL` for each option that the test has not chosen.

        With no `devices`, it is played by those who are seated, or else on three controllers.
        If `first` is None the game picks who starts. Unless `explained`, it explains itself.
        """
        self.evening.end_match()
        if devices is not None:
            self.table.seats = ()
            self.seat(*devices)
        elif not self.table.seats:
            self.seat(*self.controllers(3))
        self.table.connected.update(self.devices)
        self.choose(**set_up.usual_options(self.evening, but=self._chosen) | options)
        self.stack(*cards)
        if explained:
            self.evening.explained.update(set_up.LESSONS)
        game = next(each for each in self.evening.games if each.id == game_id)
        if first is not None:
            plan = game.plan
            game = replace(game, plan=lambda evening: replace(plan(evening), first=first))
        self.evening.start(game)
        self._catch_up()
        return self.match

    def resume(self, by: Device = KEYBOARD) -> Match:
        """Continue the latest unfinished game, with all its devices back. It opens paused."""
        self.evening.resume(self.evening.household.unfinished[0], by)
        self.table.connected.update(self.devices)
        self._catch_up()
        return self.match

    # Looking

    @property
    def match(self) -> Match:
        assert self.evening.match, "no game is being played"
        return self.evening.match

    @property
    def devices(self) -> list[Device]:
        """Each person's device, in the order in which they sit."""
        return [seat.device for seat in self.table.seats if seat.device]

    @property
    def on_tv(self) -> str:
        """The class name of the menu that is open, or else "Lobby" or "Match"."""
        return type(self.gate.on_tv).__name__

    @property
    def headline(self) -> str:
        """The beat's headline, or the title of the menu that is open."""
        on_tv = self.gate.on_tv
        return on_tv.beat.words if isinstance(on_tv, Match) else on_tv.title

    def at(self, cue: object) -> bool:
        """Whether the beat has that cue, or a cue of that class."""
        now = self.match.beat.cue
        return isinstance(now, cue) if isinstance(cue, type) else now == cue

    def offers(self, device: Device | None = None) -> dict[str, Offer]:
        return {offer.id: offer for offer in self.gate.offers(device or self.table.host)}

    def live(self, device: Device | None = None) -> list[str]:
        """The ids of the offers that work now."""
        return [offer.id for offer in self.offers(device).values() if offer.live]

    def note_lines(self) -> list[Lines]:
        """Return a list that grows by each `Lines` that the presenter is given from now on."""
        presenter, noted = self.evening.presenter, []
        say = presenter.say

        def noting(lines: Lines, *given: Any, **slots: Any) -> None:
            noted.append(lines)
            say(lines, *given, **slots)

        presenter.say = noting  # type: ignore[method-assign]
        return noted

    # Waiting

    def wait(self, ms: int = 250) -> None:
        for start in range(0, ms, self.step_ms):
            self._pass(min(self.step_ms, ms - start))

    def wait_until(self, done: Callable[[], object], most_ms: int = LONGEST_WAIT_MS) -> None:
        for _ in range(0, most_ms, self.step_ms):
            if done():
                return
            self._pass(self.step_ms)
        raise TimeoutError(f"still at “{self.headline}”, with {self.live()}")

    def hurry_until(self, done: Callable[[], object]) -> None:
        """Wait, while the host skips each beat that would end by itself."""

        def done_or_skip() -> bool:
            if done():
                return True
            if self.match.beat.lasts is not None and not self.gate.menus:
                self.match.move_on()
            return False

        self.wait_until(done_or_skip)

    def reach(self, cue: object) -> None:
        """Wait for a beat with that cue, or with a cue of that class."""
        self.wait_until(lambda: self.at(cue))

    def wait_for(self, offer_id: str, device: Device | None = None) -> Offer:
        """Wait for that offer to work. The start of an id will do, as "claim" for "claim/2"."""

        def working() -> list[Offer]:
            offers = self.offers(device)
            if offer_id in offers:
                return [offers[offer_id]] if offers[offer_id].live else []
            return [o for o in offers.values() if o.live and o.id.startswith(f"{offer_id}/")]

        self.wait_until(working)
        return working()[0]

    # Playing

    def take(self, offer_id: str, device: Device | None = None, text: str = "") -> None:
        """Wait for an offer as `wait_for` does, and take it."""
        offer = self.wait_for(offer_id, device)
        self._take(offer, device or self.table.host, text)

    def take_each(self, *offer_ids: str, by: Device | None = None) -> None:
        for offer_id in offer_ids:
            self.take(offer_id, by)

    def draft(self, offer_id: str, device: Device, text: str) -> None:
        """Leave that text in a phone's box without sending it."""
        self.gate.act(device, self.wait_for(offer_id, device).id, text, draft=True)

    def step(self, devices: Sequence[Device] = ()) -> None:
        """Someone does what a table usually does, if anything, and a moment passes."""
        take_a_usual_offer(self.gate, self.chance, devices)
        self._pass(self.step_ms)

    def play_until(self, done: Callable[[], object], most_steps: int = MOST_STEPS) -> None:
        for _ in range(most_steps):
            if done():
                return
            self.step()
        raise TimeoutError(f"stuck at “{self.headline}”")

    def play(self) -> None:
        """Play the game to its last beat."""
        self.play_until(lambda: self.match.beat.final)

    # What a TV does differently

    def _pass(self, ms: int) -> None:
        self.cues += self.gate.tick(ms)

    def _catch_up(self) -> None:
        """Let whatever has just been done have its effect, while no time passes."""
        self._pass(0)

    def _take(self, offer: Offer, device: Device, text: str) -> None:
        self.gate.act(device, offer.id, text)
        self._catch_up()
