"""Which letters the TV can draw."""

import re
import unicodedata
from functools import cache

from game.files import ASSETS

ONLY_THESE = "The TV draws only Latin, Greek, Cyrillic and emoji."

# Unicode's emoji, with the joiner, selectors, keycap and tags that build them.
_EMOJI = re.compile(
    "[‼⁉ℹ⌚⌛⌨⏏⏩-⏳⏸-⏺Ⓜ▫◻-◾☀-☄☎☑☔☕☘☝☠☢☣☦☪☮☯☸-☺♀♂♈-♓♟♠♣♥♦♨♻♾♿⚒-⚗⚙⚛⚜⚠⚡⚧⚪⚫⚰⚱⚽⚾"
    "⛄⛅⛈⛎⛏⛑⛓⛔⛩⛪⛰-⛵⛷-⛺⛽✂✅✈-✍✏✒✔✖✝✡✨✳✴❄❇❌❎❓-❕❗❣❤➕-➗➡➰➿⤴⤵⬅-⬇⬛⬜⭐⭕〰〽㊗㊙"
    "\U0001f004\U0001f0cf\U0001f170-\U0001f251\U0001f300-\U0001f6ff\U0001f7e0-\U0001f7f0"
    "\U0001f90c-\U0001f9ff\U0001fa70-\U0001faff\u200d\ufe0e\ufe0f\u20e3\U000e0020-\U000e007f]"
)


def undrawable(text: str) -> str:
    """The letters of this text that would come out as boxes, each once, in order."""
    if text.isascii():
        return ""
    letters = dict.fromkeys(unicodedata.normalize("NFC", text))
    lacking = (each for each in letters if each not in _in_the_font() and not _EMOJI.match(each))
    return "".join(each for each in lacking if not _is_dropped(each))


def _is_dropped(letter: str) -> bool:
    return letter.isspace() or unicodedata.category(letter) in ("Cc", "Cf", "Cs")


@cache
def _in_the_font() -> frozenset[str]:
    """The font's letters, from a list, since opening the font takes longer than a frame."""
    return frozenset((ASSETS / "fonts" / "Inter-Bold-letters.txt").read_text("utf-8"))
