"""Each character in every mood, side by side, for its player's phone."""

import os

import pygame
from PIL import Image

from game.tv.widgets.cast import figure
from game.tv.widgets.poses import Mood, pose_at

CELL = 256


def strip(seat: int) -> Image.Image:
    """The moods in their order, and then a blink."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))
    poses = [pose_at(mood, 0) for mood in Mood]
    poses.append(poses[0]._replace(face="blink"))
    sheet = pygame.Surface((CELL * len(poses), CELL), pygame.SRCALPHA)
    for cell, pose in enumerate(poses):
        sheet.fblits(figure(seat, cell * CELL + CELL // 2, CELL - 24, pose, 140))
    return Image.frombytes("RGBA", sheet.size, pygame.image.tobytes(sheet, "RGBA"))
