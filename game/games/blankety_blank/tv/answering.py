"""The board while its clock runs. Nothing here may depend on what anyone has chosen."""

from game.cards.kinds import LONGEST_ANSWER
from game.engine.players import listed
from game.games.blankety_blank.rules import moves
from game.games.blankety_blank.rules.settings import Style
from game.games.blankety_blank.rules.views import BlankView
from game.party import roles
from game.party.controls import ARROWS, FACES, KEYBOARD, Action, Hint, Press, Prompt
from game.party.show import Show
from game.engine.table import Seat
from game.tv import theme
from game.tv.input.keyboard import Typed
from game.tv.paint import shapes
from game.tv.paint.canvas import Canvas
from game.tv.theme import Box

_NOTE = Box(360, 500, 1200, 180)


class Answering:
    def __init__(self, show: Show, view: BlankView) -> None:
        self._show, self._view, self._table = show, view, show.table

    @property
    def typist(self) -> Seat | None:
        if self._view.settings.style is not Style.OWN_WORDS:
            return None
        return self._show.passing.holder(KEYBOARD, self._view)

    @property
    def called(self) -> list[Seat]:
        """The holders whose presses count by now."""
        return [seat for seat in self.holders if not self._show.passing.deaf(seat.device or "")]

    @property
    def holders(self) -> list[Seat]:
        """Who should be holding each shared device."""
        passing, view = self._show.passing, self._view
        devices = dict.fromkeys(seat.device or "" for seat in roles.playing(self._table, view))
        holders = (passing.holder(each, view) for each in devices if passing.shared(each, view))
        return [seat for seat in holders if seat]

    @property
    def host_may_finish(self) -> bool:
        """Nobody can see when paper is ready, so the host says, unless busy with an answer."""
        typist = self.typist
        busy = typist and (typist.seat not in self._view.locked or typist.seat in self._show.drafts)
        passed_just_now = self._show.passing.deaf(KEYBOARD)
        return bool(self._view.on_paper) and not busy and not passed_just_now

    def press(self, press: Press) -> bool:
        """True if the press was a seat's, even one that did nothing."""
        show, view = self._show, self._view
        holder = show.passing.holder(press.device, view)
        if holder is None or (not view.options and self.host_may_finish):
            return False
        if press.repeat or show.passing.deaf(press.device):
            return True
        shared = show.passing.shared(press.device, view)
        if press.choice is not None and press.choice < len(view.options):
            show.play(moves.LockAnswer(holder.seat, view.options[press.choice]))
        elif press.action is Action.SHOULDER and shared:
            self._pass_on(holder)
        elif press.action is Action.SOUTH and holder == self.typist:
            if holder.seat in show.drafts:
                show.lock_draft(holder.seat)
                show.passing.hand_on(holder)
            else:
                self._pass_on(holder)
        return True

    def _pass_on(self, holder: Seat) -> None:
        if holder.seat not in self._view.locked:
            self._show.passing.make_sure(holder)
            self._show.play(moves.LockAnswer(holder.seat, None))
        self._show.passing.hand_on(holder)

    def type(self, typed: Typed) -> None:
        drafts, typist = self._show.drafts, self.typist
        if typist and not self._show.passing.deaf(KEYBOARD):
            draft = typed.after(drafts.pop(typist.seat, ""), LONGEST_ANSWER)
            if draft:
                drafts[typist.seat] = draft

    def headline(self) -> str:
        view, called = self._view, self.called
        if len(view.locked) == len(view.players):
            return "Everyone has locked in!"
        if thinking := [seat.name for seat in called if seat.seat not in view.locked]:
            return f"Over to {listed(thinking)}. No peeking!"
        if called:
            return f"Happy with that, {listed([seat.name for seat in called])}? Pass it on."
        if self.holders:
            return f"Pass it to {listed([seat.name for seat in self.holders])}…"
        if view.options:
            return "Press the button beside your answer. Nobody sees which."
        return f"What will {self._table[view.turn].name} say? Answer in secret."

    def prompt(self) -> Prompt | None:
        """Whose move it is, unless it is the host's."""
        typist, holders = self.typist, self.holders
        if self.host_may_finish:
            return None
        if typist:
            typed = typist.seat in self._show.drafts or typist.seat in self._view.locked
            lock = Hint((Action.SOUTH,), "Lock it in" if typed else "No answer")
            return Prompt(
                KEYBOARD, typist.name, (lock, Hint((), "Start again", "Delete")), typist.seat
            )
        if not holders:
            return None
        seat = holders[0]
        picks = [Hint(ARROWS, "or"), Hint(FACES, "Answer")]
        if seat.device == KEYBOARD:
            picks = [Hint((), "Answer", f"1–{len(self._view.options)}")]
        hints = (*picks, Hint((Action.SHOULDER,), "Done, pass it on"))
        return Prompt(seat.device or KEYBOARD, seat.name, hints, seat.seat)

    def tags(self) -> dict[int, tuple[str, theme.Fill]]:
        tags = dict.fromkeys(self._view.on_paper, ("On paper", theme.PANEL))
        tags |= {seat.seat: ("Your go!", theme.GILT) for seat in self.called}
        return tags | dict.fromkeys(self._view.locked, ("✓ Locked", theme.PAPER))

    def draw_note(self, canvas: Canvas) -> None:
        """In place of the answers to pick from."""
        typist = self.typist
        canvas.panel(_NOTE)
        if typist is None:
            everyone = len(self._view.on_paper) == len(roles.playing(self._table, self._view))
            how = "Write your answer down" if everyone else "Type on your phone, or write it down,"
            canvas.paragraph(f"{how} and keep it hidden.", _NOTE.inset(40, 10), 48)
            return
        words = f"{typist.name}, type your answer. It stays hidden."
        if self._show.passing.deaf(KEYBOARD):
            words = "One moment…"
        elif typist.seat in self._view.locked:
            words = f"{typist.name} has locked in, and may type a new answer."
        canvas.text(words, _NOTE.part(0, 20, h=56).inset(30), 40)
        # Always six dots: one for each letter would give the answer's length away.
        lit = typist.seat in self._show.drafts
        dot = shapes.disc(36, theme.GOLD) if lit else shapes.disc(36, theme.EDGE, 3)
        for place in range(6):
            canvas.centre(dot, 960 + 56 * place - 140, _NOTE.y + 124)
