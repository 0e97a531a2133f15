"""The race and the score sheet, and what the presenter makes of them."""

from game.engine.counting import counted
from game.engine.cues import Sheet, Standing
from game.engine.director import Director
from game.engine.standings import say_every_score, say_who_leads
from game.games.doubletake import lines
from game.games.doubletake.rules.moves import Move
from game.games.doubletake.rules.state import GUESSES_TO_WIN, DoubleTakeState

_ROUNDS_THAT_FIT = 16
_SCORES_WORTH_READING = 4  # any more, and the list outlasts the room's patience


def standings(state: DoubleTakeState) -> tuple[Standing, ...]:
    """The race. Each runner starts from where it stood before the latest round that scored."""
    in_sudden_death = any(state.sudden_death.values())
    latest = state.sheet[-1].points if state.sheet and not in_sudden_death else {}
    return tuple(
        Standing(seat, points, points - latest.get(seat, 0), _note(state, seat))
        for seat, points in state.points.items()
    )


def _note(state: DoubleTakeState, seat: int) -> str:
    if seat in state.sudden_death:
        return counted(state.sudden_death[seat], "guess", "guesses")
    return ""


def tie_break(state: DoubleTakeState) -> dict[int, str]:
    """How each tied player stands in sudden death, in words for their desk."""
    return {seat: f"{guesses} of {GUESSES_TO_WIN}" for seat, guesses in state.race.items()}


def sheet(state: DoubleTakeState) -> Sheet:
    """A column for each of the latest rounds, with its actors picked out."""
    rounds = list(enumerate(state.sheet, 1))[-_ROUNDS_THAT_FIT:]
    columns = [(str(number), row.points) for number, row in rounds]
    if any(state.brought.values()):
        columns.insert(0, ("Start", state.brought))
    marked: set[tuple[int, int]] = set()
    for column, (_, row) in enumerate(rounds, start=len(columns) - len(rounds)):
        marked |= {(seat, column) for seat in row.actors}
    columns.append(("Total", state.points))

    def cells(seat: int) -> tuple[str, ...]:
        """Rounds from before someone joined are left blank."""
        return tuple(str(points.get(seat, "")) for _, points in columns)

    return Sheet(
        "Score sheet",
        tuple(heading for heading, _ in columns),
        tuple((seat, cells(seat)) for seat in state.seats),
        frozenset(marked),
        "A column for each round. Gold marks its actors.",
    )


def call_the_scores(director: Director[DoubleTakeState, Move]) -> None:
    state = director.state
    race = standings(director.state)
    if state.all_tied:
        director.say(lines.ALL_TIED)
    elif state.sudden_death:
        director.say(lines.SUDDEN_DEATH, names=[director.spoken(seat) for seat in state.leaders])
    elif len(race) <= _SCORES_WORTH_READING:
        say_every_score(director, race)
    else:
        say_who_leads(director, race)
