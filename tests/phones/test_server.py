"""Starting and stopping, what is served to whom, and connections that misbehave."""

import contextlib
import errno
import json
import logging
import re
import socket
import subprocess
import sys

import aiohttp
import ifaddr
import pytest
import segno

from game.phones import messages, networks, server, switchboard


def python(source):
    return subprocess.run([sys.executable, "-c", source], check=True, capture_output=True).stdout


def test_nothing_heavy_is_imported_until_phones_are_switched_on():
    loaded = python("import sys, game.phones.line; print(*sys.modules)").decode().split()
    assert "game.phones.line" in loaded
    assert not {"aiohttp", "segno", "ifaddr", "asyncio", "ssl"} & set(loaded)


def test_the_page_is_served_without_ssl(tmp_path):
    source = f"""
import pathlib, sys
sys.modules["ssl"] = sys.modules["_ssl"] = sys.modules["_hashlib"] = None
from tests.phones.lounge import Lounge
lounge = Lounge(pathlib.Path({str(tmp_path)!r})).switch_on()
print(lounge.get("/")[0], lounge.join("Ann").kind)
lounge.close()
"""
    assert python(source).split() == [b"200", b"lobby"]


def test_phones_are_off_until_started_and_the_address_is_announced_once(lounges):
    lounge = lounges()
    lounge.frame()
    assert (lounge.line.on, lounge.line.address, lounge.line.qr) == (False, None, ())
    lounge.switch_on().switch_on().until(lambda: lounge.announced)
    assert lounge.announced == [lounge.line.address]
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[A-Z]{4}", lounge.line.address)
    rows = segno.make_qr(lounge.line.address, error="m").matrix_iter(border=0)
    assert lounge.line.qr == tuple(tuple(map(bool, row)) for row in rows)


def test_switching_off_hangs_up_and_switching_on_again_keeps_the_address(lounges):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    lounge = lounges(port=port).switch_on()
    ann, address = lounge.join("Ann"), lounge.line.address
    lounge.line.stop()
    assert (lounge.line.address, lounge.party.table.connected) == (None, {"keyboard"})
    lounge.switch_on()
    assert ann.closed
    assert lounge.line.address == address
    assert ann.reload().kind == "lobby"


def test_a_busy_port_gives_way_to_another(lounges):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        lounge = lounges(port=port).switch_on()
        assert lounge.port != port
        assert lounge.join("Ann").kind == "lobby"


def adapter(name, address, prefix=24, connection=None):
    return ifaddr.Adapter(name, name, [ifaddr.IP(address, prefix, connection or name)])


@pytest.mark.parametrize(
    ("home", "other"),
    [
        (adapter("wlp3s0", "192.168.1.20"), adapter("docker0", "172.17.0.1")),
        (adapter("enp2s0", "10.0.0.9"), adapter("virbr0", "192.168.122.1")),
        (adapter("eth0", "172.20.10.2"), adapter("tun0", "10.8.0.2")),
        (adapter("en0", "192.168.1.20"), adapter("utun3", "100.101.5.6")),
        (adapter("en0", "10.0.0.9"), adapter("office", "192.168.0.2", prefix=32)),
        (adapter("wlan0", "10.0.0.9"), adapter("eth0", "192.168.1.20")),
        (adapter("eth1", "10.0.0.9"), adapter("eth0", "203.0.113.7")),
        (
            adapter("Intel(R) AX201", "10.0.0.9", connection="Wi-Fi"),
            adapter("Hyper-V Virtual Ethernet Adapter", "192.168.0.1", connection="vEthernet"),
        ),
    ],
)
def test_the_home_network_comes_first_and_the_other_is_still_offered(home, other):
    expected = [home.ips[0].ip, other.ips[0].ip]
    assert networks.addresses([other, home]) == networks.addresses([home, other]) == expected


def test_addresses_that_no_phone_could_use_are_left_out():
    useless = ("127.0.0.1", "169.254.3.4", ("fe80::1", 0, 2))
    assert networks.addresses([adapter("eth0", address) for address in useless]) == []


@pytest.fixture
def made_up(monkeypatch):
    """Adapters that do not exist. Whichever is chosen, the server listens on 127.0.0.1."""
    adapters, listen = [], networks.listen
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: list(adapters))
    monkeypatch.setattr(networks, "listen", lambda host, port: listen("127.0.0.1", 0))
    monkeypatch.setattr(server, "LOOK_AGAIN", 0.01)
    return adapters


def test_the_lobby_steps_through_the_networks_and_joined_phones_stay(lounges, made_up):
    made_up += [adapter("tun0", "10.8.0.2"), adapter("wlan0", "192.168.1.20")]
    lounge = lounges(host=None).switch_on()
    first, ann = lounge.line.address, lounge.join("Ann")
    assert first.startswith("http://192.168.1.20:")
    assert lounge.line.networks == 2
    lounge.line.next_network()
    lounge.until(lambda: lounge.line.address.startswith("http://10.8.0.2:"))
    lounge.line.next_network()
    lounge.until(lambda: lounge.line.address == first)
    assert not ann.closed


def test_told_to_listen_everywhere_it_still_shows_the_home_network(lounges, made_up):
    made_up.append(adapter("wlan0", "192.168.1.20"))
    assert lounges(host="0.0.0.0").switch_on().line.address.startswith("http://192.168.1.20:")


def test_with_no_network_it_says_so_and_waits_for_one(lounges, made_up):
    lounge = lounges(host=None)
    lounge.line.start()
    lounge.until(lambda: lounge.line.trouble)
    assert "not on a network" in lounge.line.trouble
    made_up.append(adapter("wlan0", "192.168.1.20"))
    lounge.until(lambda: lounge.line.address)
    assert lounge.line.trouble is None


def test_a_host_that_cannot_be_used_is_named(lounges, monkeypatch):
    def refuse(host, port):
        raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address (while binding)")

    monkeypatch.setattr(networks, "listen", refuse)
    lounge = lounges()
    lounge.line.start()
    lounge.until(lambda: lounge.line.trouble)
    assert lounge.line.trouble.endswith("127.0.0.1: Cannot assign requested address.")


def test_everything_that_the_page_names_is_served_from_here_under_a_strict_policy(lounge):
    waiting, seen = [f"/{lounge.code}"], set()
    while waiting:
        status, headers, body = lounge.get(path := waiting.pop())
        assert status == 200, path
        assert "default-src 'none'" in headers["Content-Security-Policy"]
        assert "unsafe" not in headers["Content-Security-Policy"]
        if headers["Content-Type"].startswith("text/"):
            assert not re.search(rb"https?://|innerHTML|insertAdjacentHTML", body), path
            named = set(re.findall(r"[\"(]\.?(/[\w/-]+\.\w+)[\")]", body.decode())) - seen
            seen |= named
            waiting += named
    assert {"/line.js", "/fonts/Bungee.ttf", "/art/symbol-7.png"} <= seen


def test_no_other_file_is_served(lounge):
    for path in ("/art/set-board.jpg", "/art/..%2Fwords%2Fnames.txt", "/line.py"):
        assert lounge.get(path)[0] == 404


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://127.0.0.1", "null"])
def test_other_origins_are_refused(lounge, origin):
    async def connect(origin):
        async with lounge.session.ws_connect(f"ws://127.0.0.1:{lounge.port}/phone", origin=origin):
            return True

    assert lounge.run(connect(f"http://127.0.0.1:{lounge.port}"))
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        lounge.run(connect(origin))


def test_another_sites_name_for_this_machine_is_refused(lounge):
    name = f"elsewhere.example:{lounge.port}"
    assert lounge.get("/", Host=name, Origin=f"http://{name}")[0] == 403


@pytest.mark.parametrize(
    "rubbish",
    [
        "not json",
        "[" * 1020,
        "[]",
        '{"n": "1", "tap": "x", "text": ""}',
        '{"n": 1e400, "tap": "x", "text": ""}',
        '{"n": 1, "tap": "x", "text": null}',
        '{"token": "short", "code": ""}',
        json.dumps({"token": "a" * 32, "code": ""}),
        json.dumps({"n": 1, "tap": "x", "text": "a" * messages.LONGEST_MESSAGE}),
        b"bytes",
    ],
    ids=lambda rubbish: str(rubbish[:36]),
)
def test_a_bad_message_costs_its_connection_and_nothing_else(lounge, caplog, rubbish):
    ann, bob = lounge.join("Ann"), lounge.join("Bob")
    lounge.run(
        (bob.socket.send_str if isinstance(rubbish, str) else bob.socket.send_bytes)(rubbish)
    )
    lounge.until(lambda: bob.closed)
    assert bob.reload().screen["name"] == "Bob"
    assert not ann.closed
    assert not any(record.exc_info for record in caplog.records)


@pytest.mark.parametrize("pings", [False, True])
def test_a_flood_costs_its_connection_and_not_its_address(lounge, monkeypatch, pings):
    ann = lounge.join("Ann")
    monkeypatch.setattr(switchboard, "MESSAGE_RATE", messages.MESSAGE_RATE)
    flooder = lounge.phone()

    async def flood():
        with contextlib.suppress(ConnectionError):
            for n in range(1, 2000):
                tap = {"n": n, "tap": "x", "text": ""}
                await (flooder.socket.ping() if pings else flooder.socket.send_json(tap))

    lounge.run(flood())
    lounge.until(lambda: flooder.closed)
    assert lounge.join("Bob").kind == "lobby"
    assert not ann.closed


def test_a_connection_that_never_says_hello_is_dropped(lounge, monkeypatch):
    monkeypatch.setattr(switchboard, "HELLO_WITHIN", 0)
    silent = lounge.phone(hello=False)
    lounge.until(lambda: silent.closed)
    assert silent.received == []


def test_a_phone_that_falls_silent_without_hanging_up_is_counted_as_gone(lounge, monkeypatch):
    monkeypatch.setattr(switchboard, "HEARTBEAT", 0.5)
    ann = lounge.join("Ann")
    assert ann.device in lounge.party.table.connected
    ann.asleep = True
    lounge.until(lambda: ann.device not in lounge.party.table.connected)
    assert ann.reload().kind == "lobby"


def test_a_crowd_of_strangers_cannot_shut_out_a_seated_phone(lounge, monkeypatch):
    monkeypatch.setattr(switchboard, "MOST_CONNECTIONS", 4)
    ann, bob = lounge.join("Ann"), lounge.join("Bob")
    bob.close()
    strangers = [lounge.phone(code="") for _ in range(6)]
    assert lounge.phone(code="", token=bob.token).kind == "lobby"
    lounge.until(lambda: sum(not stranger.closed for stranger in strangers) == 2)
    assert not ann.closed


def test_rubbish_in_place_of_a_request_logs_no_traceback(lounge, caplog):
    caplog.set_level(logging.INFO)
    with socket.create_connection(("127.0.0.1", lounge.port)) as raw:
        raw.sendall(b"GET / HTTP/1.1\r\nno colon here\r\n\r\n")
        assert b" 400 " in raw.recv(100)
    assert lounge.get("/", Host="127.0.0.1:none")[0] == 403
    assert lounge.get("/")[0] == 200
    assert not any(record.exc_info for record in caplog.records)
