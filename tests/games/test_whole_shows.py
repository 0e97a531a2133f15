"""Tonight's show from the lobby to the champion, with a late arrival and a kill on the way."""

import shutil

import pytest

from game.engine.cues import Change, Scores, SeatChanged
from game.engine.devices import KEYBOARD, Action
from game.engine.moves import CallLastRound
from game.games.show import cues
from game.games.show.options import BestScores
from game.games.show.rules.state import Part
from game.party import seating
from tools.rigs.lounge import Lounge, pad, phone
from tools.rigs.rig import Rig

FRAME = 390  # ms: coarse, since a show is long, but too short for a held arrow to repeat


def play_until(rig, done):
    steps = rig.players.play()
    rig.run(iter(lambda: None if done() else next(steps, None), None), FRAME)
    for device in rig.pads:  # the steps may have stopped in mid-press
        for action in Action:
            rig.pads[device].set(action, False)


def kill(evening, home):
    """What the disk would hold if the game were killed now."""
    evening.household.disk.catch_up()
    return shutil.copytree(evening.household.home, home, ignore=shutil.ignore_patterns("*.lock"))


def add(rig, names):
    rig.take("add")
    for name in names:
        rig.take(f"name/{name}")
    if rig.gate.menus and rig.gate.on_tv.back == "Done":
        rig.take("back")


def seat(rig, pads, sharing):
    for _ in range(pads):
        rig.join()
    if not pads:
        rig.take("join")
    if sharing:
        add(rig, ("Mum", "Dad", "Gran")[:sharing])


def arrive_late(rig, pads):
    if pads > 1:
        rig.join()
    else:
        rig.take("pause")
        rig.take("players")
        add(rig, ["Nan"])
        while rig.gate.menus:
            rig.tap(Action.PAUSE, rig.table.host)


def carry_on(rig, pads):
    devices = rig.controllers(pads)
    for device in devices:
        rig.wait(100)
        rig.tap(Action.SOUTH, device)
    rig.take("continue")
    rig.take("back")
    assert not rig.gate.menus


@pytest.mark.parametrize(
    ("pads", "sharing"),
    [(7, 0), (1, 2), (0, 2)],
    ids=["eight controllers", "one controller", "the keyboard"],
)
def test_a_table_plays_both_parts_and_the_finale(tmp_path, pads, sharing):
    with Rig(tmp_path / "before") as rig:
        seat(rig, pads, sharing)
        people = len(rig.table.people) + 1
        rig.take("start/show")
        play_until(rig, lambda: rig.match.state.blankety.played == 2)
        arrive_late(rig, pads)
        assert len(rig.match.people) == people - 1 or rig.match.state.between_turns
        play_until(rig, lambda: rig.match.state.part is Part.HALF_TIME)
        half_time = rig.match.state
        assert len(half_time.people) == people
        assert len(set(half_time.blankety.turns.values())) == 1
        home = kill(rig.evening, tmp_path / "after")

    with Rig(home) as rig:
        carry_on(rig, pads + (pads > 1))
        assert rig.match.state == half_time
        play_until(rig, lambda: False)
        end = rig.match.state
        assert end.doubletake.brought == half_time.points
        assert len(end.doubletake.sheet) >= people
        assert {end.points[seat] for seat in end.winners} == {max(end.points.values())}
        assert end.blankety.prize == half_time.prize


@pytest.mark.parametrize("people", [1, 2], ids=["one person", "a couple"])
def test_a_small_table_plays_the_panel_and_sets_a_score_to_beat(tmp_path, people):
    with Rig(tmp_path / "before") as rig:
        seat(rig, people, 0)
        rig.take("start/show")
        assert len(rig.match.state.players) == 6
        play_until(rig, lambda: rig.match.state.blankety.played == 6)
        home = kill(rig.evening, tmp_path / "after")

    with Rig(home) as rig:
        carry_on(rig, people)
        play_until(rig, lambda: False)
        end = rig.match.state
        assert end.winners and end.doubletake is None
        total = sum(end.points[seat] for seat in end.people)

    with Lounge(home) as lounge:
        best = lounge.evening.options(BestScores)
        assert (best.of(people), best.of(3 - people)) == (total, 0)
        assert total > 0


def test_phones_play_both_parts_and_the_finale(tmp_path):
    phones = [phone(number) for number in range(4)]
    with Lounge(tmp_path / "before") as lounge:
        lounge.seat(*phones[:3])
        lounge.take("start/show")
        lounge.play_until(lambda: lounge.match.clock_running)
        lounge.seat(phones[3])
        lounge.play_until(lambda: lounge.match.state.part is Part.HALF_TIME)
        assert SeatChanged(3, Change.JOINED) in lounge.cues
        half_time = lounge.match.state
        home = kill(lounge.evening, tmp_path / "after")

    with Lounge(home) as lounge:
        lounge.table.connected.update(phones)
        lounge.evening.resume(lounge.evening.household.unfinished[0], phones[2])
        lounge.take("back")
        assert lounge.match.state == half_time
        lounge.play()
        assert len(lounge.match.state.doubletake.sheet) >= 4


def begun(lounge, people):
    lounge.seat(*map(pad, range(people)))
    lounge.take("start/show")
    return lounge


@pytest.fixture
def lounge(tmp_path):
    with Lounge(tmp_path) as lounge:
        yield lounge


def test_the_prize_that_opens_the_show_is_the_one_in_the_finale(lounge):
    begun(lounge, 3).play()
    (opening,) = (cue for cue in lounge.cues if isinstance(cue, cues.StarPrize))
    assert opening.prize == lounge.match.state.blankety.prize
    assert opening.prize in lounge.match.beat.cue.detail


def test_it_always_says_how_far_along_it_is(lounge):
    said = {}
    begun(lounge, 3)
    lounge.play_until(
        lambda: said.setdefault(lounge.match.director.progress()) or lounge.match.beat.final
    )
    assert "" not in said
    milestones = [
        "Part 1 of 2\nCard 1 of 12",
        "Part 1 of 2\nCard 12 of 12",
        "Part 2 is next",
        "Part 2 of 2\nRound 3 of 3",
        "The finale",
    ]
    assert [each for each in said if each in milestones] == milestones


def test_a_third_person_earns_a_couple_part_two(lounge):
    begun(lounge, 2)
    lounge.play_until(lambda: lounge.match.state.blankety.played == 11)
    lounge.play_until(lambda: lounge.match.clock_running)
    lounge.seat(pad(2))
    lounge.play()
    assert lounge.match.state.doubletake.sheet
    assert lounge.evening.options(BestScores) == BestScores()


def test_part_two_is_dropped_if_half_time_leaves_too_few(lounge):
    begun(lounge, 3)
    lounge.play_until(lambda: lounge.match.state.part is Part.HALF_TIME)
    seating.leave(lounge.evening, 2)
    lounge.play()
    assert lounge.match.state.doubletake is None
    assert lounge.match.state.winners


@pytest.mark.parametrize("part", [Part.ONE, Part.HALF_TIME, Part.TWO])
def test_last_round_goes_on_to_the_finale(lounge, part):
    begun(lounge, 4)
    lounge.play_until(lambda: lounge.match.state.part is part)
    lounge.match.play(CallLastRound())
    lounge.play()
    end = lounge.match.state
    assert end.blankety.champions
    assert len(end.doubletake.sheet) == 1 if part is Part.TWO else end.doubletake is None
    assert end.blankety.played <= 1 or part is not Part.ONE


def test_undo_goes_back_across_half_time(lounge):
    begun(lounge, 3)
    lounge.play_until(lambda: lounge.match.state.part is Part.TWO)
    lounge.take("undo", KEYBOARD)
    lounge.take("yes", KEYBOARD)
    assert lounge.match.state.part is Part.ONE
    lounge.play()
    assert isinstance(lounge.match.beat.cue, Scores)
    assert len(lounge.match.state.doubletake.sheet) >= 3


@pytest.mark.parametrize(
    ("presses", "part"), [(["third"], Part.HALF_TIME), (["finale", "yes"], Part.CROWNING)]
)
def test_a_rest_does_not_cancel_part_two_without_asking(tmp_path, presses, part):
    with Lounge(tmp_path) as lounge:
        begun(lounge, 3).play_until(lambda: lounge.match.state.blankety.played == 9)
        seating.sit_out(lounge.evening, 2)
        lounge.play_until(lambda: "needs three" in lounge.match.beat.words)
        lounge.wait(60_000)
        for offer in presses:
            lounge.take(offer)
        lounge.play_until(lambda: isinstance(lounge.match.beat.cue, Scores))
        assert lounge.match.state.part is part


def test_a_last_round_in_part_one_says_that_doubletake_is_lost(tmp_path):
    with Lounge(tmp_path) as lounge:
        begun(lounge, 3).take("pause")
        lounge.take("last-round")
        assert "DoubleTake will not be played" in lounge.gate.on_tv.note()
        lounge.take("yes")
        assert lounge.match.director.progress() == "Last round"
