"""One seat's screen in Blankety Blank."""

from dataclasses import replace

from game.cards.kinds import LONGEST_ANSWER
from game.engine.players import name_of
from game.games.blankety_blank.rules import moves
from game.games.blankety_blank.rules.settings import Style
from game.games.blankety_blank.rules.state import Step
from game.games.blankety_blank.rules.views import (
    BlanketyView,
    BlankView,
    HeadToHeadView,
    SuperMatchView,
)
from game.phones.room import OnAir, Secrets
from game.phones.screen import Button, Do, Field, Screen

_LOGOS: dict[type, str] = {SuperMatchView: "logo-super-match", HeadToHeadView: "logo-head-to-head"}
_UNREVEALED = (Step.READING, Step.ANSWERING)


def score(view: BlanketyView, seat: int) -> tuple[tuple[str, str], ...]:
    board = next(board for board in view.boards if board.player.seat == seat)
    return ("red", str(board.red)), ("gold", str(board.gold))


def screen(view: BlanketyView, on_air: OnAir, seat: int, stamp: str) -> Screen:
    if not (
        isinstance(view, BlankView | SuperMatchView | HeadToHeadView) and view.step in _UNREVEALED
    ):
        # The room's view of a reveal runs ahead of the TV, so none of it is passed on.
        return Screen("watch", "Look at the TV", art=_LOGOS.get(type(view), "logo-blankety-blank"))
    if isinstance(view, BlankView):
        shown = _blank(view, seat, on_air.secrets[seat], stamp)
    elif isinstance(view, SuperMatchView):
        shown = _super_match(view, seat, on_air.secrets[seat], stamp)
    elif seat == view.contestant:
        shown = _contestant(view, on_air.spokesperson is None, stamp)
    else:
        shown = _group(view, seat, on_air.spokesperson, stamp)
    return replace(shown, card=view.text, side=view.side, timed=view.step is Step.ANSWERING)


def _blank(view: BlankView, seat: int, own: Secrets, stamp: str) -> Screen:
    turn = name_of(view.players, view.turn)
    title = "They’re matching you" if seat == view.turn else f"Match with {turn}"
    if view.step is Step.READING:
        reader = name_of(view.players, view.reader)
        note = "Read it out!" if seat == view.reader else f"{reader} reads it out."
        return Screen("read", title, note)
    if seat in view.on_paper or view.settings.style is Style.PAPER:
        return Screen("paper", title, "Write your answer on paper, and keep it hidden.")
    if view.options:
        choices = tuple(
            Button(
                text, f"{stamp}/answer/{n}", moves.LockAnswer(seat, text), chosen=text == own.answer
            )
            for n, text in enumerate(view.options)
        )
        note = (
            "Locked in. Tap another to change it." if own.answer else "Nobody sees which you tap."
        )
        return Screen("pick", title, note, choices=choices, busy=True)
    lock = Button("Change it" if own.answer else "Lock it in", f"{stamp}/lock", Do.LOCK_DRAFT, "go")
    note = (
        f"Locked in: {own.answer}" if own.answer else "When time is up, what you’ve typed counts."
    )
    field = _answer_field(own.draft or own.answer or "", lock, stamp)
    return Screen("locked" if own.answer else "type", title, note, field=field, busy=True)


def _answer_field(text: str, submit: Button, stamp: str) -> Field:
    typing = Button("", f"{stamp}/draft", Do.DRAFT)
    return Field("Your answer", LONGEST_ANSWER, submit, typing, text)


def _super_match(view: SuperMatchView, seat: int, own: Secrets, stamp: str) -> Screen:
    if seat != view.contestant:
        return Screen(
            "wait", f"{name_of(view.players, view.contestant)}’s Super Match", "No helping!"
        )
    title = "Your Super Match"
    if view.step is Step.READING:
        return Screen("read", title, "Three answers are hidden. The best is worth 3 gold.")
    final = Button("Final answer", f"{stamp}/final", Do.FINAL_ANSWER, "go")
    field = _answer_field(own.draft, final, stamp)
    return Screen("super-match", title, "Type it, or say it aloud.", field=field, busy=True)


def _contestant(view: HeadToHeadView, alone: bool, stamp: str) -> Screen:
    if view.locked:
        # The pick is not shown again: the group is sitting next to this phone.
        note = "Now for the draw." if alone else "Keep a straight face while they argue."
        return Screen("wait", "Your pick is locked", note)
    choices = tuple(
        Button(text, f"{stamp}/pick/{n}", moves.LockPick(view.contestant, n))
        for n, text in enumerate(view.options)
    )
    rival = "the same one is drawn" if alone else "the others choose the same one"
    note = f"You win if {rival}. Your first tap is final."
    return Screen("secret-pick", "Pick in secret", note, choices=choices, busy=True)


def _group(view: HeadToHeadView, seat: int, spokesperson: int | None, stamp: str) -> Screen:
    contestant = name_of(view.players, view.contestant)
    options = tuple(Button(text, chosen=n == view.group) for n, text in enumerate(view.options))
    if not view.locked:
        return Screen(
            "wait", "Head to Head", f"{contestant} is picking in secret.", choices=options
        )
    question = f"Which is {contestant} least likely to pick?"
    if seat != spokesperson:
        speaker = "The host" if spokesperson is None else name_of(view.players, spokesperson)
        return Screen("wait", "Argue it out", f"{question} {speaker} enters it.", choices=options)
    title = "You speak for the group"
    if view.step is Step.READING:
        begin = Button("Open the debate", f"{stamp}/open", Do.START_CLOCK, "go")
        return Screen("debate", title, question, choices=options, buttons=(begin,), busy=True)
    choices = tuple(
        replace(option, id=f"{stamp}/group/{n}", deed=moves.Highlight(n))
        for n, option in enumerate(options)
    )
    confirm = Button("Hold to confirm", look="hold")
    if view.group is not None:
        confirm = replace(confirm, id=f"{stamp}/confirm/{view.group}", deed=Do.STOP_CLOCK)
    return Screen("debate", title, question, choices=choices, buttons=(confirm,), busy=True)
