"""Laughs: each device has one to give while a blank card's answers are on show.

All four face buttons laugh, so whatever the host does meanwhile is on the arrows.
"""

from collections.abc import Sequence
from functools import partial

from game.engine.counting import counted
from game.engine.cues import Award
from game.engine.devices import Action, Device
from game.engine.offers import Look, Offer, Reach, ToldWho, Tone, Who
from game.engine.pages import Page
from game.engine.players import listed
from game.games.shared import cues
from game.games.shared.director import AnyCardDirector
from game.games.shared.pages import card_page, own_seat
from game.games.shared.rules.cards import bare
from game.games.shared.rules.laughs import LaughTally, may_laugh_at
from game.games.shared.rules.moves import Laugh

Owners = tuple[int, ...]  # the seats that gave one answer

LAST_LAUGHS_MS = 3000  # after the last answer has landed
LAUGH_BUTTONS = (Action.SOUTH, Action.EAST, Action.WEST, Action.NORTH)
_FIRST_LOOK_MS = 500  # a host who hammers Next still lets the room see each answer
_ODDS_OF_A_LAUGH = 0.02
_SILLY_ANSWERS = 3  # scripted players laugh at these, which a card lists last


def laugh_offers(
    director: AnyCardDirector, shown: Sequence[Owners], on_show: Owners | None
) -> list[Offer]:
    """A phone has a button for each answer so far. A press laughs at the one `on_show`."""
    return [
        _offer(director, owners, Reach(LAUGH_BUTTONS) if owners == on_show else Reach())
        for owners in shown
    ]


def laugh_offers_by_desk(director: AnyCardDirector, shown: Sequence[Owners]) -> list[Offer]:
    """For answers that are held up together: each desk has a button of its own."""
    seats = director.state.seats
    return [
        _offer(director, (seat,), Reach(choice=seats.index(seat)))
        for seat in sorted((seat for owners in shown for seat in owners), key=seats.index)
    ]


def is_a_laugh(offer: Offer) -> bool:
    """Whether an offer is one of these. Nothing else in a game is open to every phone."""
    return offer.who.phones


def next_answer(director: AnyCardDirector) -> Offer:
    """The host's way to hurry a reveal."""
    return Offer(
        "next",
        "Next",
        director.move_on,
        delay=_FIRST_LOOK_MS,
        reach=Reach((Action.RIGHT,)),
        look=Look(Tone.QUIET),
    )


def laugh_page(
    director: AnyCardDirector, device: Device, shown: Sequence[Owners], title: str, answer: str = ""
) -> Page:
    """A phone's page while it can laugh, which says where its laugh is."""
    own = own_seat(director, device)
    given = director.blank.laughs.get(_device_key(device))
    if given:
        owners = next((each for each in shown if given.seat in each), (given.seat,))
        note = f"Your laugh is on {_described(director, owners)}. Tap another to move it."
    elif any(own not in owners for owners in shown):
        note = "Tap the answer that makes you laugh most."
    else:
        note = "You’re waiting for the next answer."
    return card_page(director, title, note, "laugh" if given else "", answer)


def laugh_award(tally: LaughTally) -> Award | None:
    if not (seats := tally.funniest):
        return None
    return Award("Funniest", seats, counted(tally.totals[seats[0]], "laugh", "laughs"))


def _offer(director: AnyCardDirector, owners: Owners, reach: Reach) -> Offer:
    table = director.table
    people = director.state.people
    devices = (table[seat].device for seat in owners if seat in people)
    barred = tuple(each for each in devices if each and own_seat(director, each) is not None)
    names = listed([director.name(seat) for seat in owners])
    text = director.blank.text_of(owners)
    silly = text in director.blank.card.answers[-_SILLY_ANSWERS:]
    return Offer(
        f"laugh/{owners[0]}",
        f"😂 {text or names}",
        ToldWho(partial(_laugh, director, owners[0])),
        Who(host=True, seated=True, phones=True, barred=barred),
        delay=0,
        steady=True,
        odds=_ODDS_OF_A_LAUGH if reach.buttons and silly else 0,
        reach=reach,
        look=Look(Tone.CHOICE, hint="Laugh", detail=names if text else "", seat=owners[0]),
    )


def _laugh(director: AnyCardDirector, seat: int, device: Device) -> None:
    blank = director.blank
    own = own_seat(director, device)
    given = blank.laughs.get(_device_key(device))
    # A refusal would tell the room that this player's hidden answer is the same one.
    if may_laugh_at(blank, seat, own) and not (given and given.seat == seat):
        director.play(Laugh(_device_key(device), seat, own))
        director.cue(cues.LaughGiven(seat))


def _device_key(device: Device) -> str:
    return f"{device.kind}/{device.id}"


def _described(director: AnyCardDirector, owners: Owners) -> str:
    text = director.blank.text_of(owners)
    return f"“{bare(text)}”" if text else f"{director.name(owners[0])}’s answer"
