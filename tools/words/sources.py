"""Reads what the word table is made from: SCOWL, WordNet and our own lists."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from game.answers.lexicon import RARE, TABLE
from game.answers.text import plain_words

WORDS = TABLE.parent
PARTS = ("noun", "verb", "adj", "adv")
# WordNet's files of animals, artefacts, parts of the body, foods, plants and substances.
THINGS = {"05", "06", "08", "13", "20", "27"}
ENDINGS = ("s", "es", "ed", "ing", "er", "est")

Links = defaultdict[str, set[str]]


def squash(phrase: str) -> str:
    """A phrase as the table spells it, or "" if it has more than the letters a to z."""
    word = "".join(plain_words(phrase)).replace("'", "")
    return word if word.isascii() and word.isalpha() else ""


def read_list(name: str) -> list[list[str]]:
    """The comma-separated lines of one of our own lists."""
    lines = (WORDS / name).read_text(encoding="utf-8").splitlines()
    return [
        [item.strip() for item in line.split(",")]
        for line in lines
        if line and not line.startswith("#")
    ]


def read_words(name: str) -> set[str]:
    return {squash(item) for line in read_list(name) for item in line}


class Scowl:
    """SCOWL's words, each with the size of the smallest dictionary that has it."""

    def __init__(self, folder: Path) -> None:
        self.rarity: dict[str, int] = {}
        self.names: dict[str, int] = {}
        self.lower_case: dict[str, int] = {}
        self.regional: set[str] = set()  # Those that VarCon says have another spelling.
        for path in sorted(folder.iterdir(), key=lambda path: int(path.suffix[1:])):
            dialect, kind = path.stem.split("-", 1)
            size, is_name = int(path.suffix[1:]), kind in ("upper", "proper-names")
            # The largest word list has misspellings in it; its names are worth having.
            if dialect == "special" or (size > RARE and not is_name):
                continue
            for line in path.read_text(encoding="utf-8").splitlines():
                if not line.endswith("'s") and (word := squash(line)):
                    self.rarity.setdefault(word, min(size, RARE))
                    (self.names if is_name else self.lower_case).setdefault(word, size)
                    if dialect != "english" and kind == "words":
                        self.regional.add(word)


@dataclass
class Synset:
    is_thing: bool
    lemmas: list[str]
    derived: list[tuple[int, str, int]]  # Our lemma, another synset, and its lemma.
    broader: list[str]  # The synsets of which this is a kind.
    gloss: str


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: dict[str, Synset] = {}
        self.senses: dict[str, dict[str, list[str]]] = {}  # Commonest first.
        self.irregular: dict[str, Links] = {}
        for part in PARTS:
            letter = "r" if part == "adv" else part[0]
            for row in self._rows(folder / f"data.{part}"):
                gloss = " ".join(row[row.index("|") + 1 :]).split('"')[0].lower()
                end = 4 + 2 * int(row[3], 16)
                pointers = [row[end + 1 + 4 * n :][:4] for n in range(int(row[end]))]
                self.synsets[letter + row[0]] = Synset(
                    row[1] in THINGS,
                    [re.sub(r"\(.*", "", lemma) for lemma in row[4:end:2]],
                    [
                        (int(ends[:2], 16) - 1, kind + offset, int(ends[2:], 16) - 1)
                        for symbol, offset, kind, ends in pointers
                        if symbol in "+\\" and ends != "0000"
                    ],
                    [letter + offset for symbol, offset, _, _ in pointers if symbol in "@&"],
                    gloss,
                )
            self.senses[part] = {
                row[0]: [letter + offset for offset in row[-int(row[2]) :]]
                for row in self._rows(folder / f"index.{part}")
            }
            self.irregular[part] = defaultdict(set)
            for row in self._rows(folder / f"{part}.exc"):
                self.irregular[part][row[0]].update(set(row[1:]) - {row[0]})
        self.irregular_forms: Links = defaultdict(set)  # Of each verb.
        for form, verbs in self.irregular["verb"].items():
            for verb in verbs:
                self.irregular_forms[verb].add(form)

    def has(self, word: str, *parts: str) -> bool:
        return any(word in self.senses[part] for part in parts or PARTS)

    def is_thing(self, word: str) -> bool:
        return self.has(word, "noun") and self.synsets[self.senses["noun"][word][0]].is_thing

    def meanings(self, word: str) -> set[str]:
        return {sense for senses in self.senses.values() for sense in senses.get(word, [])}

    def ancestors(self, sense: str) -> set[str]:
        """Every synset of which this noun's is a kind, however distantly."""
        parents = self.synsets[sense].broader
        return set(parents).union(*map(self.ancestors, parents))

    def tells_apart(self, a: str, b: str) -> bool:
        """Whether it knows both words, and gives them no meaning in common."""
        ours, theirs = self.meanings(a), self.meanings(b)
        return bool(ours and theirs) and ours.isdisjoint(theirs)

    @staticmethod
    def _rows(path: Path) -> list[list[str]]:
        lines = path.read_text(encoding="utf-8").splitlines()
        return [line.split() for line in lines if not line.startswith(" ")]


def inflect(word: str, ending: str) -> set[str]:
    """The ways in which a word might take an ending. Only a dictionary knows which is right."""
    if ending == "s":
        return {word + "s"}
    stems = {word[:-1] if word.endswith("e") else word}
    if ending != "es" and re.search("[aeiou][^aeiouwxy]$", word):
        # One short syllable always doubles: hoped is not from hop.
        stems = {word + word[-1]} | (set() if re.fullmatch("[^aeiou]*..", word) else stems)
    if word.endswith("y") and ending != "ing":
        stems.add(word[:-1] + "i")
    if word.endswith("e") and ending == "ing":
        stems.add(word)
    return {stem + ending for stem in stems}
