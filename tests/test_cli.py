import os
import re
import shutil
import signal
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pygame
import pytest

from game import __version__, cli, files
from tools.rigs.desktop import PATIENCE, running, until

ROOT = Path(__file__).parents[1]
GAME = [sys.executable, "-m", "game"]
QUICK_DEMO = ["--demo", "doubletake", "--players", "3", "--seed", "7", "--speed", "100"]
NO_SOUND = {"SDL_AUDIODRIVER": "none"}  # decoding every line of speech is a third of a demo's work
PHONES = ["--phones", "--host", "127.0.0.1", "--port", "0"]


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def environment(home):
    return {
        **os.environ,
        "TELLY_NIGHT_HOME": str(home),
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "PYTHONIOENCODING": "utf-8",
    }


def run(environment, *arguments, command=GAME):
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 3 * PATIENCE}
    return subprocess.run([*command, *arguments], env=environment, cwd=ROOT, **options)


def complaint(done):
    assert done.returncode != 0
    assert done.stdout == ""
    (line,) = done.stderr.splitlines()
    assert line.startswith("telly-night: ")
    return line


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--colour"], "unrecognized arguments: --colour"),
        (["--window"], "unrecognized arguments: --window"),
        (["play"], "unrecognized arguments: play"),
        (["--windowed=yes"], "--windowed"),
        (["--phones=yes"], "--phones"),
        (["--notices=all"], "--notices"),
        (["--display"], "--display: expected one argument"),
        (["--display", "tv"], "--display: 'tv' is not a whole number from 0 to 63"),
        (["--display", "-1"], "--display: '-1' is not"),
        (["--seed", "1.5"], "--seed: invalid int value: '1.5'"),
        (["--decks", "nowhere"], "--decks: 'nowhere' is not a folder"),
        (["--decks", __file__], "is not a folder"),
        (["--decks", ""], "--decks: '' is not a folder"),
        (["--decks", "long" * 100], "is not a folder"),
        (["--host", ""], "--host: '' is not an IP address"),
        (["--host", "my laptop"], "--host: 'my laptop' is not"),
        (["--host", "127.0.0.256"], "--host: '127.0.0.256' is not"),
        (["--host", "127.0.0.1:80"], "--host: '127.0.0.1:80' is not"),
        (["--port", "65536"], "--port: '65536' is not a whole number from 0 to 65535"),
        (["--port", "http"], "--port: 'http' is not"),
        (["--demo", "chess"], "--demo: invalid choice: 'chess'"),
        (["--demo", "doubletake", "--players", "2"], "DoubleTake needs --players 3 or more"),
        (["--demo", "blankety-blank", "--players", "0"], "from 1 to 8"),
        (["--demo", "blankety-blank", "--players", "9"], "from 1 to 8"),
        (["--demo", "blankety-blank", "--players", "2.5"], "'2.5' is not a whole number"),
        (["--demo", "doubletake", "--speed", "0"], "--speed: '0' is not a number from 0.1"),
        (["--demo", "doubletake", "--speed", "nan"], "--speed: 'nan' is not"),
        (["--demo", "doubletake", "--speed", "inf"], "--speed: 'inf' is not"),
        (["--players", "4"], "go with --demo"),
        (["--speed", "2"], "go with --demo"),
    ],
)
def test_a_bad_flag_gets_one_line_that_names_it(arguments, words, capsys):
    with pytest.raises(SystemExit) as stop:
        cli.parse(arguments)
    said = capsys.readouterr()
    (line,) = said.err.splitlines()
    assert (stop.value.code, said.out) == (2, "")
    assert line.startswith("telly-night: ")
    assert words in line


@pytest.mark.parametrize("host", ["127.0.0.1", "::1", "localhost", "tv-2.local"])
def test_a_host_is_an_address_or_a_name(host):
    assert cli.parse(["--host", host]).host == host


def test_version_and_help_need_no_display(environment):
    environment["SDL_VIDEODRIVER"] = "none"
    assert run(environment, "--version").stdout == f"telly-night {__version__}\n"
    assert "--windowed" in run(environment, "--help").stdout


def test_the_notices_cover_every_font_the_word_lists_and_the_voice(capsys):
    assert cli.main(["--notices"]) == 0
    titles = re.findall(r"^===== (\w+)-", capsys.readouterr().out, re.MULTILINE)
    fonts = [font.stem.partition("-")[0] for font in files.ASSETS.glob("fonts/*.ttf")]
    assert {*fonts, "KOKORO", "SCOWL", "WORDNET"} <= set(titles)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_one_line_and_is_logged(home):
    no_console_either = {"SDL_KMSDRM_DEVICE_INDEX": "99"}
    done = run({"TELLY_NIGHT_HOME": str(home), **no_console_either})
    assert "there is no display to open" in complaint(done)
    assert "there is no display to open" in (home / "telly-night.log").read_text()


def test_an_unknown_video_driver_gets_one_line(environment):
    assert "betamax" in complaint(run({**environment, "SDL_VIDEODRIVER": "betamax"}))


def test_a_display_that_is_not_there_gets_one_line(environment):
    assert "there is no display 5; the last is 0" in complaint(run(environment, "--display", "5"))


def test_a_demo_for_eight_at_top_speed_names_a_winner(environment, home):
    demo = ["--demo", "blankety-blank", "--players", "8", "--seed", "7", "--speed", "1000"]
    done = run(environment | NO_SOUND, *demo)
    assert (done.returncode, done.stderr) == (0, "")
    assert re.fullmatch(r"Winner: \w.*\n", done.stdout)
    assert not home.exists()


def test_a_seeded_demo_names_the_same_winner_twice_and_leaves_files_alone(environment, home):
    first = run(environment, *QUICK_DEMO).stdout
    assert first.startswith("Winner: ")
    theirs = {home / "preferences.json": "{damaged", home / "saves" / "old.save": "damaged too"}
    for path, text in theirs.items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
    assert run(environment, *QUICK_DEMO).stdout == first
    assert {path: path.read_text() for path in home.rglob("*") if path.is_file()} == theirs


@pytest.mark.parametrize(
    ("arguments", "status"),
    [(["decks", "list"], 0), (["decks", "check", "gone.yaml"], 1), (QUICK_DEMO, 0), (["-x"], 2)],
)
def test_nothing_needs_a_console(arguments, status, environment):
    as_on_windows = (
        "import os, sys; from game.cli import main; sys.stdout = sys.stderr = None; "
        "sys.excepthook = lambda *_: os._exit(99); sys.exit(main())"
    )
    done = run(environment | NO_SOUND, *arguments, command=[sys.executable, "-c", as_on_windows])
    assert (done.returncode, done.stdout, done.stderr) == (status, "", "")


def test_phones_prints_the_address_of_the_page_on_its_own_line(environment):
    with running([*GAME, *PHONES], env=environment, cwd=ROOT, stdout=subprocess.PIPE) as game:
        line = game.stdout.readline()
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\w+\n", line)
        address = urlsplit(line.strip())
        phone = HTTPConnection(address.netloc)
        phone.request("GET", address.path)
        assert b"<title>Telly Night" in phone.getresponse().read()
        phone.close()


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
def test_being_asked_to_stop_is_a_clean_exit(environment):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with running([*GAME, *PHONES], env=environment, cwd=ROOT, **pipes) as game:
        game.stdout.readline()
        game.send_signal(signal.SIGTERM)
        assert game.communicate(timeout=PATIENCE) == ("", "")
        assert game.returncode == 0


@pytest.mark.parametrize("program", ["telly-night", "Telly Night.app/Contents/MacOS/telly-night"])
def test_an_executable_reads_the_decks_beside_it(program, tmp_path, home, environment, monkeypatch):
    ours = tmp_path / "decks" / "ours.yaml"
    ours.parent.mkdir()
    shutil.copy(next(files.SHIPPED_DECKS.glob("*.yaml")), ours)
    for name in ("TELLY_NIGHT_HOME", "SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        monkeypatch.setenv(name, environment[name])
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / program))
    with cli.switched_on(cli.parse([])) as app:
        library = app.evening.household.library
        assert [deck.path for deck in library.own_decks] == [ours]
        assert library.own_folder == home / "decks"


def test_the_lobby_takes_presses_before_the_decks_are_read(environment, monkeypatch):
    for name in ("TELLY_NIGHT_HOME", "SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        monkeypatch.setenv(name, environment[name])
    with cli.switched_on(cli.parse([])) as app:
        library = app.evening.household.library
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
        app.frame(0)
        assert len(app.evening.table.people) == 1 and not library.ready
        until("the decks", lambda: app.warm_up() or library.ready)
