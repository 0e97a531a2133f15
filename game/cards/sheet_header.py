"""Finding a sheet's header, and what each column holds."""

import re
from collections.abc import Sequence

from game.cards.drafts import Refusal, Report
from game.cards.kinds import MOST_ANSWERS, Kind
from game.cards.names import TEXT_NAMES, bare, is_note, misspelling_of
from game.cards.sheet_rows import Row
from game.cards.text import looks_like_a_card, quoted

GOLDS = ("3 gold", "2 gold", "1 gold")
ANSWERS = tuple(f"answer {place}" for place in range(1, MOST_ANSWERS + 1))
HALVES = ("category", "black", "white")
TITLE, RATING, RETORT = "deck title", "rating", "retort"

_COLUMNS = {
    Kind.BLANKS: ("text", "side", *ANSWERS, "answers", RETORT),
    Kind.SUPER_MATCH: ("text", "side", *GOLDS),
    Kind.DOUBLETAKE: (*HALVES, "answer"),
}
_NAMES = {
    **{bare(name): name for names in _COLUMNS.values() for name in (*names, TITLE, RATING)},
    **{f"gold{name[0]}": name for name in GOLDS},
    **{f"{half}half": half for half in HALVES[1:]},
}
_NUMBERED_ANSWER = re.compile(
    r"answer0*([0-9]{1,3})|([0-9]{1,3})(?:st|nd|rd|th)?answer|(?:answer|option|choice)([1-8a-h])"
)


class Header:
    def __init__(self, row: Row, separator: str, report: Report) -> None:
        names = _column_names(row)
        self.row, self.separator, self.kind = row, separator, _kind(set(names), row.line)
        self.columns: dict[str, int] = {}
        self.spare: list[int] = []
        self.misspelt: list[int] = []
        known = (*_COLUMNS[self.kind], TITLE, RATING)
        guessable = [name for name in known if name != RETORT]  # "report" and "resort" are words
        numbered: dict[int, int] = {}
        for index, (cell, name) in enumerate(zip(row.cells, names, strict=True)):
            if self.kind is Kind.BLANKS and name == "answer" and "answer 1" not in names:
                name = "answer 1" if "answer 2" in names else "answers"
                name = f"answer {len(numbered) + 1}" if names.count("answer") > 1 else name
            if name in self.columns:
                raise Refusal(f"two columns are called `{name}`; rename or remove one", row.line)
            if name and self.kind is Kind.BLANKS and name.startswith("answer "):
                self.columns[name] = numbered[int(name.split()[1])] = index
            elif name and name in known:
                self.columns[name] = index
            elif not name and not is_note(cell) and (meant := misspelling_of(cell, guessable)):
                report.error(row.line, f"{quoted(cell)} is not a column; did you mean `{meant}`?")
                self.misspelt.append(index)
            else:
                self.spare.append(index)
        golds = [self.columns[name] for name in GOLDS if name in self.columns]
        self.answers = golds or [numbered[place] for place in sorted(numbered)]  # best first

    @property
    def first_column(self) -> int:
        """The column of a card's text, or of its category."""
        return self.columns["category" if self.kind is Kind.DOUBLETAKE else "text"]

    def cell(self, row: Row, name: str) -> str:
        return row.cell(self.columns.get(name))


def likeliest_header(top: Sequence[Row]) -> tuple[int, Row | None]:
    """The row that names most columns, and its score. Our own names count for more."""
    best: tuple[int, Row | None] = (0, None)
    past_a_card = False
    for row in top:
        columns, is_card = _column_names(row), any(map(looks_like_a_card, row.cells))
        names, own = set(columns) - {None}, {_column_name(cell) for cell in row.cells}
        sure = "text" in own or (not is_card and len(own & {*HALVES, *GOLDS}) > 1)
        past_a_card |= is_card
        if sure or (not past_a_card and names & {"text", *HALVES, *GOLDS}):
            score = 2 * len(names) + sure
            if score >= best[0] + sure:  # of two that are unsure, the first is a title
                text = columns.index("text") if "text" in names else None
                is_numbers = all(each.cell(text).strip().isdigit() for each in top[1:] or top)
                best = score, None if is_numbers else row  # “Card” may head the cards' numbers
    return best


def names_the_text(row: Row) -> bool:
    return "text" in _column_names(row)


def _column_name(cell: str) -> str | None:
    if found := _NUMBERED_ANSWER.fullmatch(bare(cell)):
        place = found[1] or found[2] or found[3]
        return f"answer {int(place) if place.isdigit() else 'abcdefgh'.index(place) + 1}"
    return None if "__" in cell else _NAMES.get(bare(cell))


def _column_names(row: Row) -> list[str | None]:
    names = [_column_name(cell) for cell in row.cells]
    if "text" not in names and not set(names) >= set(HALVES[1:]):
        words = [None if "__" in cell else bare(cell).removesuffix("s") for cell in row.cells]
        if other := next((name for name in TEXT_NAMES if name in words), None):
            names[words.index(other)] = "text"
    return names


def _kind(names: set[str | None], line: int) -> Kind:
    if "text" in names and names >= {"black", "white"}:
        raise Refusal("the header has columns of two kinds of deck; give each its own file", line)
    kind = Kind.SUPER_MATCH if names & set(GOLDS) else Kind.BLANKS
    kind = kind if names & {"text", *GOLDS} else Kind.DOUBLETAKE
    required = {Kind.BLANKS: (), Kind.SUPER_MATCH: ("text", *GOLDS), Kind.DOUBLETAKE: HALVES}
    if missing := "`, `".join(name for name in required[kind] if name not in names):
        mend = "if the cards are sentences, call their column `text`; if not, add it to the header"
        mend = mend if kind is Kind.DOUBLETAKE else "add it to the header, or check its spelling"
        raise Refusal(f"a {kind} sheet needs the column `{missing}`; {mend}", line)
    return kind
