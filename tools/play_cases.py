"""Play worked games through the real rules, and print where each ends as a line of JSON.

    python tools/play_cases.py tests/rules/rulebook.yaml

That file's opening comment describes the cases.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.cards.kinds import BlankCard, DoubleTakeCard, Phrase, SuperMatchCard
from game.engine.moves import CarryOn, Settle, StartClock
from game.engine.players import Player
from game.engine.refusal import Refused, require
from game.engine.stages import Over, Standings
from game.games.blankety_blank.rules import moves as blankety_moves
from game.games.blankety_blank.rules.settings import BlanketySettings, Style
from game.games.blankety_blank.rules.state import BlanketyState
from game.games.doubletake.rules import moves as doubletake_moves
from game.games.doubletake.rules.settings import DoubleTakeSettings
from game.games.doubletake.rules.state import DoubleTakeState, Round, Step
from game.party import either_game
from game.party.either_game import Game, Settings
from game.party.verdicts import compare_answers

Case = dict[str, Any]

BLANK = BlankCard("The vicar arrived on a ___.")
SUPER_MATCH = SuperMatchCard("Tea ___", None, ("bag", "pot", "time"))
DOUBLETAKE = DoubleTakeCard("Weather", (Phrase("rain", "bow", "rainbow"),) * 6)
START = StartClock(None)
STEPS = ("answers", "super_match", "head_to_head", "co_star", "actors")


class Table:
    """One case in play. Its methods yield moves, and see each one's result before the next."""

    def __init__(self, case: Case) -> None:
        self.names = [str(name) for name in case["players"]]
        given = (case.get("settings") or {}).items()
        chosen = {name: value for name, value in given if value is not None}
        counters = {name: chosen.pop(name) for name in ("red", "gold", "forfeit") if name in chosen}
        settings: Settings = DoubleTakeSettings(**chosen)  # each game ignores the other's
        if Game(case["game"]) is Game.BLANKETY_BLANK:
            counters.setdefault("red", len(self.names))
            settings = BlanketySettings(**counters, style=Style.OWN_WORDS)
        players = [Player(seat, name) for seat, name in enumerate(self.names)]
        self.state = either_game.start(players, settings, first=0)

    def play(self, step: Case) -> None:
        for move in self._moves(step):
            self.state, _ = either_game.play(self.state, move)
        if isinstance(self.state.stage, Standings):
            self.state, _ = either_game.play(self.state, CarryOn())

    def _seat(self, name: object) -> int:
        require(str(name) in self.names, f"{name} is not playing.")
        return self.names.index(str(name))

    def _seats(self, names: object) -> tuple[int, ...]:
        return tuple(map(self._seat, names if isinstance(names, list) else [names]))

    def _moves(self, step: Case) -> Iterator[either_game.Move]:
        if not any(kind in step for kind in STEPS):
            raise ValueError(f"a step has one of {', '.join(STEPS)}")
        if "co_star" in step or "actors" in step:
            yield from self._round(step)
            return
        state = self.state
        if not isinstance(state, BlanketyState):
            raise Refused("That step belongs to the other game.")
        if "answers" in step:
            answers = [None if text is None else str(text) for text in step["answers"]]
            require(len(answers) == len(self.names), "Everyone has one answer.")
            yield from (blankety_moves.Deal(BLANK), START)
            yield from (
                blankety_moves.LockAnswer(*locked) for locked in enumerate(answers) if locked[1]
            )
            # Nobody is there to ask, so a doubtful pair is a miss.
            yield blankety_moves.Reveal(compare_answers(dict(enumerate(answers)), state.turn).same)
        elif "super_match" in step:
            yield from (
                blankety_moves.Deal(SUPER_MATCH, (0, 1, 2)),
                START,
                blankety_moves.FinalAnswer(),
            )
            yield blankety_moves.MarkGold(step["super_match"])
        else:
            if step["head_to_head"] not in ("match", "miss"):
                raise ValueError("a head_to_head is a match or a miss")
            yield blankety_moves.Deal(SUPER_MATCH, (0, 1, 2))
            yield from (blankety_moves.LockPick(state.contestant or 0, 0), START)
            yield blankety_moves.Highlight(0 if step["head_to_head"] == "match" else 1)
            yield blankety_moves.CloseDebate(drawn=2)
        yield Settle()
        if not isinstance(self.state.stage, Over):
            yield CarryOn()

    def _round(self, step: Case) -> Iterator[either_game.Move]:
        if "co_star" in step:
            actor = self._seat(step["co_star"])
            yield doubletake_moves.ChooseCoStar(actor)
        else:
            actors = self._seats(step["actors"])
            yield doubletake_moves.ChooseActors(actors)
            actor = actors[0]
        yield from (doubletake_moves.Deal(DOUBLETAKE, black=actor), START)
        for call in step.get("calls") or []:
            if call in ("skip", "half"):
                yield doubletake_moves.Skip() if call == "skip" else doubletake_moves.Half()
            elif "correct" in call:
                yield doubletake_moves.Correct(self._seats(call["correct"]))
            elif "broken" in call:
                yield doubletake_moves.CallBrokenRule()
                yield doubletake_moves.RuleOnCall(self._seat(call["broken"]), call["upheld"])
            else:
                raise ValueError("a call is skip, half, correct or broken")
        if isinstance(self.state.stage, Round) and self.state.stage.step is Step.ACTING:
            yield doubletake_moves.TimeUp()
        yield from (doubletake_moves.ShowRecap(), Settle())

    def report(self) -> Case:
        state = self.state
        if isinstance(state, DoubleTakeState):
            tied = tuple(state.sudden_death)
            next_up, up = ("sudden_death", None) if tied else ("round", state.star)
            eligible = () if isinstance(state.stage, Over) else tied or state.castable
            scores: Case = {
                "points": list(state.points.values()),
                "cards": list(state.cards.values()),
                "eligible": [self.names[seat] for seat in eligible],
            }
        else:
            next_up, up = "blank_round", state.turn
            if state.contestant is not None:
                next_up = "head_to_head" if state.challenging else "super_match"
                up = state.contestant
            scores = {"red": list(state.red.values()), "gold": list(state.gold.values())}
        if isinstance(state.stage, Over):
            next_up, up = "over", state.stage.winners[0]
        return {"next": next_up, "up": None if up is None else self.names[up], **scores}


def play_case(case: Case) -> Case:
    """The state after the last step, or the number of the refused one (0 for the set-up)."""
    number = 0
    try:
        table = Table(case)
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
