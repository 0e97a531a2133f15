"""Answering in secret: starting the clock, locking answers and taking to paper."""

from dataclasses import replace
from typing import TypeVar

from game.cards.kinds import BlankCard
from game.engine.events import AllLocked, ClockStarted, CommonEvent, Locked
from game.engine.moves import StartClock
from game.engine.refusal import NOT_NOW, Refused, require
from game.games.shared.rules.cards import CardToAnswer, Step, Style
from game.games.shared.rules.moves import LockAnswer, SwitchToPaper

AnsweringMove = StartClock | LockAnswer | SwitchToPaper
C = TypeVar("C", bound=CardToAnswer)


def shuffled(answers: tuple[str, ...], order: tuple[int, ...]) -> tuple[str, ...]:
    require(sorted(order) == list(range(len(answers))), "The answers must be shuffled.")
    return tuple(answers[index] for index in order)


def options_of(card: BlankCard, order: tuple[int, ...], style: Style) -> tuple[str, ...]:
    """The answers that a blank card offers, which it does only in Pick."""
    if style is not Style.PICK:
        return ()
    require(card.offers_a_choice, "Pick needs a card with answers.")
    return shuffled(card.answers, order)


def answer(
    card: C, move: AnsweringMove, people: tuple[int, ...], answering: tuple[int, ...]
) -> tuple[C, list[CommonEvent]]:
    """The card after a move. `answering` is the `people` present and any panellists who play."""
    match card.step, move:
        case Step.READING | Step.ANSWERING, StartClock(seconds, on_paper):
            # A card that nobody answered can be tried again.
            require(not any(map(card.answered, people)), NOT_NOW)
            require(set(on_paper) <= set(people), "Only people write on paper.")
            card = replace(card, step=Step.ANSWERING, answers={}, on_paper=frozenset(on_paper))
            return card, [ClockStarted(seconds)]
        case Step.ANSWERING, LockAnswer(seat, text):
            require(seat in answering, "That seat is not playing this card.")
            require(seat not in card.on_paper, "This answer goes on paper.")
            offered = text is None or not card.options or text in card.options
            require(offered, "That is not one of the answers.")
            happened: list[CommonEvent] = [Locked(seat)]
            if set(answering) - set(card.answers) == {seat}:
                happened.append(AllLocked())
            return replace(card, answers={**card.answers, seat: text or None}), happened
        case Step.ANSWERING, SwitchToPaper(seat):
            require(seat in people, "Only people write on paper.")
            require(not card.options and seat not in {*card.answers, *card.on_paper}, NOT_NOW)
            return replace(card, on_paper=card.on_paper | {seat}), []
    raise Refused(NOT_NOW)
