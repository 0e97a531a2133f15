"""What each phone says to its owner during a mime."""

from game.engine.counting import counted
from game.engine.devices import Device
from game.engine.pages import Page
from game.games.shared.mime.card import CardInPlay
from game.games.shared.mime.view import Source

RECAP_GOES_ON = "Waiting for the presenter to go through the card."


def briefing(card: CardInPlay, phone: Device) -> Page:
    if phone in card.phones:
        return _the_card(card, phone)
    if card.source is Source.PEEK and not card.seen and not card.director.seats_on(phone):
        return Page(
            "Will you lend this phone?", "It shows the actors their card, and needs no seat."
        )
    doing = "to say “Go!”" if card.seen else "to read the card"
    return waiting(card, phone, f"{card.billing} {doing}")


def looking_away(card: CardInPlay, phone: Device) -> Page:
    if _is_acting(card, phone):
        return Page("Your card is on the TV", "Read it while the audience looks away.", awake=True)
    title = "Turn your back to the TV" if card.source is Source.BACKS else "Shut your eyes!"
    note = f"You are waiting for {card.billing} to read the card."
    return Page(title, note, mood="eyes_shut")


def curtain_up(card: CardInPlay, phone: Device) -> Page:
    if _is_acting(card, phone):
        return _the_card(card, phone)
    return waiting(card, phone, f"{card.billing} to begin")


def acting(card: CardInPlay, phone: Device) -> Page:
    if _is_acting(card, phone):
        return _the_card(card, phone)
    if not _is_guessing(card, phone):
        return waiting(card, phone, f"{card.billing} to finish")
    if len(card.round.guessers) == 1:
        note = "Shout out the whole phrase. You need no button: every right guess is yours."
    elif phone in card.callers.barred:
        note = "Shout out the whole phrase. When they say “Correct”, you tap to claim it."
    else:
        note = "Shout out the whole phrase. You also tap “Correct” for the actors."
    return Page("You’re guessing!", note, card=card.round.card.category, awake=True)


def recap(card: CardInPlay, phone: Device, note: str = RECAP_GOES_ON) -> Page:
    """What the phone's owner has won by this mime, over a `note` of what to do or wait for."""
    points = card.round.points
    seats = [seat for seat in card.director.seats_on(phone) if seat in points]
    if not seats or card.terms.tie_break():
        return Page("Here’s what you were watching", note)
    won = sum(points[seat] for seat in seats)
    if won > 0:
        return Page(f"You win {counted(won, 'point', 'points')}", note, mood="cheer")
    if won < 0:
        return Page(f"You lose {counted(-won, 'point', 'points')}", note, mood="sulk")
    return Page("No points for you this time", note)


def naming(card: CardInPlay, phone: Device, question: str, claimable: bool = True) -> Page:
    """While the room is asked who is to score for a phrase, with the clock stopped."""
    if claimable and any(seat in card.claimants for seat in card.director.seats_on(phone)):
        return Page(question, "If it was you, say so below.")
    if card.director.table.may(phone, card.callers):
        return Page(question, "You decide: tap their name.")
    return waiting(card, phone, f"{card.billing} to say who scores")


def waiting(card: CardInPlay, phone: Device, for_whom: str) -> Page:
    """The page of a phone that has nothing to do just now."""
    if _is_acting(card, phone):
        title = "You’re on stage"
    elif _is_guessing(card, phone):
        title = "You’re guessing"
    else:
        title = "You’re watching this one"
    return Page(title, f"Waiting for {for_whom}.", card=card.round.card.category, awake=True)


def _is_acting(card: CardInPlay, phone: Device) -> bool:
    return phone in card.showing or any(s in card.actors for s in card.director.seats_on(phone))


def _is_guessing(card: CardInPlay, phone: Device) -> bool:
    return any(seat in card.round.guessers for seat in card.director.seats_on(phone))


def _the_card(card: CardInPlay, phone: Device) -> Page:
    """The page of a phone that holds the card, covered or not."""
    played = card.round
    category = played.card.category
    if phone not in card.showing:
        if _is_acting(card, phone):
            title, note = "Your card is ready", "Keep it where the audience cannot see it."
        else:
            title, note = f"Pass me to {card.billing}", "Tap below only if you are acting."
        return Page(title, note, card=category, awake=True)
    actors = [seat for seat in card.director.seats_on(phone) if seat in card.actors]
    if played.black == played.white:
        half, note = "both", "You act both halves, one after the other."
    elif len(actors) == 1:
        half = "black" if actors == [played.black] else "white"
        note = f"You act the {half} halves."
    else:
        black, white = card.performer(played.black).shown, card.performer(played.white).shown
        half, note = "both", f"{black}, you act the black halves. {white}, you act the white."
    return Page(category, note, half=half, mood="mime", awake=True)
