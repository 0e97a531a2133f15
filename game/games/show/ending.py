"""The awards, the champion and the souvenir."""

from game.engine.beats import Beat, Script
from game.engine.counting import counted
from game.engine.cues import Award, Scores
from game.engine.players import listed
from game.engine.souvenir import Souvenir
from game.games.shared.ending.awards import give_awards
from game.games.shared.ending.souvenir import cast_of, quotes_of, souvenir_on_show
from game.games.shared.laughing import laugh_award
from game.games.shared.mime.awards import awards as mime_awards
from game.games.show import lines
from game.games.show.options import best_score
from game.games.show.stages import Showrunner
from game.games.show.titles import standings
from game.presenter import common
from game.presenter.lines import Lines

_MOST_NAMES_IN_A_TITLE = 3
_CHAMPIONS_BOW_MS = 7000


def ending(director: Showrunner) -> Script:
    state = director.state
    awards = _awards(director)
    director.evening.keep_souvenir(_souvenir(director, awards))
    yield from give_awards(director, awards, state.laughs)
    title, detail = _one_sides_result(director) if state.one_side else _champions(director)
    director.say(lines.ENDING)
    scores = Scores(title, detail, standings(state), "points", state.winners)
    yield Beat(scores, title, _CHAMPIONS_BOW_MS, hurry="Next")
    yield souvenir_on_show(director, scores)


def _souvenir(director: Showrunner, awards: tuple[Award, ...]) -> Souvenir:
    state = director.state
    points = state.total if state.one_side else state.points[state.winners[0]]
    return Souvenir(
        state.settings.title,
        cast_of(director, standings(state)),
        state.winners,
        f"{counted(points, 'point', 'points')}, and the star prize: {state.prize}",
        quotes_of(state.laughs),
        awards,
        state.guest_of_honour,
    )


def _crowning(champion: int, reigning: tuple[int, ...]) -> Lines:
    if not reigning:
        return lines.CHAMPION
    return lines.STILL_THE_CHAMPION if champion in reigning else lines.NEW_CHAMPION


def _champions(director: Showrunner) -> tuple[str, str]:
    """Have them announced, and return the title and the line under it."""
    state = director.state
    champions = state.winners
    names = [*map(director.name, state.winners)]
    if len(champions) == 1:
        crowning = _crowning(champions[0], state.settings.reigning)
        director.say(crowning, name=director.spoken(champions[0]))
        title = f"{names[0]} is the champion!"
    else:
        director.say(common.SHARED_WIN, names=[*map(director.spoken, champions)])
        few = len(names) <= _MOST_NAMES_IN_A_TITLE
        title = f"{listed(names)} are the champions!" if few else "A shared title!"
    level = [seat for seat in state.people if state.points[seat] == state.points[champions[0]]]
    on_laughs = state.laughs.totals[champions[0]] > 0 and len(level) > len(champions)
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
