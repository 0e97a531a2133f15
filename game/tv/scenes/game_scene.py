"""What the scenes of a game share. Each draws the beat on show, from its cue and the view."""

from collections.abc import Collection, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from pygame import Surface

from game.engine.counting import counted
from game.engine.cues import Cue, CueWithView
from game.engine.devices import KEYBOARD, Device
from game.engine.names import temperament_of
from game.engine.offers import Field, Offer
from game.engine.on_air import OnAir
from game.engine.players import Player
from game.engine.table import Seat, Wish
from game.party.menus.names import is_stepping
from game.tv import theme
from game.tv.equipment import Tv
from game.tv.input.keyboard import Typed
from game.tv.paint import art, glyphs
from game.tv.paint.canvas import Canvas
from game.tv.prompt import Prompt, hints_for
from game.tv.scenes.controls import Controls
from game.tv.scenes.scene import Scene, Tune
from game.tv.scenes.until_changed import drawn_until_changed, until_changed
from game.tv.theme import Box
from game.tv.widgets.cast import Mood, character
from game.tv.widgets.desks import Tag, desk, desk_tag, footing, places
from game.tv.widgets.timer import URGENT

V = TypeVar("V")

# The clock tunes last 30 seconds, and a longer clock goes round their first 20.
_TUNE_MS, _LOOP_MS = 30_000, 20_000
CORNER_LOGO_WIDTH = 290
_UNDER_THE_LOGO = Box(96, 200, 284, 80)
_JOINING, _SITTING_OUT = Tag("Joining", theme.MINT), Tag("Sitting out", theme.PANEL)
_WISHES = {
    Wish.JOIN: "{} is up next",
    Wish.COME_BACK: "Joining",
    Wish.SIT_OUT: "Will sit out",
    Wish.LEAVE: "Will leave",
}


class _Desk(NamedTuple):
    name: str
    playing: bool = True
    out: bool = False
    mood: Mood | None = None  # it replaces the scene's mood and tag, for someone who is not in play
    tag: Tag | None = None
    temperament: str | None = None


class GameScene(Scene, Generic[V]):
    """The base of every game's scenes. `V` is the type of the view that it draws."""

    clock_tune = "thinking"

    def __init__(self, tv: Tv, gate: Controls, on_air: OnAir[V]) -> None:
        super().__init__(tv, gate)
        self.on_air = on_air
        self.worked_out: dict[object, tuple[object, object, object]] = {}  # for `until_changed`
        self._beats = 0
        self._sounds_to_come: list[tuple[int, str]] = []  # each with the beat's age when it is due
        self._seconds_left: int | None = None

    @property
    def view(self) -> V:
        return self.on_air.view

    @property
    def cue(self) -> Cue:
        """The cue that the beat began with, and not one that has come during it."""
        return self.on_air.cue

    @property
    @until_changed
    def awaited(self) -> list[int]:
        """The seats whose move it is, unless they make it on a phone."""
        return [seat for seat in self.on_air.waits_for if not self.table[seat].on_phone]

    @property
    @until_changed
    def present(self) -> list[Seat]:
        """The people who are in the game and not sitting out, clockwise."""
        return [self.table[seat] for seat in self.on_air.people if seat not in self.on_air.out]

    @property
    @until_changed
    def device(self) -> Device:
        """An awaited player's device, and the host's if that is one of them or there is none."""
        theirs = (self.table[seat].device for seat in self.awaited)
        here = [device for device in theirs if device and device in self.table.connected]
        return self.in_hand if self.in_hand in here or not here else here[0]

    @property
    @until_changed
    def offers(self) -> list[Offer]:
        return super().offers

    @property
    def lit(self) -> Offer | None:
        return self._lit_with_cursor_on(self.cursor.offer_id)

    @until_changed
    def _lit_with_cursor_on(self, _offer_id: str | None) -> Offer | None:
        return super().lit

    @property
    @until_changed
    def progress_words(self) -> str:
        """How far the game has got, such as "Round 2 of 4"."""
        return self.on_air.progress

    @property
    def typing(self) -> bool:
        return self._typed_into is not None

    @property
    def _typed_into(self) -> Offer | None:
        return next((o for o in self.gate.offers(KEYBOARD) if isinstance(o.do, Field)), None)

    def type(self, typed: Typed) -> None:
        if (offer := self._typed_into) and isinstance(field := offer.do, Field):
            self.gate.act(KEYBOARD, offer.id, typed.after(field.text, field.longest), draft=True)

    def act_on(self, device: Device, offer: Offer) -> None:
        if isinstance(offer.do, Field):
            self.gate.act(device, offer.id, offer.do.text)
        else:
            super().act_on(device, offer)

    def prompt(self) -> Prompt:
        prompt = super().prompt()
        awaited = self.awaited
        if len({self.table[seat].device for seat in awaited}) > 1:
            return Prompt(prompt.device, "Everyone", prompt.hints)
        if awaited and self.table[awaited[0]].device == prompt.device:
            return Prompt(prompt.device, self.name(awaited[0]), prompt.hints, awaited[0])
        return prompt

    def footer_prompt(self) -> Prompt:
        return self._prompt_with_cursor_on(self.cursor.offer_id)

    @until_changed
    def _prompt_with_cursor_on(self, _offer_id: str | None) -> Prompt:
        return self.prompt()

    def follow_the_beat(self) -> None:
        """Take on the beat's age, and start afresh if the beat is a new one."""
        if self._beats != self.on_air.beats:
            self._beats = self.on_air.beats
            self._sounds_to_come.clear()
            self.cursor.point_at(None)
        self.age = self.on_air.age

    def sound_at(self, age: int, sound: str) -> None:
        """Play a sound when this beat is `age` ms old, if it lasts that long."""
        self._sounds_to_come = sorted([*self._sounds_to_come, (age, sound)])

    def rumble(self, seat: int, ms: int = 120) -> None:
        if seat in self.table and (device := self.table[seat].device):
            self.tv.pads.rumble(device, ms)

    def update(self, dt: int) -> None:
        while self._sounds_to_come and self._sounds_to_come[0][0] <= self.age:
            self.sound(self._sounds_to_come.pop(0)[1])
        second = self.on_air.clock.seconds_left if self.on_air.clock_running else None
        if second is not None and self._seconds_left not in (None, second):
            self.clock_says(second)
        self._seconds_left = second

    def clock_says(self, second: int) -> None:
        """The running clock has come down to that many seconds."""
        if 0 < second * 1000 <= URGENT:
            self.sound("tick")

    def tune(self) -> Tune | None:
        if not self.on_air.clock_running:
            return None
        clock = self.on_air.clock
        if clock.left is None:
            lap, at = divmod(clock.spent, _LOOP_MS)
        elif clock.left > _TUNE_MS:
            lap, at = divmod(_TUNE_MS - clock.left, _LOOP_MS)
        else:
            lap = 0
            at = _TUNE_MS - clock.left
        return Tune(self.clock_tune, lap, at / 1000)

    def player(self, seat: int) -> Player:
        return next(player for player in self.on_air.players if player.seat == seat)

    def name(self, seat: int) -> str:
        return self.on_air.name(seat)

    def picks_a_name(self, seat: int) -> bool:
        """Whether a seat's arrows are going through the quick list of names just now."""
        device = self.table[seat].device if seat in self.table else None
        offers = self.gate.offers_on_tv(device) if device else []
        return any(map(is_stepping, offers))

    def buttons_of(self, offer: Offer, devices: list[Device] | None = None) -> list[Surface]:
        """A picture of the offer's button, for each kind of device among those that may take it."""
        if devices is None:
            held = {*self.table.attended, self.in_hand}
            devices = [device for device in held if self.table.may(device, offer.who)]
        kinds = {device == KEYBOARD: device for device in devices if not device.is_phone}
        return [
            glyphs.for_hint(hint, keyboard)
            for keyboard in sorted(kinds)
            for hint in hints_for([offer], kinds[keyboard])
        ]

    def draw_character(
        self, canvas: Canvas, seat: int, x: int, y_bottom: int, mood: Mood, size: int
    ) -> None:
        now = self.tv.seconds
        still = not self.tv.sparkle
        character(canvas, seat, x, y_bottom, mood, now, size, still, self._temperaments().get(seat))

    @until_changed
    def desk_places(self) -> dict[int, Box]:
        """Where each desk usually stands, from the left: the players, then anyone waiting."""
        seats = self._desks_by_seat()
        return dict(zip(seats, places(len(seats)), strict=True))

    def draw_desks(
        self,
        canvas: Canvas,
        moods: Mapping[int, Mood | None] | None = None,
        tags: Mapping[int, Tag] | None = None,
        lit: Collection[int] = (),
        moved: Mapping[int, Box] | None = None,
    ) -> Mapping[int, Box]:
        """Everyone in the game or waiting to be. Returns the space under each player's name.

        A seat whose mood is None has left its desk empty.
        """
        now = self.tv.seconds
        still = not self.tv.sparkle
        boxes = moved or self.desk_places()
        moods = moods or {}
        spaces = self._draw_furniture(canvas, boxes, lit)
        for seat, each, (x, y, size) in self._at_the_desks(boxes, lit):
            if mood := each.mood or moods.get(seat, Mood.IDLE):
                character(canvas, seat, x, y, mood, now, size, still, each.temperament, each.out)
        self._draw_tags(canvas, boxes, tags or {}, lit)
        return spaces

    @drawn_until_changed
    def _draw_furniture(
        self, canvas: Canvas, boxes: Mapping[int, Box], lit: Collection[int]
    ) -> Mapping[int, Box]:
        spaces = {}
        for seat, box in boxes.items():
            each = self._desks_by_seat()[seat]
            space = desk(canvas, box, seat, each.name, seat in lit, each.out)
            if each.playing:
                spaces[seat] = space
            else:
                nameless = self.picks_a_name(seat) and not self.table[seat].named
                canvas.text("◀ Name ▶" if nameless else "Waiting", space.inset(8), 26, theme.LILAC)
        return spaces

    @until_changed
    def _at_the_desks(
        self, boxes: Mapping[int, Box], lit: Collection[int]
    ) -> list[tuple[int, _Desk, tuple[int, int, int]]]:
        desks = self._desks_by_seat()
        return [(seat, desks[seat], footing(box, seat in lit)) for seat, box in boxes.items()]

    @drawn_until_changed
    def _draw_tags(
        self,
        canvas: Canvas,
        boxes: Mapping[int, Box],
        tags: Mapping[int, Tag],
        lit: Collection[int],
    ) -> None:
        for seat, box in boxes.items():
            each = self._desks_by_seat()[seat]
            if tag := each.tag if each.mood else tags.get(seat, each.tag):
                desk_tag(canvas, box, tag, seat in lit)

    @until_changed
    def _desks_by_seat(self) -> Mapping[int, _Desk]:
        wishful = {seat.seat: seat for seat in self.table.seats if seat.wish}
        desks = {
            player.seat: self._desk_of(player, wishful.get(player.seat))
            for player in self.on_air.players
        }
        for number, seat in wishful.items():
            if number not in desks:
                desks[number] = _Desk(seat.billing, playing=False, mood=Mood.WAVE, tag=_JOINING)
        return desks

    def _desk_of(self, player: Player, seat: Seat | None) -> _Desk:
        wish = seat.wish if seat else None
        usual = _Desk(player.name, temperament=self._temperaments().get(player.seat))
        if player.seat in self.on_air.out:
            if wish is Wish.COME_BACK:
                return usual._replace(out=True, mood=Mood.WAVE, tag=_JOINING)
            return usual._replace(out=True, mood=Mood.DOZE, tag=_SITTING_OUT)
        if seat and wish:
            return usual._replace(tag=Tag(_WISHES[wish].format(seat.name), theme.PANEL))
        return usual

    def draw_desks_with_scores(self, canvas: Canvas, mood: Mood = Mood.IDLE) -> None:
        moods = {player.seat: mood for player in self.on_air.players}
        self._draw_scores(canvas, self.draw_desks(canvas, moods))

    @drawn_until_changed
    def _draw_scores(self, canvas: Canvas, spaces: Mapping[int, Box]) -> None:
        for seat, space in spaces.items():
            if seat not in self.on_air.people:
                canvas.text("Panellist", space.inset(8), 26, theme.LILAC)
            elif held := self.on_air.score(seat):
                things, count = held[-1]
                canvas.text(counted(count, things.removesuffix("s"), things), space.inset(8), 30)

    @until_changed
    def _temperaments(self) -> Mapping[int, str | None]:
        panellists = (player for player in self.on_air.players if player.panellist)
        return {player.seat: temperament_of(player.name) for player in panellists}

    def headline(
        self, canvas: Canvas, words: str, y: int, colour: theme.Colour = theme.CREAM
    ) -> None:
        canvas.text(words, Box(240, y, 1440, 58), 40, colour)

    def draw_progress(self, canvas: Canvas, box: Box = _UNDER_THE_LOGO) -> None:
        canvas.paragraph(self.progress_words, box, 30, theme.LILAC)

    def draw_countdown(self, canvas: Canvas, box: Box) -> None:
        if clock := self.on_air.countdown:
            # It stays at 1 if the presenter has yet to finish.
            words = f"{self.on_air.counting_down_to} in {clock.seconds_left or 1}"
            canvas.text(words, box, 40, theme.GOLD)

    def corner_logo(self, canvas: Canvas, name: str) -> None:
        canvas.put(art.sized(f"logo-{name}", CORNER_LOGO_WIDTH), 92, 56)


GameScenes = Mapping[type[Cue], type[GameScene[Any]]]


def drawn_by(cue: type[CueWithView[V]], scene: type[GameScene[V]]) -> GameScenes:
    """Pairs a kind of cue with its scene, so that mypy can check that their views agree."""
    return {cue: scene}
