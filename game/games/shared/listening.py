"""The presenter listens to a blank card's answers, and says what a good host would.

What it says of an answer depends only on those that have landed, so its voice gives nothing away.
"""

from collections import Counter
from functools import lru_cache
from itertools import combinations

from game.answers.padding import ARTICLES, without
from game.answers.text import is_picture, plain_words
from game.cards.kinds import BlankCard
from game.engine.events import Revealed
from game.games.shared import lines
from game.games.shared.director import AnyCardDirector
from game.games.shared.reading import sentence_of
from game.games.shared.rules.cards import Blank, bare
from game.games.shared.rules.laughs import BestLine, LaughTally
from game.presenter.lines import Name
from game.presenter.sentences import ReadBack

MOST_READ_BACKS = 3  # on one card
_ANSWER_MS = 1700
_PANELLISTS_ANSWER_MS = 900
_SAY_IT_YOURSELF_MS = 1500
_OBVIOUS_ANSWERS = 2  # a card lists its likeliest first
_TIMES_TO_NOTICE = 3  # the same answer from one person, or a match between the same two
_FEWEST_FOR_A_LONE_ANSWER = 4
_CARDS_BETWEEN_REMARKS = 2
_CARDS_BEFORE_A_CALL_BACK = 3


def prepare_to_hear(director: AnyCardDirector, answer: str) -> None:
    """Have the speech for a locked answer made, unseen and unheard, ahead of its reveal."""
    blank = director.card
    answer = bare(answer)
    if not isinstance(blank, Blank):
        return
    director.presenter.prepare(ReadBack(sentence_of(blank.card.text, blank.names), answer), answer)
    if _earns_the_retort(blank, answer):
        director.presenter.prepare(sentence_of(blank.card.retort, blank.names))


class Listener:
    """Chooses the presenter's remarks on a reveal.

    It remembers a game's answers, though not through an undo or a restart.
    """

    def __init__(self, director: AnyCardDirector) -> None:
        self._director = director
        self._times_said: Counter[tuple[int, str]] = Counter()  # by seat and answer
        self._matches: Counter[tuple[int, int]] = Counter()
        self._cards_heard: list[BlankCard] = []
        self._moments_seen = 0
        self._last_remark = -_CARDS_BETWEEN_REMARKS  # as a count of cards heard
        self._called_back: list[BestLine] = []
        # Of the card in play:
        self._heard: set[str] = set()
        self._read_backs = 0
        self._star_has_landed = False

    def hear(self, seats: tuple[int, ...], star: int | None) -> int:
        """Respond to the answer that `seats` gave, as it lands. Returns the ms that it deserves."""
        director = self._director
        blank = self._director.blank
        self._follow_the_card()
        answer = bare(blank.text_of(seats))
        people = [seat for seat in seats if seat in director.state.people]
        hold_ms = _ANSWER_MS if people else _PANELLISTS_ANSWER_MS
        self._star_has_landed |= star is None or star in seats
        if not answer:
            return hold_ms
        fresh = _gist(answer) not in self._heard
        self._heard.add(_gist(answer))
        retort = bool(fresh and people) and _earns_the_retort(blank, answer)
        if director.spells_it_out:
            hold_ms += self._spell_out(seats, answer)
        elif fresh and people and self._worth_reading_back(answer, star in seats or retort):
            self._read_backs += 1
            director.presenter.tell(ReadBack(sentence_of(blank.card.text, blank.names), answer))
        elif fresh:
            director.presenter.read(answer)
        if retort:
            director.presenter.tell(sentence_of(blank.card.retort, blank.names))
            self._last_remark = len(self._cards_heard)
        self._notice_a_habit(people, answer)
        return hold_ms

    def sum_up(self) -> bool:
        """One remark at most, once every answer is out and judged. Returns whether it made one."""
        director = self._director
        blank = self._director.blank
        self._follow_the_card()
        answering = director.state.answering
        pair = self._count_matches()
        lone = self._lone_answerer()
        if len(blank.groups) == 1 and len(blank.groups[0]) == len(answering) > 2:
            director.say(lines.ALL_THE_SAME)
        elif pair and not self._remarked_within(1):
            director.say(lines.SAME_PAIR_AGAIN, names=[director.spoken(seat) for seat in pair])
        elif lone is not None and not self._remarked_within(_CARDS_BETWEEN_REMARKS):
            answer = bare(blank.text_of((lone,)))
            director.say(lines.LONE_ANSWER, name=director.spoken(lone), answer=answer)
        else:
            return False
        self._last_remark = len(self._cards_heard)
        return True

    def name_the_writer(self) -> None:
        """Say which guest wrote the card, if one did. It is for after the reveal."""
        director = self._director
        writer = self._director.blank.writer
        if writer:
            seats = (s.seat for s in director.table.people if writer in (s.name, s.billing))
            seat = next(seats, None)
            director.say(lines.WRITTEN_BY, name=writer if seat is None else Name(writer, seat))

    def call_back(self, tally: LaughTally) -> bool:
        """Bring up the biggest laugh so far, once, when it is a few cards old."""
        line = tally.biggest
        director = self._director
        recent = self._cards_heard[-_CARDS_BEFORE_A_CALL_BACK:]
        if not (line and line.answer and recent) or line.card in recent:
            return False
        if line in self._called_back:
            return False
        self._called_back.append(line)
        director.say(lines.CALL_BACK, name=director.spoken(line.seats[0]), answer=bare(line.answer))
        return True

    def _follow_the_card(self) -> None:
        """Start afresh if another card has been revealed."""
        moments = self._director.game.moments
        since_last_look = moments[self._moments_seen :]
        self._moments_seen = len(moments)
        if any(isinstance(event, Revealed) for event, _ in since_last_look):
            self._cards_heard.append(self._director.blank.card)
            self._heard = set()
            self._read_backs = 0
            self._star_has_landed = False

    def _remarked_within(self, cards: int) -> bool:
        return len(self._cards_heard) - self._last_remark < cards

    def _worth_reading_back(self, answer: str, awaited: bool) -> bool:
        """One read-back is saved for the Star. At a big table, obvious answers get none."""
        spare = MOST_READ_BACKS - self._read_backs
        if not self._star_has_landed:
            spare -= 1
        if spare <= 0:
            return False
        obvious = map(_gist, self._director.blank.card.answers[:_OBVIOUS_ANSWERS])
        few_people = len(self._director.state.present) <= MOST_READ_BACKS
        return awaited or few_people or _gist(answer) not in obvious

    def _spell_out(self, seats: tuple[int, ...], answer: str) -> int:
        """Say whose it is, for those who cannot see. Returns the ms for a player to say it."""
        director = self._director
        names = [director.spoken(seat) for seat in seats]
        if director.presenter.can_read(answer) or seats[0] not in director.state.people:
            director.say(lines.SAID, name=names, answer=answer)
            return 0
        director.say(lines.SAY_IT_YOURSELF, name=names[0])
        return _SAY_IT_YOURSELF_MS

    def _notice_a_habit(self, people: list[int], answer: str) -> None:
        """Remark on it if someone has now given this answer for the third time."""
        self._times_said.update((seat, _gist(answer)) for seat in people)
        for seat in people:
            if self._times_said[seat, _gist(answer)] == _TIMES_TO_NOTICE:
                name = self._director.spoken(seat)
                self._director.say(lines.THIRD_TIME, name=name, answer=answer)
                self._last_remark = len(self._cards_heard)
                return

    def _lone_answerer(self) -> int | None:
        """The person who matched nobody, if everyone else matched someone."""
        blank = self._director.blank
        alone = [group for group in blank.groups if len(group) == 1]
        if len(alone) != 1 or sum(map(len, blank.groups)) < _FEWEST_FOR_A_LONE_ANSWER:
            return None
        (seat,) = alone[0]
        return seat if seat in self._director.state.people and blank.text_of(alone[0]) else None

    def _count_matches(self) -> tuple[int, int] | None:
        """Count this card's matches. Returns a pair who have just matched yet again, if any."""
        people = self._director.state.people
        noticed = None
        if len(people) <= 2:
            return None  # two people have nobody else to match
        for group in self._director.blank.groups:
            for pair in combinations(sorted(set(group) & set(people)), 2):
                self._matches[pair] += 1
                if len(group) == 2 and self._matches[pair] % _TIMES_TO_NOTICE == 0:
                    noticed = pair
        return noticed


def _earns_the_retort(blank: Blank, answer: str) -> bool:
    card = blank.card
    return bool(card.retort and card.answers) and _gist(answer) == _gist(card.answers[-1])


@lru_cache(128)
def _gist(answer: str) -> str:
    """An answer without its capitals, punctuation, pictures or article, for comparing."""
    words = [word for word in plain_words(answer) if not is_picture(word)]
    return " ".join(without(ARTICLES, words)) or answer
