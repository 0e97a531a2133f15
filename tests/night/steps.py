"""Short cuts for a night of their own."""

from game.games.shared.rules.cards import Blank
from game.games.show.rules.settings import Length
from tools.rigs.lounge import phone, take_a_usual_offer


def start_show(room, devices=None, **options):
    return room.start("show", devices, **{"show_length": Length.SHORT, **options})


def watcher(room, number=20):
    """A phone that has joined the audience."""
    room.table.connected.add(device := phone(number))
    room.take("watch", device)
    return device


def open_form(room, device, about):
    room.take("write", device)
    room.take("about", device, str(room.offers(device)["about"].do.labels.index(about)))


def write(room, device, about, text, signed=None):
    open_form(room, device, about)
    room.draft("card", device, text)
    if signed:
        room.draft("writer", device, signed)
    room.take_each("send", "back", by=device)


def rush_until(room, done):
    """Play as a table usually does, with no frames even if there is a TV."""
    for _ in range(5000):
        if done():
            return
        take_a_usual_offer(room.gate, room.chance)
        room.gate.tick(500)
    raise TimeoutError(room.match.beat.words)


def blanks_dealt(room, done=None):
    """Play on, to the end unless told otherwise, and list each blank card as it was dealt."""
    dealt = []

    def note_and_look():
        stage = room.match.state.stage
        if isinstance(stage, Blank) and not (dealt and dealt[-1].card is stage.card):
            dealt.append(stage)
        return done(dealt) if done else room.match.state.winners

    rush_until(room, note_and_look)
    return dealt


def sentence(blank):
    return blank.names.fill(blank.card.text)
