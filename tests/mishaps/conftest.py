import pytest

from game.tv.paint.canvas import Canvas
from tests.party.conftest import box, home  # noqa: F401
from tools.rigs.rig import Rig


@pytest.fixture
def launch(home, request, monkeypatch):  # noqa: F811
    """Starts the game, after ending any earlier launch. All of them share one user folder."""
    if "pixels" not in request.fixturenames:
        monkeypatch.setattr(Canvas, "paint", lambda *_: None)  # scenes draw, but nothing is copied
    running = []

    def launch(meanwhile=lambda: None):
        if running:
            running.pop().close()
        meanwhile()
        running.append(Rig(home))
        return running[0]

    yield launch
    for rig in running:
        rig.close()


@pytest.fixture
def pixels():
    """For a test that looks at the screen itself."""


@pytest.fixture
def rig(launch):
    return launch()
