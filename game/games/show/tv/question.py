"""A card while everyone answers it. Nothing here may depend on what anyone has chosen."""

from game.engine.cues import Cue
from game.games.shared.tv import sentence
from game.games.shared.tv.card_scene import ASIDE, FLIP_MS, SHORT
from game.games.show.rules.acts import Act, Spot
from game.games.show.tv.act_scene import ActScene
from game.games.show.views import QuestionView
from game.tv.paint import easing
from game.tv.paint.canvas import Canvas
from game.tv.scenes.until_changed import drawn_until_changed
from game.tv.theme import Box
from game.tv.widgets.cast import LARGE

_STARS_FEET = 500
_NEARLY_FLAT = 0.75


class QuestionScene(ActScene[QuestionView]):
    """The card, its clock and the ways to answer, beside the Star or the stakes."""

    @property
    def act(self) -> Act:
        return self.view.act

    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if cue is self.cue:
            self.sound("card")

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        answering = self.view.answering
        inside = self.draw_frame(canvas, SHORT)
        turned = easing.out(self.progress(FLIP_MS))
        self._draw_card(canvas, inside, turned)
        self.draw_clock(canvas, answering.seconds)
        moods = self.answering_moods(answering)
        lit = [view.act.star] if isinstance(view.act, Spot) else []
        spaces = self.desks.draw(canvas, moods, self.answering_tags(answering), lit)
        self.draw_points(canvas, spaces, view.scoring)
        if turned < _NEARLY_FLAT:
            return  # the rest can wait, since the card's first frames have enough to do
        if isinstance(view.act, Spot):
            star = view.act.star
            self.draw_character(canvas, star, ASIDE.centre[0], _STARS_FEET, moods[star], LARGE)
        else:
            self.draw_stakes(canvas, view.stakes, 330)
        self.draw_ways_to_answer(canvas, answering)

    @drawn_until_changed
    def _draw_card(self, canvas: Canvas, inside: Box, turned: float) -> None:
        sentence.card(canvas, inside, self.view.answering.card, turned)
