"""Play worked games through the real rules, and print where each ends as a line of JSON.

    python tools/play_cases.py tests/rules/rulebook.yaml

The opening comments of that file, and of equal-turns.yaml and running-order.yaml beside it,
describe the cases.
"""

import argparse
import json
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.cards.kinds import BlankCard, DoubleTakeCard, Kind, Phrase, SuperMatchCard
from game.engine.moves import CarryOn, ComeBack, Join, Settle, SitOut, StartClock
from game.engine.players import FEWEST_SEATS, MOST_SEATS, Player
from game.engine.refusal import Refused, require
from game.engine.stages import Dealing, Standings
from game.games.blankety_blank.rules import moves as blankety_moves
from game.games.blankety_blank.rules import play as blankety
from game.games.blankety_blank.rules.settings import SHOW_RED, BlanketySettings
from game.games.blankety_blank.rules.state import BlanketyState, TurnsOver
from game.games.blankety_blank.verdicts import compare_answers
from game.games.doubletake.rules import moves as doubletake_moves
from game.games.doubletake.rules import play as doubletake
from game.games.doubletake.rules.settings import DoubleTakeSettings
from game.games.doubletake.rules.state import DoubleTakeState
from game.games.shared.mime.rules import moves as mime_moves
from game.games.shared.rules.cards import Style
from game.games.shared.rules.moves import Deal, Laugh, LockAnswer
from game.games.show import verdicts
from game.games.show.rules import moves as show_moves
from game.games.show.rules import play as show
from game.games.show.rules.acts import GrandFinal, SuperMatch
from game.games.show.rules.settings import SEATS_WITH_PANELLISTS, Length, TonightSettings
from game.games.show.rules.state import ShowBlank, ShowState, ShowSuperMatch

Case = dict[str, Any]

BLANK = BlankCard("The vicar arrived on a ___.")
SUPER_MATCH = SuperMatchCard("Tea ___", None, ("bag", "pot", "time"))
DOUBLETAKE = DoubleTakeCard("Weather", (Phrase("rain", "bow", "rainbow"),) * 6)
START = StartClock(None)
CARD_STEPS = ("answers", "super_match", "head_to_head", "co_star", "actors", "calls")
STEPS = (*CARD_STEPS, "join", "sit_out", "back")
SUPER_MATCH_ANSWERS = {"first": "bag", "second": "pot", "third": "time", "other": "walrus"}
SETTINGS = ("red", "gold", "forfeit", "length", "short", "take", "cards", "points")


class Table(ABC):
    """One case in play. Its methods yield moves, and see each one's result before the next."""

    rules: Any
    state: Any

    def __init__(self, case: Case) -> None:
        self.seats = {str(name): seat for seat, name in enumerate(case["players"])}
        self.players = [Player(seat, name) for name, seat in self.seats.items()]
        given = (case.get("settings") or {}).items()
        self.chosen = {name: value for name, value in given if value is not None}
        if unknown := set(self.chosen) - set(SETTINGS):
            raise ValueError(f"{unknown.pop()} is not a setting")

    @abstractmethod
    def card(self, step: Case) -> Iterator[object]: ...

    @abstractmethod
    def report(self) -> Case: ...

    def play(self, step: Case) -> None:
        for move in self._moves(step):
            self.state, _ = self.rules.play(self.state, move)

    def settings(self, *names: str) -> Case:
        """Each game ignores the other's."""
        return {name: self.chosen[name] for name in names if name in self.chosen}

    def seat(self, name: object) -> int:
        require(str(name) in self.seats, f"{name} is not playing.")
        return self.seats[str(name)]

    def names(self, seats: Iterable[int]) -> list[str]:
        names = {seat: name for name, seat in self.seats.items()}
        return [names[seat] for seat in seats]

    def listed(self, *scores: str) -> Case:
        seats = self.seats.values()
        return {each: [getattr(self.state, each)[seat] for seat in seats] for each in scores}

    def answers(self, given: list[object]) -> dict[int, str]:
        """A list with a place for every seat, less those that hold nothing."""
        require(len(given) == len(self.seats), "Everyone has one answer.")
        return {seat: str(text) for seat, text in enumerate(given) if text not in (None, "")}

    def seat_panellists(self, seats: int) -> None:
        """Panellists make up the numbers, from the last seat down. They give no answers here."""
        spare = range(MOST_SEATS - seats + len(self.seats), MOST_SEATS)
        self.players += [Player(seat, "Panellist", panellist=True) for seat in spare]

    def several(self, names: object) -> tuple[int, ...]:
        return tuple(map(self.seat, names if isinstance(names, list) else [names]))

    def acting(self, step: Case) -> Iterator[object]:
        """A dealt DoubleTake card, from the start of its clock to its points."""
        moves = mime_moves
        yield START
        for call in step.get("calls") or []:
            if call in ("skip", "half"):
                yield moves.Skip() if call == "skip" else moves.Half()
            elif "correct" in call:
                yield moves.Correct(self.several(call["correct"]))
            elif "broken" in call:
                yield moves.CallBrokenRule()
                yield moves.RuleOnCall(self.seat(call["broken"]), call["upheld"])
            else:
                raise ValueError("a call is skip, half, correct or broken")
        if self.state.clock_running:
            yield moves.TimeUp()
        yield from (moves.ShowRecap(), Settle())

    def _moves(self, step: Case) -> Iterator[object]:
        if not any(kind in step for kind in STEPS):
            raise ValueError(f"a step has one of {', '.join(STEPS)}")
        if "join" in step:
            name = str(step["join"])
            require(name not in self.seats, f"{name} is already playing.")
            self.seats[name] = len(self.seats)
            yield Join(self.seats[name], name)
        elif "sit_out" in step:
            yield SitOut(self.seat(step["sit_out"]))
        elif "back" in step:
            yield ComeBack(self.seat(step["back"]))
        else:
            yield from self.card(step)
        if isinstance(self.state.stage, Standings):
            yield CarryOn()
        if isinstance(self.state.stage, TurnsOver):
            yield blankety_moves.OfferPrize("a teapot")


class BlanketyTable(Table):
    rules = blankety
    state: BlanketyState

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        if (length := self.chosen.get("length")) not in (None, "show"):
            raise ValueError("the only length is show")
        counters = {"red": SHOW_RED if length else len(self.seats)}
        counters |= self.settings("red", "gold", "forfeit")
        settings = BlanketySettings(**counters, style=Style.OWN_WORDS, show=bool(length))
        if length:
            self.seat_panellists(FEWEST_SEATS)
        self.state = blankety.start(self.players, settings, first=0)

    def card(self, step: Case) -> Iterator[object]:
        moves, state = blankety_moves, self.state
        if "answers" in step:
            answers = self.answers(step["answers"])
            yield from (Deal(BLANK), START)
            yield from (LockAnswer(seat, text) for seat, text in answers.items())
            # Nobody is there to ask, so a doubtful pair is a miss.
            yield moves.Reveal(compare_answers(answers, state.turn).same)
        elif "super_match" in step:
            yield from (Deal(SUPER_MATCH, (0, 1, 2)), START, moves.FinalAnswer())
            yield moves.MarkGold(step["super_match"])
        elif "head_to_head" in step:
            if step["head_to_head"] not in ("match", "miss"):
                raise ValueError("a head_to_head is a match or a miss")
            yield Deal(SUPER_MATCH, (0, 1, 2))
            yield from (moves.LockPick(state.contestant or 0, 0), START)
            yield moves.CloseDebate(drawn=0 if step["head_to_head"] == "match" else 1)
        else:
            raise Refused("That step belongs to the other game.")
        yield Settle()
        if not self.state.winners:
            yield CarryOn()

    def report(self) -> Case:
        state = self.state
        next_up, up = "blank_round", state.turn
        if state.contestant is not None:
            next_up, up = "head_to_head" if state.challenging else "super_match", state.contestant
        if state.winners:
            next_up = "over"
        show = ("points", "turns") if state.settings.show else ()
        return {"next": next_up, "up": self.names([up])[0], **self.listed("red", "gold", *show)}


class DoubleTakeTable(Table):
    rules = doubletake
    state: DoubleTakeState

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        settings = DoubleTakeSettings(**self.settings("short", "take"))
        state = doubletake.start(self.players, settings, first=0)
        points = self.chosen.get("points", state.brought.values())
        brought = dict(zip(state.seats, points, strict=True))
        self.state = replace(state, quota=self.chosen.get("cards", state.quota), brought=brought)

    def card(self, step: Case) -> Iterator[object]:
        moves = doubletake_moves
        if "co_star" in step:
            yield moves.ChooseCoStar(self.seat(step["co_star"]))
        elif "actors" in step:
            yield moves.ChooseActors(self.several(step["actors"]))
        else:
            raise Refused("That step belongs to the other game.")
        yield moves.Deal(DOUBLETAKE, black=self.state.actors[0])
        yield from self.acting(step)

    def report(self) -> Case:
        state = self.state
        next_up, up, eligible = "round", self.names([state.star]), state.castable
        if state.winners:
            next_up, up, eligible = "over", self.names(state.winners), ()
        elif state.sudden_death:
            next_up, up, eligible = "sudden_death", [], tuple(state.sudden_death)
        scores = {**self.listed("points", "cards"), "eligible": self.names(eligible)}
        return {"next": next_up, "up": next(iter(up), None), **scores}


class ShowTable(Table):
    rules = show
    state: ShowState

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        length = Length(self.chosen.get("length", Length.usual_for(len(self.seats))))
        if len(self.seats) < FEWEST_SEATS:
            self.seat_panellists(SEATS_WITH_PANELLISTS)
        opening = show.start(self.players, TonightSettings(Style.OWN_WORDS, length))
        self.state, _ = show.play(opening, show_moves.OpenShow(opening.people, "a teapot"))

    def card(self, step: Case) -> Iterator[object]:
        if "answers" in step:
            yield from self._blank(step)
        elif "super_match" in step:
            yield from self._super_match(step["super_match"])
        elif "calls" in step and not {"co_star", "actors"} & set(step):
            require(self.state.actors, "No mime is due.")
            yield show_moves.DealMime(DOUBLETAKE, black=self.state.actors[0])
            yield from self.acting(step)
        else:
            raise Refused("That step belongs to another game.")

    def _blank(self, step: Case) -> Iterator[object]:
        answers = self.answers(step["answers"])
        yield from (Deal(BLANK), START)
        yield from (LockAnswer(seat, text) for seat, text in answers.items())
        assert isinstance(self.state.stage, ShowBlank)
        # Nobody is there to ask, so a doubtful pair is a miss.
        yield replace(verdicts.group_answers(self.state.stage, self.state.star), doubts=())
        for seat, funny in self.answers(step.get("laughs") or [None] * len(self.seats)).items():
            owners = [each for each, text in answers.items() if text == funny]
            require(owners, "Nobody gave that answer.")
            yield Laugh(f"device {seat}", owners[0], own=seat)
        yield from (Settle(), CarryOn())

    def _super_match(self, rows: object) -> Iterator[object]:
        require(isinstance(rows, list), "Everyone plays the show's Super Match.")
        assert isinstance(rows, list)
        answers = self.answers(rows)
        if set(answers.values()) - set(SUPER_MATCH_ANSWERS):
            raise ValueError("a super_match answer is first, second, third, other or null")
        yield from (Deal(SUPER_MATCH), START)
        yield from (LockAnswer(seat, SUPER_MATCH_ANSWERS[row]) for seat, row in answers.items())
        assert isinstance(self.state.stage, ShowSuperMatch)
        yield from (verdicts.value_answers(self.state.stage), Settle(), CarryOn())

    def report(self) -> Case:
        state = self.state
        up: tuple[int, ...] = ()
        if state.winners:
            next_up, up = "over", state.winners
        elif isinstance(state.act, GrandFinal):
            next_up = "final"
        elif isinstance(state.act, SuperMatch):
            next_up = "super_match"
        elif state.stage == Dealing(Kind.DOUBLETAKE):
            next_up, up = "mime", state.actors
        else:
            next_up, up = "blank", (state.act.star,)
        laughs = [state.laughs.totals[seat] for seat in self.seats.values()]
        return {"next": next_up, "up": self.names(up), **self.listed("points"), "laughs": laughs}


TABLES: dict[str, type[Table]] = {
    "blankety-blank": BlanketyTable,
    "doubletake": DoubleTakeTable,
    "show": ShowTable,
}


def play_case(case: Case) -> Case:
    """The state after the last step, or the number of the refused one (0 for the set-up)."""
    if case["game"] not in TABLES:
        raise ValueError(f"{case['game']!r} is not a game")
    number = 0
    try:
        table = TABLES[case["game"]](case)
        for step in case.get("steps") or []:
            number += 1
            table.play(step)
    except Refused:
        return {"refused": number}
    return table.report()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    path = parser.parse_args().file
    try:
        cases = yaml.safe_load(path.read_bytes())
    except (OSError, yaml.YAMLError) as error:
        sys.exit(f"{path} cannot be read: {error}")
    if not isinstance(cases, list):
        sys.exit(f"{path} is not a list of cases.")
    for number, case in enumerate(cases, 1):
        try:
            print(json.dumps(play_case(case)))
        except KeyError as key:
            sys.exit(f"{path}: case {number} lacks {key}")
        except (ValueError, TypeError) as error:
            sys.exit(f"{path}: case {number}: {error}")


if __name__ == "__main__":
    main()
