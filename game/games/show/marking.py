"""The host's presses when only people can tell what scores: one for each person who does."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial

from game.engine.devices import CHOICES, KEYBOARD, Action, Device
from game.engine.offers import Look, Offer, Reach, Tone, Who, on
from game.engine.pages import Page
from game.games.shared.pages import card_page, waiting_for_the_host
from game.games.show.stages import Showrunner

# A desk has the button that laughs at it, except that South is kept for Done.
_DESK_BUTTONS = tuple(Action.SHOULDER if each is Action.SOUTH else each for each in CHOICES)
_HOSTS_OWN_DEVICE = Who(host=True, barred=(KEYBOARD,))
_READ_THE_PAPERS_MS = 1000  # Done is dead for this long, since the same button ended the clock


def person_offers(
    director: Showrunner,
    labels: Mapping[int, str],
    ticked: Collection[int],
    press: Callable[[int], object],
) -> Iterator[Offer]:
    """A press for each seat in `labels`: a button, or on the keyboard the number of its desk."""
    for seat, label in labels.items():
        desk = director.state.seats.index(seat)
        offer = Offer(
            f"mark/{seat}",
            label,
            partial(press, seat),
            _HOSTS_OWN_DEVICE,
            reach=Reach((_DESK_BUTTONS[desk],)),
            look=Look(Tone.CHOICE, hint="Tick", seat=seat, chosen=seat in ticked),
            odds=0.2,
        )
        yield offer
        # A TV remote counts as the keyboard and has no numbers, so the keyboard has a cursor too.
        yield offer._replace(who=on(KEYBOARD), reach=Reach(choice=desk, place=(0, desk)))


def done_offers(label: str, done: Callable[[], object]) -> Iterator[Offer]:
    offer = Offer(
        "done",
        label,
        done,
        _HOSTS_OWN_DEVICE,
        delay=_READ_THE_PAPERS_MS,
        reach=Reach((Action.SOUTH,)),
        look=Look(Tone.GO),
        odds=1,
    )
    yield offer
    yield offer._replace(who=on(KEYBOARD), reach=Reach(place=(1, 0), first=True))


def change_a_verdict(change: Callable[[], object]) -> Offer:
    """Its buttons are ones that never laugh."""
    reach = Reach((Action.LEFT,), key="←")
    return Offer("object", "Change a verdict", change, reach=reach, look=Look(Tone.QUIET))


def marking_page(director: Showrunner, device: Device, question: str) -> Page:
    if device == director.table.host:
        return card_page(director, question, "Tap each of them, and then Done.")
    on_paper = director.card.on_paper & set(director.seats_on(device))
    title = "Hold up your answer!" if on_paper else question
    return card_page(director, title, waiting_for_the_host(director, "to mark the answers"))
