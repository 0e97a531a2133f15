"""The performance, from “Go!” to “Cut!”."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.engine.beats import Beat, Script
from game.engine.devices import KEYBOARD, Action, Device
from game.engine.offers import Caution, Look, Offer, Reach, Tone, on
from game.engine.pages import Page
from game.games.shared.mime import cues, lines, pages
from game.games.shared.mime.briefing import Briefing
from game.games.shared.mime.card import CardInPlay
from game.games.shared.mime.naming import Naming
from game.games.shared.mime.peek import (
    ANOTHER_LOOK_MS,
    break_off,
    look_at_the_card,
    phrase_steps,
    put_the_card_up,
    take_the_card_down,
)
from game.games.shared.mime.rules import moves
from game.games.shared.mime.rules.round import Step
from game.games.shared.mime.ruling import ruling
from game.games.shared.mime.view import Source
from game.presenter import common

SAME_CALL_MS = 2000  # a second “Correct” or “Skip” within this is the other actor's echo
_SECOND_PRESS_MS = 1000
_BOW_MS = 1500
_LAST_CHANCE_TO_NAME_MS = 4000
_TIME_CALLS = {
    60: common.MINUTE_LEFT,
    30: common.THIRTY_SECONDS_LEFT,
    10: common.TEN_SECONDS_LEFT,
}
_CALLS = ("correct", "skip", "half", "broken-rule", "peek")
_END = Caution("End the round?", "The phrases that are left score nothing.", "Cut!", "Keep acting")


class Acting:
    """The script of a mime up to its recap, and the actors' calls while the clock runs."""

    def __init__(self, card: CardInPlay) -> None:
        self._card = card
        self._director = card.director
        self._naming = Naming(card)
        self._needs_briefing = True  # so too after an undo or Continue, which cover the card
        self._peek_wanted = False
        self._read_from_a_phone = False
        self._dead_ms: dict[str, int] = {}  # how much longer each of these calls is ignored
        self._seconds_left: int | None = None
        self._connected = set(self._director.table.connected)

    def script(self) -> Script:
        """It ends at the recap, or when the game has called these actors off."""
        card = self._card
        while card.in_play and card.round.step is not Step.RECAP:
            if card.round.step is Step.CUT:
                yield from self._cut()
            elif card.round.step is Step.RULING:
                take_the_card_down(card)
                self._naming.close()
                yield from ruling(card)
            elif card.round.step is Step.ACTING and self._is_over():
                self._director.play(moves.TimeUp())
            elif self._needs_briefing:
                yield from Briefing(card).script()
                self._needs_briefing = self._read_from_a_phone = False
            elif self._has_lost_the_card():
                self._stop_for_the_card()
            elif self._peek_wanted:
                yield from self._peek()
            elif card.source is Source.BACKS and not (card.on_tv or card.showing):
                yield from put_the_card_up(card)
            else:
                yield self._performance()

    def _is_over(self) -> bool:
        won = self._card.terms.decided() and not self._naming.open
        return self._director.game.clock.run_out or won

    def _has_lost_the_card(self) -> bool:
        card = self._card
        return not card.seen or (self._read_from_a_phone and not card.showing)

    def _stop_for_the_card(self) -> None:
        self._needs_briefing = True
        self._card.has_been_read = False
        self._director.presenter.hush()
        take_the_card_down(self._card)
        self._director.cue(cues.CardLost())
        self._director.say(lines.CARD_LOST)

    def _performance(self) -> Beat:
        card = self._card
        director = self._director
        self._dead_ms = dict.fromkeys(_CALLS, _SECOND_PRESS_MS)
        self._seconds_left = director.game.clock.seconds_left

        def interrupted() -> bool:
            return (
                card.round.step is not Step.ACTING or self._is_over() or self._has_lost_the_card()
            )

        return Beat(
            card.card_up() if card.on_tv else cues.Acting(),
            self._headline,
            until=interrupted,
            offers=self._offers,
            waits_for=card.awaited,
            page=partial(pages.acting, card),
            clock=True,
            tick=self._tick,
            paused=partial(break_off, card),
        )

    def _tick(self, dt: int) -> None:
        director = self._director
        self._naming.tick(dt)
        if self._card.showing:
            self._read_from_a_phone = True
        still_dead = {call: ms - dt for call, ms in self._dead_ms.items() if ms > dt}
        if len(still_dead) < len(self._dead_ms) or self._connected != director.table.connected:
            self._connected = set(director.table.connected)
            director.cue(cues.OffersChanged())
        self._dead_ms = still_dead
        before = self._seconds_left
        now = director.game.clock.seconds_left
        self._seconds_left = now
        for second, time_call in _TIME_CALLS.items():
            if before and now and now <= second < before:
                director.say(time_call)

    def _headline(self) -> str:
        if self._naming.open:
            return "Anyone else?" if self._naming.named else "Who got it?"
        return "Shout out the whole phrase!"

    def _offers(self) -> Iterator[Offer]:
        yield from self._card.offers_on_stage()
        if not self._card.terms.decided():
            borrowed = self._naming.borrowed_buttons
            for call in self._calls():
                kept = tuple(button for button in call.reach.buttons if button not in borrowed)
                yield call._replace(reach=call.reach._replace(buttons=kept)) if borrowed else call
        yield from self._naming.offers()

    def _calls(self) -> Iterator[Offer]:
        card = self._card
        director = self._director
        correct = self._call("correct", "Correct", self._correct, Action.SOUTH, Tone.GO)
        yield correct._replace(odds=6)
        skip = self._call("skip", "Skip", self._skip, Action.EAST)
        yield from self._with_an_arrow(skip, Action.RIGHT, "S or →")
        if card.terms.by_the_book:
            half = self._call("half", "Half", self._half, Action.WEST)
            yield from self._with_an_arrow(half, Action.LEFT, "H or ←")
            call_it = partial(director.play, moves.CallBrokenRule())
            yield self._call("broken-rule", "Broken rule", call_it, Action.NORTH)
        if card.on_tv:
            yield from phrase_steps(card, Action.DOWN)
        elif not card.showing and card.source is not Source.PRINTED:
            peek = self._call("peek", "Peek", self._ask_to_peek, Action.SHOULDER, Tone.QUIET)
            yield from self._with_an_arrow(peek, Action.DOWN, "Space or ↓")
        end = partial(director.play, moves.TimeUp())
        in_pause = Offer("cut", "End the round", end, card.crew, _END, reach=Reach(in_pause=True))
        yield in_pause
        if director.game.clock.length is None:  # nothing else will end it
            yield in_pause._replace(
                who=card.callers, reach=Reach((Action.UP,)), look=Look(Tone.QUIET)
            )

    def _call(
        self,
        name: str,
        label: str,
        do: Callable[[], object],
        button: Action,
        tone: Tone = Tone.PLAIN,
    ) -> Offer:
        """One of the actors' calls. It is dead for a moment after it is made."""
        return Offer(
            name,
            label,
            None if name in self._dead_ms else do,
            self._card.callers,
            delay=0,
            reach=Reach((button,)),
            look=Look(tone),
        )

    def _with_an_arrow(self, call: Offer, arrow: Action, keys: str) -> Iterator[Offer]:
        """A TV remote counts as the keyboard and has no letters, so the keyboard gets an arrow."""
        if self._director.table.may(KEYBOARD, call.who):
            yield call._replace(
                who=on(KEYBOARD), reach=Reach((arrow, *call.reach.buttons), key=keys)
            )
        yield call._replace(who=call.who._replace(barred=(*call.who.barred, KEYBOARD)))

    def _correct(self) -> None:
        card = self._card
        director = self._director
        line = card.round.current
        director.play(moves.Correct())
        self._dead_ms |= {"correct": SAME_CALL_MS, "skip": SAME_CALL_MS}
        # Actors who read the card anywhere but on a phone may have strayed from its order.
        if card.showing:
            card.revealed.add(line)
        director.cue(cues.Guessed(card.round.card.phrases[line] if card.showing else None))
        self._naming.ask()
        for seat in self._naming.named:  # a lone guesser needs no asking
            director.cue(cues.Named(seat))

    def _skip(self) -> None:
        self._director.play(moves.Skip())
        self._dead_ms["skip"] = SAME_CALL_MS
        self._director.cue(cues.Skipped())

    def _half(self) -> None:
        self._director.play(moves.Half())
        self._dead_ms["half"] = _SECOND_PRESS_MS
        self._director.cue(cues.HalfRight())

    def _ask_to_peek(self) -> None:
        self._peek_wanted = True
        self._director.move_on()

    def _peek(self) -> Script:
        card = self._card
        self._peek_wanted = False
        south = Reach((Action.SOUTH, Action.SHOULDER))
        go = Offer(
            "go", "Go!", self._director.move_on, card.crew, odds=1, reach=south, look=Look(Tone.GO)
        )
        yield from look_at_the_card(card, ANOTHER_LOOK_MS, lambda: go)
        take_the_card_down(card)

    def _cut(self) -> Script:
        card = self._card
        director = self._director
        naming = self._naming
        naming.close(within_ms=_LAST_CHANCE_TO_NAME_MS)
        director.presenter.hush()
        director.say(lines.CUT)
        take_the_card_down(card)

        def headline() -> str:
            return "Who got the last one?" if naming.open and not naming.named else "Take a bow!"

        def page(phone: Device) -> Page:
            if naming.open:
                return pages.naming(card, phone, "Who got the last one?")
            return pages.recap(card, phone)

        bow = Beat(
            cues.Cut(),
            headline,
            _BOW_MS,
            offers=naming.offers,
            waits_for=card.awaited,
            page=page,
            tick=naming.tick,
        )
        yield bow
        if naming.open:
            yield replace(bow, lasts=None, until=lambda: not naming.open)
        director.play(moves.ShowRecap())
