"""Naming the columns of a list that has no header, from what is in them."""

from collections.abc import Callable, Sequence

from game.cards.drafts import Refusal, Report
from game.cards.kinds import LONGEST_ANSWER, SIDES
from game.cards.sheet_rows import NO_LINE, Row
from game.cards.text import is_prompt, may_be_a_card

_SAMPLE_ROWS = 500
_MOST_COLUMNS = 40
_SIDES = {side for both in SIDES.values() for side in both}
_NOT_A_DECK = (
    "no header names a `text` column, and hardly a line has a blank; put ___ in each card, "
    "or for DoubleTake add the header `category,black,white,answer`"
)


def guessed_header(table: Sequence[Row], separator: str, report: Report) -> Row:
    """A header for the table. If any name in it is a guess, a warning gives the whole header."""
    sample = table[:_SAMPLE_ROWS]
    width = min(_MOST_COLUMNS, max((len(row.cells) for row in sample), default=1))
    columns = [[row.cell(index).strip() for row in sample] for index in range(width)]
    is_card = _card_test(sample, columns)
    card_counts = [sum(map(is_card, column)) for column in columns]
    text = card_counts.index(max(card_counts))
    first_row = 0 if is_card(columns[text][0]) else 1  # below a title or an unknown header
    card_rows = [row for row in sample[first_row:] if row.cell(text).strip()]

    names: list[str] = []
    is_guess = False
    for index in range(width):
        values = [cell.casefold() for row in card_rows if (cell := row.cell(index).strip())]
        if index == text:
            names.append("text")
        elif _is_numbering(values, index < text):
            names.append("notes")
        elif set(values) <= _SIDES and "side" not in names:
            names.append("side")
        elif card_counts[index] > len(values) / 2:
            names.append("notes")
            mend = "put all cards in one column"
            report.warn(sample[0].line, f"column {index + 1} is not read; {mend}")
        else:
            is_guess = True
            if index == text + 1 == width - 1 and _are_lists(values):
                names.append("answers")
            elif index > text and _are_answers(values):
                names.append(f"answer {1 + sum(name.startswith('answer') for name in names)}")
            else:
                names.append("notes")
    if is_guess:
        guess = (separator if separator.isprintable() else "<tab>").join(names)
        why = f"there is no header, so the columns count as `{guess}`"
        mend = "make that the first row, in place of any header, with any name put right"
        report.warn(sample[0].line, f"{why}; {mend}")
    return Row(NO_LINE, names)


def _card_test(sample: Sequence[Row], columns: list[list[str]]) -> Callable[[str], bool]:
    """How to tell this list's cards from its other cells. Raises if it is no list of cards."""

    def share(test: Callable[[str], bool]) -> float:
        return max(sum(map(test, column)) for column in columns) / max(len(sample), 1)

    def is_card_or_prompt(cell: str) -> bool:
        return may_be_a_card(cell) or is_prompt(cell)

    if share(may_be_a_card) >= 0.1:
        return may_be_a_card
    if sum(" + " in row.typed for row in sample) > len(sample) / 2:
        raise Refusal("DoubleTake phrases with a + go in a YAML deck, under `phrases:`")
    if share(is_card_or_prompt) > 0.5:
        return is_card_or_prompt
    raise Refusal(_NOT_A_DECK)


def _is_numbering(values: list[str], before_the_text: bool) -> bool:
    """Whether a column holds bullets, row numbers, or how many cards to pick."""
    has_letters = any(map(str.isalpha, "".join(values)))
    return not has_letters and (before_the_text or len(set(values)) < 4)


def _are_lists(values: list[str]) -> bool:
    return sum("," in value for value in values) > len(values) / 2


def _are_answers(values: list[str]) -> bool:
    """Whether most values are short, and most are different, unlike the name of a pack."""
    short = sum(len(value) <= LONGEST_ANSWER for value in values)
    return min(short, len(set(values))) > len(values) / 2
