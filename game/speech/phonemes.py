"""Turns text into the phonemes and punctuation that Kokoro reads."""

import re

from game.speech.lexicon import Lexicon
from game.speech.sounding_out import STRESS, VOWELS
from game.speech.spoken_words import spoken_words

_WORD = re.compile(r"[A-Za-z]+(?:'[A-Za-z]+)*")
_TOKEN = re.compile(rf"{_WORD.pattern}|[;:,.!?—…“”()]")
_STOPS = ";:,.!?…"
# After one of these, a word such as "live" or "record" is a verb.
_BEFORE_A_VERB = "to i you we they he she who will would can could should must please don't never"
# Little words that are weakened when another follows: before a consonant, and before a vowel.
_WEAK_FORMS = {
    "a": ("ɐ", "ɐn"),  # a card cannot know how the answer in its blank will begin
    "an": ("ɐ", "ɐn"),
    "i": ("ˌI", "ˌI"),
    "the": ("ðə", "ði"),
    "to": ("tə", "tʊ"),
}


def phonemes(text: str, lexicon: Lexicon) -> str:
    """The text as phonemes that end in punctuation, as Kokoro needs. Empty if it has no word."""
    tokens = _TOKEN.findall(spoken_words(text))
    if not any(map(_WORD.match, tokens)):
        return ""
    verb_cues = _BEFORE_A_VERB.split()
    sounds = [
        lexicon.phonemes(token, as_verb=before.lower() in verb_cues)
        if _WORD.match(token)
        else token
        for before, token in zip(["", *tokens], tokens, strict=False)
    ]
    for at, following in enumerate(tokens[1:]):
        forms = _WEAK_FORMS.get(tokens[at].lower())
        if forms and _WORD.match(following) and not _is_the_letter_a(tokens, at):
            sounds[at] = forms[sounds[at + 1].lstrip("ˈˌ")[0] in VOWELS]
    spoken = re.sub(rf" (?=[{_STOPS}”)])|(?<=[“(]) ", "", " ".join(sounds))
    if STRESS not in spoken:
        spoken = re.sub(f"ˌ?([{''.join(VOWELS)}])", rf"{STRESS}\1", spoken, count=1)
    return spoken if spoken.rstrip("”)")[-1] in _STOPS else f"{spoken}."


def _is_the_letter_a(tokens: list[str], at: int) -> bool:
    """Whether that token is the A of "7 A M" or of "plan A is", and not the article."""
    if tokens[at] != "A":
        return False
    following = tokens[at + 1]
    follows_a_word = at > 0 and bool(_WORD.match(tokens[at - 1]))
    return following == "M" or (follows_a_word and following.islower())


def in_breaths(phonemes: str, longest: int) -> list[str]:
    """The phonemes in parts no longer than that, cut at the strongest punctuation within reach."""
    breaths = []
    while len(phonemes) > longest:
        reach = phonemes[:longest]
        places = (
            [found.end() for found in re.finditer(pattern, reach) if found.end() > longest // 4]
            for pattern in ("[.!?]”? ", "[,;:—…]”? ", " ")
        )
        cut = next((ends[-1] for ends in places if ends), longest)
        breaths.append(phonemes[:cut].rstrip())
        phonemes = phonemes[cut:]
    return [*breaths, phonemes] if phonemes else breaths
