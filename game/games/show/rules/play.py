"""The rules of Tonight's show. What comes next, and who comes and goes, is in `order`."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.cards.kinds import BlankCard, Kind, SuperMatchCard
from game.engine.events import Dealt, GameWon, Revealed
from game.engine.moves import CallLastRound, CarryOn, ComingOrGoing, Rename, Settle
from game.engine.players import MOST_SEATS, Player, renamed
from game.engine.refusal import NOT_NOW, Refused, require
from game.engine.stages import Dealing, Over, Standings
from game.games.shared.mime.rules.acting import act
from game.games.shared.mime.rules.events import Cast, PointsWritten
from game.games.shared.mime.rules.round import Round, usual_take
from game.games.shared.mime.rules.round import Step as MimeStep
from game.games.shared.rules.answering import AnsweringMove, answer, options_of, shuffled
from game.games.shared.rules.cards import CardToAnswer, Groups, Step, Style
from game.games.shared.rules.laughs import LaughTally, laugh
from game.games.shared.rules.moves import Deal, Laugh
from game.games.show.rules import moves, order
from game.games.show.rules.acts import GrandFinal, Spot, SuperMatch, running_order
from game.games.show.rules.events import BlankScored, SuperMatchScored
from game.games.show.rules.scoring import laugh_point_winners, points_for_matches
from game.games.show.rules.settings import TonightSettings
from game.games.show.rules.state import Opening, ShowBlank, ShowState, ShowSuperMatch

Result = tuple[ShowState, Sequence[object]]


def start(players: Sequence[Player], settings: TonightSettings, first: int = 0) -> ShowState:
    """A show before its running order is drawn. That decides who is first, so `first` is unused."""
    people = [player.seat for player in players if not player.panellist]
    require(people, "The show needs a person to play it. Add a player.")
    require(len(players) <= MOST_SEATS, "There are only eight seats.")
    guest = settings.guest_of_honour
    require(guest is None or guest in people, "The guest of honour must be one of the players.")
    return ShowState(
        players=tuple(players),
        settings=settings,
        stage=Opening(),
        began=len(people),
        points=dict.fromkeys(people, 0),
        laughs=LaughTally.of(people),
        guest_of_honour=guest,
    )


def play(state: ShowState, move: moves.Move) -> Result:
    """The state after a move, and what happened. Raises `Refused`; `state` never changes."""
    match state.stage, move:
        case _, Rename(seat, name):
            return replace(state, players=renamed(state.players, seat, name)), []
        case Over(), _:
            raise Refused("The show is over.")
        case Opening(), moves.OpenShow():
            return _open(state, move), []
        case Opening(), moves.CarryOver():
            return _carry_over(state, move), []
        case _, CallLastRound():
            return order.cut_short(state), []
        case _ if isinstance(move, ComingOrGoing):
            state, event = order.come_or_go(state, move)
            return state, [event]
        case Dealing() | CardToAnswer(step=Step.READING), Deal():
            return _deal(state, move), [Dealt()]
        case Dealing(Kind.DOUBLETAKE) | Round(step=MimeStep.BRIEFING), moves.DealMime():
            return _deal_mime(state, move), [Cast(state.actors), Dealt()]
        case Dealing(Kind.DOUBLETAKE) | Round(step=MimeStep.BRIEFING), moves.PassPart(seat):
            require(seat in state.actors, "Only an actor can pass.")
            require(state.understudies, "Nobody is left to stand in.")
            # Whoever passes may have seen the card, so another is dealt.
            return order.ready_to_deal(replace(state, passed=(*state.passed, seat))), []
        case CardToAnswer(step=Step.SCORED), CarryOn():
            state = order.after_a_card(state)
            return state, [GameWon(state.winners)] if state.winners else []
        case ShowBlank() as blank, _:
            return _blank(state, blank, move)
        case ShowSuperMatch() as match, _:
            return _super_match(state, match, move)
        case Round() as mime, _:
            return _mime(state, mime, move)
        case Standings(), CarryOn():
            return order.ready_to_deal(state), []
    raise Refused(NOT_NOW)


def _open(state: ShowState, move: moves.OpenShow) -> ShowState:
    require(sorted(move.order) == sorted(state.people), "Everyone has a place in the order.")
    require(state.guest_of_honour in (None, move.order[0]), "The guest of honour goes first.")
    acts = running_order(move.order)
    return order.ready_to_deal(replace(state, order=move.order, acts_left=acts, prize=move.prize))


def _carry_over(state: ShowState, move: moves.CarryOver) -> ShowState:
    state = start(move.players, state.settings)
    waiting = tuple(seat for seat in state.people if seat not in move.had_a_spot)
    acts = running_order((*move.had_a_spot, *waiting))
    done = len(move.had_a_spot)
    if done >= math.ceil(len(state.people) / 2):  # the Super Match's place has gone by
        acts = tuple(each for each in acts if each != SuperMatch())
    state = replace(
        state,
        out=frozenset(move.out),
        points=dict(zip(state.people, move.points, strict=True)),
        prize=move.prize,
        order=(*move.had_a_spot, *waiting),
        acts_done=tuple(map(Spot, move.had_a_spot)),
        acts_left=acts[done:],
        same_side=False,  # its points were won by other rules
    )
    if move.champions:
        return replace(state, acts_left=(GrandFinal(),), stage=Over(move.champions))
    return order.ready_to_deal(state)


def _deal(state: ShowState, deal: Deal) -> ShowState:
    card = deal.card
    style = state.settings.style
    wanted = order.ready_to_deal(state).stage
    if isinstance(card, BlankCard) and wanted == Dealing(Kind.BLANKS):
        options = options_of(card, deal.order, style)
        blank = ShowBlank(card=card, options=options, names=deal.names, writer=deal.writer)
        return replace(state, stage=blank)
    if isinstance(card, SuperMatchCard) and wanted == Dealing(Kind.SUPER_MATCH):
        options = shuffled(card.answers, deal.order) if style is Style.PICK else ()
        return replace(state, stage=ShowSuperMatch(card=card, options=options))
    raise Refused("That is the wrong kind of card.")


def _deal_mime(state: ShowState, deal: moves.DealMime) -> ShowState:
    actors = state.actors
    require(deal.black in actors, "One of the actors takes the black halves.")
    guessers = tuple(seat for seat in state.present if seat not in actors)
    take = usual_take(len(state.present))
    return replace(state, stage=Round(deal.card, deal.black, actors, guessers, guessers, take))


def _blank(state: ShowState, blank: ShowBlank, move: moves.Move) -> Result:
    happened: Sequence[object] = []
    match blank.step, move:
        case _ if isinstance(move, AnsweringMove):
            blank, happened = answer(blank, move, state.present, state.answering)
        case Step.ANSWERING, moves.RevealGroups(groups, doubts):
            _check_groups(state, blank, groups)
            doubted = (seat for doubt in doubts for seat in (doubt.seat, doubt.other))
            require(all(map(blank.answered, doubted)), "A missing answer matches nothing.")
            blank = replace(blank, step=Step.JUDGING, groups=groups, doubts=doubts)
            happened = [Revealed()]
        case Step.JUDGING, moves.Regroup(groups):
            _check_groups(state, blank, groups)
            blank = replace(blank, groups=groups, doubts=())
        case _, Laugh():
            blank, laughed = laugh(blank, move)
            happened = [laughed]
        case Step.JUDGING, Settle():
            require(not blank.doubts, "The table has an answer to decide first.")
            for_matches = points_for_matches(state, blank.groups)
            for_laughs = laugh_point_winners(state, blank)
            state = _with_points(_with_points(state, for_matches), Counter(for_laughs))
            state = replace(state, laughs=state.laughs.after(blank))
            happened = [BlankScored(state.star, blank.groups, for_matches, for_laughs)]
            blank = replace(blank, step=Step.SCORED)
        case _:
            raise Refused(NOT_NOW)
    return replace(state, stage=blank), happened


def _check_groups(state: ShowState, blank: ShowBlank, groups: Groups) -> None:
    grouped = sorted(seat for group in groups for seat in group)
    answered = sorted(filter(blank.answered, state.answering))
    require(all(groups) and grouped == answered, "Every answer belongs in exactly one group.")


def _super_match(state: ShowState, match: ShowSuperMatch, move: moves.Move) -> Result:
    happened: Sequence[object] = []
    match match.step, move:
        case _ if isinstance(move, AnsweringMove):
            match, happened = answer(match, move, state.present, state.present)
        case Step.ANSWERING, moves.RevealWorths(worths, unsure):
            require(all(map(match.answered, unsure)), "A missing answer wins nothing.")
            nothing = dict.fromkeys(filter(match.answered, state.present), 0)
            match = replace(match, step=Step.JUDGING, worths=nothing, unsure=frozenset(unsure))
            match = _with_worths(match, worths)
            happened = [Revealed()]
        case Step.JUDGING, moves.MarkWorths(worths):
            match = replace(_with_worths(match, worths), unsure=frozenset())
        case Step.JUDGING, Settle():
            require(not match.unsure, "The table has an answer to decide first.")
            state = _with_points(state, match.worths)
            happened = [SuperMatchScored(match.worths)]
            match = replace(match, step=Step.SCORED)
        case _:
            raise Refused(NOT_NOW)
    return replace(state, stage=match), happened


def _with_worths(match: ShowSuperMatch, worths: tuple[moves.Worth, ...]) -> ShowSuperMatch:
    for worth in worths:
        require(match.answered(worth.seat), "A missing answer wins nothing.")
        require(0 <= worth.points <= 3, "An answer is worth 0 to 3 points.")
    return replace(match, worths={**match.worths, **{each.seat: each.points for each in worths}})


def _mime(state: ShowState, mime: Round, move: moves.Move) -> Result:
    if mime.step is MimeStep.RECAP and isinstance(move, Settle):
        written = PointsWritten(mime.actors, mime.guesses)
        return order.after_an_act(_with_points(state, mime.points)), [written]
    mime, happened = act(mime, move)
    return replace(state, stage=mime), happened


def _with_points(state: ShowState, won: Mapping[int, int]) -> ShowState:
    points = {seat: held + won.get(seat, 0) for seat, held in state.points.items()}
    return replace(state, points=points)
