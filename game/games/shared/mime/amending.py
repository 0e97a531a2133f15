"""The recap's questions: whose an unclaimed phrase was, and what needs putting right."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.beats import Beat
from game.engine.devices import Action, Device
from game.engine.offers import Look, Offer, Reach, Tone
from game.engine.pages import Page
from game.games.shared.mime import cues, lines, pages
from game.games.shared.mime.card import CardInPlay
from game.games.shared.mime.faces import face_offers, with_a_cursor
from game.games.shared.mime.naming import claims
from game.games.shared.mime.rules import moves
from game.games.shared.mime.rules.round import Outcome

ANSWER_AGAIN_MS = 300  # the delay of offers that are taken several times running


def whose_was_it(card: CardInPlay, number: int) -> Beat:
    """Ask who guessed a phrase, or called its broken rule. If nobody did, it was missed."""
    director = card.director
    outcome = card.round.lines[number].outcome
    guessed = outcome is Outcome.GUESSED

    def answer(seat: int | None) -> None:
        if seat is None:
            _amend(card, number, Outcome.OPEN, ())
        else:
            _amend(card, number, outcome, (seat,))
        director.move_on()

    def offers() -> Iterator[Offer]:
        faces = face_offers(director, "guesser", _candidates(card, number), answer, card.crew)
        if guessed:
            yield from claims(card, faces)
        yield from with_a_cursor(faces, "That was them")
        yield Offer(
            "nobody", "Nobody", partial(answer, None), card.crew, reach=Reach((Action.SHOULDER,))
        )

    def page(phone: Device) -> Page:
        return pages.naming(card, phone, _question(card, number), claimable=guessed)

    card.revealed.add(number)
    if guessed:
        director.say(lines.WHO_GUESSED)
    return Beat(
        cues.WhoseWasIt(number),
        _question(card, number),
        offers=offers,
        waits_for=card.awaited,
        page=page,
    )


def amendment(card: CardInPlay, number: int | None) -> Beat:
    """Change what came of one phrase or, with no `number`, who made wrong calls."""

    def page(phone: Device) -> Page:
        if card.director.table.may(phone, card.crew):
            return Page(_question(card, number), "Tap each name that you want to change.")
        return pages.recap(card, phone, f"Waiting for {card.billing} to put something right.")

    return Beat(
        cues.Amending(number),
        partial(_question, card, number),
        offers=partial(_wrong_calls, card) if number is None else partial(_changes, card, number),
        waits_for=card.awaited,
        page=page,
    )


def _question(card: CardInPlay, number: int | None) -> str:
    if number is None:
        return "Who called “Broken rule” wrongly?"
    answer = card.round.card.phrases[number].answer
    if card.round.lines[number].outcome is Outcome.DROPPED:
        return f"Who called the broken rule in “{answer}”?"
    return f"Who got “{answer}”?"


def _candidates(card: CardInPlay, number: int) -> tuple[int, ...]:
    dropped = card.round.lines[number].outcome is Outcome.DROPPED
    return card.round.audience if dropped else card.round.guessers


def _changes(card: CardInPlay, number: int) -> Iterator[Offer]:
    """A phrase is guessed by ticking who guessed it, so it can never be guessed by nobody."""
    line = card.round.lines[number]
    dropped = line.outcome is Outcome.DROPPED

    def tick(seat: int) -> None:
        if seat in line.takers:
            takers = tuple(each for each in line.takers if each != seat)
        else:
            takers = (seat,) if dropped else (*line.takers, seat)
        scored = Outcome.DROPPED if dropped else Outcome.GUESSED
        _amend(card, number, scored if takers else Outcome.OPEN, takers)

    def mark(outcome: Outcome) -> None:
        if outcome is not line.outcome:
            _amend(card, number, outcome, ())

    for face in _faces(card, _candidates(card, number), tick, "Tick or untick"):
        yield face._replace(look=face.look._replace(chosen=face.look.seat in line.takers))
    yield _button(card, "missed", "Missed", partial(mark, Outcome.OPEN), 0, line.live)
    if card.terms.by_the_book:
        yield _button(card, "dropped", "Rule broken", partial(mark, Outcome.DROPPED), 1, dropped)
    yield _done(card)


def _wrong_calls(card: CardInPlay) -> Iterator[Offer]:
    calls = card.round.wrong_calls

    def change_to(*callers: int) -> None:
        card.director.play(moves.AmendWrongCalls(callers))

    for face in _faces(card, card.round.audience, partial(change_to, *calls), "Add one"):
        count = calls.count(face.look.seat)
        detail = f"Wrong calls: {count}" if count else ""
        yield face._replace(look=face.look._replace(detail=detail))
    yield _button(card, "clear", "Nobody did", change_to, 0, chosen=not calls)
    yield _done(card)


def _faces(
    card: CardInPlay, seats: tuple[int, ...], pick: Callable[[int], object], hint: str
) -> Iterator[Offer]:
    """The lower row for the cursor, which starts on its first face."""
    for column, face in enumerate(face_offers(card.director, "tick", seats, pick, card.crew)):
        reach = Reach(place=(1, column), first=column == 0)
        look = face.look._replace(hint=hint)
        yield face._replace(delay=ANSWER_AGAIN_MS, odds=0, reach=reach, look=look)


def _button(
    card: CardInPlay, name: str, label: str, do: Callable[[], object], column: int, chosen: bool
) -> Offer:
    """One of the upper row for the cursor."""
    offer = Offer(name, label, do, card.crew, delay=ANSWER_AGAIN_MS, look=Look(chosen=chosen))
    return offer.at(0, column)


def _done(card: CardInPlay) -> Offer:
    return Offer(
        "done",
        "Done",
        card.director.move_on,
        card.crew,
        delay=ANSWER_AGAIN_MS,
        odds=1,
        reach=Reach((Action.EAST,), place=(0, 2)),
        look=Look(Tone.GO),
    )


def _amend(card: CardInPlay, number: int, outcome: Outcome, takers: tuple[int, ...]) -> None:
    card.director.play(moves.Amend(number, outcome, takers))
    if takers:
        card.director.cue(cues.Named(takers[-1]))
