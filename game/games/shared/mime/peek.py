"""The card on the TV, which comes up only once the audience has been told to look away."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.beats import Beat, Script
from game.engine.devices import Action
from game.engine.offers import Look, Offer, Reach, Tone
from game.games.shared.mime import cues, lines, pages
from game.games.shared.mime.card import CardInPlay
from game.games.shared.mime.rules import moves
from game.games.shared.mime.view import Source

WARNING_MS = 3000  # no press shortens it
FIRST_LOOK_MS = 30_000
ANOTHER_LOOK_MS = 10_000


def put_the_card_up(card: CardInPlay) -> Script:
    """Warn the audience, and set `card.on_tv` unless a pause breaks into the warning."""
    if card.source is Source.BACKS:
        warning, headline = lines.BACKS_TO_THE_TV, "Audience, backs to the TV!"
    else:
        warning, headline = lines.EYES_SHUT, "Audience, eyes shut!"
    card.looking_away = True
    card.director.say(warning)
    yield Beat(
        cues.LookingAway(),
        headline,
        WARNING_MS,
        page=partial(pages.looking_away, card),
        paused=partial(break_off, card),
    )
    if card.looking_away:
        card.on_tv = card.has_been_read = True


def look_at_the_card(card: CardInPlay, lasts_ms: int | None, go: Callable[[], Offer]) -> Script:
    """One look, with the clock stopped. The caller takes the card down again."""

    def offers() -> Iterator[Offer]:
        yield go()
        yield from phrase_steps(card, Action.UP, Action.DOWN)

    yield from put_the_card_up(card)
    if card.on_tv:
        yield Beat(
            card.card_up(),
            "Audience, no looking at the TV!",
            lasts_ms,
            offers=offers,
            waits_for=card.awaited,
            page=partial(pages.looking_away, card),
            paused=partial(break_off, card),
        )


def take_the_card_down(card: CardInPlay) -> None:
    """Hide the card, and tell an audience that is looking away to look back."""
    card.on_tv = False
    if card.looking_away:
        card.looking_away = False
        card.director.cue(cues.EyesOpen())
        card.director.say(lines.TURN_ROUND if card.source is Source.BACKS else lines.EYES_OPEN)


def break_off(card: CardInPlay) -> None:
    """A menu has opened. After that, nobody can be counted on to be looking away."""
    if card.looking_away:
        card.director.move_on()
        take_the_card_down(card)


def phrase_steps(card: CardInPlay, *arrows: Action) -> Iterator[Offer]:
    """Offers to move up or down the card. They name no phrase: the host's phone lists them."""
    played = card.round
    live = [number for number, line in enumerate(played.lines) if line.live]
    if len(live) < 2:
        return
    for arrow in arrows:
        word, step = ("Previous", -1) if arrow is Action.UP else ("Next", 1)
        to = live[(live.index(played.current) + step) % len(live)]
        yield Offer(
            word.lower(),
            f"{word} phrase",
            partial(card.director.play, moves.ChoosePhrase(to)),
            card.callers,
            delay=0,
            reach=Reach((arrow,)),
            look=Look(Tone.QUIET, hint="Phrase"),
        )
