"""Rebuilds the judge's table of emoji from Unicode's CLDR annotations.

    npm install --prefix DIR cldr-annotations-full@48.2.0 cldr-annotations-derived-full@48.2.0
    python -m tools.words.make_emoji_names DIR

game/answers/pictures.py describes the table that this writes.
"""

import argparse
import json
import re
import shutil
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from emoji import is_emoji

from game.answers.pictures import TABLE
from game.answers.text import SKIN_TONES, is_picture, plain_words

# Each package, and its name for its data. The derived one has the flags and the keycaps.
PACKAGES = {
    "cldr-annotations-full": "annotations",
    "cldr-annotations-derived-full": "annotationsDerived",
}
LOCALES = ("en", "en-001")  # American English, and what the rest of the world says instead


def annotations(modules: Path) -> Iterator[tuple[str, dict[str, list[str]]]]:
    for package, data in PACKAGES.items():
        for locale in LOCALES:
            path = modules / package / data / locale / "annotations.json"
            yield from json.loads(path.read_bytes())[data]["annotations"].items()


def table_lines(modules: Path) -> Iterator[str]:
    names: defaultdict[str, list[str]] = defaultdict(list)
    keywords: defaultdict[str, set[str]] = defaultdict(set)
    for emoji, annotation in annotations(modules):
        if is_emoji(emoji) and set(emoji).isdisjoint(SKIN_TONES):
            names[emoji] += (re.sub("^(flag|keycap): ", "", n) for n in annotation.get("tts", []))
            keywords[emoji].update(annotation.get("default", []))
    all_names = {name for each in names.values() for name in each}
    for emoji, own in sorted(names.items()):
        # Unicode says "dog face" only to tell 🐶 from 🐕. Both are a dog.
        if (animal := own[0].removesuffix(" face")) in all_names:
            own.insert(0, animal)
        typed = plain_words(emoji)
        if len(typed) == 1 and is_picture(typed[0]):  # ™ is read as its letters
            columns = typed, dict.fromkeys(own), sorted(keywords[emoji] - set(own))
            yield "\t".join(map("|".join, columns)) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the judge's table of emoji.")
    parser.add_argument("folder", type=Path, metavar="DIR", help="where npm installed the data")
    modules = parser.parse_args().folder / "node_modules"
    try:
        lines = list(table_lines(modules))
        licence = modules / "cldr-annotations-full" / "LICENSE"
        shutil.copyfile(licence, TABLE.with_name("CLDR-NOTICE.txt"))
    except FileNotFoundError as error:
        sys.exit(f"{error.filename} is missing. Install {' and '.join(PACKAGES)} with npm.")
    TABLE.write_text("".join(lines), encoding="utf-8", newline="\n")
    print(f"{TABLE.name}: {len(lines):,} emoji")


if __name__ == "__main__":
    main()
