"""The theme and the two clock tunes."""

from collections.abc import Iterator

import numpy as np

from tools.sound import percussion as kit
from tools.sound.dsp import Wave, fade, frames
from tools.sound.instruments import (
    Instrument,
    bass,
    bell,
    brass,
    clarinet,
    electric_piano,
    flute,
    marimba,
    piano,
    strings,
    timpani,
    tuba,
    vibes,
)
from tools.sound.tape import Tape, key, read

# Each chord is its bass note, then a voicing that lies close to its neighbours'.
_CHORDS = {
    "F6": "F2 A3 C4 D4 F4",
    "Fmaj7": "F2 A3 C4 E4 F4",
    "Gm7": "G2 Bb3 D4 F4 G4",
    "G7": "G2 B3 D4 F4 G4",
    "Am7": "A2 G3 C4 E4 A4",
    "A7": "A2 G3 C#4 E4 A4",
    "Bbmaj7": "Bb2 A3 D4 F4 Bb4",
    "Bbm6": "Bb2 G3 Db4 F4 Bb4",
    "Csus": "C2 Bb3 D4 F4 G4",
    "C7": "C2 Bb3 C4 E4 G4",
    "Dm7": "D2 A3 C4 D4 F4",
    "D7": "D2 A3 C4 D4 F#4",
    "Em7b5": "E2 Bb3 D4 E4 G4",
    "D": "D2 A3 D4 F#4",
    "B7": "B2 A3 D#4 F#4",
    "E7": "E2 G#3 D4 E4",
    "G": "G2 B3 D4 G4",
    "Gm": "G2 Bb3 D4 G4",
}


def _half_bars(chart: str) -> Iterator[tuple[int, int, list[int]]]:
    """The beat, bass note and voicing of each half bar. A comma splits a bar in two."""
    for bar, names in enumerate(chart.split()):
        chords = names.split(",")
        for half, name in enumerate((chords[0], chords[-1])):
            root, *voicing = map(key, _CHORDS[name].split())
            yield 4 * bar + 2 * half, root, voicing


def _chord(
    tape: Tape, instrument: Instrument, notes: list[int], at: float, beats: float, level: float
) -> None:
    """Spread a chord from left to right."""
    for note, pan in zip(notes, np.linspace(-0.6, 0.6, len(notes)), strict=True):
        tape.note(instrument, note, at, beats, level, pan)


def _section(tape: Tape, tune: str, chart: str, at: float) -> None:
    """Trumpet on the tune, two horns on the chord notes beneath, and trombone an octave down."""
    chords = {beat: {note % 12 for note in notes} for beat, _, notes in _half_bars(chart)}
    for beat, length, (lead,) in read(tune):
        chord = chords[int(beat // 2 * 2)]
        second, third, *_ = (n for n in range(lead - 3, lead - 15, -1) if n % 12 in chord)
        voices = ((lead, 0.7, 0), (second, 0.3, 0.6), (third, 0.25, -0.6), (lead - 12, 0.3, -0.2))
        for note, level, pan in voices:
            tape.note(brass, note, at + beat, length * 0.8, level, pan)


def _loop(take: Wave, seconds: float) -> Wave:
    """Fold what rings past the end back on to the start.

    The join dips to zero for an instant, under the downbeat, so a cold start cannot click either.
    """
    loop, tail = take[: frames(seconds)].copy(), take[frames(seconds) :]
    loop[: len(tail)] += tail
    return fade(loop, 0.002, 0.003)


def _clock_tune(loop: Tape, ending: Tape) -> Wave:
    """Twenty seconds that lead as well into themselves as into the last ten."""
    take = loop.stereo()
    last, tail = ending.stereo()[: frames(10)], take[frames(20) :]
    last[: len(tail)] += tail
    return np.concatenate([_loop(take, 20), fade(last, 0.002, 0.15)])


def theme() -> Wave:
    """Twenty bars of disco in F: a brass tune, a bridge for vibes, and a shout back to the top."""
    bpm = 126
    verse = "Fmaj7 Dm7 Gm7 C7 Am7 D7 Gm7,C7 F6"
    bridge = "Bbmaj7 Bbm6 Am7 Dm7 Gm7 A7 Dm7,G7 Csus,C7"
    shout = "Bbmaj7 Am7,D7 Gm7 Csus,C7"
    tape = Tape(bpm)

    tune = """
        C5:.5 - A4 C5:1 E5 C5:.5 | F5:1.5 D5:.5 A4:1 - | D5:.5 - Bb4 D5:1 F5 D5:.5 |
        G5:1.5 E5:.5 C5:1 - | E5:.5 - C5 E5:1 A5 G5:.5 | F#5:1 A5:.5 F#5 D5:1 C5 |
        Bb4:.5 D5 F5 A5 G5:1 E5:.5 G5 | F5:2 - |"""
    _section(tape, tune, verse, 0)
    answers = "-:7 A5:.25 C6 D6:.5 | -:7 G5:.25 Bb5 C6:.5 | -:14 C6:.5 A5 G5 F5 |"
    tape.play(bell, answers, 0, 0.16, 0.5)

    tune = """
        D5:1.5 F5:.5 A5:2 | G5:1.5 F5:.5 Db5:2 | C5:1.5 E5:.5 G5:1 A5:.5 G5 | F5:2 -:.5 D5 E5 F5 |
        Bb5:1.5 A5:.5 G5:1 D5 | E5:1.5 G5:.5 A5:1 C#5 | D5:.5 F5 A5:1 B5 G5 | Bb5:2 G5:1 - |"""
    tape.play(vibes, tune, 32, 0.36, 0.35).play(flute, tune, 32, 0.2, -0.35)
    _section(tape, "-:14.5 A4:.5 - C5 | -:14.5 G4:.5 Bb4 C5 |", bridge, 32)

    tune = """
        D5:.75 F5 A5:1 -:.5 F5 D5 | E5:.75 G5:.75 -:.5 F#5:.75 A5:.75 -:.5 |
        Bb5:.75 G5 D5:1 -:.5 F5 G5 | F5:.5 - F5 - G5:1 - |"""
    _section(tape, tune, shout, 64)

    for beat, root, voicing in _half_bars(f"{verse} {bridge} {shout}"):
        for step, jump in enumerate((0, 12, 0, 12)):
            tape.note(bass, root + jump, beat + step / 2, 0.36, 0.3 if jump else 0.42)
        for offset, beats in ((0.5, 0.9),) if beat % 4 else ((0, 0.6), (1.5, 0.25)):
            _chord(tape, electric_piano, voicing, beat + offset, beats, 0.1)
        if beat >= 32:
            _chord(tape, strings, voicing[1:], beat, 1.9, 0.1)

    for bar in range(20):
        fill = bar in (7, 15, 19)
        tape.drum(kit.kick(), "X...X...X...X...", 4 * bar, 0.55)
        tape.drum(kit.snare(), "....X.......Xx.." if fill else "....X.......X...", 4 * bar, 0.36)
        tape.drum(kit.hat(), "Xx.xXx.xXx.xXx.x", 4 * bar, 0.12, 0.4)
        tape.drum(kit.hat(0.06), "..X...X...X...X.", 4 * bar, 0.11, 0.4)
        if fill:
            tape.add(kit.tom(175), 4 * bar + 3.5, 0.4, -0.4)
            tape.add(kit.tom(131), 4 * bar + 3.75, 0.4, 0.4)
    for beat in (0, 32, 64):
        tape.add(kit.cymbal(), beat, 0.25, -0.4)
    return _loop(tape.stereo(), 80 * 60 / bpm)


def thinking() -> Wave:
    """Vibes muse over a walking bass in D minor, until the brass notice the time."""
    loop = Tape(120)
    walk = """
        D2 F2 A2 F2 | G2 B2 D3 E2 | D2 A2 D3 A2 | G2 D2 G2 A2 | Bb2 F2 D2 Bb2 |
        A2 E2 C3 A2 | G2 Bb2 D3 G2 | F2 A2 C3 F2 | E2 G2 Bb2 G2 | A2 G2 E2 C#2 |"""
    tune = """
        A4:.5 D5 - E5 F5:1 - | E5:.5 D5 - B4:1.5 -:1 | A4:.5 D5 - E5 F5:1 A5 |
        G5:.5 E5 - D5:1.5 -:1 | F5:.5 A5 - F5 D5:1 - | E5:.5 G5 - E5 C5:1 - |
        D5:.5 F5 - D5 Bb4:1 D5 | C5:.5 E5 - A5:1.5 -:1 |
        G5:1 -:.5 E5 D5:1 Bb4 | C#5:1 E5:.5 G5:1.5 -:1 |"""
    loop.play(bass, walk, 0, 0.37).play(vibes, tune, 0, 0.3, 0.3)
    for beat, _, voicing in _half_bars("Dm7 G7 Dm7 G7 Bbmaj7 Am7 Gm7 Fmaj7 Em7b5 A7"):
        offset, beats = (0.5, 0.4) if beat % 4 else (0, 1.2)
        _chord(loop, electric_piano, voicing, beat + offset, beats, 0.085)
        if beat >= 16:
            _chord(loop, strings, voicing[1:3], beat, 1.9, 0.07)
        loop.drum(kit.kick(), "X", beat, 0.25)
        loop.drum(kit.brush(), "....X", beat, 0.16, -0.3)
        loop.drum(kit.hat(0.03), "X...X.x.", beat, 0.09, 0.4)

    ending = Tape(120)
    climb = "D4+F4+A4:1.5 -:.5 E4+G4+Bb4:1.5 -:.5 F4+A4+C5:1.5 -:.5 G4+Bb4+D5:1 G4+Bb4+D5"
    ending.play(brass, f"{climb} G#4+B4+D5:.5 G#4+B4+D5 G#4+B4+F5", 0, 0.34, -0.2)
    ending.play(bass, "D2:.5 D3 D2 D3 E2 E3 E2 E3 F2 F3 F2 F3 G2 G3 G2 G3 G#2 G#3 G#2 A2", 0, 0.45)
    run = "D5:.5 F5 A5 F5 E5 G5 Bb5 G5 F5 A5 C6 A5 G5 Bb5 D6 Bb5 G#5 B5 D6 E6"
    ending.play(vibes, run, 0, 0.2, 0.4, hold=0.4)
    ending.drum(kit.kick(), "X..." * 10, 0, 0.4)
    ending.drum(kit.hat(), "Xx" * 20, 0, 0.12, 0.4)
    ending.drum(kit.snare(), "....x..." * 3 + "x.x.x.x.xxxxXXX", 0, 0.25)
    # The last stab comes a quaver early, to be out of the way of the first tick.
    ending.play(brass, "A4+C#5+E5:.45", 9.5, 0.42).add(kit.cymbal(0.2), 9.5, 0.15, -0.4)
    for second, top in enumerate(("E4", "F4", "F#4", "G4", "A4")):
        ending.play(timpani, "A2", 10 + 2 * second, 0.26 + 0.04 * second)
        ending.play(strings, f"A3+{top}:2", 10 + 2 * second, 0.1 + 0.025 * second, hold=1)
    return _clock_tune(loop, ending)


def acting() -> Wave:
    """A picture-house rag in D, all short notes, with gaps to shout through."""
    loop = Tape(120)
    tune = """
        F#5:.25 G5 G#5 A5 -:.5 F#5 D5 - A4 - | -:4 | G#5:.25 A5 A#5 B5 -:.5 G#5 E5 - D5 - | -:4 |
        F#5:.25 G5 G#5 A5 -:.5 D6 C6 - A5 - | B5:.5 G5 - D5 Bb5 G5 - D5 | -:4 |
        G#5:.25 B5:.5 G#5:.25 E5:.5 - D5 - B4 - | C#5:.25 E5:.5 G5:.25 A5:.5 - G5 - E5 - | -:4 |"""
    answers = """
        -:4 | -:.5 B4 A4 F#4 D#4 - B3 - | -:4 | -:.5 A4 G4 E4 C#4 - A3 - | -:8 |
        A4:.5 - F#4 - A4 A#4 B4 - | -:8 | -:1 A3:.5 - B3 - C#4 - |"""
    loop.play(piano, tune, 0, 0.4, 0.3, hold=0.7).play(marimba, tune, 0, 0.1, 0.3)
    loop.play(clarinet, answers, 0, 0.2, -0.4, hold=0.55)
    chart = "D B7 E7 A7 D,D7 G,Gm D,B7 E7 A7 A7"
    for beat, root, voicing in _half_bars(chart):
        fifth = root - 5 if root >= key("G2") else root + 7
        for step, note in enumerate((root, fifth)):
            loop.note(tuba, note, beat + step, 0.3, 0.3)
            _chord(loop, piano, voicing, beat + step + 0.5, 0.16, 0.13)
        loop.drum(kit.brush(), "..x...X.", beat, 0.08, -0.3)
    for beat in (7, 15, 27, 39):
        loop.drum(kit.wood_block(1175), "..X.", beat, 0.14, 0.6)
        loop.drum(kit.wood_block(880), "...X", beat, 0.14, -0.6)

    ending = Tape(120)
    # The villain's music: a diminished chord, a semitone higher every second.
    for step in range(5):
        level = 1 + 0.08 * step
        for sixteenth, note in enumerate((74, 77, 80, 83, 80, 77, 80, 77)):
            ending.note(piano, note + step - 3, 2 * step + sixteenth / 4, 0.2, 0.27 * level, 0.3)
        for beat in (2 * step, 2 * step + 1):
            ending.note(tuba, key("F2") + step - 3 * (beat % 2), beat, 0.3, 0.3 * level)
            _chord(ending, piano, [n + step for n in (56, 59, 62)], beat + 0.5, 0.16, 0.15 * level)
    ending.drum(kit.brush(), "..X." * 8 + "xxxxXXXX", 0, 0.14, -0.3)
    ending.play(piano, "A3+C#4+G4:.5", 10, 0.25).add(kit.cymbal(0.15), 10, 0.08, -0.4)
    for second, name in enumerate(("A3", "B3", "C#4", "E4", "G4")):
        ending.play(tuba, "A2:.4", 10 + 2 * second, 0.26 + 0.02 * second)
        ending.play(clarinet, f"{name}:.4", 11 + 2 * second, 0.15 + 0.02 * second, -0.4)
    return _clock_tune(loop, ending)


def tunes() -> dict[str, Wave]:
    return {"theme": theme(), "thinking": thinking(), "acting": acting()}
