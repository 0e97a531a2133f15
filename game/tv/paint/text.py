"""Text that always fits: first smaller, down to a minimum, then narrower, and only then cut."""

import threading
from collections.abc import Iterator
from enum import Enum
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

import pygame
import pygame.freetype
from pygame import Font, Surface

from game.cards.kinds import BLANK
from game.engine.names import tidy
from game.files import ASSETS
from game.tv.paint import emoji
from game.tv.paint.shapes import blank, rounded
from game.tv.paint.sprite_cache import sprite_cache
from game.tv.theme import RED, Colour

# Few sizes, so that their glyphs stay cached.
SIZES = (26, 30, 34, 40, 48, 56, 64, 80, 96)
_NARROWEST_SHARE = 0.4
_LEADING = 1.18
_RULE = "_" * 8  # holds a blank's place while a line is measured
_LARGEST_LABEL = 16_000  # its letters, times the square of their size
_MOST_CHARACTERS = 600  # more than any box can show

opening_fonts = threading.Lock()  # FreeType cannot open fonts on two threads at once


class Face(Enum):
    """The three typefaces, by their files."""

    BODY = "Inter-Bold.ttf"
    SCRIPT = "Shrikhand.ttf"
    BLOCK = "Bungee.ttf"

    __hash__ = object.__hash__  # Enum's own is slow, and faces are cache keys

    @property
    def path(self) -> str:
        return str(ASSETS / "fonts" / self.value)


class Lettering(NamedTuple):
    """Text that has been fitted and drawn. It is `cut` if even the smallest size was too big."""

    sprite: Surface
    middle: int  # the height on the sprite that belongs at the middle of its box
    size: int
    cut: bool


@cache
def font(face: Face, size: int) -> Font:
    with opening_fonts:
        return Font(face.path, size)


@cache
def _glyphs(face: Face) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(face.path, 12)


@lru_cache(1024)
def width(text: str, size: int, face: Face = Face.BODY) -> int:
    """How many pixels the text takes on one line."""
    text = tidy(emoji.lifted(text)[0])
    return _measure(font(_face_for(text, face), size), text)


@lru_cache(2048)
def _measure(typeface: Font, text: str) -> int:
    runs = text.split(emoji.MARK)
    letters = sum(typeface.size(run)[0] for run in runs)
    return letters + (len(runs) - 1) * emoji.advance(typeface.point_size)


def _middle(typeface: Font) -> int:
    """How far down a line of text the middle of a capital letter comes."""
    return typeface.get_ascent() - round(typeface.point_size * 0.35)


def _face_for(text: str, face: Face) -> Face:
    """The body font takes over the whole text if one glyph is missing: a mixture looks broken."""
    letters = text.replace(emoji.MARK, "")
    if face is Face.BODY or letters.isascii() or all(_glyphs(face).get_metrics(letters)):
        return face
    return Face.BODY


@cache
def _sizes(largest: int, smallest: int) -> list[int]:
    return [size for size in reversed(SIZES) if smallest <= size <= largest] or [largest]


def _render(typeface: Font, text: str, colour: Colour, emojis: Iterator[str]) -> Surface:
    """The text as a sprite, with each emoji's mark drawn as the next of the `emojis`."""
    if emoji.MARK not in text:
        return _letters(typeface, text, colour)
    sprite = blank(_measure(typeface, text), typeface.get_height())
    x = 0
    for number, run in enumerate(text.split(emoji.MARK)):
        if number:
            picture = emoji.picture(next(emojis), typeface.point_size)
            sprite.blit(picture, (x, max(0, _middle(typeface) - picture.height // 2)))
            x += picture.width
        sprite.blit(_letters(typeface, run, colour), (x, 0))
        x += typeface.size(run)[0]
    return sprite


def _letters(typeface: Font, text: str, colour: Colour) -> Surface:
    # SDL refuses text that has no width, such as a lone accent.
    return typeface.render(text, True, colour) if _measure(typeface, text) else blank(1, 1)


def _narrowed(sprite: Surface, width: int) -> Surface:
    if sprite.width <= width:
        return sprite
    return pygame.transform.smoothscale(sprite, (width, sprite.height))


def line(
    text: str, width: int, largest: int, smallest: int, colour: Colour, face: Face
) -> Lettering:
    """One line of text, at the largest size from `smallest` to `largest` that fits the width."""
    make = _label if len(text) * largest**2 <= _LARGEST_LABEL else _long_line
    return make(text, width, largest, smallest, colour, face)


def _line(
    text: str, width: int, largest: int, smallest: int, colour: Colour, face: Face
) -> Lettering:
    text, emojis = emoji.lifted(text[:_MOST_CHARACTERS])
    text = tidy(text)
    face = _face_for(text, face)
    natural = _measure(font(face, largest), text)
    sizes = _sizes(largest, smallest)
    size = next((size for size in sizes if natural * size <= width * largest), sizes[-1])
    typeface = font(face, size)
    room = width * largest / (size * _NARROWEST_SHARE)
    if cut := natural > room:
        text = text[: int(len(text) * room / natural)] + "…"
    sprite = _narrowed(_render(typeface, text, colour, iter(emojis)), width)
    return Lettering(sprite, _middle(typeface), size, cut)


# Names, scores and buttons come round all evening, so a card's long lines must not push them out.
_label = sprite_cache(megabytes=4)(_line)
_long_line = sprite_cache(megabytes=2)(_line)


@sprite_cache(megabytes=3)
def paragraph(
    text: str, width: int, height: int, largest: int, smallest: int, colour: Colour, centred: bool
) -> Lettering:
    """Wrapped text in the body font. A line break is kept, and a blank is drawn as a rule."""
    text, emojis = emoji.lifted(text[:_MOST_CHARACTERS])
    parts = [tidy(part).replace(BLANK, _RULE) for part in text.split("\n")]
    tries = [(size, 1.0) for size in _sizes(largest, smallest)]
    tries += [(tries[-1][0], narrow) for narrow in (0.9, 0.8, 0.65, 0.5, _NARROWEST_SHARE)]
    words = [word for part in parts for word in part.split(" ")]
    unbroken = ((size, narrow) for size, narrow in tries if _widest(words, size) * narrow <= width)
    for size, narrow in chain(unbroken, tries):  # a word is broken only if nothing else will do
        typeface = font(Face.BODY, size)
        step = round(size * _LEADING)
        most = max(1, (height - typeface.get_height()) // step + 1)
        lines = [each for part in parts for each in _wrap(part, typeface, width / narrow)]
        if len(lines) <= most:
            break
    if cut := len(lines) > most:
        lines = [*lines[: most - 1], lines[most - 1] + "…"]
    elif centred and len(parts) == 1:
        lines = _evened(lines, parts[0], typeface, width / narrow)
    in_turn = iter(emojis)
    rows = [_with_rule(typeface, each, colour, in_turn) for each in lines]
    wide = max(row.width for row in rows)
    high = max(typeface.get_height(), rows[-1].height)  # a tall accent makes its row taller
    sprite = blank(wide, step * (len(rows) - 1) + high)
    for number, row in enumerate(rows):
        at = ((wide - row.width) // 2 if centred else 0, number * step)
        sprite.blit(row, at, special_flags=pygame.BLEND_RGBA_MAX)
    return Lettering(_narrowed(sprite, width), sprite.height // 2, size, cut)


def _evened(lines: list[str], text: str, typeface: Font, width: float) -> list[str]:
    """The same number of lines, with no stub left dangling at the end."""
    for share in (0.9, 0.8, 0.7, 0.6):
        if len(lines) < 2 or _measure(typeface, lines[-1]) > 0.4 * width:
            break
        evener = _wrap(text, typeface, width * share)
        if len(evener) != len(lines) or " ".join(evener) != text:
            break
        lines = evener
    return lines


def _widest(words: list[str], size: int) -> int:
    typeface = font(Face.BODY, size)
    return max(_measure(typeface, word) for word in words)


def _with_rule(typeface: Font, text: str, colour: Colour, emojis: Iterator[str]) -> Surface:
    """One line of a paragraph, with its blank, if it has one, drawn as a rule."""
    row = _render(typeface, text, colour, emojis)
    before, gap, _ = text.partition(_RULE)
    if gap:
        x = _measure(typeface, before)
        wide = typeface.size(gap)[0]
        thick = typeface.point_size // 8
        row.fill((0, 0, 0, 0), (x - 1, 0, wide + 2, row.height))
        is_dark = sum(colour) < 3 * 128
        ink = RED if is_dark else colour
        row.blit(rounded(wide, thick, (ink, ink), thick // 2), (x, typeface.get_ascent() - 2))
    return row


def _wrap(text: str, typeface: Font, width: float) -> list[str]:
    """The text in lines of at most that width. A word that is wider still is broken."""
    lines: list[str] = []
    used = width
    space = typeface.size(" ")[0]
    for word in text.split(" "):
        wide = _measure(typeface, word)
        if used + space + wide <= width:
            lines[-1] += f" {word}"
            used += space + wide
            continue
        while wide > width and len(word) > 1:
            fits = max(1, int(len(word) * width / wide))
            lines.append(word[:fits])
            word = word[fits:]
            wide = _measure(typeface, word)
        lines.append(word)
        used = wide
    if len(lines) > 1 and lines[-1].startswith(_RULE) and " " not in lines[-1] and " " in lines[-2]:
        above, word = lines[-2].rsplit(" ", 1)  # a blank alone on its line looks like a mistake
        if _measure(typeface, f"{word} {lines[-1]}") <= width:
            lines[-2:] = [above, f"{word} {lines[-1]}"]
    return lines
