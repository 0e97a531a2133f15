"""Finding the cards in a CSV or TSV file."""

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
from game.cards.kinds import PHRASES_ON_A_CARD, Kind
from game.cards.names import bare, is_note
from game.cards.sheet_header import RATING, TITLE, Header, find_header
from game.cards.sheet_rows import Row, rows
from game.cards.sheet_slips import slip_in
from game.cards.text import BadCard, quoted, split_answers, tidy


def sheet_draft(text: str, usual_separator: str, report: Report) -> DeckDraft:
    header, text = find_header(text, usual_separator, report)
    body = _body(text, header, report)
    deck = DeckDraft(header.kind, [])
    _read_deck_columns(deck, header, body, report)
    _mention_spare_columns(header, body, report)
    own = [index for name, index in header.columns.items() if name not in (TITLE, RATING)]
    width = len(header.row.cells)
    body = [row for row in body if any(tidy(row.cell(i)) for i in own) or len(row.cells) > width]
    if header.kind is Kind.DOUBLETAKE:
        deck.cards = _doubletake_cards(header, body, report)
    else:
        deck.cards = [_sentence_card(header, row, report) for row in body]
    return deck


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
        elif row[1:] != header.row[1:]:  # pasting two sheets together repeats the header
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
        lines.setdefault(tidy(row.cell(index)), row.line)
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
    if slip := slip_in(row, header):
        report.error(row.line, slip)
        return False
    return not any(row.cell(index).strip() for index in header.misspelt)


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
        Typed(row.cell(header.columns["text"]), row.line),
        Typed(row.cell(header.columns.get("side")), row.line),
    )
    try:
        listed = row.cell(header.columns.get("answers"))
        answers = [row.cell(index) for index in header.answers]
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
        category, black, white, answer = (row.cell(index) for index in columns)
        name = tidy(category).casefold()
        # After a whole card even another capital starts a new one; within a card it is a slip.
        respelled = _fills_cards(phrases) and tidy(category) != above
        if not runs or (name and (name != current or not above or respelled)):
            phrases, current = [], name
            runs.append(CardDraft(row.line, Typed(category, row.line), phrases=phrases))
            if len(runs) > MOST_CARDS:
                raise Refusal(TOO_MANY_CARDS, row.line)
        above = tidy(category)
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
