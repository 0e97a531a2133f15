"""The actors in their spotlights, getting their card. With no phone, there is a code to scan."""

from game.engine.cues import Cue
from game.engine.offers import Tone
from game.games.shared.mime import cues
from game.games.shared.mime.rules.round import Step
from game.games.shared.mime.tv.mime_scene import MimeScene
from game.games.shared.mime.tv.theatre import ACTOR_HEIGHT, MIDDLE, WINGS, clapperboard
from game.games.shared.mime.view import Source
from game.party.phone_service import PhoneService
from game.tv import theme
from game.tv.paint import easing
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.menus.invitation import draw_code
from game.tv.scenes.until_changed import drawn_until_changed
from game.tv.theme import Box
from game.tv.widgets.cast import Mood
from game.tv.widgets.timer import timer

_FLIP_MS = 380
_MOODS_ON_STAGE = (Mood.LOCKED, Mood.CHEER, Mood.MIME, Mood.WAVE)
_CODE = Box(MIDDLE - 230, 312, 460, 460)  # between the actors
_INVITATION = theme.around(MIDDLE, 880, 1500, 180)  # in place of the desks
_RULES = (
    ("You may", theme.GREEN, "Mime\nMake noises\nUse props\nGo by the sound"),
    ("You may not", theme.ALARM, "Speak\nHum a known tune\nAct the other half\nSignal the order"),
)
_RULES_FOR_ONE = (_RULES[0], ("You may not", theme.ALARM, "Speak\nHum a known tune"))


class BriefingScene(MimeScene):
    """The stage while the actors get their card, with the rules of miming in the wings."""

    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if cue is self.cue and isinstance(cue, cues.Briefing) and self._card_is_new:
            self.sound("card")
            self.tv.rehearsal.add(self.view.actors, _MOODS_ON_STAGE, ACTOR_HEIGHT)

    @property
    def _card_is_new(self) -> bool:
        return self.view.step is Step.BRIEFING and not self.view.seen

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        phones = self.gate.phones
        self.draw_actors(canvas, Mood.LOCKED if view.seen else Mood.THINKING)
        turned = easing.out(self.progress(_FLIP_MS)) if self._card_is_new else 1
        self.draw_theatre(canvas, view.category, turned)
        if view.step is Step.BRIEFING:
            self._draw_rules(canvas)
        else:
            timer(canvas, WINGS.centre[0], WINGS.y + 125, self.on_air.clock, lively=False)
            canvas.text("Clock stopped", WINGS.part(0, 262, h=46), 34, theme.GOLD)
        if view.source is Source.PEEK and not view.seen and phones and phones.on:
            self._draw_invitation(canvas, phones)
        else:
            self._draw_slate(canvas)
            self.draw_headline(canvas)
            self.draw_audience(canvas, dict.fromkeys(view.actors))

    @drawn_until_changed
    def _draw_slate(self, canvas: Canvas) -> None:
        view = self.view
        title = f"Card {view.number}" if view.source is Source.PRINTED else "Stand by"
        clapperboard(canvas, title, "Places, please" if view.seen else "Read the card", 1)
        for offer in self.buttons:
            if offer.look.tone is Tone.GO:
                self.draw_button(canvas, theme.around(MIDDLE, 578, 450, 68), offer)
            elif offer.look.tone is Tone.PLAIN:
                self.draw_button(canvas, WINGS.part(0, 500, h=60), offer, 30)

    def _draw_invitation(self, canvas: Canvas, phones: PhoneService) -> None:
        canvas.panel(_CODE, edge=theme.GOLD)
        draw_code(canvas, _CODE.inset(8, 8), phones)
        canvas.panel(_INVITATION, edge=theme.GOLD)
        words = _INVITATION.part(30, 0, 930)
        title = "Scan with any phone to see the card"
        if missing := self.view.missing_phone:
            title = f"Wake {missing}, or scan with any other"
        canvas.text(title, words.part(0, 20, h=70), 48, theme.GOLD)
        address = (phones.address or "").removeprefix("http://")
        note = phones.trouble or f"Same Wi-Fi, and no app. Or type {address}"
        canvas.paragraph(note, words.part(0, 92, h=72), 30, theme.LILAC)
        canvas.text("or", _INVITATION.part(960, 0, 70), 40)
        for offer in self.buttons:
            if offer.look.tone is Tone.GO:
                self.draw_button(canvas, _INVITATION.part(1040, 50, 430, 80), offer)

    @drawn_until_changed
    def _draw_rules(self, canvas: Canvas) -> None:
        rules = _RULES if len(self.view.actors) == 2 else _RULES_FOR_ONE
        for row, (title, colour, words) in enumerate(rules):
            box = WINGS.part(0, 246 * row, h=236)
            canvas.panel(box, edge=colour)
            canvas.text(title, box.part(0, 10, h=48).inset(14), 30, colour, Face.BLOCK)
            canvas.paragraph(words, box.part(0, 58, h=166).inset(14), 26)
