"""What makes a card playable. Files and the editor go through the same checks."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from game.cards import kinds
from game.cards.deck import LONGEST_TITLE
from game.cards.drafts import CardDraft, Report, Typed, TypedHalves
from game.cards.kinds import BLANK, MOST_ANSWERS, PHRASES_ON_A_CARD, SIDES, Card, Kind, Phrase
from game.cards.names import bare
from game.cards.text import BadCard, fitting, looks_garbled, quoted, showable, tidy, with_blank
from game.letters import undrawable

_SUPER_MATCH_ANSWERS = 3
_BOTH_SIDES = ("", "both", "either", "any", "none", "null")


def typed_card(kind: Kind, text: str, side: str | None, rest: Sequence[str]) -> Card:
    """`rest` is its answers or its phrases. Raises `BadCard`, for the first thing that is wrong."""
    report, lines = Report(Path()), [Typed(each, 1) for each in rest]
    draft = CardDraft(1, Typed(text, 1), Typed(side or "", 1), lines, [*lines])
    if card := checked_card(kind, draft, report):
        return card
    raise BadCard(next(problem.message for problem in report.problems if not problem.warning))


def deck_title(title: str) -> str:
    return fitting(showable(title), "title", LONGEST_TITLE)


def phrase_line(phrase: Phrase) -> str:
    halves = f"{phrase.black} + {phrase.white}"
    if phrase.answer == f"{phrase.black} {phrase.white}":
        return halves
    return f"{halves} = {phrase.answer}"


def checked_card(kind: Kind, draft: CardDraft, report: Report) -> Card | None:
    """The tidied card, or None once everything that is wrong with it has been reported."""
    errors = report.errors
    card: Card
    if kind is Kind.DOUBLETAKE:
        card = kinds.DoubleTakeCard(_category(draft.text, report), _phrases(draft, report))
    else:
        make = kinds.BlankCard if kind is Kind.BLANKS else kinds.SuperMatchCard
        text, side = _sentence(kind, draft.text, report), _side(kind, draft.side, report)
        card = make(text, side, _answers(kind, draft, report))
    return None if draft.spoiled or report.errors > errors else card


def _cleaned(text: str, line: int, report: Report) -> str:
    text = showable(text)
    if looks_garbled(text):
        report.warn(line, f"{quoted(text)} looks garbled; type its accents and quotes again")
    elif lacking := undrawable(text[: kinds.LONGEST_SENTENCE]):
        report.warn(line, f"the TV cannot draw {quoted(lacking)}; use other letters")
    return text


def _sentence(kind: Kind, typed: Typed | None, report: Report) -> str:
    if typed is None:
        return ""
    longest = kinds.LONGEST_SENTENCE if kind is Kind.BLANKS else kinds.LONGEST_SUPER_MATCH
    try:
        text = _cleaned(typed.text, typed.line, report)
        if not text:
            raise BadCard(f"the card has no text; write some, with {BLANK} for the blank")
        if len(text) < 1000:  # however its blank is written, anything longer cannot fit
            text, guess = with_blank(text, may_ask=kind is Kind.BLANKS)
            if guess:
                report.warn(typed.line, f"{quoted(guess)} is read as the blank; write {BLANK}")
        return fitting(text, "text", longest)
    except BadCard as bad:
        report.error(typed.line, str(bad))
        return ""


def _side(kind: Kind, typed: Typed | None, report: Report) -> str | None:
    if typed is None:
        return None
    side = bare(typed.text).removesuffix("side")
    if side in SIDES[kind]:
        return side
    if tidy(typed.text).casefold() not in (*_BOTH_SIDES, "~", "-"):
        one, other = SIDES[kind]
        report.error(
            typed.line,
            f"{quoted(typed.text)} is not a side in a {kind} deck; "
            f"write {one} or {other}, or nothing for both",
        )
    return None


def _answers(kind: Kind, draft: CardDraft, report: Report) -> tuple[str, ...]:
    if draft.answers is None:
        return ()
    answers: list[str] = []
    seen: set[str] = set()
    for text, line in draft.answers:
        try:
            text = fitting(_cleaned(text, line, report), "answer", kinds.LONGEST_ANSWER)
        except BadCard as bad:
            report.error(line, str(bad))
        if not text:
            continue
        if (folded := text.casefold()) in seen:
            report.warn(line, f"the answer {quoted(text)} is on the card twice; change one")
        seen.add(folded)
        answers.append(text)
    line = draft.answers[0].line if draft.answers else draft.line
    count = len(answers)
    if kind is Kind.SUPER_MATCH and count != _SUPER_MATCH_ANSWERS:
        report.error(line, f"a Super Match card needs 3 answers, not {count}; give the best three")
    elif count > MOST_ANSWERS:
        report.error(line, f"the card has {count} answers; keep the likeliest {MOST_ANSWERS}")
    elif cut := _cut_in_two(answers):
        report.error(line, f'{quoted(cut)} is cut short at a comma; put " round the whole answer')
    elif count == 1 and any(sign in answers[0] for sign in (",", ";", " / ", "|")):
        report.warn(line, f"{quoted(answers[0])} is read as one answer; list several separately")
    return tuple(answers)


def _cut_in_two(answers: list[str]) -> str | None:
    """An answer whose bracket or curly quote closes only in the next one."""
    for opener, closer in ("()", "“”"):
        for answer, following in pairwise(answers):
            if opener in answer and closer not in answer and closer in following.split(opener)[0]:
                return answer
    return None


def _category(typed: Typed | None, report: Report) -> str:
    if typed is None:
        return ""
    try:
        if category := _cleaned(typed.text, typed.line, report):
            return fitting(category, "category", kinds.LONGEST_CATEGORY)
        raise BadCard("the card has no category; give it one, such as In the bathroom")
    except BadCard as bad:
        report.error(typed.line, str(bad))
        return ""


def _phrases(draft: CardDraft, report: Report) -> tuple[Phrase, ...]:
    if draft.phrases is None:
        return ()
    given = [each for each in draft.phrases if isinstance(each, TypedHalves) or tidy(each.text)]
    if len(given) != PHRASES_ON_A_CARD:
        mend = "add" if len(given) < PHRASES_ON_A_CARD else "remove"
        report.error(
            draft.line,
            f"a DoubleTake card needs {PHRASES_ON_A_CARD} phrases, not {len(given)}; "
            f"{mend} {abs(PHRASES_ON_A_CARD - len(given))}",
        )
    phrases = []
    seen: set[str] = set()
    for typed in given:
        try:
            phrase = _phrase(typed, report)
        except BadCard as bad:
            report.error(typed.line, str(bad))
            continue
        if (folded := phrase.answer.casefold()) in seen:
            report.warn(typed.line, f"{quoted(phrase.answer)} is on the card twice; change one")
        seen.add(folded)
        phrases.append(phrase)
    return tuple(phrases)


def _phrase(typed: Typed | TypedHalves, report: Report) -> Phrase:
    if isinstance(typed, Typed):
        black, white, answer = _halves(_cleaned(typed.text, typed.line, report))
    else:
        black, white, answer = (_cleaned(part, typed.line, report) for part in typed[:3])
    if not black or not white:
        raise BadCard(
            f"the phrase {quoted(answer or black or white)} has no "
            f"{'white' if black else 'black'} half; give both halves"
        )
    phrase = Phrase(
        fitting(black, "black half", kinds.LONGEST_HALF),
        fitting(white, "white half", kinds.LONGEST_HALF),
        fitting(answer or f"{black} {white}", "answer", kinds.LONGEST_PHRASE),
    )
    # The editor shows a phrase as one line, which must come apart the same way again.
    if "+" in (parts := black + white + answer) or "=" in parts:
        line = phrase_line(phrase)
        if _halves(line)[:2] != (black, white):
            raise BadCard(f"{quoted(line)} has a + or = inside a half; write it as a word")
    return phrase


def _halves(line: str) -> tuple[str, str, str]:
    # A sign with spaces round it wins, so that `C++ + code` has two halves.
    both, _, answer = line.partition(" = " if " = " in line else "=")
    halves = both.split(" + " if " + " in both else "+")
    if len(halves) != 2:
        raise BadCard(
            f"the phrase {quoted(line)} needs one + between two halves; "
            "write it like rubber + duck, or sham + poo = shampoo"
        )
    return tidy(halves[0]), tidy(halves[1]), tidy(answer)
