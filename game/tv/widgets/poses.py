"""How a character holds itself, frame by frame. Lengths are hundredths of a body's height."""

import math
from collections.abc import Callable
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from game.tv.paint import easing

POSES_A_SECOND = 12  # the frame rate of the characters' animation


class Mood(StrEnum):
    """How a character is feeling, which decides its poses."""

    IDLE = auto()
    THINKING = auto()
    LOCKED = auto()
    CHEER = auto()
    SULK = auto()
    LAUGH = auto()
    SURPRISED = auto()
    DOZE = auto()
    MIME = auto()
    EYES_SHUT = auto()
    WAVE = auto()


class Hand(NamedTuple):
    """Where one hand is, and which glove it wears."""

    out: float  # from the middle of the face, towards this hand's own side
    down: float
    glove: str = "fist"
    turn: int = 0  # degrees outward from pointing up


class Prop(NamedTuple):
    """A small picture beside a character, such as a rain cloud."""

    name: str
    x: float  # from the middle of the body
    y: float
    scale: float = 1


_RESTING = Hand(55, 27, "fist", 150)


class Pose(NamedTuple):
    """A character in one frame."""

    face: str
    left: Hand = _RESTING
    right: Hand = _RESTING
    lift: float = 0  # off the floor
    bob: float = 0  # down towards its feet
    squash: int = 0  # 1 is squat and -1 is stretched
    tilt: int = 0  # 1 leans to the right
    props: tuple[Prop, ...] = ()


def _swing(frame: int, period: int) -> float:
    return math.sin(math.tau * (frame % period) / period)


def _idle(frame: int) -> Pose:
    at = frame % 115
    if at in (9, 31, 60, 63, 100):
        face = "blink"
    elif 20 <= at < 31:
        face = "left"
    elif 72 <= at < 84:
        face = "right"
    else:
        face = "smile"
    breath = round(1.4 * _swing(frame, 30))
    hand = _RESTING._replace(down=27 - breath / 2)
    return Pose(face, hand, hand, bob=breath)


def _thinking(frame: int) -> Pose:
    side = 1 if frame % 56 < 34 else -1
    chin = Hand(17, 31 + 2 * (frame // 3 % 2), "fist", -30)
    dots = [Prop("dot", 46 + 9 * dot, -57) for dot in range((frame // 4 + 3) % 4)]
    face = "ponder-right" if side > 0 else "ponder-left"
    return Pose(face, chin, tilt=max(0, side), props=(Prop("thought", 53, -54), *dots))


def _locked(frame: int) -> Pose:
    nod = round(1.5 * _swing(frame, 12))
    thumb = Hand(60, 2 - nod, "thumb")
    return Pose("blink" if frame % 47 == 20 else "smug", right=thumb, bob=nod)


def _cheer(frame: int) -> Pose:
    at = (frame + 3) % 8
    lift = (0, 7, 15, 19, 19, 14, 5, 0)[at]
    hand = Hand(64, -14 - lift * 1.3, "open", 30)
    side = 1 if (frame + 3) % 16 < 8 else -1  # it leans a different way on each jump
    tilt = side if 2 <= at <= 5 else 0
    glint = (0, 0, 0.7, 1, 1, 0.7, 0.4, 0)[at]
    props = (Prop("twinkle", -34, -66, glint), Prop("twinkle", 76, 14, glint)) if glint else ()
    return Pose("joy", hand, hand, lift, 0, (1, -1, 0, 0, 0, 0, -1, 1)[at], tilt, props)


def _sulk(frame: int) -> Pose:
    sigh = round(1 + _swing(frame, 36))
    hand = Hand(51, 36, "open", 165)
    rain = [Prop("drop", x, -42 + (frame * 3 + x) % 18, 0.8) for x in (41, 52, 61)]
    return Pose("sulk", hand, hand, 0, sigh, 1, props=(*rain, Prop("cloud", 51, -52)))


def _laugh(frame: int) -> Pose:
    shake = frame % 3
    at = (frame + 2) % 6
    hand = Hand(40, 27 + shake, "open", -75)
    tears = tuple(Prop("drop", s * (38 + 6 * at), -18 + (at - 2) ** 2 * 1.6) for s in (-1, 1))
    tilt = (-1, 0, 1, 0)[frame // 6 % 4]
    squash = 1 if shake == 2 and not tilt else 0
    return Pose("laugh", hand, hand, (2, 5, 0)[shake], 0, squash, tilt, tears)


def _surprised(frame: int) -> Pose:
    at = frame % 22
    hand = Hand(41 + (frame % 2 if at < 12 else 0), 13, "open", 15)
    return Pose("gasp", hand, hand, {1: 8, 2: 11, 3: 6}.get(at, 0), 0, 0 if at == 4 else -1)


def _doze(frame: int) -> Pose:
    hand = Hand(50, 35, "fist", 165)
    rises = ((frame // 2 + 6 * each) % 18 for each in range(3))
    snores = tuple(Prop("snore", 42 + r * 1.6, -26 - r * 2.6, 0.5 + r // 3 / 8) for r in rises)
    return Pose("doze", hand, hand, 0, 2 + round(1.4 * _swing(frame, 44)), 0, 1, snores)


def _eyes_shut(frame: int) -> Pose:
    hand = Hand(16, -4, "open", -30)
    return Pose("shut", hand, hand, bob=round(_swing(frame, 24)))


def _wave(frame: int) -> Pose:
    swing = round(2 * _swing(frame, 8))
    hand = Hand(60 + 4 * swing, -30 + 2 * swing, "open", 15 + 15 * swing)
    return Pose("blink" if frame % 41 == 20 else "grin", right=hand, tilt=-1)


# Gestures that mean nothing, so that none can be taken for a clue. Each goes to and fro.
# Few faces and no squashing keep two actors' large sprites within the cache.
_ROUTINE = (
    (
        Pose("gasp", Hand(66, -34, "open"), Hand(74, 6, "open", 15), tilt=1),
        Pose("gasp", Hand(74, 6, "open", 15), Hand(66, -34, "open"), tilt=-1),
    ),
    (
        Pose("grin", Hand(48, 26, "fist", -60), Hand(68, -48, "open", 30), tilt=-1),
        Pose("joy", Hand(48, 26, "fist", -60), Hand(44, 22, "open", -60), bob=3),
    ),
    (
        Pose("joy", Hand(76, -16, "open", 60), Hand(76, -16, "open", 60), lift=9),
        Pose("grin", Hand(30, 30, "open", -30), Hand(30, 30, "open", -30), bob=3),
    ),
    (
        Pose("grin", Hand(76, -6, "open", 90), Hand(24, 32, "open", -90), tilt=-1),
        Pose("grin", Hand(24, 32, "open", -90), Hand(76, -6, "open", 90), tilt=1),
    ),
    (
        Pose("joy", Hand(68, -42), Hand(68, -42), lift=5),
        Pose("grin", Hand(76, 0), Hand(76, 0), bob=3),
    ),
)
_FRAMES_A_GESTURE = 7  # of which the first three are spent getting there


def _mime(frame: int) -> Pose:
    step, at = divmod(frame + _FRAMES_A_GESTURE - 1, _FRAMES_A_GESTURE)
    was, pose = (_ROUTINE[n // 4 % len(_ROUTINE)][n % 2] for n in (step - 1, step))
    t = easing.overshoot(min(1, (at + 1) / 4))

    def between(a: Hand, b: Hand) -> Hand:
        return b._replace(out=a.out + (b.out - a.out) * t, down=a.down + (b.down - a.down) * t)

    return pose._replace(
        left=between(was.left, pose.left),
        right=between(was.right, pose.right),
        lift=max(0, was.lift + (pose.lift - was.lift) * t),
        tilt=pose.tilt if at else 0,
    )


# Each mood's animation, and the number of frames after which it repeats.
_LOOPS: dict[Mood, tuple[Callable[[int], Pose], int]] = {
    Mood.IDLE: (_idle, 690),
    Mood.THINKING: (_thinking, 336),
    Mood.LOCKED: (_locked, 564),
    Mood.CHEER: (_cheer, 16),
    Mood.SULK: (_sulk, 36),
    Mood.LAUGH: (_laugh, 24),
    Mood.SURPRISED: (_surprised, 22),
    Mood.DOZE: (_doze, 396),
    Mood.MIME: (_mime, 140),
    Mood.EYES_SHUT: (_eyes_shut, 24),
    Mood.WAVE: (_wave, 328),
}
_distinct: dict[Pose, Pose] = {}  # a long loop has only a few poses, which its frames share


def pose_at(mood: Mood, frame: int) -> Pose:
    """A mood's pose in that frame. Frame 0 stands for the mood when nothing may move."""
    _animation, length = _LOOPS[mood]
    return _pose_in_loop(mood, frame % length)


@cache
def poses_of(mood: Mood) -> tuple[Pose, ...]:
    """Every pose that a mood goes through, once each."""
    _animation, length = _LOOPS[mood]
    return tuple(dict.fromkeys(pose_at(mood, frame) for frame in range(length)))


@cache
def _pose_in_loop(mood: Mood, frame: int) -> Pose:
    animation, _length = _LOOPS[mood]
    pose = animation(frame)
    return _distinct.setdefault(pose, pose)
