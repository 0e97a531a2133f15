"""The Head to Head: a secret pick, a debate aloud, and a held breath."""

from game.engine.cues import Cue
from game.games.blankety_blank import cues
from game.games.blankety_blank.head_to_head import PICKS
from game.games.blankety_blank.tv import boards, three_answers
from game.games.blankety_blank.tv.board_scene import BoardScene
from game.games.blankety_blank.views import HeadToHeadView
from game.games.shared.tv import sentence
from game.games.shared.tv.card_scene import ASIDE
from game.tv import theme
from game.tv.input.presses import Press, bound
from game.tv.paint import easing
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.theme import Box
from game.tv.widgets import marquee
from game.tv.widgets.cast import Mood
from game.tv.widgets.confetti import confetti
from game.tv.widgets.desks import Tag

_PRIZE = Box(ASIDE.x, 440, ASIDE.w, 226)


class HeadToHeadScene(BoardScene[HeadToHeadView]):
    """Draws every beat of a Head to Head: the card, its three answers and who chose which."""

    set_name = "head-to-head"
    logo = "head-to-head"

    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        match cue:
            case cues.Highlighted():
                self.sound("move")
            case cues.BreathHeld():
                self.sound("drumroll")
            case cues.PickShown() if cue is self.cue:
                self.sound("win" if self.view.match else "miss")
            case cues.GoldLost():
                self.sound("forfeit")

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        pick = self.view.pick
        cue = self.cue
        inside = self.draw_frame(canvas, marquee.PHRASE)
        colour = theme.SEAT_COLOURS[view.contestant]
        landed = self.progress(sentence.DROP_MS) if isinstance(cue, cues.PickShown) else 1
        if pick is None:
            self.draw_card(canvas, inside, view.card)
        else:
            sentence.filled(canvas, inside, view.card, view.options[pick], colour, landed)
        self.draw_clock(canvas, view.seconds)
        self.draw_billing(canvas, "Head to Head", view.contestant, 316)
        self._draw_prize(canvas)
        tags = {view.contestant: Tag("✓ Locked")} if view.locked and pick is None else {}
        if isinstance(cue, cues.Debating) and cue.spokesperson is not None:
            tags[cue.spokesperson] = Tag("Enters it", theme.GILT)
        spaces = self.desks.draw(canvas, self._moods(), tags, [view.contestant])
        boards.draw_boards(canvas, view.boards, spaces)
        self._draw_three_answers(canvas)
        if pick is not None:
            above = 60 * (1 - easing.overshoot(landed))
            three_answers.marker(canvas, pick, self.name(view.contestant), (colour, colour), above)
        if pick is not None and view.match and self.tv.sparkle:
            confetti(canvas, self.age)

    def _draw_prize(self, canvas: Canvas) -> None:
        if self.view.prize:
            canvas.panel(_PRIZE, theme.GILT, None, 28)
            canvas.text("Star prize", _PRIZE.part(0, 8, h=48), 30, theme.RED, Face.BLOCK)
            canvas.paragraph(self.view.prize, _PRIZE.part(0, 52, h=166).inset(14), 34, theme.INK)

    def _draw_three_answers(self, canvas: Canvas) -> None:
        view = self.view
        for option, words in enumerate(view.options):
            three_answers.tile(
                canvas, option, words, option == view.group, option == self.view.pick
            )
        for button, tile in zip(PICKS, three_answers.TILES, strict=True):
            offer = bound(self.offers, Press(self.device, button))
            for picture in self.buttons_of(offer, [self.device]) if offer else ():
                canvas.centre(picture, tile.centre[0], tile.y - 34)
        if view.group is not None:
            others = set(self.on_air.people) - self.on_air.out - {view.contestant}
            words = "The room says" if others else "Drawn"
            three_answers.marker(canvas, view.group, words, theme.PAPER, None)

    def _moods(self) -> dict[int, Mood]:
        view = self.view
        if self.view.pick is not None:
            room, theirs = (Mood.SURPRISED, Mood.CHEER) if view.match else (Mood.LAUGH, Mood.SULK)
        elif isinstance(self.cue, cues.BreathHeld):
            room, theirs = Mood.SURPRISED, Mood.LOCKED
        elif view.locked:
            room, theirs = Mood.THINKING, Mood.LOCKED
        else:
            room, theirs = Mood.EYES_SHUT, Mood.THINKING
        return self.everyone(room) | {view.contestant: theirs}
