"""A box of decks so small that a test knows every card in it."""

from game.cards.kinds import BlankCard, DoubleTakeCard, Kind, SuperMatchCard
from game.cards.writing import write_deck
from tests.rules.tables import BLANK, SUPER_MATCH, WEATHER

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
