"""Work that would make a frame late if it were left until it was needed."""

import string

from game.tv import theme
from game.tv.paint import art, text
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.scene import Scene
from game.tv.widgets import confetti

_LETTERS = string.ascii_letters + string.digits + ".,:;?!’“”()"
_SIZES = {
    Face.BODY: (26, 30, 34, 40, 48, 56, 64, 80),
    Face.SCRIPT: (40, 48, 56, 64, 80, 96),
    Face.BLOCK: (30, 34, 40, 48, 56, 80, 96),
}


def warm_up(opening: Scene) -> None:
    """Load every picture, and have the fonts draw the glyphs that they will be asked for."""
    for path in art.FOLDER.iterdir():
        if path.suffix in (".png", ".jpg") and path.stem != "icon":
            art.picture(path.stem)
    confetti.pieces()
    for face, sizes in _SIZES.items():
        for size in sizes:
            text.font(face, size).render(_LETTERS, True, theme.WHITE)
    scrap = Canvas()
    opening.draw(scrap)
