"""Which cards are dealt, and what is wrong with any deck."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.cards.dealing import Pile
from game.cards.deck import Deck, Problem
from game.cards.kinds import Kind
from game.engine.counting import counted
from game.engine.refusal import require
from game.party.either_game import Game
from game.party.library import Clash
from game.party.line_up import KIND_NAMES, KINDS
from game.party.party import Party
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import shorten
from game.tv.scenes.menus.editor import OwnDecksMenu
from game.tv.scenes.menus.menu import Item, Menu, Question, choice, switch
from game.tv.studio import Studio

_MOST_PROBLEMS = 200
_ONLY = {
    "cheeky": "It is dealt only with Cheeky cards on.",
    "little": "It is dealt only in a game for little ones.",
}


def unseen(party: Party) -> str:
    counts = [(KIND_NAMES[pile.kind], *party.library.count(pile)) for pile in party.piles()]
    return "\n".join(f"{fresh} of {total} {kind} cards unseen" for kind, fresh, total in counts)


def described(problem: Problem) -> str:
    """As `decks check` words it, but without the folder."""
    return str(replace(problem, path=problem.path.relative_to(problem.path.parent)))


def drop_deck(studio: Studio, path: Path) -> None:
    """Take in a file that was dropped on the window."""
    library = studio.party.library

    def done(deck: Deck) -> None:
        added = f"Cards added from {deck.title}: {len(deck.cards)}. " if deck.cards else ""
        first = (deck.errors or deck.problems)[:1]
        studio.toast.say(added + "".join(map(described, first)))

    def ask(clash: Clash) -> None:
        require(studio.party.show is None, f"Drop {path.name} again after this game.")
        dropped, earlier = clash
        had, has = (counted(len(deck.cards), "card", "cards") for deck in (earlier, dropped))
        note = (
            f"You already have {shorten(earlier.path.name, 40)}, with {had}. "
            f"The file that you dropped has {has}."
        )
        answers = {
            "Replace it": partial(library.keep, dropped, done, earlier),
            "Keep both": partial(library.keep, dropped, done),
        }
        studio.push(Question(studio, "Replace the deck?", note, "Leave it as it is", answers))

    library.drop(path, done, ask)


class CardsMenu(Menu):
    title = "Cards"

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self.party.library.refresh()

    def note(self) -> str:
        return self._unseen

    def build(self) -> Sequence[Item]:
        chosen, self._unseen = self.party.preferences, unseen(self.party)
        items = [Item("Choose decks", self.open(DecksMenu))]
        if chosen.game is Game.BLANKETY_BLANK:
            blanks = {None: "Both sides", "pink": "Pink", "yellow": "Yellow"}
            super_match = {None: "Both sides", "gold": "Gold flash", "plain": "Plain"}
            items.append(choice("Blank cards", chosen, "blank_side", blanks))
            items.append(choice("Super Match", chosen, "super_match_side", super_match))
        items.append(switch("Cheeky cards", chosen, "cheeky", "Seaside-postcard innuendo."))
        help = "Write cards here, or drop a list or a spreadsheet on this window."
        items.append(Item("Your own cards", self.open(OwnDecksMenu), help))
        if found := self.party.library.problems:
            items.append(
                Item("Problems", self.open(ProblemsMenu), described(found[0]), str(len(found)))
            )
        return [*items, self.back()]


class DecksMenu(Menu):
    title = "Decks"

    def note(self) -> str:
        return self._unseen

    def build(self) -> Sequence[Item]:
        chosen, self._unseen = self.party.preferences, unseen(self.party)
        items, little = [], chosen.little_ones
        for name, deck in self.party.library.decks.items():
            if deck.kind and deck.kind in KINDS[chosen.game]:
                kind = KIND_NAMES[deck.kind]
                help = counted(len(deck.cards), f"{kind} card.", f"{kind} cards.")
                title = shorten(deck.title, 28)
                title = f"Super: {title}" if deck.kind is Kind.SUPER_MATCH else title
                state = "Off" if name in chosen.decks_off else "On"
                if not Pile(deck.kind, None, chosen.cheeky, little_ones=little).allows(deck.rating):
                    why = "It is not for little ones." if little else _ONLY[deck.rating]
                    help, state = f"{help} {why}", f"({state})"
                items.append(Item(title, None, help, state, partial(self._flip, name)))
        return [*items, self.back()]

    def _flip(self, name: str, _by: int) -> None:
        chosen = self.party.preferences
        chosen.decks_off = tuple(sorted(set(chosen.decks_off) ^ {name}))


class ProblemsMenu(Menu):
    title = "Problems"

    def build(self) -> Sequence[Item]:
        found = self.party.library.problems[:_MOST_PROBLEMS]
        items = [Item(f"{shorten(p.path.name, 28)}:{p.line}", help=described(p)) for p in found]
        help = "The good cards still play. Mend a file, and then choose this."
        return [*items, Item("Read the files again", self.party.library.refresh, help), self.back()]

    def note(self) -> str:
        return self.item.help

    def draw_help(self, canvas: Canvas) -> None:
        """A problem is long, so it has the sign and not the box below."""
