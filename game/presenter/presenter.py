"""The presenter says one thing at a time, on game time alone. The TV plays and draws it."""

import random
from collections import deque
from dataclasses import dataclass

from game.presenter.lines import Lines, Name, Slot, parts
from game.presenter.names import AND, CHARACTERS
from game.presenter.recordings import (
    LOUDNESS_STEP_MS,
    Clip,
    Recordings,
    sayable,
    shipped_recordings,
)

BREATH_MS = 150  # after anything spoken
LINGER_MS = 1500  # a caption outstays its line
_GLANCE_MS = 400
_LETTER_MS = 35
_CHATTER = "27951684"  # the mouth, for a line with no sound


@dataclass(frozen=True, slots=True, eq=False)
class Speech:
    """One utterance. Its clips are played end to end."""

    clips: tuple[Clip, ...]
    caption: str
    ms: int


class Presenter:
    def __init__(self, chance: random.Random, recordings: Recordings | None = None) -> None:
        """Without `recordings` it uses the shipped ones, once it is voiced."""
        self.voiced = False
        self.caption = ""
        self._chance = chance
        self._recordings = recordings
        self._unused: dict[Lines, list[str]] = {}
        self._last_used: dict[Lines, str] = {}
        self._queue: deque[Speech] = deque()
        self._spoken_ms = 0  # of the first in the queue
        self._caption_left_ms = 0

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def speech(self) -> Speech | None:
        """What should be heard now."""
        return self._queue[0] if self.voiced and self._queue and self._queue[0].clips else None

    @property
    def mouth(self) -> float:
        """How far open, from 0 to 1."""
        if not self._queue:
            return 0.0
        ms, clips = self._spoken_ms, self._queue[0].clips
        if not clips:
            return int(_CHATTER[ms // (2 * LOUDNESS_STEP_MS) % len(_CHATTER)]) / 9
        for clip in clips:
            if ms < clip.ms:
                return int(clip.loudness[ms * len(clip.loudness) // clip.ms]) / 9
            ms -= clip.ms
        return 0.0

    def say(self, lines: Lines, **slots: Slot) -> None:
        """Queue one of the wordings. A slot with no recording is shown, and left a pause."""
        wording = self._next_wording(lines)
        caption = wording.format_map({slot: _shown(value) for slot, value in slots.items()})
        clips: list[Clip] = []
        pause_ms = BREATH_MS
        for words, slot in parts(wording):
            clip = self._find(words)
            if sayable(words) and not clip:
                return self._add(Speech((), caption, _reading_ms(caption)))
            clips += [clip] if clip else []
            if slot:
                filling = self._slot_clips(slots[slot])
                clips += filling
                pause_ms += 0 if filling else _reading_ms(_shown(slots[slot]))
        return self._add(Speech(tuple(clips), caption, sum(clip.ms for clip in clips) + pause_ms))

    def can_read(self, text: str) -> bool:
        return self._find(text) is not None

    def read(self, text: str) -> None:
        """Queue text that is on the screen already. What it cannot read takes no time."""
        if clip := self._find(text):
            self._add(Speech((clip,), "", clip.ms + BREATH_MS))

    def hush(self) -> None:
        self._queue.clear()
        self._spoken_ms = 0
        self.caption = ""

    def tick(self, dt_ms: int) -> None:
        self._caption_left_ms -= dt_ms
        if self._caption_left_ms <= 0:
            self.caption = ""
        if self._queue:
            self._spoken_ms += dt_ms
            if self._spoken_ms >= self._queue[0].ms:
                # Time left over is dropped: the sound of the next one starts only on this frame.
                self._queue.popleft()
                self._begin()

    def _add(self, speech: Speech) -> None:
        self._queue.append(speech)
        if len(self._queue) == 1:
            self._begin()

    def _begin(self) -> None:
        self._spoken_ms = 0
        if self._queue and self._queue[0].caption:
            self.caption = self._queue[0].caption
            self._caption_left_ms = self._queue[0].ms + LINGER_MS

    def _next_wording(self, lines: Lines) -> str:
        unused = self._unused.get(lines) or list(lines.wordings)
        fresh = [wording for wording in unused if wording != self._last_used.get(lines)]
        wording = self._chance.choice(fresh or unused)
        unused.remove(wording)
        self._unused[lines], self._last_used[lines] = unused, wording
        return wording

    def _find(self, text: str) -> Clip | None:
        return (self._recordings or shipped_recordings()).find(text) if self.voiced else None

    def _slot_clips(self, value: Slot) -> list[Clip]:
        if isinstance(value, int | str):
            texts = [str(value)]
        else:
            names = [value] if isinstance(value, Name) else value
            texts = [person for name in names for person in self._called(name)]
            if len(texts) > 1:
                texts.insert(-1, AND)
        return [clip for text in texts if (clip := self._find(text))]

    def _called(self, name: Name) -> list[str]:
        people = name.shown.split(" & ")
        if all(map(self.can_read, people)):
            return people
        return [CHARACTERS[name.seat % len(CHARACTERS)]]


def _shown(value: Slot) -> str:
    if isinstance(value, int | str):
        return str(value)
    if isinstance(value, Name):
        return value.shown
    names = [name.shown for name in value]
    return f" {AND} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def _reading_ms(text: str) -> int:
    return _GLANCE_MS + _LETTER_MS * len(text)
