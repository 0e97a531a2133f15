"""Ways to get Blankety Blank to some stage. An answer is a word, or a number to pick."""

from game.games.blankety_blank import cues
from game.games.blankety_blank.options import Length
from game.party.on_offer import HOLD_MS


def to_the_clock(room):
    room.hurry_until(lambda: room.match.clock_running)


def to_the_answers(room):
    """The next card's clock has run for just long enough that answers are taken."""
    to_the_clock(room)
    room.wait(HOLD_MS)


def answering(room, devices=None, **options):
    match = room.start("blankety-blank", devices, **options)
    to_the_answers(room)
    return match


def give_answer(room, seat, given):
    options, device = room.match.state.stage.options, room.table[seat].device
    if isinstance(given, int):
        room.take(f"answer/{seat}/{given}", device)
    elif options:
        room.take(f"answer/{seat}/{options.index(given)}", device)
    else:
        room.take(f"answer/{seat}", device, given)


def answer(room, *answers):
    """One for each person who is present, in seat order, or None for no answer."""
    room.reach(cues.Thinking)
    for seat, given in zip(room.match.state.present, answers, strict=False):
        if given is not None:
            give_answer(room, seat, given)


def turn(room, *answers):
    """Answer a card, and wait until it has been scored."""
    answer(room, *answers)
    room.reach(cues.CountersFly)


def to_the_super_match(room):
    """Ann's, with three people at the Quick length. Returns its card."""
    turn(room, 0, 0, 0)
    room.reach(cues.Guessing)
    return room.match.state.stage.card


def to_the_head_to_head(room):
    to_the_super_match(room)
    room.take("gold/3")
    room.reach(cues.Picking)


def win(room):
    """Ann wins a last round of three people, at the Party length."""
    room.take_each("pause", "last-round", "yes")
    turn(room, 0, 0, 0)
    room.hurry_until(lambda: room.match.beat.final)


def win_a_game(room, **options):
    room.start("blankety-blank", length=Length.PARTY, **options)
    win(room)


def stage(room):
    return type(room.match.state.stage).__name__


def locked(room):
    return dict(room.match.state.stage.answers)


def red(room):
    return [room.match.state.red[seat] for seat in room.match.people]
