"""The champion, the star prize and the awards."""

from game.engine import segments
from game.engine.beats import Script
from game.engine.counting import counted
from game.engine.cues import Award, Scores
from game.engine.players import listed
from game.games.shared.laughing import laugh_award
from game.games.shared.mime.awards import awards as mime_awards
from game.games.show import lines
from game.games.show.options import best_score
from game.games.show.stages import Showrunner
from game.games.show.titles import standings
from game.presenter import common

_MOST_NAMES_IN_A_TITLE = 3


def ending(director: Showrunner) -> Script:
    state = director.state
    title, detail = _one_sides_result(director) if state.one_side else _champions(director)
    director.say(lines.ENDING)
    scores = Scores(title, detail, standings(state), "points", state.winners, _awards(director))
    yield from segments.scoreboard(director, scores)


def _champions(director: Showrunner) -> tuple[str, str]:
    """Have them announced, and return the title and the line under it."""
    state = director.state
    champions, names = state.winners, [*map(director.name, state.winners)]
    if len(champions) == 1:
        director.say(lines.CHAMPION, name=director.spoken(champions[0]))
        title = f"{names[0]} is the champion!"
    else:
        director.say(common.SHARED_WIN, names=[*map(director.spoken, champions)])
        few = len(names) <= _MOST_NAMES_IN_A_TITLE
        title = f"{listed(names)} are the champions!" if few else "A shared title!"
    level = [seat for seat in state.people if state.points[seat] == state.points[champions[0]]]
    on_laughs = state.laughs.totals[champions[0]] and len(level) > len(champions)
    prize = f"The star prize: {state.prize}"
    return title, f"Won on laughs! {prize}" if on_laughs else prize


def _one_sides_result(director: Showrunner) -> tuple[str, str]:
    """Have the total announced, and return the title and the line under it."""
    state = director.state
    points = counted(state.total, "point", "points")
    title = f"{points} together!" if len(state.people) > 1 else f"{points}!"
    prize = f"The star prize: {state.prize}"
    if not state.same_side:
        return title, prize
    best = best_score(director.evening, state.began, state.settings.length)
    if state.total > best:
        director.say(lines.BEST_SCORE, points=state.total)
        return title, f"A new best score! {prize}"
    director.say(lines.NOT_THE_BEST_SCORE, points=state.total)
    return title, f"The best is {best}. {prize}"


def _awards(director: Showrunner) -> tuple[Award, ...]:
    state = director.state
    earned = (laugh_award(state.laughs), *mime_awards(director.game.moments, state.people))
    return tuple(filter(None, earned))
