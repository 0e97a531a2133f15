"""Where the evening starts."""

from collections.abc import Sequence
from functools import partial

from game.engine.counting import counted
from game.engine.players import MOST_SEATS
from game.party.controls import KEYBOARD, PHONE, Action, Press
from game.party.either_game import Game
from game.tv.paint import art
from game.tv.paint.canvas import Canvas
from game.tv.scenes.menus import cards
from game.tv.scenes.menus.how_to_play import HowToPlay
from game.tv.scenes.menus.menu import HELP, Item, Menu, Question, choice
from game.tv.scenes.menus.phones import PhonesMenu, draw_invitation
from game.tv.scenes.menus.players import PlayersMenu, add_player, ask_name
from game.tv.scenes.menus.saved_games import SavedGamesMenu, resume, summary
from game.tv.scenes.menus.set_up import SetUpMenu
from game.tv.scenes.menus.settings import SettingsMenu
from game.tv.scenes.scene import Control, button
from game.tv.studio import Studio
from game.tv.theme import Box

_PITCHES = {
    Game.BLANKETY_BLANK: "Fill the blank in a silly sentence, and match to score. For 1 to 8.",
    Game.DOUBLETAKE: "Two actors each mime half of a phrase while the rest guess. For 3 to 8.",
}


class Lobby(Menu):
    closes = False

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self.set_name = "lobby"
        if not (self.table.people or self.party.unfinished):
            self.party.library.refresh()
        self.focus.row = [item.label for item in self.items].index("Add a player")

    def build(self) -> Sequence[Item]:
        party, chosen = self.party, self.party.preferences
        items = []
        if party.unfinished:
            save, several = party.unfinished[0], len(party.unfinished) > 1
            run = self.open(SavedGamesMenu) if several else partial(resume, self.studio, save)
            items.append(Item("Continue", run, summary(save)))
        games = {game: game.billing for game in Game}
        start = party.obstacle() or f"{chosen.game.billing}\n{cards.unseen(party)}"
        add = (
            "Press a button on a controller to join with it. Choose this for someone who has none."
        )
        items += [
            Item("Start", self._start, start),
            choice("Game", chosen, "game", games, _PITCHES[chosen.game]),
            Item("Add a player", partial(add_player, self.studio), add),
            Item("Players and panellists", self.open(PlayersMenu), "Names, order and devices."),
            Item("Game set-up", self.open(SetUpMenu), "How long it lasts, and how it is played."),
        ]
        if found := party.library.problems:
            count = counted(len(found), "problem", "problems")
            items.append(
                Item("Cards", self.open(cards.CardsMenu), cards.described(found[0]), count)
            )
        else:
            items.append(Item("Cards", self.open(cards.CardsMenu), cards.unseen(party)))
        if party.phones:
            items.append(
                Item("Phones", self.open(PhonesMenu), "Use phones as private controllers.")
            )
        quit_ = partial(
            Question, title="Good night?", note="", no="Stay", answers={"Quit": self.studio.quit}
        )
        return [
            *items,
            Item("How to play", self.open(HowToPlay), "Each game in three pictures."),
            Item("Settings", self.open(SettingsMenu), "Sound, clocks and the picture."),
            Item("Quit", self.open(quit_)),
        ]

    def _start(self) -> None:
        party = self.party
        if not party.unfinished or party.obstacle():
            party.start()
            return

        def replace_it() -> None:
            party.discard(party.unfinished[0])
            party.start()

        note = f"There is an unfinished game: {summary(party.unfinished[0])}"
        answers = {
            "Keep it for later, and start": party.start,
            "Throw it away, and start": replace_it,
        }
        self.studio.push(Question(self.studio, "A new game?", note, "Back", answers))

    def controls(self) -> list[Control]:
        controls, host = super().controls(), self.party.host
        if self.studio.in_hand == KEYBOARD:
            if not self.table.on(KEYBOARD) and len(self.table.seats) < MOST_SEATS:
                controls.append(button(Action.SHOULDER, "Join", partial(add_player, self.studio)))
        elif not host.startswith(PHONE):
            controls.append(button(Action.WEST, "Type your name", partial(self._name, host)))
        return controls

    def press(self, press: Press) -> None:
        if self.studio.is_host(press.device):
            super().press(press)
        elif press.action is Action.WEST:
            self._name(press.device)
        elif press.action is Action.SOUTH:  # which seat is mine?
            self.sound(f"seat-{self.table.on(press.device)[0].seat}")

    def _name(self, device: str) -> None:
        ask_name(self.studio, self.table.on(device)[0].seat, device)

    def draw_side(self, canvas: Canvas) -> None:
        phones = self.party.phones
        if phones and phones.on:
            canvas.centre(art.sized("logo-telly-night", 440), HELP.centre[0], 152)
            draw_invitation(canvas, Box(96, 256, 980, 290), phones)
        else:
            canvas.centre(art.picture("logo-telly-night"), *self.draw_sign(canvas).centre)
        self.draw_help(canvas)
