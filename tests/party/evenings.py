"""A box of small decks, and short ways to play at a `Lounge` or a `Rig`."""

from game.cards.dealing import Pile
from game.cards.kinds import BlankCard, DoubleTakeCard, Kind, SuperMatchCard
from game.cards.writing import write_deck
from game.engine.devices import KEYBOARD
from game.engine.table import Table
from game.games.blankety_blank.rules.settings import Style
from game.games.catalogue import GAMES
from tests.rules.tables import ANN, BLANK, NAMES, SUPER_MATCH, WEATHER
from tools.rigs.lounge import pad, phone

GAME = {game.id: game for game in GAMES}
PADS = tuple(map(pad, range(8)))
PHONES = tuple(map(phone, range(8)))
SHARING = (PADS[0], KEYBOARD, KEYBOARD)
PANELLIST = None
VISITORS = ("vicar", "mayor", "plumber", "dentist", "postman", "judge")


def fill_box(folder):
    """Six blank cards, pink and yellow by turns; two gold Super Matches; three DoubleTakes."""
    blanks = [
        BlankCard(f"The {visitor} arrived on a ___.", ("pink", "yellow")[n % 2], BLANK.answers)
        for n, visitor in enumerate(VISITORS)
    ]
    matches = [SuperMatchCard(text, "gold", SUPER_MATCH.answers) for text in ("Tea ___", "Egg ___")]
    acts = [DoubleTakeCard(name, WEATHER.phrases) for name in ("Weather", "Forecast", "Outdoors")]
    for kind, cards in zip(Kind, (blanks, matches, acts), strict=True):
        write_deck(folder / f"{kind}.yaml", kind.title(), kind, "family", cards)


def seat(table, devices):
    for name, device in zip(NAMES, devices, strict=False):
        table.add(device, name)
    table.connected |= set(filter(None, devices))
    return table


def table_of(*devices):
    return seat(Table(), devices)


def holder_of(room, name):
    """The preferences, or the options of whichever game has a choice of that name."""
    parts = (room.evening.preferences, *room.evening.household.options.values())
    return next(part for part in parts if hasattr(part, name))


def choose(room, **chosen):
    for name, value in chosen.items():
        setattr(holder_of(room, name), name, value)


def start(room, devices=PADS[:3], game="blankety-blank", **chosen):
    """Begin a game, with Ann first if it can be chosen. Seats that are there already are used."""
    if room.table.seats:
        room.table.connected |= {each.device for each in room.table.people}
    else:
        seat(room.table, devices)
    choose(room, **{"style": Style.PICK, "first_turn": ANN, **chosen})
    room.evening.start(GAME[game])
    room.gate.tick(0)
    return room.match


def started(room, *given, **chosen):
    start(room, *given, **chosen)
    return room


def blanks_unseen(household):
    return household.library.count(Pile(Kind.BLANKS))[0]


def offered(room, device=None):
    return {offer.id: offer for offer in room.gate.offers(device or room.table.host)}


def live(room, device=None):
    return [name for name, offer in offered(room, device).items() if offer.live]


def press(room, *offer_ids, by=None):
    for offer_id in offer_ids:
        room.take(offer_id, by)


def on_tv(room):
    return type(room.gate.on_tv).__name__


def stage(room):
    return type(room.match.state.stage).__name__


def hurry_until(room, done):
    """The host skips whatever would end by itself."""

    def skipping():
        if not (arrived := done()) and room.match.beat.lasts is not None and not room.gate.menus:
            room.match.move_on()
        return arrived

    room.wait_until(skipping)


def to_the_clock(room):
    hurry_until(room, lambda: room.match.clock_running)


def answering(room, devices=PADS[:3], **chosen):
    start(room, devices, **chosen)
    to_the_clock(room)
    return room.match


def answer(room, number, word):
    options, device = room.match.state.stage.options, room.table[number].device
    if options:
        room.take(f"answer/{number}/{options.index(word)}", device)
    else:
        room.take(f"answer/{number}", device, word)


def turn(room, answers):
    """One word for each person present, and on until the counters have been won."""
    to_the_clock(room)
    played = room.match.state.played
    for number, word in zip(room.match.state.present, answers.split(), strict=True):
        answer(room, number, word)
    hurry_until(room, lambda: room.match.state.played > played)


def win(room):
    """Ann wins a last round of Blankety Blank."""
    press(room, "pause", "last-round", "yes")
    turn(room, "donkey donkey donkey")
    hurry_until(room, lambda: room.match.beat.final)


def first_like(room, start, device=None):
    """Wait for an offer whose id begins like that."""

    def among(names):
        return next((name for name in names if name.startswith(start)), None)

    hurry_until(room, lambda: among(offered(room, device)))
    room.wait_until(lambda: among(live(room, device)))
    return among(live(room, device))


def go(room):
    """From DoubleTake's casting to its running clock."""
    while not room.match.clock_running:
        room.take(first_like(room, ("cast/", "way/printed", "uncover", "look", "go")))


def acting(room, devices=PADS[:4], **chosen):
    start(room, devices, "doubletake", **chosen)
    go(room)
    return room.match


def moment(save):
    return save.history.state, save.history.clock, save.history.undo_label


def resume(room, by=KEYBOARD):
    """Continue the latest game, with all its devices back."""
    room.evening.resume(room.evening.household.unfinished[0], by)
    room.table.connected |= {each.device for each in room.table.people}
    room.gate.tick(0)
    return room.match


def carry_on(room):
    resume(room)
    room.take("back")
    return room.match
