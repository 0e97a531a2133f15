"""Ways to get DoubleTake to some stage."""

from game.games.doubletake import cues
from game.games.doubletake.options import CardWay
from tests.rules.tables import WEATHER


def begin_acting(room, co_star=None):
    """From casting to a running clock. With no `co_star`, the first who can be is cast."""
    room.wait_until(lambda: room.at(cues.Casting) or room.at(cues.Briefing))
    if room.at(cues.Casting):
        room.take("cast" if co_star is None else f"cast/{co_star}")
    star = room.table[room.match.view.actors[0]]
    if star.on_phone:
        room.take("uncover", star.device)
    else:
        room.take("look")
        if room.match.beat.cue.way is CardWay.PEEK:
            room.take("hide")
    room.take("go")


def acting(room, devices=None, **options):
    """Ann and Bob act the Weather card, on four controllers unless other devices are given."""
    match = room.start("doubletake", devices or room.controllers(4), cards=[WEATHER], **options)
    begin_acting(room)
    return match


def name_guesser(room, seat, device=None):
    """Say who made the latest guess."""
    guesses = sum(not line.live for line in room.match.view.lines)
    room.take(f"name/{guesses}/{seat}", device)
