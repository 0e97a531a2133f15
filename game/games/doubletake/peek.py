"""The card on the TV: only once the audience has been told to look away."""

from collections.abc import Callable, Generator, Iterator
from functools import partial

from game.engine.beats import Beat, Script
from game.engine.devices import Action
from game.engine.offers import Look, Offer, Reach, Tone
from game.games.doubletake import cues, lines
from game.games.doubletake.card import CardInPlay
from game.games.doubletake.options import CardWay
from game.games.doubletake.rules import moves

WARNING = 3000  # ms, which no press shortens
FIRST_LOOK = 30_000
ANOTHER_LOOK = 10_000


def warning(card: CardInPlay) -> Generator[Beat, None, bool]:
    """True if it ran its course. After a pause, nobody can be counted on to be looking away."""
    director, broken = card.director, []

    def paused() -> None:
        broken.append(True)
        break_off(card)

    backs, card.looking_away = card.way is CardWay.BACKS, True
    director.say(lines.BACKS_TO_THE_TV if backs else lines.EYES_SHUT)
    headline = "Audience, backs to the TV!" if backs else "Audience, eyes shut!"
    yield Beat(cues.LookingAway(*card.staging), headline, WARNING, paused=paused)
    return not broken


def peek(card: CardInPlay, lasts: int | None, go: Callable[[], Offer] | None = None) -> Script:
    """One look, with the clock stopped. With `go`, the acting can start while the card is up."""
    director = card.director

    def offers() -> Iterator[Offer]:
        hide = partial(Offer, "hide", do=director.move_on, who=card.crew)
        if go:
            yield go()
            buttons = (Action.SHOULDER, Action.LEFT)
            yield hide(label="Hide the card", reach=Reach(buttons, key="Space or ←"))
        else:
            yield hide(
                label="Done",
                odds=1,
                reach=Reach((Action.SOUTH, Action.SHOULDER)),
                look=Look(Tone.GO),
            )
        yield from phrase_steps(card, Action.UP, Action.DOWN)

    if (yield from warning(card)):
        card.seen = True
        yield Beat(
            cues.CardUp(*card.staging, card.secret),
            "Audience, no looking at the TV!",
            lasts,
            offers=offers,
            waits_for=lambda: card.actors[:1],
            paused=partial(break_off, card),
        )


def break_off(card: CardInPlay) -> None:
    """A menu has covered the card, and the audience cannot see that for itself."""
    card.director.move_on()
    eyes_open(card)


def eyes_open(card: CardInPlay) -> None:
    if card.looking_away:
        card.looking_away = False
        card.director.cue(cues.EyesOpen())
        card.director.say(lines.TURN_ROUND if card.way is CardWay.BACKS else lines.EYES_OPEN)


def phrase_steps(card: CardInPlay, *buttons: Action) -> list[Offer]:
    """They name no phrase, since the host's phone lists them too."""
    seen = card.view
    live = [number for number, line in enumerate(seen.lines) if line.live]

    def step(button: Action) -> Offer:
        name, by = ("Previous", -1) if button is Action.UP else ("Next", 1)
        to = live[(live.index(seen.current) + by) % len(live)]
        do = partial(card.director.play, moves.ChoosePhrase(to))
        quiet = partial(Offer, who=card.crew, delay=0, look=Look(Tone.QUIET, hint="Phrase"))
        return quiet(name.lower(), f"{name} phrase", do, reach=Reach((button,)))

    return [step(button) for button in buttons] if len(live) > 1 else []
