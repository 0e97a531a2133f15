import pytest
from fontTools.ttLib import TTFont
from reportlab.pdfbase.ttfonts import TTFontFile

from game.files import ASSETS
from game.letters import undrawable
from game.tv.paint.text import Face
from tools.art import tune_fonts


@pytest.mark.parametrize(
    "text", ["Zoe\u0308’s £5…", "Ελένη и Łucja", "🐸 ☀️ 🧑‍🚒 1️⃣ 👍🏽 🇬🇧 ⭐ 🫖", "a\u200b\nb"]
)
def test_latin_greek_cyrillic_and_emoji_can_be_drawn(text):
    assert undrawable(text) == ""


def test_other_letters_are_named_once_each():
    assert undrawable("寿司 and 寿司, שש") == "寿司ש"


def test_the_list_of_letters_is_the_fonts_own():
    font = TTFontFile(str(ASSETS / "fonts" / "Inter-Bold.ttf"))
    listed = (ASSETS / "fonts" / "Inter-Bold-letters.txt").read_text("utf-8").rstrip("\r\n")
    assert listed == "".join(chr(code) for code in sorted(font.charToGlyph) if code)


@pytest.mark.parametrize("face", Face)
def test_each_font_has_been_tuned_for_drawing(face):
    font = TTFont(face.path)
    glyphs = [name for code, name in font.getBestCmap().items() if chr(code) in tune_fonts.COMMON]
    assert len(glyphs) > 150 and max(map(font.getGlyphID, glyphs)) < tune_fonts.GLYPH_SLOTS
    assert len(font["prep"].program.getBytecode()) > tune_fonts.LONGEST_PROGRAM_AUTO_HINTED
