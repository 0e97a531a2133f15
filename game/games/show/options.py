"""What the table chooses for the show, the show that comes of it, and small tables' best scores."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from game.cards.dealing import Pile
from game.cards.kinds import Kind
from game.engine.evening import EveningForGames
from game.engine.game import Plan
from game.engine.offers import Look, Offer, Setting
from game.games.shared.answer_options import AnswerOptions, answer_rows, chosen_style
from game.games.shared.mime.options import card_way_row
from game.games.shared.rules.cards import Style
from game.games.shared.styles import writes
from game.games.show.lengths import minutes
from game.games.show.rules.settings import (
    MOST_ON_ONE_SIDE,
    SEATS_WITH_PANELLISTS,
    Length,
    TonightSettings,
)

if TYPE_CHECKING:
    from game.games.show.rules.state import ShowState

_PEOPLE_IN_AN_EMPTY_LOBBY = 4  # whom the minutes are given for until someone joins


@dataclass
class ShowOptions:
    """The table's choice of length, and small tables' best scores. Both are stored by name."""

    show_length: Length | None = None  # None goes by how many are playing
    best_totals: dict[str, int] = field(default_factory=dict)  # by `_kind_of_table`


@dataclass
class FormerBestScores:
    """The old show's records stay in the preferences file, and nothing is compared with them."""

    best_alone: int = 0
    best_as_a_pair: int = 0


def best_score(evening: EveningForGames, people: int, length: Length) -> int:
    return evening.options(ShowOptions).best_totals.get(_kind_of_table(people, length), 0)


def keep_records(evening: EveningForGames, state: "ShowState") -> None:
    """Note a finished show's champions, and its score if that is a best."""
    evening.note_champions(state.winners)
    _keep_best_score(evening, state)


def _keep_best_score(evening: EveningForGames, show: "ShowState") -> None:
    length = show.settings.length
    if show.one_side and show.same_side and show.total > best_score(evening, show.began, length):
        evening.options(ShowOptions).best_totals[_kind_of_table(show.began, length)] = show.total


def _kind_of_table(people: int, length: Length) -> str:
    return f"{people} {length}"


def plan(evening: EveningForGames) -> Plan:
    people = _people(evening)
    length = _length(evening)
    style = chosen_style(evening)
    kinds = [kind for kind in Kind if people > 1 or kind is not Kind.DOUBLETAKE]
    one_side = people <= MOST_ON_ONE_SIDE
    best = best_score(evening, people, length)
    occasion = evening.occasion
    table = evening.table
    reigning = () if one_side else occasion.champions_seats(table)
    return Plan(
        TonightSettings(
            style, length, occasion.guests_seat(table), occasion.title, occasion.prize, reigning
        ),
        tuple(map(Pile, kinds)),
        minutes(people, length),
        pens=any(writes(evening, seat, style) for seat in evening.table.people),
        seats=SEATS_WITH_PANELLISTS if one_side else 0,
        note=f"{best} to beat" if best else f"{length.title()} show",
    )


def set_up(evening: EveningForGames) -> list[Offer]:
    people = _people(evening)
    length = _length(evening)
    labels = tuple(f"{each.title()}, {minutes(people, each)} min" for each in Length)
    cards = length.cards_in_a_spot(people)
    about = "One card" if cards == 1 else f"{cards} cards"
    detail = f"{about} about each of you, and {length.mime_seconds} seconds to mime."
    chosen = evening.options(ShowOptions)

    def choose(place: int) -> None:
        # The usual length is stored as no choice, so that it follows the size of the next party.
        wanted = list(Length)[place]
        chosen.show_length = None if wanted is Length.usual_for(people) else wanted

    choice = Setting(labels, list(Length).index(length), choose)
    rows = [Offer("show_length", "Length", choice, look=Look(detail=detail))]
    rows += answer_rows(evening)
    if people > 1:
        rows.append(card_way_row(evening))
    return rows


def rehearse(evening: EveningForGames) -> None:
    evening.options(ShowOptions).show_length = Length.SHORT
    evening.options(AnswerOptions).style = Style.PICK


def _people(evening: EveningForGames) -> int:
    return len(evening.table.people) or _PEOPLE_IN_AN_EMPTY_LOBBY


def _length(evening: EveningForGames) -> Length:
    return evening.options(ShowOptions).show_length or Length.usual_for(_people(evening))
