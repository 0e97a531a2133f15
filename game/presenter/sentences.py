"""Text that is not in the presenter's script: a card, a retort, or a card with its answer in."""

import re
from dataclasses import dataclass

from game.cards.kinds import BLANK
from game.cards.placeholders import Role, filled, runs
from game.presenter.lines import Name

_WORDS_READ_BACK = 5  # on each side of the blank
_SENTENCE_BREAK = re.compile(r"(?<!\bMr\.)(?<!\bMrs\.)(?<!\bDr\.)(?:(?<=[.!?])|(?<=[.!?][\"”]))\s")
_CLAUSE_BREAK = re.compile(r"[,:;][\"”]? ")
_FEWEST_WORDS_IN_A_CLAUSE = 2
_POSSESSIVE = re.compile(r"['’]s\b")
_ARTICLES = ("a", "an", "the")


@dataclass(frozen=True, slots=True)
class Possessive:
    """A name with 's after it, which has to be spoken as one word."""

    name: Name


@dataclass(frozen=True, slots=True)
class Sentence:
    """A card's text or a retort as its deck has it, and whom `{star}` and `{other}` stand for."""

    text: str
    star: Name | None = None
    other: Name | None = None

    def filled(self, answer: str = BLANK) -> str:
        star, other = (name.shown if name else "someone" for name in (self.star, self.other))
        return filled(self.text, star, other, answer)

    def pieces(self) -> list[str | Name | Possessive]:
        """The names, and the stretches of words round them, which are recorded apart."""
        names = {Role.STAR: self.star, Role.OTHER: self.other}
        pieces: list[str | Name | Possessive] = [""]
        for role, text in runs(self.text):
            last = pieces[-1]
            if role in names:
                pieces.append(names[role] or "someone")
            elif isinstance(last, Name) and _POSSESSIVE.match(text):
                pieces[-1:] = [Possessive(last), text[2:]]
            elif isinstance(last, str):
                pieces[-1] = last + text
            else:
                pieces.append(text)
        return pieces


@dataclass(frozen=True, slots=True)
class ReadBack:
    """The few words of a card round its blank, with an answer in the blank."""

    card: Sentence
    answer: str

    def excerpt(self) -> Sentence:
        """Those words, with the blank still in them and an ellipsis where any are left out."""
        before, _, after = self.card.text.partition(BLANK)
        lead = _SENTENCE_BREAK.split(before)[-1]
        tail = _SENTENCE_BREAK.split(after)[0]
        lead_words = lead.split(" ")
        tail_words = tail.split(" ")
        first_word = self.answer.lower().partition(" ")[0]
        follows_an_article = len(lead_words) > 1 and lead_words[-2].lower() in _ARTICLES
        if follows_an_article and first_word in _ARTICLES:
            del lead_words[-2]  # "a ___" answered with "a goat"
        # Each list also holds whatever touches the blank, which is usually nothing or a stop.
        kept = _WORDS_READ_BACK + 1
        lead = " ".join(lead_words[-kept:])
        if len(lead_words) > kept:
            lead = _from_a_clause(lead)
        text = lead + BLANK + " ".join(tail_words[:kept])
        if text.count('"') % 2:
            text = text.replace('"', "")  # the quotation's other end has been left out
        if len(lead_words) > kept:
            text = f"…{text}"
        if len(tail_words) > kept:
            text = f"{text}…"
        return Sentence(text, self.card.star, self.card.other)


def _from_a_clause(lead: str) -> str:
    """The words before the blank, less the stub of an earlier clause if enough are left."""
    _, *rest = _CLAUSE_BREAK.split(lead, maxsplit=1)
    return rest[0] if rest and len(rest[0].split()) >= _FEWEST_WORDS_IN_A_CLAUSE else lead
