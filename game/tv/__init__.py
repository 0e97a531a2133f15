"""Everything on the television: the only package that imports pygame."""

import os

# SDL and pygame read these as they start, so they are set before either is imported.
for _name, _value in {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",  # or an unfocused window gets no presses
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",  # Nintendo's buttons go by position too
    "SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS": "0",  # a pair of Joy-Cons is two players
    "SDL_RENDER_SCALE_QUALITY": "linear",
    "SDL_HINT_RENDER_SCALE_QUALITY": "1",  # pygame's own name for "scale by fractions"
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or display scaling crops the picture
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",  # the TV stays on while the laptop is used
    "SDL_VIDEO_X11_WMCLASS": "telly-night",
}.items():
    os.environ.setdefault(_name, _value)
