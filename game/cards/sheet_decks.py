"""Finding the cards in a sheet or a plain list."""

import re
from collections.abc import Iterator
from itertools import filterfalse, groupby, islice

from game.cards.deck import MOST_CARDS
from game.cards.drafts import TOO_MANY_CARDS, CardDraft, DeckDraft, Refusal, Report, Typed
from game.cards.kinds import PHRASES_ON_A_CARD, Kind
from game.cards.names import bare, is_note, kinds_with_sides
from game.cards.plain_lists import (
    are_prompts,
    guessed_header,
    is_aside,
    is_numbered,
    separates,
    unadorned,
)
from game.cards.sheet_header import HALVES, RATING, RETORT, TITLE, Header, likeliest_header
from game.cards.sheet_rows import Row, rows
from game.cards.sheet_slips import is_in_shape
from game.cards.text import quoted, tidy

_SEPARATOR_LINE = re.compile(r'"?sep=([^" \n])"?[,;\t ]*(?=\n)', re.IGNORECASE)
_TABLE_RULE = re.compile(r"[ :|-]*-\|[ :|-]*")  # under a Markdown table's header
_ANSWERS_AFTER = re.compile(r"(?i)[.?!] +(?!.*(?:_|blank))([(\[].*[)\]]$|(?:[-–—=] |answers?:).*)")
_TOP = 50  # rows, among which the header must be
_MOST_ROWS = MOST_CARDS * (PHRASES_ON_A_CARD + 1) + _TOP  # each card with a header of its own


def text_draft(text: str, usual_separator: str, report: Report) -> DeckDraft:
    signs = usual_separator + ",;\t|"
    if stated := _SEPARATOR_LINE.match(text):
        text, signs = text[stated.end() :], stated[1] + signs

    def fit(sign: str) -> tuple[int, float]:
        top = list(islice(rows(text[:100_000], sign), _TOP))
        parted = sum(separates(row, sign) for row in top) / max(len(top), 1)
        return likeliest_header(top)[0], parted if parted > 0.5 else 0

    separator = max(dict.fromkeys(signs), key=fit)
    table = list(islice(rows(text, separator), _MOST_ROWS))
    if len(table) == _MOST_ROWS:
        raise Refusal(TOO_MANY_CARDS, table[-1].line)
    return sheet_draft(table, separator, report)


def sheet_draft(table: list[Row], separator: str, report: Report) -> DeckDraft:
    _, top = likeliest_header(table[:_TOP])
    parted = sum(separates(row, separator) for row in table) if top is None else 0
    if len(top.cells) == 1 if top else 2 * parted <= len(table):
        table = [_in_one_cell(row, separator) for row in table]
    return table_draft(top or guessed_header(table, separator, report), table, separator, report)


def table_draft(top: Row, table: list[Row], separator: str, report: Report) -> DeckDraft:
    """The deck in a table whose header, `top`, is known."""
    header = Header(top, separator, report)
    body = _body(table, header, report)
    if len(body) > (most := MOST_CARDS * (1 if "text" in header.columns else PHRASES_ON_A_CARD)):
        raise Refusal(TOO_MANY_CARDS, body[most].line)
    # A sheet has nowhere but a column to keep its title and rating.
    title, *others = _values(header, TITLE, body) or [Typed()]
    if others:
        report.error(others[0].line, "the deck already has another title; keep only one")
    rating = _rating(_values(header, RATING, body), report)
    _mention_spare_columns(header, body, report)
    own = [index for name, index in header.columns.items() if name not in (TITLE, RATING)]
    width = len(header.row.cells)
    body = [row for row in body if any(tidy(row.cell(i)) for i in own) or len(row.cells) > width]
    for line, cell in ((row.line, row.cells[n]) for row in body for n in row.dates if n in own):
        mend = "if that is not what was typed, format the cell as text and type it again"
        report.warn(line, f"the workbook holds {quoted(cell)}; {mend}")
    if header.kind is Kind.DOUBLETAKE:
        cards = _doubletake_cards(_category_runs(header, body, report), report)
        return DeckDraft(header.kind, list(cards), title, rating)
    sides = (header.cell(row, "side") for row in body)
    kind = Kind.SUPER_MATCH if kinds_with_sides(sides) == {Kind.SUPER_MATCH} else header.kind
    return DeckDraft(kind, [_sentence_card(header, row, report) for row in body], title, rating)


def _in_one_cell(row: Row, separator: str) -> Row:
    """With a single column, a comma and a space can only be part of the sentence."""
    is_speech = row.typed.count('"') % 2 == 0 and not row.typed.endswith('"')
    if (is_speech if row.bad_quote else len(row.cells) > 1) and not separates(row, separator):
        return Row(row.line, [row.typed])
    return row


def _body(table: list[Row], header: Header, report: Report) -> list[Row]:
    body: list[Row] = []
    text, is_list = header.columns.get("text", 0), header.row.line == 0
    is_foreign = is_list or ("text" in header.columns and bare(header.row.cell(text)) != "text")
    numbered = is_numbered([row.cell(text) for row in table[:_TOP] if row.line > header.row.line])
    of_prompts = is_list and are_prompts([row.cell(text) for row in table])
    for row in table:
        if row.line < header.row.line or (is_foreign and _TABLE_RULE.fullmatch(row.typed)):
            report.has_extras = True
            if any("___" in cell for cell in row.cells):
                mend = "if it is a card, move it below the header"
                report.warn(row.line, f"this row is not read; {mend}")
        elif row.cells != header.row.cells:  # pasting two sheets together repeats the header
            if is_foreign:
                cells = [unadorned(c, numbered and n == text) for n, c in enumerate(row.cells)]
                report.has_extras |= is_list or cells != row.cells
                row = row._replace(cells=cells)
            if not (is_list and is_aside(row, text, not body, of_prompts, report)):
                body.append(row)
    for row in body if is_foreign else ():
        if tail := _ANSWERS_AFTER.search(row.cell(text)[:1000].rstrip()):
            mend = "if it gives answers, move them to a column of their own"
            report.warn(row.line, f"{quoted(tail[1])} is read as part of the card; {mend}")
    return body


def _rating(ratings: list[Typed], report: Report) -> Typed:
    if not any(re.match(r"[^\W\d]|1[3-9]\+", each.text) for each in ratings):  # or mere marks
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
    lines: dict[str, int] = {}
    for row in body if name in header.columns else ():
        lines.setdefault(tidy(header.cell(row, name)), row.line)
    return [Typed(text, line) for text, line in lines.items() if text]


def _mention_spare_columns(header: Header, body: list[Row], report: Report) -> None:
    last_first = reversed(body if header.spare else [])
    filled = {n: row.line for row in last_first for n, cell in enumerate(row.cells) if cell.strip()}
    for index in header.spare:
        name = header.row.cells[index].strip()
        report.has_extras |= bool(name) or index in filled
        if index in filled and not name and index > 0:  # the first is often row numbers
            mend = "name it, if only as notes"
            report.warn(filled[index], f"column {index + 1} has no header, so is not read; {mend}")
        elif index in filled and not is_note(name):
            mend = "if that is right, call it notes"
            report.warn(header.row.line, f"the column {quoted(name)} is not read; {mend}")


def _is_sound(header: Header, row: Row, report: Report) -> bool:
    if not is_in_shape(row, header, report):
        return False
    return not any(row.cell(index).strip() for index in header.misspelt)


def _sentence_card(header: Header, row: Row, report: Report) -> CardDraft | None:
    if not _is_sound(header, row, report):
        return None
    text, side, listed = (Typed(header.cell(row, n), row.line) for n in ("text", "side", "answers"))
    answers = [Typed(cell, row.line) for n in header.answers if (cell := row.cell(n)).strip()]
    if answers and listed.text.strip():
        flaw = "answers are both listed and in numbered columns; keep one way"
        answers = [listed._replace(flaw=flaw)]
    retort = Typed(header.cell(row, RETORT), row.line)
    return CardDraft(row.line, text, answers or listed.listed(), side, retort)


def _doubletake_cards(runs: list[CardDraft], report: Report) -> Iterator[CardDraft | None]:
    for run in filterfalse(_fills_cards, runs):
        need = f"a DoubleTake card needs {PHRASES_ON_A_CARD} rows together"
        mend = "add or remove phrases, or check the category's spelling"
        report.error(run.line, f"{need}, and {quoted(run.text.text)} has {len(run.parts)}; {mend}")
    for whole, alike in groupby(runs, key=_fills_cards):
        if not whole:  # hold the places of as many cards as these rows will make once mended
            count = sum(len(run.parts) for run in alike)
            yield from [None] * max(1, round(count / PHRASES_ON_A_CARD))
            continue
        for run in alike:
            for start in range(0, len(run.parts), PHRASES_ON_A_CARD):
                six = run.parts[start : start + PHRASES_ON_A_CARD]
                yield CardDraft(six[0].line, run.text, six) if all(p.halves for p in six) else None


def _fills_cards(run: CardDraft) -> bool:
    return bool(run.parts) and len(run.parts) % PHRASES_ON_A_CARD == 0


def _category_runs(header: Header, body: list[Row], report: Report) -> list[CardDraft]:
    """Neighbouring rows of one category, whether each names it or only the first."""
    runs: list[CardDraft] = []
    above = ""
    for row in body:
        category, *halves = (header.cell(row, name) for name in (*HALVES, "answer"))
        name = tidy(category)
        # After a whole card even another capital starts a new one; within a card it is a slip.
        recased = name.casefold() == above.casefold() and runs and not _fills_cards(runs[-1])
        if not runs or (name not in ("", above) and not recased):
            runs.append(CardDraft(row.line, Typed(category, row.line), []))
            if len(runs) > MOST_CARDS:
                raise Refusal(TOO_MANY_CARDS, row.line)
        above = name
        if not _is_sound(header, row, report):
            runs[-1].parts.append(Typed("", row.line))  # holds the place, and spoils its card
        elif "".join(halves).strip():
            runs[-1].parts.append(Typed("", row.line, halves=tuple(halves)))
    return runs
