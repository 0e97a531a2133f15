"""What every card goes through, whichever stage it is for: dealing, reading and the clock."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.cards.kinds import DoubleTakeCard, Kind
from game.engine.beats import Beat, Script
from game.engine.cues import Cue
from game.engine.devices import KEYBOARD, Action, Device
from game.engine.director import Director
from game.engine.moves import StartClock
from game.engine.offers import Caution, Look, Offer, Reach, Tone, host_or
from game.engine.pages import Page
from game.engine.players import clockwise
from game.games.blankety_blank import cues, lines
from game.games.blankety_blank.options import BlanketyOptions, pile
from game.games.blankety_blank.rules import moves
from game.games.blankety_blank.rules.moves import Move
from game.games.blankety_blank.rules.settings import ANSWER_SECONDS
from game.games.blankety_blank.rules.state import BlanketyState, CardInPlay
from game.presenter import common

Blankety = Director[BlanketyState, Move]

_A_GLANCE = 2000  # ms
_A_FIRST_LOOK = 500
_TO_FIND_A_VOICE = 3500
_A_LETTER_ALOUD = 70
_TO_SAY_AN_ANSWER = 1500
_SECONDS_TO_READ_OUT = 15


def in_play(director: Blankety) -> CardInPlay:
    stage = director.state.stage
    assert isinstance(stage, CardInPlay)
    return stage


def page(director: Blankety, title: str, note: str = "", mood: str = "") -> Page:
    card = in_play(director).card
    return Page(title, note, card=card.text, side=card.side, mood=mood)


def deal(director: Blankety) -> None:
    state = director.state
    kind = Kind.BLANKS if state.contestant is None else Kind.SUPER_MATCH
    panellists = any(player.panellist for player in state.players)
    card = director.evening.deal(pile(director.evening, kind, state.settings.style, panellists))
    assert not isinstance(card, DoubleTakeCard)
    count = len(card.answers)
    director.play(moves.Deal(card, tuple(director.chance.sample(range(count), count))))


def read_out(
    director: Blankety,
    cue: Callable[[int | None], Cue],
    title: str,
    up: int,
    answers: Sequence[str] = (),
) -> Script:
    """The presenter reads the card, or else the player on the left of whoever is `up`."""
    stage, presenter = in_play(director), director.presenter
    text, reader, lasts, headline = stage.card.text, None, _A_GLANCE, title
    interrupted = False
    if spoken := director.evening.presenter_reads and presenter.can_read(text):
        for words in (text, *answers):
            presenter.read(words)
    else:
        lasts = _TO_FIND_A_VOICE + _A_LETTER_ALOUD * sum(map(len, (text, *answers)))
        others = (seat for seat in clockwise(director.state.people, up)[1:])
        willing = {seat.seat for seat in director.present if seat.reads}
        if (reader := next((seat for seat in others if seat in willing), None)) is not None:
            director.say(lines.YOU_READ_IT, name=director.spoken(reader))
            headline = f"{director.name(reader)}, read the card aloud."

    def throw_out() -> None:
        deal(director)
        director.move_on()

    def paused() -> None:
        nonlocal interrupted
        if spoken:
            interrupted = True
            director.move_on()

    def shown(device: Device) -> Page:
        reading = reader in director.seats_on(device)
        return page(director, title, "Read it out!" * reading, "thinking")

    who = host_or() if reader is None else host_or(reader)
    offers = [
        Offer(
            "read",
            "Ready",
            director.move_on,
            who,
            reach=Reach((Action.SOUTH,)),
            look=Look(Tone.QUIET),
        ),
        Offer(
            "new-card",
            "New card",
            throw_out,
            reach=Reach((Action.WEST,)),
            look=Look(Tone.QUIET),
        ),
    ]
    yield Beat(cue(reader), headline, lasts, offers=lambda: offers, page=shown, paused=paused)
    if interrupted and director.state.stage is stage:
        yield from read_out(director, cue, title, up, answers)


def announce(director: Blankety, seat: int, answer: str) -> int:
    """Have it said aloud, by its player if need be. Returns the ms to allow them for that."""
    presenter, name = director.presenter, director.spoken(seat)
    if presenter.voiced and not presenter.can_read(answer) and seat in director.state.people:
        director.say(lines.SAY_IT_YOURSELF, name=name)
        return _TO_SAY_AN_ANSWER
    director.say(lines.SAID, name=name, answer=answer)
    return 0


def next_step(director: Blankety, delay: int = _A_FIRST_LOOK) -> list[Offer]:
    """Hurries a reveal, but a host who hammers it still lets the room see each answer."""
    south = (Action.SOUTH,)
    return [
        Offer(
            "next",
            "Next",
            director.move_on,
            delay=delay,
            reach=Reach(south),
            look=Look(Tone.QUIET),
        )
    ]


def match_or_not(decide: Callable[[bool], None]) -> list[Offer]:
    """For keys, this and `objections` name the arrows, which a remote control also has."""
    yes = Offer("match", "Match", partial(decide, True), odds=1, look=Look(Tone.GO))
    no = Offer(
        "no-match",
        "No match",
        partial(decide, False),
        odds=2,
        reach=Reach(key="↓"),
        look=Look(Tone.NO),
    )
    return [
        replace(yes, reach=replace(yes.reach, buttons=(Action.SOUTH,))),
        replace(no, reach=replace(no.reach, buttons=(Action.EAST, Action.DOWN))),
    ]


def objections(director: Blankety, hold: Callable[[], None]) -> list[Offer]:
    change = (Action.WEST, Action.UP)
    return [
        Offer("object", "Change a verdict", hold, delay=0, reach=Reach(change, key="↑")),
        Offer(
            "score",
            "Score it",
            director.move_on,
            reach=Reach((Action.SOUTH,)),
            look=Look(Tone.GO),
        ),
    ]


def start_clock(director: Blankety, on_paper: tuple[int, ...] = (), options: bool = False) -> None:
    extra = seconds_to_listen(director) if options else 0
    director.play(StartClock(director.evening.seconds(ANSWER_SECONDS + extra), on_paper))


def finish_now(finish: Callable[[], object], loss: str) -> Offer:
    caution = Caution("Finish now?", loss, "Finish", "Keep going")
    return Offer(
        "finish",
        "Finish now",
        finish,
        caution=caution,
        reach=Reach(in_pause=True),
        look=Look(detail=loss),
    )


def call_the_time(director: Blankety, dt: int) -> None:
    left = director.game.clock.left
    if left is not None and left <= 10_000 < left + dt and not director.presenter.busy:
        director.say(common.TEN_SECONDS_LEFT)


def ring_if_out_of_time(director: Blankety) -> None:
    if director.game.clock.left == 0:
        director.cue(cues.TimeUp())


def seconds_to_listen(director: Blankety) -> int:
    """Nobody loses time while the answers to pick from are read out."""
    return _SECONDS_TO_READ_OUT * spells_it_out(director)


def spells_it_out(director: Blankety) -> bool:
    """Someone here goes by the voice alone."""
    evening = director.evening
    wanted = evening.little_ones or evening.options(BlanketyOptions).answers_read
    return wanted and director.presenter.voiced


class ReadingOfOptions:
    """Each answer with its button, for those who cannot read or cannot see."""

    def __init__(self, director: Blankety, options: Sequence[str], buttons: Sequence[Action]):
        self._director = director
        self._to_come: Iterator[Callable[[], None]] = iter(())
        if options and spells_it_out(director):
            read = [partial(self._read, n, text, buttons[n]) for n, text in enumerate(options)]
            self._to_come = iter([*read, partial(director.cue, cues.OptionRead(None))])

    def tick(self) -> None:
        if not self._director.presenter.busy and (read := next(self._to_come, None)):
            read()

    def _read(self, option: int, text: str, button: Action) -> None:
        director = self._director
        devices = {seat.device for seat in director.present if seat.device}
        director.cue(cues.OptionRead(option))
        if any(device.is_pad for device in devices):
            director.say(lines.BUTTONS[button], answer=text)
        elif KEYBOARD in devices:
            director.say(lines.KEY, number=option + 1, answer=text)
        else:
            director.presenter.read(text)
