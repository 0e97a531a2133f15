"""Play some typical rooms through SDL events, and count the presses that each needs.

python -m tools.benchmarks.presses
"""

import tempfile
from collections.abc import Callable
from pathlib import Path

from game.engine.devices import Device
from game.engine.offers import Offer
from game.games.blankety_blank.game import GAME as BLANKETY_BLANK
from game.games.doubletake.game import GAME as DOUBLETAKE
from game.games.shared.answer_options import AnswerOptions
from game.games.shared.rules.cards import Style
from tools.rigs.rig import Rig

# From the quick list, and not in its order, so that the cursor has to travel.
_FOUR = ("Dad", "Gran", "Mum", "Nan")
_EIGHT = ("Dad", "Auntie", "Mum", "Little Sis", "Gran", "Big Bro", "Uncle", "Grandad")


def four_controllers(rig: Rig) -> int:
    for _ in range(4):
        rig.join()
    return _to_the_first_clock(rig)


def four_named_controllers(rig: Rig) -> int:
    for name in _FOUR:
        _name(rig, rig.join(), name)
    return _to_the_first_clock(rig)


def eight_on_one_controller(rig: Rig) -> int:
    _name(rig, rig.join(), _EIGHT[0])
    rig.take("add")
    for name in _EIGHT[1:]:
        rig.take(f"name/{name}")
    assert tuple(seat.name for seat in rig.table.people) == _EIGHT
    return _to_the_first_clock(rig)


def pick_turn(rig: Rig) -> int:
    """From one clock to the next, less the answers themselves."""
    pads = [rig.join() for _ in range(4)]
    _start_blankety_blank(rig, Style.PICK)
    for seat, pad in enumerate(pads):
        rig.take(f"answer/{seat}/{seat // 2}", pad)
    _to_the_next_clock(rig)
    return rig.presses - len(pads)


def paper_turn_with_eight(rig: Rig) -> int:
    _seat_eight(rig)
    _start_blankety_blank(rig, Style.PAPER)
    rig.take("ready")
    for rival in range(7):
        _take_next(rig, "match" if rival in (1, 4) else "no-match")
    _to_the_next_clock(rig)
    return rig.presses


def doubletake_round(rig: Rig) -> int:
    """From casting to casting."""
    _seat_eight(rig)
    rig.evening.start(DOUBLETAKE)
    rig.presses = 0
    for offer in ("cast/", "peek", "go"):
        _take_next(rig, offer)
    for _ in range(4):
        _take_next(rig, "correct")
        _take_next(rig, "name/")
    _wait(rig, lambda: _offered(rig, "cast/"))
    assert sum(rig.match.game.tally(rig.match.state)["points"]) == 4 * 3
    return rig.presses


def show_paper_card(rig: Rig) -> int:
    """Eight on one controller. Two match the Star, and a third gets the room's laugh."""
    _start_the_show(rig)
    star = rig.match.director.state.star
    first, second, funny, *_ = (seat for seat in rig.match.people if seat != star)
    rig.take_each("ready", f"mark/{first}", f"mark/{second}", "done", f"laugh/{funny}")
    _wait(rig, lambda: _offered(rig, "peek"))
    assert sum(rig.match.game.tally(rig.match.state)["points"]) == 5
    return rig.presses


def show_mime(rig: Rig) -> int:
    _start_the_show(rig)
    rig.take_each("ready", "done")
    rig.presses = 0
    rig.take_each("peek", "go", *("correct", "name") * 4)
    _wait(rig, lambda: _offered(rig, "ready"))
    assert sum(rig.match.game.tally(rig.match.state)["points"]) == 4 * 3
    return rig.presses


ROOMS: dict[str, Callable[[Rig], int]] = {
    "Four controllers, launch to the first card": four_controllers,
    "The same, with names": four_named_controllers,
    "Eight named people on one controller, launch to the first card": eight_on_one_controller,
    "A Pick turn, beyond the answers": pick_turn,
    "A Paper turn with eight": paper_turn_with_eight,
    "A DoubleTake round on one controller, with four guessed": doubletake_round,
    "The show on one controller: a Paper card on which four score": show_paper_card,
    "The show on one controller: a mime, with four guessed": show_mime,
}


def seconds_to_the_first_clock(rig: Rig) -> float:
    """From Start, with four controllers, the presenter's voice, and no press to hurry it."""
    rig.audio.working = True
    for _ in range(4):
        rig.join()
    rig.take("start/show")
    for tenths in range(2000):
        if rig.match.clock_running:
            return tenths / 10
        rig.gate.tick(100)
    raise TimeoutError("the clock never started")


def _name(rig: Rig, pad: Device, name: str) -> None:
    if pad == rig.table.host:
        rig.take("name")
        rig.take(f"name/{name}")
    while rig.table.on(pad)[0].name != name:
        rig.take("name/next", pad)


def _seat_eight(rig: Rig) -> None:
    pad = rig.join()
    for name in _EIGHT[1:]:
        rig.table.add(pad, name)


def _start_blankety_blank(rig: Rig, style: Style) -> None:
    rig.evening.options(AnswerOptions).style = style
    rig.evening.start(BLANKETY_BLANK)
    _wait(rig, lambda: rig.match.clock_running)
    rig.presses = 0


def _start_the_show(rig: Rig) -> None:
    _seat_eight(rig)
    _to_the_first_clock(rig)
    rig.presses = 0


def _to_the_first_clock(rig: Rig) -> int:
    rig.take("start/show")
    _wait(rig, lambda: rig.match.clock_running)
    return rig.presses


def _to_the_next_clock(rig: Rig) -> None:
    _wait(rig, lambda: not rig.match.clock_running)
    _wait(rig, lambda: rig.match.clock_running)


def _offered(rig: Rig, start_of_id: str) -> Offer | None:
    offers = rig.gate.offers(rig.table.host)
    return next((each for each in offers if each.live and each.id.startswith(start_of_id)), None)


def _take_next(rig: Rig, start_of_id: str) -> None:
    _wait(rig, lambda: _offered(rig, start_of_id))
    offer = _offered(rig, start_of_id)
    assert offer
    rig.take(offer.id)


def _wait(rig: Rig, done: Callable[[], object]) -> None:
    """With nobody pressing anything. Time passes undrawn, which is quicker."""
    for _ in range(2000):
        if done():
            return rig.frame()
        rig.gate.tick(100)
    raise TimeoutError(f"it waits for a press at: {rig.match.beat.words}")


def main() -> None:
    for room, count in ROOMS.items():
        with tempfile.TemporaryDirectory() as home, Rig(Path(home)) as rig:
            print(f"{count(rig):3}  {room}")
    times = []
    for seed in range(10):
        with tempfile.TemporaryDirectory() as home, Rig(Path(home), seed) as rig:
            times.append(seconds_to_the_first_clock(rig))
    print(f"Start to the first clock, over ten deals: {min(times):.0f} to {max(times):.0f} seconds")


if __name__ == "__main__":
    main()
