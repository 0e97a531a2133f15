"""From “Go!” to “Cut!”."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.engine.beats import Beat, Script
from game.engine.devices import KEYBOARD, Action, Device
from game.engine.offers import Caution, Look, Offer, Reach, Tone, on
from game.engine.pages import Page
from game.games.doubletake import cues, lines
from game.games.doubletake.card import CardInPlay
from game.games.doubletake.naming import Naming
from game.games.doubletake.options import CardWay
from game.games.doubletake.peek import (
    ANOTHER_LOOK,
    break_off,
    eyes_open,
    peek,
    phrase_steps,
    warning,
)
from game.games.doubletake.rules import moves
from game.games.doubletake.rules.state import Step
from game.games.doubletake.ruling import ruling
from game.presenter import common

SAME_CALL = 2000  # ms: a second “Correct” or “Skip” within this is the other actor's echo
_A_BOW = 2800
_LAST_CHANCE_TO_NAME = 5000
_TIME_CALLS = {
    60: common.MINUTE_LEFT,
    30: common.THIRTY_SECONDS_LEFT,
    10: common.TEN_SECONDS_LEFT,
}
_CUT = Caution("End the round?", "The phrases that are left score nothing.", "Cut!", "Keep acting")


def _with_an_arrow(call: Offer, arrow: Action, keys: str) -> tuple[Offer, Offer]:
    """A TV remote counts as the keyboard, and has no letters."""
    return replace(
        call,
        id=f"{call.id}/arrow",
        who=on(KEYBOARD),
        reach=replace(call.reach, buttons=(arrow,), key=keys),
    ), call


class Acting:
    def __init__(self, card: CardInPlay, card_up: bool = False) -> None:
        self._card, self._director = card, card.director
        self._naming = Naming(card)
        self._card_up = card_up
        self._peek_wanted = False
        self._guesses = self._calls = self._halves = 0  # in this beat: each makes its button new
        self._second = self._director.game.clock.seconds_left

    def script(self) -> Script:
        card, director = self._card, self._director
        while (step := card.view.step) in (Step.ACTING, Step.RULING):
            if step is Step.RULING:
                self._card_up = False
                self._naming.close()
                yield from ruling(card)
            elif self._over():
                director.play(moves.TimeUp())
            elif self._peek_wanted:
                self._peek_wanted = False
                yield from peek(card, ANOTHER_LOOK)
                eyes_open(card)
            elif card.way is CardWay.BACKS and not self._card_up:
                self._card_up = yield from warning(card)
            else:
                yield self._performance()
        yield from self._cut()

    def _over(self) -> bool:
        won = self._card.view.decided and not self._naming.open
        return self._director.game.clock.run_out or won

    def _performance(self) -> Beat:
        card, director = self._card, self._director
        self._guesses = self._calls = self._halves = 0

        def paused() -> None:
            if self._card_up:
                self._card_up = False
                break_off(card)

        return Beat(
            cues.CardUp(*card.staging, card.secret)
            if self._card_up
            else cues.Acting(*card.staging),
            self._headline,
            until=lambda: not director.state.clock_running or self._over(),
            offers=self._offers,
            page=self._page,
            clock=True,
            tick=self._tick,
            paused=paused,
        )

    def _tick(self, dt: int) -> None:
        self._naming.tick(dt)
        before, self._second = self._second, self._director.game.clock.seconds_left
        for second, call in _TIME_CALLS.items():
            if before and self._second and self._second <= second < before:
                self._director.say(call)

    def _headline(self) -> str:
        if self._naming.open:
            return "Anyone else?" if self._naming.named else "Who got it?"
        return "Shout out the whole phrase!"

    def _page(self, device: Device) -> Page:
        card = self._card
        note = "Shout it out. On “Correct”, tap to claim it." * bool(self._naming.claimants(device))
        return card.page(device) or Page(
            self._headline(), note, card=card.view.category, awake=True
        )

    def _offers(self) -> Iterator[Offer]:
        card, names = self._card, self._naming.offers()
        yield from card.phone_offers(choosing=not card.view.decided)
        borrowed = {offer.reach.buttons[0] for offer in names if offer.who == card.crew}
        for call in () if card.view.decided else self._calls_open():
            # The names borrow buttons for a moment. A call that has lent its own is for phones,
            # and is new when it gets it back, so that a late name does not land on it.
            lent = not borrowed.isdisjoint(call.reach.buttons)
            yield (
                replace(call, id=f"{call.id}/tap", reach=replace(call.reach, buttons=()))
                if lent
                else call
            )
        yield from names

    def _calls_open(self) -> Iterator[Offer]:
        card, director = self._card, self._director
        call = partial(Offer, who=card.crew)
        yield call(
            f"correct/{self._guesses}",
            "Correct",
            self._correct,
            delay=SAME_CALL if self._guesses else None,
            odds=6,
            reach=Reach((Action.SOUTH,)),
            look=Look(Tone.GO),
        )
        delay, east, west = SAME_CALL if self._calls else None, (Action.EAST,), (Action.WEST,)
        skip = call(
            f"skip/{self._calls}",
            "Skip",
            self._skip,
            delay=delay,
            reach=Reach(east, key="S"),
        )
        yield from _with_an_arrow(skip, Action.RIGHT, "S or →")
        half = call(f"half/{self._halves}", "Half", self._half, reach=Reach(west, key="H"))
        yield from _with_an_arrow(half, Action.LEFT, "H or ←")
        broken = partial(director.play, moves.CallBrokenRule())
        yield call(
            "broken-rule",
            "Broken rule",
            broken,
            reach=Reach((Action.NORTH,)),
            look=Look(Tone.QUIET),
        )
        if self._card_up:
            yield from phrase_steps(card, Action.DOWN)
        elif not card.in_hand:
            look = call(
                "peek",
                "Peek",
                self._peek,
                reach=Reach((Action.SHOULDER,)),
                look=Look(Tone.QUIET),
            )
            yield from _with_an_arrow(look, Action.DOWN, "Space or ↓")
        cut = call("cut", "End the round", partial(director.play, moves.TimeUp()), caution=_CUT)
        timed = director.game.clock.length is not None
        yield replace(
            cut,
            reach=replace(cut.reach, buttons=() if timed else (Action.UP,), in_pause=timed),
            look=replace(cut.look, tone=Tone.QUIET),
        )

    def _correct(self) -> None:
        card, director = self._card, self._director
        line = card.view.current
        director.play(moves.Correct())
        self._guesses += 1
        self._calls += 1
        # Actors who read the card elsewhere may have strayed from its order.
        if card.in_hand:
            card.shown.add(line)
        director.cue(cues.Guessed(card.secret.phrases[line] if card.in_hand else None))
        self._naming.ask()
        for seat in self._naming.named:
            director.cue(cues.Named(seat))

    def _skip(self) -> None:
        self._director.play(moves.Skip())
        self._calls += 1
        self._director.cue(cues.Skipped())

    def _half(self) -> None:
        self._director.play(moves.Half())
        self._halves += 1
        self._director.cue(cues.HalfRight())

    def _peek(self) -> None:
        self._peek_wanted = True
        self._director.move_on()

    def _cut(self) -> Script:
        card, director, naming = self._card, self._director, self._naming
        naming.close(within=_LAST_CHANCE_TO_NAME)
        director.presenter.hush()
        director.say(lines.CUT)
        if self._card_up:
            eyes_open(card)

        def headline() -> str:
            return "Who got the last one?" if naming.open and not naming.named else "Cut!"

        bow = partial(Beat, cues.Cut(*card.staging), headline, offers=naming.offers)
        yield bow(lasts=_A_BOW, tick=naming.tick)
        if naming.open:
            yield bow(until=lambda: not naming.open, tick=naming.tick)
        director.play(moves.ShowRecap())
