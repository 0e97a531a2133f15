"""The presenter says one thing at a time, on game time alone. The TV plays and draws it."""

import random
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from game.presenter.lines import Lines, Name, Slot, parts
from game.presenter.names import AND
from game.presenter.recordings import Recordings
from game.presenter.sentences import ReadBack, Sentence
from game.presenter.voice import Rendering, Voice, Words
from game.speech.clips import LOUDNESS_STEP_MS, Clip

BREATH_MS = 150  # after anything spoken
LINGER_MS = 1500  # a caption outstays its line
LONGEST_WAIT_FOR_CLIPS_MS = 450  # in all, between one silence and the next
_NOTICE_CAPTION_MS = 400
_READ_LETTER_MS = 35
_SILENT_MOUTH = "27951684"  # how far it opens at each step of a line with no sound


@dataclass(frozen=True, slots=True, eq=False)
class Speech:
    """One utterance. Its clips are played end to end."""

    clips: tuple[Clip, ...]
    caption: str
    ms: int
    # Set while a better clip for it is being made: puts the utterance together afresh.
    redraft: Callable[[], "Speech"] | None = None

    @property
    def words(self) -> str:
        """What is heard."""
        return " ".join(clip.words for clip in self.clips)


class Presenter:
    """A queue of things to say, with the caption and the mouth for the one being said.

    `voiced` is True while there is sound. Without it, each caption stays for a reading time.
    """

    def __init__(self, chance: random.Random, recordings: Recordings | None = None) -> None:
        self.voice = Voice(recordings)
        self.voiced = False
        self.caption = ""
        self._chance = chance
        self._unused: dict[Lines, list[str]] = {}
        self._last_used: dict[Lines, str] = {}
        self._queue: deque[Speech] = deque()
        self._spoken_ms = 0  # of the first in the queue
        self._waited_ms = 0
        self._caption_left_ms = 0

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def speech(self) -> Speech | None:
        """What should be heard now."""
        current = self._current
        return current if self.voiced and current and current.clips else None

    @property
    def mouth(self) -> float:
        """How far open the presenter's mouth is, from 0 to 1."""
        if not (current := self._current):
            return 0.0
        ms = self._spoken_ms
        if not current.clips:
            return int(_SILENT_MOUTH[ms // (2 * LOUDNESS_STEP_MS) % len(_SILENT_MOUTH)]) / 9
        for clip in current.clips:
            if ms < clip.ms:
                return int(clip.loudness[ms * len(clip.loudness) // clip.ms]) / 9
            ms -= clip.ms
        return 0.0

    def say(self, lines: Lines, **slots: Slot) -> None:
        """Queue one of the wordings. A slot that cannot be spoken is shown, and left a pause."""
        self._add(self._line(self._next_wording(lines), slots))

    def read(self, words: Words) -> None:
        """Queue words that are on the screen already. What cannot be spoken takes no time."""
        speech = self._passage(words, caption="")
        if speech.ms or speech.redraft:
            self._add(speech)

    def tell(self, words: Words) -> None:
        """Queue words with a caption, which stays for a reading time if they cannot be spoken."""
        self._add(self._passage(words, _shown(words)))

    def prepare(self, *words: Words) -> None:
        """Have clips made ahead of need, before any that were asked for earlier.

        Nothing of this is seen or heard, so secrets may be prepared.
        """
        self._order([text for each in words for text in self._render(each).wanted])

    def can_read(self, words: Words) -> bool:
        """Whether all of those words can be spoken now."""
        rendering = self._render(words)
        return rendering.complete and bool(rendering.clips)

    def is_preparing(self, words: Words) -> bool:
        """Whether a clip for any of those words is still being made."""
        synthesiser = self.voice.synthesiser
        return bool(synthesiser and any(map(synthesiser.is_making, self._render(words).wanted)))

    def hush(self) -> None:
        """Stop speaking, and drop all that was still to be said."""
        self._queue.clear()
        self._begin()
        self.caption = ""

    def tick(self, dt_ms: int) -> None:
        self._caption_left_ms -= dt_ms
        if self._caption_left_ms <= 0:
            self.caption = ""
        if not self._queue:
            return
        if self._queue[0].redraft:
            self._waited_ms += dt_ms
            self._begin()
            return
        self._spoken_ms += dt_ms
        if self._spoken_ms >= self._queue[0].ms:
            # Time left over is dropped: the sound of the next one starts only on this frame.
            self._queue.popleft()
            self._begin()

    @property
    def _current(self) -> Speech | None:
        """The first in the queue, unless it is waiting for a clip."""
        return self._queue[0] if self._queue and not self._queue[0].redraft else None

    def _add(self, speech: Speech) -> None:
        self._queue.append(speech)
        if len(self._queue) == 1:
            self._begin()

    def _begin(self) -> None:
        """Start on the first in the queue, unless a better clip for it is worth waiting for."""
        self._spoken_ms = 0
        if not self._queue:
            self._waited_ms = 0
            return
        speech = self._queue[0]
        if speech.redraft:
            speech = speech.redraft()
            synthesiser = self.voice.synthesiser
            if self._waited_ms >= LONGEST_WAIT_FOR_CLIPS_MS or not (
                synthesiser and synthesiser.keeps_up
            ):
                speech = replace(speech, redraft=None)
            self._queue[0] = speech
        if speech.caption:
            self.caption = speech.caption
            self._caption_left_ms = speech.ms + LINGER_MS

    def _next_wording(self, lines: Lines) -> str:
        """A wording at random. None comes again until all have been used, or twice running."""
        unused = self._unused.get(lines) or list(lines.wordings)
        fresh = [wording for wording in unused if wording != self._last_used.get(lines)]
        wording = self._chance.choice(fresh or unused)
        unused.remove(wording)
        self._unused[lines], self._last_used[lines] = unused, wording
        return wording

    def _line(self, wording: str, slots: Mapping[str, Slot]) -> Speech:
        caption = wording.format_map({slot: _shown(value) for slot, value in slots.items()})
        line = Rendering()
        pause_ms = BREATH_MS
        for words, slot in parts(wording):
            line += self._render(words)
            if slot:
                filling = self._render(slots[slot])
                line += replace(filling, complete=True)
                if not filling.clips:
                    pause_ms += _reading_ms(_shown(slots[slot]))
        return self._utterance(line, caption, pause_ms, lambda: self._line(wording, slots))

    def _passage(self, words: Words, caption: str) -> Speech:
        rendering = self._render(words)
        return self._utterance(rendering, caption, BREATH_MS, lambda: self._passage(words, caption))

    def _utterance(
        self, rendering: Rendering, caption: str, pause_ms: int, redraft: Callable[[], Speech]
    ) -> Speech:
        if rendering.complete and rendering.clips:
            ms = sum(clip.ms for clip in rendering.clips) + pause_ms
            speech = Speech(tuple(rendering.clips), caption, ms)
        else:
            speech = Speech((), caption, _reading_ms(caption) if caption else 0)
        return replace(speech, redraft=redraft) if self._order(rendering.wanted) else speech

    def _render(self, words: Words) -> Rendering:
        return self.voice.render(words) if self.voiced else Rendering(complete=False)

    def _order(self, texts: list[str]) -> bool:
        """Ask for clips of these texts, and return whether any of them is now being made."""
        synthesiser = self.voice.synthesiser
        if not (synthesiser and texts):
            return False
        synthesiser.order(texts)
        return any(map(synthesiser.is_making, texts))


def _shown(words: Words) -> str:
    match words:
        case int() | str():
            return str(words)
        case Name():
            return words.shown
        case Sentence():
            return words.filled()
        case ReadBack():
            return words.excerpt().filled(words.answer)
    names = [name.shown for name in words]
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {AND} {names[-1]}"


def _reading_ms(text: str) -> int:
    return _NOTICE_CAPTION_MS + _READ_LETTER_MS * len(text)
