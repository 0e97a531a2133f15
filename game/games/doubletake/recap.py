"""The card, shown at last. It asks for the names that are missing, and otherwise moves on."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.engine.beats import Beat, Script
from game.engine.devices import Action, Device
from game.engine.events import Revealed
from game.engine.moves import Settle
from game.engine.offers import Look, Offer, Reach, Tone
from game.engine.pages import Page
from game.engine.players import listed
from game.games.doubletake import cues, lines
from game.games.doubletake.card import CardInPlay
from game.games.doubletake.people import name_offers, with_a_cursor
from game.games.doubletake.rules import events, moves
from game.games.doubletake.rules.moves import Outcome
from game.games.doubletake.rules.state import Line

_A_PHRASE = 2600  # ms
_A_LOOK_AT_THE_CARD = 7000
_A_GLANCE = 300
OUTCOMES = {Outcome.GUESSED: "Guessed", Outcome.OPEN: "Missed", Outcome.DROPPED: "Rule broken"}


class Recap:
    def __init__(self, card: CardInPlay) -> None:
        self._card, self._director = card, card.director
        self._beat = partial(Beat, undoable=self._amended)
        self._held = False  # someone is putting things right, so it waits for them
        self._amending: cues.Amending | None = None

    def script(self, unhurried: bool) -> Script:
        """It is `unhurried` after an undo, or it would write the same points straight back."""
        card, self._held = self._card, unhurried
        if not (unhurried or card.shown):
            self._director.say(lines.RECAP)
        for number, line in enumerate(card.view.lines):
            if line == Line(Outcome.GUESSED):
                yield self._question(number)
            elif line.outcome is Outcome.GUESSED and not (unhurried or number in card.shown):
                yield self._solution(number)
        if not unhurried:
            self._review()
            yield self._summary()
        while self._held:
            yield self._amendment(self._amending) if self._amending else self._summary()
        self._director.play(Settle())

    def _amended(self) -> bool:
        """Before any change here, the step that an undo would take back is the whole round."""
        latest = (event for event, _ in reversed(self._director.game.moments))
        marks = (event for event in latest if isinstance(event, Revealed | events.Amended))
        return isinstance(next(marks, None), events.Amended)

    def _solution(self, number: int) -> Beat:
        director, seen = self._director, self._card.view
        names = [director.spoken(seat) for seat in seen.lines[number].takers]
        director.say(lines.GUESSED_BY, names=names)
        return self._beat(
            cues.Solving(number), seen.phrases[number].answer, _A_PHRASE, hurry="Next"
        )

    def _question(self, number: int) -> Beat:
        card, director = self._card, self._director

        def answer(outcome: Outcome, *takers: int) -> None:
            self._amend(number, outcome, takers)
            director.move_on()

        def offers() -> Iterator[Offer]:
            name = partial(answer, Outcome.GUESSED)
            names = name_offers(director, "guesser", card.view.guessers, name, card.crew)
            yield from with_a_cursor(names, "Guesser")
            nobody = Offer("nobody", "Nobody got it", partial(answer, Outcome.OPEN), card.crew)
            yield replace(nobody, reach=Reach((Action.SHOULDER,)), look=Look(Tone.QUIET))

        director.say(lines.WHO_GUESSED)
        headline = f"Who got “{card.view.phrases[number].answer}”?"
        return self._beat(cues.Solving(number), headline, offers=offers)

    def _review(self) -> None:
        card = self._card.view.lines
        count = sum(line.outcome is Outcome.GUESSED for line in card)
        review = {0: lines.NONE_GUESSED, len(card): lines.ALL_SIX}.get(count, lines.SOME_GUESSED)
        self._director.say(review, count=count)

    def _summary(self) -> Beat:
        def page(device: Device) -> Page:
            mends = self._director.table.may(device, self._card.crew)
            note = "Anything wrong? Tap its phrase." if mends else ""
            return Page(self._card.view.category, note)

        headline = "Which one needs putting right?" if self._held else "Is that all correct?"
        lasts, countdown = (None, "") if self._held else (_A_LOOK_AT_THE_CARD, "Scoring")
        return self._beat(cues.Summary(), headline, lasts, countdown, offers=self._rows, page=page)

    def _go_to(self, held: bool, amending: cues.Amending | None = None) -> None:
        self._held, self._amending = held, amending
        self._director.move_on()

    def _rows(self) -> Iterator[Offer]:
        seen, held = self._card.view, self._held
        theirs = partial(Offer, who=self._card.crew, delay=_A_GLANCE if held else None)
        rows: list[tuple[int | None, str, str]] = [
            (number, phrase.answer, self._credit(line))
            for number, (phrase, line) in enumerate(zip(seen.phrases, seen.lines, strict=True))
        ]
        if seen.wrong_calls or held:
            callers = [self._director.name(seat) for seat in dict.fromkeys(seen.wrong_calls)]
            rows.append((None, "Wrong calls", listed(callers) if callers else "None"))
        for row, (number, label, detail) in enumerate(rows):
            mend = partial(self._go_to, True, cues.Amending(number))
            offer = theirs(
                f"row/{row}", label, mend, look=Look(Tone.CHOICE, hint="Change", detail=detail)
            )
            yield offer.at(row) if held else offer
        settle = partial(self._go_to, False)
        done = Offer(
            "settle", "Write the points", settle, self._card.crew, odds=1, look=Look(Tone.GO)
        )
        if held:
            yield replace(done, reach=Reach(place=(len(rows), 0), first=True))
            return
        yield replace(done, reach=Reach((Action.SOUTH,)))
        buttons = (Action.WEST, Action.UP, Action.DOWN)
        hold = partial(self._go_to, True)
        yield theirs(
            "mend", "Put something right", hold, delay=0, reach=Reach(buttons, key="C or ↓")
        )

    def _credit(self, line: Line) -> str:
        outcome = OUTCOMES.get(line.outcome, OUTCOMES[Outcome.OPEN])
        names = [self._director.name(seat) for seat in line.takers]
        joint = ", says" if line.outcome is Outcome.DROPPED else ":"
        return f"{outcome}{joint} {listed(names)}" if names else outcome

    def _amendment(self, cue: cues.Amending) -> Beat:
        def headline() -> str:
            if cue.line is None:
                return "Who called “Broken rule” wrongly?"
            seen = self._card.view
            dropped = seen.lines[cue.line].outcome is Outcome.DROPPED
            answer = seen.phrases[cue.line].answer
            return f"Who {'called the broken rule in' if dropped else 'got'} “{answer}”?"

        return self._beat(cue, headline, offers=partial(self._changes, cue.line))

    def _changes(self, number: int | None) -> Iterator[Offer]:
        card, seen = self._card, self._card.view
        line = None if number is None else seen.lines[number]
        ticked = line.takers if line else seen.wrong_calls
        anyone = line is None or line.outcome is Outcome.DROPPED
        seats, tick = seen.audience if anyone else seen.guessers, partial(self._tick, number)
        for column, name in enumerate(name_offers(self._director, "tick", seats, tick, card.crew)):
            reach = Reach(place=(1, column), first=not column)
            look = replace(name.look, chosen=name.look.seat in ticked, hint="Tick or untick")
            yield replace(name, delay=_A_GLANCE, odds=0, reach=reach, look=look)
        theirs = partial(Offer, who=card.crew, delay=_A_GLANCE)
        for column, (outcome, label) in enumerate(OUTCOMES.items() if line else ()):
            assert line and number is not None
            chosen = outcome is line.outcome or (outcome is Outcome.OPEN and line.live)
            do = partial(self._mark, number, outcome)
            yield theirs(
                f"outcome/{outcome}",
                label,
                do,
                reach=Reach(place=(0, column)),
                look=Look(chosen=chosen),
            )
        back = partial(self._go_to, True)
        yield theirs(
            "back",
            "Done",
            back,
            odds=1,
            reach=Reach((Action.EAST,), place=(0, 3)),
            look=Look(Tone.GO),
        )

    def _mark(self, number: int, outcome: Outcome) -> None:
        if outcome is not self._card.view.lines[number].outcome:
            self._amend(number, outcome, ())

    def _tick(self, number: int | None, seat: int) -> None:
        seen = self._card.view
        ticked = list(seen.wrong_calls if number is None else seen.lines[number].takers)
        if seat in ticked:
            ticked.remove(seat)
        else:
            ticked.append(seat)
        if number is None:
            self._director.play(moves.AmendWrongCalls(tuple(ticked)))
        elif seen.lines[number].outcome is Outcome.DROPPED:
            self._amend(number, Outcome.DROPPED, tuple(ticked[-1:]))
        else:
            self._amend(number, Outcome.GUESSED, tuple(ticked))

    def _amend(self, number: int, outcome: Outcome, takers: tuple[int, ...]) -> None:
        self._director.play(moves.Amend(number, outcome, takers))
        for seat in takers[-1:]:
            self._director.cue(cues.Named(seat))
