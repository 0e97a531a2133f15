"""One turn at a blank card, from the reading to the counters."""

from game.engine import segments
from game.engine.beats import Beat, Script
from game.engine.counting import counted
from game.engine.cues import Change, SeatChanged
from game.engine.devices import Device
from game.engine.moves import CarryOn, Settle
from game.engine.pages import Page
from game.engine.players import listed
from game.games.blankety_blank import card, cues, lines
from game.games.blankety_blank.answering import Answering
from game.games.blankety_blank.awards import matching_pairs
from game.games.blankety_blank.card import Blankety
from game.games.blankety_blank.cues import Example, Lesson
from game.games.blankety_blank.options import writes
from game.games.blankety_blank.reveal import Reveal
from game.games.blankety_blank.rules.events import CountersWon
from game.games.blankety_blank.rules.moves import Reveal as RevealAnswers
from game.games.blankety_blank.rules.play import full_boards
from game.games.blankety_blank.rules.settings import Style
from game.games.blankety_blank.rules.state import BlankTurn, Step
from game.games.blankety_blank.verdicts import compare_answers
from game.presenter import common

_COUNTERS_LAND = 2200  # ms, and a little more for each
_A_COUNTER = 160
_A_FANFARE = 2800
_A_SWEEP = 800
_TO_FIND_A_PEN = 6000
_EXPLANATIONS = {
    Style.PICK: lines.EXPLAIN_PICK,
    Style.OWN_WORDS: lines.EXPLAIN_OWN_WORDS,
    Style.PAPER: lines.EXPLAIN_PAPER,
}


def explanation(director: Blankety) -> Script:
    style = director.state.settings.style
    fill, match = _EXPLANATIONS[style]
    steps = [(Example(Lesson.FILL), fill), (Example(Lesson.MATCH), match)]
    yield from segments.explanation(director, f"blanks/{style}", steps)


def comings_and_goings(director: Blankety) -> Script:
    before, style = director.state.people, director.state.settings.style
    yield from segments.comings_and_goings(director)
    for seat in director.present:
        if seat.seat not in before and writes(director.evening, seat, style):
            cue, headline = SeatChanged(seat.seat, Change.JOINED), f"{seat.name} needs a pen."
            director.say(lines.FIND_A_PEN, name=director.spoken(seat.seat))
            yield Beat(cue, headline, _TO_FIND_A_PEN, hurry="Carry on")


def script(director: Blankety, turn: BlankTurn) -> Script:
    """From whichever step the card is at, to the end of that step at least."""
    match turn.step:
        case Step.READING:
            yield from _reading(director, turn)
        case Step.ANSWERING:
            yield from _answering(director)
        case Step.JUDGING:
            yield from Reveal(director).picked_up()
            yield from _counters(director)
        case Step.SCORED:
            yield from _full_board(director)
            director.play(CarryOn())


def _reading(director: Blankety, turn: BlankTurn) -> Script:
    state = director.state
    up = state.turn
    director.say(
        lines.TURN if state.present != (up,) else lines.LONE_TURN, name=director.spoken(up)
    )
    yield from card.read_out(director, cues.BlankRead, f"Match {director.name(up)}", up)
    # There is still time for someone who arrived, or got up, while it was read.
    yield from comings_and_goings(director)
    if director.state.stage is turn and director.state.turn == up:
        _start_clock(director, turn)


def _start_clock(director: Blankety, turn: BlankTurn) -> None:
    evening, style = director.evening, director.state.settings.style
    on_paper = tuple(seat.seat for seat in director.present if writes(evening, seat, style))
    card.start_clock(director, on_paper, options=bool(turn.options))


def _answering(director: Blankety) -> Script:
    answering = Answering(director)
    yield answering.beat
    answering.collect()
    state, turn = director.state, card.in_play(director)
    assert isinstance(turn, BlankTurn)
    if not (answering.cut_short or any(map(turn.answered, state.present))):
        director.say(common.NOBODY_ANSWERED)
        yield Beat(cues.Thinking(), "Nobody answered.", _A_SWEEP)
        _start_clock(director, turn)
        director.evening.pause("Nobody answered, so this card is waiting for you.")
        return
    card.ring_if_out_of_time(director)
    director.presenter.hush()
    judged = compare_answers(turn.answers, state.turn, picked=bool(turn.options))
    unseen = state.rivals if state.turn in turn.on_paper else sorted(turn.on_paper)
    director.play(RevealAnswers(judged.same, (*judged.unsure, *unseen)))
    yield from Reveal(director).from_the_top()
    yield from _counters(director)


def _counters(director: Blankety) -> Script:
    won = next(each for each in director.play(Settle()) if isinstance(each, CountersWon))
    _react(director, won)
    turn, matches = director.name(won.turn), len(won.matched)
    tally = f"{counted(matches, 'match', 'matches')} for {turn}!"
    headline = tally if matches else f"Nobody matched {turn}."

    def page(device: Device) -> Page:
        mine = sum(map(won.winners.count, director.seats_on(device)))
        note = f"You win {counted(mine, 'counter', 'counters')}!" * bool(mine)
        mood = "cheer" if mine else "sulk" * (won.turn in director.seats_on(device))
        return card.page(director, headline, note, mood)

    lasts = _COUNTERS_LAND + _A_COUNTER * len(won.winners)
    yield Beat(cues.CountersFly(won), headline, lasts, hurry="Carry on", page=page)


def _react(director: Blankety, won: CountersWon) -> None:
    state, name = director.state, director.spoken(won.turn)
    both = (won.turn, *won.matched)
    if not won.matched:
        director.say(lines.NO_MATCH_AT_ALL, name=name)
    elif len(won.matched) == len(state.rivals) > 1:
        director.say(lines.CLEAN_SWEEP)
    elif len(both) == 2 and matching_pairs(director.game.moments)[frozenset(both)] > 1:
        director.say(lines.SAME_PAIR_AGAIN, names=[*map(director.spoken, both)])
    elif len(both) == len(won.winners) == 2:
        director.say(lines.ONE_MATCH, names=[*map(director.spoken, both)])
    else:
        director.say(lines.COUNTERS, name=name, count=len(won.matched))


def _full_board(director: Blankety) -> Script:
    state = director.state
    if state.contestant is None:
        return
    seat, *pipped = full_boards(state)
    name = director.name(seat)
    said, headline = lines.FULL_BOARD, f"{name} has a full board!"
    if state.red[seat] < state.settings.red:
        said, headline = lines.FULLEST_BOARD, f"{name} has the fullest board!"
    elif pipped:
        said = lines.TWO_BOARDS_FULL
    if pipped:
        others = listed([director.name(each) for each in pipped])
        headline = f"{name} pips {others}: it goes clockwise from the turn."
    director.say(said, name=director.spoken(seat))
    # With a dead heat, the reason stays up after the presenter has finished.
    yield Beat(cues.BoardFull(seat), headline, _A_FANFARE * (1 + bool(pipped)), hurry="Carry on")
    yield Beat(cues.BoardsSwept(), "Every board is cleared.", _A_SWEEP)
