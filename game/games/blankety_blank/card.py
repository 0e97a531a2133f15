"""What Blankety Blank's three stages have in common: explaining, reading out and objecting."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.cards.kinds import Kind
from game.engine import segments
from game.engine.beats import Beat, Script
from game.engine.cues import Cue
from game.engine.devices import Action, Device
from game.engine.offers import Look, Offer, Reach, Tone, host_or
from game.engine.pages import Page
from game.games.blankety_blank.cues import Example, Lesson
from game.games.blankety_blank.options import pile
from game.games.blankety_blank.rules.moves import Move
from game.games.blankety_blank.rules.state import BlanketyState, BlankTurn, CardInPlay
from game.games.shared import dealing
from game.games.shared.director import CardDirector
from game.games.shared.pages import face_page
from game.games.shared.reading import Reading, sentence_of
from game.games.shared.views import CardFace, face_of
from game.presenter.lines import Lines

Blankety = CardDirector[BlanketyState, Move]  # the director, as its stages know it

OBJECTION_MS = 3000  # that the table has to object to a verdict before it is scored
FANFARE_MS = 2800  # for a full board, or enough gold for a Head to Head
_SHORTEST_READING_MS = 2000


def explanation(director: Blankety, topic: str, steps: Sequence[tuple[Lesson, Lines]]) -> Script:
    page = Page("How to play", "Watch the example on the TV. You’ll have a go in a moment.")
    examples = [(Example(lesson), lines) for lesson, lines in steps]
    for beat in segments.explanation(director, topic, examples):
        yield replace(beat, page=lambda _: page)


def deal_super_match(director: Blankety) -> None:
    dealing.deal_super_match(director, pile(director.evening, Kind.SUPER_MATCH))


def page(director: Blankety, title: str, note: str, mood: str = "", answer: str = "") -> Page:
    return face_page(_face(director), title, note, mood, answer)


def read_out(
    director: Blankety,
    cue: Callable[[int | None], Cue],
    title: str,
    up: int,
    deal: Callable[[], None],
    listeners_page: Callable[[Device], Page],
    answers: Sequence[str] = (),
) -> Beat:
    """The presenter reads the card, or else the player on the left of whoever is `up`."""
    face = _face(director)
    reading = Reading(director, sentence_of(face.text, face.names), up, answers)
    reader = reading.reader
    age_ms = 0

    def tick(dt: int) -> None:
        nonlocal age_ms
        age_ms += dt
        reading.tick(dt)

    def throw_out() -> None:
        deal()
        director.move_on()

    def shown(device: Device) -> Page:
        if reader in director.seats_on(device):
            return page(director, "You read this one", "Read it aloud, then tap Ready.", "wave")
        return listeners_page(device)

    who = host_or() if reader is None else host_or(reader)
    quiet = Look(Tone.QUIET)
    offers = [
        Offer("read", "Ready", director.move_on, who, reach=Reach((Action.SOUTH,)), look=quiet),
        Offer("new-card", "New card", throw_out, reach=Reach((Action.WEST,)), look=quiet),
    ]
    return Beat(
        cue(reader),
        title if reader is None else f"{director.name(reader)}, read the card aloud.",
        until=lambda: reading.done and age_ms >= _SHORTEST_READING_MS,
        offers=lambda: offers,
        page=shown,
        tick=tick,
        paused=reading.paused,
    )


def objections(director: Blankety, hold: Callable[[], None]) -> list[Offer]:
    """The host's choices while a verdict counts down to being scored. `hold` stops the count."""
    return [
        Offer("object", "Change a verdict", hold, delay=0, reach=Reach((Action.UP,))),
        Offer(
            "score", "Score it", director.move_on, reach=Reach((Action.RIGHT,)), look=Look(Tone.GO)
        ),
    ]


def _face(director: Blankety) -> CardFace:
    stage = director.state.stage
    assert isinstance(stage, CardInPlay)
    if isinstance(stage, BlankTurn):
        return face_of(stage)
    return CardFace(stage.card.text, stage.card.side)
