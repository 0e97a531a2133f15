"""Putting a name to a correct guess: the guesser claims it, or the actors pick a face."""

from collections.abc import Iterator, Sequence

from game.engine.devices import Action
from game.engine.offers import Look, Offer, Tone, Who
from game.games.shared.mime import cues
from game.games.shared.mime.card import CardInPlay
from game.games.shared.mime.faces import buttons_for, face_offers
from game.games.shared.mime.rules import moves

TO_NAME_MS = 10_000  # after that, the recap asks
TO_ADD_A_NAME_MS = 2000  # for someone who said it at the same moment
_SEE_THE_FACES_MS = 400
_LATE_PRESS_MS = 1000


class Naming:
    """Takes guessers' names for a few seconds after each “Correct”, while acting goes on."""

    def __init__(self, card: CardInPlay) -> None:
        self._card = card
        self._director = card.director
        self._open_ms = 0  # how much longer names are taken
        self._borrowing_ms = 0  # how much longer the faces keep their buttons
        self.ask()

    @property
    def open(self) -> bool:
        return self._open_ms > 0

    @property
    def named(self) -> tuple[int, ...]:
        """Who has been named for the latest guess."""
        played = self._card.round
        return played.lines[played.guessed[-1]].takers if played.guessed else ()

    @property
    def borrowed_buttons(self) -> Sequence[Action]:
        """The buttons that the faces have taken from the actors' calls.

        The faces keep them a little after they have gone, so that a late press does nothing.
        """
        return buttons_for(len(self._card.round.guessers)) if self._borrowing_ms > 0 else ()

    def ask(self) -> None:
        """Begin taking names, if the latest guess has none."""
        if self._card.round.guessed and not self.named:
            self._stay_open(TO_NAME_MS)

    def close(self, within_ms: int = 0) -> None:
        if self._open_ms > within_ms:
            self._stay_open(within_ms)

    def tick(self, dt: int) -> None:
        before = self.open, self.borrowed_buttons
        self._open_ms -= dt
        self._borrowing_ms -= dt
        if before != (self.open, self.borrowed_buttons):
            self._director.cue(cues.OffersChanged())

    def offers(self) -> Iterator[Offer]:
        if not self.open:
            return
        card = self._card
        # Each guess has offers of its own, so that a slow tap cannot claim the next one.
        verb = f"name/{len(card.round.guessed)}"
        faces = face_offers(self._director, verb, card.round.guessers, self._name, card.callers)
        faces = [self._as_it_stands(face) for face in faces]
        yield from faces
        yield from claims(card, faces)

    def _as_it_stands(self, face: Offer) -> Offer:
        if face.look.seat in self.named:
            return face._replace(do=None, look=face.look._replace(chosen=True))
        # Scripted players name one guesser, or they would share every guess and never part.
        return face._replace(delay=_SEE_THE_FACES_MS, odds=0 if self.named else 3)

    def _name(self, seat: int) -> None:
        self._director.play(moves.Claim(seat))
        self._director.cue(cues.Named(seat))
        self._stay_open(TO_ADD_A_NAME_MS)

    def _stay_open(self, ms: int) -> None:
        self._open_ms = ms
        self._borrowing_ms = ms + _LATE_PRESS_MS


def claims(card: CardInPlay, faces: Sequence[Offer]) -> Iterator[Offer]:
    """Each of those faces again, on its owner's own device. Alone there, it is the main button."""
    table = card.director.table
    claimants = card.claimants
    for face in faces:
        seat = face.look.seat
        if seat is None or seat not in claimants or not (device := table[seat].device):
            continue
        claim = face._replace(id=f"claim/{face.id}", who=Who(devices=(device,), calm=True))
        if sum(table[each].device == device for each in claimants) > 1:
            yield claim
        else:
            yield claim._replace(
                label="It’s yours!" if face.look.chosen else "That was me!",
                reach=face.reach._replace(buttons=(Action.SOUTH, *face.reach.buttons)),
                look=Look(Tone.GO, seat=seat, chosen=face.look.chosen),
            )
