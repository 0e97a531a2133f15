"""A game comes back from its save as it was, however suddenly it stopped."""

import os
import random
import subprocess
import sys
import threading
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import events
from game.engine.devices import KEYBOARD
from game.engine.history import History
from game.engine.refusal import Refused
from game.engine.stages import Over
from game.engine.table import Seat
from game.games.catalogue import GAMES
from game.games.doubletake.rules.settings import DoubleTakeSettings
from game.games.shared.mime.rules.round import Step as Acting
from game.games.shared.rules.cards import Step
from game.party.storage.disk import Disk
from game.party.storage.saves import Save, SetUp, unfinished_games
from tests.party.stored import moment
from tests.rules.random_games import (
    SEEDS,
    blankety_tables,
    doubletake_tables,
    examples,
    legal_move,
    wild_move,
)
from tests.rules.tables import seated
from tests.steps.blankety import answering, give_answer, to_the_clock, turn
from tests.steps.doubletake import acting
from tools.rigs.lounge import ANN, BOB, PADS

TABLES = st.integers(3, 8).flatmap(lambda n: blankety_tables(n) | doubletake_tables(n))


def game_for(settings):
    return next(game for game in GAMES if isinstance(settings, game.rules.settings))


def play_or_undo(game, state, chance):
    """One random step at a save or a history; returns what happened."""
    lot = chance.random()
    with suppress(Refused):
        if lot < 0.08 or isinstance(state.stage, Over):
            game.undo()
        else:
            return game.play(legal_move(state, chance) if lot < 0.7 else wild_move(chance))
    return []


@contextmanager
def played_and_cut(table, seed, steps):
    """Play a game. Yields its size in bytes, and a check of any prefix against the live game."""
    players, settings, first = table
    seats = tuple(Seat(p.seat, p.name, None if p.panellist else KEYBOARD) for p in players)
    chance = random.Random(seed)
    with TemporaryDirectory() as folder, patch("os.fsync"), closing(Disk()) as disk:
        save = Save.begin(Path(folder), disk, game_for(settings), SetUp(settings, first, seats))
        path, history, live = save.journal.path, save.history, {0: None}
        for _ in range(steps):
            live.setdefault(path.stat().st_size, (*moment(save), list(history.moments)))
            if history.state.clock_running:
                history.clock = history.clock.at(history.clock.spent + chance.randrange(900))
            if chance.random() < 0.1:
                save.note_clock()
            else:
                play_or_undo(save, history.state, chance)
        disk.catch_up()
        save.journal.close()
        data = path.read_bytes()[: max(live)]

        def check(cut):
            path.write_bytes(data[:cut])
            found = unfinished_games(Path(folder), GAMES, disk, pytest.fail)
            disk.catch_up()
            for each in found:
                each.journal.close()
            resumed = (*moment(found[0]), found[0].history.moments) if found else None
            assert resumed == live[max(size for size in live if size <= cut)]

        yield len(data), check


@examples(40)
@given(TABLES, SEEDS, st.lists(st.floats(0, 1), min_size=2, max_size=2))
def test_any_prefix_of_a_save_gives_the_state_and_clock_that_the_live_game_had(table, seed, cuts):
    with played_and_cut(table, seed, steps=150) as (size, check):
        for cut in (*cuts, 1):
            check(round(cut * size))


def test_a_short_save_may_be_cut_at_every_byte():
    with played_and_cut((seated(3), DoubleTakeSettings(), ANN), 0, steps=8) as (size, check):
        for cut in range(size + 1):
            check(cut)


@examples(40)
@given(TABLES, SEEDS)
def test_undo_never_reopens_a_revealed_answer(table, seed):
    rules, chance = game_for(table[1]).rules, random.Random(seed)
    history = History(rules, rules.start(*table))
    revealed = []  # every deal gets a card of its own, so `is` tells them apart
    for _ in range(300):
        if any(
            isinstance(e, events.Revealed) for e in play_or_undo(history, history.state, chance)
        ):
            revealed.append(history.state.stage.card)
        stage = history.state.stage
        if hasattr(stage, "card") and any(stage.card is card for card in revealed):
            assert stage.step in (Step.JUDGING, Step.SCORED, Acting.RECAP)


def test_continue_brings_back_seats_scores_secrets_and_the_clock_within_a_second(launch):
    lounge = launch()
    lounge.start("blankety-blank")
    turn(lounge, "donkey", "donkey", "tractor")
    to_the_clock(lounge)
    give_answer(lounge, BOB, "tractor")
    for _ in range(450):
        lounge.wait(17)
    lounge.table.hand_over(PADS[0], PADS[7])
    before, later = lounge.match, launch()
    later.table.seats = ()
    assert later.resume().state == before.state
    assert 0 <= before.clock.spent - later.match.clock.spent < 1000
    assert (later.table.seats, later.table.chosen_host) == (lounge.table.seats, PADS[7])


def test_the_game_last_played_is_offered_first_and_six_at_most(launch):
    lounge = launch()
    paths = []
    for _ in range(8):
        lounge.start("blankety-blank")
        paths.append(lounge.evening.save.journal.path)
    for age, path in enumerate(paths):
        os.utime(path, (0, 1_000_000 - age))
    assert [save.journal.path for save in launch().evening.household.unfinished] == paths[:6]


def test_after_a_fault_the_game_is_read_back_from_its_file(lounge):
    acting(lounge)
    evening = lounge.evening
    before = moment(evening.save)
    evening.save.history.state = None
    evening.resume(evening.recover())
    assert moment(evening.save) == before


def test_a_move_is_written_at_once_and_synced_only_by_another_thread(lounge, home, monkeypatch):
    syncers, synced = set(), threading.Event()

    def fsync(file):
        syncers.add(threading.current_thread())
        if any(os.path.samestat(os.fstat(file), s.stat()) for s in home.glob("saves/*.save")):
            synced.set()

    monkeypatch.setattr(os, "fsync", fsync)
    answering(lounge)
    give_answer(lounge, BOB, "tractor")
    assert b'"seat":1,"text":"tractor"' in lounge.evening.save.journal.path.read_bytes()
    lounge.wait(1000)
    lounge.evening.remember()
    assert synced.wait(30)
    lounge.evening.end_match(keep=False)
    assert threading.current_thread() not in syncers


SECOND_COPY = """
import sys
from pathlib import Path
from game.party import library
from tests.steps.blankety import turn
from tools.rigs.lounge import Lounge

home, library.SHIPPED_DECKS = map(Path, sys.argv[1:])
lounge = Lounge(home, seed=2)
household = lounge.evening.household
offered = len(household.unfinished)
lounge.start("blankety-blank")
turn(lounge, "donkey", "donkey", "donkey")
lounge.evening.remember()
household.disk.catch_up()
print(offered, len(household.notices), flush=True)
input()
"""


def test_a_second_copy_spoils_nothing_and_its_game_survives_a_kill(launch, home, box):
    answering(lounge := launch())
    save, command = lounge.evening.save, [sys.executable, "-c", SECOND_COPY, home, box]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes) as second:
        try:
            assert second.stdout.readline().split() == [b"0", b"0"]  # it is not offered ours
            turn(lounge, "donkey", "donkey", "tractor")
            assert [*map(moment, launch().evening.household.unfinished)] == [moment(save)]
        finally:
            second.kill()
    household = launch().evening.household
    assert not household.notices
    red = sorted(list(save.history.state.red.values()) for save in household.unfinished)
    assert red == [[1, 1, 0], [2, 1, 1]]
    assert len((home / "seen-cards.log").read_bytes().splitlines()) == 1 + 2
