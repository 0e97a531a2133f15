"""Which cards are dealt, what is wrong with any deck, and decks that are dropped on the window."""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.cards.dealing import Pile
from game.cards.deck import Deck, Problem
from game.cards.kinds import Kind
from game.engine.counting import counted
from game.engine.devices import Device
from game.engine.names import shorten
from game.engine.offers import Look, Offer, Reach, Setting, Tone, switch
from game.engine.refusal import require
from game.party.evening import Evening
from game.party.library import Clash, Library
from game.party.menus import keepsakes
from game.party.menus.editor import OwnDecks
from game.party.menus.menu import DOUBLE_TAP_MS, Menu

LITTLE_ONES = "Only the decks for the very young, with a picture for every answer."

_OWN_ONLY = "Deal your own cards and no others. The box fills in for any kind that you lack."
_GUESTS_WRITE = "Any phone can write a card about someone here. These are dealt first."
_MOST_PROBLEMS = 200
_ONLY = {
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
        self._evening, self._chosen = evening, evening.preferences
        self._library = evening.household.library
        self._note = ""

    def shown(self) -> None:
        self._library.refresh()

    def note(self) -> str:
        return self._note

    def _count(self, *kinds: Kind) -> None:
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
    title = "Cards"

    def rows(self, device: Device) -> Iterator[Offer]:
        evening, chosen = self._evening, self._chosen
        self._count(*Kind)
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
        yield from (replace(offer, reach=Reach()) for offer in keepsakes.keeping_cards(evening))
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
    def __init__(self, evening: Evening, kind: Kind) -> None:
        super().__init__(evening)
        self._kind, self.title = kind, _decks_of(kind)

    def rows(self, device: Device) -> Iterator[Offer]:
        self._count(self._kind)
        decks = {
            name: deck for name, deck in self._library.decks.items() if deck.kind is self._kind
        }
        own = self._library.own_decks
        for name in sorted(decks, key=lambda name: all(decks[name] is not each for each in own)):
            yield self._row(name, decks[name])
        others = set(self._chosen.decks_off) - set(decks)
        if decks.keys() <= set(self._chosen.decks_off):
            yield Offer("all-on", "Switch them all on", partial(self._leave_out, others))
        else:
            off, detail = partial(self._leave_out, others | set(decks)), "Then choose a few."
            yield Offer("all-off", "Switch them all off", off, look=Look(detail=detail))

    def _row(self, name: str, deck: Deck) -> Offer:
        off, labels = set(self._chosen.decks_off), ("Off", "On")
        detail = counted(len(deck.cards), "card.", "cards.")
        if not self._evening.chosen(Pile(self._kind)).allows(deck.rating):
            why = "It is not for little ones." if self._chosen.little_ones else _ONLY[deck.rating]
            detail, labels = f"{detail} {why}", ("Off", "Not dealt")

        def choose(on: int) -> None:
            self._leave_out(off - {name} if on else off | {name})

        on_or_off = Setting(labels, int(name not in off), choose)
        # Its name is a path, which is no business of a phone's.
        code = zlib.crc32(name.encode(errors="replace"))
        return Offer(f"deck/{code}", shorten(deck.title, 28), on_or_off, look=Look(detail=detail))

    def _leave_out(self, names: set[str]) -> None:
        self._chosen.decks_off = tuple(sorted(names))


class Problems(_AboutDecks):
    title = "Problems"

    def rows(self, device: Device) -> Iterator[Offer]:
        found = sorted(self._library.problems, key=lambda problem: problem.warning)
        self._note = "The good cards still play." if found else "All mended!"
        for number, problem in enumerate(found[:_MOST_PROBLEMS]):
            label = f"{shorten(problem.path.name, 24)}, line {problem.line}"
            again, detail = self._library.refresh, described(problem)
            yield Offer(
                f"problem/{number}", label, again, look=Look(hint="Read it again", detail=detail)
            )


def drop(evening: Evening, path: Path, ask: Callable[[Menu], object]) -> None:
    """Take in a file that was dropped on the window. `ask` may be given a question, later."""
    library, between_games = evening.household.library, f"Drop {path.name} again after this game."

    def done(deck: Deck) -> None:
        news = []
        if deck.cards:
            cards = counted(len(deck.cards), "card", "cards")
            news.append(f"{deck.title} has been added, with {cards}.")
            chosen = evening.preferences
            were_off = set(chosen.decks_off)
            chosen.decks_off = library.decks_off_after_drop(deck, chosen.decks_off)
            if not were_off.issuperset(chosen.decks_off):
                news.append("Its edited copy is switched off.")
        news += map(described, (deck.errors or deck.problems)[:1])
        evening.announce(" ".join(news) or "It has no cards.")

    def clashed(clash: Clash) -> None:
        require(evening.match is None, between_games)
        ask(DroppedAgain(library, clash, done))

    require(evening.match is None, between_games)
    library.drop(path, done, clashed)


class DroppedAgain(Menu):
    title = "Replace the deck?"
    back = ""

    def __init__(self, library: Library, clash: Clash, done: Callable[[Deck], object]) -> None:
        self._clash, self._keep = clash, partial(library.keep, clash.dropped, done)

    def note(self) -> str:
        dropped, earlier = self._clash
        had, has = (counted(len(deck.cards), "card", "cards") for deck in (earlier, dropped))
        name = shorten(earlier.path.name, 40)
        return f"You already have {name}, with {had}. The file that you dropped has {has}."

    def rows(self, device: Device) -> Iterator[Offer]:
        yield self.leaving(id="no", label="Leave it as it is")
        replacing = self.closing(partial(self._keep, self._clash.earlier))
        loss = "The earlier file is lost, with any changes that were made to it here."
        yield Offer(
            "replace", "Replace it", replacing, delay=DOUBLE_TAP_MS, look=Look(Tone.GO, detail=loss)
        )
        yield Offer("both", "Keep both", self.closing(self._keep), delay=DOUBLE_TAP_MS)
