import itertools
from unittest import mock

import pygame
import pytest

from game.tv import theme
from game.tv.paint import parts
from game.tv.paint.canvas import Canvas
from game.tv.rehearsal import Rehearsal
from game.tv.widgets import cast, desks, poses
from game.tv.widgets.cast import Mood, character
from game.tv.widgets.poses import POSES_A_SECOND, poses_of
from game.tv.widgets.presenter import bubble, presenter

SEATS = range(8)


@pytest.fixture(autouse=True)
def window():
    pygame.font.init()
    pygame.display.set_mode((1, 1))


def listed(draw, *args, **more):
    canvas = Canvas()
    draw(canvas, *args, **more)
    return tuple(canvas.items)


def ink(items):
    first, *rest = (sprite.get_bounding_rect(32).move(at) for sprite, at in items)
    return first.unionall(rest)


@pytest.fixture
def letterings(monkeypatch):
    found, letter = [], Canvas._letter

    def lettering(canvas, made, *rest):
        found.append(made)
        return letter(canvas, made, *rest)

    monkeypatch.setattr(Canvas, "_letter", lettering)
    return found


def test_every_seat_mood_and_temperament_looks_different():
    looks = [(seat, mood, None) for seat in SEATS for mood in Mood]
    looks += [(0, Mood.IDLE, each) for each in ("sensible", "contrary", "silly")]
    pictures = set()
    for seat, mood, temperament in looks:
        sheet = pygame.Surface((200, 200))
        sheet.fblits(listed(character, seat, 100, 190, mood, 0, 100, True, temperament))
        pictures.add(pygame.image.tobytes(sheet, "RGB"))
    assert len(pictures) == len(looks)


@pytest.mark.parametrize("mood", Mood)
def test_every_mood_moves_unless_still_and_stays_over_its_desk(mood):
    box = desks.places(8)[0]
    x, times = box.centre[0], [frame / POSES_A_SECOND for frame in range(150)]
    frames = {listed(character, 1, x, box.y, mood, now) for now in times}
    assert len(frames) > 1
    assert all(
        ink(each).left >= box.x - 16 and ink(each).right <= box.right + 16 for each in frames
    )
    assert len({listed(character, 1, x, box.y, mood, now, still=True) for now in times}) == 1


def test_the_cast_take_turns_to_be_repainted():
    frames = [
        [listed(character, seat, 100, 200, Mood.LAUGH, tick / 60) for seat in SEATS]
        for tick in range(60)
    ]
    for before, after in itertools.pairwise(frames):
        assert sum(a != b for a, b in zip(before, after, strict=True)) <= 2


def test_a_hero_needs_no_more_room_than_is_promised():
    for frame in range(150):
        reach = ink(listed(character, 1, 0, 0, Mood.MIME, frame / POSES_A_SECOND, cast.HERO))
        assert pygame.Rect(-cast.HERO, -1.4 * cast.HERO, 2 * cast.HERO, 1.5 * cast.HERO).contains(
            reach
        )


def test_only_the_presenters_mouth_moves_when_still():
    shut, later, wide = (
        set(listed(presenter, 200, 400, mouth, now, still=True))
        for mouth, now in ((0, 0), (0, 7.3), (1, 2))
    )
    assert shut == later and len(shut - wide) == 1


@pytest.mark.parametrize("tail", ["left", "right", None])
@pytest.mark.parametrize(
    "words", ["Hello!", "Great minds think alike. Just not like Maureen. " * 2]
)
def test_a_bubble_is_legible_and_keeps_to_its_box(letterings, words, tail):
    box = theme.Box(300, 100, 1000, 116)
    drawn = ink(listed(bubble, box, words, tail))
    assert pygame.Rect(box).inflate(6, 6).contains(drawn)
    assert (drawn.w < 300) == (words == "Hello!")
    assert letterings[0].size >= 34 and not letterings[0].cut


@pytest.mark.parametrize("name", ["W" * 12, "Ann & Bartholomew", "Christabella & Bartholomew"])
def test_long_names_and_answers_fit_a_desk(letterings, name):
    tag = desks.Tag("a very long bubble wraps")
    box = desks.places(8)[0]
    listed(desks.desk, box, 0, name, False, False)
    listed(desks.desk_tag, box, tag, False)
    assert [(made.size, made.cut) for made in letterings] == [(26, False)] * 2


def test_a_part_is_not_made_again_while_its_sprite_is_in_use():
    held = parts.part("glove-open", 1.23).sprite
    for turn in range(1, 30):  # these push it out of the cache
        parts.part("body-0", 2, turn)
    assert parts.part("glove-open", 1.23).sprite is held


def test_a_rehearsed_mime_needs_no_new_sprite():
    rehearsal, actors, size = Rehearsal(), (2, 5), 201
    rehearsal.add(actors, [Mood.MIME], size)
    for _ in range(len(actors) * len(poses_of(Mood.MIME))):
        rehearsal.step()
    with mock.patch.object(cast, "part", side_effect=AssertionError("a pose was made")):
        for seat, frame in itertools.product(actors, range(200)):
            assert listed(character, seat, 300, 300, Mood.MIME, frame / POSES_A_SECOND, size)


@pytest.mark.parametrize("mood", Mood)
def test_a_moods_loop_has_no_seam(mood):
    animation, length = poses._LOOPS[mood]
    assert all(animation(frame) == animation(frame + length) for frame in range(length))
