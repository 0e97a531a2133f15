"""What goes on a show's souvenir, and the last beat, in which it is on the TV and every phone."""

from collections.abc import Iterable

from game.engine.beats import Beat
from game.engine.cues import Standing
from game.engine.devices import Device
from game.engine.director import AnyDirector
from game.engine.pages import Page
from game.engine.souvenir import CastMember, Quote
from game.games.shared.ending import cues, lines
from game.games.shared.rules.laughs import BestLine, LaughTally
from game.games.shared.views import CardFace

_TITLE = "Something to keep"
_SAVE_IT = "Save it, and pass it on."


def cast_of(director: AnyDirector, standings: Iterable[Standing]) -> tuple[CastMember, ...]:
    """The people, best score first, and then any panellists."""
    ranked = sorted(standings, key=lambda each: -each.score)
    people = [CastMember(each.seat, director.name(each.seat), each.score) for each in ranked]
    panellists = [player for player in director.state.players if player.panellist]
    return (*people, *(CastMember(each.seat, each.name, None) for each in panellists))


def quotes_of(laughs: LaughTally) -> tuple[Quote, ...]:
    """An answer that was only on paper never reached the TV, so it cannot be quoted."""
    return tuple(_quote(line) for line in laughs.best_lines if line.answer)


def _quote(line: BestLine) -> Quote:
    runs = CardFace(line.card.text, names=line.names).runs(line.answer)
    return Quote(runs, line.seats, line.laughs)


def souvenir_on_show(director: AnyDirector) -> Beat:
    evening = director.evening
    shown = evening.souvenir

    def tick(_dt: int) -> None:
        nonlocal shown
        if evening.souvenir is not shown:
            shown = evening.souvenir
            director.cue(cues.SouvenirSaved())

    def page(_: Device) -> Page:
        if shown is None:
            return Page(_TITLE, "You’re waiting for the picture.")
        return Page(_TITLE, _SAVE_IT, picture=shown.picture)

    director.say(lines.SOUVENIR)
    return Beat(cues.SouvenirShown(), _TITLE, page=page, tick=tick, final=True, view=lambda: shown)
