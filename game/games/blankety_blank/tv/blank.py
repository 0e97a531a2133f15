"""The blank round: the card, the secret answers, the reveal and the counters."""

from game.engine.cues import Cue
from game.engine.devices import ARROWS, KEYBOARD, Action, Device
from game.engine.offers import Field, Offer
from game.engine.on_air import OnAir
from game.engine.players import listed
from game.games.blankety_blank import cues
from game.games.blankety_blank.rules.views import BlankView, ShownAnswer
from game.games.blankety_blank.tv import boards, sentence, tiles
from game.games.blankety_blank.tv.card_scene import ASIDE, CardScene
from game.games.shared.tv.remote import Remote
from game.tv import theme
from game.tv.equipment import Tv
from game.tv.input.presses import Press
from game.tv.paint import art, shapes
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.prompt import Hint
from game.tv.scenes.controls import Controls
from game.tv.theme import Box
from game.tv.widgets.cast import Mood
from game.tv.widgets.desks import Tag

TALL = Box(392, 56, 1136, 490)  # with room for an answer
_SHORT = Box(392, 56, 1136, 364)  # with room for the answers to pick from
_NOTE = Box(392, 514, 1136, 146)
_VERDICT = Box(ASIDE.x, 340, ASIDE.w, 206)
_PLACED = (cues.AnswerShown, cues.AnswerAsked, cues.AnswerJudged)


class BlankScene(CardScene[BlankView]):
    set_name = "board"
    logo = "blankety-blank"

    def __init__(self, tv: Tv, gate: Controls, on_air: OnAir[BlankView]) -> None:
        super().__init__(tv, gate, on_air)
        self._being_read: int | None = None
        self._remote = Remote()

    @property
    def _keyboard_picks(self) -> list[Offer]:
        return [offer for offer in self.gate.offers(KEYBOARD) if offer.reach.choice is not None]

    @property
    def device(self) -> Device:
        """Or the footer would change at a remote's OK, and give its row away."""
        awaited = any(self.table[seat].device == KEYBOARD for seat in self.awaited)
        return KEYBOARD if awaited else super().device

    def press(self, press: Press) -> None:
        picking = any(offer.live for offer in self._keyboard_picks)
        super().press(self._remote.read(press, self.tv.now) if picking else press)

    def hints(self) -> list[Hint]:
        hints, picks = super().hints(), self._keyboard_picks
        if self.device == KEYBOARD and len(picks) > len(ARROWS):
            label = "then an arrow: bottom row, on a remote"
            hints.insert(1, Hint((Action.SOUTH,), label, "OK", picks[0].live))
        return hints

    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if cue is not self.cue and isinstance(cue, cues.BlankCue):
            return  # its beat is already over
        match cue:
            case cues.BlankRead():
                self.sound_at(380, f"seat-{self.view.turn}")
            case cues.Thinking():
                self._being_read = None
                self.sound("select")
            case cues.OptionRead(option):
                self._being_read = option
            case cues.AnswerShown() | cues.AnswerAsked():
                self.sound("reveal")
            case cues.AnswerJudged(place, echoes):
                answer = self.view.answers[place]
                self.sound("match" if answer.match else "half" if echoes else "miss")
                if answer.match:
                    self.rumble(answer.seat, 250)
            case cues.CountersFly(won):
                self.ring_up("counter", len(won.winners))
            case cues.BoardFull(seat):
                self.sound("call")
                self.rumble(seat, 500)
            case cues.BoardsSwept():
                self.sound("sweep")

    def draw(self, canvas: Canvas) -> None:
        if isinstance(self.cue, cues.BlankRead | cues.Thinking):
            self._draw_secrets_kept(canvas)
        elif isinstance(self.cue, cues.BoardFull | cues.BoardsSwept):
            self._draw_full_board(canvas)
        else:
            self._draw_reveal(canvas)

    def _draw_secrets_kept(self, canvas: Canvas) -> None:
        """Nothing here may depend on what anyone has chosen."""
        view, cue = self.view, self.cue
        reading = isinstance(cue, cues.BlankRead)
        self.draw_card(canvas, self.draw_frame(canvas, TALL if reading else _SHORT))
        self.draw_clock(canvas)
        self.draw_billing(canvas, "Match with", view.turn, 326)
        moods = self.everyone(Mood.IDLE if reading else Mood.THINKING)
        if isinstance(cue, cues.BlankRead):
            moods[view.turn] = Mood.WAVE
            tags = {} if cue.reader is None else {cue.reader: Tag("Reads it out")}
        else:
            moods |= dict.fromkeys(view.locked, Mood.LOCKED)
            tags = dict.fromkeys(view.locked, Tag("✓ Locked"))
            sharing = [seat for seat in self.awaited if self._shares(seat)]
            tags |= dict.fromkeys(sharing, Tag("Your go!", theme.GILT))
        boards.draw_boards(canvas, view, self.draw_desks(canvas, moods, tags, [view.turn]))
        if not reading:
            self._draw_ways_to_answer(canvas)

    def _shares(self, seat: int) -> bool:
        return len(self.table.on(self.table[seat].device or KEYBOARD)) > 1

    def _draw_ways_to_answer(self, canvas: Canvas) -> None:
        view = self.view
        if view.options:
            devices = (seat.device for seat in self.present if not seat.on_phone)
            keyboards = sorted({device == KEYBOARD for device in devices})
            shown = 1 + int(7 * self.progress(280))
            live = any(
                offer.live for offer in self.gate.game_offers if offer.reach.choice is not None
            )
            tiles.options(canvas, view.options, keyboards, shown, self._being_read, live)
            return
        canvas.panel(_NOTE)
        fields = [offer.do for offer in self.gate.offers(KEYBOARD) if isinstance(offer.do, Field)]
        typists = [seat for seat in self.awaited if self.table[seat].device == KEYBOARD]
        if not typists:
            canvas.paragraph(self._who_does_what(), _NOTE.inset(40, 8), 48)
            return
        words = f"{self.name(typists[0])}, type your answer. It stays hidden."
        if not fields:  # keys do not count yet
            words = f"Over to {self.name(typists[0])}…"
        canvas.text(words, _NOTE.part(0, 12, h=56).inset(30), 40)
        # Always six dots: one for each letter would give the answer's length away.
        begun = any(field.text for field in fields)
        dot = shapes.disc(36, theme.GOLD) if begun else shapes.disc(36, theme.EDGE, 3)
        for place in range(6):
            canvas.centre(dot, 960 + 56 * place - 140, _NOTE.y + 102)

    def _who_does_what(self) -> str:
        present = self.present
        writers = [seat.name for seat in present if seat.seat in self.view.on_paper]
        if len(writers) == len(present):
            return "Write your answer down, and keep it hidden."
        on_phones = "Type on your phone." * any(seat.on_phone for seat in present)
        on_paper = f"{listed(writers)}: write it down." * bool(writers)
        return "\n".join(filter(None, (on_phones, on_paper))) or "No peeking!"

    def _draw_reveal(self, canvas: Canvas) -> None:
        """The view knows every answer and verdict. Only those that the cue has reached show."""
        view, cue = self.view, self.cue
        if isinstance(cue, _PLACED):
            judged = view.answers[: cue.place + isinstance(cue, cues.AnswerJudged)]
            up = view.answers[cue.place]
        else:
            judged, pointed = view.answers, self.lit and self.lit.look.seat
            up = next((each for each in judged if each.seat == pointed), judged[0])
        inside = self.draw_frame(canvas, TALL)
        self._draw_sentence(canvas, inside, up)
        if judged:
            self._draw_target(canvas)
        self._draw_verdict(canvas)
        tags = {answer.seat: self._tag(answer) for answer in judged}
        spaces = self.draw_desks(canvas, self._moods(judged, up), tags, [up.seat])
        won = cue.won.winners if isinstance(cue, cues.CountersFly) else ()
        flights = self.flights(boards.RED, [(seat, inside.centre) for seat in won])
        boards.draw_boards(canvas, view, spaces, flights)

    def _draw_sentence(self, canvas: Canvas, inside: Box, answer: ShownAnswer) -> None:
        view = self.view
        if not answer.text and not isinstance(self.cue, _PLACED):
            self.draw_card(canvas, inside)
            return
        words = answer.text or ("📝 Show us!" if answer.seat in view.on_paper else "…")
        falling = isinstance(self.cue, cues.AnswerShown if answer.text else _PLACED[:2])
        landed = self.progress(sentence.DROP) if falling else 1
        colour = theme.SEAT_COLOURS[answer.seat]
        sentence.filled(canvas, inside, view.text, view.side, words, colour, landed)

    def _draw_target(self, canvas: Canvas) -> None:
        target = self.view.answers[0]
        colour = theme.SEAT_COLOURS[target.seat]
        canvas.panel(ASIDE, edge=colour, radius=28)
        name = self.name(target.seat)
        heading, words = f"{name} said", target.text or "nothing"
        if target.seat in self.view.on_paper:
            heading, words = "To match", f"{name}’s answer"
        canvas.paragraph(heading, ASIDE.part(0, 10, h=76).inset(14), 30)
        canvas.paragraph(words, ASIDE.part(0, 84, h=150).inset(14), 64, colour, smallest=34)

    def _draw_verdict(self, canvas: Canvas) -> None:
        cue = self.cue
        if isinstance(cue, cues.AnswerAsked) or (isinstance(cue, cues.Checking) and not cue.held):
            self.draw_buttons(canvas, [_VERDICT.part(0, y, h=98) for y in (0, 108)])
            self.draw_countdown(canvas, _VERDICT.part(0, 216, h=60))
        elif isinstance(cue, cues.Checking):
            on_it = self.lit is not None and self.lit.look.seat is None
            box = _VERDICT.part(0, 110, h=96)
            canvas.panel(box, theme.GILT if on_it else theme.PANEL, radius=48)
            canvas.text(
                "Score it", box.inset(20), 40, theme.INK if on_it else theme.CREAM, Face.BLOCK
            )
        elif isinstance(cue, cues.AnswerJudged):
            x, y = _VERDICT.centre
            y -= int(40 * (1 - self.progress(160)))
            if self.view.answers[cue.place].match:
                fill, sign, words = theme.GREEN, "tick", "Match!"
            elif cue.echoes:
                fill, sign, words = theme.GOLD, "", "They agree!"
            else:
                fill, sign, words = theme.ALARM, "cross", "No match"
            canvas.centre(shapes.disc(132, fill), x, y - 32)
            if sign:
                canvas.centre(art.sized(sign, 72, theme.INK), x, y - 32)
            else:
                canvas.text("=", theme.around(x, y - 32, 100, 100), 96, theme.INK, Face.BLOCK)
            canvas.text(words, theme.around(x, y + 72, ASIDE.w, 56), 40, fill, Face.BLOCK)

    def _tag(self, answer: ShownAnswer) -> Tag:
        if answer.seat == self.view.turn:
            on_paper = answer.seat in self.view.on_paper
            return Tag(answer.text or ("To match" if on_paper else "No answer"), theme.GILT)
        if answer.match:
            return Tag(f"{answer.text or 'Match'} ✓", theme.MINT)
        if answer.text:
            return Tag(answer.text)
        return Tag("No match" if answer.seat in self.view.on_paper else "No answer", theme.PANEL)

    def _moods(self, judged: tuple[ShownAnswer, ...], up: ShownAnswer) -> dict[int, Mood]:
        cue, turn = self.cue, self.view.turn
        matched = [answer.seat for answer in judged if answer.match]
        match cue:
            case cues.AnswerShown() | cues.AnswerAsked():
                # The same faces whether or not it is about to be a match.
                laughing = bool(up.text) and self.age >= sentence.DROP
                moods = self.everyone(Mood.LAUGH if laughing else Mood.SURPRISED)
                return moods | {up.seat: Mood.WAVE}
            case cues.AnswerJudged() if up.match:
                return {turn: Mood.CHEER, up.seat: Mood.CHEER}
            case cues.AnswerJudged(_, echoes) if echoes:
                return dict.fromkeys((*echoes, up.seat), Mood.CHEER) | {turn: Mood.SURPRISED}
            case cues.AnswerJudged():
                return {up.seat: Mood.SULK}
            case cues.CountersFly():
                return dict.fromkeys([turn, *matched], Mood.CHEER if matched else Mood.SULK)
        return {}

    def _draw_full_board(self, canvas: Canvas) -> None:
        view, inside = self.view, self.draw_frame(canvas, TALL)
        assert view.full is not None
        sweeping = isinstance(self.cue, cues.BoardsSwept)
        self.draw_call(canvas, inside, settled=sweeping)
        self.draw_billing(canvas, "Playing for gold", view.full, 120)
        moods = self.everyone(Mood.SURPRISED) | {view.full: Mood.CHEER}
        spaces = self.draw_desks(canvas, moods, lit=[view.full])
        swept = self.progress(boards.SWEEP) if sweeping else None
        boards.draw_boards(canvas, view, spaces, swept=swept)
