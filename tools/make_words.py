"""Rebuilds the judge's word table from Debian's scowl and wordnet-base packages.

    python tools/make_words.py [--share /usr/share]

game/answers/lexicon.py describes the table that this writes.
"""

import argparse
import gzip
import re
import shutil
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from game.answers.lexicon import RARE, TABLE, regular_singulars
from game.answers.text import plain_words
from game.answers.typos import sound, within_edits

WORDS = TABLE.parent
NOTICES = {"scowl": "SCOWL-NOTICE.txt", "wordnet-base": "WORDNET-NOTICE.txt"}
# A word's rarer meanings make surprising synonyms, so only this many of each kind count.
MEANINGS = {"noun": 2, "verb": 1, "adj": 1, "adv": 1}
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


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: dict[str, Synset] = {}
        self.senses: dict[str, dict[str, list[str]]] = {}  # Commonest first.
        self.irregular: dict[str, Links] = {}
        for part in MEANINGS:
            letter = "r" if part == "adv" else part[0]
            for row in self._rows(folder / f"data.{part}"):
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
                )
            self.senses[part] = {
                row[0]: [letter + offset for offset in row[-int(row[2]) :]]
                for row in self._rows(folder / f"index.{part}")
            }
            self.irregular[part] = defaultdict(set)
            for row in self._rows(folder / f"{part}.exc"):
                self.irregular[part][row[0]].update(set(row[1:]) - {row[0]})

    def has(self, word: str, *parts: str) -> bool:
        return any(word in self.senses[part] for part in parts or MEANINGS)

    def is_thing(self, word: str) -> bool:
        return self.has(word, "noun") and self.synsets[self.senses["noun"][word][0]].is_thing

    def tells_apart(self, a: str, b: str) -> bool:
        """Whether it knows both words, and gives them no meaning in common."""
        ours, theirs = (
            {sense for senses in self.senses.values() for sense in senses.get(word, [])}
            for word in (a, b)
        )
        return bool(ours and theirs) and ours.isdisjoint(theirs)

    @staticmethod
    def _rows(path: Path) -> list[list[str]]:
        lines = path.read_text(encoding="utf-8").splitlines()
        return [line.split("|")[0].split() for line in lines if not line.startswith(" ")]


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


def respell(word: str, rules: list[tuple[str, str]]) -> set[str]:
    """The word, and everything that one use of a rule makes of it."""
    text = f"^{word}$"
    return {word} | {
        (text[: found.start()] + new + text[found.end() :]).strip("^$")
        for old, new in rules
        if old in text
        for found in re.finditer(re.escape(old), text)
    }


def spelling_pairs(scowl: Scowl, wordnet: WordNet) -> Iterator[tuple[str, str]]:
    """SCOWL says which words have another spelling but not what it is, so look for it."""
    rules = [(a, b) for line in read_list("spellings.txt") for a in line for b in line if a != b]
    for word in scowl.regional:
        for once in respell(word, rules):  # Twice, for the likes of colourise.
            for other in respell(once, rules):
                if not wordnet.tells_apart(word, other) or other in scowl.regional:
                    yield word, other
    for synset in wordnet.synsets.values():
        for word, other in product(scowl.regional.intersection(synset.lemmas), synset.lemmas):
            if within_edits(word, other, 1) and sound(word) == sound(other):
                yield word, other
                for ending in ENDINGS:
                    yield from product(
                        inflect(word, ending) & scowl.regional, inflect(other, ending)
                    )


def find_spellings(scowl: Scowl, wordnet: WordNet) -> dict[str, str]:
    """One spelling to stand for each group of spellings."""
    apart = {frozenset(pair) for pair in read_list("not-spellings.txt")}
    apart |= {
        frozenset(inflected)
        for a, b in apart
        for ending in ENDINGS
        for inflected in product(inflect(a, ending), inflect(b, ending))
    }
    groups: dict[str, set[str]] = {}
    for a, b in spelling_pairs(scowl, wordnet):
        if b in scowl.lower_case and frozenset((a, b)) not in apart:
            group = groups.get(a, {a}) | groups.get(b, {b})
            groups.update(dict.fromkeys(group, group))
    return {
        word: min(group, key=lambda each: (scowl.rarity[each], each))
        for word, group in groups.items()
    }


def singulars_of(word: str, scowl: Scowl, wordnet: WordNet) -> set[str]:
    if scowl.names.get(word, 100) < scowl.lower_case.get(word, 99) and wordnet.has(word):
        return set()  # Williams is not several of William.
    known = scowl.lower_case if word in scowl.lower_case else scowl.rarity
    stems = {stem for stem in regular_singulars(word) if stem in known}
    is_plain = scowl.lower_case.get(word[:-1], RARE) <= 50 and word[:-1] in stems
    if is_plain:
        stems.discard(word[:-2])  # Teases are not several of teas.
    if word.endswith(("is", "us")):  # Nor is an iris several of something obscure.
        stems = {stem for stem in stems if scowl.rarity[stem] <= scowl.rarity[word] + 15}
    # Nouns newer than WordNet, such as selfie, have plurals too.
    stems = {stem for stem in stems if wordnet.has(stem, "noun") or not wordnet.has(stem)}
    # WordNet has cola as the plural of colon, and taxes of taxis, so trust it only so far.
    if not wordnet.has(word):
        is_regular = is_plain or any(scowl.rarity[stem] <= 35 for stem in stems)
        if not is_regular or word.endswith("ves"):
            stems |= wordnet.irregular["noun"][word] & scowl.rarity.keys()
        if word.endswith("men"):
            stems |= {word[:-3] + "man"} & scowl.rarity.keys()
    return stems


def find_singulars(scowl: Scowl, wordnet: WordNet) -> Links:
    plurals = {word for word, rarity in scowl.rarity.items() if rarity < RARE}
    plurals -= read_words("not-plurals.txt")
    singulars = defaultdict(set, {word: singulars_of(word, scowl, wordnet) for word in plurals})
    for singular, plural in read_list("plurals.txt"):
        singulars[plural].add(singular)
    return singulars


def find_roots(scowl: Scowl, wordnet: WordNet) -> Links:
    """The words that each word is another form of: ran of run, happily of happy."""
    roots: Links = defaultdict(set)
    for part, endings in {"verb": ("s", "es", "ed", "ing"), "adj": ("er", "est")}.items():
        for root in wordnet.senses[part]:
            if scowl.lower_case.get(root, RARE) < RARE and len(root) > 1:
                for ending in endings:
                    for word in inflect(root, ending):
                        roots[word].add(root)
    for links in wordnet.irregular.values():
        for word, bases in links.items():
            roots[word] |= bases
    for synset in wordnet.synsets.values():
        for ours, target, theirs in synset.derived:
            word, root = synset.lemmas[ours].lower(), wordnet.synsets[target].lemmas[theirs].lower()
            if len(root) <= len(word) and root[:2] == word[:2]:
                roots[word].add(root)
    for word in read_words("not-plurals.txt"):
        roots[word].update(regular_singulars(word))
    return roots


def find_meanings(scowl: Scowl, wordnet: WordNet) -> Links:
    """The synsets that each everyday word or phrase shares with another."""
    meanings: Links = defaultdict(set)
    for part, count in MEANINGS.items():
        for lemma, senses in wordnet.senses[part].items():
            words = re.split("[_-]", lemma.replace("'s", ""))
            limit = 60 if len(words) == 1 else 35
            if len(words) <= 3 and all(scowl.rarity.get(word, RARE) <= limit for word in words):
                meanings[squash(lemma)].update(senses[:count])
    for number, line in enumerate(read_list("synonyms.txt")):
        for phrase in line:
            meanings[squash(phrase)].add(f"everyday{number}")
    meanings.pop("", None)
    uses = Counter(sense for senses in meanings.values() for sense in senses)
    shared = sorted(sense for sense, count in uses.items() if count > 1)
    labels = {sense: f"={number:x}" for number, sense in enumerate(shared)}
    return defaultdict(
        set, {word: {labels[s] for s in senses if s in labels} for word, senses in meanings.items()}
    )


def table_lines(scowl: Scowl, wordnet: WordNet) -> Iterator[str]:
    spellings = find_spellings(scowl, wordnet)
    singulars = find_singulars(scowl, wordnet)
    roots = find_roots(scowl, wordnet)
    meanings = find_meanings(scowl, wordnet)
    # Set phrases are words too, so that "ice cream" can have synonyms and "icecreem" be a typo.
    extras = {word for word, senses in meanings.items() if senses}
    extras |= {squash(lemma) for lemma in wordnet.senses["noun"] if lemma.isalpha()}
    names = read_words("names.txt")
    rarities = dict.fromkeys(extras - {""}, RARE) | scowl.rarity
    rarities |= {name: 50 for name in names if rarities.get(name, RARE) > 50}
    for word, rarity in sorted(rarities.items()):
        forms = {word} | singulars[word]
        forms = {spellings.get(form, form) for form in forms}
        kin = {spellings.get(root, root) for root in roots[word] & rarities.keys()} - forms
        kin = (kin if rarity < RARE else set()) | meanings[word]
        columns = [word, str(rarity), " ".join(sorted(forms - {word})), " ".join(sorted(kin))]
        if rarity < RARE and any(map(wordnet.is_thing, forms)):
            columns.append("thing")
        yield "\t".join(columns).rstrip() + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the judge's word table.")
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="where the data is")
    share = parser.parse_args().share
    try:
        scowl, wordnet = Scowl(share / "dict/scowl"), WordNet(share / "wordnet")
        for package, notice in NOTICES.items():
            shutil.copyfile(share / "doc" / package / "copyright", WORDS / notice)
    except FileNotFoundError as error:
        sys.exit(f"{error.filename} is missing. Install it: apt-get install scowl wordnet-base")
    lines = list(table_lines(scowl, wordnet))
    TABLE.write_bytes(gzip.compress("".join(lines).encode("ascii"), mtime=0))
    print(f"{TABLE.name}: {len(lines):,} words, {TABLE.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
