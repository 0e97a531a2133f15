"""Each game's own choices, and its rules in pictures."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from game.engine.devices import Action, Device
from game.engine.game import Game
from game.engine.offers import Offer
from game.engine.pages import Page
from game.party.menus.menu import Menu
from game.party.party import Party


class SetUps(Menu):
    title = "Set-up"

    def __init__(self, party: Party) -> None:
        self._party = party

    def note(self) -> str:
        return "How long each game lasts, and how it is played."

    def rows(self, device: Device) -> Iterator[Offer]:
        for game in self._party.games:
            if game.set_up(self._party.evening):
                do = partial(SetUp, self._party, game)
                yield Offer(f"set-up/{game.id}", game.title, do, detail=game.pitch)


class SetUp(Menu):
    def __init__(self, party: Party, game: Game[Any]) -> None:
        self._evening, self._game, self.title = party.evening, game, game.title
        self._note = ""

    def note(self) -> str:
        return self._note

    def rows(self, device: Device) -> Sequence[Offer]:
        plan = self._game.plan(self._evening)
        self._note = f"About {plan.minutes} minutes.\n{plan.note}".strip()
        return self._game.set_up(self._evening)


class HowToPlay(Menu):
    title = "How to play"
    back = "Got it"

    def __init__(self, party: Party) -> None:
        self._games = [game for game in party.games if game.how_to_play]
        playing = party.match.game if party.match else None
        self._at = self._games.index(playing) if playing in self._games else 0

    @property
    def game(self) -> Game[Any] | None:
        return self._games[self._at] if self._games else None

    def page(self, device: Device) -> Page:
        if not (game := self.game):
            return super().page(device)
        return Page(game.title, "\n".join(words for _, _, words in game.how_to_play))

    def offers(self, device: Device) -> list[Offer]:
        offers = [self.leaving(buttons=(Action.SOUTH, Action.EAST, Action.PAUSE), key="")]
        if len(self._games) > 1:
            after = (self._at + 1) % len(self._games)
            turn, ways = partial(setattr, self, "_at", after), (Action.RIGHT, Action.LEFT)
            offers.append(Offer("turn", self._games[after].title, turn, self.theirs, buttons=ways))
        return offers
