"""What goes on a show's souvenir, and the last beat, in which it is on the TV and every phone."""

from collections.abc import Iterable

from game.engine.beats import Beat
from game.engine.cues import Scores, Standing
from game.engine.devices import Device
from game.engine.director import AnyDirector
from game.engine.pages import Page
from game.engine.placings import place_page
from game.engine.souvenir import CastMember, Quote
from game.games.shared.ending import cues, lines
from game.games.shared.rules.laughs import BestLine, LaughTally
from game.games.shared.views import CardFace

_TITLE = "Something to keep"


def cast_of(director: AnyDirector, standings: Iterable[Standing]) -> tuple[CastMember, ...]:
    """The people, best score first, and then any panellists."""
    ranked = sorted(standings, key=lambda each: -each.score)
    people = [CastMember(each.seat, director.name(each.seat), each.score) for each in ranked]
    panellists = [player for player in director.state.players if player.panellist]
    return (*people, *(CastMember(each.seat, each.name, None) for each in panellists))


def quotes_of(laughs: LaughTally) -> tuple[Quote, ...]:
    """The best lines that can be quoted. An answer that was only on paper cannot."""
    return tuple(_quote(line) for line in laughs.best_lines if line.answer)


def _quote(line: BestLine) -> Quote:
    runs = CardFace(line.card.text, names=line.names).runs(line.answer)
    return Quote(runs, line.seats, line.laughs)


def souvenir_on_show(director: AnyDirector, scores: Scores) -> Beat:
    """A show's last beat, which lasts until the host chooses what comes next."""
    evening = director.evening
    shown = evening.souvenir

    def tick(_dt: int) -> None:
        nonlocal shown
        if evening.souvenir is not shown:
            shown = evening.souvenir
            director.cue(cues.SouvenirSaved())

    def page(device: Device) -> Page:
        seats = director.table.on(device)
        placed = place_page(scores, seats[0].seat) if seats else None
        title = placed.title if placed else _TITLE
        if shown is None:
            return Page(title, "You’re waiting for tonight’s picture.")
        return Page(title, "Save it, and pass it on.", picture=shown.picture)

    director.say(lines.SOUVENIR)
    return Beat(cues.SouvenirShown(), _TITLE, page=page, tick=tick, final=True, view=lambda: shown)
