"""Settings, and where the window goes. tests/test_window.py has the same on real displays."""

import pygame
import pytest

from game.engine.devices import Action
from game.party.menus.pause import Pause
from game.party.menus.settings import TRIAL_MS, SettingsMenu
from game.tv.screen import Screen
from tests.engine.coin import COIN
from tools.rigs.rig import Rig


@pytest.fixture
def opened(monkeypatch):
    """Each display and kind of window that is asked for, on a machine with three displays."""
    asked = []
    monkeypatch.setattr(Screen, "displays", 3)
    monkeypatch.setattr(Screen, "reopen", lambda it: asked.append((it.display, it.windowed)))
    return asked


@pytest.fixture
def rig(tmp_path, opened):
    with Rig(tmp_path, games=[COIN]) as rig:
        rig.gate.open(SettingsMenu(rig.evening))
        rig.frame()
        yield rig


def post(rig, kind, **facts):
    pygame.event.post(pygame.Event(kind, **facts))
    rig.frame()


def test_a_display_is_used_at_once_and_remembered_only_when_it_is_kept(rig, opened):
    rig.tap(Action.RIGHT)
    post(rig, pygame.WINDOWDISPLAYCHANGED, display_index=1)
    assert (opened, rig.evening.preferences.display) == ([(1, False)], 0)
    rig.take("yes")
    rig.frame(2 * TRIAL_MS)
    assert (opened, rig.evening.preferences.display) == ([(1, False)], 1)
    assert isinstance(rig.gate.on_tv, SettingsMenu)


@pytest.mark.parametrize("how", ["waiting", "a blind press", "Back", "a fault"])
def test_a_display_that_is_not_kept_goes_back(rig, opened, how):
    rig.tap(Action.RIGHT)
    post(rig, pygame.WINDOWDISPLAYCHANGED, display_index=1)
    rig.frame(TRIAL_MS - 1000)
    assert "in 1 second." in rig.gate.on_tv.note()
    {
        "waiting": lambda: rig.frame(1000),
        "a blind press": lambda: rig.tap(Action.SOUTH),
        "Back": lambda: rig.tap(Action.PAUSE),
        "a fault": rig.gate.close_menus,
    }[how]()
    rig.frame()
    assert (opened, rig.evening.preferences.display) == ([(1, False), (0, False)], 0)


def test_every_display_can_be_tried_without_keeping_the_ones_between(rig, opened):
    rig.tap(Action.RIGHT)
    rig.take("next")
    rig.take("yes")
    assert (opened, rig.evening.preferences.display) == ([(1, False), (2, False)], 2)


def test_one_display_is_no_choice(rig, monkeypatch):
    monkeypatch.setattr(Screen, "displays", 1)
    rig.wait(400)
    assert (rig.scene.lit.id, rig.scene.lit.live) == ("display", False)


def test_the_row_and_alt_enter_switch_the_same_window_and_a_held_key_does_so_once(rig, opened):
    rig.take("windowed")
    for _ in range(4):
        post(rig, pygame.KEYDOWN, key=pygame.K_RETURN, mod=pygame.KMOD_LALT)
    post(rig, pygame.KEYUP, key=pygame.K_RETURN, mod=0)
    rig.wait(300)
    assert (opened, rig.scene.lit.do.at) == ([(0, True), (0, False)], 0)


def test_the_window_is_not_replaced_while_a_key_is_down(rig, opened):
    post(rig, pygame.KEYDOWN, key=pygame.K_F11, mod=0)
    rig.wait(1000)
    assert opened == []
    post(rig, pygame.KEYUP, key=pygame.K_F11, mod=0)
    assert opened == [(0, True)]


def test_a_window_that_is_dragged_to_the_tv_fills_the_tv(rig, opened):
    rig.take("windowed")
    post(rig, pygame.WINDOWDISPLAYCHANGED, display_index=2)
    post(rig, pygame.KEYDOWN, key=pygame.K_F11, mod=0)
    post(rig, pygame.KEYUP, key=pygame.K_F11, mod=0)
    assert opened == [(0, True), (2, False)]


def test_the_voice_stops_at_its_loudest_and_at_off_and_the_players_can_read(rig):
    chosen = rig.evening.preferences
    rig.take("voice")
    assert chosen.voice == 10
    for _ in range(12):
        rig.tap(Action.LEFT)
    assert chosen.voice == 0
    rig.take("presenter_reads")
    assert not rig.evening.presenter_reads


def test_a_game_waits_for_as_long_as_the_window_is_minimised(rig, monkeypatch):
    pad = rig.join()
    rig.evening.start(COIN)
    rig.wait(300)
    with monkeypatch.context() as minimised:
        minimised.setattr(pygame.display, "get_active", lambda: False)
        rig.frame()
        age = rig.match.age
        for _ in range(3):
            rig.tap(Action.SOUTH, pad)  # Carry on, from the sofa
        assert rig.match.age == age
    rig.frame()
    assert isinstance(rig.gate.on_tv, Pause)
    rig.tap(Action.SOUTH, pad)
    assert rig.match.age > age
