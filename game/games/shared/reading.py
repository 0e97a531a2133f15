"""Reading a card aloud, by the presenter or by a player, and the answers to pick from."""

from collections import deque
from collections.abc import Collection, Sequence

from game.engine.beats import Beat, Script
from game.engine.cues import Change, SeatChanged
from game.engine.devices import KEYBOARD, Action, Device
from game.engine.pages import Page
from game.engine.players import clockwise
from game.games.shared import cues, lines
from game.games.shared.director import AnyCardDirector
from game.games.shared.pages import waiting_for
from game.games.shared.rules.cards import CardNames
from game.games.shared.styles import writes
from game.presenter.lines import Name
from game.presenter.sentences import Sentence

_START_READING_MS = 2000  # for a player to look up and find their voice
_LETTER_ALOUD_MS = 70
_FIND_A_PEN_MS = 6000


def sentence_of(text: str, names: CardNames) -> Sentence:
    """A card's text or retort, as the presenter is handed it."""
    star, other = (Name(who.name, who.seat) if who else None for who in (names.star, names.other))
    return Sentence(text, star, other)


class Reading:
    """One reading of a card. The presenter does it if it can, or else a player is asked to."""

    def __init__(
        self, director: AnyCardDirector, card: Sentence, up: int, answers: Sequence[str] = ()
    ) -> None:
        """`up` is whose card it is, and the reader sits on their left."""
        self._director = director
        self._card = card
        self._answers = answers
        self._interrupted = False
        self.by_presenter = director.evening.presenter_reads and director.presenter.can_read(card)
        self.reader = None if self.by_presenter else _reader_for(director, up)
        letters = sum(map(len, (card.filled(), *answers)))
        self.left_ms = 0 if self.by_presenter else _START_READING_MS + _LETTER_ALOUD_MS * letters
        self.done = False
        self._begin()

    def tick(self, dt: int) -> None:
        if self._interrupted:
            self._interrupted = False
            self._begin()
        # A player's time counts only once the presenter has finished asking them.
        elif not self._director.presenter.busy:
            self.left_ms -= dt
            self.done = self.left_ms <= 0

    def paused(self) -> None:
        """A menu has cut the presenter off, so it starts again when the game goes on."""
        self._interrupted = self.by_presenter and not self.done

    def _begin(self) -> None:
        director = self._director
        if self.by_presenter:
            director.presenter.read(self._card)
            for answer in self._answers:
                director.presenter.read(answer)
        elif self.reader is not None:
            director.say(lines.YOU_READ_IT, name=director.spoken(self.reader))


def _reader_for(director: AnyCardDirector, up: int) -> int | None:
    willing = {seat.seat for seat in director.present if seat.reads and not seat.going}
    others = clockwise(director.state.people, up)[1:]
    return next((seat for seat in others if seat in willing), None)


class OptionsReading:
    """Each answer to pick from, with its button, for those who cannot read or cannot see."""

    def __init__(
        self, director: AnyCardDirector, options: Sequence[str], buttons: Sequence[Action]
    ) -> None:
        self._director = director
        self._options = options
        self._buttons = buttons
        self._to_come: deque[int | None] = deque()
        if options and director.spells_it_out:
            self._to_come.extend([*range(len(options)), None])

    def tick(self) -> None:
        if not self._to_come or self._director.presenter.busy:
            return
        option = self._to_come.popleft()
        self._director.cue(cues.OptionRead(option))
        if option is not None:
            self._read(option)

    def _read(self, option: int) -> None:
        director = self._director
        text = self._options[option]
        devices = {seat.device for seat in director.present if seat.device}
        if any(device.is_pad for device in devices):
            director.say(lines.BUTTONS[self._buttons[option]], answer=text)
        elif KEYBOARD in devices:
            director.say(lines.KEY, number=option + 1, answer=text)
        else:
            director.presenter.read(text)


def ask_for_pens(director: AnyCardDirector, before: Collection[int]) -> Script:
    """Give each newcomer who answers on paper time to find a pen. `before` is who was here."""
    for seat in director.present:
        if seat.seat not in before and writes(director.evening, seat, director.style):
            yield _finding_a_pen(director, seat.seat)


def _finding_a_pen(director: AnyCardDirector, seat: int) -> Beat:
    def page(device: Device) -> Page:
        if seat in director.seats_on(device):
            return Page("You need a pen", "You write your answers on paper.")
        return Page("Someone needs a pen", waiting_for(director, [seat]))

    director.say(lines.FIND_A_PEN, name=director.spoken(seat))
    cue = SeatChanged(seat, Change.JOINED)
    headline = f"{director.name(seat)} needs a pen."
    return Beat(cue, headline, _FIND_A_PEN_MS, hurry="Carry on", page=page)
