import os

import pytest

from game.party import library
from tests.party.evenings import fill_box
from tools.rigs.lounge import Lounge


@pytest.fixture(scope="session")
def box(tmp_path_factory):
    fill_box(folder := tmp_path_factory.mktemp("box"))
    return folder


@pytest.fixture
def home(tmp_path, box, monkeypatch):
    monkeypatch.setattr(library, "SHIPPED_DECKS", box)
    monkeypatch.setattr(os, "fsync", lambda file: None)  # real ones would be most of the run
    return tmp_path / "home"


@pytest.fixture
def launch(home):
    """Each call quits the evening before, if there was one, and opens another in the same home."""
    running = []

    def launch(seed=1):
        if running:
            running.pop().evening.close()
        running.append(Lounge(home, seed))
        return running[0]

    yield launch
    for lounge in running:
        lounge.evening.close()


@pytest.fixture
def lounge(launch):
    return launch()
