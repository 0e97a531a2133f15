"""The form on which a guest writes a card, on their phone alone."""

import random
from collections.abc import Iterator
from functools import partial

from game.cards.kinds import BLANK
from game.engine.devices import Device
from game.engine.guest_cards import GuestCard
from game.engine.match import Match
from game.engine.names import LONGEST_NAME, shorten, tidy
from game.engine.occasion import seat_named
from game.engine.offers import Insert, Look, Offer, Setting, Tone, form_field, on
from game.engine.pages import Page
from game.engine.refusal import require
from game.party import seating
from game.party.evening import Evening
from game.party.menus.menu import Menu
from game.party.menus.wanted import is_wanted
from game.party.night.drafts import LONGEST_CARD, Draft, as_written
from game.party.night.guest_cards import MOST_WAITING, TOO_RUDE
from game.party.night.openings import OPENINGS
from game.presenter.lines import Name
from game.presenter.sentences import Sentence

_TERMS = "It is secret until it is dealt. After the reveal, everyone is told that you wrote it."
_BOX_HELP = "Such as “{} never leaves home without”. Stop where the blank goes, or tap Blank."
_INSERTS = (Insert("Blank", BLANK),)


def offer(evening: Evening, phone: Device) -> Iterator[Offer]:
    """The way in, for a phone that has nothing else to do."""
    if _may_write(evening):
        draft = evening.night.drafts.get(phone)
        label = "Finish your card" if draft and draft.has_own_words else "Write a card"
        look = Look(detail="About someone here, for everyone to answer.")
        if evening.match:
            look = Look(Tone.QUIET)
        yield Offer("write", label, partial(CardWriting, evening, phone), on(phone), look=look)


def _may_write(evening: Evening) -> bool:
    return evening.preferences.guest_cards and bool(evening.table.people)


class CardWriting(Menu):
    """The form for a guest's card.

    It steps aside whenever its phone is wanted, and comes back with the words still there.
    """

    private = True
    in_the_background = True

    def __init__(self, evening: Evening, phone: Device) -> None:
        self._evening = evening
        self._night = evening.night
        self._phone = phone
        self._draft = self._night.drafts.setdefault(phone, Draft())
        # Not the evening's own chance, since looking through these must not shift the deal.
        self._openings = random.sample(OPENINGS, len(OPENINGS))
        self._just_sent = False
        if not self._draft.has_own_words:
            self._start_afresh()

    def gives_way_to(self, on_tv: Menu | Match) -> bool:
        return is_wanted(self._evening, on_tv, self._phone)

    def tick(self, dt: int) -> None:
        evening = self._evening
        is_idle = not self._draft.has_own_words
        if not _may_write(evening) or (
            is_idle and evening.match and self.gives_way_to(evening.match)
        ):
            self.close()

    def page(self, device: Device) -> Page:
        draft = self._draft
        if len(self._waiting) >= MOST_WAITING:
            note = f"You can write another once one is dealt. {MOST_WAITING} may wait at a time."
            return Page("Your cards are in", note, mood="cheer")
        if not draft.text.strip():
            return Page("Sent! Write another?" if self._just_sent else "Write a card", _TERMS)
        seat = seat_named(self._evening.table, draft.about)
        return Page("Write a card", _TERMS, card=draft.preview(seat))

    def rows(self, device: Device) -> Iterator[Offer]:
        if len(self._waiting) < MOST_WAITING and self._people:
            yield from self._form()
        # Taking a card back would overwrite one that is half written.
        if self._draft.has_own_words:
            return
        match = self._evening.match
        on_the_tv = match.director.guest_card_in_play() if match else None
        for number, card in enumerate(self._waiting):
            if card == on_the_tv:
                continue
            words = shorten(Sentence(card.text, Name(card.about, 0)).filled(), 40)
            take_back = partial(self._take_back, card)
            label = f"Change “{words}”"
            yield Offer(f"sent/{number}", label, take_back, on(device), look=Look(Tone.QUIET))

    def _form(self) -> Iterator[Offer]:
        draft = self._draft
        mine = on(self._phone)
        people = self._people
        if draft.about not in people:
            people.append(draft.about)
        about = Setting(
            tuple(people), people.index(draft.about), lambda n: draft.make_it_about(people[n])
        )
        yield Offer("about", "About", about, mine, look=Look(detail=self._when_it_is_dealt()))
        keep = partial(draft.type, people=self._people)
        box = form_field("Your card", LONGEST_CARD, keep, draft.text, _INSERTS)
        example = _BOX_HELP.format(as_written(draft.about))
        yield Offer("card", "Your card", box, mine, look=Look(detail=example))
        suggest = None if draft.has_own_words else self._suggest
        yield Offer("opening", "Suggest an opening", suggest, mine)
        if not self._own_names:
            sign = partial(self._night.watch, self._phone)
            yield Offer(
                "writer",
                "Your name",
                form_field("Your name", LONGEST_NAME, sign, self._writer),
                mine,
            )
        yield Offer("send", "Send it in", self._send, mine, look=Look(Tone.GO))

    @property
    def _waiting(self) -> list[GuestCard]:
        return self._night.cards.waiting_from(self._phone)

    @property
    def _people(self) -> list[str]:
        return [name for seat in seating.seated(self._evening) for name in seat.names]

    @property
    def _own_names(self) -> list[str]:
        return [seat.name for seat in seating.seated(self._evening) if seat.device == self._phone]

    @property
    def _writer(self) -> str:
        watcher = self._night.watcher(self._phone)
        return next(iter(self._own_names), watcher.name if watcher else "")

    def _is_still_to_come(self, name: str) -> bool:
        match = self._evening.match
        seat = seat_named(self._evening.table, name)
        return seat is not None and (not match or match.director.has_cards_to_come(seat))

    def _when_it_is_dealt(self) -> str:
        if self._is_still_to_come(self._draft.about):
            return ""
        return "Their own cards are over, so this may have to wait for the next game."

    def _start_afresh(self) -> None:
        """Begin with someone else who has cards to come, and has none of this guest's."""
        guest = self._evening.occasion.guest_of_honour
        mine = [c.about for c in self._waiting]

        def unlikeliness(name: str) -> tuple[bool, ...]:
            return (
                not self._is_still_to_come(name),
                name == self._writer,
                name in mine,
                name != guest,
            )

        people = random.sample(self._people, len(self._people))
        self._draft.about = min(people, key=unlikeliness, default="")
        self._draft.text = self._draft.opening = ""

    def _suggest(self) -> None:
        self._openings.append(self._openings.pop(0))
        self._draft.begin_with(self._openings[0])

    def _send(self) -> None:
        evening = self._evening
        draft = self._draft
        writer = tidy(self._writer)
        text = draft.finished_text()
        seat = seat_named(evening.table, draft.about)
        require(draft.about in self._people, f"{draft.about} has left. Choose someone else.")
        require(writer, "Add your name, so that you get the credit.")
        require(self._own_names or evening.guest_cards.allows(writer), TOO_RUDE)
        evening.guest_cards.add(GuestCard(text, draft.about, writer, self._phone))
        evening.presenter.prepare(Sentence(text, Name(draft.about, seat or 0)), writer)
        self._just_sent = True
        self._start_afresh()

    def _take_back(self, card: GuestCard) -> None:
        self._evening.guest_cards.throw_out(card)
        self._draft.about = card.about
        self._draft.text = card.text
        self._draft.make_it_about(card.about)
