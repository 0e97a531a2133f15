"""Turns at blank cards, from the deal to the counters."""

from game.cards.kinds import Kind
from game.cards.placeholders import names_someone
from game.engine import segments
from game.engine.beats import Beat, Script
from game.engine.counting import counted
from game.engine.devices import Device
from game.engine.moves import CarryOn, Settle
from game.engine.pages import Page
from game.engine.players import listed
from game.games.blankety_blank import card, cues, lines
from game.games.blankety_blank.card import Blankety
from game.games.blankety_blank.cues import Lesson
from game.games.blankety_blank.options import pile
from game.games.blankety_blank.reveal import Reveal
from game.games.blankety_blank.rules import moves
from game.games.blankety_blank.rules.events import CountersWon
from game.games.blankety_blank.rules.play import full_boards
from game.games.blankety_blank.rules.state import BlankTurn
from game.games.blankety_blank.verdicts import compare_answers
from game.games.shared.answering import secret_answers, start_clock
from game.games.shared.dealing import BlankDealer, Subject
from game.games.shared.listening import Listener
from game.games.shared.reading import ask_for_pens
from game.games.shared.rules.cards import Step

_COUNTERS_LAND_MS = 2200
_EACH_COUNTER_MS = 160
_SWEEP_MS = 800


def explanation(director: Blankety) -> Script:
    steps = [(Lesson.FILL, lines.EXPLAIN_FILL[director.style]), (Lesson.MATCH, lines.EXPLAIN_MATCH)]
    return card.explanation(director, f"blanks/{director.style}", steps)


def comings_and_goings(director: Blankety) -> Script:
    """Let people come and go, and have any newcomer who needs a pen find one."""
    before = director.state.people
    yield from segments.comings_and_goings(director)
    yield from ask_for_pens(director, before)


class BlankStage:
    """The script of a turn at a blank card.

    A director keeps one for the whole game, since its dealer and its listener remember earlier
    cards.
    """

    def __init__(self, director: Blankety) -> None:
        self._director = director
        self._dealer = BlankDealer(director)
        self.listener = Listener(director)

    def deal(self) -> None:
        director = self._director
        self._dealer.deal(pile(director.evening, Kind.BLANKS), Subject(director.state.turn))

    def script(self, turn: BlankTurn) -> Script:
        """Play the card from the step that it has reached to the end of that step, at least."""
        match turn.step:
            case Step.READING if self._names_the_wrong_people(turn):
                self.deal()
            case Step.READING:
                yield from self._reading(turn)
            case Step.ANSWERING:
                yield from self._answering()
                yield from Reveal(self._director, self.listener).from_the_top()
                yield self._counters()
            case Step.JUDGING:
                yield from Reveal(self._director, self.listener).picked_up()
                yield self._counters()
            case Step.SCORED:
                yield from self._full_board()
                self._director.play(CarryOn())

    def _names_the_wrong_people(self, turn: BlankTurn) -> bool:
        """Someone whom the card names has gone since it was dealt."""
        state = self._director.state
        star = turn.names.star
        other = turn.names.other
        if not (names_someone(turn.card.text) and star and other):
            return False
        return star.seat != state.turn or other.seat not in state.answering

    def _reading(self, turn: BlankTurn) -> Script:
        director = self._director
        turn_seat = self._director.state.turn
        title = f"Match {director.name(turn_seat)}"

        def page(device: Device) -> Page:
            own_turn = director.seats_on(device) == [turn_seat]
            note = "You answer once the card has been read."
            return card.page(director, "Your turn" if own_turn else title, note, "thinking")

        if director.state.present != (turn_seat,):
            director.say(lines.TURN, name=director.spoken(turn_seat))
        yield card.read_out(director, cues.BlankRead, title, turn_seat, self.deal, page)
        # There is still time for someone who arrived, or got up, while it was read.
        yield from comings_and_goings(director)
        unchanged = director.state.stage is turn and director.state.turn == turn_seat
        if unchanged and not self._names_the_wrong_people(turn):
            start_clock(director)

    def _answering(self) -> Script:
        director = self._director
        self._dealer.prepare(pile(director.evening, Kind.BLANKS), Subject(director.state.next_turn))
        yield from secret_answers(director, cues.Thinking(), director.state.turn)
        state = director.state
        turn = director.blank
        judged = compare_answers(turn.answers, state.turn, picked=bool(turn.options))
        unseen = state.rivals if state.turn in turn.on_paper else sorted(turn.on_paper)
        director.play(moves.Reveal(judged.same, (*judged.unsure, *unseen)))

    def _counters(self) -> Beat:
        """Score the card, and show its counters being won."""
        director = self._director
        won = next(each for each in director.play(Settle()) if isinstance(each, CountersWon))
        name = director.name(won.turn)
        matches = len(won.matched)
        if director.spells_it_out:
            director.say(lines.COUNTERS, name=director.spoken(won.turn), count=matches)
        self.listener.name_the_writer()

        def page(device: Device) -> Page:
            seats = director.seats_on(device)
            note = "Get ready for your next card."
            if mine := sum(map(won.winners.count, seats)):
                title = f"You win {counted(mine, 'counter', 'counters')}!"
                return card.page(director, title, note, "cheer")
            if won.turn in seats:
                return card.page(director, "Nobody matched you", note, "sulk")
            return card.page(director, "No counter for you", note)

        headline = f"{counted(matches, 'match', 'matches')} for {name}!"
        return Beat(
            cues.CountersFly(won),
            headline if matches else f"Nobody matched {name}.",
            _COUNTERS_LAND_MS + _EACH_COUNTER_MS * len(won.winners),
            hurry="Carry on",
            page=page,
        )

    def _full_board(self) -> Script:
        """If someone is to play a Super Match, say so and clear the boards."""
        director = self._director
        state = self._director.state
        if state.contestant is None:
            return
        seat, *pipped = full_boards(state)
        name = director.name(seat)
        said = lines.FULL_BOARD
        headline = f"{name} has a full board!"
        lasts = card.FANFARE_MS
        if state.red[seat] < state.settings.red:
            said, headline = lines.FULLEST_BOARD, f"{name} has the fullest board!"
        elif pipped:
            said = lines.TWO_BOARDS_FULL
        if pipped:
            others = listed([director.name(each) for each in pipped])
            headline = f"{name} pips {others}: it goes clockwise from the turn."
            lasts *= 2  # so that the reason stays up after the presenter has finished

        def page(device: Device) -> Page:
            if seat in director.seats_on(device):
                return Page("Blankety Blank!", "Shout it! You play the Super Match.", mood="cheer")
            return Page("Blankety Blank!", f"You’re waiting for {name} to play the Super Match.")

        director.say(said, name=director.spoken(seat))
        yield Beat(cues.BoardFull(seat), headline, lasts, hurry="Carry on", page=page)
        yield Beat(cues.BoardsSwept(), "Every board is cleared.", _SWEEP_MS, page=page)
