"""What the tests of things going wrong have in common."""

from game.engine.devices import CHOICES
from game.party.menus.pads import claim_choice


def come_back(rig, number):
    """A fresh controller presses the button shown for that seat."""
    pad = rig.plug_in()
    rig.wait(100)
    rig.tap(CHOICES[claim_choice(rig.evening, rig.table[number])], pad)
    rig.wait(100)
    return pad


def running(rig):
    return rig.match.clock_running and not rig.gate.menus


def lines_logged(caplog):
    assert not any(each.exc_info or "\n" in each.getMessage() for each in caplog.records)
    return caplog.messages
