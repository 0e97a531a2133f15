"""Splitting CSV and TSV text into rows."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from game.cards.deck import LARGEST_FILE
from game.cards.drafts import Refusal

_MOST_COLUMNS = 16_384  # as many as a spreadsheet has
_TALLEST_ROW = 200  # lines; an unclosed quote is not followed further

csv.field_size_limit(LARGEST_FILE)


class Row(NamedTuple):
    line: int
    cells: list[str]
    typed: str = ""  # its first line in a text file; a workbook's cells cannot have slipped
    bad_quote: bool = False
    dates: tuple[int, ...] = ()  # cells that a workbook made a date or duration of, as with 1-2

    def cell(self, index: int | None) -> str:
        """Empty if the row stops short, or if there is no such column."""
        return self.cells[index] if index is not None and index < len(self.cells) else ""


def rows(text: str, separator: str) -> Iterator[Row]:
    """The rows that have something in them."""
    sign, pad = re.escape(separator), " " if separator == "\t" else r"[ \t]"
    # By hand, people leave spaces round a quoted cell, and start a cell with somebody's words.
    before, after = rf"(?<![^{sign}]){pad}", rf"(?![^{sign}])"
    odd = '"(?>(?:"")*)'  # an even run of quotes is inside a cell, unless it is an empty one
    padding = re.compile(
        rf'{before}++(?={odd}(?!")|""{pad}*+{after})|(?<!")({odd}|(?<![^{sign} ])""){pad}++{after}'
    )
    speech = re.compile(rf'(?<![^{sign}])(?="[^"\\{sign}]++"[^"{sign}][^{sign}]*+(?<!"))')
    lines, end = text.split("\n"), 0
    for at, line in enumerate(lines):
        if at < end or not line.strip(separator + " "):
            continue
        # tidy() drops the word joiner, which is there to keep csv from seeing an opening quote.
        first = speech.sub("\u2060", padding.sub(r"\1", line)) if '"' in line else line
        below = range(at, min(at + _TALLEST_ROW, len(lines)))
        source = ((padding.sub(r"\1", lines[n]) if n > at else first) + "\n" for n in below)
        reader = csv.reader(source, delimiter=separator, strict=True)
        try:
            row, end = Row(at + 1, next(reader), line), at + reader.line_num
        except csv.Error:
            row = Row(at + 1, line.split(separator), line, bad_quote=True)
        if len(row.cells) > _MOST_COLUMNS:
            raise Refusal(f"this row has more than {_MOST_COLUMNS:,} columns; remove some", at + 1)
        if "".join(row.cells).strip():
            yield row
