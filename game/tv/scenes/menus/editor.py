"""A deck's or a card's rows, beside the card as it stands."""

from game.cards.forms import CardForm
from game.engine.devices import KEYBOARD
from game.party.menus.editor import DeckEditor, Editor
from game.tv import theme
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.menus.menu import MenuScene
from game.tv.theme import Box
from game.tv.widgets.marquee import marquee

_TITLE = Box(96, 56, 980, 100)
_CARD = Box(96, 164, 980, 330)
_LINES = Box(96, 506, 980, 296)
_HELP = Box(96, 820, 1728, 130)


class EditorScene(MenuScene[Editor]):
    """The editor's rows, beside a preview of the card that is lit or being written."""

    def start_typing(self) -> bool:
        """In a deck's list, letters begin a new card."""
        if super().start_typing():
            return True
        if isinstance(self.menu, DeckEditor):
            self.gate.act(KEYBOARD, "add")
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        lit = self.lit
        canvas.text(self.menu.title, _TITLE, 64, theme.GOLD, Face.SCRIPT)
        inside = marquee(canvas, _CARD, None)
        if form := self.menu.form(lit):
            _preview(canvas, inside, form)
        else:
            canvas.paragraph(self.menu.note(), inside.inset(22, 4), 48)
        words = lit.look.detail if lit else ""
        if self.menu.opened.saving:
            words = "Saving…"
        if words:
            canvas.panel(_HELP)
            canvas.paragraph(words, _HELP.inset(28, 10), 34)
        self.draw_rows(canvas)


def _preview(canvas: Canvas, card: Box, form: CardForm) -> None:
    canvas.panel(card, theme.CARD_FILLS.get(form.side, theme.PAPER), None, 14)
    canvas.paragraph(form.heading, card.inset(22, 4), 56, theme.INK)
    lines = form.texts[1:]
    across = 2 if len(lines) > 6 else 1
    wide, high = _LINES.w // across, min(80, _LINES.h * across // len(lines))
    for number, words in enumerate(lines):
        row, column = divmod(number, across)
        box = _LINES.part(wide * column, high * row, wide, high).inset(4, 2)
        canvas.panel(box, edge=theme.EDGE if words else theme.FAINT, radius=box.h // 2, rim=2)
        canvas.text(words, box.inset(22), 30)
