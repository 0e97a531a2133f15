"""A show to play scenarios in, and random moves for one. Its running order is the seat order."""

from game.cards.kinds import Kind
from game.engine.moves import CarryOn, Settle, StartClock
from game.engine.stages import Dealing, Standings
from game.games.shared.mime.rules import moves as mime
from game.games.shared.mime.rules.round import Round
from game.games.shared.mime.rules.round import Step as MimeStep
from game.games.shared.rules.cards import Step, Style
from game.games.shared.rules.moves import Deal, Laugh, LockAnswer
from game.games.show import verdicts
from game.games.show.rules import moves
from game.games.show.rules import play as rules
from game.games.show.rules.acts import GrandFinal
from game.games.show.rules.settings import Length, TonightSettings
from game.games.show.rules.state import Opening, ShowBlank, ShowSuperMatch
from tests.rules.tables import BLANK, SHUFFLE, START, SUPER_MATCH, WEATHER, seated


class Show:
    def __init__(self, people=4, length=Length.SHORT, style=Style.OWN_WORDS):
        seats = people if people > 2 else 4
        players = seated(seats, panellists=range(people, seats))
        self.state = rules.start(players, TonightSettings(style, length))
        self.play(moves.OpenShow(self.state.people, "a teapot"))

    def play(self, *played):
        for move in played:
            self.state, _ = rules.play(self.state, move)

    @property
    def points(self):
        return list(self.state.points.values())

    @property
    def laughs(self):
        return list(self.state.laughs.totals.values())

    def lock(self, answers, card=BLANK):
        """One word for each seat that is answering; a dash is no answer."""
        self.play(Deal(card, SHUFFLE), START)
        words = zip(self.state.answering, answers.split(), strict=False)
        self.play(*(LockAnswer(seat, word) for seat, word in words if word != "-"))

    def reveal(self, answers):
        self.lock(answers)
        self.play(verdicts.group_answers(self.state.stage, self.state.star))

    def score(self):
        self.play(Settle(), CarryOn())
        if isinstance(self.state.stage, Standings):
            self.play(CarryOn())

    def blank(self, answers="", *laughs):
        self.reveal(answers)
        self.play(*laughs)
        self.score()

    def super_match(self, answers=""):
        self.lock(answers, SUPER_MATCH)
        self.play(verdicts.value_answers(self.state.stage))
        self.score()

    def mime(self, *guessers):
        self.play(moves.DealMime(WEATHER, self.state.actors[0]), START)
        self.play(*(mime.Correct((seat,)) for seat in guessers))
        self.play(mime.TimeUp(), mime.ShowRecap(), Settle())

    def nobody_scores(self):
        """Play the next card or mime, and return its kind."""
        kind = self.state.stage.kind
        {Kind.BLANKS: self.blank, Kind.SUPER_MATCH: self.super_match}.get(kind, self.mime)()
        return kind

    def skip_to(self, act):
        while self.state.act != act:
            self.nobody_scores()

    def skip_to_the_final(self):
        self.skip_to(GrandFinal())


def legal_show_move(state, chance):
    """A move that the rules must allow, and that sooner or later gets the show on."""
    match stage := state.stage:
        case Opening():
            return moves.OpenShow(tuple(chance.sample(state.people, len(state.people))), "a wig")
        case Dealing(Kind.DOUBLETAKE) if state.understudies and chance.random() < 0.2:
            return moves.PassPart(chance.choice(state.actors))
        case Dealing(Kind.DOUBLETAKE):
            return moves.DealMime(WEATHER, chance.choice(state.actors))
        case Dealing(kind):
            return Deal(BLANK if kind is Kind.BLANKS else SUPER_MATCH, SHUFFLE)
        case ShowBlank(step=Step.READING) | ShowSuperMatch(step=Step.READING):
            return StartClock(30, state.present if state.settings.style is Style.PAPER else ())
        case ShowBlank(step=Step.ANSWERING) | ShowSuperMatch(step=Step.ANSWERING):
            playing = state.answering if isinstance(stage, ShowBlank) else state.present
            waiting = sorted(set(playing) - stage.on_paper - set(stage.answers))
            if waiting and chance.random() < 0.9:
                return LockAnswer(waiting[0], chance.choice(stage.card.answers))
            if isinstance(stage, ShowBlank):
                return verdicts.group_answers(stage, state.star)
            return verdicts.value_answers(stage)
        case ShowBlank(step=Step.JUDGING) if stage.groups and chance.random() < 0.6:
            pair = chance.choice(stage.groups)[0], chance.choice(stage.groups)[0]
            if chance.random() < 0.3:
                return moves.Regroup(verdicts.joined(stage.groups, [pair]))
            return Laugh(f"phone {chance.randrange(4)}", pair[0])
        case ShowSuperMatch(step=Step.JUDGING) if stage.unsure:
            return moves.MarkWorths(
                tuple(moves.Worth(s, chance.randrange(4)) for s in stage.unsure)
            )
        case ShowBlank(step=Step.JUDGING) | ShowSuperMatch(step=Step.JUDGING):
            return Settle()
        case Round(step=MimeStep.BRIEFING):
            return START
        case Round(step=MimeStep.ACTING):
            guess = mime.Correct((chance.choice(stage.guessers),))
            return chance.choice([guess, guess, mime.Skip(), mime.TimeUp()])
        case Round(step=MimeStep.RULING):
            return mime.WithdrawCall()
        case Round(step=MimeStep.CUT):
            return mime.ShowRecap()
        case Round():
            return Settle()
    return CarryOn()
