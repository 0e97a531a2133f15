"""Every release must open the files that earlier ones wrote. Add samples; never change them."""

import json
import shutil
from pathlib import Path
from typing import get_args

import pytest
from game.party.either_game import Game

from game.engine.table import Seat
from game.games.blankety_blank.rules.settings import BlanketySettings, Style
from game.party import either_game
from tests.rules.tables import ANN, BOB, CY, DI, FLO

SAMPLES = Path(__file__).with_name("samples")


@pytest.fixture
def party(launch, home):
    shutil.copytree(SAMPLES / "v1", home)
    return launch()


def resume(party, game):
    party.resume(next(save for save in party.unfinished if save.set_up.game is game))
    return party.show


def test_version_1_opens_whole_and_without_complaint(party, home):
    party.disk.catch_up()
    assert (len(party.unfinished), list(party.notices)) == (2, [])
    assert not list(home.rglob("*.damaged-*"))


def test_version_1_blankety_blank_continues_with_its_secrets_and_clock(party):
    show = resume(party, Game.BLANKETY_BLANK)
    assert show.view.settings == BlanketySettings(2, 2, 1, Style.OWN_WORDS)
    assert (show.view.text, show.view.turn) == ("The mayor arrived on a ___.", BOB)
    assert [board.gold for board in show.view.boards] == [2, 0, 0, 0, 0]
    assert (show.clock.left, show.undo_label) == (23_000, "the call for a last round")
    assert (show.view.locked, show.view.on_paper) == ({ANN, CY, FLO}, {BOB, DI})
    assert (party.table[BOB].device, party.wins["Zoë"]) == ("pad:9", 1)
    show.stop_clock()
    assert show.view.answers[1].text == "crème brûlée"


def test_version_1_doubletake_opens_at_its_shared_win_and_can_be_taken_back(party):
    show = resume(party, Game.DOUBLETAKE)
    assert show.winners == (ANN, BOB, CY, DI)
    assert (list(show.view.points.values()), len(show.view.sheet)) == ([1, 1, 1, 1], 5)
    for _ in range(3):
        show.undo()
    assert show.view.sudden_death == {ANN: 1, BOB: 1, CY: 0, DI: 0}
    card = show.view.deck, show.view.number, show.view.phrases[0].answer
    assert card == ("Doubletake", 2, "rainbow")


def test_version_1_preferences_keep_every_value(party):
    stored = json.loads((SAMPLES / "v1/preferences.json").read_bytes())
    for name in stored.keys() - {"format", "version", "seats"}:
        value = getattr(party.preferences, name)
        assert (list(value) if isinstance(value, tuple) else value) == stored[name], name
    assert party.table.seats[2::2] == (Seat(CY, "Zoë", "phone:1"), Seat(FLO, "Flo", None))


def test_version_1_seen_cards_stay_seen(party):
    party.preferences.blank_side = None
    assert [party.library.count(pile) for pile in party.piles()] == [(4, 6), (0, 2)]


def test_the_samples_use_every_move_between_them():
    saves = b"".join(path.read_bytes() for path in SAMPLES.glob("*/saves/*.save")).decode()
    unused = {move.__name__ for move in get_args(either_game.Move)} - set(saves.split('"'))
    assert unused == {"Join", "SitOut", "ComeBack", "Rename", "OfferPrize"}
