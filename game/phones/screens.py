"""Which screen a phone gets."""

from dataclasses import replace

from game.engine.players import MOST_SEATS, listed, name_of
from game.games.blankety_blank.rules.views import BlanketyScores, BlanketyView
from game.games.doubletake.rules.views import DoubleTakeScores
from game.party.controls import ARROWS, KEYBOARD, Action
from game.engine.names import LONGEST_NAME
from game.engine.table import Seat
from game.phones import blankety_blank, doubletake
from game.phones.room import Room
from game.phones.screen import Button, Do, Field, Remote, Screen, TakeOver

_LOGO = "logo-telly-night"
_SAVED = "Your game is saved. Choose Continue on the TV, and you will be back in it."


def screen_for(room: Room, device: str, has_code: bool) -> Screen:
    seat = room.seat_of(device)
    if seat is None:
        return _at_the_door(room, device, has_code)
    screen = _seated(room, seat)
    clock = room.on_air.clock_face() if room.on_air and screen.timed else None
    return replace(
        screen, seat=seat.seat, name=seat.name, remote=_remote(room, device), clock=clock
    )


def _at_the_door(room: Room, device: str, has_code: bool) -> Screen:
    saved = _SAVED if device in room.saved and not room.on_air else ""
    if lost := room.displaced.get(device):
        note = f"Another phone is playing as {lost.name}. If that is not you, take your seat back."
        return Screen("displaced", "Your seat has moved", note, _LOGO, choices=(_take(lost),))
    removed = "Your seat was removed" if device in room.unseated else ""
    if not has_code:
        note = f"{saved} To join afresh, type the room code." if saved else "It is on the TV."
        return Screen("code", removed or ("Welcome back" if saved else "Room code"), note, _LOGO)

    vacant = tuple(_take(seat) for seat in room.vacant)
    if room.on_air:
        note = (
            "If you were playing, choose your name. Anyone else can join after this game."
            if vacant
            else "You can join after this game. If you were playing, your name will be here soon."
        )
        return Screen("late", "A game is on", note, _LOGO, choices=vacant)
    full = "All eight seats are taken." if len(room.seats) == MOST_SEATS else ""
    note = saved or full or ("You can join again." if removed else "")
    field = Field("Your name", LONGEST_NAME, Button("Join", f"{room.take}/join", Do.JOIN, "go"))
    return Screen("join", removed or "Come on down!", note, _LOGO, field=field, choices=vacant)


def _take(seat: Seat) -> Button:
    # Not stamped with the step, or it would keep changing under the thumb of someone coming back.
    return Button(
        f"I’m {seat.name}", f"seat/{seat.seat}/{seat.name}", TakeOver(seat), seat=seat.seat
    )


def _seated(room: Room, seat: Seat) -> Screen:
    on_air = room.on_air
    if on_air is None:
        wait = "You are the host." if room.host == seat.device else "The show starts soon."
        return Screen("lobby", "You’re in!", _SAVED if seat.device in room.saved else wait, _LOGO)
    view = on_air.view
    if seat.player not in view.players:
        return Screen("wait", "You have left this game", "Enjoy the rest of the show.", _LOGO)

    if isinstance(view, BlanketyView):
        screen = blankety_blank.screen(view, on_air, seat.seat, room.take)
        score = blankety_blank.score(view, seat.seat)
    else:
        screen = doubletake.screen(view, on_air, seat.seat, room.take)
        score = doubletake.score(view, seat.seat)
    if on_air.paused:
        screen = Screen("paused", "Paused", "Look at the TV.", _LOGO, timed=screen.timed)
    elif isinstance(view, BlanketyScores | DoubleTakeScores) and view.winners:
        if seat.seat in view.winners:
            title = "You win!" if len(view.winners) == 1 else "You share the win!"
            screen = Screen("over", title, "Take a bow.", "trophy")
        else:
            names = listed([name_of(view.players, each) for each in view.winners])
            wins = "wins" if len(view.winners) == 1 else "win"
            screen = Screen("over", f"{names} {wins}!", "Thanks for playing.", _LOGO)
    return replace(screen, score=score)


def _remote(room: Room, device: str) -> Remote | None:
    """The buttons that the TV is offering to this device."""

    def button(action: Action, label: str) -> Button:
        return Button(label, f"{room.screen}/{action}", action, look=action)

    prompt, hosting = room.prompt, room.host == device
    # Once someone touches the keyboard the TV shows the host's buttons as keys. They still work.
    theirs = prompt.device == device or (
        hosting and prompt.device == KEYBOARD and prompt.seat is None
    )
    pause = button(Action.PAUSE, "Pause") if hosting else None
    buttons: list[Button] = []
    arrows: dict[Action, Button] = {}
    purposes = []
    for hint in prompt.hints if theirs else ():
        if hint.actions == (Action.PAUSE,):
            pause = button(Action.PAUSE, hint.label)
        elif len(hint.actions) == 1:
            buttons.append(button(hint.actions[0], hint.label))
        elif hint.actions and set(hint.actions) <= set(ARROWS):
            arrows |= {action: button(action, action.title()) for action in hint.actions}
            purposes.append(hint.label)
    if not (buttons or arrows or pause):
        return None
    # The whole d-pad or none of it, so that no arrow moves from under a thumb.
    pad = tuple(arrows.get(each, Button(each.title(), look=each)) for each in ARROWS if arrows)
    return Remote(tuple(buttons), pad, " · ".join(purposes), pause)
