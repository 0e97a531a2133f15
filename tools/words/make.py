"""Rebuilds the judge's word tables from Debian's scowl and wordnet-base packages.

    python -m tools.words.make [--share /usr/share]

game/answers/lexicon.py describes the tables that this writes.
"""

import argparse
import gzip
import shutil
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.answers.lexicon import EVERYDAY, RARE, TABLE, regular_singulars, shelf
from tools.words.meanings import (
    find_broader,
    find_clues,
    find_idioms,
    find_meanings,
    find_plain_names,
    find_stand_ins,
)
from tools.words.sources import WORDS, Links, Scowl, WordNet, inflect, read_list, read_words, squash
from tools.words.spellings import find_spellings

NOTICES = {"scowl": "SCOWL-NOTICE.txt", "wordnet-base": "WORDNET-NOTICE.txt"}
EVERYDAY_RARITY = 40
TOO_BROAD = {"^machine", "^system"}  # Or a fax would be close to a vending machine.
BLOCK_LINES = 100  # A look-up unpacks a whole block, but smaller blocks pack less well.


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


def table_lines(scowl: Scowl, wordnet: WordNet) -> Iterator[str]:
    spellings = find_spellings(scowl, wordnet)
    singulars = find_singulars(scowl, wordnet)
    roots = find_roots(scowl, wordnet)
    meanings = find_meanings(scowl, wordnet)
    for word in sorted(meanings.keys() & spellings.keys()):
        meanings[spellings[word]] |= meanings[word]
    broader = find_broader(scowl, wordnet)
    stand_ins = find_stand_ins()
    for word, answers in stand_ins.items():
        kinds = answers.union(*(singulars[answer] for answer in answers))
        broader[word] |= {f"^{spellings.get(kind, kind)}" for kind in kinds}
    for links in broader.values():  # A kind of candy is a kind of sweets.
        links -= TOO_BROAD
        links |= {f"^{name}" for link in links for name in meanings[link[1:]] if name[0] == "#"}
    clues, idioms = find_clues(scowl, wordnet), find_idioms(scowl, wordnet)
    # Set phrases are words too, so that "ice cream" can have synonyms and "icecreem" be a typo.
    extras = {word for word, senses in meanings.items() if senses} | idioms | stand_ins.keys()
    extras |= {squash(lemma) for lemma in wordnet.senses["noun"] if lemma.isalpha()}
    names, ambiguous = read_words("names.txt"), read_words("two-senses.txt")
    rarities = dict.fromkeys(extras - {""}, RARE) | scowl.rarity
    rarities |= {name: 50 for name in names if rarities.get(name, RARE) > 50}
    for word, plain in find_plain_names(scowl):
        meanings[word].add(plain)  # A root lends its links.
    for word, rarity in sorted(rarities.items()):
        forms = {word} | singulars[word]
        forms = {spellings.get(form, form) for form in forms}
        kin = {spellings.get(root, root) for root in roots[word] & rarities.keys()} - forms
        kin = (kin if rarity < RARE else set()) | meanings[word] | broader[word] | clues[word]
        marks = {"ambiguous"} if word in ambiguous else set()
        if word in idioms:
            marks.add("idiom")
        elif rarity < RARE and any(map(wordnet.is_thing, forms)):
            marks.add("thing")
        columns = [" ".join(sorted(column)) for column in (forms - {word}, kin, marks)]
        yield "\t".join([word, str(rarity), *columns]).rstrip() + "\n"


def everyday_lines(lines: list[str]) -> Iterator[str]:
    shelves: defaultdict[str, str] = defaultdict(str)
    for word, rarity, *_ in map(str.split, lines):
        if int(rarity) <= EVERYDAY_RARITY:
            shelves[shelf(word)] += f" {word} {rarity}"
    return (f"{name}\t{words}\n" for name, words in shelves.items())


def packed(lines: Iterable[str]) -> bytes:
    return gzip.compress("".join(lines).encode("ascii"), mtime=0)


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the judge's word tables.")
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="where the data is")
    share = parser.parse_args().share
    try:
        scowl, wordnet = Scowl(share / "dict/scowl"), WordNet(share / "wordnet")
        for package, notice in NOTICES.items():
            shutil.copyfile(share / "doc" / package / "copyright", WORDS / notice)
    except FileNotFoundError as error:
        sys.exit(f"{error.filename} is missing. Install it: apt-get install scowl wordnet-base")
    lines = list(table_lines(scowl, wordnet))
    starts = range(0, len(lines), BLOCK_LINES)
    TABLE.write_bytes(b"".join(packed(lines[start : start + BLOCK_LINES]) for start in starts))
    EVERYDAY.write_bytes(packed(everyday_lines(lines)))
    print(f"{TABLE.name}: {len(lines):,} words, {TABLE.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
