"""What the room may see of Blankety Blank. A field is listed here, or it stays secret.

The rules reveal a card's answers all at once. While the room is shown them one at a time, each
beat has a view that is cut down to what has been shown so far.
"""

from dataclasses import dataclass, replace

from game.engine.players import Player
from game.games.blankety_blank.rules.settings import TOP_GOLD, BlanketySettings
from game.games.blankety_blank.rules.state import BlanketyState, BlankTurn, HeadToHead, SuperMatch
from game.games.shared.rules.cards import Step
from game.games.shared.rules.laughs import may_laugh_at
from game.games.shared.views import AnsweringView, CardFace, face_of


@dataclass(frozen=True)
class Board:
    """One player's counters."""

    player: Player
    red: int
    gold: int
    points: int


@dataclass(frozen=True)
class Boards:
    """The counters under each name, which are always on show."""

    settings: BlanketySettings
    boards: tuple[Board, ...]


@dataclass(frozen=True)
class Answer:
    """One player's answer to a blank card, once it has been revealed."""

    seat: int
    text: str | None  # None when it is missing, or on paper
    match: bool | None  # None until the room has been told, or has decided
    laughs: int = 0


@dataclass(frozen=True)
class BlankView(AnsweringView):
    """A turn at a blank card. It has no answers until they are revealed."""

    boards: Boards
    turn: int
    answers: tuple[Answer, ...]  # in the order of the reveal
    full: int | None  # whose board is full

    def up_to(self, place: int, judged: bool) -> "BlankView":
        """The view once the answer at `place` has landed, with its verdict or without."""
        latest = self.answers[place] if judged else replace(self.answers[place], match=None)
        return replace(self, answers=(*self.answers[:place], latest))

    def given(self, answer: Answer) -> bool:
        """Whether there is an answer there, typed or on paper."""
        return bool(answer.text) or answer.seat in self.on_paper


@dataclass(frozen=True)
class SuperMatchView:
    """A Super Match card. It has no rows until they are revealed."""

    boards: Boards
    card: CardFace
    seconds: int | None  # that the clock will start with, until it does
    contestant: int
    answer: str
    rows: dict[int, str]  # the hidden answers that have been turned over, by their gold
    won: int  # gold that the room can see has been won

    def turned_to(self, gold: int) -> "SuperMatchView":
        """The view once the answers worth that much or less have been turned over."""
        rows = {worth: text for worth, text in self.rows.items() if worth <= gold}
        return replace(self, rows=rows, won=self.won if self.won <= gold else 0)


@dataclass(frozen=True)
class HeadToHeadView:
    """A Head to Head card. It has no pick until that is revealed."""

    boards: Boards
    card: CardFace
    seconds: int | None  # that the clock will start with, until it does
    contestant: int
    options: tuple[str, ...]
    locked: bool
    group: int | None  # the room's choice
    pick: int | None
    match: bool
    prize: str  # in the finale

    def before_the_pick(self) -> "HeadToHeadView":
        return replace(self, pick=None, match=False)


def view(
    state: BlanketyState, seconds: int | None = None
) -> Boards | BlankView | SuperMatchView | HeadToHeadView:
    """All that the rules have revealed. `seconds` is the length of the next clock."""
    match state.stage:
        case BlankTurn():
            return blank_view(state, seconds)
        case SuperMatch():
            return super_match_view(state, seconds)
        case HeadToHead():
            return head_to_head_view(state, seconds)
    return _boards(state)


def blank_view(state: BlanketyState, seconds: int | None = None) -> BlankView:
    turn = state.stage
    assert isinstance(turn, BlankTurn)
    return BlankView(
        card=face_of(turn),
        step=turn.step,
        options=turn.options,
        locked=frozenset(turn.answers),
        on_paper=turn.on_paper,
        seconds=seconds,
        boards=_boards(state),
        turn=state.turn,
        answers=_answers(state, turn) if _revealed(turn.step) else (),
        full=state.contestant,
    )


def super_match_view(state: BlanketyState, seconds: int | None = None) -> SuperMatchView:
    match = state.stage
    assert isinstance(match, SuperMatch) and state.contestant is not None
    rows = {TOP_GOLD - row: text for row, text in enumerate(match.card.answers)}
    return SuperMatchView(
        boards=_boards(state),
        card=CardFace(match.card.text, match.card.side),
        seconds=seconds if match.step is Step.READING else None,
        contestant=state.contestant,
        answer=match.answer,
        rows=rows if _revealed(match.step) else {},
        won=match.gold if match.gold and match.sure else 0,
    )


def head_to_head_view(state: BlanketyState, seconds: int | None = None) -> HeadToHeadView:
    duel = state.stage
    assert isinstance(duel, HeadToHead) and state.contestant is not None
    return HeadToHeadView(
        boards=_boards(state),
        card=CardFace(duel.card.text, duel.card.side),
        seconds=seconds if duel.step is Step.READING else None,
        contestant=state.contestant,
        options=duel.options,
        locked=duel.pick is not None,
        group=duel.group,
        pick=duel.pick if _revealed(duel.step) else None,
        match=duel.match,
        prize=state.prize,
    )


def _revealed(step: Step) -> bool:
    return step in (Step.JUDGING, Step.SCORED)


def _boards(state: BlanketyState) -> Boards:
    boards = (
        Board(
            player,
            red=state.red.get(player.seat, 0),
            gold=state.gold.get(player.seat, 0),
            points=state.points.get(player.seat, 0),
        )
        for player in state.players
    )
    return Boards(state.settings, tuple(boards))


def _answers(state: BlanketyState, turn: BlankTurn) -> tuple[Answer, ...]:
    order = [state.turn, *state.rivals]
    if turn.on_paper:
        # Panellists go last, or someone could claim to have written what a panellist said.
        order.sort(key=lambda seat: seat not in state.people)
    # Each laugh is shown where it was given, since a shared count would give a match away.
    laughs = [each.seat for each in turn.laughs.values() if may_laugh_at(turn, each.seat, each.own)]
    return tuple(
        Answer(
            seat,
            turn.answers.get(seat),
            None if seat in turn.unsure else seat in turn.matched,
            laughs.count(seat),
        )
        for seat in order
    )
