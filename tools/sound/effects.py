"""The effects. Most are in F, the theme's key, so that they sit well over the music."""

import numpy as np

from tools.sound import percussion as kit
from tools.sound.dsp import Wave, fade, frames, gain
from tools.sound.instruments import (
    banjo,
    bass,
    bell,
    brass,
    clarinet,
    electric_piano,
    flute,
    marimba,
    motor_horn,
    muted_trombone,
    organ,
    piano,
    strings,
    timpani,
    tuba,
    vibes,
)
from tools.sound.tape import Tape

_LEAD_IN = 0.003
# The longest that these may ring, in seconds.
_LONGEST = {
    **{f"seat-{seat}": 0.58 for seat in range(8)},
    "move": 0.09,
    "score": 0.07,
    "counter": 0.2,
    "call": 2.0,
    "drumroll": 2.5,
    "win": 4.8,
}


def effects() -> dict[str, Wave]:
    tapes = _seats() | _menus() | _blankety_blank() | _double_take()
    return {name: _trim(tape.mono(), _LONGEST.get(name)) for name, tape in tapes.items()}


def _trim(wave: Wave, longest: float | None) -> Wave:
    end = np.flatnonzero(np.abs(wave) > np.abs(wave).max() * gain(-50))[-1]
    wave = wave[: frames(longest - _LEAD_IN) if longest else end]
    # Vorbis smears an attack backwards. Without a moment to do it in, the first sample clicks.
    return np.pad(fade(wave, 0.001, min(0.1, len(wave) / frames(3))), (frames(_LEAD_IN), 0))


def _seats() -> dict[str, Tape]:
    """No two share an instrument, a rhythm or a shape."""
    motifs = (
        (brass, "D5:.2 A4:.08 G4 F4:.12"),
        (marimba, "C6:.08 A5 F5 C5:.15"),
        (flute, "A5:.06 C6 A5 C6 A5:.2"),
        (tuba, "F3:.2 C3:.24"),
        (bell, "D6:.2 D6"),
        (banjo, "F4:.05 A4 C5:.17 F4+A4+D5:.2"),
        (clarinet, "D4:.12 A4:.2 F4:.14"),
        (organ, "A4+D5:.22 -:.06 F4+C5:.07 A4+F5:.12"),
    )
    return {f"seat-{seat}": Tape().play(*motif) for seat, motif in enumerate(motifs)}


def _menus() -> dict[str, Tape]:
    return {
        "join": Tape().play(electric_piano, "F4:.07 A4 C5 F4+A4+D5+G5:.4"),
        "leave": Tape().play(electric_piano, "C5:.11 A4 D4+F4:.3"),
        "move": Tape().add(kit.wood_block(698)),
        "select": Tape().play(marimba, "C5:.06 F5:.1"),
        "back": Tape().play(marimba, "C5:.06 F4:.1"),
        "refuse": Tape().play(bass, "A2+Eb3+A3:.09 -:.04 A2+Eb3+A3:.14"),
        "undo": Tape().add(kit.slide(880, 440, 0.12)).add(kit.slide(698, 349, 0.18), 0.12),
        "score": Tape().play(marimba, "C6:.03"),
        "tick": Tape().add(kit.wood_block(880)).play(marimba, "A5:.05", level=0.5),
        "whoosh": Tape().add(kit.swish(0.5, 300, 2600)),
    }


def _blankety_blank() -> dict[str, Tape]:
    return {
        "lock": Tape()
        .add(kit.knock(520), level=0.6)
        .add(kit.knock(260), 0.06)
        .play(electric_piano, "F4+C5:.16", 0.06, 0.6),
        "card": Tape().add(kit.swish(0.22, 900, 3600)).add(kit.knock(420), 0.18, 0.3),
        "reveal": Tape()
        .add(kit.swish(0.1, 1200, 3000), level=0.6)
        .play(vibes, "G4+C5+D5+G5:.25", 0.06),
        "match": Tape()
        .play(bell, "A5:.08 C6 F6:.45", level=0.7)
        .play(brass, "F4+A4+C5+F5:.3", 0.16, 0.7)
        .play(bass, "F2:.3", 0.16, 0.5),
        "laugh": Tape()
        .play(clarinet, "C6:.09 A5 F5:.12", hold=0.6)
        .play(marimba, "C6:.09 A5 F5", level=0.5),
        "miss": Tape().play(tuba, "Db3+Ab3:.18 C3+G3:.4").add(kit.tom(98), 0.18, 0.6),
        "counter": Tape().add(kit.wood_block(1400)).add(kit.wood_block(1570), 0.045, 0.45),
        "gold": Tape().add(kit.wood_block(1400), level=0.5).play(bell, "C6:.04 A6 F6+C7:.35"),
        "sweep": Tape()
        .add(kit.swish(0.7, 3000, 500), level=0.8)
        .play(marimba, "D6:.05 C6 A5 G5 F5 D5 C5 A4 G4 F4", level=0.5),
        "forfeit": Tape().play(muted_trombone, "C4:.36 B3 Bb3 A3:1.2", hold=0.88),
        "call": _call(),
        "drumroll": _drumroll(),
        "win": _win(),
    }


def _double_take() -> dict[str, Tape]:
    """The audience may have its back to the TV, so each call has a voice and a shape of its own."""
    return {
        "go": Tape().add(kit.pea_whistle(0.55)),
        "correct": Tape()
        .play(brass, "E4+G4+C5:.11 A4+C5+F5:.3")
        .play(bell, "C6:.11 F6:.25", level=0.6),
        "skip": Tape().add(kit.spring()),
        "half": Tape().play(marimba, "G4+D5:.06" + " G4+D5" * 6),
        "broken-rule": Tape().play(motor_horn, "Eb4+A4:.17 Eb4+A4 Eb4+A4:.45", hold=0.75),
        "upheld": Tape()
        .add(kit.knock(230), level=1.6)
        .add(kit.knock(230), 0.22, 1.6)
        .play(organ, "F3+C4+F4+A4:.55", 0.46, 0.5),
        "not-upheld": Tape().play(muted_trombone, "G3:.22 -:.06 Db3:.4"),
        "warning": Tape().play(flute, "D6:.15 A5:.22 -:.13 D6:.15 A5:.25"),
        "time-up": Tape().add(kit.gong()).add(kit.cymbal(0.3), level=0.3),
        "eyes-shut": Tape().play(vibes, "A5:.24 F5 C5 F4:.7", hold=1.2),
        "eyes-open": Tape().play(bell, "F5:.09 G5 A5 C6 D6 F6 G6 A6:.55"),
        "clapper": Tape()
        .add(kit.knock(640))
        .add(kit.knock(410), 0.018)
        .add(kit.snare(), 0.03, 0.4),
        "curtain": Tape()
        .add(kit.swish(1.1, 350, 1500))
        .play(strings, "F4+C5+G5:.9", 0.05, 0.3)
        .play(piano, "F3:.07 C4 F4 G4 A4 C5 D5 F5", level=0.25, hold=5),
    }


def _call() -> Tape:
    """The band climbs by whole tones and lands on the home chord."""
    tape = Tape().play(brass, "F4+Ab4+Db5:.3 G4+Bb4+Eb5 G4+Bb4+G5:.15 F4+A4+C5+F5+A5:1")
    tape.play(tuba, "Db3:.3 Eb3:.45 F2:1", level=0.5).play(timpani, "F2:.6", 0.75, 0.6)
    for at in (0, 0.3, 0.6):
        tape.add(kit.snare(), at, 0.5)
    return tape.add(kit.cymbal(0.3), 0.75, 0.5).play(bell, "F6:.6", 0.75, 0.25)


def _drumroll() -> Tape:
    tape = Tape().play(timpani, "C3:.4", level=0.5)
    chance = np.random.default_rng(3)
    for stroke, at in enumerate(np.arange(0, 2.4, 0.042)):
        level = (0.3 + 0.7 * (at / 2.4) ** 2) * chance.uniform(0.8, 1)
        tape.add(kit.snare(stroke), at + chance.uniform(0, 0.005), level)
        if stroke % 2:
            tape.play(timpani, "C3:.1", at, level * 0.25)
    return tape


def _win() -> Tape:
    """The theme's opening figure, taken up to a last chord."""
    tape = Tape(140).play(
        brass,
        """F4+A4+C5:.5 - C4+F4+A4 F4+A4+C5:1 G4+C5+E5:.5 Bb4+D5+F5 Bb4+E5+G5 |
        F4+C5+D5+F5+A5:3.5""",
    )
    tape.play(bass, "F2:1.5 A2 Bb2:.5 C3 | F2:3.5", level=0.7).play(
        timpani, "F2:3 C3:1 | F2:2", 0, 0.4
    )
    tape.drum(kit.snare(), "X...x.X...xxXxXx", 0, 0.4)
    tape.add(kit.cymbal(), 4, 0.5).play(bell, "F5:.25 A5 C6 D6 F6:2", 4, 0.25)
    return tape.add(kit.applause(3.5), 3, 1.1)
