"""The souvenir's layout: a curtain call under the title in lights, and the best lines below it."""

import random
from collections.abc import Iterator, Sequence
from datetime import date

import pygame

from game.engine.counting import counted
from game.engine.cues import Award
from game.engine.names import temperament_of
from game.engine.souvenir import CastMember, Souvenir
from game.tv import theme
from game.tv.paint import art, shapes
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.souvenir import slips
from game.tv.theme import Box
from game.tv.widgets import confetti
from game.tv.widgets.cast import Mood, figure
from game.tv.widgets.marquee import marquee
from game.tv.widgets.poses import pose_at
from game.tv.widgets.presenter import presenter

Steps = Iterator[None]  # each is a few milliseconds' work

SIZE = WIDTH, HEIGHT = 1080, 1440  # the shape of a phone's own photographs

_MIDDLE = WIDTH // 2
_MARGIN = 36
_SIGN = Box(_MARGIN, 28, WIDTH - 2 * _MARGIN, 216)
_MOST_QUOTES = 3
_QUOTES_TO_TRY = 6  # a long one gives way to the next best
_MOST_SLIPS = 4
_ROOM_FOR_SLIPS = 530
_SLIP_GAP = 30
_SLIP_FILLS = (theme.CARD_FILLS["yellow"], theme.CARD_FILLS["pink"], theme.PAPER)
_FLOOR: theme.Fill = ((52, 18, 88), theme.NIGHT)
_FLOOR_IN_FRONT = 20  # between the cast and the first slip
_BANDS = 6  # the curtain is stretched in this many steps
_VELVET_HEIGHT = 930  # of the curtain's picture, above its fringe
_BANNER_HEIGHT = 124
_PLATE_HEIGHT = 92
_MOST_ON_THE_PODIUM = 3
_LARGEST_CHAMPION = 400
_CAST_MOODS = (Mood.LAUGH, Mood.WAVE, Mood.LOCKED, Mood.CHEER)
_CONFETTI_PIECES = 50


def draw(canvas: Canvas, souvenir: Souvenir, day: date) -> Steps:
    """Draw the whole souvenir, a step at a time. The stage has what height the slips leave."""
    quotes: list[slips.LaidQuote] = []
    room = _ROOM_FOR_SLIPS
    for quote in souvenir.quotes[:_QUOTES_TO_TRY]:
        laid = slips.lay_out(quote, _SIGN.w)
        if len(quotes) < _MOST_QUOTES and laid.height + _SLIP_GAP <= room:
            quotes.append(laid)
            room -= laid.height + _SLIP_GAP
        yield
    fitting = room // (slips.AWARD_HEIGHT + _SLIP_GAP // 2)
    awards = souvenir.awards[: min(fitting, _MOST_SLIPS - len(quotes))]
    room -= len(awards) * (slips.AWARD_HEIGHT + _SLIP_GAP // 2)
    slips_top = HEIGHT - _FLOOR_IN_FRONT - (_ROOM_FOR_SLIPS - room)
    stage = Box(_MARGIN, _SIGN.bottom, _SIGN.w, slips_top - _FLOOR_IN_FRONT - _SIGN.bottom)
    yield from _backdrop(canvas, stage.bottom - _PLATE_HEIGHT * 2 // 3)
    yield from _stage(canvas, stage, souvenir)
    yield from _sign(canvas, souvenir.title, day)
    yield from _slips(canvas, slips_top, quotes, awards, souvenir)


def _backdrop(canvas: Canvas, hem: int) -> Steps:
    """The curtain, stretched to hang down to the edge of the stage, and the floor below that."""
    curtain = art.picture("curtain")
    for band in range(_BANDS):
        top, foot = (_VELVET_HEIGHT * each // _BANDS for each in (band, band + 1))
        y, end = (hem * each // _BANDS for each in (band, band + 1))
        velvet = curtain.subsurface(0, top, curtain.width, foot - top)
        canvas.put(pygame.transform.smoothscale(velvet, (WIDTH, end - y)), 0, y)
        yield
    canvas.put(shapes.rounded(WIDTH, HEIGHT - hem, _FLOOR, 0), 0, hem)
    canvas.put(shapes.rounded(WIDTH, 10, theme.GILT, 0), 0, hem)
    yield


def _sign(canvas: Canvas, title: str, day: date) -> Steps:
    inside = marquee(canvas, _SIGN, None)
    yield
    words = f"{day:%A} {day.day} {day:%B %Y}"
    name = title or "Telly Night"
    canvas.text(name, inside.part(0, 2, h=104).inset(24), 96, theme.GOLD, Face.SCRIPT, smallest=48)
    yield
    canvas.text(f"Telly Night  ·  {words}" if title else words, inside.part(0, 104, h=40), 30)
    yield


def _stage(canvas: Canvas, stage: Box, souvenir: Souvenir) -> Steps:
    champions = [member for member in souvenir.cast if member.seat in souvenir.champions]
    if len(champions) > _MOST_ON_THE_PODIUM:
        champions = []
    others = [member for member in souvenir.cast if member not in champions]
    pitch = min(250, stage.w // max(1, len(others)))
    cast_size = min(pitch * 2 // 3, stage.h // 6)
    cast_height = _PLATE_HEIGHT + cast_size * 5 // 4 if others else 0
    podium = stage.part(0, 0, h=stage.h - cast_height)
    chance = random.Random(1)
    for number in range(_CONFETTI_PIECES):
        piece = chance.choice(confetti.pieces()[number % len(theme.SEAT_COLOURS)])
        canvas.put(piece, chance.randrange(WIDTH), chance.randrange(podium.y, podium.bottom))
    yield
    yield from _podium(canvas, podium, champions, souvenir)
    centres = theme.centres_in_a_row(_MIDDLE, len(others), pitch)
    for place, (member, x) in enumerate(zip(others, centres, strict=True)):
        plate = Box(x - pitch // 2 + 3, stage.bottom - _PLATE_HEIGHT, pitch - 6, _PLATE_HEIGHT)
        _plate(canvas, plate, member)
        yield
        mood = _CAST_MOODS[place % len(_CAST_MOODS)]
        _character(canvas, member, souvenir, (x, plate.y + 3), mood, cast_size)
        yield


def _podium(canvas: Canvas, box: Box, champions: Sequence[CastMember], souvenir: Souvenir) -> Steps:
    """The champions on their banner, or just the trophy if too many share it to stand there."""
    headroom = box.h - _BANNER_HEIGHT
    middle = box.centre[0]
    flanked = len(champions) <= 2
    pitch = (box.w * 3 // 5 if flanked else box.w) // max(1, len(champions))
    size = min(_LARGEST_CHAMPION, headroom * 4 // 5, pitch * 2 // 3)
    feet = box.y + headroom - max(0, headroom - size * 3 // 2) // 2
    beam = art.picture("spotlight")
    top = feet + _BANNER_HEIGHT - 30 - beam.height
    if top < _SIGN.bottom:  # on a taller stage it would begin in mid-air
        canvas.put(beam, middle - beam.width // 2, top)
    yield
    if flanked:
        beside = min(240, headroom * 3 // 4)
        presenter(canvas, box.x + 130, feet, 0.6, 0, beside, still=True)
        yield
        trophy = art.sized("trophy", (beside if champions else size) * 3 // 4)
        x = box.right - 130 if champions else middle
        canvas.put(trophy, x - trophy.width // 2, feet - trophy.height + 6)
    banner = Box(box.x + 20, feet, box.w - 40, _BANNER_HEIGHT - 8)
    canvas.panel(banner, theme.GILT, theme.INK, 24)
    title = "Champions" if len(champions) > 1 else "Champion"
    headline = f"{title}: {souvenir.names_of(souvenir.champions)}"
    if not champions:
        headline = f"{len(souvenir.champions)} champions share the title"
    canvas.text(headline, banner.part(0, 6, h=68).inset(24), 56, theme.INK, Face.SCRIPT)
    canvas.text(souvenir.result, banner.part(0, 72, h=38).inset(24), 30, theme.INK)
    yield
    centres = theme.centres_in_a_row(middle, len(champions), pitch)
    for member, x in zip(champions, centres, strict=True):
        _character(canvas, member, souvenir, (x, feet + 4), Mood.CHEER, size)
        yield


def _character(
    canvas: Canvas,
    member: CastMember,
    souvenir: Souvenir,
    feet: tuple[int, int],
    mood: Mood,
    size: int,
) -> None:
    pose = pose_at(mood, 0)._replace(lift=0)
    temperament = temperament_of(member.name) if member.points is None else None
    for sprite, place in figure(member.seat, *feet, pose, size, temperament):
        canvas.put(sprite, *place)
    if member.seat == souvenir.guest_of_honour:
        crown = theme.around(feet[0], feet[1] - size - size // 12, size, size // 2)
        canvas.text("👑", crown, size // 3, smallest=size // 3)


def _plate(canvas: Canvas, box: Box, member: CastMember) -> None:
    colour = theme.SEAT_COLOURS[member.seat]
    canvas.panel(box, (theme.INK, theme.INK), None, 14)
    name = box.part(0, 0, h=box.h - 30)
    canvas.panel(name, (colour, colour), theme.INK, 14, 2)
    if " & " in member.name:
        first, second = member.name.split(" & ", 1)
        canvas.text(first, name.part(0, 4, h=27).inset(6), 26, theme.INK)
        canvas.text(f"& {second}", name.part(0, 31, h=27).inset(6), 26, theme.INK)
    else:
        canvas.text(member.name, name.inset(8), 34, theme.INK)
    score = "Panellist" if member.points is None else counted(member.points, "point", "points")
    canvas.text(score, box.part(0, name.h, h=27).inset(8), 26, theme.CREAM)


def _slips(
    canvas: Canvas,
    top: int,
    quotes: Sequence[slips.LaidQuote],
    awards: Sequence[Award],
    souvenir: Souvenir,
) -> Steps:
    for laid, fill in zip(quotes, _SLIP_FILLS, strict=False):
        slips.draw_quote(canvas, Box(_MARGIN, top, _SIGN.w, laid.height), laid, souvenir, fill)
        top += laid.height + _SLIP_GAP
        yield
    for award in awards:
        slips.draw_award(canvas, Box(_MARGIN, top, _SIGN.w, slips.AWARD_HEIGHT), award, souvenir)
        top += slips.AWARD_HEIGHT + _SLIP_GAP // 2
        yield
