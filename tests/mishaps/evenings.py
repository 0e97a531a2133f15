"""Games in progress, for things to go wrong with."""

from tools.rig import Rig

# isort: split
from game.games.blankety_blank.rules.settings import Style
from game.party.controls import CHOICES, Action
from game.party.either_game import Game
from game.party.preferences import Length
from game.tv.input.door import claim_choice

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def seat(rig: Rig, count: int) -> list[str]:
    pads = [rig.join() for _ in range(count)]
    for number, name in enumerate(NAMES[:count]):
        rig.table.rename(number, name)
    rig.wait(200)
    return pads


def start(rig, game=Game.BLANKETY_BLANK):
    """Ann has the first turn in Blankety Blank."""
    chosen = rig.party.preferences
    chosen.game, chosen.length, chosen.short, chosen.style = game, Length.QUICK, True, Style.PICK
    rig.party.first = rig.party.first_star = 0
    rig.choose("Start")
    rig.settle()


def confirm(rig):
    rig.settle()
    rig.tap(Action.SOUTH, rig.party.host)
    rig.settle()


def answering(rig, count=3):
    """That many controllers, with the first card's clock running."""
    pads = seat(rig, count)
    start(rig)
    confirm(rig)
    assert rig.show.clock_running
    return pads


def acting(rig, count=4):
    pads = seat(rig, count)
    start(rig, Game.DOUBLETAKE)
    confirm(rig)
    confirm(rig)
    assert rig.show.clock_running
    return pads


def come_back(rig, number):
    """A fresh controller presses the button shown for that seat."""
    pad = rig.plug_in()
    rig.tap(CHOICES[claim_choice(rig.table[number])], pad)
    rig.frame()
    return pad


def devices(rig):
    return [seat.device for seat in rig.table.seats]


def state(rig):
    return rig.show.save.history.state


def on_tv(rig):
    return type(rig.scene).__name__


def words(rig):
    """All the text in the next frame."""
    canvas, said = rig.app.canvas, []

    def noting(draw):
        return lambda text, *rest, **named: (said.append(text), draw(text, *rest, **named))

    canvas.text, canvas.paragraph = noting(canvas.text), noting(canvas.paragraph)
    rig.frame()
    del canvas.text, canvas.paragraph
    return "\n".join(said)


def lines_logged(caplog):
    assert not any(each.exc_info or "\n" in each.getMessage() for each in caplog.records)
    return caplog.messages
