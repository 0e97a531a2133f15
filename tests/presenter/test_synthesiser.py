"""The background queue, with a maker that needs no model."""

import queue

import pytest

from game.speech import synthesiser as module
from game.speech.clips import Clip
from game.speech.model import NoModel
from game.speech.process import SpeechProcess
from game.speech.synthesiser import Synthesiser
from tools.rigs.desktop import PATIENCE, until


class Maker:
    """Makes each clip only when it is let."""

    def __init__(self):
        self.asked, self.outcomes, self.closed = [], queue.SimpleQueue(), False

    def wait_until_loaded(self):
        pass

    def make(self, text):
        self.asked.append(text)
        if not self.outcomes.get(timeout=PATIENCE):
            raise NoModel("It broke.")
        return Clip(text, 1000, "5", b"sound")

    def let(self, count):
        for _ in range(count):
            self.outcomes.put(True)

    def interrupt(self):
        self.outcomes.put(False)

    def close(self):
        self.closed = True


@pytest.fixture
def maker():
    return Maker()


@pytest.fixture
def synthesiser(maker):
    synthesiser = Synthesiser(lambda: maker)
    synthesiser.order(["first"])
    until("the first order", lambda: maker.asked)
    yield synthesiser
    synthesiser.close()
    assert maker.closed


def test_the_latest_order_goes_first_and_nothing_is_made_twice(synthesiser, maker):
    synthesiser.order(["old", "wanted again"])
    synthesiser.order(["new", "wanted again", "first"])
    assert synthesiser.is_making("old") and not synthesiser.find("old")
    maker.let(4)
    until("the clips", lambda: synthesiser.find("old"))
    synthesiser.order(["old"])
    assert maker.asked == ["first", "new", "wanted again", "old"]
    assert synthesiser.keeps_up and not synthesiser.is_making("old")


def test_a_slow_machine_is_noticed(synthesiser, maker, monkeypatch):
    monkeypatch.setattr(module, "_SLOWEST_PACE", -1)
    maker.let(1)
    until("the clip", lambda: synthesiser.find("first"))
    assert not synthesiser.keeps_up


def test_when_the_maker_breaks_nothing_is_waited_for_and_made_clips_are_kept(synthesiser, maker):
    synthesiser.order(["second", "third"])
    maker.let(1)
    maker.interrupt()
    until("the trouble", lambda: synthesiser.trouble)
    synthesiser.order(["fourth"])
    assert not any(map(synthesiser.is_making, ["second", "third", "fourth"]))
    assert synthesiser.find("first")


def test_a_file_that_is_not_the_model_is_refused_by_the_real_process(tmp_path):
    (tmp_path / "model.onnx").write_bytes(b"not a model")
    synthesiser = Synthesiser(lambda: SpeechProcess(tmp_path / "model.onnx"))
    synthesiser.order(["anything"])
    assert "checksum is wrong" in until("the trouble", lambda: synthesiser.trouble)
    synthesiser.close()
