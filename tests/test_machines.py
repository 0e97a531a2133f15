"""Keyboards, remotes, adapters and habits of systems that we can only stand in for."""

import subprocess
import sys
from types import SimpleNamespace

import ifaddr
import psutil
import pygame
import pytest

from game import files
from game.engine.devices import KEYBOARD, Action
from game.phones import networks
from game.tv.input.keyboard import K_SELECT, Keyboard, switches_window
from game.tv.input.presses import Press, Release


def key(code, scancode=0, mod=0, kind=pygame.KEYDOWN):
    return pygame.Event(kind, key=code, scancode=scancode, mod=mod)


def meaning(event, typing=False):
    return Keyboard().read(event, typing)


@pytest.mark.parametrize("printed", ["νθσηβψτ", "тгырисе"], ids=["Greek", "Russian"])
def test_letters_go_by_their_place_on_a_keyboard_with_another_alphabet(printed):
    for theirs, ours in zip(printed, "nushbct", strict=True):
        place = getattr(pygame, f"KSCAN_{ours.upper()}")
        press = meaning(key(ord(theirs), place))
        assert press and press == meaning(key(ord(ours), place))
        assert meaning(key(ord(theirs), place, kind=pygame.KEYUP)) == Release(
            KEYBOARD, press.action
        )
        assert meaning(key(ord(theirs), place), typing=True) is None


def test_letters_go_by_what_is_printed_on_dvorak_and_bepo():
    assert meaning(key(pygame.K_u, pygame.KSCAN_F)) == Press(KEYBOARD, Action.UNDO)
    assert meaning(key(pygame.K_g, pygame.KSCAN_U)) is None
    assert meaning(key(ord("è"), pygame.KSCAN_T)) is None


@pytest.mark.parametrize("typing", [False, True])
def test_a_remotes_ok_and_back_are_enter_and_escape(typing):
    assert meaning(key(K_SELECT), typing) == meaning(key(pygame.K_RETURN), typing) is not None
    assert meaning(key(pygame.K_AC_BACK), typing) == Press(KEYBOARD, Action.PAUSE)


@pytest.mark.parametrize("typing", [False, True])
@pytest.mark.parametrize("alt", [pygame.KMOD_LALT, pygame.KMOD_RALT])
def test_alt_enter_switches_the_window_and_presses_nothing(alt, typing):
    assert switches_window(key(pygame.K_RETURN, mod=alt))
    assert not switches_window(key(pygame.K_RETURN, mod=pygame.KMOD_NUM))
    assert meaning(key(pygame.K_RETURN, mod=alt), typing) is None


def test_the_systems_shortcuts_press_nothing_but_shift_and_the_locks_do():
    assert meaning(key(pygame.K_h, mod=pygame.KMOD_LGUI)) is None
    assert meaning(key(pygame.K_SPACE, mod=pygame.KMOD_LALT)) is None
    assert meaning(key(pygame.K_c, mod=pygame.KMOD_LCTRL)) is None
    harmless = pygame.KMOD_LSHIFT | pygame.KMOD_CAPS | pygame.KMOD_NUM
    assert meaning(key(pygame.K_u, mod=harmless)) == Press(KEYBOARD, Action.UNDO)


@pytest.fixture
def two_adapters(monkeypatch):
    adapters = [
        ifaddr.Adapter("{1}", "Intel(R) AX201", [ifaddr.IP("192.168.0.7", 24, "Wi-Fi")]),
        ifaddr.Adapter("{2}", "Realtek GbE", [ifaddr.IP("192.168.1.20", 24, "Ethernet")]),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_the_last_address_of_an_unplugged_adapter_is_not_offered(two_adapters, monkeypatch):
    states = {"Wi-Fi": SimpleNamespace(isup=False), "Ethernet": SimpleNamespace(isup=True)}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert networks.addresses() == ["192.168.1.20"]


def test_adapters_that_will_not_say_are_all_offered(two_adapters, monkeypatch):
    def refuse():
        raise PermissionError

    monkeypatch.setattr(psutil, "net_if_stats", refuse)
    assert networks.addresses() == ["192.168.0.7", "192.168.1.20"]


@pytest.mark.parametrize("answers", [True, False])
def test_a_downloaded_mac_app_finds_the_decks_beside_its_original(answers, tmp_path, monkeypatch):
    hidden = tmp_path / "AppTranslocation" / "d" / "Telly Night.app"
    original = tmp_path / "Téléchargements" / "Telly Night.app"

    def security(command, **_):
        assert command[1:] == ["translocate-original-path", str(hidden)]
        if not answers:
            raise subprocess.CalledProcessError(1, command)
        return f"Original Path: (note if this is what you passed in...)\n\t{original}\n"

    monkeypatch.setattr(subprocess, "check_output", security)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(hidden / "Contents" / "MacOS" / "telly-night"))
    assert files.user_deck_folders()[1] == (original if answers else hidden).parent / "decks"
