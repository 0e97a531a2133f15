"""`voice fetch` against a pretend hub, and where the model is looked for."""

import sys

import pytest

from game import cli
from game.speech import model


def test_the_model_is_fetched_once(hub, tmp_path, capsys):
    assert cli.main(["voice", "fetch"]) == cli.main(["voice", "fetch"]) == 0
    assert [path.name for path in (tmp_path / "voice").iterdir()] == [model.FILE_NAME]
    assert model.find_model().read_bytes() == hub.body
    assert len(hub.requests) == 1 and "already" in capsys.readouterr().out


def test_a_damaged_model_is_fetched_again(hub):
    cli.main(["voice", "fetch"])
    model.find_model().write_bytes(b"damaged")
    assert cli.main(["voice", "fetch"]) == 0 and model.is_intact(model.find_model())


@pytest.mark.parametrize(
    ("status", "spoil", "reason"),
    [
        (404, bytes, "127.0.0.1 refused the download: 404"),
        (200, lambda body: body[: len(body) // 4], "stopped at 25%"),
        (200, lambda body: body[::-1], "checksum is wrong"),
        (200, lambda body: body * 3, "checksum is wrong"),
    ],
)
def test_a_bad_download_says_why_and_leaves_nothing(hub, tmp_path, capsys, status, spoil, reason):
    hub.status, hub.body = status, spoil(hub.body)
    assert cli.main(["voice", "fetch"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert reason in line
    assert list((tmp_path / "voice").iterdir()) == []


def test_a_hub_that_is_down_is_named(hub, capsys):
    hub.shutdown()
    hub.server_close()
    assert cli.main(["voice", "fetch"]) == 1
    assert "127.0.0.1 could not be reached" in capsys.readouterr().err


def test_a_folder_that_cannot_be_written_is_named(hub, tmp_path, capsys):
    (tmp_path / "voice").write_text("in the way")
    assert cli.main(["voice", "fetch"]) == 1
    assert f"could not be saved in {tmp_path / 'voice'}" in capsys.readouterr().err


def test_saying_something_without_the_model_tells_how_to_get_it(hub, tmp_path, capsys):
    assert cli.main(["voice", "say", "Hello", "-o", str(tmp_path / "hello.wav")]) == 1
    assert "voice fetch" in capsys.readouterr().err and hub.requests == []


@pytest.mark.parametrize("place", ["home/voice", "stick/voice", "stick"])
def test_a_model_can_be_put_in_place_by_hand(place, tmp_path, monkeypatch):
    monkeypatch.setenv("TELLY_NIGHT_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "stick" / "telly-night"))
    assert model.find_model() is None
    (tmp_path / place).mkdir(parents=True)
    (tmp_path / place / model.FILE_NAME).touch()
    assert model.find_model() == tmp_path / place / model.FILE_NAME
