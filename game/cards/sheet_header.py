"""Finding a sheet's header, and what each column holds."""

import re
from collections.abc import Sequence

from game.cards.drafts import Refusal, Report
from game.cards.kinds import MOST_ANSWERS, Kind
from game.cards.names import TEXT_NAMES, bare, is_note, misspelling_of
from game.cards.sheet_rows import NO_LINE, Row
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
    """A header row, and the index of the column that holds each part of a card."""

    def __init__(self, row: Row, separator: str, report: Report) -> None:
        names = _column_names(row)
        self.row = row
        self.separator = separator
        self.kind = _kind(set(names), row.line)
        if self.kind is Kind.BLANKS:
            names = _with_answers_numbered(names)
        self.columns: dict[str, int] = {}
        self.spare: list[int] = []
        self.misspelt: list[int] = []
        known = (*_COLUMNS[self.kind], TITLE, RATING)
        guessable = [name for name in known if name != RETORT]  # "report" and "resort" are words
        numbered: dict[int, int] = {}
        for index, (cell, name) in enumerate(zip(row.cells, names, strict=True)):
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
    def is_guessed(self) -> bool:
        return self.row.line == NO_LINE

    @property
    def is_ours(self) -> bool:
        """Whether the sheet was made for this game, so that its cells are read as they are."""
        if self.kind is Kind.DOUBLETAKE:
            return True
        return not self.is_guessed and bare(self.row.cell(self.first_column)) == "text"

    @property
    def first_column(self) -> int:
        """The column of a card's text, or of its category."""
        return self.columns["category" if self.kind is Kind.DOUBLETAKE else "text"]

    def cell(self, row: Row, name: str) -> str:
        return row.cell(self.columns.get(name))


def likeliest_header(top: Sequence[Row]) -> tuple[int, Row | None]:
    """The row that names most columns, and its score. Our own names count for more."""
    best_score, best = 0, None
    is_past_a_card = False
    for row in top:
        columns = _column_names(row)
        our_names = {_column_name(cell) for cell in row.cells}
        is_card = any(map(looks_like_a_card, row.cells))
        is_past_a_card |= is_card
        is_sure = "text" in our_names or (not is_card and len(our_names & {*HALVES, *GOLDS}) > 1)
        is_possible = not is_past_a_card and not {"text", *HALVES, *GOLDS}.isdisjoint(columns)
        score = 2 * len(set(columns) - {None}) + int(is_sure)
        # Of two sure headers the first wins a tie. Of two possible ones, the first is a title.
        if (is_sure and score > best_score) or (
            not is_sure and is_possible and score >= best_score
        ):
            text = columns.index("text") if "text" in columns else None
            is_numbers = all(each.cell(text).strip().isdigit() for each in top[1:] or top)
            best_score = score
            best = None if is_numbers else row  # “Card” may head a column of the cards' numbers
    return best_score, best


def names_the_text(row: Row) -> bool:
    return "text" in _column_names(row)


def _column_name(cell: str) -> str | None:
    """Our name for the column that a cell heads, if the cell is a spelling of one."""
    if found := _NUMBERED_ANSWER.fullmatch(bare(cell)):
        place = found[1] or found[2] or found[3]
        return f"answer {int(place) if place.isdigit() else 'abcdefgh'.index(place) + 1}"
    return None if "__" in cell else _NAMES.get(bare(cell))


def _column_names(row: Row) -> list[str | None]:
    """Our names for a row's cells. With no `text`, another game's word for it will do."""
    names = [_column_name(cell) for cell in row.cells]
    if "text" not in names and not set(names) >= set(HALVES[1:]):
        words = [None if "__" in cell else bare(cell).removesuffix("s") for cell in row.cells]
        if other := next((name for name in TEXT_NAMES if name in words), None):
            names[words.index(other)] = "text"
    return names


def _with_answers_numbered(names: list[str | None]) -> list[str | None]:
    """The names, with a plain `answer` taken for the first, for each of several, or for a list."""
    if "answer 1" in names:
        return names
    numbered: list[str | None] = []
    for name in names:
        if name != "answer":
            numbered.append(name)
        elif names.count("answer") > 1:
            so_far = sum(each is not None and each.startswith("answer ") for each in numbered)
            numbered.append(f"answer {so_far + 1}")
        else:
            numbered.append("answer 1" if "answer 2" in names else "answers")
    return numbered


def _kind(names: set[str | None], line: int) -> Kind:
    if "text" in names and names >= {"black", "white"}:
        raise Refusal("the header has columns of two kinds of deck; give each its own file", line)
    if names & set(GOLDS):
        kind = Kind.SUPER_MATCH
    elif "text" in names:
        kind = Kind.BLANKS
    else:
        kind = Kind.DOUBLETAKE
    required = {Kind.BLANKS: (), Kind.SUPER_MATCH: ("text", *GOLDS), Kind.DOUBLETAKE: HALVES}
    if missing := "`, `".join(name for name in required[kind] if name not in names):
        mend = "add it to the header, or check its spelling"
        if kind is Kind.DOUBLETAKE:
            mend = "if the cards are sentences, call their column `text`; if not, add it"
        raise Refusal(f"a {kind} sheet needs the column `{missing}`; {mend}", line)
    return kind
