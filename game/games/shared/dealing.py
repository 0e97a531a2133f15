"""Dealing cards that everyone answers, and choosing whom a blank card names."""

from collections import Counter

from game.cards.dealing import Pile
from game.cards.kinds import BlankCard, SuperMatchCard
from game.cards.placeholders import Role
from game.engine.director import AnyDirector
from game.engine.names import PANELLISTS
from game.engine.players import MOST_SEATS
from game.games.shared.reading import sentence_of
from game.games.shared.rules.cards import CardNames, Named
from game.games.shared.rules.moves import Deal


def deal_super_match(director: AnyDirector, pile: Pile) -> None:
    card = director.evening.deal(pile)
    assert isinstance(card, SuperMatchCard)
    director.play(Deal(card, _shuffle(director, card)))


class BlankDealer:
    """`star` is whose card it is. With None, one of the people present is drawn."""

    def __init__(self, director: AnyDirector) -> None:
        self._director = director
        self._times_named: Counter[int] = Counter()
        self._prepared: dict[int | None, tuple[int, int]] = {}  # the seats to name, by `star`

    def deal(self, pile: Pile, star: int | None) -> None:
        director = self._director
        seats = self._seats_to_name(star)
        self._prepared.clear()
        card, writer = self._draw(pile, seats[0])
        names = self._names(seats)
        for role, seat in zip((Role.STAR, Role.OTHER), seats, strict=True):
            if role in card.text:
                self._times_named[seat] += 1
        director.play(Deal(card, _shuffle(director, card), names, writer))

    def prepare(self, pile: Pile, star: int | None) -> None:
        """Have the presenter's reading of the next card made while this one is played."""
        seats = self._prepared[star] = self._seats_to_name(star)
        if card := self._peek(pile, seats[0]):
            self._director.presenter.prepare(sentence_of(card.text, self._names(seats)))

    def _draw(self, pile: Pile, star: int) -> tuple[BlankCard, str]:
        """The next card for that seat, and the name of the guest who wrote it, if one did."""
        card = self._director.evening.deal(pile)
        assert isinstance(card, BlankCard)
        return card, ""

    def _peek(self, pile: Pile, star: int) -> BlankCard | None:
        """The card that `_draw` will most likely give."""
        card = self._director.evening.peek(pile)
        return card if isinstance(card, BlankCard) else None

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

    def _names(self, seats: tuple[int, int]) -> CardNames:
        star, other = (Named(self._name(seat), seat) for seat in seats)
        return CardNames(star, other)

    def _name(self, seat: int) -> str:
        """A team takes its two names in turn."""
        director = self._director
        if seat not in director.state.answering:
            return PANELLISTS[0]  # one person is left, with no panel
        if seat not in director.state.people:
            return director.name(seat)
        team = director.table[seat]
        partners_turn = team.partner and self._times_named[seat] % 2
        return team.partner if partners_turn else team.name


def _shuffle(director: AnyDirector, card: BlankCard | SuperMatchCard) -> tuple[int, ...]:
    count = len(card.answers)
    return tuple(director.chance.sample(range(count), count))
