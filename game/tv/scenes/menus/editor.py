"""Writing cards on the TV."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from game.cards.deck import LONGEST_TITLE, Deck
from game.cards.kinds import SIDES, BlankCard, DoubleTakeCard, Kind
from game.engine.counting import counted
from game.engine.refusal import Refused
from game.party.controls import Press
from game.party.deck_editing import RATINGS, CardForm, OpenDeck
from game.party.line_up import KIND_NAMES
from game.tv import gui, theme
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face, shorten
from game.tv.scenes.menus.menu import Item, Menu, Question, choice
from game.tv.scenes.menus.text_entry import TextEntry
from game.tv.studio import Studio
from game.tv.widgets.preview import preview

_FEW_ANSWERS = "Saved. With fewer than two answers it is not dealt for Pick or to panellists."
_PAGE = 100  # cards


class OwnDecksMenu(Menu):
    title = "Your own cards"

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self.party.library.refresh()

    def note(self) -> str:
        return f"Your decks are kept in\n{self.party.library.own_folder}"

    def build(self) -> Sequence[Item]:
        items = [
            Item(
                shorten(deck.title, 28),
                partial(self._edit, deck),
                "",
                counted(len(deck.cards), "card", "cards"),
            )
            for deck in self.party.library.own_decks
            if deck.kind
        ]
        items += [
            Item(f"New {name} deck", partial(self._new, kind)) for kind, name in KIND_NAMES.items()
        ]
        return [*items, self.back()]

    def _edit(self, deck: Deck) -> None:
        library = self.party.library
        if not deck.path.exists():
            library.refresh()
            raise Refused(f"{deck.path.name} has been moved or deleted.")
        edit = partial(self._show, OpenDeck.of(library, deck, self.studio.toast.say))
        if deck.rewritable:
            edit()
            return
        note = (
            f"Saving would lose part of {shorten(deck.path.name, 40)}, such as its layout, notes "
            "or bad cards, so it is left as it is. You can edit a copy of its good cards."
        )
        copy = {"Edit a copy": edit}
        self.studio.push(Question(self.studio, "Edit a copy?", note, "Leave it", copy))

    def _new(self, kind: Kind) -> None:
        title = f"Our {KIND_NAMES[kind]} cards"
        self._show(OpenDeck.new(self.party.library, kind, title, self.studio.toast.say))

    def _show(self, opened: OpenDeck) -> None:
        self.studio.push(DeckEditor(self.studio, opened))


class _Previewing(Menu):
    shows_seats = False

    def __init__(self, studio: Studio, opened: OpenDeck) -> None:
        super().__init__(studio)
        self._open = opened

    def form(self) -> CardForm | None:
        raise NotImplementedError

    def depends_on(self) -> Hashable:
        return self.party.library.revision, self._open.saving

    def close(self) -> None:
        super().close()
        self.party.library.refresh()  # in case something else has changed the file

    def draw_side(self, canvas: Canvas) -> None:
        canvas.text(self.title, theme.Box(96, 64, 980, 120), 80, theme.GOLD, Face.SCRIPT, "left")
        if form := self.form():
            preview(canvas, form.sketch())
        if help := "Saving…" if self._open.saving else self.item.help:
            box = theme.Box(96, 790, 1728, 160)
            canvas.panel(box)
            canvas.paragraph(help, box.inset(28, 10), 34, align="left")


class DeckEditor(_Previewing):
    page = 0

    def build(self) -> Sequence[Item]:
        opened, deck = self._open, self._open.deck
        self.title = shorten(deck.title, 32)
        rename = partial(TextEntry, title="A title for the deck", text=deck.title)
        saved = (
            "The deck is saved once it has a card."
            if opened.unsaved
            else "Every change is saved at once."
        )
        items = [
            Item("Add a card", partial(self._edit, None), saved),
            Item(
                "Change the title",
                self.open(partial(rename, longest=LONGEST_TITLE, accept=opened.retitle)),
            ),
            Item("Rating", value=RATINGS[deck.rating], step=opened.step_rating),
            self.back(),
        ]
        total = len(deck.cards)
        pages = {at: f"{at + 1} to {min(at + _PAGE, total)}" for at in range(0, total, _PAGE)}
        self.page = min(self.page, max(pages, default=0))
        if len(pages) > 1:
            items.append(choice("Cards", self, "page", pages))
        self._first_card = len(items)
        for number, card in enumerate(deck.cards[self.page : self.page + _PAGE], self.page):
            words = card.category if isinstance(card, DoubleTakeCard) else card.text
            items.append(Item(shorten(words, 40), partial(self._edit, number)))
        return items

    def close(self) -> None:
        if self._open.unsaved:
            self.studio.toast.say("The deck was not kept, because it has no cards.")
        super().close()

    def form(self) -> CardForm | None:
        row = self.focus.row - self._first_card
        return self._open.form(self.page + row) if row >= 0 else None

    def _edit(self, number: int | None) -> None:
        self.studio.push(CardEditor(self.studio, self._open, number))


class CardEditor(_Previewing):
    def __init__(self, studio: Studio, opened: OpenDeck, number: int | None) -> None:
        super().__init__(studio, opened)
        self.title = "A new card" if number is None else f"Card {number + 1}"
        self._number, self._form = number, opened.form(number)

    def press(self, press: Press) -> None:
        if not self._open.saving:
            super().press(press)

    def point(self, pointed: gui.Pointed) -> None:
        if not self._open.saving:
            super().point(pointed)

    def form(self) -> CardForm:
        return self._form

    def build(self) -> Sequence[Item]:
        form = self._form
        items = [
            Item(field.name, self._typing_in(number), field.help, shorten(text, 24) or "…")
            for number, (field, text) in enumerate(zip(form.fields, form.texts, strict=True))
        ]
        if form.kind in SIDES:
            sides = {None: "Both"} | {side: side.capitalize() for side in SIDES[form.kind]}
            items.append(choice("Side", form, "side", sides))
        items.append(Item("Save the card", self._save))
        if self._number is not None:
            question = partial(
                Question, title="Delete it?", note="This cannot be undone.", no="Keep it"
            )
            items.append(
                Item(
                    "Delete the card",
                    self.open(partial(question, answers={"Delete it": self._delete})),
                )
            )
        return items

    def close(self) -> None:
        if self._form == self._open.form(self._number):
            self.studio.pop()
            return
        answers = {"Save the card": self._save, "Throw the changes away": self.studio.pop}
        note = "This card has changes that are not saved."
        self.studio.push(Question(self.studio, "Not saved", note, "Keep writing", answers))

    def _typing_in(self, number: int) -> Callable[[], None]:
        field, texts = self._form.fields[number], self._form.texts
        accept = partial(texts.__setitem__, number)
        return lambda: self.studio.push(
            TextEntry(
                self.studio, field.name, texts[number], field.longest, accept, capital=not number
            )
        )

    def _save(self) -> None:
        card = self._form.card()
        few = isinstance(card, BlankCard) and not card.offers_a_choice
        self._open.put(self._number, card, partial(self._saved, _FEW_ANSWERS if few else ""))

    def _delete(self) -> None:
        assert self._number is not None
        self._open.delete(self._number, self._saved)

    def _saved(self, word: str = "") -> None:
        while self in self.studio.stack:
            self.studio.pop()
        if word:
            self.studio.toast.say(word)
