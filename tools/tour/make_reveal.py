"""Film one reveal from the real game, for the top of the README.

python -m tools.tour.make_reveal [OUT]
"""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from game.cards.kinds import BlankCard
from game.engine.devices import CHOICES
from game.games.blankety_blank import cues
from game.games.blankety_blank.game import GAME
from game.games.blankety_blank.options import BlanketyOptions, Length
from game.games.blankety_blank.rules.moves import Deal
from game.games.blankety_blank.rules.settings import Style
from game.games.shared.tv.sentence import DROP_MS
from game.tv.demo import NAMES
from tools.rigs.rig import Rig
from tools.tour import Cast, seat
from tools.tour.steps import reach, start

_CARD = "No animals were harmed"  # how a shipped card begins
_PICKS = (3, 7, 7, 3)  # each player's, among its answers
_OUT = Path(__file__).resolve().parents[2] / "docs" / "pictures" / "reveal.webp"
_SIZE = (960, 540)
_FRAME_MS = 100
_AFTER_THE_COUNTERS = 1900  # ms
_PACKING: dict[str, Any] = {"quality": 70, "method": 4, "kmax": 0}  # 0: no key frames


def _frames(rig: Rig) -> Iterator[Image.Image]:
    seat(rig, Cast(NAMES[: len(_PICKS)], pads=len(_PICKS)))
    chosen = rig.evening.options(BlanketyOptions)
    chosen.length, chosen.style, chosen.first_turn = Length.SHOW, Style.PICK, 0
    start(rig, GAME)
    reach(rig, cues.BlankRead)
    decks = rig.evening.household.library.decks.values()
    blanks = (card for deck in decks for card in deck.cards if isinstance(card, BlankCard))
    card = next(card for card in blanks if card.text.startswith(_CARD))
    rig.match.play(Deal(card, tuple(range(len(card.answers)))))
    reach(rig, cues.Thinking)
    for player, pick in zip(rig.table.people, _PICKS, strict=True):
        assert player.device
        rig.tap(CHOICES[pick], player.device)
    reach(rig, cues.AnswerShown, 0)
    match = rig.match
    while not (isinstance(match.beat.cue, cues.CountersFly) and match.age > _AFTER_THE_COUNTERS):
        rig.tv.toast.message = ""
        rig.frame(_FRAME_MS)
        picture = Image.frombytes("RGB", rig.app.screen.picture.size, rig.pixels())
        yield picture.resize(_SIZE, Image.Resampling.BOX)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, nargs="?", default=_OUT)
    out = parser.parse_args().out
    with tempfile.TemporaryDirectory() as home, Rig(Path(home)) as rig:
        frames = list(_frames(rig))
    # It loops, and opens with an answer in place for any viewer that shows one frame only.
    opening = DROP_MS // _FRAME_MS + 1
    first, *rest = frames[opening:] + frames[:opening]
    first.save(out, save_all=True, append_images=rest, duration=_FRAME_MS, **_PACKING)
    print(f"{out}: {len(frames)} frames, {out.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
