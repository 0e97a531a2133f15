"""Every screen of Blankety Blank, in which the first seat has all the luck."""

from game.engine.cues import RestOffered, Scores
from game.engine.devices import KEYBOARD, Action
from game.engine.moves import CallLastRound
from game.games.blankety_blank import cues
from game.games.blankety_blank.game import GAME
from game.games.blankety_blank.options import BlanketyOptions, Length
from game.games.blankety_blank.rules import moves
from game.games.shared.answer_options import AnswerOptions
from game.games.shared.rules.cards import Style
from game.games.shared.rules.moves import LockAnswer
from tools.rigs.rig import Rig
from tools.tour.steps import Stops, reach, start


def stops(rig: Rig, longest: bool = False) -> Stops:
    typed = "W" * 24 if longest else "custard"
    if longest:
        rig.table.team_up(1, "Bartholomew")
        rig.table.rename(4, "<b>Bo</b> 🎉")
    yield from _race(rig, (8, 3, 3) if longest else (2, 3, 1), typed)
    yield from _written_answers(rig, typed)
    yield from _coming_and_going(rig)
    yield from _show_length_with_panellists(rig)
    if not longest:
        yield from _little_ones(rig)


def _start(rig: Rig, length: Length, style: Style) -> None:
    chosen = rig.evening.options(BlanketyOptions)
    chosen.length = length
    chosen.first_turn = rig.table.people[0].seat
    rig.evening.options(AnswerOptions).style = style
    start(rig, GAME)


def _lock(rig: Rig, *answers: str | int) -> None:
    """The people give these in turn: words, or the number of one of the card's answers."""
    view = rig.match.view
    for place, seat in enumerate(rig.match.people):
        answer = answers[place % len(answers)]
        if seat not in view.on_paper:
            text = view.options[answer] if isinstance(answer, int) else answer
            rig.match.play(LockAnswer(seat, text))


def _fill_the_first_board(rig: Rig) -> None:
    while True:
        reach(rig, cues.Thinking, 0)
        _lock(rig, *([0] if rig.match.view.turn == rig.match.people[0] else range(8)))
        reach(rig, cues.CountersFly, 0)
        if rig.match.view.full is not None:
            return


def _race(rig: Rig, counters: tuple[int, int, int], typed: str) -> Stops:
    chosen = rig.evening.options(BlanketyOptions)
    chosen.red, chosen.gold, chosen.forfeit = counters
    _start(rig, Length.CUSTOM, Style.PICK)
    yield from _examples(rig, cues.Lesson.FILL, cues.Lesson.MATCH)
    reach(rig, cues.BlankRead)
    yield "blank-reading"
    reach(rig, cues.Thinking, 0)
    rig.match.play(LockAnswer(rig.match.people[0], rig.match.view.options[0]))
    rig.frame(4000)
    yield "blank-answering"
    _lock(rig, 0, 1, 1, 0, 2, 3, 4, 5)
    reach(rig, cues.AnswerShown)
    yield "blank-target"
    reach(rig, cues.AnswerShown(2))
    for device in rig.table.devices:
        if "laugh/2" in rig.live(device):
            rig.gate.act(device, "laugh/2")
    rig.frame()
    rig.frame(300)
    yield "blank-reveal"
    reach(rig, cues.AnswerJudged, 500)
    yield "blank-others-agree"
    if len(rig.match.people) > 3:
        reach(rig, cues.AnswerJudged(3), 500)
        yield "blank-match"
    reach(rig, cues.CountersFly, 400)
    yield "blank-counters"
    rig.match.undo()
    rig.wait_for("verdict")
    rig.tap(Action.DOWN)
    rig.tap(Action.SOUTH)
    yield "blank-corrections"
    rig.tap(Action.SOUTH)
    rig.take("score")
    if rig.match.view.full is None:
        _fill_the_first_board(rig)
    reach(rig, cues.BoardFull)
    yield "blank-full-board"
    yield from _super_match(rig, typed)
    yield from _head_to_head(rig, room=0)


def _examples(rig: Rig, *lessons: cues.Lesson) -> Stops:
    for lesson in lessons:
        reach(rig, cues.Example(lesson), 1600)
        yield f"example-{lesson.name.lower().replace('_', '-')}"


def _super_match(rig: Rig, typed: str) -> Stops:
    yield from _examples(rig, cues.Lesson.HIDDEN_ANSWERS, cues.Lesson.GOLD)
    reach(rig, cues.Guessing)
    if rig.scene.typing:
        rig.type(typed)
    yield "super-match-guessing"
    reach(rig, cues.RowsTurned(2))
    yield "super-match-reveal"
    reach(rig, cues.Valuing)
    if any(offer.id == "object" for offer in rig.gate.offers(KEYBOARD)):
        yield "super-match-checking"
        rig.take("object")
    yield "super-match-valuing"
    rig.take("gold/3")
    rig.wait(500)
    yield "super-match-gold"
    reach(rig, cues.HeadToHeadEarned)
    yield "super-match-call"
    yield from _examples(rig, *list(cues.Lesson)[-3:])


def _head_to_head(rig: Rig, room: int, name: str = "head-to-head") -> Stops:
    reach(rig, cues.Picking)
    yield f"{name}-picking"
    rig.take("pick/1", rig.table[rig.match.view.contestant].device)
    rig.wait(1000)
    if rig.match.clock_running:
        rig.match.play(moves.Highlight(room))
        rig.frame(3000)
        yield f"{name}-debate"
    reach(rig, cues.BreathHeld)
    yield f"{name}-breath"
    reach(rig, cues.PickShown, 2400)
    yield f"{name}-verdict"
    if not rig.match.state.last_round:
        reach(rig, Scores, 2500)
        yield "scores"
        rig.match.play(CallLastRound())
    while not rig.match.beat.final:
        rig.gate.tick(200)
    rig.frame(1100)
    rig.frame(2000)
    yield f"{name}-ending"
    rig.take("sheet")
    rig.frame(1100)
    yield f"{name}-sheet"


def _written_answers(rig: Rig, typed: str) -> Stops:
    for style in (Style.OWN_WORDS, Style.PAPER):
        _start(rig, Length.PARTY, style)
        reach(rig, cues.Thinking)
        if rig.scene.typing:
            rig.type(typed)
        yield f"blank-{style}"
        _lock(rig, "chips", "crisps", typed)
        reach(rig, cues.AnswerAsked)
        yield f"blank-{style}-asked"
        while not isinstance(rig.match.beat.cue, cues.Checking):
            if isinstance(rig.match.beat.cue, cues.AnswerAsked):
                rig.take("match" if rig.match.beat.cue.place == 1 else "no-match")
            rig.gate.tick(200)
        rig.frame(1100)
        yield f"blank-{style}-checking"


def _coming_and_going(rig: Rig) -> Stops:
    """The last seat misses two cards and takes a rest. Then nobody answers at all."""
    _start(rig, Length.PARTY, Style.PICK)
    *others, _ = rig.match.people
    for _ in range(2):
        reach(rig, cues.Thinking, 0)
        for number, seat in enumerate(others):
            rig.match.play(LockAnswer(seat, rig.match.view.options[number]))
        reach(rig, cues.CountersFly, 0)
    reach(rig, RestOffered)
    yield "rest-offered"
    rig.take("rest")
    rig.frame(1100)
    yield "sitting-out"
    reach(rig, cues.Thinking)
    yield "blank-someone-out"
    while not rig.gate.menus:
        rig.gate.tick(1000)
    rig.frame(100)
    yield "nobody-answered"
    rig.gate.close_menus()


def _little_ones(rig: Rig) -> Stops:
    rig.evening.preferences.little_ones = rig.evening.preferences.high_contrast = True
    _start(rig, Length.PARTY, Style.PICK)
    reach(rig, cues.Thinking)
    yield "little-ones-high-contrast"
    rig.evening.preferences.high_contrast = False
    rig.frame()
    yield "little-ones-answering"
    _lock(rig, 0)
    reach(rig, cues.AnswerJudged, 500)
    yield "little-ones-reveal"


def _show_length_with_panellists(rig: Rig) -> Stops:
    rig.evening.end_match(keep=False)
    seats = rig.table.seats
    rig.table.seats = seats[:1]
    _start(rig, Length.SHOW, Style.PICK)
    rig.match.play(CallLastRound())
    reach(rig, cues.Thinking, 2000)
    yield "blank-panellists"
    _lock(rig, 1)
    reach(rig, cues.AnswerShown(5))
    yield "blank-panellists-reveal"
    reach(rig, cues.CountersFly)
    if rig.match.view.full is not None:
        reach(rig, cues.Valuing)
        rig.take("gold/1")
    yield from _head_to_head(rig, room=1, name="finale")
    rig.evening.end_match(keep=False)
    rig.table.seats = seats
