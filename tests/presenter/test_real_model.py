"""With the real model, which is downloaded once into the tools' cache."""

import os
import re
import shutil
import subprocess
import sys
import wave
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

from game import cli
from game.speech.model import FILE_NAME, NoModel
from tools.rigs.desktop import PATIENCE
from tools.speech.cache import cached_model

ROOT = Path(__file__).parents[2]

# The real wiring of an evening with phones on. It says a name that has no recording, and then plays
# a whole show.
AN_EVENING = """
import random, time
from game import cli
from game.games.show.game import GAME
from game.presenter.lines import Name
from game.tv.demo import demo

with cli.switched_on(cli.parse("--phones --host 127.0.0.1 --port 0".split())) as app:
    presenter, name = app.evening.presenter, Name("Tadhg", 0)
    app.evening.table.add(None, name.shown)
    while not presenter.voice.knows(name.shown):
        assert not presenter.voice.synthesiser.trouble, presenter.voice.synthesiser.trouble
        presenter.prepare(name)
        app.frame(0.05)
        app.warm_up()
        time.sleep(0.05)
    presenter.hush()
    presenter.read(name)
    app.frame(0.05)
    print("Said", presenter.speech.words)
    players = demo(app, GAME, 3, random.Random(1))
    while players.step():
        app.frame(0.5)
    print("Champions:", len(app.evening.match.state.winners))
"""


def lacking(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(scope="module")
def model():
    if not find_spec("onnxruntime"):
        lacking("onnxruntime has no build for this computer")
    try:
        return cached_model()
    except NoModel as reason:
        lacking(f"The speech model could not be downloaded. {reason}")


@pytest.fixture
def home(model, tmp_path, monkeypatch):
    (tmp_path / "voice").mkdir()
    shutil.copy(model, tmp_path / "voice" / FILE_NAME)
    monkeypatch.setenv("TELLY_NIGHT_HOME", str(tmp_path))
    yield tmp_path
    shutil.rmtree(tmp_path / "voice")


def test_it_writes_speech_with_a_rude_word_bleeped(home):
    assert cli.main(["voice", "say", "Shit, a wombat!", "-o", str(home / "said.wav")]) == 0
    with wave.open(str(home / "said.wav")) as said:
        rate = said.getframerate()
        samples = np.frombuffer(said.readframes(said.getnframes()), np.int16)
    bleep, words = samples[: rate // 4], samples[rate // 2 :]

    def share_at_1_khz(sound):
        power = np.abs(np.fft.rfft(sound)) ** 2
        return power[np.abs(np.fft.rfftfreq(len(sound), 1 / rate) - 1000) < 20].sum() / power.sum()

    assert share_at_1_khz(bleep) > 0.9 and share_at_1_khz(words) < 0.1
    assert 0.4 < len(words) / rate < 2 and words.std() > 1000


def test_a_failed_import_is_explained(home, monkeypatch, capsys):
    (home / "onnxruntime.py").write_text("raise ImportError('DLL load failed')")
    monkeypatch.setenv("PYTHONPATH", str(home))
    assert cli.main(["voice", "say", "Hello", "-o", str(home / "said.wav")]) == 1
    assert "cannot run on this computer: DLL load failed" in capsys.readouterr().err
    assert not (home / "said.wav").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="needs strace")
def test_a_whole_show_speaks_and_connects_to_nothing(home):
    """strace follows every thread and process, so it would see a library's telemetry too."""
    if not shutil.which("strace"):
        lacking("strace is not installed")
    calls, elsewhere = home / "calls", home / "elsewhere"
    elsewhere.mkdir()
    traced = "trace=bind,connect,sendto,sendmsg,sendmmsg,execve"
    tracing = ["strace", "-f", "--seccomp-bpf", "-e", traced, "-o", calls]
    environment = {name: os.environ[name] for name in ("PATH", "TELLY_NIGHT_HOME")}
    environment |= {"HOME": elsewhere, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [*tracing, sys.executable, "-c", AN_EVENING]
    said = subprocess.check_output(command, env=environment, cwd=ROOT, timeout=PATIENCE, text=True)
    assert "Said Tadhg" in said and re.search("Champions: [1-9]", said)
    assert "game.speech.process" in calls.read_text()
    # The one call with an internet address is the phones' server taking its port.
    assert re.findall(r"(\w+)\(.*sa_family=AF_INET", calls.read_text()) == ["bind"]
    assert list(elsewhere.iterdir()) == []  # where telemetry would keep its id and its queue
