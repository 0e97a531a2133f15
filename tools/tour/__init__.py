"""A walk through every scene and phase, which stops wherever there is something to look at."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game.cards import kinds
from game.cards.kinds import BlankCard, DoubleTakeCard, Kind, Phrase, SuperMatchCard
from game.cards.writing import write_deck
from game.party.controls import KEYBOARD, Action
from game.phones.line import Phones
from game.tv.demo import NAMES
from tools.rig import Rig
from tools.tour import blankety_blank, doubletake, menus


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


def tour(home: Path, cast: Cast) -> Iterator[tuple[str, Rig]]:
    if cast.longest:
        _write_longest_decks(home / "decks")
    with Rig(home) as rig:
        rig.party.phones = Phones(rig.party, "127.0.0.1", 0)
        rig.scene.refresh()
        if cast.longest:
            decks = rig.party.library.decks
            rig.party.preferences.decks_off = tuple(n for n in decks if n.startswith("box/"))
        for stop in _stops(rig, cast):
            if stop != "notice":
                rig.studio.toast.message = ""
            rig.frame(0)
            yield stop, rig


def _stops(rig: Rig, cast: Cast) -> Iterator[str]:
    yield "lobby-empty"
    for number, name in enumerate(cast.names):
        seat = rig.table.on(rig.join())[0] if number < cast.pads else rig.table.add(KEYBOARD)
        rig.table.rename(seat.seat, name)
    rig.choose("Start", Action.LEFT)
    yield "lobby"
    yield from menus.lobby(rig)
    yield from menus.editor(rig)
    yield from blankety_blank.pick(rig, *(8, 12) if cast.longest else (len(cast.names), 6))
    yield from blankety_blank.super_match(rig, "W" * 24 if cast.longest else "custard")
    yield from blankety_blank.head_to_head(rig)
    yield from blankety_blank.written_answers(rig)
    yield from doubletake.one_round(rig)
    yield from doubletake.sudden_death(rig)
    yield from doubletake.all_tied(rig)
    yield from menus.troubles(rig)
    yield from blankety_blank.with_panellists(rig)


def _write_longest_decks(folder: Path) -> None:
    def filled(start: str, length: int) -> str:
        return (start + " Mammoth wombats WOW Mum" * 8)[:length].rstrip().ljust(length, "m")

    answers = tuple(filled(f"{n} <b>", kinds.LONGEST_ANSWER) for n in range(8))
    half = filled("Жук", kinds.LONGEST_HALF)
    phrases = tuple(Phrase(half, half, filled(str(n), kinds.LONGEST_PHRASE)) for n in range(6))
    super_match = SuperMatchCard(filled("___", kinds.LONGEST_SUPER_MATCH), "gold", answers[:3])
    for kind, card in (
        (Kind.BLANKS, BlankCard(filled("Ωμέγα ___", kinds.LONGEST_SENTENCE), "yellow", answers)),
        (Kind.SUPER_MATCH, super_match),
        (Kind.DOUBLETAKE, DoubleTakeCard(filled("Жук", kinds.LONGEST_CATEGORY), phrases)),
    ):
        write_deck(folder / f"long-{kind}.yaml", filled(kind, 60), kind, "family", [card])
    (folder / "broken.yaml").write_text("kind: blanks\ncards:\n  - text: The vicar left on foot.\n")
