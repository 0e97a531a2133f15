"""Finds the sound for some words: a shipped recording, or else a clip made while the game runs."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from game.answers.rude import rude_spans
from game.cards.kinds import BLANK
from game.presenter.lines import Name, Slot
from game.presenter.names import AND, CHARACTERS
from game.presenter.recordings import Recordings, sayable, shipped_recordings
from game.presenter.sentences import Possessive, ReadBack, Sentence
from game.speech.clips import BLEEP, Clip
from game.speech.synthesiser import Synthesiser

Words = Slot | Sentence | ReadBack


@dataclass
class Rendering:
    """The best sound that there is for some words at this moment."""

    clips: list[Clip] = field(default_factory=list)
    complete: bool = True  # no word is left out, though a character may stand in for a name
    wanted: list[str] = field(default_factory=list)  # texts whose clips would make it better

    def __add__(self, more: "Rendering") -> "Rendering":
        complete = self.complete and more.complete
        return Rendering(self.clips + more.clips, complete, self.wanted + more.wanted)

    def or_else(self, second_best: "Rendering") -> "Rendering":
        """This if it is complete. Otherwise the second best, still wanting what this lacks."""
        if self.complete:
            return self
        return replace(second_best, wanted=self.wanted + second_best.wanted)


class Voice:
    """Turns words, names and cards into clips, from the best source that has them now."""

    def __init__(self, recordings: Recordings | None = None) -> None:
        """Without `recordings` it uses the shipped ones, which are not read until needed."""
        self.synthesiser: Synthesiser | None = None
        self.respellings: Mapping[str, str] = {}  # from a name to how it sounds
        self.bleeps = False  # rude words are replaced by a tone
        self.seated_names: Sequence[str] = ()  # these are never bleeped
        self._recordings = recordings

    def render(self, words: Words) -> Rendering:
        match words:
            case int() | str():
                return self._text(_in_words(str(words)))
            case Name():
                return self._name(words)
            case Sentence():
                return self._sentence(words)
            case ReadBack():
                answer = _in_words(words.answer)
                whole = self._text(self._respelt(words.excerpt()).filled(answer))
                return whole.or_else(replace(self._text(answer), wanted=[]))
        return self._names(words)

    def knows(self, name: str) -> bool:
        """Whether this name can be said now, so that its player need not go by their character."""
        return all(self._person(person).complete for person in name.split(" & "))

    def as_spoken(self, text: str) -> str:
        """The text for the model, if the presenter were given this text or this name."""
        return self._cleaned(_in_words(self.respellings.get(text, text)))

    def _cleaned(self, text: str) -> str:
        return sayable(self._bleeped(text) if self.bleeps else text)

    def _bleeped(self, text: str) -> str:
        respelt = [self.respellings.get(name, name) for name in self.seated_names]
        for start, end in reversed(rude_spans(text, [*self.seated_names, *respelt])):
            text = text[:start] + BLEEP + text[end:]
        return text

    def _text(self, text: str) -> Rendering:
        text = self._cleaned(text)
        if not text:
            return Rendering()
        clip = (self._recordings or shipped_recordings()).find(text)
        if not clip and self.synthesiser:
            clip = self.synthesiser.find(text)
        return Rendering([clip]) if clip else Rendering(complete=False, wanted=[text])

    def _sentence(self, sentence: Sentence) -> Rendering:
        """A card as one clip if there is one, or else spliced from its words and its names."""
        spliced = Rendering()
        for piece in sentence.pieces():
            if isinstance(piece, Possessive):
                spliced += self._name(piece.name, "'s")
            else:
                spliced += self.render(piece)
        whole = self._text(self._respelt(sentence).filled(BLANK))
        return whole.or_else(replace(spliced, wanted=[]))

    def _respelt(self, sentence: Sentence) -> Sentence:
        def respelt(name: Name | None) -> Name | None:
            if name is None:
                return None
            people = [self.respellings.get(each, each) for each in name.shown.split(" & ")]
            if not all(map(sayable, people)):
                people = [_character(name)]
            return Name(f" {AND} ".join(people), name.seat)

        return Sentence(sentence.text, respelt(sentence.star), respelt(sentence.other))

    def _names(self, names: Sequence[Name]) -> Rendering:
        return self._listed([person for name in names for person in self._people(name)])

    def _name(self, name: Name, ending: str = "") -> Rendering:
        return self._listed(self._people(name, ending))

    def _people(self, name: Name, ending: str = "") -> list[Rendering]:
        """Each of a team, or the seat's character if any of them cannot be said."""
        *others, last = name.shown.split(" & ")
        people = [*map(self._person, others), self._person(last, ending)]
        if all(person.complete for person in people):
            return people
        wanted = [text for person in people for text in person.wanted]
        return [replace(self._person(_character(name), ending), wanted=wanted)]

    def _person(self, name: str, ending: str = "") -> Rendering:
        if not sayable(name):
            return Rendering(complete=False)
        sounds_like = self.respellings.get(name, name)
        best = self._text(sounds_like + ending)
        return best.or_else(replace(self._text(sounds_like).or_else(self._text(name)), wanted=[]))

    def _listed(self, people: list[Rendering]) -> Rendering:
        if len(people) > 1:
            people.insert(-1, self._text(AND))
        return sum(people, Rendering())


def _character(name: Name) -> str:
    return CHARACTERS[name.seat % len(CHARACTERS)]


def _in_words(text: str) -> str:
    """An answer of emoji alone is spoken by their names."""
    if sayable(text):
        return text
    emoji = dict.fromkeys(each for each in text if unicodedata.category(each) == "So")
    return ", ".join(unicodedata.name(each).lower() for each in emoji)
