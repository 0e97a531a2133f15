"""Getting the card to the actors: before the clock starts, and whenever they have lost it."""

from collections.abc import Iterator
from functools import partial

from game.engine.beats import Beat, Script
from game.engine.devices import Action, Device
from game.engine.moves import StartClock
from game.engine.offers import Caution, Look, Offer, Reach, Tone, Who, on
from game.games.shared.mime import cues, lines, pages
from game.games.shared.mime.card import CardInPlay
from game.games.shared.mime.peek import (
    FIRST_LOOK_MS,
    break_off,
    look_at_the_card,
    take_the_card_down,
)
from game.games.shared.mime.rules.round import Step
from game.games.shared.mime.view import Source

LESSON = "doubletake"  # the topic under which miming is explained, once an evening

_CURTAIN_UP_MS = 1500
_CALL_THE_CATEGORY_MS = 3500  # when an actor does it
_ODDS_OF_A_PEEK = 0.001  # low, but scripted players hold no phones and must get on somehow
_NEW_CARD = Caution("A new card?", "This one is thrown out.", "New card", "Keep this one")


class Briefing:
    """The script that ends when the actors have their card and say “Go!”."""

    def __init__(self, card: CardInPlay) -> None:
        self._card = card
        self._director = card.director
        self._table = card.director.table
        self._fresh = card.round.step is Step.BRIEFING  # the clock has not yet run
        self._peek_wanted = False
        self._ready = False  # the actors have said “Go!”
        self._connected = set(self._table.connected)

    def script(self) -> Script:
        """It ends when the clock can run, or when the game has called these actors off."""
        card = self._card
        if self._fresh:
            self._introduce()
        while card.in_play and not self._ready:
            if self._peek_wanted:
                yield from self._peek()
            else:
                yield Beat(
                    cues.Briefing(),
                    self._headline,
                    until=lambda: not card.in_play,
                    offers=self._offers,
                    waits_for=card.awaited,
                    page=partial(pages.briefing, card),
                    tick=self._follow_the_room,
                )
        if not card.in_play:
            return
        if card.source is Source.PRINTED:  # or an actor's phone that woke up would stop the clock
            card.has_been_read = True
        if self._fresh:
            yield self._curtain_up()
            self._director.play(StartClock(self._director.evening.seconds(card.terms.seconds)))
        self._director.cue(cues.Go())
        self._director.say(lines.GO)
        if self._fresh and not card.terms.by_the_book and self._director.evening.presenter_reads:
            # It has been on the screen throughout, so a brisk mime does not wait to hear it.
            self._director.presenter.read(card.round.card.category)

    def _introduce(self) -> None:
        card = self._card
        director = self._director
        passing = card.source is Source.PASSED_PHONE
        wording = lines.PASS_THE_PHONE if passing else lines.LOOK_AT_THE_CARD
        director.say(wording, names=card.performers)
        if LESSON not in director.evening.explained:
            director.evening.explained.add(LESSON)
            # The first step is of two actors at once, which is no way to describe one.
            for step in lines.EXPLAIN if len(card.actors) > 1 else lines.EXPLAIN[1:]:
                director.say(step)

    def _follow_the_room(self, _dt: int) -> None:
        """Phones wake and doze, and people ask to go, while the beat waits."""
        card = self._card
        if self._connected != self._table.connected:
            self._connected = set(self._table.connected)
            self._director.cue(cues.OffersChanged())
        going = [seat for seat in card.actors if self._table[seat].going]
        if going and self._fresh and card.in_play:
            card.terms.excuse(going[0])

    def _headline(self) -> str:
        card = self._card
        if card.source is Source.PRINTED:
            printed = card.round.card
            return f"{card.billing}, find card {printed.number} of “{printed.deck}”."
        if card.seen:
            return f"{card.billing}, go when you’re ready."
        if card.source is Source.OWN_PHONE:
            return f"{card.billing}, the card is on your phone."
        if card.source is Source.PASSED_PHONE:
            return f"Pass the phone to {card.billing}."
        if self._fresh:
            return f"{card.billing}, ready to see your card?"
        return f"{card.billing}, you need your card again."

    def _offers(self) -> Iterator[Offer]:
        card = self._card
        yield from card.offers_in_the_wings()
        if card.seen or card.phones:
            yield self._go()
        yield from self._peek_offers()
        if self._fresh:
            yield from card.terms.briefing_offers()
            yield self._new_card()
        if card.source is Source.PEEK and not card.seen:
            yield from self._phone_offers()

    def _go(self) -> Offer:
        def go() -> None:
            self._ready = True
            self._director.move_on()

        return Offer(
            "go",
            "Go!",
            go if self._card.seen else None,
            self._card.crew,
            odds=1,
            reach=Reach((Action.SOUTH,)),
            look=Look(Tone.GO),
        )

    def _peek_offers(self) -> Iterator[Offer]:
        """Peek is the way forward for actors with no phone, and a way out for those with one."""
        card = self._card

        def peek() -> None:
            self._peek_wanted = True
            self._director.move_on()

        if card.source is Source.PRINTED or card.showing:
            return
        label = "Show the card" if card.source is Source.BACKS else "Peek at the card"
        aside = Offer(
            "peek",
            label,
            peek,
            card.crew,
            odds=0 if card.seen else _ODDS_OF_A_PEEK,
            reach=Reach((Action.SHOULDER, Action.DOWN), key="Space or ↓"),
            look=Look(Tone.QUIET),
        )
        if card.seen or card.phones:
            yield aside
            return
        yield aside._replace(
            who=card.callers, odds=1, reach=Reach((Action.SOUTH,)), look=Look(Tone.GO)
        )
        # A host who is guessing can do it for them, but not with the main button.
        guessing_hosts = (each for each in card.callers.barred if self._table.may(each, card.crew))
        yield aside._replace(who=Who(devices=tuple(guessing_hosts)))

    def _new_card(self) -> Offer:
        card = self._card

        def new_card() -> None:
            self._director.move_on()
            card.terms.deal()
            card.has_been_read = False

        return Offer(
            "new-card",
            "New card",
            new_card,
            card.crew,
            _NEW_CARD if card.seen else None,
            reach=Reach((Action.NORTH,), key="T"),
            look=Look(Tone.QUIET),
        )

    def _phone_offers(self) -> Iterator[Offer]:
        """Any phone can become the card. Phones that are off stay off until someone asks."""
        evening = self._director.evening

        def invite() -> None:
            evening.invite_phones()
            self._director.say(lines.LEND_A_PHONE)

        if evening.phones_can_be_invited:
            yield Offer(
                "phones-on",
                "Use a phone",
                invite,
                self._card.crew,
                reach=Reach((Action.UP,)),
                look=Look(Tone.PLAIN),
            )
        for phone in (device for device in self._table.connected if device.is_phone):
            tone = Tone.QUIET if self._director.seats_on(phone) else Tone.GO
            lend = partial(self._lend, phone)
            yield Offer(
                "lend", "Make this phone the card", lend, on(phone), delay=0, look=Look(tone)
            )

    def _lend(self, phone: Device) -> None:
        self._card.lend(phone)
        self._director.move_on()
        self._director.say(lines.PASS_THE_PHONE, names=self._card.performers)

    def _peek(self) -> Script:
        card = self._card
        self._peek_wanted = False
        stays_up = card.source is Source.BACKS
        yield from look_at_the_card(card, None if stays_up else FIRST_LOOK_MS, self._go)
        if not (stays_up and self._ready):
            take_the_card_down(card)

    def _curtain_up(self) -> Beat:
        """By the book, the category is announced now, when the audience is listening."""
        card = self._card
        if self._director.evening.presenter_reads:
            if card.terms.by_the_book:
                self._director.say(lines.CATEGORY, category=card.round.card.category)
            headline, lasts = "Places, please!", _CURTAIN_UP_MS
        else:
            headline = f"{card.performers[0].shown}, call out the category!"
            lasts = _CALL_THE_CATEGORY_MS
        return Beat(
            card.card_up() if card.on_tv else cues.CurtainUp(),
            headline,
            lasts,
            offers=card.offers_on_stage,
            waits_for=card.awaited,
            page=partial(pages.curtain_up, card),
            paused=partial(break_off, card),
        )
