"""The card in play: who has seen it, which phones may show it, and who runs the mime."""

from collections.abc import Iterator
from functools import partial

from game.engine.devices import Device
from game.engine.director import AnyDirector
from game.engine.offers import Look, Offer, Tone, Who, on
from game.engine.players import listed
from game.games.shared.mime import cues
from game.games.shared.mime.options import CardWay, MimeOptions
from game.games.shared.mime.rules import moves
from game.games.shared.mime.rules.round import Outcome, Round
from game.games.shared.mime.terms import Terms
from game.games.shared.mime.view import MimeView, Source
from game.presenter.lines import Name

_PASS_THE_PHONE_MS = 1500  # so that whoever lends it cannot uncover it with a second tap
_CHOOSE_A_PHRASE_MS = 400


class CardInPlay:
    """What the parts of one mime share. None of it is saved, so an undo covers the card."""

    def __init__(self, director: AnyDirector, terms: Terms) -> None:
        self.director = director
        self.terms = terms
        self._table = director.table
        self.actors = self.round.actors
        self.has_been_read = False  # on the TV or in print, so the actors need no phone
        self.on_tv = False  # the card is up on the TV now
        self.looking_away = False  # the audience has been told to, and not yet told to look back
        self.revealed: set[int] = set()  # the lines whose phrases the room has been shown
        self._uncovered: set[Device] = set()

    @property
    def in_play(self) -> bool:
        """False once the points are written, or the game has called these actors off."""
        stage = self.director.state.stage
        return isinstance(stage, Round) and stage.actors == self.actors

    @property
    def round(self) -> Round:
        stage = self.director.state.stage
        assert isinstance(stage, Round)
        return stage

    def view(self) -> MimeView:
        played = self.round
        tie_break = self.terms.tie_break()
        return MimeView(
            step=played.step,
            category=played.card.category,
            number=played.card.number,
            actors=self.actors,
            performers=tuple(self.performer(seat).shown for seat in self.actors),
            audience=played.audience,
            guessers=played.guessers,
            claimants=self.claimants,
            source=self.source,
            seen=self.seen,
            missing_phone=self._missing_phone,
            lines=played.lines,
            current=played.current,
            phrases={line: played.card.phrases[line] for line in self.revealed},
            won={} if tie_break else played.points,
            tie_break=tie_break,
        )

    def card_up(self) -> cues.CardUp:
        return cues.CardUp(self.round.card.phrases, self.round.black, self.round.white)

    # The people

    def performer(self, seat: int) -> Name:
        return (self.terms.performer or self.director.spoken)(seat)

    @property
    def performers(self) -> list[Name]:
        return [self.performer(seat) for seat in self.actors]

    @property
    def billing(self) -> str:
        return listed([name.shown for name in self.performers])

    @property
    def _connected_actors(self) -> list[int]:
        return [seat for seat in self.actors if self._table[seat].device in self._table.connected]

    def awaited(self) -> list[int]:
        """The actors whom the room may wait for: not those who have gone, or are going."""
        return [seat for seat in self._connected_actors if not self._table[seat].going]

    @property
    def crew(self) -> Who:
        """Who may run the mime while its clock is stopped: its actors, their phone and the host."""
        return Who(self.actors, host=True, devices=self.showing)

    @property
    def callers(self) -> Who:
        """Who may call Correct and Skip: the crew, less a host who is busy guessing.

        If the actors have gone, the host makes the calls for them all the same.
        """
        showing = self.showing
        if not (self.awaited() or showing):
            return self.crew
        actors_devices = {self._table[seat].device for seat in self.actors}
        guessing = {self._table[seat].device for seat in self.round.guessers}
        barred = guessing - actors_devices - set(showing)
        return Who(self.actors, host=True, devices=showing, barred=tuple(filter(None, barred)))

    @property
    def claimants(self) -> tuple[int, ...]:
        """The guessers whose devices are here, and have no other part in the mime."""
        free = self.callers.barred
        return tuple(
            seat
            for seat in self.round.guessers
            if self._table[seat].device in free
            and self._table[seat].device in self._table.connected
        )

    # The phones

    @property
    def source(self) -> Source:
        if self._own_phones:
            return Source.OWN_PHONE
        match self.director.evening.options(MimeOptions).card_way:
            case CardWay.BACKS:
                return Source.BACKS
            case CardWay.PRINTED:
                return Source.PRINTED
        lent = self._table.passed_phone in self._table.connected
        return Source.PASSED_PHONE if lent else Source.PEEK

    @property
    def _own_phones(self) -> list[Device]:
        devices = dict.fromkeys(self._table[seat].device for seat in self._connected_actors)
        return [device for device in devices if device and device.is_phone]

    @property
    def _missing_phone(self) -> str:
        """In words, a phone that would hold the card if it were connected."""
        for seat in self.actors:
            if self._table[seat].on_phone and seat not in self._connected_actors:
                return f"{self._table[seat].name}’s phone"
        passed = self._table.passed_phone
        return "the same phone" if passed and passed not in self._table.connected else ""

    @property
    def phones(self) -> list[Device]:
        """The connected phones that hold the card, covered or not.

        A passed phone that is already showing it keeps it when an actor's own phone wakes up.
        """
        phones = self._own_phones
        passed = self._table.passed_phone
        in_use = self.source is Source.PASSED_PHONE or passed in self._uncovered
        if passed and in_use and passed in self._table.connected and passed not in phones:
            phones.append(passed)
        return phones

    @property
    def showing(self) -> tuple[Device, ...]:
        """The connected phones on which the card is uncovered."""
        if not self._uncovered:
            return ()  # which spares working out the `phones`, for every call on offer
        return tuple(phone for phone in self.phones if phone in self._uncovered)

    @property
    def seen(self) -> bool:
        """The actors have what they need to act."""
        return bool(self.showing) or self.has_been_read or self.source is Source.PRINTED

    def lend(self, phone: Device) -> None:
        self._table.passed_phone = phone
        self._uncovered.discard(phone)

    def offers_in_the_wings(self) -> list[Offer]:
        """What the phones that hold the card offer before “Go!”."""
        return [*self._uncovering(self.phones), *self._phrases()]

    def offers_on_stage(self) -> list[Offer]:
        """After “Go!”, a passed phone that is still covered may be in a guesser's hand."""
        return [*self._uncovering(self._own_phones), *self._phrases()]

    def _uncovering(self, phones: list[Device]) -> Iterator[Offer]:
        """Each phone waits for its own tap, since it may be lying where the audience can see it."""
        for phone in phones:
            if phone in self._uncovered:
                continue
            own = phone in self._own_phones
            yield Offer(
                "uncover",
                "Show the card" if own else "We’re acting: show the card",
                partial(self._uncover, phone),
                on(phone),
                delay=None if own else _PASS_THE_PHONE_MS,
                odds=5,
                look=Look(Tone.GO),
            )

    def _phrases(self) -> Iterator[Offer]:
        """The card itself, on the phones that show it. A tap says which phrase is being acted."""
        played = self.round
        showing = self.showing
        if not showing:
            return
        for number, (phrase, line) in enumerate(
            zip(played.card.phrases, played.lines, strict=True)
        ):
            choose = partial(self.director.play, moves.ChoosePhrase(number))
            yield Offer(
                f"phrase/{number}",
                phrase.answer,
                choose if line.live and not self.terms.decided() else None,
                Who(devices=showing),
                delay=_CHOOSE_A_PHRASE_MS,
                look=Look(
                    Tone.CHOICE,
                    detail="" if line.outcome is Outcome.OPEN else line.outcome.capitalize(),
                    chosen=number == played.current,
                    halves=(phrase.black, phrase.white),
                ),
            )

    def _uncover(self, phone: Device) -> None:
        # The beat goes on, so that the other actor's tap at the same moment still counts.
        self._uncovered.add(phone)
        self.director.cue(cues.OffersChanged())
