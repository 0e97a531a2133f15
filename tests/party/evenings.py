"""A box of small decks, and short ways to seat a party and play at it."""

from game.cards.kinds import BlankCard, DoubleTakeCard, Kind, SuperMatchCard
from game.cards.writing import write_deck
from game.engine.moves import CallLastRound, CarryOn, Settle
from game.games.blankety_blank.rules import moves as blankety_moves
from game.games.blankety_blank.rules.settings import Style
from game.games.doubletake.rules import moves as doubletake_moves
from game.party.controls import KEYBOARD
from game.party.either_game import Game
from game.engine.table import Table
from tests.rules.tables import ANN, BLANK, NAMES, SUPER_MATCH, WEATHER

PADS = tuple(f"pad:{number}" for number in range(8))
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


def start(party, devices=PADS[:3], **chosen):
    """Begin a game with Ann first. Remembered seats are used if there are any."""
    if not party.table.seats:
        seat(party.table, devices)
    for name, value in {"style": Style.PICK, **chosen}.items():
        setattr(party.preferences, name, value)
    party.first = party.first_star = ANN
    party.start()
    return party.show


def start_doubletake(party, devices=PADS[:4], **chosen):
    return start(party, devices, game=Game.DOUBLETAKE, **chosen)


def start_sharing(party, **chosen):
    """Ann has a controller; Bob and Cy share the keyboard."""
    return start(party, (PADS[0], KEYBOARD, KEYBOARD), **chosen)


def reveal(show, answers):
    """One word a seat; a dash is no answer."""
    show.start_clock()
    for player, word in zip(show.view.players, answers.split(), strict=True):
        if word != "-":
            show.play(blankety_moves.LockAnswer(player.seat, word))
    show.stop_clock()


def turn(show, answers):
    reveal(show, answers)
    show.play(Settle())
    show.play(CarryOn())


def super_match(show, gold):
    show.start_clock()
    show.stop_clock()
    for move in (blankety_moves.MarkGold(gold), Settle(), CarryOn()):
        show.play(move)


def win(show):
    """Ann wins a last round of Blankety Blank."""
    show.play(CallLastRound())
    turn(show, "donkey donkey donkey")


def go(show, co_star):
    show.play(doubletake_moves.ChooseCoStar(co_star))
    show.start_clock()


def write_points(show):
    show.stop_clock()
    for move in (doubletake_moves.ShowRecap(), Settle(), CarryOn()):
        show.play(move)


def moment(save):
    return save.history.state, save.history.clock, save.history.undo_label
