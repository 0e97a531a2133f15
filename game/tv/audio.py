"""Sound, on a thread of its own: decoding, seeking and a sulking device never cost a frame."""

import logging
import queue
import threading
import time
from collections.abc import Callable
from functools import partial

import pygame

from game.files import ASSETS

log = logging.getLogger(__name__)

FOLDER = ASSETS / "sounds"
_TUNES = ("theme", "thinking", "acting")
_RETRY = 3.0  # seconds between tries for a device that is not there
_VOICES = 3  # few at once, so that a pile-up leaves headroom; tools/check_sound.py measures it


class Audio:
    def __init__(self) -> None:
        self._jobs: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="audio", daemon=True)
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._volumes = (1.0, 1.0)
        self._tune: tuple[str, float, float] | None = None  # its name, its start, and since when
        self._complained = False
        self._thread.start()

    def play(self, name: str) -> None:
        self._jobs.put(partial(self._play, name, time.monotonic()))

    def music(self, name: str | None, start: float = 0.0) -> None:
        self._tune = (name, start, time.monotonic()) if name else None
        self._jobs.put(self._start_tune)

    def set_volumes(self, music: float, effects: float) -> None:
        if (music, effects) != self._volumes:
            self._volumes = (music, effects)
            self._jobs.put(lambda: pygame.mixer.music.set_volume(music))

    def device_lost(self) -> None:
        self._jobs.put(self._shut)

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join(2)

    def _run(self) -> None:
        tried = -_RETRY
        while True:
            if not self._sounds and time.monotonic() - tried >= _RETRY:
                tried = time.monotonic()
                self._attempt(self._open)
            try:
                job = self._jobs.get(timeout=_RETRY)
            except queue.Empty:
                continue
            if job is None:
                return self._shut()
            if self._sounds:
                self._attempt(job)

    def _attempt(self, job: Callable[[], None]) -> None:
        try:
            job()
        except (pygame.error, OSError) as error:
            if not self._complained:
                log.warning("No sound: %s", error)
            self._complained = True
            self._shut()
        except Exception:  # one bad cue must not end the thread, and all sound with it
            log.exception("A sound went wrong")

    def _open(self) -> None:
        pygame.mixer.init(44100, -16, 2, 1024)
        pygame.mixer.set_num_channels(_VOICES)
        self._start_tune()
        effects = (path for path in FOLDER.glob("*.ogg") if path.stem not in _TUNES)
        self._sounds = {path.stem: pygame.mixer.Sound(path) for path in effects}
        self._complained = False

    def _shut(self) -> None:
        self._sounds = {}
        pygame.mixer.quit()

    def _play(self, name: str, asked: float) -> None:
        if time.monotonic() - asked > 0.5:
            return  # its moment has passed
        sound = self._sounds[name]
        sound.stop()  # a sound on top of itself is only louder
        sound.set_volume(self._volumes[1])
        pygame.mixer.find_channel(True).play(sound)

    def _start_tune(self) -> None:
        tune = self._tune
        if tune is None:
            pygame.mixer.music.stop()
            return
        name, start, since = tune
        pygame.mixer.music.load(FOLDER / f"{name}.ogg")
        pygame.mixer.music.set_volume(self._volumes[0])
        if name == "theme":
            pygame.mixer.music.play(-1, fade_ms=300)
        elif (start := start + time.monotonic() - since) < 29.9:
            pygame.mixer.music.play(start=start, fade_ms=20)
