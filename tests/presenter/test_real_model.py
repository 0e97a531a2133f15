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

# The real wiring of an evening, until it has said a name that has no recording.
AN_EVENING = """
import time
from game import cli
from game.presenter.lines import Name

with cli.switched_on(cli.parse([])) as app:
    presenter, name = app.evening.presenter, Name("Tadhg", 0)
    app.evening.table.add(None, name.shown)
    while not presenter.voice.knows(name.shown):
        assert not presenter.voice.synthesiser.trouble, presenter.voice.synthesiser.trouble
        presenter.prepare(name)
        app.frame(0.05)
        time.sleep(0.05)
    presenter.hush()
    presenter.read(name)
    app.frame(0.05)
    print(presenter.speech.words)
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
def test_an_evening_speaks_and_opens_no_network_socket(home):
    """strace follows every thread and process, so it would see a library's telemetry too."""
    if not shutil.which("strace"):
        lacking("strace is not installed")
    calls, elsewhere = home / "calls", home / "elsewhere"
    elsewhere.mkdir()
    tracing = ["strace", "-f", "--seccomp-bpf", "-e", "trace=socket,execve", "-o", calls]
    environment = {name: os.environ[name] for name in ("PATH", "TELLY_NIGHT_HOME")}
    environment |= {"HOME": elsewhere, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [*tracing, sys.executable, "-c", AN_EVENING]
    said = subprocess.check_output(command, env=environment, cwd=ROOT, timeout=PATIENCE, text=True)
    assert said.split()[-1] == "Tadhg"
    assert "game.speech.process" in calls.read_text()
    assert re.findall(r"socket\(AF_INET.*", calls.read_text()) == []
    assert list(elsewhere.iterdir()) == []  # where telemetry would keep its id and its queue
