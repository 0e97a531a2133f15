"""The Cards menu: which cards are dealt, and what is wrong with any deck."""

import zlib
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.cards.dealing import Pile
from game.cards.deck import Deck, Problem
from game.cards.kinds import Kind
from game.engine.counting import counted
from game.engine.devices import Device
from game.engine.names import shorten
from game.engine.offers import Look, Offer, Reach, Setting, switch
from game.party.evening import Evening
from game.party.menus import keepsakes
from game.party.menus.editor import OwnDecks
from game.party.menus.menu import Menu

LITTLE_ONES = "Only the decks for the very young, with a picture for every answer."

_OWN_ONLY = "Deal your own cards and no others. The box fills in for any kind that you lack."
_GUESTS_WRITE = "Any phone can write a card about someone here. These are dealt first."
_MOST_PROBLEMS = 200
_WHY_NOT_DEALT = {
    "cheeky": "It is dealt only with Cheeky cards on.",
    "little": "It is dealt only with Little ones on.",
}


def described(problem: Problem) -> str:
    """A problem as `decks check` words it, but without the folder."""
    return str(replace(problem, path=Path(problem.path.name)))


def opening(evening: Evening) -> Offer:
    """The lobby's way in, which shows that a deck needs looking at."""
    library = evening.household.library
    found = library.problems if library.ready else []
    detail = described(found[0]) if found else "Choose decks, or write cards of your own."
    return Offer(
        "cards",
        "Cards ❗" if found else "Cards",
        partial(CardsMenu, evening),
        look=Look(detail=detail),
    )


def own_waiting(evening: Evening) -> int:
    """How many cards that the host or the guests wrote have yet to be seen."""
    library = evening.household.library
    piles = [evening.chosen(Pile(kind)) for kind in Kind] if library.ready else []
    return sum(map(library.own_unseen, piles)) + len(evening.guest_cards.playable)


class _AboutDecks(Menu):
    """A menu about decks. It reads their folder again whenever it comes up."""

    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._preferences = evening.preferences
        self._library = evening.household.library
        self._note = ""

    def shown(self) -> None:
        self._library.refresh()

    def note(self) -> str:
        return self._note

    def _note_the_counts(self, *kinds: Kind) -> None:
        """Work out the note. `rows` calls this, since counting on every frame costs too much."""
        evening = self._evening
        plans = [game.plan(evening) for game in self._evening.games]
        planned = {pile.kind: pile for plan in reversed(plans) for pile in plan.piles}
        lines = []
        for kind in kinds:
            unseen, total = self._library.count(evening.chosen(planned.get(kind, Pile(kind))))
            lines.append(f"{unseen} of {total} {kind.noun} cards unseen")
        self._note = "\n".join(lines)


class CardsMenu(_AboutDecks):
    """The switches for what is dealt, and the ways to the decks and the editor."""

    title = "Cards"

    def rows(self, device: Device) -> Iterator[Offer]:
        evening = self._evening
        chosen = self._preferences
        self._note_the_counts(*Kind)
        if found := self._library.problems:
            label = f"❗ {counted(len(found), 'problem', 'problems')}"
            yield Offer(
                "problems", label, partial(Problems, evening), look=Look(detail=described(found[0]))
            )
        own = "Write cards here, or drop a list or a spreadsheet on this window."
        yield Offer(
            "own",
            "Your own cards",
            partial(OwnDecks, evening),
            reach=Reach(first=True),
            look=Look(detail=own),
        )
        yield switch(chosen, "own_cards_only", "Only our own", _OWN_ONLY)
        yield switch(chosen, "guest_cards", "Guests’ cards", _GUESTS_WRITE)
        yield from (offer._replace(reach=Reach()) for offer in keepsakes.keeping_cards(evening))
        yield switch(chosen, "little_ones", "Little ones", LITTLE_ONES)
        yield switch(chosen, "cheeky", "Cheeky cards", "Seaside-postcard innuendo.")
        for kind in Kind:
            decks = partial(Decks, evening, kind)
            yield Offer(
                f"decks/{kind}", _decks_of(kind), decks, look=Look(detail="Switch each on or off.")
            )


def _decks_of(kind: Kind) -> str:
    return f"{kind.noun[0].upper()}{kind.noun[1:]} decks"


class Decks(_AboutDecks):
    """A switch for each deck of one kind, with the user's own first."""

    def __init__(self, evening: Evening, kind: Kind) -> None:
        super().__init__(evening)
        self._kind = kind
        self.title = _decks_of(kind)

    def rows(self, device: Device) -> Iterator[Offer]:
        self._note_the_counts(self._kind)
        decks = {
            name: deck for name, deck in self._library.decks.items() if deck.kind is self._kind
        }
        own = self._library.own_decks
        for name in sorted(decks, key=lambda name: all(decks[name] is not each for each in own)):
            yield self._row(name, decks[name])
        others = set(self._preferences.decks_off) - set(decks)
        if decks.keys() <= set(self._preferences.decks_off):
            yield Offer("all-on", "Switch them all on", partial(self._leave_out, others))
        else:
            off = partial(self._leave_out, others | set(decks))
            detail = "Then choose a few."
            yield Offer("all-off", "Switch them all off", off, look=Look(detail=detail))

    def _row(self, name: str, deck: Deck) -> Offer:
        off = set(self._preferences.decks_off)
        labels = ("Off", "On")
        detail = counted(len(deck.cards), "card.", "cards.")
        if not self._evening.chosen(Pile(self._kind)).allows(deck.rating):
            why = (
                "It is not for little ones."
                if self._preferences.little_ones
                else _WHY_NOT_DEALT[deck.rating]
            )
            detail = f"{detail} {why}"
            labels = ("Off", "Not dealt")

        def choose(on: int) -> None:
            self._leave_out(off - {name} if on else off | {name})

        on_or_off = Setting(labels, int(name not in off), choose)
        # Its name is a path, which is no business of a phone's.
        code = zlib.crc32(name.encode(errors="replace"))
        return Offer(f"deck/{code}", shorten(deck.title, 28), on_or_off, look=Look(detail=detail))

    def _leave_out(self, names: set[str]) -> None:
        self._preferences.decks_off = tuple(sorted(names))


class Problems(_AboutDecks):
    """Everything that is wrong with the user's deck files, errors before warnings."""

    title = "Problems"

    def rows(self, device: Device) -> Iterator[Offer]:
        found = sorted(self._library.problems, key=lambda problem: problem.warning)
        self._note = "The good cards still play." if found else "All mended!"
        for number, problem in enumerate(found[:_MOST_PROBLEMS]):
            label = f"{shorten(problem.path.name, 24)}, line {problem.line}"
            again = self._library.refresh
            detail = described(problem)
            yield Offer(
                f"problem/{number}", label, again, look=Look(hint="Read it again", detail=detail)
            )
