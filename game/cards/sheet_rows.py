"""Splitting CSV and TSV text into rows.

The csv module will not say whether a cell was quoted, and either drops a stray quote in silence or
rejects a space beside a good one. Telling a stray comma from a stray space needs both.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.cards.drafts import Refusal

_MOST_COLUMNS = 16_384  # as many as a spreadsheet has


class Row(NamedTuple):
    line: int
    cells: list[str]
    in_quotes: frozenset[int] = frozenset()  # which cells were
    bad_quote: bool = False

    def cell(self, index: int | None) -> str:
        """Empty if the row stops short, or if there is no such column."""
        return self.cells[index] if index is not None and index < len(self.cells) else ""


def rows(text: str, separator: str, line: int = 1) -> Iterator[Row]:
    """The rows that have something in them."""
    sign = re.escape(separator)
    padding = " *+" if separator == "\t" else r"[ \t]*+"
    cell = re.compile(rf'{padding}"((?:[^"]++|"")*+)"{padding}(?={sign}|\n|\Z)|[^{sign}\n]*+')
    nothing = re.compile(rf'(?:[ \t\n{sign}]++|""(?=[\n{sign}]))*+')
    at = 0
    while True:
        # A spreadsheet may save a million empty rows, so pass over them in one step.
        gap = nothing.match(text, at)
        assert gap
        if gap.end() == len(text):
            return
        line += text.count("\n", at, gap.end())
        at = max(at, text.rfind("\n", at, gap.end()) + 1)
        end = text.find("\n", at)
        end = len(text) if end < 0 else end
        if text.find('"', at, end) < 0:
            row = Row(line, text[at:end].split(separator, _MOST_COLUMNS))
        else:
            row, end = _quoted_row(text, at, line, cell)
        if len(row.cells) > _MOST_COLUMNS:
            raise Refusal(f"this row has more than {_MOST_COLUMNS:,} columns; remove some", line)
        if "".join(row.cells).strip():
            yield row
        line += text.count("\n", at, end)
        at = end


def _quoted_row(text: str, at: int, line: int, cell: re.Pattern[str]) -> tuple[Row, int]:
    cells: list[str] = []
    in_quotes = set()
    bad_quote = False
    while True:
        found = cell.match(text, at)
        assert found
        if found[1] is None:
            value = found[0]
            bad_quote |= value.lstrip().startswith('"') and (
                value.count('"') % 2 == 1 or value.rstrip().endswith('"')
            )
        else:
            in_quotes.add(len(cells))
            value = found[1].replace('""', '"')
        cells.append(value)
        at = found.end()
        if at == len(text) or text[at] == "\n" or len(cells) > _MOST_COLUMNS:
            return Row(line, cells, frozenset(in_quotes), bad_quote), at
        at += 1
