"""Rewrites number words as figures."""

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINAL = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_CARDINALS = {word: value for value, word in enumerate(_SMALL.split())} | {
    word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)
}
_ORDINALS = {word: value for value, word in enumerate(_ORDINAL.split(), 1)} | {
    word[:-1] + "ieth": _CARDINALS[word] for word in _TENS.split()
}
_VALUES = _CARDINALS | _ORDINALS
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}


def with_figures(words: list[str]) -> list[str]:
    """The same words, with "two hundred and one" as "201" and "third" as "3rd"."""
    result = []
    start = 0
    while start < len(words):
        value, end = _read_number(words, start)
        if end == start:
            result.append(words[start])
        else:
            result.append(_ordinal(value) if words[end - 1] in _ORDINALS else str(value))
        start = max(end, start + 1)
    return result


def _read_number(words: list[str], start: int) -> tuple[int, int]:
    """The longest number that starts here, and where it ends."""
    parts: list[int] = []  # Falling, as in 2000, 300, 40, 5.
    room = 10**12  # The next part must be smaller than this: "two three" is not five.
    end = start
    for index, word in enumerate(words[start:], start):
        if word in _SCALES:
            scale = _SCALES[word]
            count = sum(part for part in parts if part < scale) if parts else 1
            if not count:
                break
            parts = [part for part in parts if part >= scale] + [count * scale]
            room = scale if scale > 12 else 0
        elif word in _VALUES and _VALUES[word] < room and (_VALUES[word] or not parts):
            parts.append(_VALUES[word])
            room = 10 if parts[-1] >= 20 else 0
        elif not parts and word.isascii() and word.isdigit() and word[0] != "0":
            parts = [int(word)]
            room = 0
        elif word == "and" and parts and room >= 100 and index == end:
            continue
        else:
            break
        end = index + 1
        if word in _ORDINALS:
            break
    return sum(parts), end


def _ordinal(value: int) -> str:
    last = 0 if value % 100 in (11, 12, 13) else value % 10
    return str(value) + {1: "st", 2: "nd", 3: "rd"}.get(last, "th")
