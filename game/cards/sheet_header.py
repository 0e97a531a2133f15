"""Finding a spreadsheet's separator and header, and what each column holds."""

import re
from dataclasses import dataclass, field
from itertools import islice

from game.cards.drafts import Refusal, Report
from game.cards.kinds import MOST_ANSWERS, Kind
from game.cards.names import bare, is_note, misspelling_of
from game.cards.sheet_rows import Row, rows
from game.cards.text import quoted

GOLDS = ("3 gold", "2 gold", "1 gold")
ANSWERS = tuple(f"answer {place}" for place in range(1, MOST_ANSWERS + 1))
HALVES = ("category", "black", "white")
TITLE, RATING = "deck title", "rating"

_COLUMNS = {
    Kind.BLANKS: ("text", "side", *ANSWERS, "answers"),
    Kind.SUPER_MATCH: ("text", "side", *GOLDS),
    Kind.DOUBLETAKE: (*HALVES, "answer"),
}
_NAMES = {
    **{bare(name): name for names in _COLUMNS.values() for name in (*names, TITLE, RATING)},
    **{f"gold{name[0]}": name for name in GOLDS},
    "blackhalf": "black",
    "whitehalf": "white",
}
_NUMBERED_ANSWER = re.compile(r"answer0*([0-9]{1,3})|([0-9]{1,3})(?:st|nd|rd|th)?answer")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_MOST_TITLE_ROWS = 50


@dataclass(slots=True)
class Header:
    row: Row
    separator: str
    kind: Kind
    columns: dict[str, int] = field(default_factory=dict)
    answers: list[int] = field(default_factory=list)  # their columns, best first
    spare: list[int] = field(default_factory=list)
    misspelt: list[int] = field(default_factory=list)


def find_header(text: str, usual_separator: str, report: Report) -> tuple[Header, str]:
    """The header, and the text with any `sep=` line emptied."""
    separators = list(dict.fromkeys(usual_separator + ",;\t|"))
    if stated := _SEPARATOR_LINE.match(text):
        text = text[stated.end() - 1 :]
        if stated[1] not in '" ':
            separators = list(dict.fromkeys([stated[1], *separators]))
    best: tuple[int, Row, str] | None = None
    for separator in separators:
        for row in islice(rows(text[:100_000], separator), _MOST_TITLE_ROWS):
            names = {_column_name(cell) for cell in row.cells} - {None}
            if names & {"text", *HALVES, *GOLDS} and (best is None or len(names) > best[0]):
                best = len(names), row, separator
    if best is None:
        raise Refusal(
            "there is no header row; add one that names the columns, such as "
            "`text, side, answer 1, answer 2` or `category, black, white, answer`"
        )
    return _header(best[1], best[2], report), text


def _column_name(cell: str) -> str | None:
    name = bare(cell)
    if found := _NUMBERED_ANSWER.fullmatch(name):
        return f"answer {int(found[1] or found[2])}"
    return None if "__" in cell else _NAMES.get(name)


def _kind(names: set[str | None], line: int) -> Kind:
    if names & set(GOLDS):
        kind, required = Kind.SUPER_MATCH, ["text", *GOLDS]
    elif "text" in names and not names >= {"black", "white"}:
        kind, required = Kind.BLANKS, ["text"]
    else:
        kind, required = Kind.DOUBLETAKE, list(HALVES)
    if missing := [name for name in required if name not in names]:
        raise Refusal(
            f"a {kind} sheet needs the column `{'`, `'.join(missing)}`; "
            "add it to the header, or check its spelling",
            line,
        )
    if "text" in names and names >= {"black", "white"}:
        raise Refusal("the header has columns of two kinds of deck; give each its own file", line)
    return kind


def _header(row: Row, separator: str, report: Report) -> Header:
    names = [_column_name(cell) for cell in row.cells]
    header = Header(row, separator, _kind(set(names), row.line))
    known = (*_COLUMNS[header.kind], TITLE, RATING)
    numbered: dict[int, int] = {}
    for index, (cell, name) in enumerate(zip(row.cells, names, strict=True)):
        if header.kind is Kind.BLANKS and name == "answer":
            name = "answer 1" if "answer 2" in names else "answers"
        if name in header.columns:
            raise Refusal(f"two columns are called `{name}`; rename or remove one", row.line)
        if name and header.kind is Kind.BLANKS and name.startswith("answer "):
            header.columns[name] = numbered[int(name.split()[1])] = index
        elif name and name in known:
            header.columns[name] = index
        elif not name and not is_note(cell) and (meant := misspelling_of(cell, known)):
            report.error(row.line, f"{quoted(cell)} is not a column; did you mean `{meant}`?")
            header.misspelt.append(index)
        else:
            header.spare.append(index)
    if header.kind is Kind.SUPER_MATCH:
        header.answers = [header.columns[name] for name in GOLDS]
    else:
        header.answers = [numbered[place] for place in sorted(numbered)]
    return header
