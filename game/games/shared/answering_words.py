"""What the TV and each phone say while a card is answered."""

from dataclasses import dataclass, replace

from game.engine.devices import Device
from game.engine.names import tidy
from game.engine.pages import Page
from game.engine.players import listed
from game.games.shared.director import AnyCardDirector
from game.games.shared.drafts import Drafts
from game.games.shared.pages import card_page, waiting_for
from game.games.shared.queues import Queues
from game.games.shared.reading import Reading


@dataclass(frozen=True)
class AnsweringWords:
    """The headline and the phones' pages for one run of a card's clock."""

    director: AnyCardDirector
    star: int | None  # whom everyone tries to match
    goal: str  # what they try for if there is no Star
    drafts: Drafts
    reading: Reading | None  # if the card is read while it is answered

    def headline(self) -> str:
        director = self.director
        queues = Queues(self.director)
        if not (queues.unlocked or director.card.on_paper):
            return "Everyone has locked in!"
        if self._reader is not None:
            return f"{director.name(self._reader)}, read the card aloud."
        if queues.sharers:
            return f"Over to {listed([seat.name for seat in queues.sharers])}. No peeking!"
        if self.star is None:
            return self.goal
        return f"What will {director.name(self.star)} say? Answer in secret."

    def page(self, device: Device) -> Page:
        director = self.director
        seats = director.seats_on(device)
        if self.star is None:
            title = self.goal
        elif seats == [self.star]:
            title = "They’re matching you"
        else:
            title = f"Match {director.name(self.star)}"
        note = self._note(device, seats)
        if self._reader in seats:
            note = f"You read this card aloud. {note}"
        locked = all(seat in director.card.answers for seat in seats)
        page = card_page(director, title, note, "locked" if locked else "thinking")
        return replace(page, awake=bool(seats))

    @property
    def _reader(self) -> int | None:
        """The player who is reading the card aloud just now."""
        return self.reading.reader if self.reading and not self.reading.done else None

    def _note(self, device: Device, seats: list[int]) -> str:
        card = self.director.card
        queues = Queues(self.director)
        waiting = waiting_for(
            self.director, [seat.seat for seat in queues.unlocked] or sorted(card.on_paper)
        )
        holder = queues.holder(device)
        if holder is None:
            on_paper = card.on_paper.intersection(seats)
            return "Write your answer down, and keep it hidden." if on_paper else waiting
        if queues.shares(holder):
            return f"For you only, {holder.name}. Then pass it on."
        answer = card.answers.get(holder.seat)
        if not answer:
            return self._how_to_answer()
        if card.options:
            return f"Locked in. Tap another to change it. {waiting}"
        if not self.drafts.locked(holder):
            return "Your answer is locked in. It stands until you tap Change it."
        if tidy(self.drafts.in_the_box(holder)) != answer:
            return f"Not sent yet! “{answer}” stands until you tap Change it."
        return f"Locked in: {answer}\n{waiting}"

    def _how_to_answer(self) -> str:
        if self.director.card.options:
            return "Nobody sees which you tap."
        if self.director.game.clock.length is None:
            return "Type your answer, and lock it in."
        return "When time is up, what you’ve typed counts."
