"""The chosen game's own settings."""

from collections.abc import Sequence

from game.engine.players import FEWEST_SEATS
from game.games.blankety_blank.rules.settings import FORFEIT_RANGE, GOLD_RANGE, RED_RANGE, Style
from game.games.doubletake.rules.play import cards_each
from game.party.either_game import Game
from game.party.lengths import blankety_minutes, doubletake_minutes
from game.party.line_up import suggested_style
from game.party.preferences import CardWay, Length
from game.tv.scenes.menus.menu import Item, Menu, choice

LENGTHS = {
    Length.QUICK: "Quick",
    Length.PARTY: "Party",
    Length.BY_THE_BOOK: "By the book",
    Length.CUSTOM: "Custom",
}
_STYLES = {Style.PICK: "Pick", Style.OWN_WORDS: "Own words", Style.PAPER: "Paper"}
_STYLE_HELP = {
    Style.PICK: "Pick: choose one of the card’s eight answers with a single secret press.",
    Style.OWN_WORDS: "Own words: type on a phone or the keyboard. Anyone with neither uses paper.",
    Style.PAPER: "Paper: everyone writes, and the host marks matches. Best if many share a device.",
}
_WAYS = {CardWay.PEEK: "Peek", CardWay.BACKS: "Backs to the TV", CardWay.PRINTED: "Printed cards"}
_WAY_HELP = {
    CardWay.PEEK: "The audience shuts its eyes while the actors look, and the clock stops.",
    CardWay.BACKS: "The card stays up and the audience faces away. Mind a mirrored laptop.",
    CardWay.PRINTED: "The TV calls a card by its number. Make them with: telly-night decks print",
}


class SetUpMenu(Menu):
    def build(self) -> Sequence[Item]:
        game = self.party.preferences.game
        self.title = game.billing
        blankety = game is Game.BLANKETY_BLANK
        return [*(self._blankety() if blankety else self._doubletake()), self.back()]

    def note(self) -> str:
        return self._lengths

    def _blankety(self) -> list[Item]:
        chosen, seats = self.party.preferences, max(FEWEST_SEATS, len(self.table.seats))
        people = len(self.table.people) or seats
        self._lengths = "\n".join(
            f"{name}: about {blankety_minutes(people, seats, *counters)} minutes"
            for length, name in LENGTHS.items()
            for counters in [chosen.counters(length, seats)]
        )
        red, gold, forfeit = chosen.counters(chosen.length, seats)
        help = f"{red} red fill a board. {gold} gold earn a Head to Head; a miss costs {forfeit}."
        items = [choice("Length", chosen, "length", LENGTHS, help)]
        if chosen.length is Length.CUSTOM:
            for label, name, allowed in (
                ("Red to fill a board", "red", RED_RANGE),
                ("Gold for a Head to Head", "gold", GOLD_RANGE),
                ("Forfeit", "forfeit", FORFEIT_RANGE),
            ):
                items.append(choice(label, chosen, name, {n: str(n) for n in allowed}, help))
        suggested = suggested_style(self.table)
        styles = {None: f"{_STYLES[suggested]} (suggested)"} | _STYLES
        starters = {None: "Drawn"} | {seat.seat: seat.name for seat in self.table.people}
        return [
            *items,
            choice("Answers", chosen, "style", styles, _STYLE_HELP[chosen.style or suggested]),
            choice("First turn", self.party, "first", starters),
        ]

    def _doubletake(self) -> list[Item]:
        chosen, people = self.party.preferences, max(FEWEST_SEATS, len(self.table.people))
        cards = cards_each(people)
        self._lengths = (
            f"By the book: about {doubletake_minutes(people * cards)} minutes\n"
            f"Short: about {doubletake_minutes(people)} minutes"
        )
        length = f"By the book, everyone is Co-Star {cards} times. In a short game, once."
        way = f"{_WAY_HELP.get(chosen.card_way, '')} An actor’s phone is used when there is one."
        take = "With three players and a guess worth 1, everyone tends to score the same."
        items = [
            choice("Length", chosen, "short", {False: "By the book", True: "Short"}, length),
            choice("The card", chosen, "card_way", _WAYS, way),
        ]
        if people == 3:
            items.append(
                choice("A guess is worth", chosen, "take_is_one", {False: "2", True: "1"}, take)
            )
        return items
