"""What the presenter makes of the scores."""

from collections.abc import Callable, Sequence

from game.engine.cues import Standing
from game.engine.director import AnyDirector
from game.engine.players import listed
from game.presenter import common


def say_who_leads(director: AnyDirector, standings: Sequence[Standing]) -> None:
    leaders = _best(standings, lambda each: each.score)
    names = [director.spoken(each.seat) for each in leaders]
    if len(standings) == 1:
        director.say(common.SCORE, name=names[0], points=leaders[0].score)
    elif not any(each.score for each in standings):
        director.say(common.SCORES)
    elif len(leaders) > 1:
        director.say(common.TIE, names=names)
    elif leaders[0] in _best(standings, lambda each: each.before):
        director.say(common.LEADER, name=names[0], points=leaders[0].score)
    else:
        director.say(common.COMEBACK, name=names[0])
        director.say(common.SCORE, name=names[0], points=leaders[0].score)


def say_every_score(director: AnyDirector, standings: Sequence[Standing]) -> None:
    """Read out each score from the lowest up, for anyone who cannot see the TV."""
    best = _best(standings, lambda each: each.score)
    for each in sorted(standings, key=lambda each: each.score):
        if each not in best or len(best) > 1:
            director.say(common.SCORE, name=director.spoken(each.seat), points=each.score)
    say_who_leads(director, standings)


def say_who_won(director: AnyDirector, winners: Sequence[int]) -> None:
    names = [director.spoken(seat) for seat in winners]
    if len(names) == 1:
        director.say(common.WINNER, name=names[0])
    else:
        director.say(common.SHARED_WIN, names=names)


def winners_headline(director: AnyDirector, winners: Sequence[int]) -> str:
    """The title of the last scoreboard: "Ann wins!" or "Ann and Bob win!"."""
    verb = "wins" if len(winners) == 1 else "win"
    return f"{listed([director.name(seat) for seat in winners])} {verb}!"


def _best(standings: Sequence[Standing], by: Callable[[Standing], int]) -> list[Standing]:
    most = max(map(by, standings))
    return [each for each in standings if by(each) == most]
