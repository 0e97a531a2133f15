"""Each game in three pictures."""

from game.party.controls import Action, Press
from game.party.either_game import Game
from game.tv import theme
from game.tv.paint import art
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.scene import LEFT_RIGHT, Control, Scene, arrows, button
from game.tv.studio import Studio
from game.tv.theme import Box

_PAGES = {
    Game.BLANKETY_BLANK: (
        (
            "how-blank-1",
            "Fill the blank",
            "Someone reads a sentence aloud. Everyone answers in secret, trying to say "
            "the same as the player whose turn it is.",
        ),
        (
            "how-blank-2",
            "Match for red",
            "Each match wins a red counter for both of you. Fill your board, shout "
            "“Blankety Blank!” and play a Super Match for gold.",
        ),
        (
            "how-blank-3",
            "Go Head to Head",
            "With enough gold, pick one of three answers. The others choose the one you "
            "will not pick. If they are the same, you win!",
        ),
    ),
    Game.DOUBLETAKE: (
        (
            "how-double-1",
            "Take half each",
            "The Star picks a Co-Star. Only they see the card: six phrases, each split "
            "into a black half and a white half.",
        ),
        (
            "how-double-2",
            "Act it at once",
            "You have 90 seconds to mime your halves side by side. Noises are fine, but "
            "no words. You may call “Skip” or “Half”.",
        ),
        (
            "how-double-3",
            "Shout it out",
            "Guess a whole phrase to win a point, and each actor wins one too. Spot a "
            "broken rule for another. Most points wins!",
        ),
    ),
}


class HowToPlay(Scene):
    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self._game = self.party.preferences.game

    @property
    def _other(self) -> Game:
        return next(game for game in Game if game is not self._game)

    def controls(self) -> list[Control]:
        return [
            button(Action.SOUTH, "Got it", self.studio.pop),
            arrows(LEFT_RIGHT, self._other.billing, self._turn),
        ]

    def press(self, press: Press) -> None:
        if press.action in (Action.EAST, Action.PAUSE):
            press = Press(press.device, Action.SOUTH)
        super().press(press)

    def _turn(self, _: Action) -> None:
        self._game, self.age = self._other, 0
        self.sound("card")

    def draw(self, canvas: Canvas) -> None:
        canvas.centre(art.sized(f"logo-{self._game}", 380), 960, 148)
        pages = _PAGES[self._game][: 1 + int(2 * self.progress(300))]
        for box, (picture, title, words) in zip(
            theme.in_a_row(3, 256, 700, 560, 24), pages, strict=False
        ):
            canvas.panel(box, radius=28)
            canvas.centre(art.picture(picture), box.centre[0], box.y + 176)
            canvas.text(
                title, Box(box.x + 20, box.y + 340, box.w - 40, 80), 48, theme.GOLD, Face.SCRIPT
            )
            canvas.paragraph(words, Box(box.x + 32, box.y + 424, box.w - 64, 256), 34)
