import os

import pytest

from game.party import library
from game.party.party import Party
from tests.party.evenings import fill_box


@pytest.fixture(scope="session")
def box(tmp_path_factory):
    fill_box(folder := tmp_path_factory.mktemp("box"))
    return folder


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def launch(home, box, monkeypatch):
    """Each call quits the party before, if there was one, and opens another in the same home."""
    monkeypatch.setattr(library, "SHIPPED_DECKS", box)
    monkeypatch.setattr(os, "fsync", lambda file: None)  # real ones would be most of the run
    running = []

    def launch():
        if running:
            running.pop().close()
        running.append(Party(home, seed=1))
        return running[0]

    yield launch
    for party in running:
        party.close()


@pytest.fixture
def party(launch):
    return launch()
