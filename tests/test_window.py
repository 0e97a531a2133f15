"""The real game in a real window, judged by what is on the screen and in its files."""

import contextlib
import ctypes.util
import json
import os
import sys
from pathlib import Path

import pytest

from game.presenter.live_speech import LiveSpeech
from game.tv.theme import SCREEN, Box
from tools.rigs.desktop import (
    DUMMY_DRIVER,
    LAPTOP,
    TV,
    desktop,
    laptop_and_tv,
    missing_programs,
    running,
    until,
)
from tools.rigs.rig import Rig

# Screens, and where the picture should be. The other tests use 1280x720 and 1920x1080.
SHAPES = {
    (3840, 2160): Box(0, 0, 3840, 2160),
    (1920, 1200): Box(0, 60, 1920, 1080),
    (2560, 1080): Box(320, 0, 1920, 1080),
}
SMALL = Box(0, 0, 1280, 720)


class Viewer:
    def __init__(self, screen, game, home, menus):
        self.screen, self.game, self.home, self.menus = screen, game, home, menus
        self.picture = None

    def sees(self, row, picture=None, alone=True):
        """Wait until the picture is in that box, alone on the screen, and has that row lit."""
        self.picture = picture or self.picture
        self._until(row, lambda: self.screen.window() and self._shows(row, alone))

    def sees_a_window(self, row):
        def fits_and_shows():
            box = self.picture = self.screen.window()
            centred = box and box.centre == pytest.approx(SMALL.centre, abs=30)
            return centred and SMALL.h / 2 < box.h < SMALL.h - 60 and self._shows(row, alone=False)

        self._until(row, fits_and_shows)

    def click(self, row):
        self.screen.ask("xdotool", "mousemove", *self._place(row, 0.9))
        self.sees(row, alone=False)
        self.screen.ask("xdotool", "click", 1)

    def has_chosen(self, name, wanted):
        path = self.home / "preferences.json"
        until(name, lambda: path.exists() and wanted(json.loads(path.read_text()).get(name)))

    def _until(self, row, look):
        try:
            until(row, lambda: self.game.poll() is not None or look(), every=0.1)
        except TimeoutError:
            self.screen.screenshot().save(path := self.home / "screen.png")
            pytest.fail(f"{row} is not lit in {self.picture}; see {path}")
        assert self.game.poll() is None

    def _shows(self, row, alone):
        shot, box = self.screen.screenshot(), self.picture
        if alone and shot.getbbox() != pytest.approx((box.x, box.y, box.right, box.bottom), abs=2):
            return False
        menu = next(menu for menu in self.menus if row in menu)
        return [label for label in menu if self._is_lit(shot, label)] == [row]

    def _place(self, label, across):
        row = next(menu[label] for menu in self.menus if label in menu)
        scale = self.picture.w / SCREEN.w
        x, y = row.x + row.w * across, row.centre[1]
        return round(self.picture.x + x * scale), round(self.picture.y + y * scale)

    def _is_lit(self, shot, label):
        """Gold at both ends, so a picture that is cropped or stretched will not do."""
        ends = [shot.getpixel(self._place(label, across)) for across in (0.03, 0.97)]
        return all(red > 220 and green > 150 and blue < 130 for red, green, blue in ends)


def needs(missing):
    if missing:
        in_ci = os.environ.get("CI") and sys.platform == "linux"
        (pytest.fail if in_ci else pytest.skip)(f"needs {', '.join(missing)}")


@pytest.fixture(scope="module")
def menus(tmp_path_factory):
    """The lobby and the settings: where each button is in the picture, by its offer."""
    needs(missing_programs())
    with Rig(tmp_path_factory.mktemp("home")) as rig:
        # As at a real launch, where it adds a row to the settings.
        rig.evening.live_speech = LiveSpeech(rig.evening.presenter.voice)
        with contextlib.closing(rig.evening.live_speech):
            lobby = buttons_on_show(rig)
            rig.take("settings")
            return lobby, buttons_on_show(rig)


def buttons_on_show(rig):
    rig.frame()
    boxes = rig.tv.gui.targets
    buttons = (each for each in rig.scene.offers if not each.id.startswith("start/"))
    return {offer.id: boxes[offer.reach.place] for offer in buttons if offer.reach.place in boxes}


@pytest.fixture
def launch(menus, tmp_path):
    def launch(size, *arguments, renderer="software"):
        screen = undo.enter_context(desktop(*size) if size else laptop_and_tv())
        settings = {"TELLY_NIGHT_HOME": str(tmp_path), "SDL_AUDIODRIVER": "dummy"}
        settings["SDL_RENDER_DRIVER"] = renderer
        command = [sys.executable, "-m", "game", *arguments]
        game = running(command, cwd=Path(__file__).parents[1], env=screen.settings | settings)
        return Viewer(screen, undo.enter_context(game), tmp_path, menus)

    with contextlib.ExitStack() as undo:
        yield launch


@pytest.mark.parametrize("size", SHAPES, ids=lambda size: "{}x{}".format(*size))
def test_the_picture_fills_the_screen_and_a_click_lands_on_its_row(launch, size):
    viewer = launch(size)
    viewer.sees("join", SHAPES[size])
    assert viewer.screen.window() == Box(0, 0, *size)
    viewer.click("little-ones")
    viewer.has_chosen("little_ones", lambda on: on is True)


def test_real_keys_move_type_a_name_and_close_the_game(launch):
    viewer = launch(SMALL[2:])
    viewer.sees("join", SMALL)
    viewer.screen.press("Up")
    viewer.sees("add")
    viewer.screen.press("Down", "Return")
    viewer.has_chosen("seats", bool)
    viewer.screen.press("n", "n")  # the quick list, and then typing
    viewer.screen.type("Mrs O'Hx")
    viewer.screen.press("BackSpace", "Return")
    viewer.has_chosen("seats", lambda seats: [seat["name"] for seat in seats] == ["Mrs O'H"])
    viewer.screen.press("alt+F4")
    assert viewer.game.wait(60) == 0


def test_f11_switches_to_a_window_that_fits_and_back(launch):
    viewer = launch(SMALL[2:])
    viewer.sees("join", SMALL)
    viewer.screen.press("F11")
    viewer.sees_a_window("join")
    viewer.screen.press("F11")
    viewer.sees("join", SMALL)
    viewer.screen.press("Up")
    viewer.sees("add")


def test_a_held_f11_switches_once_though_opengl_replaces_the_window(launch):
    needs([] if ctypes.util.find_library("GL") else ["OpenGL"])
    viewer = launch(SMALL[2:], renderer="opengl")
    viewer.sees("join", SMALL)
    full_screen = viewer.screen.ask("xdotool", "getactivewindow")
    viewer.screen.ask("xdotool", "keydown", "F11", "sleep", 1)
    assert viewer.screen.ask("xdotool", "getactivewindow") == full_screen
    viewer.screen.ask("xdotool", "keyup", "F11")
    viewer.sees_a_window("join")
    assert viewer.screen.ask("xdotool", "getactivewindow") != full_screen, "OpenGL was not used"


def test_windowed_fits_a_small_screen_and_takes_clicks_when_resized(launch):
    viewer = launch(SMALL[2:], "--windowed")
    viewer.sees_a_window("join")
    viewer.screen.ask("xdotool", "getactivewindow", "windowsize", 640, 500)
    viewer.sees("join", viewer.picture.part(0, 70, 640, 360), alone=False)
    viewer.click("little-ones")
    viewer.has_chosen("little_ones", lambda on: on is True)


def test_overscan_draws_the_picture_in_at_once_and_clicks_follow(launch):
    viewer = launch(SMALL[2:])
    viewer.sees("join", SMALL)
    viewer.click("settings")
    viewer.sees("display")
    viewer.screen.press(*["Down"] * list(viewer.menus[1]).index("overscan"))
    for percent in range(1, 4):
        viewer.screen.press("Right")
        viewer.sees("overscan", SMALL.inset(round(12.8 * percent), round(7.2 * percent)))
    viewer.has_chosen("overscan", lambda percent: percent == 3)
    viewer.click("reduced_motion")
    viewer.has_chosen("reduced_motion", lambda on: on is True)


def test_the_picture_follows_a_change_of_resolution(launch):
    viewer = launch((1920, 1080))
    viewer.sees("join", SCREEN)
    xrandr = ("xrandr", "--output", "screen", "--mode")
    viewer.screen.ask("xrandr", "--newmode", "small", 0, 1280, 0, 0, 0, 720, 0, 0, 0)
    viewer.screen.ask("xrandr", "--addmode", "screen", "small")
    viewer.screen.ask(*xrandr, "small")
    # Xvfb's picture keeps its first size, with what was last drawn around the edge.
    viewer.sees("join", SMALL, alone=False)
    assert viewer.screen.window() == SMALL
    viewer.screen.press("Up")
    viewer.sees("add", alone=False)
    viewer.screen.ask(*xrandr, "1920x1080")
    viewer.sees("add", SCREEN)


def test_choosing_a_display_moves_the_full_screen_picture_there(launch):
    needs([] if DUMMY_DRIVER.exists() else ["Xorg's dummy driver"])
    viewer = launch(None)
    on_the_laptop = LAPTOP.inset(0, 32)
    viewer.sees("join", on_the_laptop)
    viewer.click("settings")
    viewer.sees("display")
    viewer.screen.press("Right")
    until("the TV", lambda: viewer.screen.window() == TV)
    viewer.screen.press("Escape")
    viewer.sees("display", on_the_laptop)
    # A window that is made to fill its display must not spill onto the next.
    viewer.screen.press("F11")
    until("a window", lambda: (box := viewer.screen.window()) and box.w < LAPTOP.w)
    viewer.screen.press("F11")
    viewer.sees("display", on_the_laptop)
