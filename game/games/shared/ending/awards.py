"""The awards, one at a time, and then the biggest laugh again in its sentence."""

from collections.abc import Iterable

from game.engine.beats import Beat, Script
from game.engine.cues import Award
from game.engine.devices import Device
from game.engine.director import AnyDirector
from game.engine.pages import Page
from game.engine.players import listed
from game.games.shared.ending import cues, lines
from game.games.shared.pages import face_page
from game.games.shared.reading import sentence_of
from game.games.shared.rules.cards import bare
from game.games.shared.rules.laughs import BestLine, LaughTally
from game.games.shared.views import CardFace, ShownAnswer
from game.presenter.sentences import ReadBack

_AWARD_MS = 3400
_BIGGEST_LAUGH_MS = 6500


def give_awards(
    director: AnyDirector, awards: Iterable[Award], laughs: LaughTally | None = None
) -> Script:
    """Give each award, and then replay the biggest laugh. It comes before the winner."""
    line = laughs.biggest if laughs else None
    if line and line.answer:
        director.presenter.prepare(_read_back(line))
    for award in awards:
        yield _award(director, award)
    if line:
        yield _biggest_laugh(director, line)


def _award(director: AnyDirector, award: Award) -> Beat:
    names = listed([director.name(seat) for seat in award.seats])
    citation = lines.CITATIONS.get(award.title, lines.FOR_ANY_AWARD)
    director.say(citation, names=[director.spoken(seat) for seat in award.seats])

    def page(device: Device) -> Page:
        if _is_among(director, device, award.seats):
            return Page("You win an award!", f"{award.title}: {award.feat}", mood="cheer")
        return Page(award.title, f"Give {names} a round of applause.", mood="wave")

    headline = f"{award.title}: {names}"
    return Beat(cues.AwardGiven(award), headline, _AWARD_MS, hurry="Next", page=page)


def _biggest_laugh(director: AnyDirector, line: BestLine) -> Beat:
    face = CardFace(line.card.text, line.card.side, line.names)
    title = "The biggest laugh"
    names = listed([director.name(seat) for seat in line.seats])
    director.say(lines.BIGGEST_LAUGH, names=[director.spoken(seat) for seat in line.seats])
    if line.answer:
        director.presenter.read(_read_back(line))

    def page(device: Device) -> Page:
        note = (
            "You said it!"
            if _is_among(director, device, line.seats)
            else f"You have {names} to thank."
        )
        return face_page(face, title, note, "laugh", line.answer)

    cue = cues.BiggestLaugh(face, ShownAnswer(line.seats, line.answer, line.laughs))
    return Beat(cue, title, _BIGGEST_LAUGH_MS, hurry="Next", page=page)


def _read_back(line: BestLine) -> ReadBack:
    return ReadBack(sentence_of(line.card.text, line.names), bare(line.answer))


def _is_among(director: AnyDirector, device: Device, seats: tuple[int, ...]) -> bool:
    return any(seat.seat in seats for seat in director.table.on(device))
