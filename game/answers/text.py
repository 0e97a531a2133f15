"""Turns a typed answer into plain words, without case, accents or punctuation."""

import re
import unicodedata

SKIN_TONES = "🏻🏼🏽🏾🏿"
# Latin letters that Unicode does not split into a letter and an accent, the many apostrophes,
# invisible marks that keyboards slip in, and skin tones. The joiner inside an emoji stays.
_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "⁄": "/"}
    | dict.fromkeys("‐‑−", "-")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff" + SKIN_TONES, "")
)
_APOSTROPHE = re.compile("[‘’‛ʼ´`′]")
_FRACTION = re.compile("(?=[¼-¾⅐-⅞])")
# Latin and Greek letters lose their accents, and ё its dots. But й is not и, nor が か.
_ACCENTS = re.compile("(?<=[a-zα-ω])[\u0300-\u036f]+|(?<=е)\u0308")
_KEYCAP = "\u20e3"  # Makes an emoji of the digit before it.
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"&|(?<=\w\s)(?:\+|'?n'?)(?=\s\w)|(?<=\w)['-]n['-](?=\w)", " and "),
        (r"(?<=\d),(?=\d{3}\b)", ""),
        (r"£(\d+(?:\.\d+)?)\b", r" \1 pounds "),
        (r"\$(\d+(?:\.\d+)?)\b", r" \1 dollars "),
        (r"€(\d+(?:\.\d+)?)\b", r" \1 euros "),
        (r"(?<=\d)\s?%", " percent "),
        (r"(?<!\S)-(?=\d)", "minus "),
        (r"(?<!\S)\.(?=\d)", "0."),
        # The A of A-levels and A.B.C. is no article.
        (r"(?<![\w.-])a[.-](?=[a-z])", "a"),
        (r"\b(do|does|did|is|are|was|were|has|have|had|could|would|should)n'?t\b", r"\1 not"),
        (r"\bcan(?:'?t|not)\b", "can not"),
        (r"\bwon'?t\b", "will not"),
        # Without its apostrophe, each of these is another word.
        (r"\b(i|he|she|we)'ll\b", r"\1 will"),
        (r"\b(i|she|we)'d\b", r"\1 would"),
        (r"\bwe're\b", "we are"),
    ]
]
_WORD = re.compile(
    rf"\d{_KEYCAP}|"
    r"\d+(?:[./:]\d+)*(?:(?:st|nd|rd|th|'?s)\b)?|[a-z]+(?:'[a-z]+)*(?:(?<=s)')?|[^\sa-z\d']+"
)


def plain_words(answer: str) -> list[str]:
    """The answer's words. Apostrophes stay, as they mark possessives; so do emoji and symbols."""
    text = _FRACTION.sub(" ", _APOSTROPHE.sub("'", answer))
    text = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    bare = _ACCENTS.sub("", text.translate(_PLAIN))
    if not any(unicodedata.category(char)[0] in "LN" or is_picture(char) for char in bare):
        return bare.split()
    for pattern, replacement in _REWRITES:
        bare = pattern.sub(replacement, bare)
    words = []
    for word in _WORD.findall(bare):
        if word[0].isdigit() or "a" <= word[0] <= "z":
            words.append(word)
        else:
            words += "".join(" " if _is_punctuation(char) else char for char in word).split()
    return words


def is_picture(word: str) -> bool:
    """Whether one of an answer's plain words is an emoji, or a row of them."""
    kinds = {unicodedata.category(char) for char in word}
    # An emoji newer than Python is unassigned.
    is_drawn = _KEYCAP in word or not kinds.isdisjoint(("So", "Cn"))
    return is_drawn and not any(kind.startswith("L") for kind in kinds)


def _is_punctuation(char: str) -> bool:
    return char != "#" and unicodedata.category(char).startswith(("P", "Cc"))
