"""Each game's own choices, and its rules in pictures."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.engine.devices import Action, Device
from game.engine.game import AnyGame
from game.engine.offers import Look, Offer, Reach
from game.engine.pages import Page
from game.party.evening import Evening
from game.party.menus.menu import Menu


class SetUps(Menu):
    """Lists the games that have anything to set up."""

    title = "Set-up"

    def __init__(self, evening: Evening) -> None:
        self._evening = evening

    def note(self) -> str:
        return "How long each game lasts, and how it is played."

    def rows(self, device: Device) -> Iterator[Offer]:
        for game in self._evening.games:
            if game.set_up(self._evening):
                do = partial(SetUp, self._evening, game)
                yield Offer(f"set-up/{game.id}", game.title, do, look=Look(detail=game.pitch))


class SetUp(Menu):
    """One game's own choices, and about how long it will then take."""

    def __init__(self, evening: Evening, game: AnyGame) -> None:
        self._evening = evening
        self._game = game
        self.title = game.title
        self._note = ""

    def note(self) -> str:
        return self._note

    def rows(self, device: Device) -> Sequence[Offer]:
        plan = self._game.plan(self._evening)
        self._note = f"About {plan.minutes} minutes.\n{plan.note}".strip()
        return self._game.set_up(self._evening)


class HowToPlay(Menu):
    """The rules in pictures, with a page for each game."""

    title = "How to play"
    back = "Got it"

    def __init__(self, games: Sequence[AnyGame], playing: AnyGame | None = None) -> None:
        self._games = [game for game in games if game.how_to_play]
        self._at = self._games.index(playing) if playing in self._games else 0

    @property
    def game(self) -> AnyGame | None:
        return self._games[self._at] if self._games else None

    def page(self, device: Device) -> Page:
        if not (game := self.game):
            return super().page(device)
        return Page(game.title, "\n".join(step.words for step in game.how_to_play))

    def offers(self, device: Device) -> list[Offer]:
        offers = [self.leaving(reach=Reach((Action.SOUTH, Action.EAST, Action.PAUSE), key=""))]
        if len(self._games) > 1:
            after = (self._at + 1) % len(self._games)
            turn = partial(setattr, self, "_at", after)
            ways = (Action.RIGHT, Action.LEFT)
            offers.append(
                Offer("turn", self._games[after].title, turn, self.theirs, reach=Reach(ways))
            )
        return offers
