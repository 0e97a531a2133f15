import ifaddr
import pytest

from game import cli
from game.phones import networks


@pytest.fixture
def report(rig, tmp_path, monkeypatch, capsys):
    def report():
        monkeypatch.setenv("TELLY_NIGHT_HOME", str(tmp_path / "untouched"))
        assert cli.main(["--diagnose"]) == 0
        return capsys.readouterr().out

    return report


def test_it_names_displays_controllers_and_folders_and_writes_nothing(report, rig, tmp_path):
    rig.plug_in()
    rig.plug_in(mapped=False)
    said = report()
    assert "Failed" not in said
    assert "--display 0: " in said
    assert "Virtual pad: known to SDL; 15 buttons" in said
    assert "Odd pad: not known to SDL" in said
    assert f"{tmp_path / 'untouched'} (not there)" in said
    assert not (tmp_path / "untouched").exists()


def test_it_says_which_address_phones_get_and_why_not_the_others(report, monkeypatch):
    made_up = {"tun0": "10.8.0.2", "wlan0": "192.168.1.20", "eth0": "192.168.1.9"}
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in made_up.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(networks, "unplugged_connections", lambda: {"eth0"})
    said = report()
    assert "wlan0: 192.168.1.20/24, choice 1 for phones" in said
    assert "tun0: 10.8.0.2/24, choice 2 for phones" in said
    assert "eth0: 192.168.1.9/24, unplugged" in said


def test_a_part_that_is_broken_says_why_and_the_rest_is_still_printed(report, monkeypatch):
    def broken():
        raise OSError("the adapters are sulking")

    monkeypatch.setattr(ifaddr, "get_adapters", broken)
    assert "Network adapters\n  Failed: the adapters are sulking\nFolders\n" in report()
