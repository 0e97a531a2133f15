"""The Head to Head: a secret pick, a debate aloud, and a held breath."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.engine.beats import Beat, Script
from game.engine.devices import Action, Device
from game.engine.moves import CarryOn, Settle, StartClock
from game.engine.offers import Caution, Look, Offer, Reach, Tone, Who, only
from game.engine.pages import Page
from game.engine.players import clockwise
from game.games.blankety_blank import card, cues, lines
from game.games.blankety_blank.card import Blankety
from game.games.blankety_blank.cues import Lesson
from game.games.blankety_blank.rules import moves
from game.games.blankety_blank.rules.events import GoldForfeited
from game.games.blankety_blank.rules.state import HeadToHead
from game.games.blankety_blank.views import head_to_head_view
from game.games.shared import clocks
from game.games.shared import lines as shared_lines
from game.games.shared.answering import ring_if_out_of_time
from game.games.shared.cues import LockedIn
from game.games.shared.reading import OptionsReading
from game.games.shared.rules.cards import Step, bare

PICKS = (Action.LEFT, Action.UP, Action.RIGHT)
_PASS_THE_DEVICE_MS = 1500  # a shared device is changing hands
_BEFORE_THE_DRAW_MS = 1500
_HELD_BREATH_MS = 3000
_VERDICT_MS = 4000
_FORFEIT_MS = 1800


class _Words(NamedTuple):
    """What a phone's page says."""

    title: str
    note: str


def explanation(director: Blankety) -> Script:
    pick, room, win = lines.EXPLAIN_HEAD_TO_HEAD
    alone = not director.state.room
    steps = [
        (Lesson.SECRET_PICK, pick),
        (Lesson.THEIR_PICK, lines.EXPLAIN_THE_DRAW if alone else room),
        (Lesson.SAME_PICK, lines.EXPLAIN_THE_DRAWN_WIN if alone else win),
    ]
    return card.explanation(director, f"head-to-head/{alone}", steps)


class HeadToHeadStage:
    """The script of one Head to Head card."""

    def __init__(self, director: Blankety, contestant: int) -> None:
        self._director = director
        self._seat = contestant

    @property
    def _duel(self) -> HeadToHead:
        stage = self._director.state.stage
        assert isinstance(stage, HeadToHead)
        return stage

    @property
    def _name(self) -> str:
        return self._director.name(self._seat)

    def script(self) -> Script:
        """Play the card from the step that it has reached to the end of that step, at least."""
        director = self._director
        duel = self._duel
        match duel.step:
            case Step.READING if duel.pick is None:
                yield self._reading()
                if director.state.stage is duel:
                    yield self._picking()
            case Step.READING:
                director.play(StartClock(clocks.seconds_to_answer(director)))
            case Step.ANSWERING:
                yield from self._debate()
                director.play(moves.CloseDebate(drawn=self._drawn()))
                yield self._held_breath()
                yield self._verdict()
                yield from self._settling()
            case Step.JUDGING:
                yield self._verdict_taken_back()
                yield from self._settling()
            case Step.SCORED:
                director.play(CarryOn())

    def _drawn(self) -> int:
        return self._director.chance.randrange(len(PICKS))

    def _page(self, yours: _Words, theirs: _Words, device: Device) -> Page:
        """A phone's page, which says `yours` to the contestant and `theirs` to everyone else."""
        director = self._director
        contestant = self._seat in [seat.seat for seat in director.table.on(device)]
        title, note = yours if contestant else theirs
        return replace(card.page(director, title, note, "thinking"), awake=True)

    @property
    def _waiting_for_the_pick(self) -> _Words:
        return _Words("Head to Head", f"You’re waiting for {self._name} to pick in secret.")

    def _reading(self) -> Beat:
        director = self._director
        name = self._director.spoken(self._seat)
        if director.state.champions:
            director.say(lines.FINALE, name=name, prize=director.state.prize)
        elif director.state.room:
            director.say(lines.HEAD_TO_HEAD, name=name)
        yours = _Words("Your Head to Head", "You pick once the card has been read.")
        return card.read_out(
            director,
            cues.HeadToHeadRead,
            f"{self._name}’s Head to Head",
            self._seat,
            partial(card.deal_super_match, director),
            partial(self._page, yours, self._waiting_for_the_pick),
            # When things are spelt out, the answers are read later, each with its button.
            answers=() if director.spells_it_out else self._duel.options,
        )

    def _choices(self, name: str, who: Who, hint: str) -> Iterator[Offer]:
        """An offer for each of the three answers. The caller fills in what it does."""
        for option, text in enumerate(self._duel.options):
            reach = Reach((PICKS[option],), choice=option)
            look = Look(Tone.CHOICE, hint=hint)
            yield Offer(f"{name}/{option}", text, None, who, odds=1, reach=reach, look=look)

    # The secret pick

    def _picking(self) -> Beat:
        director = self._director
        room = self._director.state.room
        director.say(lines.PICK_IN_SECRET, name=director.spoken(self._seat))
        reading = OptionsReading(director, self._duel.options, PICKS)

        def tick(_dt: int) -> None:
            reading.tick()
            if self._seat in director.state.out or director.table[self._seat].going:
                self._lock(self._drawn())

        aim = "the room chooses the same one" if room else "it is the one drawn"
        yours = _Words("Pick in secret", f"You win if {aim}. Your first tap is final.")
        return Beat(
            cues.Picking(),
            f"{self._name}, pick in secret. You win if {aim}.",
            offers=self._picks,
            waits_for=lambda: [self._seat],
            page=partial(self._page, yours, self._waiting_for_the_pick),
            tick=tick,
        )

    def _picks(self) -> Iterator[Offer]:
        for option, offer in enumerate(self._choices("pick", only(self._seat), "Pick in secret")):
            yield offer._replace(do=partial(self._lock, option))
        label, loss = f"Draw a pick for {self._name}", f"{self._name} will not get to choose."
        yield Offer(
            "draw",
            label,
            lambda: self._lock(self._drawn()),
            caution=Caution(f"{label}?", loss, "Draw one"),
            reach=Reach(in_pause=True),
        )

    def _lock(self, option: int) -> None:
        self._director.play(moves.LockPick(self._seat, option))
        self._director.cue(LockedIn(self._seat))
        self._director.move_on()

    # The debate

    @property
    def _spokesperson(self) -> int | None:
        """Who enters the room's answer: by choice, someone clear of the contestant's device."""
        table = self._director.table
        state = self._director.state
        room = [table[seat] for seat in clockwise(state.people, self._seat) if seat in state.room]
        staying = [seat for seat in room if not seat.going]
        theirs = table[self._seat].device
        staying.sort(key=lambda seat: (seat.device not in table.connected, seat.device == theirs))
        return staying[0].seat if staying else None

    def _debate(self) -> Script:
        director = self._director
        if self._spokesperson is not None:
            director.say(lines.DEBATE)
        while (speaker := self._spokesperson) is not None:
            yield self._debating(speaker)
            if not director.table[speaker].going:  # or else someone takes over from them
                ring_if_out_of_time(director)
                return
        note = "You’re waiting for the draw."
        page = partial(
            self._page, _Words("Your pick is locked", note), _Words("Head to Head", note)
        )
        headline = f"{self._name} has locked in. Now for the draw."
        yield Beat(cues.Debating(None), headline, _BEFORE_THE_DRAW_MS, page=page)

    def _debating(self, speaker: int) -> Beat:
        director = self._director
        return Beat(
            cues.Debating(speaker),
            f"Which is {self._name} LEAST likely to pick? {director.name(speaker)} enters it.",
            until=lambda: director.game.clock.run_out or director.table[speaker].going,
            offers=partial(self._room_choices, speaker),
            waits_for=lambda: [speaker],
            page=partial(self._debate_page, speaker),
            clock=True,
            tick=partial(clocks.call_the_time, director),
        )

    def _who_enters_it(self, speaker: int) -> Who:
        """Who may enter the room's answer. The contestant may not, even as the host."""
        table = self._director.table
        theirs = table[self._seat].device
        barred = (theirs,) if theirs and theirs != table[speaker].device else ()
        return Who((speaker,), host=True, barred=barred)

    def _room_choices(self, speaker: int) -> Iterator[Offer]:
        who = self._who_enters_it(speaker)
        group = self._duel.group
        for option, offer in enumerate(self._choices("room", who, "Choose")):
            yield offer._replace(
                do=partial(self._highlight, option),
                delay=_PASS_THE_DEVICE_MS,
                odds=1 if group is None else 0,
                look=offer.look._replace(chosen=option == group),
            )
        # Its id changes with the room's mind, so it is dead for a moment after each change.
        yield Offer(
            f"confirm/{group}",
            "Final answer",
            None if group is None else self._director.move_on,
            who,
            odds=1,
            reach=Reach((Action.SOUTH,)),
            look=Look(Tone.GO),
        )

    def _highlight(self, option: int) -> None:
        self._director.play(moves.Highlight(option))
        self._director.cue(cues.Highlighted())

    def _debate_page(self, speaker: int, device: Device) -> Page:
        director = self._director
        question = f"Which is {self._name} least likely to pick"
        if director.table.may(device, self._who_enters_it(speaker)):
            enters = _Words("You speak for the room", f"{question}?")
            return self._page(enters, enters, device)
        first, second, third = map(bare, self._duel.options)
        argue = (
            f"{question}: {first}, {second} or {third}?\n"
            f"Tell {director.name(speaker)} what you think."
        )
        # The pick is not shown again: the room is sitting next to this phone.
        yours = _Words("Your pick is locked", "Keep a straight face while they argue.")
        return self._page(yours, _Words("Argue it out", argue), device)

    # The result

    def _held_breath(self) -> Beat:
        director = self._director
        duel = self._duel
        assert duel.group is not None
        said = lines.ROOM_CHOSE if director.state.room else lines.THE_DRAW_SAYS
        director.say(said, answer=bare(duel.options[duel.group]))
        words = _Words("Hold your breath!", "Look at the TV: you’re about to find out.")
        return Beat(
            cues.BreathHeld(),
            f"And {self._name} picked…",
            _HELD_BREATH_MS,
            page=partial(self._page, words, words),
            view=lambda: head_to_head_view(director.state).before_the_pick(),
        )

    def _verdict(self) -> Beat:
        director = self._director
        duel = self._duel
        state = self._director.state
        assert duel.pick is not None
        name = director.spoken(self._seat)
        director.say(shared_lines.SAID, name=name, answer=bare(duel.options[duel.pick]))
        won, lost = lines.HEAD_TO_HEAD_WON, lines.HEAD_TO_HEAD_LOST
        if state.champions:
            won, lost = lines.PRIZE_WON, lines.PRIZE_MISSED
        elif not state.room:
            won, lost = lines.DRAW_WON, lines.DRAW_LOST
        director.say(won if duel.match else lost, name=name, prize=state.prize)
        page = self._result_page
        return Beat(cues.PickShown(), self._result(), _VERDICT_MS, hurry="Carry on", page=page)

    def _verdict_taken_back(self) -> Beat:
        """The verdict after an undo. It waits for the host, or it would only be scored again."""
        move_on = self._director.move_on
        south = Reach((Action.SOUTH,))
        offer = Offer("score", "Carry on", move_on, odds=1, reach=south, look=Look(Tone.GO))
        page = self._result_page
        return Beat(cues.PickShown(), self._result(), offers=lambda: [offer], page=page)

    def _result(self) -> str:
        if not self._duel.match:
            return "No match!"
        return f"It’s a match! {self._name} wins {self._director.state.prize or 'the game'}!"

    def _result_page(self, device: Device) -> Page:
        director = self._director
        won = self._duel.match
        if self._seat in director.seats_on(device):
            title, mood = ("You’ve done it!", "cheer") if won else ("You missed", "sulk")
        elif won:
            title, mood = f"{self._name} fooled you!", "surprised"
        else:
            title, mood = f"You stopped {self._name}!", "cheer"
        return card.page(director, title, "Look at the TV.", mood)

    def _settling(self) -> Script:
        for event in self._director.play(Settle()):
            if isinstance(event, GoldForfeited) and event.gold:
                self._director.say(lines.FORFEIT, gold=event.gold)
                cue = cues.GoldLost(event.gold)
                headline = f"{self._name} pays {event.gold} gold."
                yield Beat(cue, headline, _FORFEIT_MS, hurry="Carry on", page=self._result_page)
