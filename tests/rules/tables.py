"""Tables to play scenarios at. Ann has the first turn, or is the first Star."""

import pytest

from game.cards.kinds import BlankCard, DoubleTakeCard, Phrase, SuperMatchCard
from game.engine.moves import CarryOn, Settle, StartClock
from game.engine.players import Player
from game.engine.refusal import Refused
from game.engine.stages import Over, Standings
from game.games.blankety_blank.rules import moves as blankety_moves
from game.games.blankety_blank.rules.settings import BlanketySettings
from game.games.blankety_blank.verdicts import compare_answers
from game.games.doubletake.rules import moves as doubletake_moves
from game.games.doubletake.rules.settings import DoubleTakeSettings
from game.games.shared.mime.rules import moves as mime_moves
from game.games.shared.mime.rules.round import Step
from game.games.shared.rules.cards import Style
from tests.rules import either_game

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
ANN, BOB, CY, DI, ED, FLO, GUS, HAL = range(8)

BLANK = BlankCard("The vicar arrived on a ___.", "pink", ("bicycle", "donkey", "tractor"))
SUPER_MATCH = SuperMatchCard("Tea ___", "gold", ("bag", "pot", "cosy"))
HALVES = ("rain bow", "snow man", "sun burn", "hail stone", "fog horn", "wind mill")
WEATHER = DoubleTakeCard(
    "Weather", tuple(Phrase(*halves.split(), halves.replace(" ", "")) for halves in HALVES)
)
SHUFFLE = (2, 0, 1)
START = StartClock(30)


def seated(count, panellists=()):
    return [Player(seat, NAMES[seat], seat in panellists) for seat in range(count)]


def refused(reason=None):
    return pytest.raises(Refused, match=reason)


class AnyTable:
    def play(self, *played):
        """Make these moves, and return what happened."""
        everything = []
        for move in played:
            self.state, happened = either_game.play(self.state, move)
            everything += happened
        return everything

    def carry_on(self):
        if not self.winners:
            self.play(CarryOn())
        if isinstance(self.state.stage, Standings):
            self.play(CarryOn())

    @property
    def view(self):
        return either_game.view(self.state)

    @property
    def winners(self):
        return self.state.stage.winners if isinstance(self.state.stage, Over) else ()


class Blankety(AnyTable):
    def __init__(self, seats=3, panellists=(), first=ANN, red=3, style=Style.OWN_WORDS, **gold):
        settings = BlanketySettings(red, style=style, **gold)
        self.state = either_game.start(seated(seats, panellists), settings, first)

    @property
    def red(self):
        return [self.state.red.get(seat, 0) for seat in self.state.seats]

    @property
    def gold(self):
        return [self.state.gold.get(seat, 0) for seat in self.state.seats]

    def deal(self, card=BLANK):
        return self.play(blankety_moves.Deal(card, SHUFFLE))

    def lock(self, answers):
        """One word a seat; a dash is no answer."""
        self.deal()
        words = zip(self.state.seats, answers.split(), strict=True)
        return self.play(
            START, *(blankety_moves.LockAnswer(s, word) for s, word in words if word != "-")
        )

    def reveal(self, answers):
        self.lock(answers)
        self.play(compare_answers(self.state.stage.answers, self.state.turn, picked=True))

    def turn(self, answers):
        self.reveal(answers)
        self.play(Settle())
        self.carry_on()

    def super_match(self, gold):
        self.deal(SUPER_MATCH)
        self.play(START, blankety_moves.FinalAnswer(), blankety_moves.MarkGold(gold), Settle())
        self.carry_on()

    def debate(self, pick):
        self.deal(SUPER_MATCH)
        self.play(blankety_moves.LockPick(self.state.contestant, pick), START)

    def head_to_head(self, pick, group):
        self.debate(pick)
        self.play(blankety_moves.Highlight(group), blankety_moves.CloseDebate(drawn=2), Settle())
        self.carry_on()


def correct(*guessers):
    return [mime_moves.Correct(guessers)]


def broken(caller, upheld):
    return [mime_moves.CallBrokenRule(), mime_moves.RuleOnCall(caller, upheld)]


class DoubleTake(AnyTable):
    def __init__(self, seats=4, **settings):
        self.state = either_game.start(seated(seats), DoubleTakeSettings(**settings), ANN)

    @property
    def points(self):
        return list(self.state.points.values())

    def brief(self, *cast):
        """Cast a Co-Star, or the actors of sudden death, and deal their card."""
        sudden = self.state.sudden_death
        self.play(
            doubletake_moves.ChooseActors(cast) if sudden else doubletake_moves.ChooseCoStar(*cast)
        )
        self.play(doubletake_moves.Deal(WEATHER, black=cast[0]))

    def go(self, *cast, calls=()):
        self.brief(*cast)
        return self.play(StartClock(90), *calls)

    def recap(self):
        if self.state.stage.step is Step.ACTING:
            self.play(mime_moves.TimeUp())
        self.play(mime_moves.ShowRecap())

    def round(self, *cast, calls=()):
        self.go(*cast, calls=calls)
        self.recap()
        self.play(Settle())
        self.carry_on()

    def play_out(self):
        """Play rounds in which nobody scores, until everyone holds their cards."""
        while min(self.state.cards.values()) < self.state.quota:
            self.round(self.state.castable[0])
