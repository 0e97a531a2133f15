"""Make the fonts in assets/fonts quick for SDL_ttf to draw. Run it after replacing one.

Their letters keep their shapes. pygame has no setting for either change.
"""

from fontTools.ttLib import TTFont
from fontTools.ttLib.reorderGlyphs import reorderGlyphs

from game.tv.paint.text import Face

GLYPH_SLOTS = 256
_ASCII_AND_LATIN_1 = (*range(0x20, 0x7F), *range(0xA1, 0x100))
COMMON = "".join(map(chr, _ASCII_AND_LATIN_1)) + "‘’“”–—…€✓←↑→↓◀▶"

LONGEST_PROGRAM_AUTO_HINTED = 7  # bytes, by FreeType's rule
_PUSH_AND_POP = bytes([0xB0, 0, 0x21])  # TrueType instructions that together do nothing


def put_common_glyphs_first(font: TTFont) -> None:
    """SDL_ttf keeps a drawn glyph in one of `GLYPH_SLOTS`, by the low byte of its number.

    In Inter's own order "r" shares a slot with "D", so a line with both takes many times as long.
    """
    missing_glyph, *glyphs = font.getGlyphOrder()
    by_letter = font.getBestCmap()
    common = [by_letter[ord(letter)] for letter in COMMON if ord(letter) in by_letter]
    # Beside a capital, a hyphen or a bracket is swapped for a raised one.
    raised = [f"{glyph}.case" for glyph in common if f"{glyph}.case" in glyphs]
    reorderGlyphs(font, list(dict.fromkeys([missing_glyph, *common, *raised, *glyphs])))


def turn_off_auto_hinting(font: TTFont) -> None:
    """FreeType studies a font with no hints of its own for milliseconds, at each new size.

    Text as large as a TV's gains nothing by that.
    """
    program = font["prep"].program
    if len(program.getBytecode()) <= LONGEST_PROGRAM_AUTO_HINTED:
        program.fromBytecode(program.getBytecode() + _PUSH_AND_POP)


def main() -> None:
    for face in Face:
        font = TTFont(face.path, recalcTimestamp=False)
        put_common_glyphs_first(font)
        turn_off_auto_hinting(font)
        font.save(face.path)


if __name__ == "__main__":
    main()
