"""Gathering a DoubleTake sheet's rows into cards, six phrases to each."""

from collections.abc import Iterator
from itertools import filterfalse, groupby

from game.cards.deck import MOST_CARDS
from game.cards.drafts import TOO_MANY_CARDS, CardDraft, Refusal, Report, Typed
from game.cards.kinds import PHRASES_ON_A_CARD
from game.cards.sheet_header import HALVES, Header
from game.cards.sheet_rows import Row
from game.cards.sheet_slips import is_usable
from game.cards.text import quoted, tidy


def doubletake_cards(header: Header, body: list[Row], report: Report) -> Iterator[CardDraft | None]:
    """The sheet's cards in order. None keeps a bad card's place, so that numbers do not shift."""
    runs = _category_runs(header, body, report)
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
        within_a_card = bool(runs) and not _fills_cards(runs[-1])
        recased = within_a_card and name.casefold() == above.casefold()
        if not runs or (name not in ("", above) and not recased):
            runs.append(CardDraft(row.line, Typed(category, row.line), []))
            if len(runs) > MOST_CARDS:
                raise Refusal(TOO_MANY_CARDS, row.line)
        above = name
        if not is_usable(row, header, report):
            runs[-1].parts.append(Typed("", row.line))  # holds the place, and spoils its card
        elif "".join(halves).strip():
            runs[-1].parts.append(Typed("", row.line, halves=tuple(halves)))
    return runs
