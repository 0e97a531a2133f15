"""From the deal to “Go!”: how the actors will see the card, and their look at it."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.beats import Beat, Script
from game.engine.devices import Action, Device
from game.engine.moves import StartClock
from game.engine.offers import Caution, Look, Offer, Reach, Tone, Who
from game.engine.pages import Page
from game.games.doubletake import cues, lines
from game.games.doubletake.card import CardInPlay, deal
from game.games.doubletake.options import WAYS, CardWay, choose_way, put_phones_aside, tonights_way
from game.games.doubletake.peek import FIRST_LOOK, eyes_open, peek
from game.games.doubletake.rules.settings import ACTING_SECONDS
from game.games.doubletake.rules.state import Step

_WAY_BUTTONS = (Action.SOUTH, Action.LEFT, Action.UP, Action.RIGHT)
_TO_SEE_IT = {
    CardWay.PEEK: "Peek at the card",
    CardWay.BACKS: "Show the card",
    CardWay.PRINTED: "We’ve read it",
}
_NEW_CARD = Caution("A new card?", "This one is thrown out.", "New card", "Keep this one")


class Briefing:
    def __init__(self, card: CardInPlay) -> None:
        self._card, self._director = card, card.director
        self._evening, self._table = card.director.evening, card.director.table
        self._next: Callable[[], Script] | None = None  # what a press has asked for
        self.card_up = False  # it was left on the TV, with the audience facing away

    def script(self) -> Script:
        card = self._card
        while card.view.step is Step.BRIEFING:
            if asked := self._next:
                self._next = None
                yield from asked()
            elif not (card.own_phones or tonights_way(self._evening)):
                yield from self._which_way()
            elif card.way is CardWay.PHONE and not card.phones:
                yield from self._invitation()
            else:
                yield from self._waiting()

    def _then(self, script: Callable[[], Script]) -> None:
        self._next = script
        self._director.move_on()

    def _which_way(self) -> Script:
        card = self._card

        def choose(way: CardWay) -> None:
            choose_way(self._evening, way)
            card.cover()
            put_phones_aside(self._evening, True)
            self._table.passed_phone = None
            self._director.move_on()

        def offers() -> Iterator[Offer]:
            for (way, (label, detail)), button in zip(WAYS.items(), _WAY_BUTTONS, strict=True):
                yield Offer(
                    f"way/{way}",
                    label,
                    partial(choose, way),
                    card.crew,
                    odds=way is CardWay.PEEK,
                    reach=Reach((button,)),
                    look=Look(Tone.GO if way is CardWay.PHONE else Tone.CHOICE, detail=detail),
                )

        self._director.say(lines.HOW_TO_SEE_THE_CARD)
        yield Beat(cues.ChoosingTheWay(), "How will the actors see the card?", offers=offers)

    def _invitation(self) -> Script:
        card = self._card

        def offers() -> Iterator[Offer]:
            yield from card.phone_offers()
            yield self._another_way(odds=1)

        def page(_: Device) -> Page:
            return Page("Lend us your phone?", "It goes to each pair of actors, and needs no seat.")

        self._evening.invite_phones()
        self._director.say(lines.LEND_A_PHONE)
        cue, headline = cues.InvitingAPhone(), "Scan this with any one phone"
        yield Beat(cue, headline, until=lambda: card.phones, offers=offers, page=page)

    def _waiting(self) -> Script:
        card = self._card
        phones = card.phones
        if card.seen:
            card.call_the_category()
        else:
            passed = phones and not card.own_phones
            said = lines.PASS_THE_PHONE if passed else lines.LOOK_AT_THE_CARD
            self._director.say(said, names=card.performers)
        yield Beat(
            cues.Briefing(*card.staging, card.seen),
            self._headline,
            until=lambda: card.phones != phones,
            offers=self._offers,
            waits_for=lambda: card.actors[:1],
            page=self._page,
        )

    def _headline(self) -> str:
        card, seen = self._card, self._card.view
        if card.seen and not self._evening.presenter_reads:
            return f"{card.performers[0].shown}, call out the category, and then go."
        if card.seen:
            return f"{card.billing}, go when you’re ready."
        if card.way is CardWay.PRINTED:
            return f"Find card {seen.number} of “{seen.deck}”."
        if card.own_phones:
            return f"{card.billing}, the card is on your phone."
        if card.phones:
            return f"Pass the phone to {card.billing}."
        return f"{card.billing}, ready to see your card?"

    def _page(self, device: Device) -> Page:
        return self._card.page(device) or Page(self._headline(), card=self._card.view.category)

    def _offers(self) -> Iterator[Offer]:
        card, way = self._card, self._card.way
        theirs, south = partial(Offer, who=card.crew), (Action.SOUTH,)
        look = partial(self._then, self._look)
        yield from card.phone_offers()
        if way is not CardWay.PHONE and not card.seen:
            do = self._read if way is CardWay.PRINTED else look
            yield theirs(
                "look", _TO_SEE_IT[way], do, odds=1, reach=Reach(south), look=Look(Tone.GO)
            )
        else:
            yield self._go()
        if card.seen and way in (CardWay.PEEK, CardWay.BACKS):
            buttons = (Action.SHOULDER, Action.DOWN)
            yield theirs("look-again", "Look again", look, reach=Reach(buttons, key="Space or ↓"))
        yield self._new_card()
        # Scripted players have no phones, and must be able to go on without.
        yield self._another_way(odds=0 if card.seen or way is not CardWay.PHONE else 0.001)

    def _go(self) -> Offer:
        def go() -> None:
            director = self._director
            unheard = director.presenter.busy or self._card.way is CardWay.BACKS
            director.play(StartClock(self._evening.seconds(ACTING_SECONDS)))
            director.move_on()
            director.cue(cues.Go())
            if unheard:
                self._card.call_the_category()
            director.say(lines.GO)

        do, who = go if self._card.seen else None, self._card.crew
        return Offer("go", "Go!", do, who, odds=1, reach=Reach((Action.SOUTH,)), look=Look(Tone.GO))

    def _new_card(self) -> Offer:
        card = self._card

        def new_card() -> None:
            self._director.move_on()
            deal(self._director)
            card.seen = bool(card.showing)

        caution = _NEW_CARD if card.seen else None
        buttons = (Action.NORTH, Action.RIGHT)
        return Offer(
            "new-card",
            "New card",
            new_card,
            card.crew,
            caution,
            reach=Reach(buttons, key="T or →"),
            look=Look(Tone.QUIET),
        )

    def _another_way(self, odds: float) -> Offer:
        who = Who(self._card.actors, host=True, devices=tuple(self._card.phones))
        do, buttons = partial(self._then, self._which_way), (Action.WEST, Action.LEFT)
        return Offer(
            "another-way",
            "See it another way",
            do,
            who,
            odds=odds,
            reach=Reach(buttons, key="C or ←"),
            look=Look(Tone.QUIET),
        )

    def _read(self) -> None:
        self._card.seen = True
        self._director.move_on()

    def _look(self) -> Script:
        card = self._card
        if card.way is CardWay.BACKS:
            yield from peek(card, None, go=self._go)
            self.card_up = card.view.step is Step.ACTING
        else:
            yield from peek(card, FIRST_LOOK)
        if not self.card_up:
            eyes_open(card)
