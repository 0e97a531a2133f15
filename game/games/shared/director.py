"""What the shared stages need of a game whose cards everyone answers."""

from abc import abstractmethod
from typing import Any

from game.engine.director import Director
from game.engine.rules import M, S
from game.games.shared.rules.cards import Blank, CardToAnswer, Style


class CardDirector(Director[S, M]):
    """Its state is a `Roster` with a `stage`, and its rules take the shared moves."""

    @property
    @abstractmethod
    def style(self) -> Style: ...

    @property
    @abstractmethod
    def answers_read(self) -> bool:
        """The table has asked for every answer to be read aloud."""

    @property
    def spells_it_out(self) -> bool:
        """Someone here goes by the presenter's voice alone."""
        return (self.evening.little_ones or self.answers_read) and self.presenter.voiced

    def has_cards_to_come(self, seat: int) -> bool:
        return not self.state.last_round

    @property
    def card(self) -> CardToAnswer:
        """The card in play, secrets included."""
        stage = getattr(self.state, "stage", None)
        assert isinstance(stage, CardToAnswer)
        return stage

    @property
    def blank(self) -> Blank:
        """The card in play, when that is a blank card."""
        card = self.card
        assert isinstance(card, Blank)
        return card


AnyCardDirector = CardDirector[Any, Any]
