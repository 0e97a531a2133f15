"""Which cards are dealt, and what is wrong with any deck."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.cards.deck import Problem
from game.cards.kinds import Kind
from game.engine.counting import counted
from game.party.either_game import Game
from game.party.line_up import KIND_NAMES, KINDS
from game.party.party import Party
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import shorten
from game.tv.scenes.menus.editor import OwnDecksMenu
from game.tv.scenes.menus.menu import Item, Menu, choice, switch

_MOST_PROBLEMS = 200


def unseen(party: Party) -> str:
    counts = [(KIND_NAMES[pile.kind], *party.library.count(pile)) for pile in party.piles()]
    return "\n".join(f"{fresh} of {total} {kind} cards unseen" for kind, fresh, total in counts)


def problems(party: Party) -> list[Problem]:
    return [problem for deck in party.library.decks.values() for problem in deck.problems]


def described(problem: Problem) -> str:
    """As `decks check` words it, but without the folder."""
    return str(replace(problem, path=problem.path.relative_to(problem.path.parent)))


class CardsMenu(Menu):
    title = "Cards"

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
        help = "Write cards here, or drop a YAML, CSV or TSV file on this window."
        items.append(Item("Your own cards", self.open(OwnDecksMenu), help))
        if found := problems(self.party):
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
        items = []
        for name, deck in self.party.library.decks.items():
            if deck.kind and deck.kind in KINDS[chosen.game]:
                kind = KIND_NAMES[deck.kind]
                help = counted(len(deck.cards), f"{kind} card.", f"{kind} cards.")
                title = shorten(deck.title, 28)
                title = f"Super: {title}" if deck.kind is Kind.SUPER_MATCH else title
                state = "Off" if name in chosen.decks_off else "On"
                if deck.rating == "cheeky" and not chosen.cheeky:
                    help, state = f"{help} It is dealt only with Cheeky cards on.", f"({state})"
                items.append(Item(title, None, help, state, partial(self._flip, name)))
        return [*items, self.back()]

    def _flip(self, name: str, _by: int) -> None:
        chosen = self.party.preferences
        chosen.decks_off = tuple(sorted(set(chosen.decks_off) ^ {name}))


class ProblemsMenu(Menu):
    title = "Problems"

    def build(self) -> Sequence[Item]:
        found = problems(self.party)[:_MOST_PROBLEMS]
        items = [Item(f"{shorten(p.path.name, 28)}:{p.line}", help=described(p)) for p in found]
        help = "The good cards still play. Mend a file, and then choose this."
        return [*items, Item("Read the files again", self._read_again, help), self.back()]

    def _read_again(self) -> None:
        for path in {problem.path for problem in problems(self.party)}:
            self.party.library.read(path)

    def note(self) -> str:
        return self.item.help

    def draw_help(self, canvas: Canvas) -> None:
        """A problem is long, so it has the sign and not the box below."""
