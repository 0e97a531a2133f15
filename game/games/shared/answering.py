"""Answering a card in secret. Nothing public here depends on what anyone has chosen."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.cards.kinds import LONGEST_ANSWER
from game.engine.beats import Beat, Script
from game.engine.cues import Cue
from game.engine.devices import CHOICES, KEYBOARD, Action
from game.engine.events import Revealed
from game.engine.moves import StartClock
from game.engine.names import tidy
from game.engine.offers import Caution, Field, Look, Offer, Reach, Tone, on, only
from game.engine.refusal import require
from game.engine.table import Seat, Wish
from game.games.shared import clocks, cues, lines, styles
from game.games.shared.answering_words import AnsweringWords
from game.games.shared.director import AnyCardDirector
from game.games.shared.drafts import Drafts
from game.games.shared.listening import prepare_to_hear
from game.games.shared.pages import card_page
from game.games.shared.panellists import panellist_answer
from game.games.shared.queues import Queues
from game.games.shared.reading import OptionsReading, Reading, sentence_of
from game.games.shared.rules.cards import Blank, Step, Style
from game.games.shared.rules.moves import LockAnswer, SwitchToPaper
from game.presenter import common

HAND_OVER_MS = 1200  # a passed device is deaf for this long, so a fumble answers for nobody
_BEFORE_TYPING_MS = 400  # short, since an empty answer is refused anyway
_SHARERS_TURN_MS = 15_000  # each has a shared device for this long, whatever the clock says
_WRITING_MS = 4000  # before the host can say that paper is ready
_PANELLIST_THINKS_MS = 600
_NOBODY_ANSWERED_MS = 800
_NO_LETTERS = Caution(
    "Use pen and paper?",
    "For a remote, which has no letters. Whoever is on it writes their answers from now on.",
    "Use paper",
    "Keep typing",
)


def secret_answers(
    director: AnyCardDirector,
    cue: Cue,
    star: int | None = None,
    goal: str = "",
    read_meanwhile: bool = False,
    also: Callable[[], Iterable[Offer]] = tuple,
) -> Script:
    """Start the clock if need be, and take answers until time is up. The reveal is the caller's.

    Everyone tries to match `star`. If there is none, `goal` tells them what to try for.
    """
    reading = None
    if director.card.step is Step.READING:
        if read_meanwhile:
            card = director.card
            up = _next_up(director) if star is None else star
            reading = Reading(director, sentence_of(card.card.text, card.names), up)
        start_clock(director, reading.left_ms if reading else 0)
    while True:
        answering = _Answering(director, star, goal, reading)
        yield answering.beat(cue, also)
        answering.collect()
        answered = any(map(director.card.answered, director.state.present))
        # Those present may all have gone, so a card never waits for them with someone at the door.
        if answered or answering.cut_short or _someone_is_arriving(director):
            break
        yield _nobody_answered(director, cue)
        start_clock(director)
        director.evening.pause("Nobody answered, so this card is waiting for you.")
    ring_if_out_of_time(director)
    director.presenter.hush()
    if written := director.guest_card_in_play():
        director.evening.guest_cards.note_played(written)


def _next_up(director: AnyCardDirector) -> int:
    """For a card with no Star, a seat that moves round the table, so that the reader does too."""
    present: tuple[int, ...] = director.state.present
    reveals = sum(isinstance(event, Revealed) for event, _ in director.game.moments)
    return present[reveals % len(present)]


def _someone_is_arriving(director: AnyCardDirector) -> bool:
    """Whether someone is waiting to join or come back, which they can do only between cards."""
    return any(seat.wish in (Wish.JOIN, Wish.COME_BACK) for seat in director.table.seats)


def _nobody_answered(director: AnyCardDirector, cue: Cue) -> Beat:
    director.say(common.NOBODY_ANSWERED)
    page = card_page(director, "Nobody answered", "You will get another go at this card.")
    return Beat(cue, "Nobody answered.", _NOBODY_ANSWERED_MS, page=lambda _: page)


def start_clock(director: AnyCardDirector, reading_ms: int = 0) -> None:
    """Start the card's clock. `reading_ms` is added for a player who has to read it aloud."""
    seconds = clocks.seconds_to_answer(director, picking=bool(director.card.options))
    if seconds is not None:
        seconds += max(0, math.ceil(reading_ms / 1000))
    evening = director.evening
    style = director.style
    on_paper = tuple(seat.seat for seat in director.present if styles.writes(evening, seat, style))
    director.play(StartClock(seconds, on_paper))


def ring_if_out_of_time(director: AnyCardDirector) -> None:
    if director.game.clock.left == 0:
        director.cue(cues.TimeUp())


class _Answering:
    """One run of a card's clock: what each device is offered, and what happens by itself."""

    def __init__(
        self, director: AnyCardDirector, star: int | None, goal: str, reading: Reading | None
    ) -> None:
        self.cut_short = False  # the host ended it
        self._director = director
        self._reading = reading
        self._drafts = Drafts()
        self._words = AnsweringWords(director, star, goal, self._drafts, reading)
        self._held_ms: Counter[int] = Counter()  # how long each seat has had a shared device
        self._warned: set[int] = set()  # that they are about to give no answer
        self._age_ms = 0
        self._options_reading = OptionsReading(director, director.card.options, CHOICES)

    def beat(self, cue: Cue, also: Callable[[], Iterable[Offer]]) -> Beat:
        director = self._director
        return Beat(
            cue,
            self._words.headline,
            until=lambda: director.game.clock.run_out and not Queues(director).sharers,
            offers=lambda: [*self._offers(), *also()],
            waits_for=self._awaited,
            finished=lambda: director.card.answers,
            page=self._words.page,
            clock=True,
            tick=self._tick,
            paused=self._reading.paused if self._reading else None,
        )

    def collect(self) -> None:
        """Time is up. Whatever is half typed counts, unless an answer is already locked."""
        self._panellists_answer(all_of_them=True)
        for seat in Queues(self._director).unlocked:
            if draft := self._drafts.as_an_answer(seat.seat):
                self._play_answer(seat.seat, draft)

    def _locked(self, seat: Seat) -> bool:
        return seat.seat in self._director.card.answers

    def _awaited(self) -> list[int]:
        holders = Queues(self._director).holders
        return [seat.seat for seat in holders if not (self._locked(seat) or seat.going)]

    # What can be done

    def _offers(self) -> Iterator[Offer]:
        card = self._director.card
        queues = Queues(self._director)
        for seat in queues.holders:
            if queues.was_handed_on(seat):
                delay: int | None = HAND_OVER_MS
            else:
                # A pick has the usual hold: the button that hurried the last beat is an answer.
                delay = None if card.options else _BEFORE_TYPING_MS
            if card.options:
                yield from self._picks(seat, queues, delay)
            else:
                yield self._text_box(seat, delay)
        if self._director.style is Style.OWN_WORDS:
            yield from self._for_a_remote(queues)
        if card.on_paper and not queues.unlocked:
            # Nobody can see when paper is ready, so the host says.
            yield Offer(
                "ready",
                "Everyone is ready",
                self._finish,
                delay=_WRITING_MS,
                odds=1,
                reach=Reach((Action.SOUTH,)),
                look=Look(Tone.GO),
            )
        else:
            yield clocks.finish_now(self._finish, "Anyone who has not answered gives no answer.")

    def _picks(self, seat: Seat, queues: Queues, delay: int | None) -> Iterator[Offer]:
        who = only(seat.seat)
        odds = 0 if self._locked(seat) else 1
        picked = self._drafts.locked(seat) if seat.on_phone else None
        for number, text in enumerate(self._director.card.options):
            yield Offer(
                f"answer/{seat.seat}/{number}",
                text,
                partial(self._lock, seat, text),
                who,
                delay=delay,
                odds=odds,
                reach=Reach(choice=number),
                look=Look(Tone.CHOICE, hint="Answer", chosen=text == picked),
            )
        if queues.shares(seat):
            yield Offer(
                f"pass/{seat.seat}",
                "No answer",
                partial(self._submit, seat, ""),
                who,
                delay=delay,
                reach=Reach((Action.SHOULDER,)),
                look=Look(Tone.QUIET),
            )

    def _text_box(self, seat: Seat, delay: int | None) -> Offer:
        submit = partial(self._submit, seat)
        typed = partial(self._drafts.type, seat)
        return Offer(
            f"answer/{seat.seat}",
            "Change it" if self._locked(seat) else "Lock it in",
            Field("Your answer", LONGEST_ANSWER, submit, self._drafts.in_the_box(seat), typed),
            only(seat.seat),
            delay=delay,
            odds=0 if self._locked(seat) else 1,
            reach=Reach((Action.SOUTH,)),
            look=Look(Tone.GO),
        )

    def _for_a_remote(self, queues: Queues) -> Iterator[Offer]:
        """Letters on the TV would give the answer away, so a remote takes to paper."""
        evening = self._director.evening
        if queues.holder(KEYBOARD):
            yield Offer(
                "paper",
                "No letters? Use paper",
                self._use_paper,
                on(KEYBOARD),
                _NO_LETTERS,
                reach=Reach((Action.DOWN,)),
            )
        elif styles.on_a_remote(evening) and self._director.seats_on(KEYBOARD):
            yield Offer(
                "typing",
                "Type answers again",
                partial(styles.note_a_remote, evening, False),
                reach=Reach(in_pause=True),
                look=Look(detail="From the next card. It needs a keyboard with letters."),
            )

    def _use_paper(self) -> None:
        styles.note_a_remote(self._director.evening, True)
        for seat in Queues(self._director).unlocked:
            if seat.device == KEYBOARD:
                self._director.play(SwitchToPaper(seat.seat))

    def _submit(self, seat: Seat, text: str) -> None:
        if not tidy(text):
            require(Queues(self._director).shares(seat), "Type an answer first.")
            # A first try at giving no answer is more often a slip.
            warned = seat.seat in self._warned
            self._warned.add(seat.seat)
            require(warned, f"{seat.name} has not answered. Press that again to give no answer.")
        self._lock(seat, tidy(text))

    def _lock(self, seat: Seat, text: str) -> None:
        director = self._director
        self._play_answer(seat.seat, text)
        self._drafts.lock(seat, text)
        director.cue(cues.LockedIn(seat.seat))
        queues = Queues(director)
        if queues.shares(seat) and (next_up := queues.holder(seat.device)):
            director.cue(cues.PassedTo(next_up.seat))
            if self._reading is None or self._reading.done:
                director.presenter.hush()
                director.say(lines.PASS_THE_CONTROLLER, name=director.spoken(next_up.seat))
            self._options_reading = OptionsReading(director, director.card.options, CHOICES)

    def _play_answer(self, seat: int, text: str) -> None:
        self._director.play(LockAnswer(seat, text or None))
        if text:
            prepare_to_hear(self._director, text)

    def _finish(self) -> None:
        self.cut_short = True
        self._director.move_on()

    # What happens by itself

    def _tick(self, dt: int) -> None:
        self._age_ms += dt
        self._panellists_answer()
        self._stop_waiting_for_those_going()
        self._move_shared_devices_on(dt)
        if self._reading and not self._reading.done:
            self._reading.tick(dt)
        else:
            self._options_reading.tick()
        clocks.call_the_time(self._director, dt)

    def _panellists_answer(self, all_of_them: bool = False) -> None:
        director = self._director
        card = self._director.card
        if not isinstance(card, Blank):
            return
        panel = (player for player in director.state.players if player.panellist)
        # They answer one after another, and the first takes twice as long as the rest.
        for place, player in enumerate(panel, start=2):
            due = all_of_them or self._age_ms >= place * _PANELLIST_THINKS_MS
            if due and player.seat not in card.answers:
                answer = panellist_answer(card.card, player.name, director.chance)
                director.play(LockAnswer(player.seat, answer))
                director.cue(cues.LockedIn(player.seat))

    def _stop_waiting_for_those_going(self) -> None:
        """Someone who is leaving or sitting out may still answer, until they hold anyone up."""
        going = [seat.going for seat in self._director.present]
        if not any(going) or (all(going) and not _someone_is_arriving(self._director)):
            return
        queues = Queues(self._director)
        only_they_are_left = all(seat.going for seat in queues.unlocked)
        for seat in queues.holders:
            holds_up = only_they_are_left or queues.shares(seat)
            if seat.going and holds_up and not self._locked(seat):
                self._lock(seat, self._drafts.as_an_answer(seat.seat))

    def _move_shared_devices_on(self, dt: int) -> None:
        director = self._director
        allowed_ms = _SHARERS_TURN_MS + 1000 * clocks.seconds_to_listen(director)
        for seat in Queues(director).sharers:
            self._held_ms[seat.seat] += dt
            if director.game.clock.run_out and self._held_ms[seat.seat] >= allowed_ms:
                self._lock(seat, self._drafts.as_an_answer(seat.seat))
