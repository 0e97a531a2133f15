"""Finding the cards in a CSV or TSV file."""

import re
from itertools import groupby

from game.cards.deck import MOST_CARDS
from game.cards.drafts import (
    TOO_MANY_CARDS,
    CardDraft,
    DeckDraft,
    Refusal,
    Report,
    Typed,
    TypedHalves,
)
from game.cards.names import bare, is_note
from game.cards.sheet_header import RATING, TITLE, Header, find_header
from game.cards.sheet_rows import Row, rows
from game.cards.text import BadCard, quoted, split_answers, tidy
from game.rules.cards import PHRASES_ON_A_CARD, Kind

_SENTENCE_END = re.compile(r"""[.!?…]["'”’)]?$""")


def sheet_draft(text: str, usual_separator: str, report: Report) -> DeckDraft:
    header, text = find_header(text, usual_separator, report)
    body = _body(text, header, report)
    deck = DeckDraft(header.kind, [])
    _read_deck_columns(deck, header, body, report)
    _mention_spare_columns(header, body, report)
    own = [index for name, index in header.columns.items() if name not in (TITLE, RATING)]
    width = len(header.row.cells)
    body = [row for row in body if any(tidy(_cell(row, i)) for i in own) or len(row.cells) > width]
    if header.kind is Kind.DOUBLETAKE:
        deck.cards = _doubletake_cards(header, body, report)
    else:
        deck.cards = [_sentence_card(header, row, report) for row in body]
    return deck


def _cell(row: Row, index: int | None) -> str:
    return row.cells[index] if index is not None and index < len(row.cells) else ""


def _body(text: str, header: Header, report: Report) -> list[Row]:
    most = MOST_CARDS * (PHRASES_ON_A_CARD if header.kind is Kind.DOUBLETAKE else 1)
    body = []
    for row in rows(text, header.separator):
        if row.line < header.row.line:
            report.has_extras = True
            if any("___" in cell for cell in row.cells):
                report.warn(
                    row.line, "this row is not read; if it is a card, move it below the header"
                )
        elif row.cells != header.row.cells:  # pasting two sheets together repeats the header
            body.append(row)
            if len(body) > most:
                raise Refusal(TOO_MANY_CARDS, row.line)
    return body


def _read_deck_columns(deck: DeckDraft, header: Header, body: list[Row], report: Report) -> None:
    """A sheet has nowhere but a column to keep its title and rating."""
    titles, ratings = (_values(header.columns.get(name), body) for name in (TITLE, RATING))
    if titles:
        deck.title = titles[0]
    for other in titles[1:2]:
        report.error(other.line, "the deck already has another title; keep only one")
    if any(rating.text[0].isalpha() for rating in ratings):
        # Anything but `family` decides, so that one cheeky card is never dealt to children.
        deck.rating = next((each for each in ratings if bare(each.text) != "family"), ratings[0])
        if len({bare(rating.text) for rating in ratings}) > 1:
            report.has_extras = True
            report.warn(
                deck.rating.line,
                "the rows have different ratings, so the whole deck counts as cheeky; "
                "give the cheeky cards their own file",
            )
    elif ratings:  # somebody's marks out of ten
        report.has_extras = True


def _values(index: int | None, body: list[Row]) -> list[Typed]:
    """The different things in a column, each with its first line."""
    lines: dict[str, int] = {}
    for row in body if index is not None else ():
        lines.setdefault(tidy(_cell(row, index)), row.line)
    return [Typed(text, line) for text, line in lines.items() if text]


def _mention_spare_columns(header: Header, body: list[Row], report: Report) -> None:
    spare = set(header.spare)
    if not spare:
        return
    filled: dict[int, int] = {}
    for row in body:
        for index, cell in enumerate(row.cells):
            if cell and index in spare and cell.strip():
                filled.setdefault(index, row.line)
    for index in header.spare:
        name = header.row.cells[index].strip()
        report.has_extras |= bool(name) or index in filled
        if index in filled and not name and index > 0:  # the first is often row numbers
            report.warn(
                filled[index],
                f"column {index + 1} has no header, so it is not read; name it, if only as notes",
            )
        elif index in filled and not is_note(name):
            report.warn(
                header.row.line,
                f"the column {quoted(name)} is not read; if that is right, call it notes",
            )


def _is_sound(header: Header, row: Row, report: Report) -> bool:
    """Whether the row's cells are in their right columns."""
    if row.bad_quote:
        report.error(
            row.line,
            'the quotes do not pair up; put " at both ends of the cell, '
            'and write each " inside it twice',
        )
        return False
    sign = {",": "comma", ";": "semicolon", "\t": "tab"}.get(header.separator, header.separator)
    beyond = "".join(row.cells[len(header.row.cells) :]).strip()
    if beyond or _was_split(header, row):
        what = "the row has more cells than the header" if beyond else "a cell seems cut in two"
        report.error(
            row.line,
            f"{what}; put double quotes round any text with a {sign} in it, "
            "and give each column a header",
        )
        return False
    return not any(_cell(row, index).strip() for index in header.misspelt)


def _was_split(header: Header, row: Row) -> bool:
    """An unquoted comma can cut a cell in two and still leave the row short enough."""
    if header.separator == "\t":
        return False
    too_long = len(row.cells) > len(header.row.cells)
    sentence = header.columns.get("text") if header.kind is Kind.BLANKS else None
    for index in range(len(row.cells) - 1) if too_long else [sentence]:
        if index is None or index in row.in_quotes or index + 1 in row.in_quotes:
            continue
        before, after = _cell(row, index), _cell(row, index + 1)
        if not before or not after.strip() or before.endswith(" "):
            continue
        if index + 1 == header.columns.get("side"):
            continue  # the check of the side settles it
        if before[-1].isdigit() and re.match(r"\d{3}\b", after):
            return True
        spaced_anyway = _cell(header.row, index + 1).startswith(" ") or after.endswith(" ")
        # In a file with a space after every comma, only a sentence's own ending gives it away.
        prose = after[0] == " " and (not spaced_anyway or _SENTENCE_END.search(after))
        if prose and not _SENTENCE_END.search(before):
            return True
    return False


def _sentence_card(header: Header, row: Row, report: Report) -> CardDraft:
    # With a single column, a comma and a space can only be part of the sentence.
    if len(header.row.cells) == 1 and not row.in_quotes:
        first, *rest = row.cells
        if all(cell.startswith(" ") for cell in rest):
            row = row._replace(cells=[header.separator.join([first, *rest])])
    if not _is_sound(header, row, report):
        return CardDraft(row.line, spoiled=True)
    draft = CardDraft(
        row.line,
        Typed(_cell(row, header.columns["text"]), row.line),
        Typed(_cell(row, header.columns.get("side")), row.line),
    )
    try:
        listed = _cell(row, header.columns.get("answers"))
        answers = [_cell(row, index) for index in header.answers]
        if listed.strip():
            if "".join(answers).strip():
                raise BadCard("answers are both listed and in numbered columns; keep one way")
            answers = split_answers(listed)
        draft.answers = [Typed(answer, row.line) for answer in answers]
    except BadCard as bad:
        report.error(row.line, str(bad))
        draft.spoiled = True
    return draft


def _doubletake_cards(header: Header, body: list[Row], report: Report) -> list[CardDraft]:
    cards = []
    runs = _category_runs(header, body, report)
    for whole, alike in groupby(runs, key=lambda run: _fills_cards(run.phrases or [])):
        neighbours = list(alike)
        if whole:
            cards += [card for run in neighbours for card in _cut_into_cards(run)]
            continue
        for run in neighbours:
            report.error(
                run.line,
                f"a DoubleTake card needs {PHRASES_ON_A_CARD} rows together, and "
                f"{quoted(run.text.text if run.text else '')} has {len(run.phrases or [])}; "
                "add or remove phrases, or check the category's spelling",
            )
        # Hold the places of as many cards as these rows will make once they are mended.
        places = round(sum(len(run.phrases or []) for run in neighbours) / PHRASES_ON_A_CARD)
        cards += [CardDraft(neighbours[0].line, spoiled=True)] * max(1, places)
    return cards


def _fills_cards(phrases: list[Typed | TypedHalves]) -> bool:
    return bool(phrases) and len(phrases) % PHRASES_ON_A_CARD == 0


def _category_runs(header: Header, body: list[Row], report: Report) -> list[CardDraft]:
    """Neighbouring rows of one category, whether each names it or only the first."""
    runs: list[CardDraft] = []
    phrases: list[Typed | TypedHalves] = []
    current = above = ""
    columns = [header.columns.get(name) for name in ("category", "black", "white", "answer")]
    for row in body:
        category, black, white, answer = (_cell(row, index) for index in columns)
        name = tidy(category).casefold()
        if not runs or (name and (name != current or not above)):
            phrases, current = [], name
            runs.append(CardDraft(row.line, Typed(category, row.line), phrases=phrases))
            if len(runs) > MOST_CARDS:
                raise Refusal(TOO_MANY_CARDS, row.line)
        above = name
        if not _is_sound(header, row, report):
            phrases.append(Typed("", row.line))  # holds the place, and spoils its card
        elif (black + white + answer).strip():
            phrases.append(TypedHalves(black, white, answer, row.line))
    return runs


def _cut_into_cards(run: CardDraft) -> list[CardDraft]:
    cards = []
    phrases = run.phrases or []
    for start in range(0, len(phrases), PHRASES_ON_A_CARD):
        six = phrases[start : start + PHRASES_ON_A_CARD]
        if all(isinstance(phrase, TypedHalves) for phrase in six):
            cards.append(CardDraft(six[0].line, run.text, phrases=six))
        else:
            cards.append(CardDraft(six[0].line, spoiled=True))
    return cards
