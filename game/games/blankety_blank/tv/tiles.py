"""A card's answers, each beside the button that picks it."""

from collections.abc import Sequence

from pygame import Surface

from game.engine.devices import ARROWS
from game.tv import theme
from game.tv.paint import emoji, glyphs, text
from game.tv.paint.canvas import Canvas
from game.tv.theme import Box

THREE = [Box(392 + 384 * place, 456, 368, 156) for place in range(3)]


def _boxes(count: int) -> list[Box]:
    """Up to eight: the d-pad's four above, and the face buttons' below."""
    if count <= 4:
        return theme.in_a_row(count, 548, 96, 420)
    return theme.in_a_row(4, 510, 74, 420) + theme.in_a_row(4, 592, 74, 420)[: count - 4]


def buttons(canvas: Canvas, pictures: Sequence[Surface], x: int, y: int) -> int:
    """Draw them side by side from `x`, and return the width used."""
    used = 0
    for picture in pictures:
        canvas.centre(picture, x + used + picture.width // 2, y)
        used += picture.width + 8
    return used


def options(
    canvas: Canvas,
    answers: Sequence[str],
    keyboards: Sequence[bool],
    shown: int = 8,
    lit: int | None = None,
    live: bool = True,
) -> None:
    """`keyboards` has an entry for each kind of device in use: False for controllers."""
    size = 56 if len(keyboards) == 1 else 46
    for choice, box in enumerate(_boxes(len(answers))[:shown]):
        edge, rim = (theme.GOLD, 7) if choice == lit else (theme.EDGE, 3)
        canvas.panel(box, edge=edge, radius=box.h // 2, rim=rim)
        pictures = [glyphs.choice(choice, keyboard, size) for keyboard in keyboards]
        pictures = pictures if live else [*map(glyphs.faded, pictures)]
        lead = 28 + buttons(canvas, pictures, box.x + 22, box.centre[1])
        words = box.part(lead, 0, box.w - lead - 22)
        if list(keyboards) == [True]:  # beside a controller's picture, the way is plain already
            on_a_remote = "OK " * (choice >= len(ARROWS)) + glyphs.KEY_NAMES[ARROWS[choice % 4]]
            wide = text.width(on_a_remote, 26) + 8
            canvas.text(on_a_remote, words.part(words.w - wide, 0), 26, theme.LILAC, align="right")
            words = words.part(0, 0, words.w - wide)
        ink = theme.GOLD if choice == lit else theme.CREAM
        large = 48 if emoji.lifted(answers[choice])[1] else 40  # some go by the picture alone
        canvas.text(answers[choice], words, large, ink, align="left" if keyboards else "centre")


def one_of_three(canvas: Canvas, option: int, words: str, room: bool, pick: bool) -> None:
    """A Head to Head's answer, which the room or the contestant may have chosen."""
    box = THREE[option]
    fill = theme.MINT if room and pick else theme.GILT if room else theme.PANEL
    canvas.panel(box, fill, theme.WHITE if room or pick else theme.EDGE, 28, 4)
    ink = theme.INK if room else theme.CREAM
    canvas.paragraph(words, box.inset(18, 14), 56, ink, smallest=theme.CARD_TEXT)


def marker(canvas: Canvas, option: int, words: str, fill: theme.Fill, above: float | None) -> None:
    """A label on one of the three: underneath it, or this far `above` where it comes to rest."""
    tile = THREE[option]
    y = tile.bottom + 16 if above is None else tile.y - 16 - int(above)
    box = theme.around(tile.centre[0], y, 320, 54)
    canvas.panel(box, fill, theme.INK, 27)
    canvas.text(words, box.inset(18), 34, theme.INK)
