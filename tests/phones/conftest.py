import pytest

from game.phones import visits
from game.phones.allowance import Rate
from tests.phones.served import ServedLounge


@pytest.fixture
def patient_server(monkeypatch):
    """However slow the machine, a phone goes only when a test says so, and no reply is held."""
    monkeypatch.setattr(visits, "SILENCE_SECONDS", 600)
    monkeypatch.setattr(visits, "HEARTBEAT_SECONDS", 0)
    monkeypatch.setattr(visits, "TAP_RATE", Rate(10**6, 10**6))


@pytest.fixture
def lounges(tmp_path, patient_server):
    """Opens the game, as often as a test likes, on one home folder."""
    opened = []

    def open_one(**where):
        opened.append(ServedLounge(tmp_path, **where))
        return opened[-1]

    yield open_one
    for lounge in opened:
        lounge.close()


@pytest.fixture
def lounge(lounges):
    return lounges().switch_on()


@pytest.fixture(scope="session", params=["chromium", "webkit"])
def engine(request):
    from tests.phones import browsers  # the other tests run where there is no Selenium

    engine = browsers.Engine(getattr(browsers, request.param))
    yield engine
    engine.close()


@pytest.fixture
def browse(engine, lounge, monkeypatch):
    """Opens the page on a phone that has not been here before, and seats it if it has a name."""
    from tests.phones.browsers import Browser

    monkeypatch.setattr(visits, "HEARTBEAT_SECONDS", 2)
    with engine.lent() as driver:

        def open_page(address=None, name=None):
            page = Browser(driver, lounge, address)
            if name:
                lounge.until(lambda: page.device in lounge.table.connected)
                lounge.take("join", page.device, name)
            return page

        yield open_page
