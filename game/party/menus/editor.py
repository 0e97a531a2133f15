"""Writing cards in the game."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.cards.deck import LONGEST_TITLE, Deck
from game.cards.forms import RETORT, CardForm, Slot, readable
from game.cards.kinds import BLANK, SIDES, Kind
from game.cards.placeholders import Role
from game.cards.text import BadCard
from game.engine.counting import counted
from game.engine.devices import KEYBOARD, Action, Device
from game.engine.names import shorten
from game.engine.offers import (
    Caution,
    Field,
    Insert,
    Look,
    Offer,
    Reach,
    Setting,
    Tone,
    form_field,
    setting,
)
from game.engine.pages import Page
from game.engine.refusal import Refused
from game.party.deck_editing import RATINGS, OpenDeck
from game.party.evening import Evening
from game.party.menus.menu import DOUBLE_TAP_MS, Menu, Question

_CARDS_ON_A_PAGE = 50
_THE_BLANK = Insert("The blank", BLANK)
_NAMES = (Insert("The Star", Role.STAR), Insert("Someone else", Role.OTHER))
_INSERTS = {  # for a card's first box
    Kind.BLANKS: (*_NAMES, _THE_BLANK),
    Kind.SUPER_MATCH: (_THE_BLANK,),
    Kind.DOUBLETAKE: (),
}


class OwnDecks(Menu):
    """The user's decks to edit, and a new one of each kind."""

    title = "Your own cards"

    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._library = evening.household.library

    def shown(self) -> None:
        self._library.refresh()

    def note(self) -> str:
        return f"Your decks are kept in\n{self._library.own_folder}"

    def rows(self, device: Device) -> Iterator[Offer]:
        for number, deck in enumerate(self._library.own_decks):
            if deck.kind:
                cards = counted(
                    len(deck.cards), f"{deck.kind.noun} card", f"{deck.kind.noun} cards"
                )
                edit = partial(self._edit, deck)
                detail = f"{cards}, in {deck.path.name}"
                yield Offer(
                    f"edit/{number}", shorten(deck.title, 36), edit, look=Look(detail=detail)
                )
        for kind in Kind:
            yield Offer(f"new/{kind}", f"New {kind.noun} deck", partial(self._new, kind))

    def _edit(self, deck: Deck) -> Menu:
        if not deck.path.exists():
            self._library.refresh()
            raise Refused(f"{deck.path.name} has been moved or deleted.")
        opened = OpenDeck.of(self._library, deck, self._evening.announce)
        edit = partial(DeckEditor, self._evening, opened)
        if deck.rewritable:
            return edit()
        opened.copied = partial(self._switch_off, deck)
        why = (
            f"Saving would lose part of {shorten(deck.path.name, 40)}, such as its layout, notes "
            "or bad cards, so it is left as it is. An edited copy is dealt in its place."
        )
        return Question(Caution("Edit a copy?", why, "Edit a copy", "Leave it"), edit)

    def _switch_off(self, original: Deck) -> None:
        chosen = self._evening.preferences
        decks = self._library.decks
        names = (name for name, deck in decks.items() if deck.path == original.path)
        chosen.decks_off = tuple(sorted({*chosen.decks_off, *names}))

    def _new(self, kind: Kind) -> Menu:
        title = f"Our {kind.noun} cards"
        failed = self._evening.announce
        return DeckEditor(self._evening, OpenDeck.new(self._library, kind, title, failed))


class Editor(Menu):
    """A deck or one of its cards, open for changes."""

    def __init__(self, evening: Evening, opened: OpenDeck) -> None:
        self._evening = evening
        self.opened = opened

    def form(self, lit: Offer | None) -> CardForm | None:
        """The card to show beside the rows."""
        raise NotImplementedError


class DeckEditor(Editor):
    """A deck's title and rating, and a row for each of its cards."""

    first_shown = 0  # the number of the first card on this page of them

    def note(self) -> str:
        noun = self.opened.kind.noun
        return counted(len(self.opened.cards), f"{noun} card", f"{noun} cards")

    def form(self, lit: Offer | None) -> CardForm | None:
        for number in self._numbers_on_the_page:
            if lit and lit.id == _card_row_id(number):
                return self.opened.form(number)
        return None

    @property
    def _numbers_on_the_page(self) -> range:
        end = min(self.first_shown + _CARDS_ON_A_PAGE, len(self.opened.cards))
        return range(self.first_shown, end)

    def rows(self, device: Device) -> Iterator[Offer]:
        opened = self.opened
        deck = self.opened.deck
        total = len(self.opened.cards)
        self.title = shorten(deck.title, 32)
        kept = "The deck is saved once it has a card." if opened.unsaved else "The deck is saved."
        if device == KEYBOARD:
            kept = f"Just start typing. {kept}"
        yield Offer(
            "add", "Add a card", partial(CardEditor, self._evening, opened), look=Look(detail=kept)
        )
        title = Field("A title for the deck", LONGEST_TITLE, opened.retitle, deck.title)
        # A phone would show the box among the other rows, where its text could be left unsaved.
        retitle = partial(_Retitle, title) if device.is_phone else title
        yield Offer("title", "Change the title", retitle)
        ratings = list(RATINGS)
        rate = Setting(
            tuple(RATINGS.values()), ratings.index(deck.rating), lambda n: opened.rate(ratings[n])
        )
        yield Offer(
            "rating", "Rating", rate, look=Look(detail="Cards has a switch for each but Family.")
        )
        pages = {
            at: f"{at + 1} to {min(at + _CARDS_ON_A_PAGE, total)}"
            for at in range(0, total, _CARDS_ON_A_PAGE)
        }
        self.first_shown = min(self.first_shown, max(pages, default=0))
        if len(pages) > 1:
            yield setting(self, "first_shown", "Cards", pages)
        for number in self._numbers_on_the_page:
            edit = partial(CardEditor, self._evening, opened, number)
            yield Offer(_card_row_id(number), shorten(opened.form(number).heading, 36), edit)

    def close(self) -> None:
        if self.opened.unsaved and not self.opened.saving:
            self._evening.announce("The deck was not kept, because it has no cards.")
        super().close()


def _card_row_id(number: int) -> str:
    return f"card/{number}"


class _Retitle(Menu):
    """A deck's title, on a page of its own."""

    title = "Change the title"
    back = "Cancel"

    def __init__(self, field: Field) -> None:
        self._field = field

    def rows(self, device: Device) -> Iterator[Offer]:
        box = replace(self._field, submit=self._save)
        yield Offer("title", "Save the title", box, look=Look(Tone.GO))

    def _save(self, title: str) -> None:
        self._field.submit(title)
        self.close()


class CardEditor(Editor):
    """The form for one card, new or old. Nothing is saved until Save is chosen."""

    def __init__(self, evening: Evening, opened: OpenDeck, number: int | None = None) -> None:
        super().__init__(evening, opened)
        self.title = "A new card" if number is None else f"Card {number + 1}"
        self._number = number
        self._form = opened.form(number)

    def form(self, lit: Offer | None) -> CardForm:
        return self._form

    def page(self, device: Device) -> Page:
        note = "Fill in the boxes, and then tap Save the card."
        return Page(self.title, note, card=self._form.heading, side=self._form.side)

    def offers(self, device: Device) -> list[Offer]:
        offers = super().offers(device)
        return [offer._replace(do=None) for offer in offers] if self.opened.saving else offers

    def rows(self, device: Device) -> Iterator[Offer]:
        form = self._form
        first, *others = (
            _box(f"slot/{at}", slot, form.texts[at], partial(self._keep, at), self._inserts(at))
            for at, slot in enumerate(form.slots)
        )
        # The keyboard's letters are always text here, so Save has a button only on controllers.
        shortcut = Reach((Action.WEST,) if device.is_pad else ())
        save = Offer("save", "Save the card", self.save, reach=shortcut, look=Look(Tone.GO))
        # Save comes straight after all that the card needs.
        if form.kind is Kind.BLANKS:
            yield from (first, save, *others)
            yield _box("retort", RETORT, form.retort, partial(setattr, form, "retort"), _NAMES)
        else:
            yield from (first, *others, save)
        if form.kind in SIDES:
            sides = {None: "Both"} | {side: side.capitalize() for side in SIDES[form.kind]}
            yield setting(form, "side", "Side", sides)
        if self._number is not None:
            caution = Caution("Delete it?", "This cannot be undone.", "Delete it", "Keep it")
            delete = partial(self.opened.delete, self._number, self.close)
            yield Offer("delete", "Delete the card", delete, caution=caution, look=Look(Tone.NO))

    def _inserts(self, slot: int) -> tuple[Insert, ...]:
        return _INSERTS[self._form.kind] if slot == 0 else ()

    def _keep(self, slot: int, text: str) -> None:
        self._form.texts[slot] = text

    def leaving(self, **changes: object) -> Offer:
        return super().leaving(do=self._leave, **changes)

    def _leave(self) -> Menu | None:
        if self._form != self.opened.form(self._number):
            return _NotSaved(self)
        self.close()
        return None

    def save(self) -> None:
        try:
            card = self._form.card()
        except BadCard as bad:
            raise Refused(f"Not saved: {bad}") from None
        self.opened.put(self._number, card, self.close)


def _box(
    offer_id: str, slot: Slot, text: str, keep: Callable[[str], object], inserts: tuple[Insert, ...]
) -> Offer:
    field = form_field(slot.name, slot.longest, keep, text, inserts)
    label = shorten(f"{slot.name}: {readable(text) or '…'}", 36)
    return Offer(offer_id, label, field, look=Look(hint="Type it", detail=slot.help))


class _NotSaved(Menu):
    """Asks what to do with a card's changes when its editor is left."""

    title = "Not saved"
    back = ""

    def __init__(self, editor: CardEditor) -> None:
        self._editor = editor

    def note(self) -> str:
        return "Your card has changes that are not saved."

    def rows(self, device: Device) -> Iterator[Offer]:
        yield self.leaving(id="no", label="Keep writing")
        yield Offer("save", "Save the card", self.closing(self._editor.save), look=Look(Tone.GO))
        yield Offer("discard", "Throw the changes away", self._editor.close, delay=DOUBLE_TAP_MS)
