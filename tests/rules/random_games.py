"""Random tables, and random moves to make at them."""

from copy import copy

from hypothesis import settings
from hypothesis import strategies as st

from game.cards.kinds import Kind
from game.engine.moves import CallLastRound, CarryOn, Leave, Settle, StartClock
from game.engine.stages import Dealing
from game.games.blankety_blank.rules import moves as blankety_moves
from game.games.blankety_blank.rules.settings import BlanketySettings
from game.games.blankety_blank.rules.state import BlankTurn, HeadToHead, SuperMatch, TurnsOver
from game.games.doubletake.rules import moves as doubletake_moves
from game.games.doubletake.rules.settings import DoubleTakeSettings
from game.games.doubletake.rules.state import Casting
from game.games.shared.mime.rules import moves as mime_moves
from game.games.shared.mime.rules.round import Outcome, Round
from game.games.shared.mime.rules.round import Step as Acting
from game.games.shared.rules.cards import Step, Style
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
            return doubletake_moves.Deal(copy(WEATHER), black=chance.choice(state.actors))
        case Dealing(kind):
            return blankety_moves.Deal(copy(BLANK if kind is Kind.BLANKS else SUPER_MATCH), SHUFFLE)
        case BlankTurn(step=Step.READING) if state.settings.style is Style.PAPER:
            return StartClock(30, state.present)
        case BlankTurn(step=Step.ANSWERING):
            waiting = sorted(set(state.answering) - stage.on_paper - set(stage.answers))
            if waiting and chance.random() < 0.95:
                return blankety_moves.LockAnswer(waiting[0], chance.choice(BLANK.answers))
            return blankety_moves.Reveal(some(state.seats, chance), some(state.seats[:2], chance))
        case BlankTurn(step=Step.JUDGING) if stage.unsure:
            return blankety_moves.MarkMatch(min(stage.unsure), chance.random() < 0.5)
        case SuperMatch(step=Step.ANSWERING):
            return blankety_moves.FinalAnswer()
        case SuperMatch(step=Step.JUDGING) if stage.gold is None or not stage.sure:
            return blankety_moves.MarkGold(chance.randrange(4))
        case HeadToHead(step=Step.READING, pick=None):
            return blankety_moves.LockPick(state.contestant, chance.randrange(3))
        case HeadToHead(step=Step.ANSWERING):
            return blankety_moves.CloseDebate(chance.randrange(3))
        case TurnsOver():
            return blankety_moves.OfferPrize("a teapot")
        case Casting() if state.sudden_death:
            actors = chance.sample(state.castable, min(2, len(state.castable)))
            return doubletake_moves.ChooseActors(tuple(actors))
        case Casting():
            assert state.castable, "the Star has nobody to pick"
            return doubletake_moves.ChooseCoStar(chance.choice(state.castable))
        case Round(step=Acting.ACTING):
            guess = mime_moves.Correct(some(state.guessers, chance))
            calls = [
                guess,
                guess,
                mime_moves.Skip(),
                mime_moves.CallBrokenRule(),
                mime_moves.TimeUp(),
            ]
            return mime_moves.TimeUp() if state.race_is_won else chance.choice(calls)
        case Round(step=Acting.RULING):
            return mime_moves.RuleOnCall(chance.choice(state.audience), chance.random() < 0.5)
        case Round(step=Acting.CUT):
            return mime_moves.ShowRecap()
    step = getattr(stage, "step", None)
    if step in (Step.READING, Acting.BRIEFING):
        return START
    return Settle() if step in (Step.JUDGING, Acting.RECAP) else CarryOn()


def wild_move(chance, endings=True):
    """Any move at all, with seats and numbers that may not exist."""
    seat, other = chance.randint(-1, 8), chance.randint(-1, 8)
    few, yes = chance.randint(-1, 6), chance.random() < 0.5
    seats = (seat, other)[: chance.randrange(3)]
    if endings and chance.random() < 0.15:
        last = chance.choice([CallLastRound(), *[doubletake_moves.ShareWin()] * 9])
        return last if chance.random() < 0.3 else Leave(seat)
    return chance.choice(
        [
            blankety_moves.Deal(copy(chance.choice([BLANK, SUPER_MATCH])), SHUFFLE[:few]),
            doubletake_moves.Deal(copy(WEATHER), seat),
            StartClock(None, seats),
            Settle(),
            CarryOn(),
            blankety_moves.LockAnswer(seat, chance.choice([None, "", "donkey", "roof"])),
            blankety_moves.SwitchToPaper(seat),
            blankety_moves.Reveal(seats, (other,)),
            blankety_moves.MarkMatch(seat, yes),
            blankety_moves.FinalAnswer("bag", chance.choice([None, few]), yes),
            blankety_moves.MarkGold(few),
            blankety_moves.LockPick(seat, few),
            blankety_moves.Highlight(few),
            blankety_moves.CloseDebate(few),
            doubletake_moves.ChooseCoStar(seat),
            doubletake_moves.ChooseActors(seats),
            mime_moves.ChoosePhrase(few),
            mime_moves.Correct(seats),
            mime_moves.Claim(seat),
            mime_moves.Skip(),
            mime_moves.Half(),
            mime_moves.CallBrokenRule(),
            mime_moves.RuleOnCall(seat, yes),
            mime_moves.WithdrawCall(),
            mime_moves.TimeUp(),
            mime_moves.ShowRecap(),
            mime_moves.Amend(few, chance.choice(list(Outcome)), seats),
            mime_moves.AmendWrongCalls(seats),
        ]
    )
