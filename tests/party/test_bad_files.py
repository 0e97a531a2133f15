"""Torn, damaged and newer files, and disks that are full or read-only."""

import errno
import json
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.engine.moves import CarryOn, Settle, StartClock
from game.games.blankety_blank.rules import moves
from game.party.storage.saves import VERSION
from tests.party.stored import blanks_unseen, moment
from tests.steps.blankety import to_the_clock, turn, win_a_game
from tools.rigs.lounge import BOB
from tools.rigs.set_up import holder_of


@pytest.fixture
def played(launch):
    """The save of an evening that has been quit, and the moment after each of its last moves."""
    lounge, moments = launch(), []
    lounge.evening.explained.add("blanks/pick")
    lounge.start("blankety-blank", music=3, effects=4)
    save = lounge.evening.save
    for move in (StartClock(30), moves.LockAnswer(BOB, "donkey"), moves.Reveal()):
        save.play(move)
        moments.append(moment(save))
    lounge.evening.close()
    return save.journal.path, moments


@pytest.fixture
def look(launch):
    """Launch, for a look at what was read."""
    return lambda: launch().evening.household


def copies(home):
    return {path.name.partition(".")[2]: path.read_bytes() for path in home.rglob("*.damaged-*")}


def spoil(path, old, new):
    data = path.read_bytes()
    assert old in data
    path.write_bytes(data := data.replace(old, new, 1))
    return data


@contextmanager
def bad_disk(error, room=0):
    """A full disk takes `room` more bytes. A read-only one lets nothing be opened or removed."""
    real_write, real_open, real_path_open = os.write, os.open, Path.open

    def fail(*_, **__):
        raise OSError(error, os.strerror(error))

    def write(file, data):
        nonlocal room
        written = real_write(file, data[:room]) if room else fail()
        room -= written
        return written

    def open_to_read(path, flags, *rest):
        return (fail if flags & (os.O_WRONLY | os.O_RDWR) else real_open)(path, flags, *rest)

    def path_to_read(path, mode="r", *rest, **named):
        return (real_path_open if "r" in mode else fail)(path, mode, *rest, **named)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "write", write)
        patch.setattr(Path, "open", path_to_read)
        if error == errno.EROFS:
            patch.setattr(os, "open", open_to_read)
            patch.setattr(os, "ftruncate", fail)
            patch.setattr(Path, "unlink", fail)
        yield


either_bad_disk = pytest.mark.parametrize("error", [errno.ENOSPC, errno.EROFS], ids=["full", "ro"])


class TestTorn:
    def test_a_torn_last_move_is_dropped_without_fuss_and_play_goes_on(self, played, look, home):
        path, moments = played
        path.write_bytes(path.read_bytes()[:-9])
        household = look()
        (save,) = household.unfinished
        assert (moment(save), list(household.notices), copies(home)) == (moments[-2], [], {})
        save.play(moves.Reveal())
        assert moment(look().unfinished[0]) == moment(save)

    def test_a_torn_last_seen_card_is_dropped(self, played, launch, look, home):
        with (home / "seen-cards.log").open("ab") as file:
            file.write(b'1234abcd "56')
        lounge = launch()
        lounge.start("blankety-blank")
        to_the_clock(lounge)
        household = look()
        assert (blanks_unseen(household), list(household.notices)) == (4, [])

    @pytest.mark.parametrize("torn", [b'1234abcd "56', b'1234abcd "56\n', b"\0\0\0\n"])
    def test_cards_seen_after_a_torn_line_stay_seen(self, played, launch, look, home, torn):
        for _ in range(3):
            lounge = launch()
            lounge.start("blankety-blank")
            to_the_clock(lounge)
        seen = home / "seen-cards.log"
        heading, first, *rest = seen.read_bytes().splitlines(keepends=True)
        launch().evening.close()
        seen.write_bytes(b"".join([heading, first, torn, *rest]))
        assert [blanks_unseen(look()) for _ in range(2)] == [2, 2]

    def test_two_copies_may_each_have_given_the_seen_cards_a_heading(self, played, look, home):
        seen = home / "seen-cards.log"
        seen.write_bytes(seen.read_bytes() * 2)
        assert not look().notices

    def test_windows_line_endings_are_no_damage(self, played, look, home):
        for path in (played[0], home / "seen-cards.log", home / "preferences.json"):
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        household = look()
        assert (moment(household.unfinished[0]), list(household.notices)) == (played[1][-1], [])


class TestDamaged:
    def test_a_save_is_set_aside_and_all_before_the_damage_is_recovered(self, played, look, home):
        path, whole = played[0], played[0].read_bytes()
        for at in [*range(0, len(whole), 41), *(n for n, byte in enumerate(whole) if byte == 10)]:
            before = whole[: whole.rfind(b"\n", 0, at) + 1]
            damaged = whole[:at] + b"\xff" + whole[at + 1 :]
            path.write_bytes(damaged)
            household = look()
            household.close()
            assert ["damaged" in notice for notice in household.notices] == [True]
            assert copies(home) == {"save.damaged-1": damaged}
            if before.count(b"\n") > 1:
                assert (len(household.unfinished), path.read_bytes()) == (1, before)
            else:
                assert (household.unfinished, path.exists()) == ([], False)
            next(home.rglob("*.damaged-1")).unlink()

    def test_a_change_that_is_still_a_legal_move_is_noticed(self, played, look):
        spoil(played[0], b'"text":"donkey"', b'"text":"tractor"')
        household = look()
        assert (moment(household.unfinished[0]), len(household.notices)) == (played[1][0], 1)

    def test_a_move_that_the_rules_refuse_is_damage(self, played, look):
        path, moments = played
        path.write_bytes(path.read_bytes() + path.read_bytes().splitlines(keepends=True)[-1])
        household = look()
        assert (moment(household.unfinished[0]), len(household.notices)) == (moments[-1], 1)

    @pytest.mark.parametrize("data", [b"Shopping list", b"[]\n", b"{}\n", b"\0" * 512])
    def test_a_file_that_is_no_save_is_kept(self, played, look, home, data):
        played[0].write_bytes(data)
        look()
        assert not look().notices  # said once, not every evening
        assert copies(home) == {"save.damaged-1": data}

    def test_later_damage_does_not_replace_an_earlier_copy(self, played, look, home):
        first = spoil(played[0], b"Reveal", b"Revel")
        look().close()
        second = spoil(played[0], b"LockAnswer", b"Lock")
        look()
        assert copies(home) == {"save.damaged-1": first, "save.damaged-2": second}

    def test_cards_seen_before_the_damage_stay_seen(self, played, look, home):
        seen = home / "seen-cards.log"
        seen.write_bytes(damaged := seen.read_bytes() + b"rubbish\n")
        household = look()
        assert (blanks_unseen(household), len(household.notices)) == (5, 1)
        assert copies(home) == {"log.damaged-1": damaged}

    def test_preferences_before_the_damage_are_recovered(self, played, look, home):
        damaged = spoil(home / "preferences.json", b'"effects": 4', b'"eff\0\0')
        assert len(look().notices) == 1
        household = look()
        kept = household.preferences
        assert (len(kept.seats), kept.music, list(household.notices)) == (3, 3, [])
        assert copies(home) == {"json.damaged-1": damaged}

    @pytest.mark.parametrize(
        ("name", "old", "new"),
        [
            ("music", b'"music": 3', b'"music": 11'),
            ("music", b'"music": 3', b'"music": "loud"'),
            ("style", b'"pick"', b'"mime"'),
            ("seats", b'"seat": 1', b'"seat": 0'),
            ("seats", b'"Bob"', b'"Ann"'),
            ("seats", b'"Bob"', b'"B\\u0000b"'),
            ("seats", b'"pad:1"', b'""'),
        ],
    )
    def test_an_impossible_preference_costs_only_itself(self, played, launch, home, name, old, new):
        spoil(home / "preferences.json", old, new)
        lounge = launch()
        holder, household = holder_of(lounge.evening, name), lounge.evening.household
        assert getattr(holder, name) == getattr(type(holder)(), name)
        assert (household.preferences.effects, len(household.notices)) == (4, 1)


@pytest.mark.parametrize("rest", [b"", b"\n", b"\n\xff a new kind of record\ntorn"])
def test_files_from_a_newer_version_are_left_byte_for_byte(launch, home, rest):
    heading = {"version": VERSION + 1}
    files = {
        home / name: json.dumps({"format": f"telly-night-{kind}", **heading}).encode() + more
        for name, kind, more in [
            ("saves/game.save", "save", rest),
            ("seen-cards.log", "seen-cards", rest),
            ("preferences.json", "preferences", rest[:1]),
        ]
    }
    (home / "saves").mkdir(parents=True)
    for path, data in files.items():
        path.write_bytes(data)
    lounge = launch()
    win_a_game(lounge, music=1)
    lounge.evening.close()
    assert ["newer Telly Night" in each for each in lounge.evening.household.notices] == [True] * 3
    assert {path: path.read_bytes() for path in home.rglob("*") if path.is_file()} == files


class TestBadDisk:
    @pytest.mark.parametrize(
        ("error", "room"), [(errno.EROFS, 0), *((errno.ENOSPC, room) for room in (0, 20, 700))]
    )
    def test_play_goes_on_and_all_is_saved_when_it_clears(self, launch, look, error, room, caplog):
        with bad_disk(error, room):
            lounge = launch()
            lounge.start("blankety-blank", music=1)
            save, disk = lounge.evening.save, lounge.evening.household.disk
            lounge.evening.remember()
            for _ in range(2):
                turn(lounge, "donkey", "donkey", "tractor")
                disk.catch_up()
            assert disk.trouble == os.strerror(error)
        disk.catch_up()
        assert disk.trouble is None
        assert [(line.message, line.exc_info) for line in caplog.records] == [
            (f"Not saving: {os.strerror(error)}", None)
        ]
        household = look()
        assert (moment(household.unfinished[0]), household.preferences.music) == (moment(save), 1)
        assert (blanks_unseen(household), list(household.notices)) == (4, [])

    @either_bad_disk
    @pytest.mark.parametrize("end", [b"1234", b"rubbish\n"], ids=["torn", "damaged"])
    def test_new_moves_are_not_lost_behind_a_bad_end(self, played, look, error, end):
        played[0].write_bytes(played[0].read_bytes() + end)
        with bad_disk(error):
            (save,) = look().unfinished
            save.play(Settle())
        save.play(CarryOn())
        household = look()
        assert (moment(household.unfinished[0]), list(household.notices)) == (moment(save), [])

    @either_bad_disk
    def test_a_damaged_file_is_not_touched_until_it_is_copied(self, played, launch, home, error):
        damaged = dict.fromkeys([played[0], home / "seen-cards.log", home / "preferences.json"])
        for path in damaged:
            damaged[path] = path.read_bytes().replace(b"\n", b"\xff")
            path.write_bytes(damaged[path])
        with bad_disk(error):
            lounge = launch()
            lounge.start("blankety-blank")
            to_the_clock(lounge)
            lounge.evening.remember()
            lounge.evening.household.disk.catch_up()
            assert {path: path.read_bytes() for path in damaged} == damaged
        lounge.evening.household.disk.catch_up()
        assert sorted(copies(home).values()) == sorted(damaged.values())
        assert len(launch().table.seats) == 3

    @either_bad_disk
    def test_a_fault_while_nothing_is_saved_continues_from_memory(self, lounge, error):
        with bad_disk(error):
            lounge.start("blankety-blank")
            turn(lounge, "donkey", "donkey", "tractor")
            before = lounge.match.state.red
            assert lounge.evening.recover()
            assert lounge.resume().state.red == before == {0: 1, 1: 1, 2: 0}

    def test_a_file_where_the_folder_should_be_does_not_stop_play(self, launch, home):
        home.write_text("mine")
        lounge = launch()
        win_a_game(lounge)
        disk = lounge.evening.household.disk
        disk.catch_up()
        assert (lounge.evening.wins, home.read_text()) == ({"Ann": 1}, "mine")
        assert disk.trouble
