"""The rules of Blankety Blank."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.cards.kinds import BlankCard, Kind, SuperMatchCard
from game.engine.events import ClockStarted, Dealt, GameWon, Locked, Revealed
from game.engine.moves import CallLastRound, CarryOn, ComingOrGoing, Rename, Settle, StartClock
from game.engine.players import FEWEST_SEATS, MOST_SEATS, Player, clockwise, name_of, renamed
from game.engine.refusal import NOT_NOW, Refused, require
from game.engine.stages import Dealing, Over, Standings
from game.games.blankety_blank.rules import events, moves
from game.games.blankety_blank.rules.seating import come_or_go
from game.games.blankety_blank.rules.settings import (
    FORFEIT_RANGE,
    GOLD_RANGE,
    RED_RANGE,
    SHOW_TURNS,
    TOP_GOLD,
    TURNS_TO_A_SUPER_MATCH,
    BlanketySettings,
)
from game.games.blankety_blank.rules.state import (
    BlanketyState,
    BlankTurn,
    CardInPlay,
    HeadToHead,
    SuperMatch,
    TurnsOver,
)
from game.games.shared.rules.answering import AnsweringMove, answer, options_of, shuffled
from game.games.shared.rules.cards import Step
from game.games.shared.rules.events import VerdictChanged
from game.games.shared.rules.laughs import LaughTally, laugh
from game.games.shared.rules.moves import Deal, Laugh

Result = tuple[BlanketyState, list[events.Event]]


def start(players: Sequence[Player], settings: BlanketySettings, first: int) -> BlanketyState:
    people = [player.seat for player in players if not player.panellist]
    require(people, "Blankety Blank needs a person to play it. Add a player.")
    require(
        len(players) >= FEWEST_SEATS,
        "Blankety Blank needs three seats. Add a player or a computer panellist.",
    )
    require(len(players) <= MOST_SEATS, "There are only eight seats.")
    require(settings.red in RED_RANGE, "A board holds 1 to 8 red counters.")
    require(settings.gold in GOLD_RANGE, "A Head to Head takes 1 to 12 gold counters.")
    require(settings.forfeit in FORFEIT_RANGE, "The forfeit is 0 to 3 gold counters.")
    require(first in people, "A person must have the first turn.")
    zeros = dict.fromkeys(people, 0)
    return BlanketyState(
        settings,
        first,
        Dealing(Kind.BLANKS),
        players=tuple(players),
        laughs=LaughTally.of(people),
        red=zeros,
        gold=zeros,
        points=zeros,
        matches=zeros,
        turns=zeros,
        quota=math.ceil(SHOW_TURNS / len(people)),
    )


def play(state: BlanketyState, move: moves.Move) -> Result:
    """The state after a move, and what happened. Raises `Refused`; `state` never changes."""
    match state.stage, move:
        case _, Rename(seat, name):
            return replace(state, players=renamed(state.players, seat, name)), []
        case Over(), _:
            raise Refused("The game is over.")
        case _, CallLastRound():
            require(not state.last_round, "This is already the last round.")
            return replace(state, last_round=True), []
        case _ if isinstance(move, ComingOrGoing):
            return come_or_go(state, move)
        case _, Deal():
            return _deal(state, move)
        case BlankTurn() as turn, _:
            return _blank_turn(state, turn, move)
        case SuperMatch() as match, _:
            return _super_match(state, match, move)
        case HeadToHead() as duel, _:
            return _head_to_head(state, duel, move)
        case Standings(), CarryOn():
            return _next_card(state)
        case TurnsOver(), moves.OfferPrize(prize):
            return finale(state, state.leaders, prize), []
    raise Refused(NOT_NOW)


def finale(state: BlanketyState, champions: tuple[int, ...], prize: str) -> BlanketyState:
    """One Head to Head for the prize. The title is the champions' either way."""
    state = replace(state, champions=champions, prize=prize, last_round=True)
    stage = Dealing(Kind.SUPER_MATCH)
    return replace(state, stage=stage, contestant=state.finalist, challenging=True)


def _deal(state: BlanketyState, deal: Deal) -> Result:
    stage = state.stage
    card = deal.card
    unplayed = isinstance(stage, CardInPlay) and stage.step is Step.READING
    picked = isinstance(stage, HeadToHead) and stage.pick is not None
    require(
        isinstance(stage, Dealing) or (unplayed and not picked),
        "A card can be thrown out only before its clock starts.",
    )
    if state.contestant is None and isinstance(card, BlankCard):
        options = options_of(card, deal.order, state.settings.style)
        stage = BlankTurn(card=card, options=options, names=deal.names, writer=deal.writer)
    elif state.contestant is not None and isinstance(card, SuperMatchCard):
        if state.challenging:
            stage = HeadToHead(card, shuffled(card.answers, deal.order))
        else:
            stage = SuperMatch(card)
    else:
        raise Refused("That is the wrong kind of card.")
    return replace(state, stage=stage), [Dealt()]


def _blank_turn(state: BlanketyState, turn: BlankTurn, move: moves.Move) -> Result:
    happened: list[events.Event]
    match turn.step, move:
        case _ if isinstance(move, AnsweringMove):
            turn, locked = answer(turn, move, state.present, state.answering)
            happened = [*locked]
        case _, Laugh():
            turn, laughed = laugh(turn, move)
            happened = [laughed]
        case Step.ANSWERING, moves.Reveal(same, unsure):
            able = frozenset(seat for seat in state.rivals if _can_match(state, turn, seat))
            matched = able & set(same)
            doubts = (able & set(unsure)) - matched
            turn = _grouped(state, replace(turn, step=Step.JUDGING, matched=matched, unsure=doubts))
            happened = [Revealed()]
        case Step.JUDGING, moves.MarkMatch(seat, match):
            require(seat in state.rivals, "Only the others can match the turn player.")
            require(_can_match(state, turn, seat), "A missing answer matches nothing.")
            matched = turn.matched | {seat} if match else turn.matched - {seat}
            turn = _grouped(state, replace(turn, matched=matched, unsure=turn.unsure - {seat}))
            happened = [VerdictChanged(match)]
        case Step.JUDGING, Settle():
            require(not turn.unsure, "The table has an answer to decide first.")
            return _win_counters(state, turn)
        case Step.SCORED, CarryOn():
            return _end_turn(state)
        case _:
            raise Refused(NOT_NOW)
    return replace(state, stage=turn), happened


def _grouped(state: BlanketyState, turn: BlankTurn) -> BlankTurn:
    """Group the answers for laughs: those that match, and then any others with the same words."""
    groups: dict[int | str, list[int]] = {}
    for seat in filter(turn.answered, (state.turn, *state.rivals)):
        if seat == state.turn or seat in turn.matched:
            key: int | str = state.turn
        else:
            key = (turn.answers.get(seat) or "").casefold() or seat  # paper stands alone
        groups.setdefault(key, []).append(seat)
    return replace(turn, groups=tuple(map(tuple, groups.values())))


def _can_match(state: BlanketyState, turn: BlankTurn, seat: int) -> bool:
    return turn.answered(state.turn) and turn.answered(seat)


def _win_counters(state: BlanketyState, turn: BlankTurn) -> Result:
    matched = tuple(seat for seat in state.rivals if seat in turn.matched)
    winners = tuple(each for seat in matched for each in (state.turn, seat) if each in state.red)
    state = replace(
        state,
        stage=replace(turn, step=Step.SCORED),
        red=_one_each(state.red, winners),
        points=_one_each(state.points, winners),
        matches=_one_each(state.matches, winners),
        turns=_one_each(state.turns, (state.turn,)),
        laughs=state.laughs.after(turn),
        played=state.played + 1,
        since_super_match=state.since_super_match + 1,
    )
    won = events.CountersWon(state.turn, matched, winners)
    return replace(state, contestant=next(iter(full_boards(state)), None)), [won]


def _one_each(held: Mapping[int, int], seats: tuple[int, ...]) -> dict[int, int]:
    """The counts, with one more for a seat each time that it is listed."""
    return {seat: held[seat] + seats.count(seat) for seat in held}


def full_boards(state: BlanketyState) -> tuple[int, ...]:
    """Whose boards count as full once a turn is scored. The first plays the Super Match."""
    enough = state.settings.red
    if state.settings.show and state.since_super_match >= TURNS_TO_A_SUPER_MATCH:
        enough = min(enough, max(1, *(state.red[seat] for seat in state.present)))
    return tuple(seat for seat in clockwise(state.present, state.turn) if state.red[seat] >= enough)


def _end_turn(state: BlanketyState) -> Result:
    state = replace(state, turn=state.next_turn)
    if state.contestant is None:
        return _next_card(state)
    cleared = events.BoardsCleared(tuple(state.red.items()))
    empty = dict.fromkeys(state.red, 0)
    state = replace(state, red=empty, since_super_match=0, stage=Dealing(Kind.SUPER_MATCH))
    return state, [cleared]


def _super_match(state: BlanketyState, match: SuperMatch, move: moves.Move) -> Result:
    seat = state.contestant
    assert seat is not None
    happened: list[events.Event] = []
    match match.step, move:
        case Step.READING, StartClock(seconds):
            match = replace(match, step=Step.ANSWERING)
            happened = [ClockStarted(seconds)]
        case Step.ANSWERING, moves.FinalAnswer(text, gold, sure):
            require(gold is None or 0 <= gold <= TOP_GOLD, "An answer is worth 0 to 3 gold.")
            match = replace(match, step=Step.JUDGING, answer=text, gold=gold, sure=sure)
            happened = [Revealed()]
        case Step.JUDGING, moves.MarkGold(won):
            require(0 <= won <= TOP_GOLD, "An answer is worth 0 to 3 gold.")
            match = replace(match, gold=won, sure=True)
        case Step.JUDGING, Settle():
            if match.gold is None or not match.sure:
                raise Refused(f"First choose what {name_of(state.players, seat)} has won.")
            held = state.gold[seat] + match.gold
            state = replace(
                state,
                gold={**state.gold, seat: held},
                points={**state.points, seat: state.points[seat] + match.gold},
                challenging=held >= state.settings.gold and not state.settings.show,
            )
            happened = [events.GoldWon(seat, match.gold)]
            match = replace(match, step=Step.SCORED)
        case Step.SCORED, CarryOn():
            if state.challenging:
                return replace(state, stage=Dealing(Kind.SUPER_MATCH)), []
            return _back_to_blanks(state)
        case _:
            raise Refused(NOT_NOW)
    return replace(state, stage=match), happened


def _head_to_head(state: BlanketyState, duel: HeadToHead, move: moves.Move) -> Result:
    seat = state.contestant
    assert seat is not None
    happened: list[events.Event] = []
    match duel.step, move:
        case Step.READING, moves.LockPick(picker, option):
            require(picker == seat, f"Only {name_of(state.players, seat)} picks in secret.")
            require(duel.pick is None, "The pick is already locked.")
            duel = replace(duel, pick=_one_of_three(option))
            happened = [Locked(seat)]
        case Step.READING, StartClock(seconds):
            require(duel.pick is not None, f"{name_of(state.players, seat)} picks first.")
            duel = replace(duel, step=Step.ANSWERING)
            happened = [ClockStarted(seconds)]
        case Step.ANSWERING, moves.Highlight(option):
            require(state.room, "For a lone player, the answer is drawn.")
            duel = replace(duel, group=_one_of_three(option))
        case Step.ANSWERING, moves.CloseDebate(drawn):
            group = _one_of_three(drawn) if duel.group is None else duel.group
            duel = replace(duel, step=Step.JUDGING, group=group, match=group == duel.pick)
            happened = [Revealed()]
        case Step.JUDGING, moves.MarkMatch(marked, match):
            require(marked == seat, "Only the contestant can match.")
            duel = replace(duel, match=match)
            happened = [VerdictChanged(match)]
        case Step.JUDGING, Settle() if state.champions:
            state, won = _won(replace(state, prize_won=duel.match), state.champions)
            return state, [events.PrizeDecided(seat, duel.match), *won]
        case Step.JUDGING, Settle():
            if duel.match:
                return _won(state, (seat,))
            lost = min(state.gold[seat], state.settings.forfeit)
            state = replace(state, gold={**state.gold, seat: state.gold[seat] - lost})
            duel = replace(duel, step=Step.SCORED)
            happened = [events.GoldForfeited(seat, lost)]
        case Step.SCORED, CarryOn():
            return _back_to_blanks(state)
        case _:
            raise Refused(NOT_NOW)
    return replace(state, stage=duel), happened


def _one_of_three(option: int) -> int:
    require(0 <= option < 3, "There are three answers to choose from.")
    return option


def _back_to_blanks(state: BlanketyState) -> Result:
    state = replace(state, contestant=None, challenging=False, stage=Standings())
    if state.last_round:
        return _next_card(state)
    return state, []


def _next_card(state: BlanketyState) -> Result:
    if not (state.last_round or state.turns_over):
        return replace(state, stage=Dealing(Kind.BLANKS)), []
    if state.settings.show:
        return replace(state, stage=TurnsOver()), []
    return _won(state, state.leaders)


def _won(state: BlanketyState, winners: tuple[int, ...]) -> Result:
    return replace(state, stage=Over(winners)), [GameWon(winners)]
