"""A card that a guest is writing. They type the person's real name, and never a placeholder."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from game.cards.kinds import BLANK, BlankCard, Kind
from game.cards.placeholders import Role, runs
from game.cards.text import BadCard, with_blank
from game.engine.pages import CardRun
from game.engine.refusal import Refused, require

LONGEST_CARD = 120  # letters, as typed

_FINISHED = re.compile(r"[.!]['\"’”)]*$")
_IN_PLACE_OF_UNDERSCORES = "You-know-who"


def as_written(name: str) -> str:
    """A name as it stands in the box, where one of underscores alone would be the blank."""
    return _IN_PLACE_OF_UNDERSCORES if "_" in name and not name.strip("_ ") else name


def _as_a_word(name: str) -> str:
    """A pattern that finds the name, but not inside a longer word or a placeholder."""
    return rf"(?<![\w{{]){re.escape(as_written(name))}(?![\w}}])"


@dataclass
class Draft:
    """One phone's card so far, and whom it is about."""

    about: str = ""
    text: str = ""
    opening: str = ""  # the last that was suggested, with its {star}

    @property
    def has_own_words(self) -> bool:
        suggested = self.opening.replace(Role.STAR, as_written(self.about))
        return self.text.strip() not in ("", suggested.strip())

    def begin_with(self, opening: str) -> None:
        self.opening, self.text = opening, opening.replace(Role.STAR, as_written(self.about)) + " "

    def type(self, text: str, people: Sequence[str]) -> None:
        """Keep the text. If it names someone else and not its subject, it is about them."""
        self.text = text
        named = [name for name in people if re.search(_as_a_word(name), text)]
        if named and Role.STAR not in self._marked():
            self.about = named[0]

    def make_it_about(self, name: str) -> None:
        self.text = self._marked().replace(Role.STAR, as_written(name))
        self.about = name

    def preview(self, seat: int | None) -> tuple[CardRun, ...]:
        """The card as it would be dealt, or as far as it has got."""
        try:
            text = self._with_a_blank()
        except BadCard:
            text = self._marked()
        return tuple(
            CardRun("", blank=True)
            if role is Role.BLANK
            else CardRun(words, seat if role is Role.STAR else None)
            for role, words in runs(text, self.about, "someone else")
        )

    def finished_text(self) -> str:
        """The card's text as a deck would have it. Raises `Refused` with what is wrong."""
        from game.cards.checking import typed_card  # here, so that launch need not wait for it

        require(self.has_own_words, "Add some words of your own first.")
        try:
            card = typed_card(Kind.BLANKS, self._with_a_blank(), None, [])
        except BadCard as bad:
            reason = str(bad).replace(Role.STAR, as_written(self.about))
            raise Refused(f"Not sent: {reason}.") from None
        assert isinstance(card, BlankCard)
        return card.text

    def _marked(self) -> str:
        """The text, with {star} wherever the name stands as a word of its own."""
        if not self.about:
            return self.text
        name = _as_a_word(self.about)
        # "gran" counts only if there is no "Gran", so that "Will will" keeps its verb.
        if re.search(name, self.text):
            return re.sub(name, Role.STAR, self.text)
        return re.sub(name, Role.STAR, self.text, count=1, flags=re.IGNORECASE)

    def _with_a_blank(self) -> str:
        """A sentence that breaks off without a blank is given one at its end."""
        text = self._marked().strip()
        is_whole = bool(_FINISHED.search(text)) or text.endswith("?") or "_" in text
        breaks_off = bool(text) and not is_whole
        if breaks_off or text.endswith("..."):
            text = f"{text.rstrip('.… ')} {BLANK}."
        elif "_" not in text and not text.endswith("?"):
            raise BadCard("it needs a blank. Tap Blank where the answers should go")
        return with_blank(text, may_ask=True)[0]
