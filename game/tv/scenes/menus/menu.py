"""A list of choices on the right, and what they mean on the left."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from game.party.controls import Action, Press
from game.tv import gui, theme
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.focus import Focus
from game.tv.scenes.scene import LEFT_RIGHT, UP_DOWN, Control, Scene, arrows, button, step_of
from game.tv.studio import Studio
from game.tv.theme import Box
from game.tv.widgets.marquee import marquee
from game.tv.widgets.seat_row import seat_row

SIGN = Box(96, 64, 980, 472)
HELP = Box(96, 560, 980, 190)
_ROWS = [Box(1124, 64 + 63 * row, *gui.ROW) for row in range(11)]


@dataclass(frozen=True)
class Item:
    label: str
    run: Callable[[], object] | None = None
    help: str = ""
    value: str = ""
    step: Callable[[int], object] | None = None  # for a value that left and right change
    seat: int | None = None  # the podium to light while it is in focus


def choice(
    label: str,
    owner: object,
    name: str,
    options: Mapping[Any, str],
    help: str = "",
    wraps: bool = True,
) -> Item:
    """A row that steps one attribute of `owner` through the keys of `options`."""
    values, now = list(options), getattr(owner, name)
    at = values.index(now) if now in values else 0

    def step(by: int) -> None:
        if wraps or 0 <= at + by < len(values):
            setattr(owner, name, values[(at + by) % len(values)])

    return Item(label, help=help, value=options[values[at]], step=step)


def switch(label: str, owner: object, name: str, help: str = "") -> Item:
    return choice(label, owner, name, {False: "Off", True: "On"}, help)


class Menu(Scene):
    title = ""
    closes = True
    shows_seats = True

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self.focus = Focus()
        self._top = 0
        self._items: Sequence[Item] = ()
        self._built_for: Hashable = None
        self.set_name = studio.stack[-1].set_name if studio.stack else "lobby"
        if self.set_name == "acting":
            self.set_name = "board"  # red curtains are no ground for text

    def build(self) -> Sequence[Item]:
        raise NotImplementedError

    def depends_on(self) -> Hashable:
        """What can change the items without a press on this menu."""
        return self.table.seats, len(self.table.connected), self.party.library.revision

    @property
    def items(self) -> Sequence[Item]:
        if self._built_for != (now := self.depends_on()):
            was = self._items[self.focus.row].label if self._items else None
            self._built_for, self._items = now, self.build()
            labels = [item.label for item in self._items]
            if was in labels and labels[self.focus.row : self.focus.row + 1] != [was]:
                self.focus.row = labels.index(was)
            self.focus.row = min(self.focus.row, len(labels) - 1)
        return self._items

    @property
    def item(self) -> Item:
        return self.items[self.focus.row]

    def refresh(self) -> None:
        self._built_for = None

    def covered(self) -> None:
        self.refresh()

    def back(self, label: str = "Back") -> Item:
        return Item(label, self.close)

    def close(self) -> None:
        self.studio.pop()

    def open(self, menu: Callable[[Studio], Scene]) -> Callable[[], None]:
        return lambda: self.studio.push(menu(self.studio))

    def controls(self) -> list[Control]:
        item = self.item
        controls = [arrows(UP_DOWN, "Move", self._move)]
        if item.step:
            controls.append(
                arrows(LEFT_RIGHT, "Change", lambda action: self._step(step_of(action)))
            )
        if item.run:
            controls.append(button(Action.SOUTH, "Choose", self._choose))
        if self.closes:
            controls.append(button(Action.EAST, "Back", self._leave, key="Esc"))
        return controls

    def press(self, press: Press) -> None:
        if not self.studio.is_host(press.device) or self.operate(press, self.controls()):
            return
        if press.action is Action.PAUSE and self.closes:
            self._leave()
        elif press.action is Action.SOUTH:
            self._step(1)

    def point(self, pointed: gui.Pointed) -> None:
        self.focus.row = min(pointed.place[0], len(self.items) - 1)
        if pointed.clicked and self.item.run:
            self._choose()
        elif pointed.clicked:
            self._step(-1 if 0.45 < pointed.across < 0.72 else 1)

    def _move(self, action: Action) -> None:
        self.focus.move(action, [1] * len(self.items))
        self.sound("move")

    def _step(self, by: int) -> None:
        if step := self.item.step:
            self.refresh()
            step(by)
            self.sound("select")

    def _choose(self) -> None:
        if run := self.item.run:
            self.refresh()
            run()
            self.sound("select")

    def _leave(self) -> None:
        self.close()
        self.sound("back")

    def draw(self, canvas: Canvas) -> None:
        items, row = self.items, self.focus.row
        self._top = max(0, min(max(self._top, row + 1 - len(_ROWS)), row, len(items) - len(_ROWS)))
        self.draw_side(canvas)
        down = max(0, (SIGN.h - 63 * len(items)) // 2)  # a short list sits level with the sign
        for number, box in enumerate(_ROWS[: len(items)], self._top):
            self._draw_item(canvas, items[number], box.moved(0, down), number)
        if len(items) > len(_ROWS):
            place = f"{row + 1} of {len(items)}"
            canvas.text(place, Box(1524, 748, 300, 32), 26, theme.LILAC, align="right")
        if self.shows_seats:
            seat_row(canvas, self.party, self.item.seat, self.studio.knock)

    def draw_side(self, canvas: Canvas) -> None:
        inside, note = self.draw_sign(canvas).inset(30, 10), self.note()
        title = inside.part(0, 0, h=120) if note else inside
        canvas.text(self.title, title, 80 if note else 96, theme.GOLD, Face.SCRIPT)
        if note:
            canvas.paragraph(note, inside.part(0, 120), 40)
        self.draw_help(canvas)

    def draw_sign(self, canvas: Canvas) -> Box:
        inside = marquee(canvas, SIGN, self.bulb_time)
        canvas.panel(inside, theme.PANEL, None, 14)
        return inside

    def note(self) -> str:
        return ""

    def draw_help(self, canvas: Canvas) -> None:
        if self.item.help:
            canvas.panel(HELP)
            canvas.paragraph(self.item.help, HELP.inset(28, 12), 34)

    def _draw_item(self, canvas: Canvas, item: Item, box: Box, number: int) -> None:
        focused = number == self.focus.row
        self.studio.gui.button(canvas, box, (number, 0), focused)
        ink, inside = theme.INK if focused else theme.CREAM, box.inset(24)
        if not item.value:
            canvas.text(item.label, inside, 34, ink, align="left")
            return
        split = min(440, max(200, 19 * len(item.label)))
        canvas.text(item.label, inside.part(0, 0, split), 34, ink, align="left")
        value = f"◀ {item.value} ▶" if item.step and focused else item.value
        canvas.text(
            value, inside.part(split + 10, 0), 30, ink if focused else theme.GOLD, align="right"
        )


class Question(Menu):
    """Something to be sure about. The first answer, which has the focus, changes nothing."""

    def __init__(
        self,
        studio: Studio,
        title: str,
        note: str,
        no: str,
        answers: Mapping[str, Callable[[], object]],
    ) -> None:
        super().__init__(studio)
        self.title, self._note, self._no, self._answers = title, note, no, answers

    def note(self) -> str:
        return self._note

    def build(self) -> Sequence[Item]:
        def closing(run: Callable[[], object]) -> Callable[[], object]:
            def close_and_run() -> None:
                self.close()
                run()

            return close_and_run

        return [self.back(self._no), *(Item(a, closing(run)) for a, run in self._answers.items())]
