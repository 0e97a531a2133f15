"""Awards for the end of a game, drawn from what happened in it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.engine.counting import counted
from game.engine.cues import Award
from game.engine.events import PlayerJoined, PlayerLeft
from game.engine.history import Moment
from game.games.blankety_blank.rules.events import CountersWon, GoldWon
from game.games.shared.feats import Feat, best_of_each_kind


def _matching_pairs(moments: Sequence[Moment]) -> Counter[frozenset[int]]:
    """How many times each pair of players matched each other."""
    turns = (event for event, _ in moments if isinstance(event, CountersWon))
    return Counter(frozenset((won.turn, seat)) for won in turns for seat in won.matched)


def awards(moments: Sequence[Moment]) -> tuple[Award, ...]:
    """The best feat of each kind by players who are still here. The earlier wins a tie."""
    return tuple(best_of_each_kind(_feats(_of_those_still_seated(moments))))


def _of_those_still_seated(moments: Sequence[Moment]) -> list[Moment]:
    """The wins of those who are still playing. A newcomer does not inherit a seat's feats."""
    kept: list[Moment] = []
    gone: set[int] = set()
    for event, spent in reversed(moments):
        match event:
            case PlayerLeft(seat) | PlayerJoined(seat):
                gone.add(seat)
            case CountersWon(turn, matched, winners) if turn not in gone:
                stayed = tuple(seat for seat in matched if seat not in gone)
                kept.append((CountersWon(turn, stayed, winners), spent))
            case GoldWon(seat) if seat not in gone:
                kept.append((event, spent))
    return kept[::-1]


def _feats(moments: Sequence[Moment]) -> Iterator[Feat]:
    gold: Counter[int] = Counter()
    for event, _ in moments:
        if isinstance(event, GoldWon):
            gold[event.seat] += event.gold
        elif isinstance(event, CountersWon) and (matches := len(event.matched)) > 1:
            yield Feat(matches, Award("Mind reader", (event.turn,), f"{matches} matches at once"))
    for pair, matches in _matching_pairs(moments).items():
        feat = counted(matches, "match", "matches")
        yield Feat(matches, Award("Most in tune", tuple(sorted(pair)), feat))
    for seat, won in gold.items():
        yield Feat(won, Award("Golden touch", (seat,), f"{won} gold won"))
