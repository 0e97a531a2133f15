import pytest

from game.presenter.recordings import clip_key
from game.speech.clips import Clip


class Everything:
    """Recordings of any words but "xyzzy". Each is as long as its text, and named after it."""

    def find(self, text):
        key = clip_key(text)
        return Clip(key, 50 * len(key), "19") if key and "xyzzy" not in key else None


@pytest.fixture(autouse=True)
def recordings(monkeypatch):
    monkeypatch.setattr("game.presenter.voice.shipped_recordings", Everything)
