"""Finding the cards in a sheet or a plain list."""

import re
from functools import partial
from itertools import islice

from game.cards.deck import MOST_CARDS
from game.cards.drafts import TOO_MANY_CARDS, CardDraft, DeckDraft, Refusal, Report, Typed
from game.cards.guessed_columns import guessed_header
from game.cards.kinds import BLANK, PHRASES_ON_A_CARD, Kind
from game.cards.names import bare, is_note, kinds_with_sides
from game.cards.plain_lists import (
    are_prompts,
    is_aside,
    is_numbered,
    separates,
    unadorned,
)
from game.cards.sheet_doubletake import doubletake_cards
from game.cards.sheet_header import RATING, RETORT, TITLE, Header, likeliest_header
from game.cards.sheet_rows import Row, rows
from game.cards.sheet_slips import is_usable
from game.cards.text import LONGEST_SEARCHED, quoted, tidy

_SEPARATOR_LINE = re.compile(r'"?sep=([^" \n])"?[,;\t ]*(?=\n)', re.IGNORECASE)
_TABLE_RULE = re.compile(r"[ :|-]*-\|[ :|-]*")  # under a Markdown table's header
_ANSWERS_AFTER = re.compile(r"(?i)[.?!] +(?!.*(?:_|blank))([(\[].*[)\]]$|(?:[-–—=] |answers?:).*)")
_AUDIENCE = re.compile(r"[^\W\d]|1[3-9]\+")  # a word or an age, and not marks out of ten
_TOP_ROWS = 50  # the header must be among these
_SAMPLE_CHARACTERS = 100_000  # enough to tell the separator by
_MOST_ROWS = MOST_CARDS * (PHRASES_ON_A_CARD + 1) + _TOP_ROWS  # each card with a header of its own


def text_draft(text: str, usual_separator: str, report: Report) -> DeckDraft:
    """The deck in the text of a CSV file, a TSV file or a plain list."""
    separators = usual_separator + ",;\t|"
    if stated := _SEPARATOR_LINE.match(text):
        text = text[stated.end() :]
        separators = stated[1] + separators
    separator = max(dict.fromkeys(separators), key=partial(_fit, text[:_SAMPLE_CHARACTERS]))
    table = list(islice(rows(text, separator), _MOST_ROWS))
    if len(table) == _MOST_ROWS:
        raise Refusal(TOO_MANY_CARDS, table[-1].line)
    return sheet_draft(table, separator, report)


def _fit(text: str, separator: str) -> tuple[int, float]:
    """How well a separator suits the text: by the header that it finds, then the rows it parts."""
    top = list(islice(rows(text, separator), _TOP_ROWS))
    header_score, _ = likeliest_header(top)
    parted = _share_parted(top, separator)
    return header_score, parted if parted > 0.5 else 0


def _share_parted(table: list[Row], separator: str) -> float:
    return sum(separates(row, separator) for row in table) / max(len(table), 1)


def sheet_draft(table: list[Row], separator: str, report: Report) -> DeckDraft:
    """The deck in a table, which may or may not have a header."""
    _, top = likeliest_header(table[:_TOP_ROWS])
    is_one_column = len(top.cells) == 1 if top else _share_parted(table, separator) <= 0.5
    if is_one_column:
        table = [_in_one_cell(row, separator) for row in table]
    return table_draft(top or guessed_header(table, separator, report), table, separator, report)


def table_draft(top: Row, table: list[Row], separator: str, report: Report) -> DeckDraft:
    """The deck in a table whose header, `top`, is known."""
    header = Header(top, separator, report)
    body = _below_header(table, header, report)
    if not header.is_ours:
        body = _tidied(body, header, report)
    most_rows = MOST_CARDS * PHRASES_ON_A_CARD if header.kind is Kind.DOUBLETAKE else MOST_CARDS
    if len(body) > most_rows:
        raise Refusal(TOO_MANY_CARDS, body[most_rows].line)

    # A sheet has nowhere but a column to keep its title and rating.
    title, *others = _values(header, TITLE, body) or [Typed()]
    if others:
        report.error(others[0].line, "the deck already has another title; keep only one")
    rating = _rating(_values(header, RATING, body), report)
    _mention_spare_columns(header, body, report)

    body = _card_rows(body, header, report)
    if header.kind is Kind.DOUBLETAKE:
        return DeckDraft(header.kind, list(doubletake_cards(header, body, report)), title, rating)
    sides = (header.cell(row, "side") for row in body)
    kind = Kind.SUPER_MATCH if kinds_with_sides(sides) == {Kind.SUPER_MATCH} else header.kind
    return DeckDraft(kind, [_sentence_card(header, row, report) for row in body], title, rating)


def _in_one_cell(row: Row, separator: str) -> Row:
    """The row as one cell, if only its sentence's own commas or quotes had split it."""
    if row.bad_quote:
        was_split = row.typed.count('"') % 2 == 0 and not row.typed.endswith('"')
    else:
        was_split = len(row.cells) > 1
    return Row(row.line, [row.typed]) if was_split and not separates(row, separator) else row


def _below_header(table: list[Row], header: Header, report: Report) -> list[Row]:
    body = []
    for row in table:
        if row.line < header.row.line or (not header.is_ours and _TABLE_RULE.fullmatch(row.typed)):
            report.has_extras = True
            if any(BLANK in cell for cell in row.cells):
                mend = "if it is a card, move it below the header"
                report.warn(row.line, f"this row is not read; {mend}")
        elif row.cells != header.row.cells:  # pasting two sheets together repeats the header
            body.append(row)
    return body


def _tidied(body: list[Row], header: Header, report: Report) -> list[Row]:
    """A list that was made for something else, less its markers, markup and headings."""
    text = header.first_column
    texts = [row.cell(text) for row in body]
    numbered = is_numbered(texts[:_TOP_ROWS])
    of_prompts = header.is_guessed and are_prompts(texts)
    kept: list[Row] = []
    for typed in body:
        cells = [unadorned(cell, numbered and n == text) for n, cell in enumerate(typed.cells)]
        report.has_extras |= header.is_guessed or cells != typed.cells
        row = typed._replace(cells=cells)
        if header.is_guessed and is_aside(row, text, not kept, of_prompts, report):
            continue
        kept.append(row)
        if tail := _ANSWERS_AFTER.search(row.cell(text)[:LONGEST_SEARCHED].rstrip()):
            mend = "if it gives answers, move them to a column of their own"
            report.warn(row.line, f"{quoted(tail[1])} is read as part of the card; {mend}")
    return kept


def _card_rows(body: list[Row], header: Header, report: Report) -> list[Row]:
    """The rows that hold more than the deck's title and rating."""
    columns = [index for name, index in header.columns.items() if name not in (TITLE, RATING)]
    kept = []
    for row in body:
        if len(row.cells) > len(header.row.cells) or any(tidy(row.cell(n)) for n in columns):
            kept.append(row)
        for index in row.dates:
            if index in columns:
                mend = "if that is not what was typed, format the cell as text and type it again"
                report.warn(row.line, f"the workbook holds {quoted(row.cells[index])}; {mend}")
    return kept


def _rating(ratings: list[Typed], report: Report) -> Typed:
    """The deck's rating, from the different values in its rating column."""
    if not any(_AUDIENCE.match(each.text) for each in ratings):
        report.has_extras |= bool(ratings)
        return Typed()
    # The oldest audience decides, so that one cheeky card is never dealt to children.
    order = {"family": 1, "little": 2, "littleones": 2}
    oldest = min(ratings, key=lambda rating: order.get(bare(rating.text), 0))
    if len({bare(rating.text) for rating in ratings}) > 1:
        report.has_extras = True
        why = f"the rows have different ratings, so all count as {quoted(oldest.text)}"
        report.warn(oldest.line, f"{why}; give each rating its own file")
    return oldest


def _values(header: Header, name: str, body: list[Row]) -> list[Typed]:
    """The different things in a column, each with its first line."""
    if name not in header.columns:
        return []
    lines: dict[str, int] = {}
    for row in body:
        lines.setdefault(tidy(header.cell(row, name)), row.line)
    return [Typed(text, line) for text, line in lines.items() if text]


def _mention_spare_columns(header: Header, body: list[Row], report: Report) -> None:
    """Warn of each column that has something in it and is not read."""
    if not header.spare:
        return
    filled: dict[int, int] = {}  # the first line on which each column has something
    for row in body:
        for index, cell in enumerate(row.cells):
            if cell.strip():
                filled.setdefault(index, row.line)
    for index in header.spare:
        name = header.row.cells[index].strip()
        report.has_extras |= bool(name) or index in filled
        if index in filled and not name and index > 0:  # the first is often row numbers
            mend = "name it, if only as notes"
            report.warn(filled[index], f"column {index + 1} has no header, so is not read; {mend}")
        elif index in filled and not is_note(name):
            mend = "if that is right, call it notes"
            report.warn(header.row.line, f"the column {quoted(name)} is not read; {mend}")


def _sentence_card(header: Header, row: Row, report: Report) -> CardDraft | None:
    if not is_usable(row, header, report):
        return None
    text, side, listed = (Typed(header.cell(row, n), row.line) for n in ("text", "side", "answers"))
    answers = [Typed(cell, row.line) for n in header.answers if (cell := row.cell(n)).strip()]
    if answers and listed.text.strip():
        flaw = "answers are both listed and in numbered columns; keep one way"
        answers = [listed._replace(flaw=flaw)]
    retort = Typed(header.cell(row, RETORT), row.line)
    return CardDraft(row.line, text, answers or listed.listed(), side, retort)
