"""pygame-gui's buttons and text box. Their look is in assets/gui/theme.json.

pygame-gui can neither draw emoji nor make words fit, so the canvas letters those that need it.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Event, Rect
from pygame_gui import UIManager
from pygame_gui.core import ObjectID
from pygame_gui.elements import UIButton, UITextEntryLine

from game.engine.names import tidy
from game.engine.refusal import Refused, require
from game.files import ASSETS
from game.letters import ONLY_THESE, undrawable
from game.tv import theme
from game.tv.paint import emoji, text
from game.tv.paint.canvas import Canvas
from game.tv.rows import LETTERS, MARGIN, SIZE, Place, Row
from game.tv.screen import Screen
from game.tv.theme import Box

_FOLDER = ASSETS / "gui"
_AS_WRITTEN = "telly.as_written"  # every label is a translation key, and this one changes nothing
_TYPED_TEXT_SIZE = 48
_PADDING = 12
_BUTTON_STATES = 5
_FRAME_SECONDS = 1 / 60


class _Manager(UIManager):
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        super().__init__(
            theme.SCREEN[2:],
            enable_live_theme_updates=False,
            translation_directory_paths=[str(_FOLDER)],
        )
        self.add_font_paths("inter", text.Face.BODY.path)
        self.preload_fonts(
            [{"name": "inter", "point_size": size} for size in (LETTERS, _TYPED_TEXT_SIZE)]
        )
        self.get_theme().load_theme(_FOLDER / "theme.json")

    def calculate_scaled_mouse_position(self, position: tuple[int, int]) -> tuple[int, int]:
        return self._screen.in_picture(position)


class _Look(NamedTuple):
    """All that decides how a button is drawn. When any of it changes, a new button is made."""

    place: Place
    label: str
    live: bool
    high_contrast: bool


def _has_no_emoji(words: str) -> bool:
    return emoji.lifted(words)[0] == words


@lru_cache(32)
def _own_label(label: str, room: int) -> str:
    """What the button can letter for itself: all of the label, or none."""
    return tidy(label) if 0 < text.width(label, LETTERS) <= room and _has_no_emoji(label) else ""


class Elements:
    """Keeps one pygame-gui button for each row of the menu on show."""

    def __init__(self, screen: Screen) -> None:
        with text.opening_fonts:
            self._manager = _Manager(screen)
        self._buttons: dict[_Look, UIButton] = {}
        self._pressed: Place | None = None

    def warm_up(self) -> None:
        """Draw each state of one button, after which others are quick to make.

        This may run on another thread, so it must not update the manager, which asks for the mouse.
        """
        button = self._button(_Look((0, 0), "Back", True, False), Box(0, -SIZE[1], *SIZE))
        for _ in range(_BUTTON_STATES):  # an update draws one
            button.update(0)
        button.kill()

    def show(self, canvas: Canvas, rows: Sequence[Row]) -> None:
        wanted = {
            _Look(row.place, _own_label(row.label, row.room), row.live, canvas.high_contrast): row
            for row in rows
        }
        self.keep_only(wanted)
        self._manager.update(_FRAME_SECONDS)  # first, so that a new button waits a frame for it
        for look, row in wanted.items():
            button = self._buttons[look] = self._buttons.get(look) or self._button(look, row.box)
            if button.rect.topleft != row.box[:2]:
                button.set_position(row.box[:2])
            if row.lit and not button.is_selected:
                button.select()
                button.update(0)
            elif button.is_selected and not row.lit:
                button.unselect()
                button.update(0)
            if button.image:  # not `draw_ui`, which would paint every button on every frame
                canvas.put(button.image, *row.box[:2])
            if not look.label:
                box = row.box.part(MARGIN, 0, row.room)
                canvas.text(row.label, box, LETTERS, row.ink, align="left")

    def keep_only(self, wanted: Collection[_Look]) -> None:
        for look in [look for look in self._buttons if look not in wanted]:
            self._buttons.pop(look).kill()

    def pressed_by(self, event: Event) -> Place | None:
        self._pressed = None
        self._manager.process_events(event)
        if event.type == pygame.MOUSEBUTTONUP:  # pygame-gui has drawn a selected button as unlit
            for button in self._buttons.values():
                button.unselect()
        return self._pressed

    def text_box(self, box: Box, words: str, longest: int) -> "TextBox":
        return TextBox(self._manager, box, words, longest)

    def _button(self, look: _Look, box: Box) -> UIButton:
        # A dead button is not disabled, since the cursor may rest on it.
        return UIButton(
            Rect(box),
            _AS_WRITTEN,
            self._manager,
            object_id=ObjectID(
                "#live" if look.live else "#dead", "@high_contrast" if look.high_contrast else None
            ),
            command=lambda: setattr(self, "_pressed", look.place),
            text_kwargs={"words": look.label},
        )


def _typed_width(words: str) -> int:
    """The width of text in the box. The bar keeps a space at the end from being tidied away."""
    return text.width(words + "|", _TYPED_TEXT_SIZE) - text.width("|", _TYPED_TEXT_SIZE)


class TextBox:
    """pygame-gui's line of text entry, with a limit on its length, and with emoji."""

    def __init__(self, manager: UIManager, box: Box, words: str, longest: int) -> None:
        self._manager = manager
        self._box = box
        self._longest = longest
        self._open(words[:longest])

    @property
    def text(self) -> str:
        return self._entry.get_text()

    def set(self, words: str, after_caret: int = 0) -> None:
        self._entry.set_text(words)
        for key in (pygame.K_END, *[pygame.K_LEFT] * after_caret):  # which also scrolls to it
            self._entry.process_event(Event(pygame.KEYDOWN, key=key, mod=0))

    def insert(self, words: str) -> None:
        """Type at the caret, or raise `Refused` if there is no room."""
        before = self.text
        (start, end) = self._selection()
        after = before[:start] + words + before[end:]
        require(len(after) <= self._longest, f"That can have {self._longest} letters at most.")
        self.set(after, len(before) - end)

    def hear(self, event: Event) -> None:
        """Take a key or mouse event. Raises `Refused` for text that the box cannot hold."""
        before = self.text
        typed = event.text if event.type == pygame.TEXTINPUT else ""
        require(not undrawable(typed), ONLY_THESE)
        start, end = self._selection()
        too_long = f"That can have {self._longest} letters at most."
        require(len(before) - (end - start) + len(typed) <= self._longest, too_long)
        try:
            if _has_no_emoji(typed):
                self._manager.process_events(event)
            else:  # it would drop an emoji, which its font lacks
                self.set(before[:start] + typed + before[end:], len(before) - end)
        except pygame.error:  # it cannot measure text that has no width, such as a lone accent
            self.set(before)
        if self.text and _typed_width(self.text[0]) == 0:
            self.set(before)
        if undrawable(self.text) not in undrawable(before):
            self.set(before)
            raise Refused(ONLY_THESE)

    def draw(self, canvas: Canvas, dt: int) -> None:
        if not self._entry.alive():  # it was closed while something else was on top
            self._open(self.text)
        if not self._entry.is_focused:  # a click elsewhere has taken it
            self._entry.focus()
            self.set(self.text)
        self._manager.update(dt / 1000)
        if not _has_no_emoji(self.text):
            self._letter(canvas)
        elif image := self._entry.image:
            canvas.put(image, *self._box[:2])

    def close(self) -> None:
        self._entry.unfocus()
        self._entry.kill()

    def _open(self, words: str) -> None:
        self._entry = UITextEntryLine(Rect(self._box), self._manager)
        self._entry.set_text_length_limit(self._longest)
        self._entry.focus()
        self.set(words)

    def _selection(self) -> tuple[int, int]:
        start, end = sorted(self._entry.select_range)
        return (start, end) if start < end else (self._entry.edit_position,) * 2

    def _letter(self, canvas: Canvas) -> None:
        """Draw text that has emoji in it, with its caret or selection, in pygame-gui's place."""
        inside = self._box.inset(_PADDING, _PADDING)
        words = self.text
        line = text.line(
            words, inside.w, _TYPED_TEXT_SIZE, theme.SMALLEST_TEXT, theme.INK, text.Face.BODY
        )
        scale = line.sprite.width / max(1, text.width(words, _TYPED_TEXT_SIZE))
        left, right = (int(scale * _typed_width(words[:at])) for at in self._selection())
        colour = theme.GOLD if right > left else theme.RED
        canvas.panel(inside.part(left, 0, max(3, right - left)), (colour, colour), None, 0)
        canvas.text(words, inside, _TYPED_TEXT_SIZE, theme.INK, align="left")
