"""A small notation, and the tape that parts written in it are laid on.

A part is a string of notes such as "C5:1 E5:.5 G5 -:2 F4+A4+C5:4". The number is a length in
beats, which carries on until the next number. A dash rests, a plus makes a chord, and a bar line
checks that a multiple of four beats has gone by.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np

from tools.sound.dsp import Wave, band, frames, room
from tools.sound.instruments import Instrument

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def key(name: str) -> int:
    """The MIDI number of a note such as C4, Bb3 or F#5."""
    return _SEMITONES[name[0]] + name.count("#") - name.count("b") + 12 * (int(name[-1]) + 1)


def read(part: str) -> Iterator[tuple[float, float, list[int]]]:
    """Each note or chord of a part, as its beat, its length and its keys."""
    beat, length = 0.0, 1.0
    for word in part.split():
        if word == "|":
            if beat % 4:
                raise ValueError(f"A bar line falls on beat {beat} of: {part}")
            continue
        names, _, written = word.partition(":")
        length = float(written or length)
        if names != "-":
            yield beat, length, [key(name) for name in names.split("+")]
        beat += length


@cache
def _sound(instrument: Instrument, note: int, seconds: float) -> Wave:
    return instrument(440 * 2 ** ((note - 69) / 12), seconds)


class Tape:
    """A stereo recording. Times are in beats, which at the default tempo are seconds."""

    def __init__(self, bpm: float = 60) -> None:
        self._beat = 60 / bpm
        self._takes: list[tuple[int, Wave, float, float]] = []

    def add(self, wave: Wave, at: float = 0, level: float = 1, pan: float = 0) -> "Tape":
        self._takes.append((frames(at * self._beat), wave, level, pan))
        return self

    def note(
        self,
        instrument: Instrument,
        note: int,
        at: float,
        beats: float,
        level: float,
        pan: float = 0,
    ) -> None:
        self.add(_sound(instrument, note, beats * self._beat), at, level, pan)

    def play(
        self,
        instrument: Instrument,
        part: str,
        at: float = 0,
        level: float = 1,
        pan: float = 0,
        hold: float = 0.85,
    ) -> "Tape":
        """Play a part, holding each note for a share of its written length."""
        for beat, length, notes in read(part):
            for note in notes:
                self.note(
                    instrument, note, at + beat, length * hold, level / len(notes) ** 0.5, pan
                )
        return self

    def drum(self, wave: Wave, pattern: str, at: float, level: float, pan: float = 0) -> None:
        """Play a pattern of semiquavers: X is an accent, x a lighter hit and a dot a rest."""
        for step, mark in enumerate(pattern):
            if mark != ".":
                self.add(wave, at + step / 4, level if mark == "X" else level * 0.55, pan)

    def stereo(self) -> Wave:
        """The mix in the studio's room, with its last echoes."""
        sides = [self._mix(side, echo=1.1) for side in (-1, 1)]
        return np.column_stack(sides)

    def mono(self) -> Wave:
        """The mix from closer up, so that one effect does not blur the next."""
        return self._mix(0, echo=0.5)

    def _mix(self, side: int, echo: float) -> Wave:
        dry = np.zeros(max(start + len(wave) for start, wave, _, _ in self._takes))
        for start, wave, level, pan in self._takes:
            dry[start : start + len(wave)] += wave * level * (1 + side * pan) ** 0.5
        mix = room(dry, echo, seed=side + 1) * (0.25 if side else 0.15)
        mix[: len(dry)] += dry
        return band(mix, 45, 9500)
