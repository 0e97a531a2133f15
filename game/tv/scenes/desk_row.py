"""The desks along the foot of a game's scene, with everyone who is playing or waiting to."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from game.engine.counting import counted
from game.engine.names import temperament_of
from game.engine.on_air import OnAir
from game.engine.players import Player
from game.engine.table import Seat, Wish
from game.party.menus.names import is_stepping
from game.tv import theme
from game.tv.equipment import Tv
from game.tv.paint.canvas import Canvas
from game.tv.scenes.controls import Controls
from game.tv.scenes.cursor import Cursor
from game.tv.scenes.until_changed import WorkedOut, drawn_until_changed, until_changed
from game.tv.theme import Box
from game.tv.widgets.cast import Mood, character
from game.tv.widgets.desks import Tag, desk, desk_tag, footing, places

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


class DeskRow:
    """Works out who stands at each desk, and draws them. It keeps its results with its scene's."""

    def __init__(
        self, tv: Tv, gate: Controls, on_air: OnAir[Any], cursor: Cursor, worked_out: WorkedOut
    ) -> None:
        self.tv = tv
        self.gate = gate
        self.table = gate.table
        self.on_air = on_air
        self.cursor = cursor
        self.worked_out = worked_out

    @until_changed
    def places(self) -> dict[int, Box]:
        """Where each desk usually stands, from the left: the players, then anyone waiting."""
        seats = self._desks_by_seat()
        return dict(zip(seats, places(len(seats)), strict=True))

    def draw(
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
        boxes = moved or self.places()
        moods = moods or {}
        spaces = self._draw_furniture(canvas, boxes, lit)
        for seat, occupant, (x, y, size) in self._at_the_desks(boxes, lit):
            if mood := occupant.mood or moods.get(seat, Mood.IDLE):
                temperament, dim = occupant.temperament, occupant.out
                character(canvas, seat, x, y, mood, now, size, still, temperament, dim)
        self._draw_tags(canvas, boxes, tags or {}, lit)
        return spaces

    @drawn_until_changed
    def _draw_furniture(
        self, canvas: Canvas, boxes: Mapping[int, Box], lit: Collection[int]
    ) -> Mapping[int, Box]:
        spaces = {}
        for seat, box in boxes.items():
            occupant = self._desks_by_seat()[seat]
            space = desk(canvas, box, seat, occupant.name, seat in lit, occupant.out)
            if occupant.playing:
                spaces[seat] = space
            else:
                nameless = self.picks_a_name(seat) and not self.table[seat].named
                canvas.text("◀ Name ▶" if nameless else "Waiting", space.inset(8), 26, theme.LILAC)
        return spaces

    @until_changed
    def _at_the_desks(
        self, boxes: Mapping[int, Box], lit: Collection[int]
    ) -> list[tuple[int, _Desk, tuple[int, int, int]]]:
        """Each seat, with who is at its desk and their `footing`."""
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
            occupant = self._desks_by_seat()[seat]
            is_in_play = occupant.mood is None
            tag = tags[seat] if is_in_play and seat in tags else occupant.tag
            if tag:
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
        usual = _Desk(player.name, temperament=self.temperaments().get(player.seat))
        if player.seat in self.on_air.out:
            if wish is Wish.COME_BACK:
                return usual._replace(out=True, mood=Mood.WAVE, tag=_JOINING)
            return usual._replace(out=True, mood=Mood.DOZE, tag=_SITTING_OUT)
        if seat and wish:
            return usual._replace(tag=Tag(_WISHES[wish].format(seat.name), theme.PANEL))
        return usual

    def draw_with_scores(self, canvas: Canvas, mood: Mood = Mood.IDLE) -> None:
        moods = {player.seat: mood for player in self.on_air.players}
        self._draw_scores(canvas, self.draw(canvas, moods))

    @drawn_until_changed
    def _draw_scores(self, canvas: Canvas, spaces: Mapping[int, Box]) -> None:
        for seat, space in spaces.items():
            if seat not in self.on_air.people:
                canvas.text("Panellist", space.inset(8), 26, theme.LILAC)
            elif held := self.on_air.score(seat):
                things, count = held[-1]
                canvas.text(counted(count, things.removesuffix("s"), things), space.inset(8), 30)

    @until_changed
    def temperaments(self) -> Mapping[int, str | None]:
        """By seat, for each computer panellist."""
        panellists = (player for player in self.on_air.players if player.panellist)
        return {player.seat: temperament_of(player.name) for player in panellists}

    def picks_a_name(self, seat: int) -> bool:
        """Whether a seat's arrows are going through the quick list of names just now."""
        device = self.table[seat].device if seat in self.table else None
        offers = self.gate.offers_on_tv(device) if device else []
        return any(map(is_stepping, offers))
