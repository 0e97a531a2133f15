"""What may be seen of DoubleTake. The card's phrases are for its actors until the recap."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.cards.kinds import Phrase
from game.engine.players import Player
from game.engine.stages import Over
from game.games.doubletake.rules.state import Casting, DoubleTakeState, Line, Round, SheetRow, Step


@dataclass(frozen=True)
class DoubleTakeView:
    """The scores, which are always on show."""

    players: tuple[Player, ...]
    points: Mapping[int, int]
    cards: Mapping[int, int]
    sheet: tuple[SheetRow, ...]
    rounds: int  # how many the game will have, barring a tie
    star: int
    sudden_death: Mapping[int, int]
    overtime: bool
    all_tied: bool
    last_round: bool


@dataclass(frozen=True)
class DoubleTakeScores(DoubleTakeView):
    winners: tuple[int, ...]


@dataclass(frozen=True)
class CastingView(DoubleTakeView):
    castable: tuple[int, ...]
    new_partners: tuple[int, ...]


@dataclass(frozen=True)
class ActingView(DoubleTakeView):
    step: Step
    category: str
    deck: str
    number: int
    actors: tuple[int, ...]
    audience: tuple[int, ...]
    guessers: tuple[int, ...]
    lines: tuple[Line, ...]
    current: int
    latest_guess: int | None
    wrong_calls: tuple[int, ...]
    takes: Mapping[int, int]  # this round's points so far
    decided: bool  # sudden death has been won on this card
    phrases: tuple[Phrase, ...]  # empty until the recap


@dataclass(frozen=True)
class SecretCard:
    phrases: tuple[Phrase, ...]
    black: int
    white: int


def view(state: DoubleTakeState) -> DoubleTakeView:
    stage = state.stage
    race, winner = state.race(stage) if isinstance(stage, Round) else (state.sudden_death, None)
    rounds = len(state.sheet) + sum(max(0, state.quota - state.cards[s]) for s in state.present)
    table = (
        state.players,
        state.points,
        state.cards,
        state.sheet,
        rounds,
        state.star,
        race,
        state.overtime,
        state.all_tied,
        state.last_round,
    )
    if isinstance(stage, Casting):
        had = {seat for row in state.sheet if state.star in row.actors for seat in row.actors}
        new = tuple(seat for seat in state.castable if seat not in had)
        return CastingView(*table, state.castable, () if state.sudden_death else new)
    if not isinstance(stage, Round):
        return DoubleTakeScores(*table, stage.winners if isinstance(stage, Over) else ())
    return ActingView(
        *table,
        step=stage.step,
        category=stage.card.category,
        deck=stage.card.deck,
        number=stage.card.number,
        actors=state.actors,
        audience=state.audience,
        guessers=state.guessers,
        lines=stage.lines,
        current=stage.current,
        latest_guess=stage.guessed[-1] if stage.guessed else None,
        wrong_calls=stage.wrong_calls,
        takes=state.round_points(stage),
        decided=winner is not None,
        phrases=stage.card.phrases if stage.step is Step.RECAP else (),
    )


def secret_card(state: DoubleTakeState, seat: int) -> SecretCard | None:
    """The card in play, if that seat is acting it."""
    stage = state.stage
    if not isinstance(stage, Round) or seat not in state.actors:
        return None
    white = next((actor for actor in state.actors if actor != stage.black), stage.black)
    return SecretCard(stage.card.phrases, stage.black, white)
