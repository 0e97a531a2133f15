"""One frame, and the loop that runs sixty of them a second."""

import gc
import logging
import sys
import traceback
from collections.abc import Callable

import pygame
from pygame import Event

from game.party.gate import Gate
from game.party.menus.fault import Fault, apology
from game.tv import collector
from game.tv.audio import Audio
from game.tv.dispatch import Dispatch
from game.tv.equipment import Tv
from game.tv.gui import Gui
from game.tv.input.pads import Pads
from game.tv.pacer import Pacer
from game.tv.paint import easing
from game.tv.paint.canvas import Canvas
from game.tv.placement import Placement
from game.tv.scenes.game_scene import GameScenes
from game.tv.scenes.scene import THEME, Tune
from game.tv.screen import Screen
from game.tv.souvenir.painter import Painter
from game.tv.stack import Stack
from game.tv.warm_up import warm_up
from game.tv.widgets.footer import footer
from game.tv.widgets.toast import not_saving

log = logging.getLogger(__name__)

_FRAMES_A_SECOND, _FRAMES_A_SECOND_IN_LIGHT_MODE = 60, 30
_WIPE_MS = 450
_LONGEST_FRAME_SECONDS = 0.25  # a stall must not eat the players' clock
_HOUSEKEEPING_EVERY_MS = 500
_HOUSEKEEPING_MAY_WAIT_MS = 100
_MOST_BROKEN_FRAMES = 60  # in a row: by then not even the fault can be shown
_LONGEST_WAIT_FOR_ANOTHER_THREAD_SECONDS = 0.0005
_MOST_FLIPS_SKIPPED = 14  # even a still picture is flipped now and then, to notice a lost display
# After these the window may no longer be showing the picture that it was last given.
_EXPOSURES = {pygame.WINDOWEXPOSED, pygame.WINDOWSHOWN, pygame.WINDOWRESTORED}


def clear_the_way() -> None:
    """Keep the garbage collector and other threads from holding frames up. Call it once."""
    gc.freeze()  # the collector need never look again at what is already loaded
    sys.setswitchinterval(_LONGEST_WAIT_FOR_ANOTHER_THREAD_SECONDS)


class App:
    """The TV's program: it owns the frame loop, the scene stack and the equipment."""

    def __init__(
        self,
        gate: Gate,
        scenes: Callable[[], GameScenes],
        screen: Screen,
        audio: Audio,
        speed: float = 1.0,
    ) -> None:
        evening = gate.evening
        self.gate = gate
        self.evening = evening
        self.screen = screen
        self.speed = speed
        pads = Pads(evening.table.connected, evening.preferences.pads)
        painter = Painter(evening.household.album)
        self.tv = Tv(
            screen, audio, Gui(screen), pads, evening.presenter, evening.preferences, painter
        )
        self.stack = Stack(self.tv, gate, scenes)
        self.canvas = Canvas()
        self.dispatch = Dispatch(self.tv, gate, self.stack, on_press=self.end_wipe)
        self._game_time = 0.0  # ms, with the fractions that `tv.now` leaves over
        self._set_name = "lobby"
        self._wipe_age_ms = _WIPE_MS
        self._flips_to_skip = 0
        self._tune: Tune | None = None
        self._ms_until_housekeeping = 0
        self._last_revision = 0
        self._is_busy = False  # the game or a menu has changed in this frame
        self._is_warming_up = False
        self._last_fault = ""
        self._placement = Placement(gate, screen)
        self._warming = warm_up(self.tv, evening.household, scenes)

    def run(self, before_frame: Callable[[], None] | None = None, forgiving: bool = True) -> None:
        """Until the user quits. If `forgiving`, a fault is logged and play can go on."""
        clear_the_way()
        pacer = Pacer()
        seconds = 0.0
        broken = 0
        while not self.evening.over:
            try:
                if before_frame:
                    before_frame()
                self.frame(seconds)
                self.flip()
                self.warm_up()
                broken = 0
            except Exception:
                if not forgiving:
                    raise
                self.recover()
                broken += 1
                if broken == _MOST_BROKEN_FRAMES:
                    saved = bool(self.evening.household.unfinished)
                    sys.exit(f"telly-night: {apology(self.evening, saved)}")
            light = self.evening.preferences.light_mode
            gap = pacer.wait(_FRAMES_A_SECOND_IN_LIGHT_MODE if light else _FRAMES_A_SECOND)
            seconds = 0.0 if gap is None else min(gap, _LONGEST_FRAME_SECONDS)
            if gap is None:
                self.wake()

    def frame(self, seconds: float) -> None:
        """Read the input, let that much time pass, and paint."""
        tv = self.tv
        evening = self.evening
        real_dt = round(1000 * seconds)
        self._game_time += 1000 * seconds * self.speed
        dt = int(self._game_time) - tv.now
        tv.now += dt

        if phones := evening.phones:
            with self.dispatch.guarded():
                phones.receive()
        events = [event for event in pygame.event.get() if not self._handled(event)]
        self.dispatch.run(events, real_dt)
        with self.dispatch.guarded():
            evening.household.library.poll()
            if self.screen.minimised:  # each frame, since a controller could carry on unseen
                self.gate.pause("The window was minimised.")
            self.stack.catch_up(self.gate.tick(dt))
            self.stack.top.update(dt)
        tv.toast.tick(real_dt)
        if (notices := evening.household.notices) and not tv.toast.message:
            tv.toast.say(notices.popleft())
        self._follow_the_sound()
        if self._placement.follow():
            self.canvas.forget()
        self._is_busy = self.gate.revision != self._last_revision
        self._last_revision = self.gate.revision
        self._do_housekeeping(real_dt)
        collector.follow(self._playing)
        self._paint(dt)
        if self._has_time_to_spare:
            tv.painter.step()
            if tv.sparkle:  # without it each mood has only one pose
                tv.rehearsal.step()
        if phones:
            phones.send()

    def flip(self) -> None:
        """Put the picture on the screen, unless it is there already."""
        if self._flips_to_skip:
            self._flips_to_skip -= 1
            return
        self._flips_to_skip = _MOST_FLIPS_SKIPPED
        if not self.screen.show():
            self._pause()

    def warm_up(self) -> None:
        """Take the next step, if any is left, in loading what later frames will need."""
        if self._has_time_to_spare or not self._is_warming_up:  # the first starts the loading
            self._is_warming_up = next(self._warming, False)

    def end_wipe(self) -> None:
        """Show the whole of the new set at once."""
        self._wipe_age_ms = _WIPE_MS

    def wake(self) -> None:
        """After the machine has slept, nobody is ready to play."""
        log.warning("The machine slept, or stood still for some seconds")
        self.tv.audio.device_lost()
        self._pause()

    def recover(self) -> None:
        """Log the exception that is being handled, and offer to carry on from the last save."""
        fault = traceback.format_exc().rstrip()
        if fault != self._last_fault:  # or repeats would push the first out of the log
            log.error("Something went wrong\n%s", fault)
        self._last_fault = fault
        if not isinstance(self.gate.on_tv, Fault):
            save = self.evening.recover()
            self.gate.close_menus()
            self.gate.open(Fault(self.evening, save))
        self.canvas.forget()

    def close(self) -> None:
        collector.follow(playing=False)
        self._warming.close()
        self.tv.painter.finish()
        self.tv.pads.close()

    @property
    def _playing(self) -> bool:
        return self.gate.on_tv is self.evening.match

    @property
    def _has_time_to_spare(self) -> bool:
        return not self._is_busy and self._wipe_age_ms >= _WIPE_MS

    def _handled(self, event: Event) -> bool:
        """Deal with an event that is about the machine and not the game, and say if it was."""
        if self._placement.takes(event):
            return True
        if event.type == pygame.QUIT:
            self.evening.quit()
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            self.tv.audio.device_lost()
        elif event.type in _EXPOSURES:
            self._flips_to_skip = 0
        elif event.type == pygame.WINDOWSIZECHANGED:
            self.canvas.forget()
        elif event.type == pygame.WINDOWDISPLAYCHANGED:  # as when the TV's cable is pulled
            self._pause()
        else:
            return False
        return True

    def _pause(self) -> None:
        """Pause the game and paint it anew, since nobody has been able to see the picture."""
        self.canvas.forget()
        with self.dispatch.guarded():
            self.gate.pause()

    def _follow_the_sound(self) -> None:
        chosen = self.evening.preferences
        audio = self.tv.audio
        audio.set_volumes(chosen.music / 10, chosen.effects / 10, chosen.voice / 10)
        presenter = self.evening.presenter
        presenter.voiced = audio.working and chosen.voice > 0
        audio.speak(presenter.speech)
        tune = self.stack.top.tune() if self.evening.match else THEME
        if tune and not tune.continues(self._tune):
            audio.music(tune.name, tune.at_seconds)
        elif self._tune and not tune:
            audio.music(None)
        self._tune = tune

    def _do_housekeeping(self, dt: int) -> None:
        """Every so often, store the preferences and collect garbage, in an easy frame if it can."""
        self._ms_until_housekeeping -= dt
        overdue_ms = -self._ms_until_housekeeping
        may_wait_ms = 0 if self._has_time_to_spare else _HOUSEKEEPING_MAY_WAIT_MS
        if overdue_ms >= may_wait_ms:
            self._ms_until_housekeeping = _HOUSEKEEPING_EVERY_MS
            self.evening.remember()
            if self._playing and not self._is_warming_up:  # what that loads is no garbage
                collector.collect_the_young()

    def _paint(self, dt: int) -> None:
        tv = self.tv
        canvas = self.canvas
        scene = self.stack.top
        bottom = self.stack.scenes[0]
        self._wipe_age_ms += dt
        if scene is not bottom:
            self.end_wipe()  # a menu comes up at once, and hides all that was there
        elif scene.set_name != self._set_name and tv.sparkle:
            self._wipe_age_ms = 0  # this frame has had to make the scene, so it shows none of it
            canvas.begin_wipe()
            tv.audio.play("whoosh")
        self._set_name = bottom.set_name
        wiped = easing.out(min(1.0, self._wipe_age_ms / _WIPE_MS))
        canvas.begin(scene.set_name, self.evening.preferences.high_contrast, wiped)
        tv.gui.begin_frame()
        scene.draw(canvas)
        prompt = scene.footer_prompt()
        footer(canvas, prompt, tv.pads.lacking(prompt.device), self.evening.night.audience_size)
        scene.draw_in_front(canvas)
        tv.toast.draw(canvas)
        if trouble := self.evening.household.disk.trouble:
            not_saving(canvas, trouble)
        if canvas.paint(self.screen.picture):
            self._flips_to_skip = 0
