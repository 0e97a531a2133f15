"""The recap: the phrases that nobody got, and then the whole card. It moves on by itself."""

from collections import Counter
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
from game.games.shared.mime import cues, lines, pages
from game.games.shared.mime.amending import ANSWER_AGAIN_MS, amendment, whose_was_it
from game.games.shared.mime.card import CardInPlay
from game.games.shared.mime.rules import events
from game.games.shared.mime.rules.round import Line, Outcome

_MISSED_PHRASE_MS = 2300
# A brisk recap shares its time between the missed phrases, so long as each can still be read.
_ALL_MISSED_PHRASES_MS = 5600
_QUICKEST_PHRASE_MS = 1400
_BRISK_SUMMARY_MS = 3200
_SUMMARY_MS = 7000


class Recap:
    """The script that goes through a mime's card, and then writes its points."""

    def __init__(self, card: CardInPlay, picked_up: bool) -> None:
        """One that is `picked_up` after an undo waits, or it would write the same points back."""
        self._card = card
        self._director = card.director
        self._held = picked_up  # someone is putting things right, so it waits for them
        self._amending: cues.Amending | None = None

    def script(self) -> Script:
        for beat in self._beats():
            yield replace(beat, undoable=self._has_been_amended)
        self._director.play(Settle())

    def _beats(self) -> Script:
        yield from self._missing_names()
        if not self._held:
            yield from self._missed_phrases()
            self._review()
            yield self._summary()
        while self._held:
            if cue := self._amending:
                self._amending = None
                yield amendment(self._card, cue.line)
                yield from self._missing_names()
            else:
                yield self._summary()

    def _has_been_amended(self) -> bool:
        """Whether anything has been put right. Until then, an undo would lose the whole round."""
        latest_first = (event for event, _ in reversed(self._director.game.moments))
        marks = (event for event in latest_first if isinstance(event, Revealed | events.Amended))
        return isinstance(next(marks, None), events.Amended)

    def _missing_names(self) -> Script:
        """Ask who scores for each phrase that was guessed or dropped with nobody named."""
        for number, line in enumerate(self._card.round.lines):
            if not (line.live or line.takers):
                yield whose_was_it(self._card, number)

    def _missed_phrases(self) -> Script:
        card = self._card
        missed = [
            n for n, line in enumerate(card.round.lines) if line.outcome is not Outcome.GUESSED
        ]
        if not missed:
            return
        lasts = _MISSED_PHRASE_MS
        if not card.terms.by_the_book:
            lasts = min(lasts, max(_QUICKEST_PHRASE_MS, _ALL_MISSED_PHRASES_MS // len(missed)))
        self._director.say(lines.RECAP)
        for number in missed:
            card.revealed.add(number)
            answer = card.round.card.phrases[number].answer
            page = partial(
                pages.recap, card, note=f"You all missed “{answer}”. {pages.RECAP_GOES_ON}"
            )
            yield Beat(cues.Missed(number), "Nobody got…", lasts, hurry="Next", page=page)

    def _review(self) -> None:
        played = self._card.round
        count = len(played.guessed)
        if count == 0:
            self._director.say(lines.NONE_GUESSED)
        elif count == len(played.lines):
            self._director.say(lines.ALL_SIX)
        else:
            self._director.say(lines.SOME_GUESSED, count=count)

    def _summary(self) -> Beat:
        card = self._card
        card.revealed.update(range(len(card.round.lines)))
        cue = cues.Summary(tuple(map(self._credit, card.round.lines)), self._wrong_calls())
        held = Beat(
            cue,
            "Which one needs putting right?",
            offers=partial(self._rows, cue),
            waits_for=card.awaited,
            page=self._page,
        )
        if self._held:
            return held
        lasts = _SUMMARY_MS if card.terms.by_the_book else _BRISK_SUMMARY_MS
        return replace(held, headline="Is that all correct?", lasts=lasts, countdown="Scoring")

    def _page(self, phone: Device) -> Page:
        card = self._card
        if self._director.table.may(phone, card.crew):
            return pages.recap(card, phone, "If anything is wrong, tap its phrase.")
        return pages.recap(card, phone, f"Waiting for {card.billing} to check the points.")

    def _credit(self, line: Line) -> str:
        names = listed([self._director.name(seat) for seat in line.takers])
        if line.outcome is Outcome.GUESSED:
            return f"✓ {names}"
        return f"Rule broken, says {names}" if line.outcome is Outcome.DROPPED else "Missed"

    def _wrong_calls(self) -> str:
        callers = []
        for seat, calls in Counter(self._card.round.wrong_calls).items():
            name = self._director.name(seat)
            callers.append(name if calls == 1 else f"{name} ×{calls}")
        can_be_added = self._held and self._card.terms.by_the_book
        return listed(callers) or ("None" if can_be_added else "")

    def _go_to(self, held: bool, amending: cues.Amending | None = None) -> None:
        self._held = held
        self._amending = amending
        self._director.move_on()

    def _rows(self, cue: cues.Summary) -> Iterator[Offer]:
        """A phone can tap any row at once. Other devices get a cursor once the recap is held."""
        crew = self._card.crew
        held = self._held
        answers = [phrase.answer for phrase in self._card.round.card.phrases]
        rows: list[tuple[int | None, str, str]] = [
            (number, answer, cue.credits[number]) for number, answer in enumerate(answers)
        ]
        if cue.wrong_calls:
            rows.append((None, "Wrong calls", cue.wrong_calls))
        for row, (number, label, credit) in enumerate(rows):
            yield Offer(
                f"row/{row}",
                label,
                partial(self._go_to, True, cues.Amending(number)),
                crew,
                delay=ANSWER_AGAIN_MS if held else None,
                reach=Reach(place=(row, 0)) if held else Reach(),
                look=Look(Tone.CHOICE, hint="Change", detail=credit),
            )
        yield Offer(
            "settle",
            "Write the points",
            partial(self._go_to, False),
            crew,
            odds=1,
            reach=Reach(place=(len(rows), 0), first=True) if held else Reach((Action.SOUTH,)),
            look=Look(Tone.GO),
        )
        if not held:
            reach = Reach((Action.WEST, Action.UP, Action.DOWN), key="C or ↓")
            hold = partial(self._go_to, True)
            yield Offer("mend", "Put something right", hold, crew, delay=0, reach=reach)
