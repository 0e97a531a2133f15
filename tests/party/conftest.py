import pytest


@pytest.fixture
def home(tmp_path, small_box):
    return tmp_path / "home"
