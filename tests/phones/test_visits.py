"""News and taps over HTTP, and phones that repeat themselves, fall silent or misbehave."""

import contextlib
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from http.client import HTTPConnection

import pytest

from game.phones import connections, visits
from game.phones.allowance import Rate
from tools.rigs.handset import Handset, TurnedAway


def waiting_taps(lounge):
    return [tap.offer for tap in lounge.waiting_taps]


def button(name):
    return {"id": name, "stamp": 0}


def connect(lounge):
    return socket.create_connection(("127.0.0.1", lounge.port), timeout=30)


def hung_up(raw):
    with contextlib.suppress(ConnectionError):
        while raw.recv(4096):
            pass
    return True


def test_a_request_for_news_is_held_until_there_is_some_for_that_phone(lounge, monkeypatch):
    ann = lounge.phone()
    monkeypatch.setattr(visits, "HEARTBEAT_SECONDS", 600)
    with ThreadPoolExecutor() as pool:
        held = pool.submit(ann.post, {"visit": ann.visit, "seen": ann.news["edition"]})
        lounge.phone()
        assert not held.done()
        ann.tap("join", "Ann")
        assert held.result()["snapshot"]["name"] == "Ann"


def test_a_tap_that_is_repeated_or_overtaken_is_heard_once_and_in_order(lounge):
    ann = lounge.phone()
    rest = {"stamp": 0, "text": "", "draft": False}
    for n in (1, 1, 2, 1, 3, 2, 3):
        assert ann.post({"visit": ann.visit, "n": n, "tap": f"t{n}", **rest})["heard"] >= n
    assert waiting_taps(lounge) == ["t1", "t2", "t3"]


def test_a_refusal_is_repeated_until_the_page_has_seen_it(lounge):
    lounge.join("Ann")
    twin = lounge.phone()
    twin.send_tap(twin.controls["join"], "Ann")
    lounge.frame()
    asking = {"visit": twin.visit, "seen": twin.news["edition"]}
    lost, again = twin.post(asking), twin.post(asking)
    assert "already called" in lost["refusal"]
    assert again == lost
    assert twin.post(asking | {"seen": again["edition"]})["refusal"] is None


def test_a_second_tab_replaces_the_first_and_keeps_the_hosts_role(lounge):
    first, _ = lounge.join("Ann"), lounge.join("Bob")
    second = first.reload()
    assert first.closed == HTTPStatus.CONFLICT
    with pytest.raises(TurnedAway):
        first.send_tap(button("anything"))
    assert second.name == "Ann"
    assert lounge.evening.table.chosen_host in lounge.evening.table.connected


def test_a_hello_that_comes_late_replaces_nothing(lounge):
    ann = lounge.join("Ann")
    Handset(lounge.service.address, ann.token)
    lounge.settle()
    assert not ann.closed


def test_a_phone_that_falls_silent_is_counted_as_gone_and_can_return(lounge):
    ann = lounge.join("Ann")
    ann.close()
    lounge.settle()
    assert (ann.closed, ann.device in lounge.evening.table.connected) == (HTTPStatus.GONE, False)
    assert ann.reload(code="").name == "Ann"


@pytest.mark.parametrize(
    "rubbish",
    [
        b"not json",
        b"\xff\xfe\xfd",
        b"[" * 1020,
        b"[]",
        b'{"visit": "x", "n": "1", "tap": "x", "stamp": 0, "text": "", "draft": false}',
        b'{"visit": "x", "n": 1e400, "tap": "x", "stamp": 0, "text": "", "draft": false}',
        b'{"visit": "x", "n": 1, "tap": "x", "stamp": 0, "text": null, "draft": false}',
        b'{"token": "short", "code": ""}',
    ],
    ids=lambda rubbish: str(rubbish[:48]),
)
def test_a_bad_message_is_refused_and_costs_nothing_else(lounge, caplog, rubbish):
    ann = lounge.join("Ann")
    assert lounge.request("POST", "/phone", rubbish)[0] == HTTPStatus.BAD_REQUEST
    lounge.settle()
    assert not ann.closed
    assert not caplog.records


def test_a_message_that_is_too_long_is_not_heard(lounge):
    ann = lounge.phone()
    with pytest.raises(TurnedAway) as refused:
        ann.send_tap(button("x"), "a" * connections.LONGEST_BODY_BYTES)
    assert (refused.value.status, waiting_taps(lounge)) == (413, [])


def test_rubbish_in_place_of_a_request_logs_no_traceback(lounge, caplog):
    with connect(lounge) as raw:
        raw.sendall(b"GET / HTTP/1.1\r\nno colon here\r\n\r\n")
        assert b" 400 " in raw.recv(100)
    assert lounge.request("HEAD", "/")[::2] == (200, b"")
    assert not caplog.records


def test_a_tap_past_the_limit_is_refused_aloud_and_holds_up_no_other_phone(lounge, monkeypatch):
    monkeypatch.setattr(visits, "TAP_RATE", Rate(2, 0))
    masher = lounge.phone()
    masher.send_tap(button("one"))
    masher.send_tap(button("two"))
    with pytest.raises(TurnedAway, match="Too Many"):
        masher.send_tap(button("three"))
    assert waiting_taps(lounge) == ["one", "two"]
    assert lounge.join("Bob").name == "Bob"


def test_a_flood_costs_its_connection_and_not_its_address(lounge, monkeypatch):
    monkeypatch.setattr(connections, "REQUEST_RATE", Rate(3, 0))
    with connect(lounge) as raw:
        raw.sendall(b"GET /no/such HTTP/1.1\r\nHost: localhost\r\n\r\n" * 9)
        assert raw.makefile("rb").read().count(b" 404 ") == 3
    assert lounge.join("Bob").name == "Bob"


def test_a_request_that_is_never_finished_is_dropped(lounge, monkeypatch):
    monkeypatch.setattr(connections, "REQUEST_WITHIN_SECONDS", 0.05)
    with connect(lounge) as raw:
        raw.sendall(b"GET / HT")
        assert hung_up(raw)


def test_a_crowd_of_strangers_cannot_shut_out_a_seated_phone(lounge, monkeypatch):
    monkeypatch.setattr(visits, "MOST_VISITS", 4)
    ann, bob = lounge.join("Ann"), lounge.join("Bob")
    bob.close()
    strangers = [lounge.phone(code="") for _ in range(6)]
    assert bob.reload(code="").name == "Bob"
    assert sum(not stranger.closed for stranger in strangers) == 2
    assert not ann.closed


def test_idle_connections_give_way_before_a_seats_does(lounge, monkeypatch):
    ann = lounge.join("Ann")
    monkeypatch.setattr(connections, "MOST_CONNECTIONS", 3)
    monkeypatch.setattr(connections, "REQUEST_WITHIN_SECONDS", 600)

    def news():
        hers.request("POST", "/phone", json.dumps({"visit": ann.visit, "seen": 0}))
        return json.load(hers.getresponse())

    with contextlib.ExitStack() as stack:
        hers = stack.enter_context(contextlib.closing(HTTPConnection("127.0.0.1", lounge.port)))
        news()
        idle = [stack.enter_context(connect(lounge)) for _ in range(6)]
        assert all(map(hung_up, idle[:4]))
        assert news()["snapshot"]["name"] == "Ann"
