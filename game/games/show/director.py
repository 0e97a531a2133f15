"""Runs Tonight's show: it deals each card of the running order, and hands it to its stage."""

from collections.abc import Iterator
from functools import partial

from game.cards.dealing import Pile
from game.cards.kinds import Kind
from game.engine import segments
from game.engine.beats import Script, showing
from game.engine.devices import Action
from game.engine.director import Holding
from game.engine.evening import EveningForGames, InPlay
from game.engine.moves import CarryOn
from game.engine.offers import HOST, Caution, Look, Offer, Reach, Tone, only
from game.engine.stages import Dealing, Standings
from game.games.shared.answering import secret_answers
from game.games.shared.dealing import BlankDealer, Subject, deal_super_match
from game.games.shared.director import CardDirector
from game.games.shared.listening import Listener
from game.games.shared.mime.cues import Missed
from game.games.shared.mime.options import draw_card
from game.games.shared.mime.rules.round import Round
from game.games.shared.mime.stage import mime
from game.games.shared.mime.terms import Terms
from game.games.shared.missed_cards import MissedCards
from game.games.shared.prizes import PRIZES
from game.games.shared.reading import ask_for_pens
from game.games.shared.rules.cards import CardToAnswer, Step, Style
from game.games.shared.views import answering_view
from game.games.show import cues, titles, verdicts
from game.games.show.ending import ending
from game.games.show.reveal import Reveal
from game.games.show.rules import order
from game.games.show.rules.acts import GrandFinal, Spot, SuperMatch
from game.games.show.rules.moves import DealMime, Move, OpenShow, PassPart
from game.games.show.rules.settings import FINAL_CARDS, SUPER_MATCH_CARDS
from game.games.show.rules.state import Opening, ShowBlank, ShowState, ShowSuperMatch
from game.games.show.stages import goal, honoured, scoring, stakes
from game.games.show.super_match import SuperMatchReveal
from game.games.show.views import QuestionView

_MISSES_IN_A_LONG_RECAP = 5
_PASSING = "The next person mimes instead, with a new card, and scores for it."


class ShowDirector(CardDirector[ShowState, Move]):
    """Follows the running order, and shows the titles and scores between its acts."""

    def __init__(self, evening: EveningForGames, game: InPlay[ShowState, Move]) -> None:
        super().__init__(evening, game)
        self._dealer, self._listener = BlankDealer(self), Listener(self)
        self._missed = MissedCards(self)
        self._phrases_missed = 0  # in the latest mime

    @property
    def style(self) -> Style:
        return self.state.settings.style

    def score(self, seat: int) -> tuple[Holding, ...]:
        points = self.state.points
        return (Holding("points", points[seat]),) if seat in points else ()

    def progress(self) -> str:
        state = self.state
        card = state.cards_played + 1
        if state.winners:
            return "Final scores"
        match state.act:
            case GrandFinal():
                return f"Grand Final\nCard {card} of {FINAL_CARDS}"
            case SuperMatch():
                return f"Super Match\nCard {card} of {SUPER_MATCH_CARDS}"
        done = sum(isinstance(act, Spot) for act in state.acts_done)
        left = sum(isinstance(act, Spot) for act in state.acts_left)
        spot = f"Spot {done + 1} of {done + left}"
        if state.cards_in_a_spot == 1 or card > state.cards_in_a_spot:
            return spot
        return f"{spot}\nCard {card} of {state.cards_in_a_spot}"

    def has_cards_to_come(self, seat: int) -> bool:
        state = self.state
        return seat == state.guest_of_honour or Spot(seat) in state.acts_left[1:]

    def after_a_last_round(self) -> str:
        return "You finish this part of the show, and then go straight to the Grand Final."

    def script(self) -> Script:
        while not self.state.winners:
            match stage := self.state.stage:
                case Opening():
                    self._open()
                    yield from titles.opening(self)
                case Dealing():
                    yield from self._comings_and_goings()
                    self._deal()
                case CardToAnswer(step=Step.SCORED):
                    self._missed.note(stage)
                    self.play(CarryOn())
                case ShowBlank() | ShowSuperMatch():
                    yield from self._card(stage)
                case Round():
                    yield from self._mime()
                case Standings():
                    yield titles.scores_so_far(self)
                    self.play(CarryOn())
        yield from ending(self)

    def _open(self) -> None:
        state = self.state
        drawn = self.chance.sample(state.people, len(state.people))
        drawn.sort(key=lambda seat: seat != state.guest_of_honour)
        self.play(OpenShow(tuple(drawn), state.settings.prize or self.chance.choice(PRIZES)))
        self._prepare_for(self.state)

    def _comings_and_goings(self) -> Script:
        yield from self._missed.offer_rests()
        before = self.state.people
        yield from segments.comings_and_goings(self)
        yield from ask_for_pens(self, before)

    def _deal(self) -> None:
        stage = self.state.stage
        if stage == Dealing(Kind.DOUBLETAKE):
            self._deal_mime()
            self._prepare_for(order.after_an_act(self.state))
        elif stage == Dealing(Kind.SUPER_MATCH):
            deal_super_match(self, Pile(Kind.SUPER_MATCH))
        else:
            self._dealer.deal(*self._blank_wanted(self.state))

    def _prepare_for(self, later: ShowState) -> None:
        """Have the presenter's reading made ahead, if a blank card is due in that state."""
        if not later.winners and order.ready_to_deal(later).stage == Dealing(Kind.BLANKS):
            self._dealer.prepare(*self._blank_wanted(later))

    def _blank_wanted(self, state: ShowState) -> tuple[Pile, Subject]:
        """The pile for a blank card in that state, and whom it is about."""
        subject = Subject(state.star)
        guest = state.guest_of_honour
        if state.star is None and guest is not None and guest in state.present:
            # Guests' cards that missed their spots catch up, but never take the last card.
            catching_up = state.cards_played < FINAL_CARDS - 1
            subject = Subject(guest, honoured(self, guest).shown, catching_up)
        return Pile(Kind.BLANKS, about_star=subject.seat is not None), subject

    def _card(self, card: ShowBlank | ShowSuperMatch) -> Script:
        """From whichever step the card is at, until it has been scored."""
        if card.step is Step.JUDGING:
            yield from self._reveal().picked_up()
            return
        if card.step is Step.READING and not self.state.cards_played:
            after_half_time = self.state.acts_done[-1:] == (SuperMatch(),)
            # Anywhere else, a call-back would keep people waiting too long for their next card.
            after_a_long_recap = self._phrases_missed >= _MISSES_IN_A_LONG_RECAP
            if isinstance(self.state.act, Spot) and not (after_half_time or after_a_long_recap):
                self._listener.call_back(self.state.laughs)
            yield titles.act_begins(self)
        self._prepare_for(order.after_a_card(self.state))
        to_match = self.state.star if len(self.state.present) > 1 else None
        answers = secret_answers(
            self, cues.Question(), to_match, goal(self.state), read_meanwhile=True
        )
        yield from showing(self._question_view, answers)
        match answered := self.state.stage:
            case ShowBlank():
                self.play(verdicts.group_answers(answered, self.state.star))
            case ShowSuperMatch():
                self.play(verdicts.value_answers(answered))
        yield from self._reveal().from_the_top()

    def _reveal(self) -> Reveal | SuperMatchReveal:
        if isinstance(self.state.stage, ShowBlank):
            return Reveal(self, self._listener)
        return SuperMatchReveal(self)

    def _question_view(self) -> QuestionView:
        state = self.state
        return QuestionView(
            state.act, stakes(state), answering_view(self), scoring(state.points, {})
        )

    def _mime(self) -> Script:
        self._phrases_missed = 0
        for beat in mime(self, self._mime_terms):
            if isinstance(beat.cue, Missed):
                self._phrases_missed += 1
            yield beat

    @property
    def _mime_terms(self) -> Terms:
        return Terms(
            deal=self._deal_mime,
            seconds=self.state.settings.length.mime_seconds,
            briefing_offers=self._offers_to_pass,
            excuse=self._excuse,
        )

    def _deal_mime(self) -> None:
        self.play(DealMime(draw_card(self.evening), self.chance.choice(self.state.actors)))

    def _offers_to_pass(self) -> Iterator[Offer]:
        if not self.state.understudies:
            return
        devices = [self.table[seat].device for seat in self.state.actors]
        for place, seat in enumerate(self.state.actors):
            name = self.name(seat)
            second_on_its_device = devices[place] in devices[:place]
            offer = Offer(
                f"pass/{seat}",
                f"{name} passes",
                partial(self._pass, seat),
                only(seat),
                Caution(f"{name} passes?", _PASSING, "Pass", "Mime it"),
                reach=Reach((Action.RIGHT if second_on_its_device else Action.LEFT,)),
                look=Look(Tone.QUIET, hint="Pass"),
            )
            yield offer
            # The host can do it for anyone, from Pause.
            yield offer._replace(who=HOST, reach=Reach(in_pause=True), look=Look(detail=_PASSING))

    def _pass(self, seat: int) -> None:
        self.play(PassPart(seat))
        self.move_on()

    def _excuse(self, seat: int) -> None:
        if self.state.understudies:
            self.play(PassPart(seat))
