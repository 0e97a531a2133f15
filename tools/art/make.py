"""Rebuild assets/art: everything, or the pictures whose names start with the words given."""

import argparse
import struct
from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path

from PIL.Image import Image, Resampling

from tools.art import cast, how_to_play, logos, motifs, phones, props, sets, velvet
from tools.art.canvas import ASSETS

PICTURES: dict[str, Callable[[], Image]] = {
    "set-lobby.jpg": sets.lobby,
    "set-board.jpg": sets.board,
    "set-super-match.jpg": sets.super_match,
    "set-head-to-head.jpg": sets.head_to_head,
    "set-acting.jpg": sets.acting,
    "set-scoreboard.jpg": sets.scoreboard,
    "curtain.jpg": velvet.curtain,
    "logo-telly-night.png": logos.telly_night,
    "logo-blankety-blank.png": logos.blankety_blank,
    "logo-doubletake.png": logos.doubletake,
    "logo-super-match.png": logos.super_match,
    "logo-head-to-head.png": logos.head_to_head,
    "logo-grand-final.png": logos.grand_final,
    "logo-scores.png": logos.scores,
    "counter-red.png": partial(props.counter, motifs.REDS),
    "counter-gold.png": partial(props.counter, motifs.GOLDS),
    "token.png": props.token,
    "bulb-on.png": partial(props.bulb, lit=True),
    "bulb-off.png": partial(props.bulb, lit=False),
    **{f"symbol-{n}.png": partial(props.white, shape) for n, shape in enumerate(props.SYMBOLS)},
    "tick.png": props.tick,
    "cross.png": props.cross,
    "spotlight.png": props.spotlight,
    "clapper-board.png": props.clapper_board,
    "clapper-arm.png": props.clapper_arm,
    "trophy.png": props.trophy,
    "eyes-shut.png": props.eyes_shut,
    "icon.png": props.icon,
    "icon.ico": props.icon,
    "icon.icns": props.icon,
    "how-blank-1.png": how_to_play.blank_1,
    "how-blank-2.png": how_to_play.blank_2,
    "how-blank-3.png": how_to_play.blank_3,
    "how-double-1.png": how_to_play.double_1,
    "how-double-2.png": how_to_play.double_2,
    "how-double-3.png": how_to_play.double_3,
    **cast.PICTURES,
    # Put together from the parts above, so they come last.
    **{f"cast/phone-{n}.png": partial(phones.strip, n) for n in range(len(cast.BODIES))},
}


def save_icns(icon: Image, path: Path) -> None:
    """Pillow's own writer enlarges the icon to 1024 px, which quadruples the file."""
    body = b""
    for kind, side in {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}.items():
        png = BytesIO()
        icon.resize((side, side), Resampling.LANCZOS).save(png, "PNG", optimize=True)
        body += struct.pack(">4sI", kind, 8 + png.tell()) + png.getvalue()
    path.write_bytes(struct.pack(">4sI", b"icns", 8 + len(body)) + body)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("starts", nargs="*", metavar="NAME", help="such as logo or set-board")
    starts = parser.parse_args().starts or [""]
    for start in starts:
        if not any(name.startswith(start) for name in PICTURES):
            parser.error(f"no picture's name starts with {start!r}")
    folder = ASSETS / "art"
    (folder / "cast").mkdir(parents=True, exist_ok=True)
    for name, draw in PICTURES.items():
        if name.startswith(tuple(starts)):
            path = folder / name
            if path.suffix == ".icns":
                save_icns(draw(), path)
            else:
                # Full-resolution chroma keeps a JPEG's edges between deep reds and blues clean.
                draw().save(path, optimize=True, quality=90, subsampling=0)
            print(f"{name:34}{path.stat().st_size / 1000:5.0f} kB")


if __name__ == "__main__":
    main()
