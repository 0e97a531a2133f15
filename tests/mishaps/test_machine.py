"""Sleep, displays, disks and the game's own faults, through the real frame loop."""

import errno
import os
from types import SimpleNamespace

import pygame
import pytest

from game.engine.devices import KEYBOARD, Action
from game.engine.match import Match
from game.tv import app, pacer
from game.tv.scenes.desk_row import DeskRow
from game.tv.scenes.game_scene import GameScene
from tests.mishaps.troubles import lines_logged, running
from tests.steps.blankety import answering


@pytest.fixture
def clocks(monkeypatch):
    """The pacer's time, which passes only when it sleeps."""
    now = SimpleNamespace(steady=0.0, wall=0.0)

    def sleep(seconds):
        now.steady += seconds
        now.wall += seconds

    fake = SimpleNamespace(sleep=sleep, perf_counter=lambda: now.steady, time=lambda: now.wall)
    monkeypatch.setattr(pacer, "time", fake)
    monkeypatch.setattr(app.gc, "freeze", lambda: None)
    monkeypatch.setattr(app.App, "warm_up", lambda _: None)
    monkeypatch.setattr(app.sys, "setswitchinterval", lambda _: None)
    return now


@pytest.fixture
def loop(rig, clocks):
    """Runs `App.run` for one frame after each of the steps, and a few more."""

    def loop(*steps, more=4):
        todo = [*steps, *[lambda: None] * more, rig.evening.quit]
        rig.evening.over = False
        rig.app.run(lambda: todo.pop(0)())

    return loop


def tap(rig, action):
    return [lambda down=down: rig.set(KEYBOARD, action, down) for down in (True, False)]


def failing(error):
    def fail(*_, **__):
        raise error.with_traceback(None)

    return fail


@pytest.mark.parametrize("running", [("wall",), ("wall", "steady")])
def test_a_machine_that_sleeps_wakes_paused_with_its_clock_intact(
    rig, loop, clocks, caplog, running
):
    def nap():
        for name in running:
            setattr(clocks, name, getattr(clocks, name) + 3600)

    answering(rig)
    spent = rig.match.clock.spent
    loop(nap, more=30)
    assert (rig.on_tv, rig.match.clock.spent) == ("Pause", spent)
    assert "device lost" in rig.audio.heard
    assert len(lines_logged(caplog)) == 1


def test_a_stall_costs_the_players_a_quarter_second_at_most(rig, loop, clocks):
    answering(rig)
    spent = rig.match.clock.spent
    loop(lambda: setattr(clocks, "steady", 2.0), more=0)
    assert 0 < rig.match.clock.spent - spent <= 251


def test_a_display_that_changes_size_is_painted_afresh_and_play_goes_on(rig, pixels):
    answering(rig)
    rig.wait(1000)
    picture = rig.pixels()
    rig.app.screen.picture.fill("black")
    pygame.event.post(pygame.Event(pygame.WINDOWSIZECHANGED, x=1280, y=720))
    rig.frame(0)
    assert rig.pixels() == picture
    assert running(rig)


def test_a_window_thrown_onto_another_display_pauses(rig):
    answering(rig)
    pygame.event.post(pygame.Event(pygame.WINDOWDISPLAYCHANGED, display_index=0))
    rig.frame()
    assert rig.on_tv == "Pause"


def test_unplugging_a_display_pauses_the_game_once(rig, loop, monkeypatch, caplog):
    answering(rig)
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: 2)
    loop()
    assert running(rig)
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: 1)
    loop()
    assert rig.on_tv == "Pause"
    loop(*tap(rig, Action.SOUTH))
    assert running(rig)
    assert lines_logged(caplog) == ["A display was unplugged"]


def test_a_window_that_will_not_open_again_pauses_the_game_until_it_does(
    rig, loop, monkeypatch, caplog
):
    answering(rig)
    before = rig.match.state
    with monkeypatch.context() as broken:
        for call in ("flip", "set_mode"):
            broken.setattr(pygame.display, call, failing(pygame.error("no display")))
        rig.evening.window.windowed = not rig.evening.window.windowed
        loop(more=20)
    loop()
    assert (rig.on_tv, rig.match.state) == ("Pause", before)
    loop(*tap(rig, Action.SOUTH))
    assert running(rig)
    assert lines_logged(caplog) == ["The window could not be opened again: no display"]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_play_goes_on_under_a_notice_while_the_disk_takes_nothing(
    rig, launch, monkeypatch, caplog, code
):
    answering(rig)
    pads = rig.devices
    with monkeypatch.context() as broken:
        for call in ("write", "fsync"):
            broken.setattr(os, call, failing(OSError(code, os.strerror(code))))
        for pad in pads:
            rig.tap(Action.UP, pad)
            rig.evening.household.disk.catch_up()
            assert f"Not saving: {os.strerror(code)}" in rig.words()
        rig.wait(3000)
        assert rig.match.view.answers and len(rig.match.view.locked) == 3
    rig.evening.household.disk.catch_up()
    assert "Not saving" not in rig.words()
    assert len(lines_logged(caplog)) == 1
    before = rig.match.state
    assert launch(tv=True).evening.household.unfinished[0].history.state == before


@pytest.mark.parametrize(
    ("owner", "method"),
    [(DeskRow, "draw"), (GameScene, "follow_the_beat"), (Match, "tick")],
)
def test_a_fault_is_logged_and_the_game_continues_however_often_it_recurs(
    rig, loop, monkeypatch, caplog, owner, method
):
    answering(rig)
    pads = rig.devices
    rig.tap(Action.UP, pads[1])
    before = rig.match.state
    with monkeypatch.context() as bug:
        bug.setattr(owner, method, failing(ZeroDivisionError("a bug")))
        for _ in range(3):
            loop()
            said = rig.words()
            assert "Your game is safe" in said and "ZeroDivisionError" not in said
            loop(*tap(rig, Action.SOUTH))
            if rig.on_tv == "WelcomeBack":
                loop(*tap(rig, Action.SOUTH))
    assert "Traceback" in caplog.text and "ZeroDivisionError: a bug" in caplog.text
    rig.take_each("continue", "back")
    assert (rig.match.state, running(rig)) == (before, True)


def test_a_fault_on_the_fault_screen_is_logged_once_and_keeps_the_offer(rig, loop, caplog):
    answering(rig)
    before, bug = rig.match.state, failing(KeyError("a bug"))
    loop(*[bug, lambda: None] * 100)
    assert len(caplog.records) == 1
    rig.take("continue")
    assert rig.match.state == before


def test_a_game_that_cannot_be_put_back_on_stays_on_offer(rig, loop, monkeypatch):
    answering(rig)
    rig.evening.end_match()
    rig.frame()
    rig.take("continue")
    with monkeypatch.context() as bug:
        bug.setattr(Match, "__init__", failing(KeyError("a bug")))
        loop(*tap(rig, Action.SOUTH))
    rig.take_each("back", "continue", "continue")
    assert rig.on_tv == "WelcomeBack"


def test_if_nothing_can_be_shown_it_exits_with_a_plain_message_and_the_game_saved(
    rig, loop, launch, monkeypatch
):
    answering(rig)
    before = rig.match.state
    monkeypatch.setattr(rig.app.canvas, "paint", failing(KeyError("a bug")))
    with pytest.raises(SystemExit, match="Your game is safe"):
        loop(more=100)
    assert launch(tv=True).evening.household.unfinished[0].history.state == before
