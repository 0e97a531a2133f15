"""A blank while its clock runs. Nothing public here depends on what anyone has chosen."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.cards.kinds import LONGEST_ANSWER
from game.engine.beats import Beat
from game.engine.devices import CHOICES, KEYBOARD, Action, Device
from game.engine.names import tidy
from game.engine.offers import Caution, Field, Look, Offer, Reach, Tone, on, only
from game.engine.pages import Page
from game.engine.players import listed
from game.engine.refusal import require
from game.engine.table import Seat
from game.games.blankety_blank import card, cues, lines
from game.games.blankety_blank.card import Blankety
from game.games.blankety_blank.options import note_a_remote, on_a_remote
from game.games.blankety_blank.rules.moves import LockAnswer, SwitchToPaper
from game.games.blankety_blank.rules.settings import Style
from game.games.blankety_blank.rules.state import BlankTurn
from game.games.shared.panellists import panellist_answer

HAND_OVER = 1200  # ms for which a passed device is deaf, so that a fumble answers for nobody
_BOUNCE = 400  # typing may start almost at once, since an empty answer is refused
_A_SHARERS_TIME = 15_000  # each has the device for at least this long, whatever the clock says
_TO_WRITE = 4000
_A_PANELLISTS_THOUGHT = 600
_NO_LETTERS = Caution(
    "Use pen and paper?",
    "For a remote, which has no letters. Whoever is on it writes their answers from now on.",
    "Use paper",
    "Keep typing",
)


class Answering:
    def __init__(self, director: Blankety) -> None:
        self.cut_short = False  # the host ended it
        self._director = director
        self._drafts: dict[int, str] = {}  # typed, and not yet locked
        # Whoever takes over a seat is shown nothing that was entered on another device.
        self._typed_on: dict[int, Device | None] = {}
        self._locked_on: dict[int, Device | None] = {}
        self._had_for: Counter[int] = Counter()  # ms with a shared device
        self._warned: set[int] = set()
        self._age = 0
        self._reading = card.ReadingOfOptions(director, self._turn.options, CHOICES)

    @property
    def beat(self) -> Beat:
        return Beat(
            cues.Thinking(),
            self._headline,
            until=lambda: self._director.game.clock.run_out and not self._sharers,
            offers=self._offers,
            waits_for=lambda: [seat.seat for seat in self._holders if not self._locked(seat)],
            page=self._page,
            clock=True,
            tick=self._tick,
        )

    def collect(self) -> None:
        """Time is up. Whatever is half typed counts, unless an answer is already locked."""
        self._panellists_answer(all_of_them=True)
        for seat, draft in self._drafts.items():
            if seat not in self._turn.answers and tidy(draft):
                self._director.play(LockAnswer(seat, tidy(draft)))

    @property
    def _turn(self) -> BlankTurn:
        stage = self._director.state.stage
        assert isinstance(stage, BlankTurn)
        return stage

    def _locked(self, seat: Seat) -> bool:
        return seat.seat in self._turn.answers

    def _own_answer(self, seat: Seat) -> str:
        theirs = self._locked_on.get(seat.seat) == seat.device
        return (self._turn.answers.get(seat.seat) or "") if theirs else ""

    def _own_text(self, seat: Seat) -> str:
        theirs = seat.seat in self._drafts and self._typed_on[seat.seat] == seat.device
        return self._drafts[seat.seat] if theirs else self._own_answer(seat)

    @property
    def _queues(self) -> defaultdict[Device | None, list[Seat]]:
        """Who answers on each device, in order."""
        queues, on_paper = defaultdict(list), self._turn.on_paper
        for seat in self._director.present:
            if seat.seat not in on_paper:
                queues[seat.device].append(seat)
        return queues

    def _shares(self, seat: Seat) -> bool:
        return len(self._queues[seat.device]) > 1

    def _holder(self, device: Device | None) -> Seat | None:
        return self._first(self._queues[device])

    def _first(self, queue: list[Seat]) -> Seat | None:
        """Whom a device answers for just now. Someone with their own can think again."""
        # A typed answer is masked on the TV, so there would be no seeing what was being changed.
        if len(queue) == 1 and (self._turn.options or queue[0].device != KEYBOARD):
            return queue[0]
        return next((seat for seat in queue if not self._locked(seat)), None)

    @property
    def _holders(self) -> list[Seat]:
        return list(filter(None, map(self._first, self._queues.values())))

    @property
    def _sharers(self) -> list[Seat]:
        queues = self._queues
        return [seat for seat in self._holders if len(queues[seat.device]) > 1]

    def _offers(self) -> Iterator[Offer]:
        queues = self._queues
        for seat in self._holders:
            queue = queues[seat.device]
            passed = len(queue) > 1 and any(map(self._locked, queue))
            for offer in self._picks(seat) if self._turn.options else self._field(seat):
                odds = offer.odds * (not self._locked(seat))
                # A pick has the usual hold: the button that hurried the reading is also an answer.
                delay = HAND_OVER if passed else None if self._turn.options else _BOUNCE
                yield replace(offer, who=only(seat.seat), delay=delay, odds=odds)
        yield from self._for_a_remote()
        finish = partial(card.finish_now, self._finish)
        if self._turn.on_paper and all(map(self._locked, self._holders)):
            # Nobody can see when paper is ready, so the host says.
            south = (Action.SOUTH,)
            ready = Offer(
                "ready",
                "Everyone is ready",
                self._finish,
                reach=Reach(south),
                look=Look(Tone.GO),
            )
            yield replace(ready, delay=_TO_WRITE, odds=1)
        else:
            yield finish("Anyone who has not answered gives no answer.")

    def _for_a_remote(self) -> Iterator[Offer]:
        """Letters on the TV would give the answer away, so it takes to paper as controllers do."""
        director = self._director
        if director.state.settings.style is not Style.OWN_WORDS:
            return
        if self._holder(KEYBOARD):
            down, label = (Action.DOWN,), "No letters? Use paper"
            yield Offer(
                "paper",
                label,
                self._use_paper,
                on(KEYBOARD),
                _NO_LETTERS,
                reach=Reach(down),
            )
        elif on_a_remote(director.evening) and director.seats_on(KEYBOARD):
            typing = partial(note_a_remote, director.evening, False)
            detail = "From the next card. It needs a keyboard with letters."
            yield Offer(
                "typing",
                "Type answers again",
                typing,
                reach=Reach(in_pause=True),
                look=Look(detail=detail),
            )

    def _use_paper(self) -> None:
        note_a_remote(self._director.evening, True)
        for seat in self._queues[KEYBOARD]:
            if not self._locked(seat):
                self._drafts.pop(seat.seat, None)
                self._director.play(SwitchToPaper(seat.seat))

    def _picks(self, seat: Seat) -> Iterator[Offer]:
        for number, text in enumerate(self._turn.options):
            yield Offer(
                f"answer/{seat.seat}/{number}",
                text,
                partial(self._lock, seat, text),
                odds=1,
                reach=Reach(choice=number),
                look=Look(
                    Tone.CHOICE,
                    hint="Answer",
                    chosen=seat.on_phone and text == self._own_answer(seat),
                ),
            )
        if self._shares(seat):
            give_none = partial(self._submit, seat, "")
            shoulder = (Action.SHOULDER,)
            yield Offer(
                f"pass/{seat.seat}",
                "No answer",
                give_none,
                reach=Reach(shoulder),
                look=Look(Tone.QUIET),
            )

    def _field(self, seat: Seat) -> Iterator[Offer]:
        text, typed = self._own_text(seat), partial(self._typed, seat)
        field = Field("Your answer", LONGEST_ANSWER, partial(self._submit, seat), text, typed)
        label = "Change it" if self._locked(seat) else "Lock it in"
        south = (Action.SOUTH,)
        yield Offer(
            f"answer/{seat.seat}",
            label,
            field,
            odds=1,
            reach=Reach(south),
            look=Look(Tone.GO),
        )

    def _typed(self, seat: Seat, text: str) -> None:
        self._drafts[seat.seat], self._typed_on[seat.seat] = text, seat.device

    def _submit(self, seat: Seat, text: str) -> None:
        if not tidy(text):
            require(self._shares(seat), "Type an answer first.")
            # A first try at giving no answer is more often a slip.
            sure, self._warned = seat.seat in self._warned, self._warned | {seat.seat}
            require(sure, f"{seat.name} has not answered. Press that again to give no answer.")
        self._lock(seat, tidy(text))

    def _lock(self, seat: Seat, text: str) -> None:
        director = self._director
        director.play(LockAnswer(seat.seat, text or None))
        self._drafts.pop(seat.seat, None)
        self._locked_on[seat.seat] = seat.device
        director.cue(cues.LockedIn(seat.seat))
        if self._shares(seat) and (next_up := self._holder(seat.device)):
            director.cue(cues.PassedTo(next_up.seat))
            director.presenter.hush()
            director.say(lines.PASS_THE_CONTROLLER, name=director.spoken(next_up.seat))
            self._reading = card.ReadingOfOptions(director, self._turn.options, CHOICES)

    def _finish(self) -> None:
        self.cut_short = True
        self._director.move_on()

    def _tick(self, dt: int) -> None:
        self._age += dt
        self._panellists_answer()
        self._reading.tick()
        card.call_the_time(self._director, dt)
        allowed = _A_SHARERS_TIME + 1000 * card.seconds_to_listen(self._director)
        for seat in self._sharers:
            self._had_for[seat.seat] += dt
            if self._director.game.clock.run_out and self._had_for[seat.seat] >= allowed:
                self._lock(seat, tidy(self._drafts.get(seat.seat, "")))

    def _panellists_answer(self, all_of_them: bool = False) -> None:
        director = self._director
        panel = (player for player in director.state.players if player.panellist)
        for place, player in enumerate(panel, 2):
            due = all_of_them or self._age >= place * _A_PANELLISTS_THOUGHT
            if due and player.seat not in self._turn.answers:
                answer = panellist_answer(self._turn.card, player.name, director.chance)
                director.play(LockAnswer(player.seat, answer))
                director.cue(cues.LockedIn(player.seat))

    def _headline(self) -> str:
        state = self._director.state
        if len(self._turn.answers) == len(state.answering):
            return "Everyone has locked in!"
        if sharers := self._sharers:
            return f"Over to {listed([seat.name for seat in sharers])}. No peeking!"
        return f"What will {self._director.name(state.turn)} say? Answer in secret."

    def _page(self, device: Device) -> Page | None:
        director, turn = self._director, self._turn
        if not (seats := director.seats_on(device)):
            return None
        holder, target = self._holder(device), director.state.turn
        title = "They’re matching you" if seats == [target] else f"Match {director.name(target)}"
        if holder is None:
            note = (
                "Write it down, and keep it hidden." if seats[0] in turn.on_paper else "Locked in."
            )
        elif self._shares(holder):
            note = f"For {holder.name} only. Then pass it on."
        else:
            note = self._note(holder)
        locked = all(seat in turn.answers for seat in seats)
        return replace(
            card.page(director, title, note, "locked" if locked else "thinking"), awake=True
        )

    def _note(self, seat: Seat) -> str:
        answer = self._turn.answers.get(seat.seat)
        if self._turn.options:
            return (
                "Locked in. Tap another to change it." if answer else "Nobody sees which you tap."
            )
        if not answer:
            return "When time is up, what you’ve typed counts."
        if not self._own_answer(seat):
            return "An answer is locked in. It stands until you tap Change it."
        if tidy(self._own_text(seat)) != answer:
            return f"Not sent yet! “{answer}” stands until you tap Change it."
        return f"Locked in: {answer}"
