"""Rewrites typed text as the words that a person would say for it."""

import re
import unicodedata

from anyascii import anyascii

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SCALES = ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred"))
_ORDINALS = {
    **{"one": "first", "two": "second", "three": "third", "five": "fifth"},
    **{"eight": "eighth", "nine": "ninth", "twelve": "twelfth"},
}
_CURRENCIES = {"£": "pound", "$": "dollar", "€": "euro"}
_LONGEST_NUMBER = 12  # digits; any more are read one by one

_REWRITES = (
    (r"_{3,}", " blank "),
    (r"(?<=\d),(?=\d{3}\b)", ""),
    (r"(?<![\w-])-(?=\d)", "minus "),
    (r"(?<=\d):00\b", ""),
    (r"(?<=\d):(?=\d)", " "),
    (r"(?<=\d)p\b", " pence"),
    (r"\b(Mr|Mrs|Ms|Dr|St)\.", r"\1"),
    (r"(?i)\b([a-z])\.([a-z])\.(?:([a-z])\.)?", lambda found: "".join(found.groups("")).upper()),
    (r"(?<=\d) ?(am|pm)\b", lambda found: f" {found[1].upper()[0]} M"),
    (r"([a-zA-Z])\1{2,}", r"\1\1"),  # "nooooo"
    ("&", " and "),
    (r"\+", " plus "),
    ("%", " per cent"),
    ("@", " at "),
    ("°", " degrees "),
    ("½", " half "),
    (r"\.{3,}", "…"),
    (r"\s[-–]+\s|–", " — "),
)


def spoken_words(text: str) -> str:
    """The text in the letters A to Z and punctuation. Emoji are left out."""
    text = re.sub(r"([£$€])(\d[\d,]*\d|\d)(?:\.(\d\d))?( [mb]illion)?", _money, text)
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    text = "".join(map(_in_ascii, text))
    text = re.sub(r"(?<=\d)\.(\d+)", lambda found: " point " + " ".join(found[1]), text)
    text = re.sub(r"(\d+)((?:st|nd|rd|th|s)\b)?", _figures, text)
    return " ".join(text.split())


def _in_ascii(character: str) -> str:
    if character.isascii() or character in "…—“”":
        return character
    return " " if unicodedata.category(character) in ("So", "Sk") else anyascii(character)


def _money(found: re.Match[str]) -> str:
    sign, whole, pennies, scale = found.groups("")
    plural = "" if whole == "1" and not scale else "s"
    return f" {whole}{scale} {_CURRENCIES[sign]}{plural} {pennies.lstrip('0')}"


def _figures(found: re.Match[str]) -> str:
    digits, ending = found.groups("")
    if len(digits) > _LONGEST_NUMBER or digits.startswith("0") or digits == "999":
        words = " ".join(_number(int(digit)) for digit in digits)
    elif re.fullmatch(r"(1[0-9]|20)[1-9]\d", digits):  # a year
        words = f"{_number(int(digits[:2]))} {_number(int(digits[2:]))}"
    else:
        words = _number(int(digits))
    first, _, last = words.rpartition(" ")
    if ending:
        stem = re.sub("y$", "ie", last)
        last = f"{stem}s" if ending == "s" else _ORDINALS.get(last, f"{stem}th")
    return f" {first} {last} "


def _number(value: int) -> str:
    if value < 20:
        return _SMALL.split()[value]
    size, name = next((scale for scale in _SCALES if value >= scale[0]), (10, ""))
    count, rest = divmod(value, size)
    words = f"{_number(count)} {name}" if name else _TENS.split()[count - 2]
    if not rest:
        return words
    return f"{words} and {_number(rest)}" if name and rest < 100 else f"{words} {_number(rest)}"
