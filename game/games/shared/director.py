"""What the shared stages need of a game whose cards everyone answers."""

from abc import abstractmethod
from typing import Any

from game.engine.director import Director
from game.engine.guest_cards import GuestCard
from game.engine.rules import M, S
from game.games.shared.answer_options import AnswerOptions
from game.games.shared.rules.cards import Blank, CardToAnswer, Step, Style


class CardDirector(Director[S, M]):
    """The director of a game in which everyone answers cards in secret.

    Its state must be a `Roster` with a `stage`, and its rules must take the shared moves.
    """

    @property
    @abstractmethod
    def style(self) -> Style: ...

    @property
    def spells_it_out(self) -> bool:
        """Whether someone here goes by the presenter's voice alone, and needs all of it read."""
        asked_for = self.evening.options(AnswerOptions).answers_read
        return (self.evening.little_ones or asked_for) and self.presenter.voiced

    def has_cards_to_come(self, seat: int) -> bool:
        return not self.state.last_round

    def guest_card_in_play(self) -> GuestCard | None:
        stage = getattr(self.state, "stage", None)
        if not (isinstance(stage, Blank) and stage.writer and stage.names.star):
            return None
        if stage.step not in (Step.READING, Step.ANSWERING):
            return None
        return self.evening.guest_cards.find(stage.card.text, stage.writer, stage.names.star.name)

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
