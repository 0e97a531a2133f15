"""Gives the presenter's voice the model, if there is one, and fetches it when asked to."""

import threading
from functools import partial
from importlib.util import find_spec

from game.presenter.voice import Voice
from game.speech import model
from game.speech.process import SpeechProcess
from game.speech.synthesiser import Synthesiser


class _Cancelled(Exception):
    pass


class LiveSpeech:
    """The speech model as the menus know it. Only `close` ever waits."""

    def __init__(self, voice: Voice) -> None:
        self.progress: float | None = None  # from 0 to 1, while the model is being downloaded
        self._voice = voice
        self._download_trouble = ""
        self._cancelled = threading.Event()
        self._has_runtime = find_spec("onnxruntime") is not None
        self._use_the_model()

    @property
    def can_fetch(self) -> bool:
        """A download could help: there is no model, or only a damaged one."""
        synthesiser = self._voice.synthesiser
        lacks_model = synthesiser is None or synthesiser.trouble.endswith(model.DAMAGED)
        return self._has_runtime and lacks_model and self.progress is None

    @property
    def working(self) -> bool:
        return self._voice.synthesiser is not None and not self._voice.synthesiser.trouble

    @property
    def trouble(self) -> str:
        """Why the last download failed, or else why the model does not speak."""
        if not self._has_runtime:
            return "The full voice needs onnxruntime, which has no build for this computer."
        synthesiser = self._voice.synthesiser
        return self._download_trouble or (synthesiser.trouble if synthesiser else "")

    def fetch(self) -> None:
        if self.can_fetch:
            self.progress = 0.0
            self._download_trouble = ""
            self._cancelled = threading.Event()
            arguments = [self._cancelled]
            threading.Thread(target=self._download, args=arguments, daemon=True).start()

    def cancel(self) -> None:
        self._cancelled.set()
        self.progress = None

    def close(self) -> None:
        self.cancel()
        if self._voice.synthesiser:
            self._voice.synthesiser.close()

    def _download(self, cancelled: threading.Event) -> None:
        def note(share: float) -> None:
            if cancelled.is_set():
                raise _Cancelled
            self.progress = share

        try:
            model.download(model.model_folders()[0], note)
            self._use_the_model()
        except model.NoModel as reason:
            if not cancelled.is_set():
                self._download_trouble = str(reason)
        except _Cancelled:
            pass
        if cancelled is self._cancelled:  # unless another download has begun since
            self.progress = None

    def _use_the_model(self) -> None:
        if path := model.find_model():
            self._voice.synthesiser = Synthesiser(partial(SpeechProcess, path))
