"""Rewrites typed text as the words that a person would say for it."""

import re
import unicodedata

from anyascii import anyascii

_BELOW_TWENTY = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS_FROM_TWENTY = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SCALES = ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred"))
_IRREGULAR_ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
}
_CURRENCIES = {"£": "pound", "$": "dollar", "€": "euro"}
_LONGEST_NUMBER = 12  # digits; any more are read one by one
_EMERGENCY_NUMBER = "999"
_EMOJI_CATEGORIES = ("So", "Sk")  # Unicode's "other symbol" and, for skin tones, "modifier symbol"

# Each pattern and what replaces it, in the order that they are applied.
_REWRITES = (
    (r"_{3,}", " blank "),
    (r"(?<=\d),(?=\d{3}\b)", ""),  # "1,000"
    (r"(?<![\w-])-(?=\d)", "minus "),  # "-2", but not "3-2"
    (r"(?<=\d):00\b", ""),  # "7:00"
    (r"(?<=\d):(?=\d)", " "),  # "7:30"
    (r"(?<=\d)p\b", " pence"),  # "50p"
    (r"\b(Mr|Mrs|Ms|Dr|St)\.", r"\1"),  # this full stop does not end a sentence
    # "U.S.A." becomes "USA".
    (r"(?i)\b([a-z])\.([a-z])\.(?:([a-z])\.)?", lambda found: "".join(found.groups("")).upper()),
    (r"(?<=\d) ?(am|pm)\b", lambda found: f" {found[1].upper()[0]} M"),  # "7pm" becomes "7 P M"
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
    return " " if unicodedata.category(character) in _EMOJI_CATEGORIES else anyascii(character)


def _money(found: re.Match[str]) -> str:
    """An amount in the order that it is said: "£2.50" becomes "2 pounds 50"."""
    sign, whole, pennies, scale = found.groups("")
    plural = "" if whole == "1" and not scale else "s"
    return f" {whole}{scale} {_CURRENCIES[sign]}{plural} {pennies.lstrip('0')}"


def _figures(found: re.Match[str]) -> str:
    """Digits in words, with any ending that makes an ordinal ("21st") or a plural ("1980s")."""
    digits, ending = found.groups("")
    if len(digits) > _LONGEST_NUMBER or digits.startswith("0") or digits == _EMERGENCY_NUMBER:
        words = " ".join(_number(int(digit)) for digit in digits)
    elif re.fullmatch(r"(1[0-9]|20)[1-9]\d", digits):  # a year, said in two halves
        words = f"{_number(int(digits[:2]))} {_number(int(digits[2:]))}"
    else:
        words = _number(int(digits))
    first, _, last = words.rpartition(" ")
    if ending:
        stem = re.sub("y$", "ie", last)
        last = f"{stem}s" if ending == "s" else _IRREGULAR_ORDINALS.get(last, f"{stem}th")
    return f" {first} {last} "


def _number(value: int) -> str:
    if value < 20:
        return _BELOW_TWENTY[value]
    if value < 100:
        tens, units = divmod(value, 10)
        words = _TENS_FROM_TWENTY[tens - 2]
        return f"{words} {_number(units)}" if units else words
    size, name = next((size, name) for size, name in _SCALES if value >= size)
    count, rest = divmod(value, size)
    words = f"{_number(count)} {name}"
    if not rest:
        return words
    return f"{words} and {_number(rest)}" if rest < 100 else f"{words} {_number(rest)}"
