"""What makes a card playable. Files and the editor go through the same checks."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

from game.cards import kinds
from game.cards.deck import LONGEST_TITLE
from game.cards.drafts import CardDraft, Report, Typed
from game.cards.kinds import BLANK, MOST_ANSWERS, PHRASES_ON_A_CARD, SIDES, Card, Kind, Phrase
from game.cards.names import bare, misspelling_of
from game.cards.placeholders import Role
from game.cards.text import (
    LONGEST_SEARCHED,
    BadCard,
    fitting,
    looks_garbled,
    quoted,
    showable,
    tidy,
    with_blank,
)
from game.letters import undrawable

T = TypeVar("T")

_SUPER_MATCH_ANSWERS = 3
_BRACED_WORD = re.compile(r"\{+[^{}]{1,12}\}+|\{\w+|\w+\}")  # one brace may be missing
_WORDS_FOR_A_PLAYER = ("star", "other", "another", "name", "player", "someone")
_BOTH_SIDES = ("", "both", "either", "any", "none", "null", "~", "-")


def typed_card(
    kind: Kind, text: str, side: str | None, rest: Sequence[str], retort: str = ""
) -> Card:
    """A card typed in the game, with its answers or phrases as `rest`. Raises `BadCard`."""
    report = Report(Path())
    draft = CardDraft(1, Typed(text), [*map(Typed, rest)], Typed(side or ""), Typed(retort))
    if card := checked_card(kind, draft, report):
        return card
    raise BadCard(next(problem.message for problem in report.problems if not problem.warning))


def deck_title(title: str) -> str:
    """A title, tidied. Raises `BadCard` if it is damaged or too long."""
    return fitting(showable(title), "title", LONGEST_TITLE)


def phrase_line(phrase: Phrase) -> str:
    """A phrase as it is typed: `toe + well = towel`, or just `rubber + duck`."""
    halves = f"{phrase.black} + {phrase.white}"
    if phrase.answer == f"{phrase.black} {phrase.white}":
        return halves
    return f"{halves} = {phrase.answer}"


def checked_card(kind: Kind, draft: CardDraft, report: Report) -> Card | None:
    """The tidied card, or None once everything that is wrong with it has been reported."""
    errors = report.errors
    text = tried(partial(_text, kind), draft.text, report) or ""
    card: Card
    if kind is Kind.DOUBLETAKE:
        card = kinds.DoubleTakeCard(text, _phrases(draft, report))
    else:
        side = tried(partial(_side, kind), draft.side, report)
        answers = _answers(kind, draft, report)
        if kind is Kind.SUPER_MATCH:
            card = kinds.SuperMatchCard(text, side, answers)
        else:
            card = kinds.BlankCard(text, side, answers, tried(_retort, draft.retort, report) or "")
            if card.retort and not draft.parts:
                mend = "give the card some answers, with that one last"
                report.warn(draft.retort.line, f"the retort is for the last answer; {mend}")
    return None if draft.spoiled or report.errors > errors else card


def tried(check: Callable[[Typed, Report], T], typed: Typed, report: Report) -> T | None:
    """What a check makes of some typed text, or None once what is wrong has been reported."""
    try:
        if typed.flaw:
            raise BadCard(typed.flaw)
        return check(typed, report)
    except BadCard as bad:
        report.error(typed.line, str(bad))
        return None


def _cleaned(text: str, line: int, report: Report, may_name: bool = False) -> str:
    """The text, tidied, with a warning about anything in it that will not show as meant."""
    text = showable(text)
    if "{" in text or "}" in text:
        _check_placeholders(text[: kinds.LONGEST_SENTENCE], line, report, may_name)
    if looks_garbled(text):
        report.warn(line, f"{quoted(text)} looks garbled; type its accents and quotes again")
    elif lacking := undrawable(text[: kinds.LONGEST_SENTENCE]):
        report.warn(line, f"the TV cannot draw {quoted(lacking)}; use other letters")
    return text


def _check_placeholders(text: str, line: int, report: Report, may_name: bool) -> None:
    """Warns of whatever was probably meant to become a player's name, and will not."""
    for braced in _BRACED_WORD.findall(text):
        is_placeholder = braced in (Role.STAR, Role.OTHER)
        if is_placeholder and not may_name:
            mend = "names go only in a blank card's text or retort"
            report.warn(line, f"{quoted(braced)} is shown as it is; {mend}")
        elif may_name and not is_placeholder and misspelling_of(braced, _WORDS_FOR_A_PLAYER):
            mend = f"for a player's name, write {Role.STAR} or {Role.OTHER}"
            report.warn(line, f"{quoted(braced)} is shown as it is; {mend}")


def _retort(typed: Typed, report: Report) -> str:
    retort = _cleaned(typed.text, typed.line, report, may_name=True)
    return fitting(retort, "retort", kinds.LONGEST_RETORT)


def _text(kind: Kind, typed: Typed, report: Report) -> str:
    text = _cleaned(typed.text, typed.line, report, may_name=kind is Kind.BLANKS)
    if kind is Kind.DOUBLETAKE:
        if not text:
            raise BadCard("the card has no category; give it one, such as In the bathroom")
        return fitting(text, "category", kinds.LONGEST_CATEGORY)
    if not text:
        raise BadCard(f"the card has no text; write some, with {BLANK} for the blank")
    if len(text) < LONGEST_SEARCHED:
        text, guess = with_blank(text, may_ask=kind is Kind.BLANKS)
        if guess:
            report.warn(typed.line, f"{quoted(guess)} is read as the blank; write {BLANK}")
    longest = kinds.LONGEST_SENTENCE if kind is Kind.BLANKS else kinds.LONGEST_SUPER_MATCH
    return fitting(text, "text", longest)


def _side(kind: Kind, typed: Typed, _: Report) -> str | None:
    if (side := bare(typed.text).removesuffix("side")) in SIDES[kind]:
        return side
    if tidy(typed.text).casefold() in _BOTH_SIDES:
        return None
    mend = f"write {' or '.join(SIDES[kind])}, or nothing for both"
    raise BadCard(f"{quoted(typed.text)} is not a side in a {kind} deck; {mend}")


def _parts(
    check: Callable[[Typed, Report], T], draft: CardDraft, report: Report
) -> tuple[tuple[T, ...], int | None]:
    """The good answers or phrases, and how many were given, unless a flaw may hide some."""
    given = [part for part in draft.parts if part.flaw or part.halves or tidy(part.text)]
    good = []
    seen = set()
    for typed in given:
        if part := tried(check, typed, report):
            words = part.answer if isinstance(part, Phrase) else str(part)
            if words.casefold() in seen:
                report.warn(typed.line, f"{quoted(words)} is on the card twice; change one")
            seen.add(words.casefold())
            good.append(part)
    return tuple(good), None if any(part.flaw for part in given) else len(given)


def _answer(typed: Typed, report: Report) -> str:
    return fitting(_cleaned(typed.text, typed.line, report), "answer", kinds.LONGEST_ANSWER)


def _answers(kind: Kind, draft: CardDraft, report: Report) -> tuple[str, ...]:
    answers, count = _parts(_answer, draft, report)
    line = draft.parts[0].line if draft.parts else draft.line
    if kind is Kind.SUPER_MATCH and count not in (_SUPER_MATCH_ANSWERS, None):
        report.error(line, f"a Super Match card needs 3 answers, not {count}; give the best three")
    elif count and count > MOST_ANSWERS:
        report.error(line, f"the card has {count} answers; keep the likeliest {MOST_ANSWERS}")
    elif cut := _cut_in_two(answers):
        report.error(line, f'{quoted(cut)} is cut short at a comma; put " round the whole answer')
    elif count == len(answers) == 1 and any(sign in answers[0] for sign in (",", ";", " / ", "|")):
        report.warn(line, f"{quoted(answers[0])} is read as one answer; list several separately")
    return answers


def _cut_in_two(answers: Sequence[str]) -> str | None:
    """An answer whose bracket or curly quote closes only in the next one."""
    for opener, closer in ("()", "“”"):
        for answer, following in pairwise(answers):
            if opener in answer and closer not in answer and closer in following.split(opener)[0]:
                return answer
    return None


def _phrases(draft: CardDraft, report: Report) -> tuple[Phrase, ...]:
    phrases, count = _parts(_phrase, draft, report)
    if count is not None and (lacking := PHRASES_ON_A_CARD - count):
        need = f"a DoubleTake card needs {PHRASES_ON_A_CARD} phrases, not {count}"
        mend = f"add {lacking}" if lacking > 0 else f"remove {-lacking}"
        report.error(draft.line, f"{need}; {mend}")
    return phrases


def _phrase(typed: Typed, report: Report) -> Phrase:
    parts = [_cleaned(part, typed.line, report) for part in typed.halves or [typed.text]]
    black, white, answer = parts if typed.halves else _halves(parts[0])
    if not black or not white:
        shown = quoted(answer or black or white)
        lacking = "white" if black else "black"
        raise BadCard(f"the phrase {shown} has no {lacking} half; give both halves")
    phrase = Phrase(
        fitting(black, "black half", kinds.LONGEST_HALF),
        fitting(white, "white half", kinds.LONGEST_HALF),
        fitting(answer or f"{black} {white}", "answer", kinds.LONGEST_PHRASE),
    )
    # The editor shows a phrase as one line, which must come apart the same way again.
    has_sign = any(sign in black + white + answer for sign in "+=")
    if has_sign and _halves(line := phrase_line(phrase))[:2] != (black, white):
        raise BadCard(f"{quoted(line)} has a + or = inside a half; write it as a word")
    return phrase


def _halves(line: str) -> tuple[str, str, str]:
    """A typed phrase's black half, white half and answer. The answer may be empty."""
    # A sign with spaces round it wins, so that `C++ + code` has two halves.
    both, _, answer = line.partition(" = " if " = " in line else "=")
    halves = both.split(" + " if " + " in both else "+")
    if len(halves) != 2:
        raise BadCard(
            f"the phrase {quoted(line)} needs one + between two halves; "
            "write it like rubber + duck, or sham + poo = shampoo"
        )
    return tidy(halves[0]), tidy(halves[1]), tidy(answer)
