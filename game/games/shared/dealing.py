"""Dealing cards that everyone answers, and choosing whom a blank card names."""

from collections import Counter
from dataclasses import dataclass

from game.cards.dealing import Pile
from game.cards.kinds import BlankCard, SuperMatchCard
from game.cards.placeholders import Role
from game.engine.director import AnyDirector
from game.engine.guest_cards import GuestCard
from game.engine.names import PANELLISTS
from game.engine.occasion import seat_named
from game.engine.players import MOST_SEATS
from game.games.shared.reading import sentence_of
from game.games.shared.rules.cards import CardNames, Named
from game.games.shared.rules.moves import Deal


def deal_super_match(director: AnyDirector, pile: Pile) -> None:
    card = director.evening.deal(pile)
    assert isinstance(card, SuperMatchCard)
    director.play(Deal(card, _shuffle(director, card)))


@dataclass(frozen=True)
class Subject:
    """Whom a blank card is to be about."""

    seat: int | None  # with None, one of the people present is drawn
    name: str = ""  # which of a team, if they are not to take it in turns
    catching_up: bool = False  # a guest's card about anyone will do, if none is about the seat


class BlankDealer:
    """Deals blank cards, and shares out the naming in them."""

    def __init__(self, director: AnyDirector) -> None:
        self._director = director
        self._times_named: Counter[int] = Counter()
        self._prepared: dict[int | None, tuple[int, int]] = {}  # the seats to name, by `star`

    def deal(self, pile: Pile, subject: Subject) -> None:
        """A guest's card about the right person comes before any from the pile."""
        director = self._director
        guest_cards = self._director.evening.guest_cards
        if replaced := director.guest_card_in_play():
            guest_cards.throw_out(replaced)
        if written := self._guest_card(subject):
            card = guest_cards.as_dealt(written)
            names = self._names_on(written)
        else:
            drawn = director.evening.deal(pile)
            assert isinstance(drawn, BlankCard)
            card = drawn
            names = self._names(self._seats_to_name(subject.seat), subject.name)
        self._prepared.clear()
        for role, named in ((Role.STAR, names.star), (Role.OTHER, names.other)):
            if named and role in card.text:
                self._times_named[named.seat] += 1
        director.play(
            Deal(card, _shuffle(director, card), names, written.writer if written else "")
        )

    def prepare(self, pile: Pile, subject: Subject) -> None:
        """Have the presenter's reading of the next card made while this one is played."""
        presenter = self._director.presenter
        seats = self._prepared[subject.seat] = self._seats_to_name(subject.seat)
        if written := self._guest_card(subject):
            presenter.prepare(sentence_of(written.text, self._names_on(written)))
        elif isinstance(card := self._director.evening.peek(pile), BlankCard):
            presenter.prepare(sentence_of(card.text, self._names(seats, subject.name)))

    def _guest_card(self, subject: Subject) -> GuestCard | None:
        director = self._director
        seats = (seat for seat in director.present if subject.seat in (None, seat.seat))
        names = [name for seat in seats for name in seat.names if subject.name in ("", name)]
        written = director.evening.guest_cards.next_about(names, but=director.guest_card_in_play())
        if subject.catching_up and not written:
            return self._guest_card(Subject(None))
        return written

    def _names_on(self, written: GuestCard) -> CardNames:
        seat = seat_named(self._director.table, written.about)
        assert seat is not None
        return self._names(self._seats_to_name(seat), written.about)

    def _seats_to_name(self, star: int | None) -> tuple[int, int]:
        """The seats for {star} and {other}. Those who have been named least come first."""
        state = self._director.state
        prepared = self._prepared.get(star)
        if prepared and set(prepared) <= set(state.answering):
            return prepared
        if star is None:
            star = self._least_named(list(state.present))
        people = [seat for seat in state.present if seat != star]
        panellists = [seat for seat in state.answering if seat != star]
        return star, self._least_named(people or panellists or [(star + 1) % MOST_SEATS])

    def _least_named(self, seats: list[int]) -> int:
        self._director.chance.shuffle(seats)
        return min(seats, key=self._times_named.__getitem__)

    def _names(self, seats: tuple[int, int], stars_name: str) -> CardNames:
        star, other = seats
        return CardNames(
            Named(stars_name or self._name(star), star), Named(self._name(other), other)
        )

    def _name(self, seat: int) -> str:
        """The name that a card uses for a seat. A team takes its two names in turn."""
        director = self._director
        if seat not in director.state.answering:
            return PANELLISTS[0]  # one person is left, with no panel
        if seat not in director.state.people:
            return director.name(seat)
        team = director.table[seat]
        partners_turn = bool(team.partner) and self._times_named[seat] % 2 == 1
        return team.partner if partners_turn else team.name


def _shuffle(director: AnyDirector, card: BlankCard | SuperMatchCard) -> tuple[int, ...]:
    count = len(card.answers)
    return tuple(director.chance.sample(range(count), count))
