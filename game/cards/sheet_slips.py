"""Noticing that a hand-typed row's cells are not in their right columns."""

import re

from game.cards.drafts import Report
from game.cards.kinds import Kind
from game.cards.sheet_header import Header
from game.cards.sheet_rows import Row
from game.cards.text import quoted

_SIGNS = {",": "comma", ";": "semicolon", "\t": "tab"}
_SENTENCE_END = re.compile(r"""[.!?…]["'”’)]?$""")
_IN_A_LONE_CELL = re.compile(r"\t|[,;](?=[,;]|[^\W\d])")
_AFTER_A_SENTENCE = re.compile(r"(?<=[.?!_]);(?=[\w;])")
_BAD_QUOTES = 'the quotes do not pair up; put " at both ends of the cell, and double each " inside'


def is_usable(row: Row, header: Header, report: Report) -> bool:
    """Whether the row can make a card: it is in shape, and no misspelt column holds part of it."""
    is_misfiled = any(row.cell(index).strip() for index in header.misspelt)
    return _is_in_shape(row, header, report) and not is_misfiled


def _is_in_shape(row: Row, header: Header, report: Report) -> bool:
    """Whether the row's cells line up with the header. If they do not, the report says why."""
    sign = _SIGNS.get(header.separator, header.separator)
    width = len(header.row.cells)
    quote_it = f"put double quotes round any text with a {sign} in it"
    or_close_up = f"{quote_it}, or remove the space after the {sign}"
    if row.bad_quote:
        slip = _BAD_QUOTES
    elif other := _other_separator(row, width):
        mend = f"change each {_SIGNS[other]} between its cells to a {sign}"
        slip = f"the row is not separated as the header is; {mend}"
    elif "".join(row.cells[width:]).strip():
        slip = f"the row has more cells than the header; {quote_it}, and give each column a header"
    elif _seems_cut(row, header):
        slip = f"a cell seems to be cut in two; {or_close_up}"
    else:
        if _text_runs_on(row, header):
            report.has_extras = True  # saving would make a wrong reading lasting
            start = quoted(row.cell(header.first_column))
            report.warn(row.line, f"the text is read as ending at {start}; {or_close_up}")
        return True
    report.error(row.line, slip)
    return False


def _other_separator(row: Row, width: int) -> str | None:
    """The sign that parts a short row's cells, if it is not the header's."""
    if not row.typed or row.typed.lstrip().startswith('"') or len(row.cells) >= width:
        return None
    found = _IN_A_LONE_CELL.search(row.typed.strip()) if len(row.cells) == 1 else None
    found = found or _AFTER_A_SENTENCE.search(row.cells[0])
    return found[0] if found else None


def _seems_cut(row: Row, header: Header) -> bool:
    """Whether an unquoted separator has cut a cell in two. A full row is taken as it stands."""
    width = len(header.row.cells)
    if len(row.cells) == width:
        return False
    if header.kind is Kind.BLANKS and _runs_on(row, header, header.first_column):
        return True
    is_pushed_along = len(row.cells) > width and not _is_spaced_throughout(row)
    return is_pushed_along and any(_runs_on(row, header, index) for index in range(width))


def _text_runs_on(row: Row, header: Header) -> bool:
    """Whether the cell after the text or the category reads like more of its words."""
    if header.kind is not Kind.BLANKS and _is_spaced_throughout(row):
        return False
    index = header.first_column
    return row.cell(index + 1).startswith(" ") and _runs_on(row, header, index)


def _is_spaced_throughout(row: Row) -> bool:
    return all(cell.startswith(" ") for cell in row.cells[1:] if cell)


def _runs_on(row: Row, header: Header, index: int) -> bool:
    """Whether the next cell reads like the rest of this one."""
    before = row.cell(index)
    after = row.cell(index + 1)
    if header.separator == "\t" or not before or not after.strip() or before.endswith(" "):
        return False
    is_quoted = before + header.separator + after not in row.typed
    if is_quoted or index + 1 == header.columns.get("side"):
        return False  # the quotes settle it, or the check of the side does
    if before[-1].isdigit() and re.match(r"[0-9]{3}\b", after):
        return True
    # In a file with a space after every comma, only a sentence's own ending gives it away.
    spaced_anyway = header.row.cell(index + 1).startswith(" ") or after.endswith(" ")
    prose = after[0] == " " and (not spaced_anyway or bool(_SENTENCE_END.search(after)))
    return prose and not _SENTENCE_END.search(before)
