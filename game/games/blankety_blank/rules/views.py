"""What the room may see of Blankety Blank. A field is listed here, or it stays secret."""

from dataclasses import dataclass

from game.engine.players import Player
from game.engine.stages import Over
from game.games.blankety_blank.rules.settings import BlanketySettings
from game.games.blankety_blank.rules.state import (
    BlanketyState,
    BlankTurn,
    HeadToHead,
    Step,
    SuperMatch,
)


@dataclass(frozen=True)
class Board:
    player: Player
    red: int
    gold: int
    points: int


@dataclass(frozen=True)
class BlanketyView:
    """The boards, which are always on show."""

    settings: BlanketySettings
    players: tuple[Player, ...]
    boards: tuple[Board, ...]
    last_round: bool


@dataclass(frozen=True)
class BlanketyScores(BlanketyView):
    winners: tuple[int, ...]
    turn: int


@dataclass(frozen=True)
class ShownAnswer:
    seat: int
    text: str | None  # None when it is missing, or on paper
    match: bool | None  # None while the table has to decide


@dataclass(frozen=True)
class BlankView(BlanketyView):
    step: Step
    text: str
    side: str | None
    turn: int
    options: tuple[str, ...]
    locked: frozenset[int]
    on_paper: frozenset[int]
    answers: tuple[ShownAnswer, ...]  # in the order of the reveal
    full: int | None


@dataclass(frozen=True)
class SuperMatchView(BlanketyView):
    step: Step
    text: str
    side: str | None
    contestant: int
    answers: tuple[str, ...]
    answer: str
    gold: int | None
    sure: bool
    challenging: bool


@dataclass(frozen=True)
class HeadToHeadView(BlanketyView):
    step: Step
    text: str
    side: str | None
    contestant: int
    options: tuple[str, ...]
    locked: bool
    group: int | None
    pick: int | None
    match: bool
    prize: str  # in the finale


def view(state: BlanketyState) -> BlanketyView:
    boards = tuple(
        Board(player, *(held.get(player.seat, 0) for held in (state.red, state.gold, state.points)))
        for player in state.players
    )
    table = (state.settings, state.players, boards, state.last_round)
    stage = state.stage
    if not isinstance(stage, BlankTurn | SuperMatch | HeadToHead):
        return BlanketyScores(*table, stage.winners if isinstance(stage, Over) else (), state.turn)

    revealed = stage.step in (Step.JUDGING, Step.SCORED)
    card = (*table, stage.step, stage.card.text, stage.card.side)
    if isinstance(stage, BlankTurn):
        return BlankView(
            *card,
            turn=state.turn,
            options=stage.options,
            locked=frozenset(stage.answers),
            on_paper=stage.on_paper,
            answers=_shown_answers(state, stage) if revealed else (),
            full=state.contestant,
        )
    assert state.contestant is not None
    if isinstance(stage, SuperMatch):
        return SuperMatchView(
            *card,
            contestant=state.contestant,
            answers=stage.card.answers if revealed else (),
            answer=stage.answer,
            gold=stage.gold,
            sure=stage.sure,
            challenging=state.challenging,
        )
    return HeadToHeadView(
        *card,
        contestant=state.contestant,
        options=stage.options,
        locked=stage.pick is not None,
        group=stage.group,
        pick=stage.pick if revealed else None,
        match=stage.match,
        prize=state.prize,
    )


def _shown_answers(state: BlanketyState, turn: BlankTurn) -> tuple[ShownAnswer, ...]:
    order = [state.turn, *state.rivals]
    if turn.on_paper:
        # Panellists go last, or someone could claim to have written what a panellist said.
        order.sort(key=lambda seat: seat not in state.people)
    return tuple(
        ShownAnswer(
            seat, turn.answers.get(seat), None if seat in turn.unsure else seat in turn.matched
        )
        for seat in order
    )
