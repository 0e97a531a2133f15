"""What SDL sees of the machine, a line for each thing."""

import warnings
from collections.abc import Iterator

import pygame
from pygame._sdl2 import audio, controller, video

from game.tv.screen import start_video


def versions() -> Iterator[str]:
    yield f"pygame-ce {pygame.version.ver}, SDL {'.'.join(map(str, pygame.get_sdl_version()))}"


def displays() -> Iterator[str]:
    start_video()
    yield f"Driver: {pygame.display.get_driver()}"
    sizes = pygame.display.get_desktop_sizes()
    rates = pygame.display.get_desktop_refresh_rates()
    for number, ((width, height), rate) in enumerate(zip(sizes, rates, strict=True)):
        yield f"--display {number}: {width} x {height}" + (f" at {rate} Hz" if rate else "")


def renderer() -> Iterator[str]:
    start_video()
    yield f"Built in: {', '.join(driver.name for driver in video.get_drivers())}"
    # pygame says which kind it was given only by warning of a slow one.
    with warnings.catch_warnings(record=True, action="always") as complaints:
        pygame.display.set_mode((320, 180), pygame.SCALED | pygame.HIDDEN)
    slow = any("fast renderer" in str(each.message) for each in complaints or ())
    yield f"The picture is scaled by {'the processor, which is slow' if slow else 'the GPU'}"


def sound() -> Iterator[str]:
    pygame.mixer.init()
    try:
        yield f"Driver: {pygame.mixer.get_driver()}"
        yield from audio.get_audio_device_names(False)
    finally:
        pygame.mixer.quit()


def controllers() -> Iterator[str]:
    pygame.joystick.init()
    controller.init()
    for index in range(pygame.joystick.get_count()):
        pad = pygame.joystick.Joystick(index)
        known = "known to SDL" if controller.is_controller(index) else "not known to SDL"
        parts = (
            f"{pad.get_numbuttons()} buttons, {pad.get_numaxes()} axes, {pad.get_numhats()} hats"
        )
        yield f"{pad.get_name()}: {known}; {parts}; {pad.get_guid()}"
