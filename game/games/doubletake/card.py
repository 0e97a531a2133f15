"""The card in play, and the one place that decides which phones may show it."""

from collections.abc import Iterator
from functools import partial

from game.cards.kinds import DoubleTakeCard
from game.engine.devices import Device
from game.engine.offers import Look, Offer, Tone, Who, on
from game.engine.pages import Page
from game.engine.players import listed
from game.games.doubletake import lines
from game.games.doubletake.options import PILE, CardWay, DoubleTakeOptions, phones_are_aside
from game.games.doubletake.people import Directing, performer
from game.games.doubletake.rules import moves
from game.games.doubletake.rules.state import Step
from game.games.doubletake.rules.views import ActingView, SecretCard, secret_card, view
from game.presenter.lines import Name

_PASSING_IT_ON = 1500  # ms


def deal(director: Directing) -> None:
    card = director.evening.deal(PILE)
    assert isinstance(card, DoubleTakeCard)
    director.play(moves.Deal(card, black=director.chance.choice(director.state.actors)))


class CardInPlay:
    def __init__(self, director: Directing) -> None:
        self.director, self._table = director, director.table
        self.actors = director.state.actors
        self.seen = self.view.step is not Step.BRIEFING
        self.looking_away = False  # the audience has been told to
        self.shown: set[int] = set()  # the phrases that the room has seen come together
        self._uncovered = set[Device]()

    @property
    def view(self) -> ActingView:
        seen = view(self.director.state)
        assert isinstance(seen, ActingView)
        return seen

    @property
    def secret(self) -> SecretCard:
        card = secret_card(self.director.state, self.actors[0])
        assert card
        return card

    @property
    def performers(self) -> list[Name]:
        return [performer(self.director, seat) for seat in self.actors]

    @property
    def billing(self) -> str:
        return listed([name.shown for name in self.performers])

    @property
    def staging(self) -> tuple[tuple[str, ...], CardWay]:
        """What every cue of the stage begins with."""
        return tuple(name.shown for name in self.performers), self.way

    @property
    def way(self) -> CardWay:
        chosen = self.director.evening.options(DoubleTakeOptions).card_way
        return CardWay.PHONE if self.own_phones else chosen

    @property
    def own_phones(self) -> list[Device]:
        if phones_are_aside(self.director.evening):
            return []
        theirs = dict.fromkeys(self._table[seat].device for seat in self.actors)
        return [each for each in theirs if each and each.is_phone]

    @property
    def phones(self) -> list[Device]:
        """Those that may be asked for the card."""
        passed = self._table.passed_phone
        return self.own_phones or ([passed] if passed and self.way is CardWay.PHONE else [])

    @property
    def showing(self) -> tuple[Device, ...]:
        """Those that have been, by whoever is holding them."""
        return tuple(phone for phone in self.phones if phone in self._uncovered)

    @property
    def in_hand(self) -> bool:
        """The actors are reading it from a phone, which tells the game the phrase they are on."""
        return not self._table.connected.isdisjoint(self.showing)

    @property
    def crew(self) -> Who:
        """Whoever may run the round: its actors, the phone that they hold, and the host."""
        return Who(self.actors, host=True, devices=self.showing)

    def call_the_category(self) -> None:
        if self.director.evening.presenter_reads:
            self.director.say(lines.CATEGORY, category=self.view.category)

    def cover(self) -> None:
        self.seen = False
        self._uncovered.clear()

    def phone_offers(self, choosing: bool = True) -> Iterator[Offer]:
        if self.way is CardWay.PHONE and not self.phones:  # none is lent yet, or since Continue
            for phone in (device for device in self._table.connected if device.is_phone):
                label, lend = "Make this phone the card", partial(self._lend, phone)
                yield Offer("lend", label, lend, on(phone), delay=0, odds=5, look=Look(Tone.GO))
        for phone in (each for each in self.phones if each not in self._uncovered):
            label = "Show the card" if self.own_phones else "We’re the actors: show the card"
            do, delay = partial(self._uncover, phone), None if self.own_phones else _PASSING_IT_ON
            yield Offer("uncover", label, do, on(phone), delay=delay, odds=5, look=Look(Tone.GO))
        seen, holders = self.view, Who(devices=self.showing)
        for number, phrase in enumerate(self.secret.phrases if self.showing else ()):
            line, choose = seen.lines[number], moves.ChoosePhrase(number)
            yield Offer(
                f"phrase/{number}",
                phrase.answer,
                partial(self.director.play, choose) if line.live and choosing else None,
                holders,
                delay=400,
                look=Look(
                    Tone.CHOICE,
                    detail="" if line.outcome is moves.Outcome.OPEN else line.outcome.capitalize(),
                    chosen=number == seen.current,
                    halves=(phrase.black, phrase.white),
                ),
            )

    def page(self, device: Device) -> Page | None:
        """The page of a phone that has the card, covered or not."""
        if device not in self.phones:
            return None
        category, card = self.view.category, self.secret
        if device not in self._uncovered:
            title = "Your card is ready" if self.own_phones else f"Pass me to {self.billing}"
            return Page(title, "Only the actors may see it.", card=category, awake=True)
        black, white = (performer(self.director, seat).shown for seat in (card.black, card.white))
        mine = [seat for seat in self.director.seats_on(device) if seat in self.actors]
        acting = partial(Page, category, mood="mime", awake=True)
        if card.black == card.white:
            return acting("You act both halves.", half="both")
        if len(mine) != 1:
            return acting(f"{black} acts the black halves, and {white} the white.", half="both")
        half = "black" if mine == [card.black] else "white"
        return acting(f"You act the {half} halves.", half=half)

    def _lend(self, phone: Device) -> None:
        self._table.passed_phone = phone

    def _uncover(self, phone: Device) -> None:
        """Each waits for its own tap: it may be lying where the audience can see it."""
        self._uncovered.add(phone)
        if not self.seen:
            self.seen = True
            self.director.move_on()
