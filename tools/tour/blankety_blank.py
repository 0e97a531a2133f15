"""Blankety Blank, in which seat 0 has all the luck."""

from game.engine.moves import CallLastRound, CarryOn, Settle, StartClock
from game.games.blankety_blank.rules import moves
from game.games.blankety_blank.rules.settings import Style
from game.games.blankety_blank.rules.views import BlankView, HeadToHeadView
from game.party.controls import Action
from game.party.either_game import Game
from game.party.preferences import Length
from tools.rig import Rig
from tools.tour.steps import Stops, after_the_reveal, start, unseen, view


def pick(rig: Rig, red: int, gold: int) -> Stops:
    chosen = rig.party.preferences
    chosen.style, chosen.length = Style.PICK, Length.CUSTOM
    chosen.red, chosen.gold, chosen.forfeit = red, gold, 3
    start(rig, Game.BLANKETY_BLANK)
    yield "board-reading"
    rig.tap(Action.SOUTH, rig.party.host)
    board = view(rig, BlankView)
    for player in board.players[:-1]:
        rig.show.play(moves.LockAnswer(player.seat, board.options[player.seat % 3 == 2]))
    rig.wait(12_000)
    yield "board-answering"
    rig.wait(14_400)
    yield "board-last-seconds"
    rig.tap(Action.PAUSE, rig.party.host)
    yield "pause"
    rig.choose("Finish now")
    rig.choose("Finish")
    rig.wait(2000)
    yield "board-reveal"
    after_the_reveal(rig)
    yield "board-verdicts"
    rig.tap(Action.SOUTH, rig.party.host)
    rig.wait(500)
    yield "board-counters"
    rig.tap(Action.UNDO, rig.party.host)
    yield "undo"
    rig.studio.close_menus()
    _fill_the_board(rig)
    rig.wait(3000)
    yield "board-call"


def _fill_the_board(rig: Rig) -> None:
    while not (isinstance(rig.show.view, BlankView) and rig.show.view.full is not None):
        unseen(rig, CarryOn(), StartClock(30))
        board = view(rig, BlankView)
        for player in board.players if board.turn == 0 else ():
            unseen(rig, moves.LockAnswer(player.seat, board.options[0]))
        rig.show.stop_clock()
        unseen(rig, Settle())


def super_match(rig: Rig, answer: str) -> Stops:
    host = rig.party.host
    rig.tap(Action.SOUTH, host)
    rig.settle()
    yield "super-match-reading"
    rig.tap(Action.SOUTH, host)
    rig.type(answer)
    rig.wait(4000)
    yield "super-match-answering"
    rig.show.play(moves.FinalAnswer(answer, 2, sure=False))
    rig.wait(2200)
    yield "super-match-reveal"
    after_the_reveal(rig)
    yield "super-match-doubt"
    rig.tap(Action.EAST, host)
    rig.settle()
    rig.tap(Action.DOWN, host)
    yield "super-match-verdict"
    rig.tap(Action.SOUTH, host)
    rig.settle()
    yield "super-match-gold"
    rig.tap(Action.SOUTH, host)
    rig.settle()
    yield "standings-blankety-blank"


def _earn_a_head_to_head(rig: Rig) -> Stops:
    while not isinstance(rig.show.view, HeadToHeadView):
        _fill_the_board(rig)
        three_gold = moves.FinalAnswer("", 3, sure=True)
        unseen(rig, CarryOn(), StartClock(30), three_gold, Settle())
        if getattr(rig.show.view, "challenging", False):
            rig.settle()
            yield "super-match-call"
        unseen(rig, CarryOn())
    rig.settle()


def head_to_head(rig: Rig) -> Stops:
    yield from _earn_a_head_to_head(rig)
    yield "head-to-head-picking"
    rig.show.play(moves.LockPick(0, 1))
    rig.settle()
    yield "head-to-head-locked"
    unseen(rig, StartClock(30), moves.Highlight(2))
    rig.wait(3000)
    yield "head-to-head-debate"
    rig.show.stop_clock()
    rig.wait(500)
    yield "head-to-head-breath"
    after_the_reveal(rig)
    yield "head-to-head-miss"
    rig.tap(Action.SOUTH, rig.party.host)
    rig.wait(200)
    yield "head-to-head-forfeit"
    unseen(rig, CarryOn())
    list(_earn_a_head_to_head(rig))
    unseen(rig, moves.LockPick(0, 1), StartClock(30), moves.CloseDebate(drawn=1))
    rig.settle()
    yield "head-to-head-match"
    rig.tap(Action.SOUTH, rig.party.host)
    rig.wait(2600)
    yield "winner-blankety-blank"


def written_answers(rig: Rig) -> Stops:
    chosen = rig.party.preferences
    chosen.length = Length.PARTY
    for style in (Style.OWN_WORDS, Style.PAPER):
        chosen.style = style
        start(rig, Game.BLANKETY_BLANK)
        rig.tap(Action.SOUTH, rig.party.host)
        rig.type("telly")
        rig.wait(2000)
        yield f"board-{style}"
        if not view(rig, BlankView).on_paper:
            rig.show.play(moves.LockAnswer(1, "television"))
        rig.show.stop_clock()
        rig.wait(1000)
        yield f"board-{style}-reveal"
        after_the_reveal(rig)
        yield f"board-{style}-verdicts"


def with_panellists(rig: Rig) -> Stops:
    seats = rig.table.seats
    rig.table.seats = seats[:1]
    for _ in seats[1:]:
        rig.table.add(None)
    yield "lobby-panellists"
    start(rig, Game.BLANKETY_BLANK)
    rig.show.play(CallLastRound())
    rig.tap(Action.SOUTH, rig.party.host)
    rig.wait(2000)
    yield "board-panellists"
