"""Film one spot's reveal from the real game, for the top of the README.

python -m tools.tour.make_reveal [OUT]
"""

import argparse
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from game.cards.kinds import BlankCard
from game.engine.devices import Action
from game.games.shared.rules.cards import Style
from game.games.shared.tv.sentence import DROP_MS
from game.games.show import cues
from game.games.show.game import GAME
from game.games.show.rules.settings import TonightSettings
from game.games.show.views import RevealView
from game.tv.demo import NAMES
from tools.rigs.rig import Rig
from tools.tour import Cast, seat
from tools.tour.steps import reach, start

_CARD = "{star} has won an Oscar"  # how a shipped card begins
_PICKS = ("sprouts", "the cooking", "us", "sprouts")  # each player's; the first is the Star
_FUNNIEST = "us"
_OUT = Path(__file__).resolve().parents[2] / "docs" / "pictures" / "reveal.webp"
_SIZE = (960, 540)
_FRAME_MS = 100
_BETWEEN_LAUGHS_MS = 400
_PACKING: dict[str, Any] = {"quality": 70, "method": 4, "kmax": 0}  # 0: no key frames


def _to_the_reveal(rig: Rig) -> None:
    seat(rig, Cast(NAMES[: len(_PICKS)], pads=len(_PICKS)))
    decks = rig.evening.household.library.decks.values()
    blanks = (card for deck in decks for card in deck.cards if isinstance(card, BlankCard))
    rig.stack(next(card for card in blanks if card.text.startswith(_CARD)))
    settings = TonightSettings(Style.PICK, guest_of_honour=0)
    start(rig, replace(GAME, plan=lambda evening: replace(GAME.plan(evening), settings=settings)))
    reach(rig, cues.Question)
    for device, pick in zip(rig.devices, _PICKS, strict=True):
        rig.take(next(o.id for o in rig.offers(device).values() if o.label == pick), device)
    reach(rig, cues.AnswersOut, 0)


def _frames(rig: Rig) -> Iterator[Image.Image]:
    _to_the_reveal(rig)
    match = rig.match
    laughers = [pad for pad, pick in zip(rig.devices, _PICKS, strict=True) if pick != _FUNNIEST]
    laughs_at = [DROP_MS + _BETWEEN_LAUGHS_MS * place for place in range(len(laughers))]
    while rig.at(cues.RevealCue):
        view = match.view
        assert isinstance(view, RevealView)
        if (
            laughers
            and view.on_show
            and view.on_show.text == _FUNNIEST
            and match.age > laughs_at[0]
        ):
            rig.tap(Action.SOUTH, laughers.pop())
            laughs_at.pop(0)
        rig.tv.toast.message = ""
        screen = rig.app.screen.picture
        picture = Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB"))
        yield picture.resize(_SIZE, Image.Resampling.BOX)
        rig.frame(_FRAME_MS)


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
