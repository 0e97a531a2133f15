"""A walk through every scene and phase, which stops wherever there is something to look at.

Each area is a module here with `stops(rig, longest)`. It is handed a lobby with the cast seated,
and yields the name of each stop.
"""

import importlib
import pkgutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game.cards import kinds
from game.cards.kinds import BlankCard, DoubleTakeCard, Kind, Phrase, SuperMatchCard
from game.cards.writing import write_deck
from game.engine.devices import KEYBOARD
from game.tv.demo import NAMES
from tools.rigs.rig import Rig

_NOT_AREAS = ("make_reveal", "screenshots", "steps")
AREAS = tuple(each.name for each in pkgutil.iter_modules(__path__) if each.name not in _NOT_AREAS)


@dataclass(frozen=True)
class Cast:
    names: tuple[str, ...]
    pads: int  # the rest share the keyboard
    longest: bool = False


_AWKWARD_NAMES = (
    "W" * 12,
    "Great-Granny",
    "Αλεξάνδρα Π.",
    "Владислав Ж.",
    "<b>Bold</b>",
    "Ångström\u200b Éa",
    "pygame-gui.O",
    "Mohammed Ali",
)
CASTS = {
    "three": Cast(NAMES[:3], pads=0),
    "eight": Cast(NAMES, pads=8),
    "longest": Cast(_AWKWARD_NAMES, pads=6, longest=True),
}


def tour(home: Path, cast: Cast, area: str) -> Iterator[tuple[str, Rig]]:
    if cast.longest:
        _write_longest_decks(home / "decks")
    with Rig(home) as rig:
        rig.draws_every_frame = True
        if cast.longest:
            decks = rig.evening.household.library.decks
            rig.evening.preferences.decks_off = tuple(n for n in decks if n.startswith("box/"))
        seat(rig, cast)
        for stop in importlib.import_module(f"{__name__}.{area}").stops(rig, cast.longest):
            if stop != "notice":
                rig.tv.toast.message = ""
            rig.app.end_wipe()  # or a stop at a change of set would show the scene before it
            rig.frame(0)
            yield stop, rig


def seat(rig: Rig, cast: Cast) -> None:
    for number, name in enumerate(cast.names):
        rig.table.add(rig.plug_in() if number < cast.pads else KEYBOARD, name)
    rig.gate.close_menus()
    rig.frame()


def _write_longest_decks(folder: Path) -> None:
    def filled(start: str, length: int) -> str:
        return (start + " Mammoth wombats WOW Mum" * 8)[:length].rstrip().ljust(length, "m")

    answers = tuple(filled(f"{n} <b>", kinds.LONGEST_ANSWER) for n in range(8))
    half = filled("Жук", kinds.LONGEST_HALF)
    phrases = tuple(Phrase(half, half, filled(str(n), kinds.LONGEST_PHRASE)) for n in range(6))
    sentence = filled("Ωμέγα {star}’s ___ for {other},", kinds.LONGEST_SENTENCE)
    super_match = SuperMatchCard(filled("___", kinds.LONGEST_SUPER_MATCH), "gold", answers[:3])
    for kind, card in (
        (Kind.BLANKS, BlankCard(sentence, "yellow", answers)),
        (Kind.SUPER_MATCH, super_match),
        (Kind.DOUBLETAKE, DoubleTakeCard(filled("Жук", kinds.LONGEST_CATEGORY), phrases)),
    ):
        write_deck(folder / f"long-{kind}.yaml", filled(kind, 60), kind, "family", [card])
    (folder / "broken.yaml").write_text("kind: blanks\ncards:\n  - text: The vicar left on foot.\n")
