"""The Head to Head: a secret pick, a debate aloud, and a held breath."""

from collections.abc import Hashable
from functools import partial

from game.engine.moves import Settle
from game.games.blankety_blank.rules import events, moves
from game.games.blankety_blank.rules.state import Step
from game.games.blankety_blank.rules.views import HeadToHeadView
from game.party import either_game, roles
from game.party.controls import CHOICES, KEYBOARD, PHONE, Action, Hint, Press, Prompt
from game.engine.table import Seat
from game.tv import theme
from game.tv.paint import easing, shapes
from game.tv.paint.canvas import Canvas
from game.tv.scenes.blankety_blank.card_scene import FLIP, CardScene
from game.tv.scenes.scene import LEFT_RIGHT, Control, button, step_of
from game.tv.theme import Box
from game.tv.widgets import tiles
from game.tv.widgets.boards import GOLD
from game.tv.widgets.podium import name_plate

PICKS = (Action.LEFT, Action.UP, Action.RIGHT)
HOLD_TO_CONFIRM = 900  # ms
_PAD_CHOICES = tuple(map(CHOICES.index, PICKS))
_BREATH = 2500
_TILES = theme.in_a_row(3, 470, 150, 540, gap=40)


class HeadToHeadScene(CardScene[HeadToHeadView]):
    set_name = "head-to-head"
    logo = "head-to-head"
    _holding: str | None = None  # the device that is holding to confirm
    _held_for = 0

    @property
    def spokesperson(self) -> Seat | None:
        return roles.spokesperson(self.table, self.view)

    @property
    def breathless(self) -> bool:
        return self.beat == 0

    def moment(self) -> Hashable:
        return super().moment(), self.view.locked

    def begin(self) -> None:
        view, self._holding = self.view, None
        if not view.locked:
            self.flourish = FLIP
        elif view.step is Step.READING:
            self.hold = 1000  # a shared device is changing hands
        elif self.breathless:
            self.hold = 700
            self.sound("drumroll")
        elif view.step is Step.JUDGING:
            self.hold = 1200

    def notice(self, event: either_game.Event) -> None:
        super().notice(event)
        if isinstance(event, events.GoldForfeited) and event.gold:
            self.sound("forfeit")
            left = next(board.gold for board in self.view.boards if board.player.seat == event.seat)
            self.flourish = self.boards.sweep(GOLD, event.seat, range(left, left + event.gold))

    def update(self, dt: int) -> None:
        super().update(dt)
        if self.breathless and self.age > _BREATH:
            self._reveal()
        if self._holding and (self._holding, Action.SOUTH) in self.studio.held:
            self._held_for += dt
            if self._held_for >= HOLD_TO_CONFIRM and self.view.step is Step.ANSWERING:
                self.show.stop_clock()
        else:
            self._holding, self._held_for = None, 0

    def controls(self) -> list[Control]:
        view, play = self.view, self.show.play
        if not view.locked:
            return [self.new_card()]
        if view.step is Step.READING:
            label = "Start the clock" if self.spokesperson else "Draw an answer"
            return [button(Action.SOUTH, label, self.show.start_clock)]
        if view.step is Step.ANSWERING:
            return []
        if view.step is Step.SCORED:
            return [self.carry_on("Carry on")]
        if self.breathless:
            return [button(Action.SOUTH, "Show us", self._reveal)]
        overrule = partial(play, moves.MarkMatch(view.contestant, not view.match))
        return [
            button(Action.SOUTH, "Carry on", partial(play, Settle())),
            button(Action.WEST, "Change the verdict", overrule, key="C"),
        ]

    def prompt(self) -> Prompt:
        view, speaker = self.view, self.spokesperson
        # A phone that is the host takes its buttons from the prompt, so it must keep them.
        phones = self.party.host.startswith(PHONE) or (speaker and speaker.on_phone)
        if view.step is Step.ANSWERING and speaker and not speaker.on_phone:
            hints = [Hint(LEFT_RIGHT, "Choose"), Hint((Action.SOUTH,), "Hold to confirm")]
            return self.seat_prompt(speaker.seat, hints[: 1 if view.group is None else 2])
        prompt = super().prompt()
        if view.locked and view.step is Step.READING and speaker and not phones:
            return self.seat_prompt(speaker.seat, [each.hint for each in self.controls()])
        if view.locked or self.age < self.flourish or self.table[view.contestant].on_phone:
            return prompt
        device = self.table[view.contestant].device
        pick = Hint(PICKS, "Pick in secret", "1–3")
        hosting = device is not None and self.studio.is_host(device)
        if self.party.host.startswith(PHONE):
            return prompt
        return self.seat_prompt(view.contestant, [pick, *prompt.hints] if hosting else [pick])

    def seat_press(self, press: Press) -> bool:
        view, speaker = self.view, self.spokesperson
        theirs = press.device == self.table[view.contestant].device
        if not view.locked:
            choices = range(3) if press.device == KEYBOARD else _PAD_CHOICES
            if theirs and self.ready and press.choice is not None and press.choice in choices:
                self.show.play(moves.LockPick(view.contestant, choices.index(press.choice)))
                return True
            return False
        if speaker is None or view.step not in (Step.READING, Step.ANSWERING):
            return False
        speaking = press.device == speaker.device
        if view.step is Step.READING:
            if speaking and self.ready:
                self.operate(press, self.controls())
            return speaking or (theirs and not press.device.startswith(PHONE))
        # The keyboard can stand in for the spokesperson, unless it is the contestant's own.
        if speaking or (press.device == KEYBOARD and not theirs):
            self._debate(press)
        return True

    def _debate(self, press: Press) -> None:
        group = self.view.group
        if press.action and press.action in LEFT_RIGHT:
            step = step_of(press.action)
            self.show.play(moves.Highlight((1 + step if group is None else group + step) % 3))
            self.sound("move")
            self._holding = None
        elif press.action is Action.SOUTH and group is not None:
            self._holding, self._held_for = press.device, 0

    def _reveal(self) -> None:
        self.beat = None
        self.sound("match" if self.view.match else "miss")

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        self.draw_card(canvas)
        self.headline(canvas, self._headline(), 326)
        pick = None if self.breathless else view.pick
        for option, box in enumerate(_TILES):
            if self.age < self.flourish * (option + 1) // 3 and not view.locked:
                continue
            chosen = option == view.group
            fill = (
                theme.MINT if chosen and option == pick else theme.GILT if chosen else theme.PANEL
            )
            canvas.panel(box, fill, theme.WHITE if chosen or option == pick else theme.EDGE, 28, 4)
            words = box.inset(24)
            if not view.locked and not self.table[view.contestant].on_phone:
                keyboard = self.table[view.contestant].device == KEYBOARD
                choice = option if keyboard else _PAD_CHOICES[option]
                lead = tiles.choice_glyphs(canvas, words.x, box.centre[1], choice, [keyboard])
                words = words.part(lead, 0)
            ink = theme.INK if chosen else theme.CREAM
            canvas.text(view.options[option], words, 56, ink, smallest=theme.CARD_TEXT)
            if chosen:
                self._draw_group_marker(canvas, box)
            if option == pick:
                self._draw_pick_marker(canvas, box)
        tags = {view.contestant: ("✓ Locked", theme.PAPER)} if view.locked and pick is None else {}
        if view.step in (Step.READING, Step.ANSWERING) and (speaker := self.spokesperson):
            tags[speaker.seat] = ("Speaks", theme.GILT)
        self.draw_boards(canvas, [view.contestant], tags)

    def _draw_group_marker(self, canvas: Canvas, tile: Box) -> None:
        box = theme.around(tile.centre[0], tile.bottom + 40, 360, 54)
        canvas.panel(box, theme.PAPER, None, 27)
        if self._holding:
            filled = (
                box.h + (box.w - box.h) * min(self._held_for, HOLD_TO_CONFIRM) // HOLD_TO_CONFIRM
            )
            canvas.put(shapes.rounded(filled, box.h, theme.MINT, 27), box.x, box.y)
        canvas.text("The table says" if self.spokesperson else "Drawn", box, 30, theme.INK)

    def _draw_pick_marker(self, canvas: Canvas, tile: Box) -> None:
        landed = easing.overshoot(self.progress(360)) if self.view.step is Step.JUDGING else 1
        box = theme.around(tile.centre[0], tile.y - 40 - int(60 * (1 - landed)), 360, 58)
        colour = theme.SEAT_COLOURS[self.view.contestant]
        canvas.panel(box, (colour, colour), None, 29)
        name_plate(canvas, box.inset(20), self.player(self.view.contestant), theme.INK, 34)

    def _headline(self) -> str:
        view, name, speaker = self.view, self.name(self.view.contestant), self.spokesperson
        if not view.locked:
            rivals = "the table’s" if speaker else "the one drawn"
            return f"{name}, pick in secret. If it matches {rivals}, you win the game!"
        if view.step is Step.READING and speaker is None:
            return f"{name} has locked in. Now for the draw."
        if view.step in (Step.READING, Step.ANSWERING) and speaker:
            return f"Which is {name} LEAST likely to have picked? {speaker.name} speaks for you."
        if self.breathless:
            return f"And {name} picked…"
        if view.step is Step.SCORED:
            return f"{name} pays the forfeit." if view.settings.forfeit else "Back to the blanks!"
        return f"It’s a match! {name} has done it!" if view.match else "No match!"
