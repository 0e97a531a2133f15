"""Putting a name to the latest correct guess, while the acting goes on."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.devices import Action, Device
from game.engine.offers import Offer, Tone, Who
from game.games.doubletake import cues
from game.games.doubletake.card import CardInPlay
from game.games.doubletake.people import name_offers
from game.games.doubletake.rules import moves

TO_NAME = 10_000  # ms; after that, the recap asks
TO_ADD_A_NAME = 2000  # for someone who said it at the same moment
_A_GLANCE = 400


class Naming:
    def __init__(self, card: CardInPlay) -> None:
        self._card, self._director = card, card.director
        self._left = 0
        self.ask()

    @property
    def open(self) -> bool:
        return self._left > 0

    @property
    def named(self) -> tuple[int, ...]:
        seen = self._card.view
        return () if seen.latest_guess is None else seen.lines[seen.latest_guess].takers

    def ask(self) -> None:
        unnamed = self._card.view.latest_guess is not None and not self.named
        self._left = TO_NAME if unnamed else 0

    def close(self, within: int = 0) -> None:
        self._left = min(self._left, within)

    def tick(self, dt: int) -> None:
        if self.open:
            self._left -= dt
            if not self.open:
                self._director.cue(cues.NamingOver())

    def offers(self) -> list[Offer]:
        if not self.open:
            return []
        card, seen = self._card, self._card.view
        verb = f"name/{len(seen.lines) - sum(line.live for line in seen.lines)}"
        names = [
            replace(offer, do=None, look=replace(offer.look, chosen=True))
            if offer.look.seat in self.named
            else offer
            for offer in name_offers(self._director, verb, seen.guessers, self._name, card.crew)
        ]
        odds = 0 if self.named else 3  # or scripted players would share every guess, and never part
        names = [
            replace(offer, delay=_A_GLANCE, odds=odds, look=replace(offer.look, hint="Who got it?"))
            for offer in names
        ]
        return [*names, *self._claims(names)]

    def claimants(self, device: Device) -> list[int]:
        """The guessers on a device that has no other part in the round."""
        if self._director.table.may(device, self._card.crew):
            return []
        return [
            seat for seat in self._director.seats_on(device) if seat in self._card.view.guessers
        ]

    def _claims(self, names: list[Offer]) -> Iterator[Offer]:
        for offer in names:
            assert offer.look.seat is not None
            device = self._director.table[offer.look.seat].device
            if device and (sharing := self.claimants(device)):
                who = Who(devices=(device,), calm=True)
                claim = replace(offer, id=f"claim/{offer.id}", who=who)
                if len(sharing) == 1:
                    label = "It’s yours!" if offer.look.chosen else "That was me!"
                    buttons = (Action.SOUTH, *offer.reach.buttons)
                    claim = replace(
                        claim,
                        label=label,
                        reach=replace(claim.reach, buttons=buttons),
                        look=replace(claim.look, hint="", tone=Tone.GO),
                    )
                yield claim

    def _name(self, seat: int) -> None:
        self._director.play(moves.Claim(seat))
        self._director.cue(cues.Named(seat))
        self._left = TO_ADD_A_NAME
