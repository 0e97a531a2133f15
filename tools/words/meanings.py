"""Finds the words that mean the same or nearly, in our lists of synonyms and in WordNet."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from game.answers.lexicon import COMMON, RARE, regular_singulars
from game.answers.padding import ARTICLES, OWNERS, without
from tools.words.sources import WORDS, Links, Scowl, WordNet, inflect, read_list, read_words, squash

# A word's rarer meanings make surprising synonyms, so only this many of each kind count.
MEANINGS = {"noun": 2, "verb": 1, "adj": 1, "adv": 1}
MORE_IF_COMMON = 2
_DETAILS = re.compile(r"[;(]| (?:of|for|with|that|which|in|on|to|from|by|as|at|\w+ed|\w+ing) ")

Line = list[list[str]]  # Groups that are close to each other, each of names for one thing.


def read_synonyms() -> Iterator[tuple[Line, bool]]:
    """Each line of our lists, and whether its names are verbs."""
    for path in sorted((WORDS / "synonyms").glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line and not line.startswith("#"):
                groups = [group.split(",") for group in line.removeprefix("to ").split("|")]
                yield [[name.strip() for name in group] for group in groups], line.startswith("to ")


def key(name: str) -> str:
    """A name as the judge will look it up."""
    return squash(" ".join(without(ARTICLES | OWNERS, name.lower().split())))


def tenses(name: str, scowl: Scowl, wordnet: WordNet) -> Iterator[tuple[str, str]]:
    """Each ending, with what it makes of a verb: "threw up" is the -ed of "throw up"."""
    verb, space, rest = name.partition(" ")
    irregular = wordnet.irregular_forms[verb]
    plural = (
        "es" if re.search("(?:[sxz]|[cs]h|[^aeiou][oy])$", verb) else "s"
    )  # Taps are not tapes.
    for ending, suffix in {"s": plural, "ed": "ed", "ing": "ing"}.items():
        regular = inflect(verb, suffix)
        forms = {form for form in irregular if _ending(form) == ending}
        # Seed is not the past of see, nor is singeing a kind of singing.
        forms = forms or {form for form in regular if scowl.rarity.get(form, RARE) < RARE}
        if verb + ending in forms and verb.endswith("e") and verb[:-1] + ending in forms:
            forms.remove(verb + ending)
        for form in forms:
            yield ending, form + space + rest


def _ending(form: str) -> str:
    return "ing" if form.endswith("ing") else "s" if form in ("is", "has", "does") else "ed"


def _topic(line: Line, are_verbs: bool) -> str:
    """Lines that open alike share a label: gutted and upset are both close to sad."""
    return f"={'to ' * are_verbs}{key(line[0][0])}"


def listed_meanings(scowl: Scowl, wordnet: WordNet) -> Iterator[tuple[str, str]]:
    for number, (line, are_verbs) in enumerate(read_synonyms()):
        topic = _topic(line, are_verbs)
        for place, group in enumerate(line):
            for name in group:
                for ending, form in [
                    ("", name),
                    *(tenses(name, scowl, wordnet) if are_verbs else []),
                ]:
                    yield key(form), topic
                    if len(group) > 1:  # Or drank would be the same as drunk.
                        yield key(form), f"#{number}.{place}{ending}"


def inherited_meanings() -> Iterator[tuple[str, str]]:
    """What is close to a thing is close to all its names: "the box" to TV, as to television."""
    lines = list(read_synonyms())
    names: defaultdict[tuple[str, bool], list[str]] = defaultdict(list)
    for line, are_verbs in lines:
        names[key(line[0][0]), are_verbs] += line[0]
    ambiguous = read_words("two-senses.txt")
    for line, are_verbs in lines:
        topic = _topic(line, are_verbs)
        for place, (first, *_) in enumerate(line):
            if place == 0 or key(first) not in ambiguous:
                yield from ((key(name), topic) for name in names[key(first), are_verbs])


def find_plain_names(scowl: Scowl) -> Iterator[tuple[str, str]]:
    """Each informal name, with the word that opens its line: what is close to teeth is to pegs."""
    for line, are_verbs in read_synonyms():
        for name in () if are_verbs else (key(name) for group in line for name in group):
            for form in {name, name.removesuffix("s")} - {plain := key(line[0][0])}:
                if scowl.rarity.get(form, RARE) > COMMON:
                    yield form, plain


def find_stand_ins() -> dict[str, set[str]]:
    """The answers for which each listed kind or brand may stand: Nike for trainers, so shoes."""
    listed: Links = defaultdict(set)
    for line in read_list("stand-ins.txt"):
        answers, stand_ins = ",".join(line).split(":")
        # Guests put "chocolate spread" in many ways, but most keep one of its words.
        words = {word for word in re.findall(r"\w+", answers) if len(word) > 2} - {"and"}
        kinds = {*map(key, [*answers.split(","), *words])}
        for name in stand_ins.split(","):
            listed[key(name)] |= kinds
    return {
        word: answers.union(*(listed.get(answer, ()) for answer in answers))
        for word, answers in listed.items()
    }


def wordnet_meanings(scowl: Scowl, wordnet: WordNet) -> Iterator[tuple[str, str]]:
    for part, count in MEANINGS.items():
        for lemma, senses in wordnet.senses[part].items():
            words = re.split("[_-]", lemma.replace("'s", ""))
            limit = 70 if len(words) == 1 else 50
            more = MORE_IF_COMMON if scowl.lower_case.get(lemma, RARE) <= COMMON else 0
            if len(words) <= 3 and all(scowl.rarity.get(word, RARE) <= limit for word in words):
                for sense in senses[: count + more]:
                    yield squash(lemma), f"={sense}"


def find_meanings(scowl: Scowl, wordnet: WordNet) -> Links:
    """The labels that each word or phrase shares with another."""
    found = {
        *listed_meanings(scowl, wordnet),
        *inherited_meanings(),
        *wordnet_meanings(scowl, wordnet),
    }
    uses = Counter(sense for word, sense in found if word)
    shared = sorted(sense for sense, count in uses.items() if count > 1)
    labels = {sense: f"{sense[0]}{number:x}" for number, sense in enumerate(shared)}
    meanings: Links = defaultdict(set)
    for word, sense in found:
        if word and sense in labels:
            meanings[word].add(labels[sense])
    return meanings


def find_broader(scowl: Scowl, wordnet: WordNet) -> Links:
    """What each everyday word is a kind of, as a keg is of barrel, and a beagle of dog."""
    broader: Links = defaultdict(set)
    for part, count in MEANINGS.items():
        senses = wordnet.senses[part]
        for word in senses:
            if scowl.lower_case.get(word, RARE) <= 50:
                broader[word].update(
                    f"^{lemma}"
                    for sense in senses[word][:count]
                    for parent in wordnet.synsets[sense].broader
                    for lemma in wordnet.synsets[parent].lemmas
                    if scowl.lower_case.get(lemma, RARE) <= 50 and parent in senses[lemma][:2]
                )
    for word, kind in (*kinds_of_things(scowl, wordnet), *compound_kinds(scowl, wordnet)):
        broader[word].add(f"^{kind}")
    return broader


def compound_kinds(scowl: Scowl, wordnet: WordNet) -> Iterator[tuple[str, str]]:
    """What a thing's longer names end in: a honeydew is a "honeydew melon", so a melon."""
    synsets = wordnet.synsets
    for lemma, senses in wordnet.senses["noun"].items():
        if all(scowl.rarity.get(word, RARE) <= 55 for word in re.split("[_-]", lemma)):
            things = [synsets[sense] for sense in senses[:3] if synsets[sense].is_thing][:2]
            names = [name for thing in things for name in thing.lemmas if "_" in name]
            names += [synsets[parent].lemmas[0] for thing in things for parent in thing.broader]
            for head in {name.rpartition("_")[2] for name in names} - {lemma}:
                if scowl.lower_case.get(head, RARE) <= COMMON and wordnet.is_thing(head):
                    yield squash(lemma), head


def kinds_of_things(scowl: Scowl, wordnet: WordNet) -> Iterator[tuple[str, str]]:
    """Each noun, with the listed kinds that lie above it and the thing that it is defined as."""
    nouns = wordnet.senses["noun"]
    # A second sense counts if you can touch it: fish is a food as well as an animal.
    kinds = {
        sense: kind
        for kind in sorted(read_words("kinds.txt"))
        for sense in nouns[kind][:2]
        if sense == nouns[kind][0] or wordnet.synsets[sense].is_thing
    }
    for lemma, senses in nouns.items():
        # A chihuahua is a dog, though WordNet puts the city first.
        sense = next((each for each in senses[:3] if wordnet.synsets[each].is_thing), senses[0])
        if scowl.rarity.get(word := squash(lemma), RARE) <= 60 or "_" in lemma:
            yield from ((word, kinds[above]) for above in wordnet.ancestors(sense) & kinds.keys())
            if wordnet.synsets[sense].is_thing and "_" not in lemma:
                yield from ((word, thing) for thing in defined_as(sense, scowl, wordnet))


def defined_as(sense: str, scowl: Scowl, wordnet: WordNet) -> list[str]:
    """The thing with which a definition opens: a moat is a "ditch dug as a fortification"."""
    opening = _DETAILS.split(wordnet.synsets[sense].gloss)[0]
    words = [w for w in re.findall("[a-z]{3,}", opening) if not wordnet.irregular["verb"].get(w)]
    things = [w for w in words if scowl.lower_case.get(w, RARE) <= COMMON and wordnet.is_thing(w)]
    return things[-1:]


def find_clues(scowl: Scowl, wordnet: WordNet) -> Links:
    """The everyday words that define each less common thing, for guests who lack its name."""
    clues: Links = defaultdict(set)
    for lemma, senses in wordnet.senses["noun"].items():
        things = [sense for sense in senses[:3] if wordnet.synsets[sense].is_thing]
        if things and COMMON <= scowl.lower_case.get(lemma, RARE) <= 55:
            for word in re.findall("[a-z]{3,}", wordnet.synsets[things[0]].gloss):
                forms = {word, *regular_singulars(word)} - {lemma}
                clues[lemma].update(
                    f"~{form}"
                    for form in forms
                    if scowl.lower_case.get(form, RARE) <= COMMON
                    and wordnet.has(form, "noun", "adj")
                )
    return clues


def find_idioms(scowl: Scowl, wordnet: WordNet) -> set[str]:
    """Set phrases with one of our names in them, whose definition does not mention it."""
    others: Links = defaultdict(set)
    for line, _ in read_synonyms():
        for group in line:
            if len(group) > 1:
                for name in group:
                    others[name.lower()].update(map(str.lower, group))
    idioms = set()
    for lemma, senses in wordnet.senses["noun"].items():
        words = re.split("[_-]", lemma)
        if len(words) > 1 and all(scowl.rarity.get(word, RARE) <= 40 for word in words):
            gloss = wordnet.synsets[senses[0]].gloss
            if any(
                not any(re.search(rf"\b{re.escape(name)}", gloss) for name in others[word])
                for word in words
                if word in others
            ):
                idioms.add(key(" ".join(words)))
    return (idioms | {key(name) for line in read_list("idioms.txt") for name in line}) - {""}
