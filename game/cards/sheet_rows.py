"""Splitting CSV and TSV text into rows."""

import csv
import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from game.cards.deck import LARGEST_FILE
from game.cards.drafts import Refusal

NO_LINE = 0  # the line of a header that was guessed, and is not in the file
_MOST_COLUMNS = 16_384  # as many as a spreadsheet has
_TALLEST_ROW = 200  # lines; an unclosed quote is not followed further

csv.field_size_limit(LARGEST_FILE)


class Row(NamedTuple):
    """One row of a sheet or a list, with the line that it starts on."""

    line: int
    cells: list[str]
    typed: str = ""  # its first line in a text file; a workbook's cells cannot have slipped
    bad_quote: bool = False
    dates: tuple[int, ...] = ()  # cells that a workbook made a date or duration of, as with 1-2

    def cell(self, index: int | None) -> str:
        """A cell's text, which is empty if the row stops short, or if there is no such column."""
        return self.cells[index] if index is not None and index < len(self.cells) else ""


def rows(text: str, separator: str) -> Iterator[Row]:
    """The rows that have something in them. A row with bad quotes spoils no other."""
    padding = _padding(separator)
    speech = _speech(separator)
    lines = text.split("\n")
    next_row = 0
    for start, line in enumerate(lines):
        if start < next_row or not line.strip(separator + " "):
            continue
        # tidy() drops the word joiner, which is there to keep csv from seeing an opening quote.
        first = speech.sub("\u2060", padding.sub(r"\1", line)) if '"' in line else line
        below = range(start + 1, min(start + _TALLEST_ROW, len(lines)))
        source = chain([first], (padding.sub(r"\1", lines[index]) for index in below))
        reader = csv.reader((f"{each}\n" for each in source), delimiter=separator, strict=True)
        try:
            row = Row(start + 1, next(reader), line)
            next_row = start + reader.line_num
        except csv.Error:
            row = Row(start + 1, line.split(separator), line, bad_quote=True)
        if len(row.cells) > _MOST_COLUMNS:
            mend = "remove some"
            raise Refusal(f"this row has more than {_MOST_COLUMNS:,} columns; {mend}", row.line)
        if "".join(row.cells).strip():
            yield row


def _padding(separator: str) -> re.Pattern[str]:
    """Finds the spaces that people leave round a quoted cell. Group 1 is any closing quote."""
    sign = re.escape(separator)
    space = " " if separator == "\t" else r"[ \t]"
    cell_start, cell_end = rf"(?<![^{sign}])", rf"(?![^{sign}])"
    odd_quotes = '"(?>(?:"")*)'  # an even run of quotes is inside a cell, unless it is an empty one
    leading = rf'{cell_start}{space}++(?={odd_quotes}(?!")|""{space}*+{cell_end})'
    trailing = rf'(?<!")({odd_quotes}|(?<![^{sign} ])""){space}++{cell_end}'
    return re.compile(f"{leading}|{trailing}")


def _speech(separator: str) -> re.Pattern[str]:
    """Finds the start of a cell that opens with somebody's words, like `"Hi" said the ___`."""
    sign = re.escape(separator)
    return re.compile(rf'(?<![^{sign}])(?="[^"\\{sign}]++"[^"{sign}][^{sign}]*+(?<!"))')
