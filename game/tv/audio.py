"""Sound, on a thread of its own: decoding, seeking and a slow device never cost a frame."""

import ctypes
import io
import logging
import os
import queue
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import pygame

from game.files import ASSETS
from game.presenter.presenter import Speech
from game.presenter.recordings import shipped_recordings

log = logging.getLogger(__name__)

FOLDER = ASSETS / "sounds"
_TUNES = ("theme", "thinking", "acting")
_RETRY_SECONDS = 3.0  # between tries for a device that is not there
# Few at once, so that a pile-up leaves headroom. tools/benchmarks/sound.py measures it.
_EFFECT_CHANNELS = 3
_SPEECH_CHANNEL = _EFFECT_CHANNELS
_SPEECH_LEVEL = 0.65
_MUSIC_UNDER_SPEECH = 0.3
_EFFECTS_UNDER_SPEECH = 0.5
_DUCK_STEP_SECONDS = 0.02
_DUCK_DOWN_SECONDS, _DUCK_HOLD_SECONDS, _DUCK_UP_SECONDS = 0.08, 0.3, 0.5
_DECODER_NICENESS = 10
_STALE_EFFECT_SECONDS = 0.5
_TIMED_TUNE_SECONDS = 29.9
_RATE, _CHANNELS, _BUFFER = 44100, 2, 1024
_SDL_AUDIO, _SDL_SIGNED_16 = 0x10, 0x8010


class _Volumes(NamedTuple):
    """Each is from 0 to 1."""

    music: float = 1.0
    effects: float = 1.0
    voice: float = 1.0


class _Tune(NamedTuple):
    name: str
    start: float  # seconds into it
    asked_at: float  # by `time.monotonic`


def _try_the_device() -> None:
    """Raise if there is no sound device.

    `mixer.init` would too, but it holds the GIL while a slow sound server answers. ctypes does not.
    """
    names = (
        ("SDL2.dll", "SDL2_mixer.dll") if sys.platform == "win32" else [pygame.mixer.__file__] * 2
    )
    sdl, mixer = map(ctypes.CDLL, names)
    if sdl.SDL_InitSubSystem(_SDL_AUDIO):
        raise pygame.error(pygame.get_error())
    try:
        if mixer.Mix_OpenAudio(_RATE, _SDL_SIGNED_16, _CHANNELS, _BUFFER):
            raise pygame.error(pygame.get_error())
        mixer.Mix_CloseAudio()
    finally:
        sdl.SDL_QuitSubSystem(_SDL_AUDIO)


def _give_way_to_frames() -> None:
    """Lower this thread's priority. Only on Linux does `nice` leave the other threads alone."""
    if sys.platform == "linux":
        os.nice(_DECODER_NICENESS)


def _decoded(speech: Speech) -> pygame.Sound:
    clips = (pygame.Sound(io.BytesIO(clip.sound_file())).get_raw() for clip in speech.clips)
    return pygame.Sound(buffer=b"".join(clips))


class Audio:
    """Plays effects, music and speech. Each public method only leaves a job for the thread."""

    working = False  # there is a device, so the presenter can be heard

    def __init__(self) -> None:
        self._jobs: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="audio", daemon=True)
        # A line takes a frame or two of a core to decode, and begins just as a scene changes. The
        # model may have the other core. The mixer inherits the audio thread's priority, so that
        # thread cannot be the one to give way.
        self._decoder = ThreadPoolExecutor(1, "speech-decoder", _give_way_to_frames)
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._volumes = _Volumes()
        self._speech: Speech | None = None
        self._ducked = 0.0  # from 0 to 1
        self._last_spoke = -_DUCK_HOLD_SECONDS
        self._effect_channels = list(range(_EFFECT_CHANNELS))  # the least recently used first
        self._tune: _Tune | None = None
        self._complained = False
        self.tried = threading.Event()  # for a device, at least once
        self._thread.start()

    def play(self, name: str) -> None:
        self._jobs.put(partial(self._play, name, time.monotonic()))

    def music(self, name: str | None, start: float = 0.0) -> None:
        """Play a tune from `start` seconds into it or, with no name, stop the music."""
        self._tune = _Tune(name, start, time.monotonic()) if name else None
        self._jobs.put(self._start_tune)

    def speak(self, speech: Speech | None) -> None:
        """Say this, cutting off anything else. Calling again with the same speech does nothing."""
        if speech is not self._speech:
            self._speech = speech
            self._jobs.put(partial(self._speak, speech))

    def set_volumes(self, music: float, effects: float, voice: float = 1.0) -> None:
        volumes = _Volumes(music, effects, voice)
        if volumes != self._volumes:
            self._volumes = volumes
            self._jobs.put(self._balance)

    def device_lost(self) -> None:
        self._jobs.put(self._shut)

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join(2)
        self._decoder.shutdown(wait=False)

    def _run(self) -> None:
        shipped_recordings()  # or the first line would read the index on the frame's time
        tried = -_RETRY_SECONDS
        while True:
            if not self.working and time.monotonic() - tried >= _RETRY_SECONDS:
                self._attempt(self._open)
                tried = time.monotonic()
                self.tried.set()
            try:
                job = self._jobs.get(timeout=_DUCK_STEP_SECONDS if self._ducked else _RETRY_SECONDS)
            except queue.Empty:
                job = self._duck
            if job is None:
                return self._shut()
            if self.working:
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
        _try_the_device()
        pygame.mixer.init(_RATE, -16, _CHANNELS, _BUFFER)
        pygame.mixer.set_num_channels(_EFFECT_CHANNELS + 1)
        self._start_tune()
        effects = (path for path in FOLDER.glob("*.ogg") if path.stem not in _TUNES)
        self._sounds = {path.stem: pygame.mixer.Sound(path) for path in effects}
        self.working = True
        self._complained = False

    def _shut(self) -> None:
        self.working = False
        self._sounds = {}
        self._ducked = 0.0
        pygame.mixer.quit()

    def _play(self, name: str, asked: float) -> None:
        if time.monotonic() - asked > _STALE_EFFECT_SECONDS:
            return  # its moment has passed
        sound = self._sounds[name]
        sound.stop()  # a sound on top of itself is only louder
        sound.set_volume(self._volumes.effects)
        channel = min(self._effect_channels, key=lambda each: pygame.Channel(each).get_busy())
        self._effect_channels.remove(channel)
        self._effect_channels.append(channel)
        pygame.Channel(channel).play(sound)
        self._balance()

    def _speak(self, speech: Speech | None) -> None:
        channel = pygame.Channel(_SPEECH_CHANNEL)
        channel.stop()
        if speech and speech is self._speech:
            sound = self._decoder.submit(_decoded, speech).result()
            sound.set_volume(_SPEECH_LEVEL)
            channel.play(sound)
            self._duck()

    def _duck(self) -> None:
        """Take everything else a step down under speech, or a step back up after it."""
        if pygame.Channel(_SPEECH_CHANNEL).get_busy() and self._volumes.voice:
            self._last_spoke = time.monotonic()
        speaking = time.monotonic() - self._last_spoke < _DUCK_HOLD_SECONDS
        step = _DUCK_STEP_SECONDS / (_DUCK_DOWN_SECONDS if speaking else -_DUCK_UP_SECONDS)
        self._ducked = min(1.0, max(0.0, self._ducked + step))
        self._balance()

    def _balance(self) -> None:
        """Set each channel's volume, from the settings and from how far it is ducked."""
        music, _, voice = self._volumes
        pygame.mixer.music.set_volume(music * (1 - self._ducked * (1 - _MUSIC_UNDER_SPEECH)))
        for channel in self._effect_channels:
            pygame.Channel(channel).set_volume(1 - self._ducked * (1 - _EFFECTS_UNDER_SPEECH))
        pygame.Channel(_SPEECH_CHANNEL).set_volume(voice)

    def _start_tune(self) -> None:
        tune = self._tune
        if tune is None:
            pygame.mixer.music.stop()
            return
        pygame.mixer.music.load(FOLDER / f"{tune.name}.ogg")
        self._balance()
        if tune.name == "theme":
            pygame.mixer.music.play(-1, fade_ms=300)
            return
        start = tune.start + time.monotonic() - tune.asked_at
        if start < _TIMED_TUNE_SECONDS:
            pygame.mixer.music.play(start=start, fade_ms=20)
