import pytest

from game.phones import switchboard
from tests.phones.lounge import Lounge


@pytest.fixture
def lounges(tmp_path, monkeypatch):
    """Opens the game, as often as a test likes, on one home folder."""
    # A lounge waits by pinging, far faster than any phone, and for nothing else.
    monkeypatch.setattr(switchboard, "MESSAGE_RATE", (10**6, 10**6))
    monkeypatch.setattr(switchboard, "LINGER", 0)
    monkeypatch.setattr(switchboard, "HEARTBEAT", 600)
    opened = []

    def open_one(**where):
        opened.append(Lounge(tmp_path, **where))
        return opened[-1]

    yield open_one
    for lounge in opened:
        lounge.close()


@pytest.fixture
def lounge(lounges):
    return lounges().switch_on()
