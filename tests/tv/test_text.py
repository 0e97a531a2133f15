import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.tv.paint import text
from game.tv.paint.text import Face
from game.tv.theme import CREAM


@pytest.fixture(scope="module", autouse=True)
def fonts():
    pygame.font.init()


def drawn(words, face=Face.BODY):
    sprite = text.line(words, 900, 48, 26, CREAM, face).sprite
    return sprite.size, pygame.image.tobytes(sprite, "RGBA")


@pytest.mark.parametrize("name", ["Ζωή", "Владислав", "Zoë Ж."])
def test_a_glyph_that_the_display_font_lacks_comes_from_the_body_font(name):
    assert drawn(name, Face.SCRIPT) == drawn(name, Face.BODY)


def test_the_display_font_keeps_the_accents_that_it_has():
    assert drawn("Zoë", Face.SCRIPT) != drawn("Zoë", Face.BODY)


def test_invisible_characters_draw_nothing():
    assert drawn("A\u200bn\xad\x00n\ud800") == drawn("Ann")


def test_markup_is_drawn_as_it_is_written():
    assert drawn("<b>Ann</b>")[0][0] > 2 * drawn("Ann")[0][0]


@pytest.mark.parametrize("name", ["W" * 12, "Christabella", "Wilhelmmmina"])
def test_a_name_is_narrowed_to_fit_a_desk_and_not_broken(name):
    made = text.paragraph(name, 186, 64, 30, 26, CREAM, True)
    assert made.sprite.height == text.font(Face.BODY, made.size).get_height()


def test_a_tall_accent_costs_no_descender():
    wrapped = text.paragraph("Ångström", 900, 200, 48, 48, CREAM, True).sprite
    assert wrapped.size == drawn("Ångström")[0]


def test_a_centred_paragraph_does_not_end_on_a_stub():
    words = "Mum built a time machine out of an old"
    sprite = text.paragraph(words, text.width(words, 48) - 20, 200, 48, 48, CREAM, True).sprite
    last_line = sprite.subsurface(0, sprite.height - 40, sprite.width, 40)
    assert last_line.get_bounding_rect().width > sprite.width / 2


def test_the_widest_card_that_is_allowed_is_not_cut():
    assert not text.paragraph("W" * 156 + " ___", 1024, 288, 56, 48, CREAM, True).cut


@settings(max_examples=80, derandomize=True, database=None, deadline=None)
@given(st.text(st.characters(), max_size=80), st.integers(1, 2000), st.sampled_from(Face))
def test_any_text_fits_its_box(words, repeats, face):
    assert text.line(words * repeats, 300, 48, 26, CREAM, face).sprite.width <= 300
    sprite = text.paragraph(words * repeats, 600, 200, 48, 26, CREAM, True).sprite
    assert sprite.width <= 600 and sprite.height <= 200
