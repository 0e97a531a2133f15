"""A blank card's reveal. As each answer comes out, its owners step up to stand behind it."""

from game.engine.cues import Cue
from game.engine.on_air import OnAir
from game.games.shared.tv import sentence
from game.games.shared.tv.card_scene import ASIDE, TALL
from game.games.shared.views import ShownAnswer
from game.games.show import cues
from game.games.show.rules.acts import Act, Spot
from game.games.show.tv.act_scene import ActScene
from game.games.show.views import RevealView
from game.tv import theme
from game.tv.equipment import Tv
from game.tv.paint import easing, glyphs
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.controls import Controls
from game.tv.scenes.until_changed import drawn_until_changed, until_changed
from game.tv.theme import Box
from game.tv.widgets.cast import LARGE, Mood
from game.tv.widgets.desks import Tag

_GATHER_MS = 450
_FLIP_MS = 250
_BOARD_HEIGHT = 96
_STEP_UP = _BOARD_HEIGHT + 4
_LAUGHS_ABOVE_A_BOARD = 144
_NOTICE = Box(ASIDE.x, 350, ASIDE.w, 196)
_LAUGH_PROMPT = Box(ASIDE.x, 426, ASIDE.w, 120)


class RevealScene(ActScene[RevealView]):
    """The card with the latest answer in it, above desks that gather behind their answers."""

    def __init__(self, tv: Tv, gate: Controls, on_air: OnAir[RevealView]) -> None:
        super().__init__(tv, gate, on_air)
        self._desks: dict[int, Box] = {}  # where each was last drawn
        self._moving_from: dict[int, Box] = {}

    @property
    def act(self) -> Act:
        return self.view.act

    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if cue is not self.cue:
            return
        self._moving_from = self._desks
        match cue:
            case cues.AnswersOut(scores=scores):
                self.sound("reveal")
                if scores:
                    self.sound_at(sentence.DROP_MS, "match")
                    for seat in self.view.shown[-1].seats:
                        self.rumble(seat, 250)
                elif isinstance(self.act, Spot) and self.view.shown[-1].seats == (self.act.star,):
                    self.sound_at(sentence.DROP_MS, "miss")
            case cues.CardScored(funniest) if funniest:
                self.sound("gold")
                for seat in funniest:
                    self.rumble(seat, 250)

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        inside = self.draw_frame(canvas, TALL)
        is_new = isinstance(self.cue, cues.AnswersOut)
        self._draw_sentence(canvas, inside, self.progress(sentence.DROP_MS) if is_new else 1)
        moods = self._moods(is_new and self.age < sentence.DROP_MS)
        self._draw_aside(canvas, moods)
        if view.marking:
            self._desks = self.desks.places()
            spaces = self.desks.draw(
                canvas, moods, self.marking_tags(view.marking), self.pointed_at
            )
        else:
            self._desks = self._desks_on_the_move()
            spaces = self.desks.draw(canvas, moods, self._laugh_tags(), moved=self._desks)
        if self._by_desk:
            self._draw_laughs_over_desks(canvas)
        else:
            self._draw_boards(canvas, self.progress(_FLIP_MS, after=_GATHER_MS // 2))
            for answer, box in self._board_places():
                self.draw_laughs(canvas, answer, box.right - 58, box.y - _LAUGHS_ABOVE_A_BOARD)
        self.draw_points(canvas, spaces, view.scoring)

    @drawn_until_changed
    def _draw_sentence(self, canvas: Canvas, inside: Box, landed: float) -> None:
        card = self.view.card
        answer = self.view.on_show
        if not (answer and answer.text):
            sentence.card(canvas, inside, card)
            return
        colour = theme.GOLD if len(answer.seats) > 1 else theme.SEAT_COLOURS[answer.seats[0]]
        sentence.filled(canvas, inside, card, answer.text, colour, landed)

    def _draw_aside(self, canvas: Canvas, moods: dict[int, Mood]) -> None:
        view = self.view
        if isinstance(view.act, Spot):
            star = view.act.star
            self.draw_character(canvas, star, ASIDE.centre[0], 276, moods[star], LARGE)
            name = Box(ASIDE.x, 278, ASIDE.w, 72)
            canvas.text(self.name(star), name, 56, theme.SEAT_COLOURS[star], Face.SCRIPT)
        else:
            self.draw_stakes(canvas, view.stakes, 120)
        if view.writer:
            canvas.panel(_NOTICE, edge=theme.GOLD, radius=28)
            canvas.paragraph(f"A card by {view.writer}", _NOTICE.inset(16, 8), 48)
        elif view.marking:
            self.draw_countdown(canvas, _NOTICE.part(0, 0, h=64))
            self.draw_done(canvas, _LAUGH_PROMPT)
        elif len(self.present) > 1 and (view.on_show or self._by_desk):
            self.draw_laugh_prompt(canvas, _LAUGH_PROMPT)

    @until_changed
    def _moods(self, falling: bool) -> dict[int, Mood]:
        """They follow from what is on show alone, so no face gives away what is still to come."""
        view = self.view
        cue = self.cue
        seats = [player.seat for player in self.on_air.players]
        moods = dict.fromkeys(seats, Mood.IDLE if view.marking else Mood.LAUGH)
        if falling:
            moods = dict.fromkeys(seats, Mood.SURPRISED)
        if view.on_show:
            moods |= dict.fromkeys(view.on_show.seats, Mood.WAVE)
        if isinstance(view.act, Spot) and isinstance(cue, cues.LastLaughs | cues.CardScored):
            moods[view.act.star] = Mood.SULK
        if isinstance(cue, cues.CardScored):
            moods |= dict.fromkeys(cue.funniest, Mood.CHEER)
        return moods | dict.fromkeys(view.scoring.gained, Mood.CHEER)

    @property
    @until_changed
    def _by_desk(self) -> bool:
        """Laughs go to people just now, so the desks stay in the order of their buttons."""
        return self.cue in (cues.MarkingMatches(), cues.LastLaughs(by_desk=True))

    @property
    def _boards(self) -> list[ShownAnswer]:
        """The answers to stand behind. One on paper has a board only if it won something."""
        return [each for each in self.view.shown if each.text or len(each.seats) > 1 or each.laughs]

    @until_changed
    def _places(self) -> dict[int, Box]:
        """Where each desk belongs: behind its answer if that is out, or else on the right."""
        home = self.desks.places()
        if self._by_desk:
            return home
        out = [seat for answer in self._boards for seat in answer.seats]
        in_order = [*out, *(seat for seat in home if seat not in out)]
        return {
            seat: box.moved(0, -_STEP_UP) if seat in out else box
            for seat, box in zip(in_order, home.values(), strict=True)
        }

    def _desks_on_the_move(self) -> dict[int, Box]:
        gone = easing.in_out(self.progress(_GATHER_MS))
        if gone == 1:
            return self._places()
        home = self.desks.places()
        desks = {}
        for seat, to in self._places().items():
            start = self._moving_from.get(seat, home[seat])
            left = 1 - gone
            desks[seat] = to.moved(round((start.x - to.x) * left), round((start.y - to.y) * left))
        return desks

    def _laugh_tags(self) -> dict[int, Tag]:
        """While laughs go to people, each desk shows the button that laughs at it."""
        if not self._by_desk:
            return {}
        desks = list(self.desks.places())
        tags = {}
        kinds = self.kinds_of_device()
        for answer in self.view.shown:
            for seat in answer.seats:
                button = glyphs.choice(desks.index(seat), kinds[0], 40) if kinds else None
                tags[seat] = Tag(answer.text or "Laugh", theme.PAPER, button)
        return tags

    def _draw_laughs_over_desks(self, canvas: Canvas) -> None:
        places = self.desks.places()
        for answer in self.view.shown:
            for seat in answer.seats:
                self.draw_laughs(canvas, answer, places[seat].centre[0], places[seat].y - 196)

    @until_changed
    def _board_places(self) -> list[tuple[ShownAnswer, Box]]:
        """Each board runs under the desks of all who gave its answer."""
        desks = self._places()
        places = []
        for answer in self._boards:
            first = desks[answer.seats[0]]
            last = desks[answer.seats[-1]]
            box = Box(first.x, first.bottom + 4, last.right - first.x, _BOARD_HEIGHT)
            places.append((answer, box))
        return places

    @drawn_until_changed
    def _draw_boards(self, canvas: Canvas, newest_turned: float) -> None:
        cue = self.cue
        arriving = self.view.shown[-cue.count :] if isinstance(cue, cues.AnswersOut) else ()
        for answer, box in self._board_places():
            turned = newest_turned if answer in arriving else 1
            if turned > 0:
                with canvas.flipping(box, turned):
                    self._draw_board(canvas, box, answer)

    def _draw_board(self, canvas: Canvas, box: Box, answer: ShownAnswer) -> None:
        scores = any(seat in self.view.scoring.gained for seat in answer.seats)
        fill = theme.MINT if scores else theme.PAPER
        canvas.panel(box, fill, theme.GOLD if answer == self.view.on_show else None, 18, 6)
        words = answer.text or ("A match!" if len(answer.seats) > 1 else "Funny!")
        canvas.paragraph(words, box.inset(12, 2), 48, theme.INK)
