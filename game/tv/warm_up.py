"""Work that would make a frame late if it were left until it was needed."""

import string

from game.cards.kinds import SIDES, Kind
from game.engine.clock import Clock
from game.tv import theme
from game.tv.paint import art, shapes, text
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.scene import Scene
from game.tv.widgets import confetti, marquee, stage
from game.tv.widgets.secret_card import secret_card
from game.tv.widgets.timer import timer

_LOGOS = {
    "blankety-blank": (290, 380, 404, 664),
    "super-match": (290,),
    "head-to-head": (290,),
    "doubletake": (380, 480),
    "scores": (380,),
    "telly-night": (440,),
}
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
    for name, widths in _LOGOS.items():
        for width in widths:
            art.sized(f"logo-{name}", width)
    art.mirrored("curtain")
    confetti.pieces()
    for face, sizes in _SIZES.items():
        for size in sizes:
            text.font(face, size).render(_LETTERS, True, theme.WHITE)
    scrap = Canvas()
    opening.draw(scrap)
    # Large panels, whose cost is mostly the system handing over fresh memory.
    secret_card(scrap, "", (), ("", ""))
    for frame in (marquee.PHRASE, marquee.CATEGORY):
        marquee.marquee(scrap, frame, None)
    for side in SIDES[Kind.BLANKS]:
        marquee.card(scrap, marquee.marquee(scrap, marquee.SENTENCE, None), "", side, 0.5)
    for spent in (0, 29_000):
        timer(scrap, 0, 0, Clock.of(30).at(spent), False)
    for colour in (*theme.SEAT_COLOURS, theme.CREAM):
        art.sized("spotlight", stage.SPOTLIGHT, colour)
        shapes.disc(150, colour)
    for raised in range(4):
        stage.clapperboard(scrap, "", "", raised / 3)
