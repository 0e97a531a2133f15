"""The rules of one mime, from "Go!" to a corrected recap."""

from dataclasses import replace

from game.engine.events import ClockStarted, Revealed
from game.engine.moves import StartClock
from game.engine.refusal import NOT_NOW, Refused, require
from game.games.shared.mime.rules import events, moves
from game.games.shared.mime.rules.round import Line, Outcome, Round, Step

Result = tuple[Round, list[events.MimeEvent]]


def act(played: Round, move: object) -> Result:
    """The round after a move, and what happened. Raises `Refused`."""
    match played.step, move:
        case Step.BRIEFING, StartClock(seconds):
            return replace(played, step=Step.ACTING), [ClockStarted(seconds)]
        case Step.BRIEFING | Step.ACTING, moves.ChoosePhrase(line):
            live = 0 <= line < len(played.lines) and played.lines[line].live
            require(live, "That phrase is no longer in play.")
            return replace(played, current=line), []
        case Step.ACTING, moves.Correct(guessers):
            if len(played.guessers) == 1:
                guessers = guessers or played.guessers  # there is nobody else to claim it
            at = played.current
            played = _write(played, at, Line(Outcome.GUESSED, guessers))
            claims = (events.Claimed(seat, at) for seat in guessers)
            return _move_on(played, [events.Guessed(at), *claims])
        case Step.ACTING | Step.RULING | Step.CUT, moves.Claim(seat):
            require(played.guessed, "There is no guess to claim.")
            at = played.guessed[-1]
            claimed = Line(Outcome.GUESSED, (*played.lines[at].takers, seat))
            return _write(played, at, claimed), [events.Claimed(seat, at)]
        case Step.ACTING, moves.Skip():
            played = _write(played, played.current, Line(Outcome.SKIPPED))
            return _move_on(played, [events.Skipped()])
        case Step.ACTING, moves.Half():
            return played, [events.HalfRight()]
        case Step.ACTING, moves.CallBrokenRule():
            return replace(played, step=Step.RULING), [events.RuleCalled()]
        case Step.RULING, moves.WithdrawCall():
            return replace(played, step=Step.ACTING), []
        case Step.RULING, moves.RuleOnCall(caller, upheld):
            played = replace(played, step=Step.ACTING)
            ruled = events.CallRuled(caller, upheld)
            if upheld:
                dropped = Line(Outcome.DROPPED, (caller,))
                return _move_on(_write(played, played.current, dropped), [ruled])
            return _wrong_calls(played, (*played.wrong_calls, caller)), [ruled]
        case Step.ACTING, moves.TimeUp():
            return replace(played, step=Step.CUT), [events.RoundEnded()]
        case Step.CUT, moves.ShowRecap():
            return replace(played, step=Step.RECAP), [Revealed()]
        case Step.RECAP, moves.Amend(line, outcome, takers):
            require(0 <= line < len(played.lines), "There is no such phrase.")
            return _write(played, line, Line(outcome, takers)), [events.Amended()]
        case Step.RECAP, moves.AmendWrongCalls(callers):
            return _wrong_calls(played, callers), [events.Amended()]
    raise Refused(NOT_NOW)


def _write(played: Round, at: int, line: Line) -> Round:
    """The round with one phrase's line replaced, once its takers have been checked."""
    takers = set(line.takers)
    guessed = line.outcome is Outcome.GUESSED
    require(len(takers) == len(line.takers), "A guess counts once for each player.")
    if guessed:
        who = "the audience" if played.guessers == played.audience else "the tied players"
        require(takers <= set(played.guessers), f"Only {who} can guess.")
    else:
        _in_audience(played, line.takers)
        callers = 1 if line.outcome is Outcome.DROPPED else 0
        require(len(takers) <= callers, "Nobody else wins a Take for that phrase.")
    order = tuple(each for each in played.guessed if guessed or each != at)
    return replace(
        played,
        lines=(*played.lines[:at], line, *played.lines[at + 1 :]),
        guessed=(*order, at) if guessed and at not in order else order,
    )


def _wrong_calls(played: Round, callers: tuple[int, ...]) -> Round:
    _in_audience(played, callers)
    return replace(played, wrong_calls=callers)


def _in_audience(played: Round, callers: tuple[int, ...]) -> None:
    require(set(callers) <= set(played.audience), "Only the audience can call a broken rule.")


def _move_on(played: Round, happened: list[events.MimeEvent]) -> Result:
    """Go to the next phrase that is left, coming round to skipped ones, or end the round."""
    count = len(played.lines)
    for ahead in range(1, count + 1):
        line = (played.current + ahead) % count
        if played.lines[line].live:
            return replace(played, current=line), happened
    return replace(played, step=Step.CUT), [*happened, events.RoundEnded()]
