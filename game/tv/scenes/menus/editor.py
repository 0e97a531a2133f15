"""Writing cards on the TV."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.cards.deck import LONGEST_TITLE
from game.cards.kinds import SIDES, BlankCard, DoubleTakeCard, Kind
from game.party.deck_desk import CardForm, DeckDesk
from game.party.line_up import KIND_NAMES
from game.tv import theme
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face, shorten
from game.tv.scenes.menus.menu import Item, Menu, Question, choice
from game.tv.scenes.menus.text_entry import TextEntry
from game.tv.studio import Studio
from game.tv.widgets.preview import preview

_FEW_ANSWERS = "Saved. With fewer than two answers it is not dealt for Pick or to panellists."


class OwnDecksMenu(Menu):
    title = "Your own cards"

    def note(self) -> str:
        return f"Your decks are kept in\n{self.party.library.own_folder}"

    def build(self) -> Sequence[Item]:
        items = [
            Item(
                shorten(deck.title, 28),
                partial(self._edit, deck.path),
                "",
                f"{len(deck.cards)} cards",
            )
            for deck in self.party.library.own_decks
            if deck.kind
        ]
        items += [
            Item(f"New {name} deck", partial(self._new, kind)) for kind, name in KIND_NAMES.items()
        ]
        return [*items, self.back()]

    def _edit(self, path: Path) -> None:
        library = self.party.library
        deck = library.read(path)
        if deck.rewritable:
            self._open(DeckDesk.of(library, deck))
            return
        note = (
            f"{deck.path.name} has mistakes, notes or extra columns that saving would lose, "
            "so it is left as it is. You can edit a copy of its good cards."
        )
        copy = {"Edit a copy": lambda: self._open(DeckDesk.copy_of(library, deck))}
        self.studio.push(Question(self.studio, "Edit a copy?", note, "Leave it", copy))

    def _new(self, kind: Kind) -> None:
        self._open(DeckDesk.new(self.party.library, kind, f"Our {KIND_NAMES[kind]} cards"))

    def _open(self, desk: DeckDesk) -> None:
        self.studio.push(DeckEditor(self.studio, desk))


class _Previewing(Menu):
    shows_seats = False

    def form(self) -> CardForm | None:
        raise NotImplementedError

    def draw_side(self, canvas: Canvas) -> None:
        canvas.text(self.title, theme.Box(96, 64, 980, 120), 80, theme.GOLD, Face.SCRIPT, "left")
        if form := self.form():
            preview(canvas, form.sketch())
        if self.item.help:
            box = theme.Box(96, 790, 1728, 160)
            canvas.panel(box)
            canvas.paragraph(self.item.help, box.inset(28, 10), 34, align="left")


class DeckEditor(_Previewing):
    _FIRST_CARD = 4  # its row

    def __init__(self, studio: Studio, desk: DeckDesk) -> None:
        super().__init__(studio)
        self._desk = desk

    def build(self) -> Sequence[Item]:
        desk = self._desk
        self.title = shorten(desk.title, 32)
        rename = partial(TextEntry, title="A title for the deck", text=desk.title)
        saved = (
            "The deck is saved once it has a card."
            if desk.unsaved
            else "Every change is saved at once."
        )
        return [
            Item("Add a card", partial(self._edit, None), saved),
            Item(
                "Change the title",
                self.open(partial(rename, longest=LONGEST_TITLE, accept=desk.retitle)),
            ),
            Item("Rating", value=desk.rating.capitalize(), step=lambda _: desk.flip_rating()),
            self.back(),
            *(
                Item(
                    shorten(c.category if isinstance(c, DoubleTakeCard) else c.text, 40),
                    partial(self._edit, n),
                )
                for n, c in enumerate(desk.cards)
            ),
        ]

    def close(self) -> None:
        if self._desk.unsaved:
            self.studio.toast.say("The deck was not kept, because it has no cards.")
        super().close()

    def form(self) -> CardForm | None:
        number = self.focus.row - self._FIRST_CARD
        return self._desk.form(number) if 0 <= number < len(self._desk.cards) else None

    def _edit(self, number: int | None) -> None:
        self.studio.push(CardEditor(self.studio, self._desk, number))


class CardEditor(_Previewing):
    def __init__(self, studio: Studio, desk: DeckDesk, number: int | None) -> None:
        super().__init__(studio)
        self.title = "A new card" if number is None else f"Card {number + 1}"
        self._desk, self._number, self._form = desk, number, desk.form(number)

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
        if self._form == self._desk.form(self._number):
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
        self._desk.put(self._number, card)
        self.studio.pop()
        if isinstance(card, BlankCard) and not card.offers_a_choice:
            self.studio.toast.say(_FEW_ANSWERS)

    def _delete(self) -> None:
        assert self._number is not None
        self._desk.delete(self._number)
        self.studio.pop()
