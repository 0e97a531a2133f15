"""The page in each browser, on a network that loses requests, loses replies, or goes away."""

import asyncio
import json

import pytest

from game.phones.visits import Visits
from tests.phones.browsers import AGAIN_IF_THE_DRIVER_HANGS, IN_CHROMIUM

pytestmark = AGAIN_IF_THE_DRIVER_HANGS

# The page waits for seconds before it gives up on a tap. Notices keep their usual time.
_FIVE_TIMES_AS_FAST = """
  const [setTimer, now, start] = [setTimeout, Date.now, Date.now()];
  window.restoreTime = () => (window.setTimeout = setTimer);
  window.setTimeout = (callback, ms) => setTimer(callback, ms > 5000 ? ms : ms / 5);
  Date.now = () => start + 5 * (now() - start);
"""


class Network:
    def __init__(self):
        self.silent = False
        self.faults = []  # what happens to each of the next taps
        self.taps = []


@pytest.fixture(autouse=True)
def network(monkeypatch):
    network, answer = Network(), Visits.answer

    async def unreliable(visits, request):
        is_tap = "tap" in json.loads(request.body)
        fault = network.faults.pop(0) if is_tap and network.faults else None
        if network.silent:
            await asyncio.Event().wait()
        if fault == "request lost":
            raise ConnectionResetError
        queue = visits._mailbox.audience_taps
        before = len(queue)
        response = await answer(visits, request)
        if is_tap:
            network.taps += [tap for _, tap in list(queue)[before:]]
        if fault == "reply lost":
            raise ConnectionResetError
        return response

    monkeypatch.setattr(Visits, "answer", unreliable)
    return network


def test_a_page_joins_from_an_address_with_something_after_the_code(lounge, browse):
    page = browse(lounge.service.address.lower() + ".%20/")
    page.tap("join", "Ann")
    page.says("Ann", "#name")
    assert page.driver.current_url == lounge.service.address


@IN_CHROMIUM
def test_the_code_can_be_typed_and_a_wrong_one_is_explained(lounge, browse):
    page = browse(lounge.service.address.removesuffix(lounge.code))
    page.type("aaaa")
    page.click("code")
    page.says("not the code", "#notice")
    page.type(lounge.code.lower())
    page.click("code")
    page.says("Come on down")
    page.driver.refresh()
    page.says("Come on down")


def test_taps_arrive_once_and_in_order_though_requests_and_replies_are_lost(
    lounge, browse, network
):
    page = browse()
    page.button("join")
    network.faults = ["reply lost", "request lost", None, "reply lost", "reply lost"]
    page.run("""
      const box = document.querySelector("input");
      for (box.value of ["Ann", "Bob", "Cy"])
        box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    """)
    lounge.until(lambda: len(network.taps) >= 3, frames=False)
    assert [tap.text for tap in network.taps] == ["Ann", "Bob", "Cy"]


@IN_CHROMIUM
def test_a_page_says_that_the_network_has_gone_and_that_its_tap_went_with_it(browse, network):
    page = browse()
    page.button("join")
    page.type("Ann")
    network.silent = True
    page.run(f"{_FIVE_TIMES_AS_FAST} arguments[0].click()", page.button("join"))
    page.says("Please stand by")
    page.says("may not have reached", "#notice")
    network.silent = False
    page.run("restoreTime()")
    page.lounge.until(lambda: not page.text("#away"))
    assert (network.taps, page.box().get_property("value")) == ([], "Ann")


@IN_CHROMIUM
def test_a_page_that_is_only_watched_notices_too(browse, network):
    page = browse()
    page.says("Come on down")
    network.silent = True
    page.says("Please stand by")


@IN_CHROMIUM
def test_a_page_gives_way_to_another_tab_and_can_take_over_again(lounge, browse):
    page = browse()
    page.says("Come on down")
    other = lounge.phone(token=page.token)
    page.says("Open elsewhere")
    page.run("document.getElementById('play-here').click()")
    lounge.until(lambda: not page.text("#away"))
    lounge.settle()
    assert other.closed
