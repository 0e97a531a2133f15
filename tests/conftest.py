"""The rooms that tests play in. tools/rigs/lounge.py has the words for playing in any of them."""

import gc
import os

import pytest

from game.party import library
from tests.small_box import fill_box
from tools.rigs.lounge import Lounge


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, to use the time that is spent waiting for browsers and windows."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    gc.freeze()  # or each full collection would look through every module and test again


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda file: None)


@pytest.fixture
def home(tmp_path):
    """The user's folder."""
    return tmp_path


@pytest.fixture(scope="session")
def box(tmp_path_factory):
    fill_box(folder := tmp_path_factory.mktemp("box"))
    return folder


@pytest.fixture
def small_box(box, monkeypatch):
    """Puts the few cards of tests/small_box.py in place of the shipped decks."""
    monkeypatch.setattr(library, "SHIPPED_DECKS", box)


@pytest.fixture
def launch(home):
    """Each call quits the launch before, does `meanwhile`, and launches again in the same home."""
    running = []

    def launch(tv=False, meanwhile=lambda: None, **arguments):
        if running:
            running.pop().close()
        meanwhile()
        if tv:
            from tools.rigs.rig import Rig  # only tests of the TV should load pygame

            running.append(Rig(home, **arguments))
        else:
            running.append(Lounge(home, **arguments))
        return running[0]

    yield launch
    for room in running:
        room.close()


@pytest.fixture
def lounge(launch):
    """The game in its lobby, with no TV."""
    return launch()


@pytest.fixture
def rig(launch):
    """The game in its lobby, on a TV with no display."""
    return launch(tv=True)
