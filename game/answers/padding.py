"""Takes out what a guest adds to an answer without changing it."""

import re

from game.answers.text import is_picture

ARTICLES = {"a", "an", "the", "some"}
OWNERS = {"my", "your", "his", "her", "its", "our", "their", "one's"}
_FILLERS = re.compile(
    r"^(?:(?:u+m+|e+r+m*|uh+|h+m+|ooh|probably|maybe|perhaps|definitely|obviously|surely"
    r"|i think(?: it'?s)?|i reckon|i guess|it'?s got to be|it has to be|it must be) )+(?!not)"
    r"|(?: (?:of course|obviously|probably|maybe|i think|i guess|i reckon|lol|haha|innit))+$"
)
_STRESS = re.compile(r"(?<!not )\b(?:very|really|extremely) ")
_OWN = re.compile(rf"(^|\b(?:{'|'.join(sorted(OWNERS))}) )own (?!goal|up\b)")
# A helping that is no answer in itself. A bucket or a box may be the point of the joke.
_HELPINGS = {
    *("pair", "piece", "bit", "slice", "bar", "bunch", "loaf", "set", "lump", "rasher", "scoop"),
    *("cup", "mug", "glass", "pint", "bottle", "bowl", "plate", "tin", "can", "jar", "packet"),
    *("pack", "lot", "load", "plenty", "pairs", "pieces", "bits", "slices", "lots", "loads"),
    *("pile", "heap", "tub", "tube", "carton", "clove", "spoonful", "dollop"),
}


def without(dropped: set[str], words: list[str]) -> list[str]:
    """The words less the dropped ones. The last stays: it is the point of "vitamin A"."""
    return [word for word in words[:-1] if word not in dropped] + words[-1:]


def less_fillers(words: list[str]) -> list[str]:
    """The words less articles, and the likes of "um", "very" and the "own" of "own feet"."""
    text = _OWN.sub(r"\1", _STRESS.sub("", _FILLERS.sub("", " ".join(words))))
    return without(ARTICLES, text.split() or words)


def less_pictures(words: list[str], other: list[str]) -> list[str]:
    """Drop the emoji before and after the words, if the other answer has none to set against."""
    spelt = [place for place, word in enumerate(words) if not is_picture(word)]
    if not spelt or any(map(is_picture, other)):
        return words
    return words[spelt[0] : spelt[-1] + 1]


def less_helping(words: list[str], other: list[str]) -> list[str]:
    """The words less a helping: a slice of toast is toast. Beside another helping, it stays."""
    has_helping = len(words) > 2 and words[0] in _HELPINGS and words[1] == "of"
    return words[2:] if has_helping and other[1:2] != ["of"] else words
