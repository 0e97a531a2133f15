"""A third game, which game/ knows nothing of: call a coin in turn, and two right calls win."""

from dataclasses import dataclass, replace
from functools import partial

from game.engine import events, moves, segments
from game.engine.beats import Beat
from game.engine.cues import Cue, Scores, Standing
from game.engine.devices import Action
from game.engine.director import Director
from game.engine.game import Game, Plan
from game.engine.offers import Offer, Reach, only, setting
from game.engine.players import Player, left_of
from game.engine.refusal import NOT_NOW, Refused
from game.engine.rules import Rules


@dataclass
class CoinOptions:
    calls_to_win: int = 2


@dataclass(frozen=True)
class CoinSettings:
    to_win: int


@dataclass(frozen=True)
class Call:
    heads: bool
    fell_heads: bool


@dataclass(frozen=True)
class CoinState:
    players: tuple
    to_win: int
    turn: int
    right: tuple = ()
    winners: tuple = ()
    out: frozenset = frozenset()
    between_turns: bool = True
    clock_running: bool = False
    last_round: bool = False


def start(players, settings, first):
    return CoinState(tuple(players), settings.to_win, first)


def play(state, move):
    match move:
        case Call(heads, fell_heads):
            right = state.right + (state.turn,) * (heads == fell_heads)
            won = right.count(state.turn) == state.to_win or state.last_round
            turn = left_of([player.seat for player in state.players], state.turn)
            return replace(state, right=right, turn=turn, winners=(state.turn,) * won), []
        case moves.Join(seat, name):
            players = (*state.players, Player(seat, name))
            return replace(state, players=players), [events.PlayerJoined(seat)]
        case moves.Rename(seat, name):
            players = tuple(replace(p, name=name) if p.seat == seat else p for p in state.players)
            return replace(state, players=players), []
        case moves.CallLastRound():
            return replace(state, last_round=True), []
    raise Refused(NOT_NOW)


@dataclass(frozen=True)
class Calling(Cue):
    seat: int


class CoinDirector(Director):
    def view(self):
        return self.state

    def script(self):
        while not self.state.winners:
            yield from segments.comings_and_goings(self)
            seat = self.state.turn
            headline = f"{self.name(seat)}, heads or tails?"
            yield Beat(Calling(seat), headline, offers=self.calls, waits_for=self.caller)
        scores = {player.seat: self.state.right.count(player.seat) for player in self.state.players}
        standings = tuple(Standing(seat, score, 0) for seat, score in scores.items())
        won = Scores("A winner!", "", standings, winners=self.state.winners)
        yield from segments.scoreboard(self, won)

    def caller(self):
        return [self.state.turn]

    def calls(self):
        for side, button in (("heads", Action.LEFT), ("tails", Action.RIGHT)):
            do = partial(self.call, side == "heads")
            yield Offer(
                side,
                side.title(),
                do,
                only(self.state.turn),
                odds=1,
                reach=Reach(buttons=(button,)),
            )

    def call(self, heads):
        self.play(Call(heads, self.chance.random() < 0.5))
        self.move_on()


COIN = Game(
    "coin",
    "Heads or Tails",
    "Call the coin",
    (),
    lambda: Rules(
        CoinSettings,
        Call | moves.CommonMove,
        start,
        play,
        undo_label=lambda state, move: "the last call" if isinstance(move, Call) else None,
        hides=lambda state: False,
    ),
    lambda: CoinDirector,
    plan=lambda evening: Plan(CoinSettings(evening.options(CoinOptions).calls_to_win)),
    tally=lambda state: {"right": [state.right.count(player.seat) for player in state.players]},
    options=(CoinOptions,),
    set_up=lambda evening: [
        setting(evening.options(CoinOptions), "calls_to_win", "To win", {2: "Two", 5: "Five"})
    ],
)
