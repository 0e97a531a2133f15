"""Awards for miming and guessing, drawn from what happened in a game."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from game.engine.counting import counted
from game.engine.cues import Award
from game.engine.events import ClockStarted, PlayerLeft
from game.engine.history import Moment
from game.games.shared.feats import Feat, best_of_each_kind
from game.games.shared.mime.rules import events


def awards(moments: Sequence[Moment], people: Collection[int]) -> list[Award]:
    """The best feat of each kind by those who are still in the game. The earlier wins a tie."""
    # Whoever takes over a seat does not take over its feats.
    stayed = set(people) - {event.seat for event, _ in moments if isinstance(event, PlayerLeft)}
    return best_of_each_kind(
        feat for feat in _feats(moments) if stayed.issuperset(feat.award.seats)
    )


def _feats(moments: Sequence[Moment]) -> Iterator[Feat]:
    """Everything in a game's mimes that might win an award."""
    guesses: Counter[int] = Counter()
    took: dict[int, int] = {}  # ms for each guessed phrase of the card in play
    began = 0  # when the actors began their present phrase, by the card's clock
    for event, spent in moments:
        match event:
            case ClockStarted():
                took = {}
                began = 0
            case events.Guessed(line):
                took[line] = spent - began
                began = spent
            case events.Skipped() | events.CallRuled(upheld=True):
                began = spent
            case events.PointsWritten(actors, guessed):
                if len(actors) == 2:
                    feat = counted(len(guessed), "phrase", "phrases") + " in a round"
                    yield Feat(len(guessed), Award("Best double act", actors, feat))
                for line, takers in guessed:
                    guesses.update(takers)
                    if takers and took.get(line):
                        feat = f"{took[line] / 1000:.1f} seconds"
                        yield Feat(1 / took[line], Award("Quickest guess", takers, feat))
    for seat, right in guesses.items():
        yield Feat(right, Award("Sharpest eye", (seat,), counted(right, "guess", "guesses")))
