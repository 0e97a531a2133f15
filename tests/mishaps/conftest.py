import pytest

from tools.rig import Rig


@pytest.fixture
def launch(tmp_path):
    """Starts the game, after ending any earlier launch. All of them share one user folder."""
    running = []

    def launch(meanwhile=lambda: None):
        if running:
            running.pop().close()
        meanwhile()
        running.append(Rig(tmp_path))
        return running[0]

    yield launch
    for rig in running:
        rig.close()


@pytest.fixture
def rig(launch):
    return launch()
