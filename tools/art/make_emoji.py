"""Rebuild assets/emoji from the pictures in Noto Color Emoji (Debian: fonts-noto-color-emoji)."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from emoji import is_emoji
from fontTools.ttLib import TTFont
from PIL import Image

from game.tv.paint.emoji import FOLDER, archive_name, file_name

_LIGATURES = 4  # the type of an OpenType lookup


def spellings(font: TTFont) -> Iterator[tuple[str, str]]:
    """Every emoji that the font has, and the name of its glyph."""
    letters = {glyph: chr(code) for code, glyph in font.getBestCmap().items()}
    yield from ((letter, glyph) for glyph, letter in letters.items() if not letter.isascii())
    for lookup in font["GSUB"].table.LookupList.Lookup:
        for table in lookup.SubTable if lookup.LookupType == _LIGATURES else ():
            for first, ligatures in table.ligatures.items():
                for ligature in ligatures:
                    glyphs = (first, *ligature.Component)
                    if all(glyph in letters for glyph in glyphs):
                        yield "".join(letters[glyph] for glyph in glyphs), ligature.LigGlyph


def webp(png: bytes) -> bytes:
    packed = BytesIO()
    Image.open(BytesIO(png)).convert("RGBA").save(packed, "WEBP", quality=60, alpha_quality=50)
    return packed.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("font", type=Path, help="NotoColorEmoji.ttf")
    font = TTFont(parser.parse_args().font)
    pictures = font["CBDT"].strikeData[0]
    archives: dict[str, dict[str, str]] = defaultdict(dict)
    for emoji, glyph in spellings(font):
        # The font also spells each one from right to left, and in private-use characters.
        if glyph in pictures and (is_emoji(emoji) or (len(emoji) == 1 and emoji < "\U000e0000")):
            archives[archive_name(emoji)][file_name(emoji)] = glyph
    FOLDER.mkdir(exist_ok=True)
    for name, glyphs in archives.items():
        with ZipFile(FOLDER / name, "w") as archive:
            for file, glyph in sorted(glyphs.items()):
                archive.writestr(ZipInfo(file), webp(pictures[glyph].imageData))
    print(f"{sum(map(len, archives.values()))} emoji")


if __name__ == "__main__":
    main()
