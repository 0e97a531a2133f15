"""Random tables, and random moves to make at them."""

from copy import copy

from hypothesis import settings
from hypothesis import strategies as st

from game.rules import moves
from game.rules.blankety_blank.state import BlankTurn, HeadToHead, Step, SuperMatch
from game.rules.cards import Kind
from game.rules.doubletake.state import Casting, Round
from game.rules.doubletake.state import Step as Acting
from game.rules.moves import Outcome
from game.rules.settings import BlanketySettings, DoubleTakeSettings, Style
from game.rules.stages import Dealing
from tests.rules.tables import BLANK, SHUFFLE, START, SUPER_MATCH, WEATHER, seated

SEEDS = st.integers(0, 2**32)


def examples(count):
    return settings(max_examples=count, derandomize=True, database=None, deadline=None)


@st.composite
def blankety_tables(draw, seats):
    """Players, settings and who goes first."""
    first = draw(st.integers(0, seats - 1))
    panellists = draw(st.sets(st.integers(0, seats - 1))) - {first}
    counters = (draw(st.integers(*span)) for span in ((1, 4), (1, 4), (0, 3)))
    chosen = BlanketySettings(*counters, style=draw(st.sampled_from(Style)))
    return seated(seats, panellists), chosen, first


@st.composite
def doubletake_tables(draw, seats):
    chosen = DoubleTakeSettings(draw(st.booleans()), draw(st.sampled_from([None, 1])))
    return seated(seats), chosen, draw(st.integers(0, seats - 1))


def some(seats, chance):
    return tuple(seat for seat in seats if chance.random() < 0.4)


def legal_move(state, chance):
    """A move that the rules must allow, and that sooner or later gets the game on."""
    match stage := state.stage:
        case Dealing(Kind.DOUBLETAKE):
            return moves.Deal(copy(WEATHER), black=chance.choice(state.actors))
        case Dealing(kind):
            return moves.Deal(copy(BLANK if kind is Kind.BLANKS else SUPER_MATCH), SHUFFLE)
        case BlankTurn(step=Step.READING) if state.settings.style is Style.PAPER:
            return moves.StartClock(30, state.people)
        case BlankTurn(step=Step.ANSWERING):
            waiting = sorted(set(state.seats) - stage.on_paper - set(stage.answers))
            if waiting and chance.random() < 0.95:
                return moves.LockAnswer(waiting[0], chance.choice(BLANK.answers))
            return moves.Reveal(some(state.seats, chance), some(state.seats[:2], chance))
        case BlankTurn(step=Step.JUDGING) if stage.unsure:
            return moves.MarkMatch(min(stage.unsure), chance.random() < 0.5)
        case SuperMatch(step=Step.ANSWERING):
            return moves.FinalAnswer()
        case SuperMatch(step=Step.JUDGING) if stage.gold is None or not stage.sure:
            return moves.MarkGold(chance.randrange(4))
        case HeadToHead(step=Step.READING, pick=None):
            return moves.LockPick(state.contestant, chance.randrange(3))
        case HeadToHead(step=Step.ANSWERING):
            return moves.CloseDebate(chance.randrange(3))
        case Casting() if state.sudden_death:
            actors = chance.sample(state.castable, min(2, len(state.castable)))
            return moves.ChooseActors(tuple(actors))
        case Casting():
            assert state.castable, "the Star has nobody to pick"
            return moves.ChooseCoStar(chance.choice(state.castable))
        case Round(step=Acting.ACTING):
            guess = moves.Correct(some(state.guessers, chance))
            calls = [guess, guess, moves.Skip(), moves.CallBrokenRule(), moves.TimeUp()]
            return moves.TimeUp() if state.race(stage)[1] is not None else chance.choice(calls)
        case Round(step=Acting.RULING):
            return moves.RuleOnCall(chance.choice(state.audience), chance.random() < 0.5)
        case Round(step=Acting.CUT):
            return moves.ShowRecap()
    step = getattr(stage, "step", None)
    if step in (Step.READING, Acting.BRIEFING):
        return START
    return moves.Settle() if step in (Step.JUDGING, Acting.RECAP) else moves.CarryOn()


def wild_move(chance, endings=True):
    """Any move at all, with seats and numbers that may not exist."""
    seat, other = chance.randint(-1, 8), chance.randint(-1, 8)
    few, yes = chance.randint(-1, 6), chance.random() < 0.5
    seats = (seat, other)[: chance.randrange(3)]
    if endings and chance.random() < 0.15:
        last = chance.choice([moves.CallLastRound(), *[moves.ShareWin()] * 9])
        return last if chance.random() < 0.3 else moves.Leave(seat)
    return chance.choice(
        [
            moves.Deal(copy(chance.choice([BLANK, SUPER_MATCH, WEATHER])), SHUFFLE[:few], seat),
            moves.StartClock(None, seats),
            moves.Settle(),
            moves.CarryOn(),
            moves.LockAnswer(seat, chance.choice([None, "", "donkey", "roof"])),
            moves.Reveal(seats, (other,)),
            moves.MarkMatch(seat, yes),
            moves.FinalAnswer("bag", chance.choice([None, few]), yes),
            moves.MarkGold(few),
            moves.LockPick(seat, few),
            moves.Highlight(few),
            moves.CloseDebate(few),
            moves.ChooseCoStar(seat),
            moves.ChooseActors(seats),
            moves.ChoosePhrase(few),
            moves.Correct(seats),
            moves.Claim(seat),
            moves.Skip(),
            moves.Half(),
            moves.CallBrokenRule(),
            moves.RuleOnCall(seat, yes),
            moves.WithdrawCall(),
            moves.TimeUp(),
            moves.ShowRecap(),
            moves.Amend(few, chance.choice(list(Outcome)), seats),
            moves.AmendWrongCalls(seats),
        ]
    )
