"""Noticing that a hand-typed row's cells are not in their right columns."""

import re
from difflib import SequenceMatcher

from game.cards.kinds import Kind
from game.cards.names import bare
from game.cards.sheet_header import Header
from game.cards.sheet_rows import Row

_SIGNS = {",": "comma", ";": "semicolon", "\t": "tab"}
_SENTENCE_END = re.compile(r"""[.!?…]["'”’)]?$""")
_THOUSANDS = re.compile(r"\d{3}\b")
_OTHER_SEPARATOR = re.compile(r"\t|[,;](?:[,;]|[^\W\d])")


def slip_in(row: Row, header: Header) -> str | None:
    """What is wrong with the row's shape, and how to mend it."""
    if row.bad_quote:
        return 'the quotes do not pair up; put " at both ends of the cell, and double each " inside'
    sign = _SIGNS.get(header.separator, header.separator)
    width = len(header.row.cells)
    mend = f"put double quotes round any text with a {sign} in it"
    if "".join(row.cells[width:]).strip():
        return f"the row has more cells than the header; {mend}, and give each column a header"
    if len(row.cells) == 1 < width and not row.in_quotes:
        if _OTHER_SEPARATOR.search(row.cells[0].strip()):
            return f"the row is not separated as the header is; put a {sign} between its cells"
    elif header.separator != "\t" and _was_cut(row, header):
        return f"a cell seems to be cut in two; {mend}, or remove the space after the {sign}"
    return None


def _was_cut(row: Row, header: Header) -> bool:
    """An unquoted comma can cut a cell in two and still leave the row short enough."""
    width = len(header.row.cells)
    if header.kind is Kind.BLANKS and _runs_on(row, header, header.columns["text"]):
        return True
    if not any(_runs_on(row, header, index) for index in _suspects(row)):
        return False
    # It may be only a stray space, unless something has been pushed along the row.
    if len(row.cells) > width or (width - 1 in header.spare and row.cell(width - 1).strip()):
        return not all(cell.startswith(" ") for cell in row.cells[1:] if cell)
    if header.kind is Kind.DOUBLETAKE:
        black, white, answer = (
            bare(row.cell(header.columns.get(name))) for name in ("black", "white", "answer")
        )
        return bool(answer) and SequenceMatcher(None, black + white, answer).ratio() < 0.4
    return False


def _suspects(row: Row) -> list[int]:
    return [index for index, cell in enumerate(row.cells[1:]) if cell[:1] in " 0123456789" and cell]


def _runs_on(row: Row, header: Header, index: int) -> bool:
    """Whether the next cell reads like the rest of this one."""
    if index in row.in_quotes or index + 1 in row.in_quotes:
        return False
    before, after = row.cell(index), row.cell(index + 1)
    if not before or not after.strip() or before.endswith(" "):
        return False
    if index + 1 == header.columns.get("side"):
        return False  # the check of the side settles it
    if before[-1].isdigit() and _THOUSANDS.match(after):
        return True
    # In a file with a space after every comma, only a sentence's own ending gives it away.
    spaced_anyway = header.row.cell(index + 1).startswith(" ") or after.endswith(" ")
    prose = after[0] == " " and (not spaced_anyway or bool(_SENTENCE_END.search(after)))
    return prose and not _SENTENCE_END.search(before)
