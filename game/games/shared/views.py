"""What the room may see of a card that everyone answers."""

from dataclasses import dataclass

from game.cards import placeholders
from game.cards.placeholders import Role
from game.engine.pages import CardRun
from game.games.shared.clocks import seconds_to_answer
from game.games.shared.director import AnyCardDirector
from game.games.shared.rules.cards import NO_NAMES, Blank, CardNames, CardToAnswer, Step, bare
from game.games.shared.rules.laughs import laughs_by_group


@dataclass(frozen=True)
class CardFace:
    """The side of a card that is read out."""

    text: str  # as written, with its placeholders
    side: str | None = None
    names: CardNames = NO_NAMES

    def runs(self, answer: str = "") -> tuple[CardRun, ...]:
        """The text in order: plain words, names with their seats, and the blank."""
        named = {Role.STAR: self.names.star, Role.OTHER: self.names.other}
        runs = []
        for role, text in placeholders.runs(self.text):
            if role is Role.BLANK:
                runs.append(CardRun(bare(answer), blank=True))
            elif who := named.get(role):
                runs.append(CardRun(who.name, who.seat))
            else:
                runs.append(CardRun(self.names.fill(text)))
        return tuple(runs)


@dataclass(frozen=True)
class AnsweringView:
    """A card before its reveal. Nothing here depends on what anyone has chosen."""

    card: CardFace
    step: Step
    options: tuple[str, ...]
    locked: frozenset[int]
    on_paper: frozenset[int]
    seconds: int | None  # that the clock will start with


@dataclass(frozen=True)
class ShownAnswer:
    """An answer that has been revealed, with everyone who gave it."""

    seats: tuple[int, ...]
    text: str  # empty if it is on paper
    laughs: int = 0


@dataclass(frozen=True)
class DoubtfulPair:
    """Two answers that may or may not be the same."""

    first: ShownAnswer
    second: ShownAnswer
    same: bool  # as the host has it so far


@dataclass(frozen=True)
class DoubtsView:
    """The pairs that the host is being asked about, and their card."""

    card: CardFace
    pairs: tuple[DoubtfulPair, ...]


def face_of(stage: CardToAnswer) -> CardFace:
    return CardFace(stage.card.text, stage.card.side, stage.names)


def answering_view(director: AnyCardDirector) -> AnsweringView:
    card = director.card
    seconds = seconds_to_answer(director, bool(card.options))
    locked = frozenset(card.answers)
    return AnsweringView(face_of(card), card.step, card.options, locked, card.on_paper, seconds)


def shown_answer(blank: Blank, seats: tuple[int, ...]) -> ShownAnswer:
    """The answer that these seats gave, once it has been revealed."""
    laughs = laughs_by_group(blank)[blank.group_of(seats[0])]
    return ShownAnswer(seats, blank.text_of(seats), laughs)
