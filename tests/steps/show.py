"""Short cuts through Tonight's show, for any room."""

from game.cards.kinds import BlankCard, SuperMatchCard
from game.engine.moves import CallLastRound
from game.games.shared.rules.cards import Style
from game.games.show import cues
from game.games.show.rules.acts import GrandFinal
from game.games.show.rules.events import BlankScored, SuperMatchScored
from game.games.show.rules.settings import Length

ANSWERS = ("bicycle", "donkey", "tractor", "broomstick")
BLANK = BlankCard("{star} arrived on a ___, with {other}.", "pink", ANSWERS)
SUPER_MATCH = SuperMatchCard("Tea ___", "gold", ("bag", "pot", "cosy"))


def begin(room, devices, style=Style.PICK, length=Length.SHORT):
    """Start a show whose running order is the seat order, and wait for its first card."""
    chance = room.evening.chance
    chance.sample = lambda items, count: list(items)[:count]
    room.start("show", devices, style=style, show_length=length, cards=[BLANK, SUPER_MATCH])
    del chance.sample
    room.reach(cues.Question)
    return room.match


def answer(room, *texts):
    """Each person present picks or types one of these. None gives no answer."""
    room.wait_until(lambda: room.at(cues.Question) and room.match.clock_running)
    options = room.match.state.stage.options
    for seat, text in zip(room.match.director.present, texts, strict=True):
        if text and options:
            room.take(f"answer/{seat.seat}/{options.index(text)}", seat.device)
        elif text:
            room.take(f"answer/{seat.seat}", seat.device, text)
    room.wait_until(lambda: not room.at(cues.Question))


def hurry_to(room, done):
    """Play on as a table usually does, with the host skipping whatever can be skipped."""

    def done_or_skip():
        if not done() and room.match.beat.lasts and not room.match.clock_running:
            room.match.move_on()
        return done()

    room.play_until(done_or_skip)


def skip_to(room, act):
    """Play on to the title of that act."""
    if act == GrandFinal():
        room.match.play(CallLastRound())
    hurry_to(room, lambda: room.match.state.act == act and room.at(cues.ActBegins))


def points(room):
    return list(room.match.state.points.values())


def points_won(room):
    """Wait for the card in play to be scored, and return what each person won on it."""
    before, history = points(room), room.match.moments
    since = len(history)
    room.wait_until(
        lambda: any(isinstance(e, BlankScored | SuperMatchScored) for e, _ in history[since:])
    )
    return [now - then for now, then in zip(points(room), before, strict=True)]
