"""Runs Tonight's show. It hands each part to that game's director, and links them."""

from functools import partial

from game.engine import segments, standings
from game.engine.beats import Beat, Script, showing
from game.engine.counting import counted
from game.engine.cues import Award, RestOffered, Scores, Sheet, Standing
from game.engine.devices import Action
from game.engine.director import Director
from game.engine.evening import EveningForGames, InPlay
from game.engine.offers import Caution, Offer, Reach, host_or
from game.engine.players import FEWEST_SEATS, listed
from game.engine.table import Wish
from game.games.blankety_blank.awards import awards
from game.games.blankety_blank.director import BlanketyDirector
from game.games.blankety_blank.prizes import PRIZES
from game.games.blankety_blank.rules.moves import OfferPrize
from game.games.doubletake.director import DoubleTakeDirector
from game.games.show import cues, lines
from game.games.show.options import BestScores
from game.games.show.parts import PartInPlay
from game.games.show.rules.moves import AnnouncePrize, InBlankety, InDoubleTake, Move, StartPartTwo
from game.games.show.rules.state import Part, ShowState
from game.presenter import common

_A_TITLE = 2200  # ms
_A_LOOK_AT_THE_PRIZE = 3000
_A_CROWNING = 6000

_PART_ONE = cues.Billed("Part 1", "blankety-blank")
_PART_TWO = cues.Billed("Part 2", "doubletake")
_FINALE = cues.Billed("Finale", "head-to-head")
_SKIP = Caution("Go to the finale?", "DoubleTake will not be played.", "Skip it", "Wait")


class ShowDirector(Director[ShowState, Move]):
    def __init__(self, evening: EveningForGames, game: InPlay[ShowState, Move]) -> None:
        super().__init__(evening, game)
        self._blankety = BlanketyDirector(
            evening, PartInPlay(game, lambda s: s.blankety, InBlankety)
        )
        self._doubletake = DoubleTakeDirector(
            evening, PartInPlay(game, lambda s: s.doubletake, InDoubleTake)
        )
        self._best = evening.options(BestScores)
        self._part_two_given_up = False

    @property
    def in_charge(self) -> BlanketyDirector | DoubleTakeDirector:
        return self._blankety if self.state.current is self.state.blankety else self._doubletake

    def view(self) -> object:
        return self._blankety.view()

    def score(self, seat: int) -> tuple[tuple[str, int], ...]:
        return self.in_charge.score(seat)

    def progress(self) -> str:
        state = self.state
        if state.winners:
            return "Final scores"
        if state.part in (Part.HALF_TIME, Part.CROWNING):
            return "Part 2 is next" if self._part_two_is_due else "The finale is next"
        if state.part is Part.FINALE:
            return "The finale"
        if _PART_TWO not in self._running_order:
            return self.in_charge.progress()
        part = _PART_ONE if state.part is Part.ONE else _PART_TWO
        return f"{part.heading} of 2\n{self.in_charge.progress()}"

    def after_a_last_round(self) -> str:
        if self.state.part is Part.FINALE:
            return super().after_a_last_round()
        skipped = _PART_TWO in self._running_order and not self.state.doubletake
        loss = "DoubleTake will not be played. " * skipped
        return f"{loss}You play out this turn or round, and the leader goes to the finale."

    def script(self) -> Script:
        return showing(self.view, self._script())

    def _script(self) -> Script:
        if not self.state.prize:
            yield from self._opening()
        while not self.state.winners:
            match self.state.part:
                case Part.ONE:
                    yield from self._blankety.turns()
                    if not self.state.blankety.last_round:
                        # A third person who has just arrived earns the table its part two.
                        yield from segments.comings_and_goings(self._blankety)
                case Part.HALF_TIME:
                    yield from self._half_time()
                case Part.TWO:
                    yield from self._doubletake.rounds()
                case Part.CROWNING if self._part_two_is_due:
                    yield from self._one_short()
                case Part.CROWNING:
                    yield from self._crowning()
                case Part.FINALE:
                    yield from self._blankety.finale()
        yield from self._ending()

    def _opening(self) -> Script:
        self.play(AnnouncePrize(prize := self.chance.choice(PRIZES)))
        order = self._running_order
        self.say(lines.OPENING)
        yield Beat(cues.Opening(order), "It’s Telly Night!", _A_TITLE, hurry="Skip")
        self.say(lines.STAR_PRIZE, prize=prize)
        headline = f"Tonight’s star prize: {prize}"
        yield Beat(cues.StarPrize(order, prize), headline, _A_LOOK_AT_THE_PRIZE, hurry="Skip")
        if any(player.panellist for player in self.state.players):
            self.say(common.PANELLISTS_SEATED)
        if self._against_the_record and (best := self._best.of(len(self.state.people))):
            self.say(lines.SCORE_TO_BEAT, points=best)
        self.say(lines.PART_ONE)
        yield Beat(cues.ComingUp(order, _PART_ONE), "Blankety Blank", _A_TITLE, hurry="Skip")

    def _half_time(self) -> Script:
        race = self._race()
        self.say(lines.HALF_TIME)
        standings.say_every_score(self, race)
        scores = Scores("Half-time", "Your points go with you into DoubleTake.", race)
        yield from segments.scoreboard(self, scores, self._sheet())
        yield from segments.comings_and_goings(self._blankety)
        if self.state.part is Part.HALF_TIME:
            self.play(StartPartTwo(self.chance.choice(self.state.blankety.present)))
            self.say(lines.PART_TWO)
            title = cues.ComingUp(self._running_order, _PART_TWO)
            yield Beat(title, "DoubleTake", _A_TITLE, hurry="Skip")

    def _one_short(self) -> Script:
        """A rest must not cost the table half of its show without a word."""

        def give_up() -> None:
            self._part_two_given_up = True
            self.move_on()

        def wanted() -> bool:
            return any(seat.wish for seat in self.table.seats)

        if not wanted():
            name = self.name(seat := min(self.state.out))
            back = partial(self.table.change, seat, wish=Wish.COME_BACK)
            south, down = (Action.SOUTH,), (Action.WEST, Action.DOWN)
            offers = [
                Offer(
                    "third",
                    f"{name} is back",
                    back,
                    host_or(seat),
                    odds=1,
                    reach=Reach(south),
                ),
                Offer(
                    "finale",
                    "Go to the finale",
                    give_up,
                    caution=_SKIP,
                    reach=Reach(down, key="↓"),
                ),
            ]
            self.say(lines.ONE_SHORT, name=self.spoken(seat))
            headline = f"DoubleTake needs three. Is {name} back?"
            yield Beat(RestOffered(seat), headline, until=wanted, offers=lambda: offers)
        yield from segments.comings_and_goings(self._blankety)

    def _crowning(self) -> Script:
        state, race = self.state, self._race()
        detail = "Next: the finale, for the star prize"
        if self._against_the_record:
            detail = self._try_the_record()
        if len(state.champions) > 1:
            self.say(common.SHARED_WIN, names=[*map(self.spoken, state.champions)])
        elif len(state.people) > 1:
            self.say(lines.CHAMPION, name=self.spoken(state.champions[0]))
        crowned = Scores(self._title, detail, race, winners=state.champions)
        yield Beat(crowned, crowned.title, _A_CROWNING, hurry="Carry on")
        self.play(OfferPrize(state.prize))

    def _try_the_record(self) -> str:
        people, total = len(self.state.people), self._total
        best = self._best.of(people)
        self.say(lines.BEST_SCORE if total > best else lines.NOT_THE_BEST_SCORE, points=total)
        if total > best:
            return f"{self._scored}: a new best score!"
        return f"{self._scored}. The best is {best}."

    def _ending(self) -> Script:
        state = self.state
        fate = "And goes home with" if state.blankety.prize_won else "But must live without"
        detail = f"{fate} {state.prize}"
        if state.winners[1:]:
            detail = f"The star prize {'is won' if state.blankety.prize_won else 'gets away'}: "
            detail += state.prize
        if self._against_the_record:  # only now, since a wrong verdict can be undone until here
            self._best.note(len(state.people), self._total)
        self.say(lines.ENDING)
        scores = Scores(self._title, detail, self._race(), "points", state.winners, self._awards())
        yield from segments.scoreboard(self, scores, self._sheet())

    @property
    def _running_order(self) -> tuple[cues.Billed, ...]:
        if self.state.doubletake or self._part_two_is_due:
            return _PART_ONE, _PART_TWO, _FINALE
        return _PART_ONE, _FINALE

    @property
    def _part_two_is_due(self) -> bool:
        state = self.state
        passed = state.doubletake or state.blankety.champions or state.blankety.last_round
        return len(state.people) >= FEWEST_SEATS and not (passed or self._part_two_given_up)

    @property
    def _against_the_record(self) -> bool:
        return not self.state.doubletake and len(self.state.people) < FEWEST_SEATS

    @property
    def _total(self) -> int:
        return sum(self.state.points[seat] for seat in self.state.people)

    @property
    def _scored(self) -> str:
        points = counted(self._total, "point", "points")
        return f"{points} together" if self.state.people[1:] else points

    @property
    def _title(self) -> str:
        names = [*map(self.name, self.state.champions)]
        if len(self.state.people) == 1:
            return f"{names[0]} scores {self._total}!"
        return f"{listed(names)} {'are the champions' if names[1:] else 'is the champion'}!"

    def _race(self) -> tuple[Standing, ...]:
        """Everyone runs from the start, so that the race retells the show."""
        return tuple(Standing(seat, self.state.points[seat], 0) for seat in self.state.people)

    def _sheet(self) -> Sheet:
        return self._doubletake.sheet() if self.state.doubletake else self._blankety.sheet()

    def _awards(self) -> tuple[Award, ...]:
        """Each game's best comes first, since the screen has room for few."""
        acting = self._doubletake.awards() if self.state.doubletake else []
        matching = awards(self.game.moments)
        return (*matching[:1], *acting[:1], *matching[1:], *acting[1:])
