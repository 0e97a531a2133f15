"""The Head to Head: a secret pick, a debate aloud, and a held breath."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.engine import segments
from game.engine.beats import Beat, Script
from game.engine.devices import Action, Device
from game.engine.moves import CarryOn, Settle
from game.engine.offers import Caution, Look, Offer, Reach, Tone, Who, only
from game.engine.pages import Page
from game.engine.players import clockwise
from game.games.blankety_blank import card, cues, lines
from game.games.blankety_blank.card import Blankety
from game.games.blankety_blank.cues import Example, Lesson
from game.games.blankety_blank.rules import moves
from game.games.blankety_blank.rules.events import GoldForfeited
from game.games.blankety_blank.rules.state import HeadToHead, Step

PICKS = (Action.LEFT, Action.UP, Action.RIGHT)
_HAND_OVER = 1500  # ms: a shared device is changing hands, or the room's mind has just changed
_A_BREATH = 3000
_THE_VERDICT = 4000
_A_FORFEIT = 1800


def explanation(director: Blankety) -> Script:
    pick, room, win = lines.EXPLAIN_HEAD_TO_HEAD
    alone = not director.state.room
    steps = [
        (Example(Lesson.SECRET_PICK), pick),
        (Example(Lesson.THEIR_PICK), lines.EXPLAIN_THE_DRAW if alone else room),
        (Example(Lesson.SAME_PICK), lines.EXPLAIN_THE_DRAWN_WIN if alone else win),
    ]
    yield from segments.explanation(director, f"head-to-head/{alone}", steps)


class HeadToHeadStage:
    def __init__(self, director: Blankety, contestant: int) -> None:
        self._director, self._seat = director, contestant

    @property
    def _duel(self) -> HeadToHead:
        stage = self._director.state.stage
        assert isinstance(stage, HeadToHead)
        return stage

    @property
    def _name(self) -> str:
        return self._director.name(self._seat)

    @property
    def _spokesperson(self) -> int | None:
        """Who enters the room's answer: by choice, someone clear of the contestant's device."""
        table, state = self._director.table, self._director.state
        room = [table[seat] for seat in clockwise(state.people, self._seat) if seat in state.room]
        theirs = table[self._seat].device
        room.sort(key=lambda seat: (seat.device not in table.connected, seat.device == theirs))
        return room[0].seat if room else None

    def script(self) -> Script:
        """From whichever step the card is at, to the end of that step at least."""
        director, duel = self._director, self._duel
        match duel.step:
            case Step.READING if duel.pick is None:
                self._introduce()
                title = f"{self._name}’s Head to Head"
                three = () if card.spells_it_out(director) else duel.options  # or with buttons
                yield from card.read_out(director, cues.HeadToHeadRead, title, self._seat, three)
                if director.state.stage is duel:
                    yield self._picking()
            case Step.READING:
                card.start_clock(director)
            case Step.ANSWERING:
                yield from self._debate()
                director.play(moves.CloseDebate(drawn=director.chance.randrange(3)))
                yield from self._verdict()
            case Step.JUDGING:
                yield Beat(cues.PickShown(), self._result, offers=self._carrying_on)
                yield from self._settling()
            case Step.SCORED:
                director.play(CarryOn())

    def _introduce(self) -> None:
        director, name = self._director, self._director.spoken(self._seat)
        if director.state.champions:
            director.say(lines.FINALE, name=name, prize=director.state.prize)
        elif director.state.room:
            director.say(lines.HEAD_TO_HEAD, name=name)

    def _picking(self) -> Beat:
        director = self._director
        director.say(lines.PICK_IN_SECRET, name=director.spoken(self._seat))
        reading = card.ReadingOfOptions(director, self._duel.options, PICKS)
        room = director.state.room
        rival = "the room fails to avoid it" if room else "it is the one drawn"
        return Beat(
            cues.Picking(),
            f"{self._name}, pick in secret. You win if {rival}.",
            offers=self._picks,
            waits_for=lambda: [self._seat] * (self._seat in director.state.present),
            page=self._page,
            tick=lambda _: reading.tick(),
        )

    def _three(self, name: str, who: Who, hint: str) -> Iterator[Offer]:
        for option, text in enumerate(self._duel.options):
            offer = Offer(
                f"{name}/{option}", text, None, who, odds=1, look=Look(Tone.CHOICE, hint=hint)
            )
            yield replace(
                offer, reach=replace(offer.reach, buttons=(PICKS[option],), choice=option)
            )

    def _picks(self) -> Iterator[Offer]:
        for option, offer in enumerate(self._three("pick", only(self._seat), "Pick in secret")):
            yield replace(offer, do=partial(self._lock, option))
        label, loss = f"Draw a pick for {self._name}", f"{self._name} will not get to choose."
        drawn = Offer("draw", label, lambda: self._lock(self._director.chance.randrange(3)))
        if self._seat in self._director.state.out:
            yield replace(drawn, reach=Reach((Action.SOUTH,)), delay=3000, odds=1)
        else:
            yield replace(
                drawn, reach=Reach(in_pause=True), caution=Caution(f"{label}?", loss, "Draw one")
            )

    def _lock(self, option: int) -> None:
        self._director.play(moves.LockPick(self._seat, option))
        self._director.cue(cues.LockedIn(self._seat))
        self._director.move_on()

    def _debate(self) -> Script:
        director, speaker = self._director, self._spokesperson
        if speaker is None:
            yield Beat(cues.Debating(None), f"{self._name} has locked in. Now for the draw.", 1500)
            return
        director.say(lines.DEBATE)
        yield Beat(
            cues.Debating(speaker),
            f"Which is {self._name} LEAST likely to pick? {director.name(speaker)} enters it.",
            until=lambda: director.game.clock.run_out,
            offers=partial(self._arguments, speaker),
            waits_for=lambda: [speaker],
            page=self._page,
            clock=True,
            tick=partial(card.call_the_time, director),
        )
        card.ring_if_out_of_time(director)

    def _arguments(self, speaker: int) -> Iterator[Offer]:
        director, group = self._director, self._duel.group
        theirs = director.table[self._seat].device
        barred = (theirs,) if theirs and theirs != director.table[speaker].device else ()
        who = Who((speaker,), host=True, barred=barred)
        for option, offer in enumerate(self._three("room", who, "Choose")):
            chosen, odds = option == group, group is None
            do = partial(self._highlight, option)
            yield replace(
                offer, do=do, delay=_HAND_OVER, odds=odds, look=replace(offer.look, chosen=chosen)
            )
        confirm = None if group is None else director.move_on
        south = (Action.SOUTH,)
        yield Offer(
            f"confirm/{group}",
            "Final answer",
            confirm,
            who,
            odds=1,
            reach=Reach(south),
            look=Look(Tone.GO),
        )

    def _highlight(self, option: int) -> None:
        self._director.play(moves.Highlight(option))
        self._director.cue(cues.Highlighted())

    def _page(self, device: Device) -> Page:
        director, locked = self._director, self._duel.pick is not None
        seats = [seat.seat for seat in director.table.on(device)]
        question = f"Which is {self._name} least likely to pick?"
        if locked and self._spokesperson in seats:
            title, note = "You speak for the room", question
        elif self._seat not in seats:
            title = "Argue it out" if locked else "Head to Head"
            note = question if locked else f"{self._name} is picking in secret."
        elif locked:
            # The pick is not shown again: the room is sitting next to this phone.
            title, note = "Your pick is locked", "Keep a straight face while they argue."
        else:
            rival = "the room chooses the same one" if director.state.room else "it is drawn"
            title, note = "Pick in secret", f"You win if {rival}. Your first tap is final."
        return replace(card.page(director, title, note, "thinking"), awake=True)

    def _verdict(self) -> Script:
        director, duel, state = self._director, self._duel, self._director.state
        assert duel.group is not None and duel.pick is not None
        name = director.spoken(self._seat)
        director.say(
            lines.ROOM_CHOSE if state.room else lines.THE_DRAW_SAYS, answer=duel.options[duel.group]
        )
        yield Beat(cues.BreathHeld(), f"And {self._name} picked…", _A_BREATH)
        director.say(lines.CONTESTANT_CHOSE, name=name, answer=duel.options[duel.pick])
        won, lost = lines.HEAD_TO_HEAD_WON, lines.HEAD_TO_HEAD_LOST
        if state.champions:
            won, lost = lines.PRIZE_WON, lines.PRIZE_MISSED
        elif not state.room:
            won, lost = lines.DRAW_WON, lines.DRAW_LOST
        director.say(won if duel.match else lost, name=name, prize=state.prize)
        yield Beat(cues.PickShown(), self._result, _THE_VERDICT, hurry="Carry on")
        yield from self._settling()

    def _result(self) -> str:
        if not self._duel.match:
            return "No match!"
        return f"It’s a match! {self._name} wins {self._director.state.prize or 'the game'}!"

    def _carrying_on(self) -> Iterator[Offer]:
        move_on = self._director.move_on
        yield Offer(
            "score",
            "Carry on",
            move_on,
            odds=1,
            reach=Reach((Action.SOUTH,)),
            look=Look(Tone.GO),
        )

    def _settling(self) -> Script:
        for event in self._director.play(Settle()):
            if isinstance(event, GoldForfeited) and event.gold:
                self._director.say(lines.FORFEIT, gold=event.gold)
                headline = f"{self._name} pays {event.gold} gold."
                yield Beat(cues.GoldLost(event.gold), headline, _A_FORFEIT, hurry="Carry on")
