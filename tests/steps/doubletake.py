"""Ways to get DoubleTake, or any game's mime, to some stage."""

from game.engine.cues import Scores
from game.games.doubletake.cues import Casting
from game.games.shared.mime import cues
from game.games.shared.mime.rules.round import Outcome
from game.games.shared.mime.view import Source
from tests.rules.tables import WEATHER


def begin_acting(room, co_star=None):
    """From casting or the briefing to a running clock. With no `co_star`, the first is cast."""
    room.wait_until(lambda: room.at(Casting) or room.at(cues.Briefing))
    if room.at(Casting):
        room.take("cast" if co_star is None else f"cast/{co_star}")
    view = room.match.view
    devices = [room.table[seat].device for seat in view.actors]
    device = next((each for each in devices if each.is_phone), devices[0])
    if view.source is Source.OWN_PHONE:
        room.take("uncover", device)
    elif view.source is not Source.PRINTED:
        room.take("peek", device)
    room.take("go", device)
    room.wait_until(lambda: room.match.clock_running)


def acting(room, devices=None, **options):
    """Ann and Bob act the Weather card, on four controllers unless other devices are given."""
    match = room.start("doubletake", devices or room.controllers(4), cards=[WEATHER], **options)
    begin_acting(room)
    return match


def name_guesser(room, seat, device=None):
    """Say who made the latest guess."""
    room.take(f"name/{room.match.view.guessed}/{seat}", device)


def takers(room):
    """Who has been named for each guessed phrase."""
    return [line.takers for line in room.match.view.lines if line.outcome is Outcome.GUESSED]


def finish_the_round(room):
    """Wait for the scores, and return everyone's points."""
    room.reach(Scores)
    return room.match.state.points
