"""Games in progress on the TV, for things to go wrong with."""

from tools.rigs.rig import Rig

# isort: split
from game.engine.devices import CHOICES
from game.party.menus.pads import claim_choice
from tests.party import evenings
from tests.rules.tables import NAMES


def seat(rig: Rig, count: int):
    pads = [rig.join() for _ in range(count)]
    for number, name in enumerate(NAMES[:count]):
        rig.table.rename(number, name)
    rig.wait(200)
    return pads


def start(rig, game="blankety-blank", **chosen):
    """Ann has the first turn in Blankety Blank."""
    evenings.start(rig, game=game, short=True, **chosen)
    rig.frame()


def answering(rig, count=3, **chosen):
    """That many controllers, with the first card's clock running."""
    pads = seat(rig, count)
    start(rig, **chosen)
    to_the_answers(rig)
    return pads


def to_the_answers(rig):
    evenings.to_the_clock(rig)
    rig.wait(1000)


def acting(rig, count=4):
    pads = seat(rig, count)
    start(rig, "doubletake")
    evenings.go(rig)
    return pads


def come_back(rig, number):
    """A fresh controller presses the button shown for that seat."""
    pad = rig.plug_in()
    rig.wait(100)
    rig.tap(CHOICES[claim_choice(rig.table[number])], pad)
    rig.wait(100)
    return pad


def devices(rig):
    return [seat.device for seat in rig.table.seats]


def locked(rig):
    return dict(rig.match.state.stage.answers)


def running(rig):
    return rig.match.clock_running and not rig.gate.menus


def words(rig):
    """All the text in the next frame."""
    canvas, said = rig.app.canvas, []

    def noting(draw):
        return lambda text, *rest, **named: (said.append(text), draw(text, *rest, **named))[1]

    canvas.text, canvas.paragraph = noting(canvas.text), noting(canvas.paragraph)
    rig.frame()
    del canvas.text, canvas.paragraph
    return "\n".join(said)


def lines_logged(caplog):
    assert not any(each.exc_info or "\n" in each.getMessage() for each in caplog.records)
    return caplog.messages
