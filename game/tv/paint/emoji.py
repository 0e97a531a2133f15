"""Emoji, from the pictures in assets/emoji: on Windows, SDL_ttf cannot read a colour font's."""

import re
from functools import cache
from zipfile import ZipFile

import pygame
from pygame import Surface

from game.files import ASSETS
from game.tv.paint.sprite_cache import sprite_cache

FOLDER = ASSETS / "emoji"
ARCHIVES = 32  # a single one would take longer than a frame to open
MARK = "\ufffc"  # holds an emoji's place in a text

_INVISIBLE = "\u200d\ufe0e\ufe0f"  # the joiner and the selectors
_MOST_CODE_POINTS = 10  # in one emoji
# Arrows, digits and signs such as ▶ and © stay letters unless a selector or a keycap follows.
_RUN = re.compile(
    "(?:.[\ufe0f\u20e3]+|\u200d[↔↕]|[‼⁉ℹ\u2300-\u24ff▫◻-\u2bff〰〽㊗㊙\U0001f000-\U0001faff"
    f"\U000e0020-\U000e007f\u20e3{_INVISIBLE}{MARK}])+"
)


def archive_name(emoji: str) -> str:
    return f"{sum(map(ord, emoji[:2])) % ARCHIVES:02}.zip"


def file_name(emoji: str) -> str:
    return "-".join(f"{ord(each):x}" for each in emoji) + ".webp"


def lifted(text: str) -> tuple[str, list[str]]:
    """The text with one `MARK` for each emoji, so that none can be cut in two, and the emoji."""
    found: list[str] = []

    def marks(run: re.Match[str]) -> str:
        rest = re.sub(f"[\ufe0e\ufe0f{MARK}]", "", run[0])
        marked = ""
        while rest:
            starts = (rest[:length] for length in range(min(len(rest), _MOST_CODE_POINTS), 0, -1))
            if emoji := next(filter(_exists, starts), ""):
                found.append(emoji)
            marked += MARK if emoji else rest[0].strip(_INVISIBLE)
            rest = rest[len(emoji) or 1 :]
        return marked

    return text if text.isascii() else _RUN.sub(marks, text), found


def advance(size: int) -> int:
    """How much of a line an emoji takes, among letters of that size."""
    return round(size * 1.2)


@sprite_cache(megabytes=1)
def picture(emoji: str, size: int) -> Surface:
    with _archive(archive_name(emoji)).open(file_name(emoji)) as file:
        whole = pygame.image.load(file, "webp")
    wide = advance(size)
    return pygame.transform.smoothscale(whole, (wide, whole.height * wide // whole.width))


def _exists(emoji: str) -> bool:
    return file_name(emoji) in _names(archive_name(emoji))


@cache
def _names(archive: str) -> frozenset[str]:
    return frozenset(_archive(archive).namelist())


@cache
def _archive(name: str) -> ZipFile:
    return ZipFile(FOLDER / name)
