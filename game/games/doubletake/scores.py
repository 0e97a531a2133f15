"""The race and the score sheet, and what the presenter makes of them."""

from game.engine.counting import counted
from game.engine.cues import Sheet, Standing
from game.games.doubletake import lines
from game.games.doubletake.people import Directing
from game.games.doubletake.rules.state import DoubleTakeState
from game.presenter import common

_ROUNDS_THAT_FIT = 16
_SCORES_WORTH_READING = 4  # any more, and the list outlasts the room's patience


def standings(state: DoubleTakeState) -> tuple[Standing, ...]:
    """Each runner starts from where it stood before the latest round."""
    racing = any(state.sudden_death.values())
    latest = state.sheet[-1].points if state.sheet and not racing else {}
    return tuple(
        Standing(seat, points, points - latest.get(seat, 0), _note(state, seat))
        for seat, points in state.points.items()
    )


def _note(state: DoubleTakeState, seat: int) -> str:
    if seat in state.sudden_death:
        return counted(state.sudden_death[seat], "guess", "guesses")
    return ""


def sheet(state: DoubleTakeState) -> Sheet:
    """A column for each of the latest rounds, with its actors picked out."""
    rounds = list(enumerate(state.sheet, 1))[-_ROUNDS_THAT_FIT:]
    columns = [(str(number), row.points) for number, row in rounds]
    if any(state.brought.values()):
        columns.insert(0, ("Start", state.brought))
    first = len(columns) - len(rounds)
    marked = {(seat, at) for at, (_, row) in enumerate(rounds, first) for seat in row.actors}
    columns.append(("Total", state.points))
    return Sheet(
        "Score sheet",
        tuple(heading for heading, _ in columns),
        tuple(
            (seat, tuple(str(points.get(seat, "")) for _, points in columns))
            for seat in state.seats
        ),
        frozenset(marked),
        "A column for each round. Gold marks its actors.",
    )


def call_the_scores(director: Directing) -> None:
    state, say = director.state, director.say
    leaders = [director.spoken(seat) for seat in state.leaders]
    if state.all_tied:
        say(lines.ALL_TIED)
    elif state.sudden_death:
        say(lines.SUDDEN_DEATH, names=leaders)
    elif len(leaders) > 1:
        say(common.TIE, names=leaders)
    else:
        before = {each.seat: each.before for each in standings(state)}
        overtook = before[leaders[0].seat] < max(before.values())
        best = state.points[leaders[0].seat]
        say(common.COMEBACK if overtook else common.LEADER, name=leaders[0], points=best)
        ranked = sorted(state.points.items(), key=lambda each: -each[1])
        for seat, points in ranked[not overtook :] if len(ranked) <= _SCORES_WORTH_READING else ():
            say(common.SCORE, name=director.spoken(seat), points=points)
