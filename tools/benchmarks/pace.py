"""Play whole shows in game time, and measure how long anyone waits.

python -m tools.benchmarks.pace [--shows N]

The voice is on and nobody hurries anything. Each person thinks for 11 s once a card has been read
out, actors read their card for 8 s, and a phrase is guessed every 20 s, so every mime runs its
clock. Whatever has no recording is timed as if the voice spoke it, by its length.
"""

import argparse
import tempfile
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from unittest import mock

from game.engine.devices import Device
from game.engine.offers import Field, Offer
from game.games.shared.mime.rules.round import Round
from game.games.shared.mime.rules.round import Step as MimeStep
from game.games.shared.rules.cards import CardToAnswer, Step, Style
from game.games.show.game import GAME
from game.games.show.rules.settings import Length
from game.games.show.rules.state import ShowBlank, ShowState
from tools.rigs.lounge import PADS, PHONES, Lounge

THOUGHT_MS = 11_000
READ_THE_MIME_MS = 8000
A_GUESS_MS = 20_000
A_DECISION_MS = 1500  # for each press that the host or a guesser is asked for
STEP_MS = 100
SPOKEN_LETTER_MS = 65  # as in the recorded lines; a caption with no voice goes by faster
_FALLING_OFF = 0.7  # each of a card's answers is this much less likely than the one before


@dataclass
class Pace:
    """All in seconds of game time."""

    longest_idle: float = 0  # of a player with their own device, from the first card to the last
    idle_until: str = ""  # what ended that wait
    gaps: list[float] = field(default_factory=list)  # from a blank's clock to the next blank's
    first_mime: float | None = None
    length: float = 0
    lobby_minutes: int = 0

    @property
    def error(self) -> float:
        """How far out the lobby's minutes were, as a share of the played show."""
        return abs(self.lobby_minutes * 60 - self.length) / self.length


class Guests:
    """People who do what the show asks of them, at a human pace."""

    def __init__(self, room: Lounge) -> None:
        self._room, self._chance = room, room.chance
        self._beat = self._waited_ms = 0
        self._card: object = None
        self._thought_ms = 0
        self._answers: dict[int, str] = {}
        self._marks: deque[str] | None = None  # the presses that the host has still to make

    def step(self) -> None:
        """Do whatever is due, and let a moment pass."""
        room, state = self._room, _state(self._room)
        if self._beat != room.match.beats:
            self._beat, self._waited_ms = room.match.beats, 0
        self._waited_ms += STEP_MS
        match state.stage:
            case CardToAnswer(step=Step.ANSWERING) as card:
                self._answer(card)
            case CardToAnswer(step=Step.JUDGING):
                self._react()
            case Round() as mime:
                self._mime(mime)
        room.wait(STEP_MS)

    def _live(self, *kinds: str) -> Iterator[tuple[Device, Offer]]:
        for device in self._room.table.attended:
            for offer in self._room.offers(device).values():
                if offer.live and offer.id.partition("/")[0] in kinds:
                    yield device, offer

    def _take_one(self, after_ms: int, *kinds: str) -> None:
        if self._waited_ms >= after_ms and (found := list(self._live(*kinds))):
            device, offer = self._chance.choice(found)
            self._room.take(offer.id, device)
            self._waited_ms = 0

    def _answer(self, card: CardToAnswer) -> None:
        room = self._room
        if card.card is not self._card:
            self._card, self._thought_ms, self._marks = card.card, 0, None
            answers, people = card.card.answers, _state(room).present
            odds = [_FALLING_OFF**rank for rank in range(len(answers))]
            self._answers = {seat: self._chance.choices(answers, odds)[0] for seat in people}
        if self._thought_ms or not room.evening.presenter.busy:
            self._thought_ms += STEP_MS
        if self._thought_ms < THOUGHT_MS:
            return
        for seat in room.match.director.present:
            wanted = self._answers[seat.seat]
            for offer in room.offers(seat.device).values():
                theirs = offer.id.split("/")[:2] == ["answer", str(seat.seat)]
                right = isinstance(offer.do, Field) or offer.label == wanted
                if theirs and right and offer.live and seat.seat not in card.answers:
                    room.take(offer.id, seat.device, wanted if isinstance(offer.do, Field) else "")
        self._take_one(0, "ready")

    def _react(self) -> None:
        room = self._room
        if self._waited_ms == A_DECISION_MS:
            for device in room.table.attended:
                laughs = [offer for held, offer in self._live("laugh") if held == device]
                pressable = [o for o in laughs if o.reach.buttons or o.reach.choice is not None]
                if pressable and self._chance.random() < 0.5:
                    room.take(self._chance.choice(pressable).id, device)
        if self._waited_ms >= A_DECISION_MS and "done" in room.live():
            if self._marks is None:
                self._marks = deque(self._marking())
            if self._marks or room.match.beat.lasts is None:
                room.take(self._marks.popleft() if self._marks else "done")
                self._waited_ms = 0
        self._take_one(A_DECISION_MS, "no-match")

    def _marking(self) -> Iterator[str]:
        """The host's presses for what is written on the papers."""
        state, written = _state(self._room), self._answers
        assert isinstance(state.stage, CardToAnswer)
        if not state.stage.on_paper:
            return
        if not isinstance(state.stage, ShowBlank):
            asked = list(reversed(state.stage.card.answers))
        elif state.star is not None:
            asked = [written[state.star]]
        else:
            asked = [text for text, count in Counter(written.values()).items() if count > 1]
        for text in asked:
            yield from (f"mark/{s}" for s in written if written[s] == text and s != state.star)
            yield "done"

    def _mime(self, mime: Round) -> None:
        if mime.step is MimeStep.BRIEFING:
            self._take_one(READ_THE_MIME_MS, "go")
            if not any(self._live("go")):
                self._take_one(A_DECISION_MS, "uncover", "peek")
        elif mime.guessed and not mime.lines[mime.guessed[-1]].takers:
            self._take_one(A_DECISION_MS, "claim", "name")
        else:
            self._take_one(A_GUESS_MS, "correct")


def _state(room: Lounge) -> ShowState:
    state = room.match.state
    assert isinstance(state, ShowState)
    return state


def _busy(room: Lounge, state: ShowState, seat: int) -> bool:
    """Whether that player has anything to answer, laugh at, act or guess."""
    match state.stage:
        case CardToAnswer(step=Step.ANSWERING) as card:
            return seat not in card.answers
        case CardToAnswer():
            return any(each.startswith("laugh/") for each in room.live(room.table[seat].device))
        case Round(step=step, actors=actors):
            return step is MimeStep.ACTING or (step is MimeStep.BRIEFING and seat in actors)
    return False


@mock.patch("game.presenter.presenter._READ_LETTER_MS", SPOKEN_LETTER_MS)
def measure(room: Lounge, devices: Sequence[Device], style: Style, length: Length | None) -> Pace:
    room.step_ms, room.evening.presenter.voiced = STEP_MS, True
    room.seat(*devices)
    room.choose(style=style, show_length=length)
    pace = Pace(lobby_minutes=GAME.plan(room.evening).minutes)
    room.evening.start(GAME)
    guests, now = Guests(room), 0.0
    busy_at: dict[int, float] = {}
    blank_clock_at: float | None = None  # when a blank's clock last ran, if nothing has run since
    while not (state := _state(room)).winners:
        if room.match.clock_running:
            if isinstance(state.stage, ShowBlank) and blank_clock_at and now - blank_clock_at > 1:
                pace.gaps.append(now - blank_clock_at)
            blank_clock_at = now if isinstance(state.stage, ShowBlank) else None
            if isinstance(state.stage, Round) and pace.first_mime is None:
                pace.first_mime = now
        for seat in state.present:
            if room.table.on(devices[seat])[1:]:
                continue  # the target is for those with a device of their own
            if _busy(room, state, seat):
                if now - busy_at.get(seat, now) > pace.longest_idle:
                    pace.longest_idle, pace.idle_until = now - busy_at[seat], room.match.beat.words
                busy_at[seat] = now
        guests.step()
        now += STEP_MS / 1000
        if now > 2 * 3600:
            raise TimeoutError(f"stuck at “{room.match.beat.words}”, with {room.live()}")
    pace.length = now
    return pace


ROOMS: dict[str, tuple[Sequence[Device], Style, Length | None]] = {
    "4 controllers, Pick, Full": (PADS[:4], Style.PICK, Length.FULL),
    "4 phones, Own words, Full": (PHONES[:4], Style.OWN_WORDS, Length.FULL),
    "4 controllers, Pick, Short": (PADS[:4], Style.PICK, Length.SHORT),
    "8 controllers, Pick, Short": (PADS, Style.PICK, Length.SHORT),
    "8 phones, Own words, Full": (PHONES, Style.OWN_WORDS, Length.FULL),
    "8 on one controller, Paper, Short": ((PADS[0],) * 8, Style.PAPER, Length.SHORT),
    "4 controllers, Paper, Full": (PADS[:4], Style.PAPER, Length.FULL),
    "6 controllers, Pick, Full": (PADS[:6], Style.PICK, Length.FULL),
    "3 controllers, Pick, Full": (PADS[:3], Style.PICK, Length.FULL),
    "2 controllers, Pick, Full": (PADS[:2], Style.PICK, Length.FULL),
    "1 controller, Pick, Full": (PADS[:1], Style.PICK, Length.FULL),
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--shows", type=int, default=3, help="in each room (3); the worst is given")
    parser.add_argument("--room", default="", help="only the rooms whose names hold this")
    options = parser.parse_args()
    print(f"{'':34} idle    gap  1st mime  minutes  lobby  out by")
    for name, (devices, style, length) in ROOMS.items():
        if options.room not in name:
            continue
        paces = []
        for seed in range(options.shows):
            with tempfile.TemporaryDirectory() as home, Lounge(Path(home), seed) as room:
                paces.append(measure(room, devices, style, length))
        idlest = max(paces, key=lambda pace: pace.longest_idle)
        gap = max(gap for pace in paces for gap in pace.gaps)
        first_mime = max(pace.first_mime or 0 for pace in paces)
        minutes = sum(pace.length for pace in paces) / len(paces) / 60
        print(
            f"{name:33} {idlest.longest_idle:4.1f}s {gap:5.1f}s {first_mime:8.0f}s {minutes:8.1f}"
            f" {idlest.lobby_minutes:6} {max(pace.error for pace in paces):7.0%}"
            f"  (idle until “{idlest.idle_until}”)"
        )


if __name__ == "__main__":
    main()
