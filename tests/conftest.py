import pytest


@pytest.fixture
def rig(tmp_path):
    """The real game in its lobby, with a folder of its own."""
    from tools.rigs.rig import Rig

    with Rig(tmp_path) as rig:
        yield rig
