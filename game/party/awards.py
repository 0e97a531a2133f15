"""Awards for the end of a game, drawn from what happened in it."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from game.engine.counting import counted
from game.engine.events import ClockStarted, PlayerLeft
from game.games.blankety_blank.rules import events as blankety_events
from game.games.doubletake.rules import events as doubletake_events
from game.party.history import Moment


@dataclass(frozen=True)
class Award:
    title: str
    seats: tuple[int, ...]
    feat: str


def awards(moments: Sequence[Moment], present: Collection[int]) -> list[Award]:
    """The best feat of each kind by players who are still `present`. The earlier wins a tie."""
    # A panellist who takes over a seat does not take over its feats.
    left = {event.seat for event, _ in moments if isinstance(event, PlayerLeft)}
    best: dict[str, tuple[float, Award]] = {}
    for merit, award in (*_blankety_feats(moments), *_doubletake_feats(moments)):
        still_here = all(seat in present and seat not in left for seat in award.seats)
        if still_here and merit > best.get(award.title, (0, None))[0]:
            best[award.title] = (merit, award)
    return [award for _, award in best.values()]


def _blankety_feats(moments: Sequence[Moment]) -> Iterator[tuple[float, Award]]:
    pairs: Counter[tuple[int, ...]] = Counter()
    gold: Counter[int] = Counter()
    for event, _ in moments:
        if isinstance(event, blankety_events.CountersWon):
            pairs.update(tuple(sorted((event.turn, seat))) for seat in event.matched)
            if (matches := len(event.matched)) > 1:
                yield matches, Award("Mind reader", (event.turn,), f"{matches} matches at once")
        elif isinstance(event, blankety_events.GoldWon):
            gold[event.seat] += event.gold
    for pair, matches in pairs.items():
        yield matches, Award("Most in tune", pair, counted(matches, "match", "matches"))
    for seat, won in gold.items():
        yield won, Award("Golden touch", (seat,), f"{won} gold won")


def _doubletake_feats(moments: Sequence[Moment]) -> Iterator[tuple[float, Award]]:
    guesses: Counter[int] = Counter()
    took: dict[int, int] = {}
    began = 0
    for event, spent in moments:
        match event:
            case ClockStarted():
                took, began = {}, 0
            case doubletake_events.Guessed(line):
                took[line], began = spent - began, spent
            case doubletake_events.Skipped() | doubletake_events.CallRuled(upheld=True):
                began = spent
            case doubletake_events.PointsWritten(actors, guessed):
                if len(actors) == 2:
                    feat = counted(len(guessed), "phrase", "phrases") + " in a round"
                    yield len(guessed), Award("Best double act", actors, feat)
                for line, takers in guessed:
                    guesses.update(takers)
                    if takers and took.get(line):
                        feat = f"{took[line] / 1000:.1f} seconds"
                        yield 1 / took[line], Award("Quickest guess", takers, feat)
    for seat, right in guesses.items():
        yield right, Award("Sharpest eye", (seat,), counted(right, "guess", "guesses"))
