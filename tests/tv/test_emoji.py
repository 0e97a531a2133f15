import pygame
import pytest

from game.engine.names import tidy
from game.letters import undrawable
from game.tv.paint import emoji, text
from game.tv.paint.text import Face
from game.tv.theme import WHITE

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
WHOLE = ["🎉", "❤\ufe0f", "❤", "👍🏽", "🇬🇧", "1\ufe0f\u20e3", "🏳\ufe0f\u200d🌈", FAMILY, SCOTLAND]


@pytest.fixture(scope="module", autouse=True)
def fonts():
    pygame.font.init()


def line(words, face=Face.BODY, width=900):
    return text.line(words, width, 48, 26, WHITE, face).sprite


def pixels(sprite):
    return pygame.image.tobytes(sprite, "RGBA")


def coloured(sprite):
    every = (sprite.get_at((x, y)) for x in range(sprite.width) for y in range(sprite.height))
    return sum(a > 200 and (r, g, b) != WHITE for r, g, b, a in every)


@pytest.mark.parametrize("face", Face)
@pytest.mark.parametrize("one", WHOLE, ids=ascii)
def test_an_emoji_is_one_picture_in_colour(one, face):
    sprite = line(one, face)
    assert sprite.width == text.width(one, 48, face) == emoji.advance(48)
    assert coloured(sprite) > 1000


def test_every_picture_is_reached_by_its_own_spelling():
    for path in emoji.FOLDER.glob("*.zip"):
        for name in emoji._names(path.name):
            spelt = "".join(chr(int(code, 16)) for code in name.removesuffix(".webp").split("-"))
            typed = spelt[0] + "\ufe0f" + spelt[1:]
            assert emoji.lifted(f"a{typed}b") == (f"a{emoji.MARK}b", [spelt])
            if len(spelt) == 1 and not undrawable(spelt) and not emoji.lifted(spelt)[1]:
                assert all(text._glyphs(Face.BODY).get_metrics(spelt)), name


def test_skin_tones_and_flags_differ():
    kinds = ["👍", "👍🏻", "👍🏿", "🇬🇧", "🇮🇪", "🏴", SCOTLAND]
    assert len({pixels(line(each)) for each in kinds}) == len(kinds)


def test_a_flag_outlives_tidying_and_a_stray_tag_does_not():
    assert tidy(f" Ewan {SCOTLAND}") == f"Ewan {SCOTLAND}"
    assert tidy("Ann\U000e0067\U000e007f") == "Ann"


def test_an_unknown_sequence_is_drawn_as_its_members():
    assert pixels(line("🐸\u200d🎉")) == pixels(line("🐸🎉"))


@pytest.mark.parametrize("words", ["◀ Mum ▶", "© 1980 #1", "towels ✓", "↑→"])
def test_signs_stay_letters(words):
    assert emoji.lifted(words) == (words, [])


def test_a_typed_mark_or_stray_selector_draws_nothing():
    assert pixels(line(f"A{emoji.MARK}n\ufe0fn\ufe0e")) == pixels(line("Ann"))


def test_letters_keep_their_face_beside_an_emoji():
    assert line("Zoë🎉", Face.SCRIPT).width == line("Zoë", Face.SCRIPT).width + emoji.advance(48)


def test_wrapping_never_parts_a_family():
    made = text.paragraph(FAMILY * 9, 3 * emoji.advance(48), 200, 48, 48, WHITE, False)
    rows = text.paragraph("\n".join([FAMILY * 3] * 3), 900, 200, 48, 48, WHITE, False)
    assert pixels(made.sprite) == pixels(rows.sprite)


def test_too_many_emoji_are_cut_to_fit():
    made = text.line("🎉" * 200, 300, 48, 26, WHITE, Face.BODY)
    assert made.cut and made.sprite.width <= 300
