"""Starting and stopping, and what is served to whom."""

import asyncio
import errno
import json
import re
import socket
import subprocess
import sys

import ifaddr
import pytest
import segno

from game import cli
from game.engine.devices import KEYBOARD
from game.phones import networks, server
from tests.phones.served import until


def python(source):
    return subprocess.run([sys.executable, "-c", source], check=True, capture_output=True).stdout


def test_nothing_heavy_is_imported_until_phones_are_switched_on():
    loaded = python("import sys, game.phones.service; print(*sys.modules)").decode().split()
    assert "game.phones.service" in loaded
    assert not {"h11", "segno", "ifaddr", "asyncio", "ssl"} & set(loaded)


def test_the_page_is_served_without_ssl(tmp_path):
    source = f"""
import pathlib, sys
sys.modules["ssl"] = sys.modules["_ssl"] = sys.modules["_hashlib"] = None
from tests.phones.served import ServedLounge
lounge = ServedLounge(pathlib.Path({str(tmp_path)!r})).switch_on()
print(lounge.get("/")[0], lounge.join("Ann").name)
lounge.close()
"""
    assert python(source).split() == [b"200", b"Ann"]


def test_phones_are_off_until_started_and_the_address_is_announced_once(lounges):
    lounge = lounges()
    lounge.frame()
    assert (lounge.service.on, lounge.service.address, lounge.service.qr) == (False, None, ())
    lounge.switch_on().switch_on().until(lambda: lounge.announced)
    assert lounge.announced == [lounge.service.address]
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[A-Z]{4}", lounge.service.address)
    rows = segno.make_qr(lounge.service.address, error="m").matrix_iter(border=4)
    assert lounge.service.qr == tuple(tuple(map(bool, row)) for row in rows)


def test_switching_off_hangs_up_and_switching_on_again_keeps_the_address(lounges):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    lounge = lounges(port=port).switch_on()
    ann, address = lounge.join("Ann"), lounge.service.address
    lounge.service.stop()
    assert (lounge.service.address, lounge.evening.table.connected) == (None, {KEYBOARD})
    lounge.switch_on()
    lounge.settle()
    assert ann.closed
    assert lounge.service.address == address
    assert ann.reload().name == "Ann"


def test_a_busy_port_gives_way_to_another(lounges):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        lounge = lounges(port=port).switch_on()
        assert lounge.port != port
        assert lounge.join("Ann").name == "Ann"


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
    monkeypatch.setattr(server, "LOOK_AGAIN_SECONDS", 0.01)
    return adapters


def test_the_lobby_steps_through_the_networks_and_joined_phones_stay(lounges, made_up):
    made_up += [adapter("tun0", "10.8.0.2"), adapter("wlan0", "192.168.1.20")]
    lounge = lounges(host=None).switch_on()
    first, ann = lounge.service.address, lounge.join("Ann")
    assert first.startswith("http://192.168.1.20:")
    assert lounge.service.networks == 2
    lounge.service.next_network()
    lounge.until(lambda: lounge.service.address.startswith("http://10.8.0.2:"))
    lounge.service.next_network()
    lounge.until(lambda: lounge.service.address == first)
    assert not ann.closed


def test_told_to_listen_everywhere_it_still_shows_the_home_network(lounges, made_up):
    made_up.append(adapter("wlan0", "192.168.1.20"))
    assert lounges(host="0.0.0.0").switch_on().service.address.startswith("http://192.168.1.20:")


def test_with_no_network_it_says_so_and_waits_for_one(lounges, made_up):
    lounge = lounges(host=None)
    lounge.service.start()
    lounge.until(lambda: lounge.service.trouble)
    assert "not on a network" in lounge.service.trouble
    made_up.append(adapter("wlan0", "192.168.1.20"))
    lounge.until(lambda: lounge.service.address)
    assert lounge.service.trouble is None


def test_a_host_that_cannot_be_used_is_named(lounges, monkeypatch):
    def refuse(host, port):
        raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address (while binding)")

    monkeypatch.setattr(networks, "listen", refuse)
    lounge = lounges()
    lounge.service.start()
    lounge.until(lambda: lounge.service.trouble)
    assert lounge.service.trouble.endswith("127.0.0.1: Cannot assign requested address.")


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
    assert {"/connection.js", "/fonts/Bungee.ttf", "/art/symbol-7.png"} <= seen


def test_no_other_file_is_served(lounge):
    for path in (
        "/art/../../game/cli.py",
        "/art/set-board.jpg",
        "/art/..%2Fwords%2Fnames.txt",
        "/site.py",
    ):
        assert lounge.get(path)[0] == 404


@pytest.mark.parametrize("after", ["", "/", ".", "%20", "/.", "%20/", ")", "%C2%A0", "?from=qr"])
def test_the_address_forgives_what_is_typed_after_the_code(lounge, after):
    status, _, body = lounge.get(f"/{lounge.code}{after}")
    assert (status, b"<title>Telly Night" in body) == (200, True)


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://127.0.0.1", "null"])
def test_other_origins_are_refused(lounge, origin):
    hello = json.dumps({"token": "a" * 32, "code": lounge.code})
    assert lounge.request("POST", "/phone", hello, Origin=origin)[0] == 403
    ours = f"http://127.0.0.1:{lounge.port}"
    assert lounge.request("POST", "/phone", hello, Origin=ours)[0] == 200


@pytest.mark.parametrize("name", ["elsewhere.example:1980", "[", ""])
def test_another_sites_name_for_this_machine_is_refused(lounge, name):
    assert lounge.get("/", Host=name, Origin=f"http://{name}")[0] == 403


def test_the_server_runs_on_a_selector_loop_whatever_the_platform_prefers(lounges, monkeypatch):
    monkeypatch.setattr(asyncio.events, "new_event_loop", None)
    loops = []
    lounge = lounges()
    lounge.service._announce = lambda _: loops.append(asyncio.get_running_loop())
    lounge.switch_on().until(lambda: loops)
    assert isinstance(loops[0], asyncio.SelectorEventLoop)


def test_phones_that_were_switched_on_come_on_at_the_next_launch(tmp_path, monkeypatch):
    monkeypatch.setenv("TELLY_NIGHT_HOME", str(tmp_path))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    options = cli.parse(["--host", "127.0.0.1", "--port", "0"])
    with cli.switched_on(options) as app:
        assert not app.evening.phones.on
        app.evening.invite_phones()
        address = until(lambda: app.evening.phones.address)
    with cli.switched_on(options) as app:
        assert until(lambda: app.evening.phones.address)[-5:] == address[-5:]
        assert app.evening.phones.on


def test_the_page_has_the_moods_in_the_order_of_the_characters_strip(lounge):
    from game.tv.widgets.poses import Mood

    assert json.dumps(list(Mood)).encode() in lounge.get("/seat.js")[2]
