import pytest

from game.tv.paint.canvas import Canvas


@pytest.fixture
def home(tmp_path, small_box):
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def _no_pixels(request, monkeypatch):
    """Scenes draw, but nothing is copied to the screen unless the test asks for `pixels`."""
    if "pixels" not in request.fixturenames:
        monkeypatch.setattr(Canvas, "paint", lambda *_: True)


@pytest.fixture
def pixels():
    """For a test that looks at the screen itself."""
