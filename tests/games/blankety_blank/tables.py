"""Ways to get a game to some stage, in a lounge or on the rig. Ann has the first turn."""

from game.engine.devices import KEYBOARD
from game.games.blankety_blank import cues
from game.games.blankety_blank.game import GAME
from game.games.blankety_blank.options import BlanketyOptions, Length
from game.games.blankety_blank.rules.settings import Style
from tools.rigs.lounge import NAMES, pad, phone

ANN, BOB, CY, DI = range(4)
PADS, PHONES = [pad(n) for n in range(8)], [phone(n) for n in range(8)]


def start(room, devices, style=Style.PICK, length=Length.QUICK, explained=True):
    for device, name in zip(devices, NAMES, strict=False):
        room.table.connected.add(device)
        room.table.add(device, name)
    chosen = room.evening.options(BlanketyOptions)
    chosen.style, chosen.length, chosen.first_turn = style, length, ANN
    if explained:
        topics = (*(f"blanks/{each}" for each in Style), "super-match", "head-to-head/False")
        room.evening.explained.update(topics)
    room.evening.start(GAME)
    room.gate.tick(0)
    return devices


def at(room, cue):
    return cue in (room.match.beat.cue, type(room.match.beat.cue))


def wait_for(room, done, step=200):
    """No press is made, and nothing is drawn."""
    for _ in range(1500):
        if done():
            return
        room.gate.tick(step)
    raise TimeoutError(f"still at: {room.gate.page(KEYBOARD).title}")


def reach(room, cue):
    wait_for(room, lambda: at(room, cue))


def live(room, device):
    return [offer.id for offer in room.gate.offers(device) if offer.live]


def take(room, offer_id, device=None, text="", draft=False):
    device = device or room.table.host
    wait_for(room, lambda: offer_id in live(room, device))
    room.gate.act(device, offer_id, text, draft)


def answer(room, *answers):
    """In seat order: a number to pick, words to type, or None to give no answer."""
    reach(room, cues.Thinking)
    for seat, given in enumerate(answers):
        if isinstance(given, int):
            take(room, f"answer/{seat}/{given}", room.table[seat].device)
        elif given:
            take(room, f"answer/{seat}", room.table[seat].device, given)


def turn(room, *answers):
    answer(room, *answers)
    reach(room, cues.CountersFly)


def to_the_super_match(room):
    """With three people at the Quick length. Returns its card."""
    turn(room, 0, 0, 0)
    reach(room, cues.Guessing)
    return room.match.state.stage.card


def to_the_head_to_head(room):
    to_the_super_match(room)
    take(room, "gold/3")
    reach(room, cues.Picking)


def red(room):
    return [room.match.state.red[seat] for seat in room.match.people]


def voice(room):
    """Turn it on. Returns a list that grows by each clip's words as they are queued."""
    presenter, spoken = room.evening.presenter, []
    add = presenter._add

    def noting(speech):
        spoken.append(speech.words)
        add(speech)

    presenter.voiced, presenter._add = True, noting
    return spoken


def script(room):
    """Returns a list that grows by each `Lines` that the presenter is given from the start on."""
    presenter, said = room.evening.presenter, []
    say = presenter.say

    def noting(lines, **slots):
        said.append(lines)
        say(lines, **slots)

    presenter.say = noting
    return said
