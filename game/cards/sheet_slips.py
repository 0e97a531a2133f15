"""Noticing that a hand-typed row's cells are not in their right columns."""

import re
from difflib import SequenceMatcher

from game.cards.kinds import Kind
from game.cards.names import bare
from game.cards.sheet_header import HALVES, Header
from game.cards.sheet_rows import Row

_SIGNS = {",": "comma", ";": "semicolon", "\t": "tab"}
_SENTENCE_END = re.compile(r"""[.!?…]["'”’)]?$""")
_IN_A_LONE_CELL = re.compile(r"\t|[,;](?=[,;]|[^\W\d])")
_AFTER_A_SENTENCE = re.compile(r"(?<=[.?!_]);(?=[\w;])")


def slip_in(row: Row, header: Header) -> str | None:
    """What is wrong with the row's shape, and how to mend it."""
    if row.bad_quote:
        return 'the quotes do not pair up; put " at both ends of the cell, and double each " inside'
    sign, width = _SIGNS.get(header.separator, header.separator), len(header.row.cells)
    mend = f"put double quotes round any text with a {sign} in it"
    if row.typed and not row.typed.lstrip().startswith('"') and len(row.cells) < width:
        other = _IN_A_LONE_CELL.search(row.typed.strip()) if len(row.cells) == 1 else None
        if other := other or _AFTER_A_SENTENCE.search(row.cells[0]):
            return (
                f"the row is not separated as the header is; "
                f"change each {_SIGNS[other[0]]} between its cells to a {sign}"
            )
    if "".join(row.cells[width:]).strip():
        return f"the row has more cells than the header; {mend}, and give each column a header"
    if header.separator != "\t" and _was_cut(row, header):
        return f"a cell seems to be cut in two; {mend}, or remove the space after the {sign}"
    return None


def _was_cut(row: Row, header: Header) -> bool:
    """An unquoted comma can cut a cell in two and still leave the row short enough."""
    width = len(header.row.cells)
    if header.kind is Kind.BLANKS and _runs_on(row, header, header.columns["text"]):
        return True
    if not any(_runs_on(row, header, index) for index in range(len(row.cells) - 1)):
        return False
    # It may be only a stray space, unless something has been pushed along the row.
    if len(row.cells) > width or (width - 1 in header.spare and row.cell(width - 1).strip()):
        return not all(cell.startswith(" ") for cell in row.cells[1:] if cell)
    black, white, answer = (bare(header.cell(row, name)) for name in (*HALVES[1:], "answer"))
    return bool(answer) and SequenceMatcher(None, black + white, answer).ratio() < 0.4


def _runs_on(row: Row, header: Header, index: int) -> bool:
    """Whether the next cell reads like the rest of this one."""
    before, after = row.cell(index), row.cell(index + 1)
    if after[:1] not in " 0123456789" or not before or not after.strip() or before.endswith(" "):
        return False
    is_quoted = before + header.separator + after not in row.typed
    if is_quoted or index + 1 == header.columns.get("side"):
        return False  # the quotes settle it, or the check of the side does
    if before[-1].isdigit() and re.match(r"\d{3}\b", after):
        return True
    # In a file with a space after every comma, only a sentence's own ending gives it away.
    spaced_anyway = header.row.cell(index + 1).startswith(" ") or after.endswith(" ")
    prose = after[0] == " " and (not spaced_anyway or bool(_SENTENCE_END.search(after)))
    return prose and not _SENTENCE_END.search(before)
