"""The Star picks a Co-Star. In sudden death, the table picks both actors."""

from dataclasses import replace

from game.engine.beats import Beat, Script
from game.engine.counting import counted
from game.engine.devices import Action, Device
from game.engine.offers import HOST, Caution, Offer, Reach, host_or
from game.engine.pages import Page
from game.games.doubletake import cues, lines
from game.games.doubletake.people import Directing, name_offers, performer, with_a_cursor
from game.games.doubletake.rules import moves
from game.games.doubletake.rules.views import CastingView, view

_AN_INTRODUCTION = 3500  # ms


def casting(director: Directing, unhurried: bool) -> Script:
    """With nobody to choose between it casts by itself, unless `unhurried`, as after an undo."""
    state = director.state
    chosen: list[int] = [] if state.sudden_death else [state.star]
    wanted = min(2, len(chosen) + len(state.castable))
    while len(chosen) < wanted:
        had = len(chosen)
        yield from _choice(director, chosen, unhurried)
        if len(chosen) == had:
            return
    if state.sudden_death:
        director.play(moves.ChooseActors(tuple(chosen)))
    else:
        director.play(moves.ChooseCoStar(chosen[1]))


def _choice(director: Directing, chosen: list[int], unhurried: bool) -> Script:
    """Add one to `chosen`, unless someone comes or goes first."""
    state, had = director.state, len(chosen)
    candidates = [seat for seat in state.castable if seat not in chosen]
    forced = len(candidates) == 1

    def choose(seat: int) -> None:
        chosen.append(seat)
        director.move_on()

    def interrupted() -> bool:
        wishes = any(seat.wish for seat in director.table.seats)
        return bool(director.state.winners) or (wishes and state.between_turns)

    def offers() -> list[Offer]:
        who = HOST if state.sudden_death else host_or(state.star)
        names = _described(director, name_offers(director, "cast", candidates, choose, who))
        return [*with_a_cursor(names, "Cast"), *share_the_win(director, Action.SHOULDER)]

    def page(device: Device) -> Page | None:
        if state.star in director.seats_on(device) and not (state.sudden_death or forced):
            return Page("You’re the Star!", "Choose your Co-Star.", mood="cheer")
        return None

    if not (state.sudden_death or forced):
        director.say(lines.STAR, name=performer(director, state.star))
    moves_on = forced and not unhurried
    only = performer(director, candidates[0]).shown if forced else ""
    cue = cues.Casting(tuple(chosen), tuple(performer(director, s).shown for s in chosen), only)
    yield Beat(
        cue,
        _question(cue, bool(state.sudden_death)),
        lasts=_AN_INTRODUCTION if moves_on else None,
        until=interrupted,
        offers=offers,
        waits_for=lambda: [] if state.sudden_death else [state.star],
        page=page,
    )
    if moves_on and len(chosen) == had and not interrupted():
        chosen.extend(candidates)


def _described(director: Directing, names: list[Offer]) -> list[Offer]:
    """The suggestion, a partner whom the Star has not had, takes the usual button."""
    seen = view(director.state)
    assert isinstance(seen, CastingView)
    suggested = min(names, key=lambda offer: offer.look.seat not in seen.new_partners)
    described = []
    for offer in names:
        assert offer.look.seat is not None
        new = seen.sheet and offer.look.seat in seen.new_partners
        detail = counted(seen.cards[offer.look.seat], "card", "cards") + (
            ", new partner" if new else ""
        )
        buttons = (Action.SOUTH,) if offer is suggested else offer.reach.buttons
        described.append(
            replace(
                offer,
                reach=replace(offer.reach, buttons=buttons, first=offer is suggested),
                look=replace(offer.look, detail=detail),
            )
        )
    return described


def _question(cue: cues.Casting, sudden_death: bool) -> str:
    only = cue.only_choice
    if not cue.chosen:
        return f"{only} acts both halves." if only else "Who will act?"
    first = cue.performers[0]
    if only:
        return f"{first} acts with {only}."
    return f"Who will act with {first}?" if sudden_death else f"{first}, pick your Co-Star."


def share_the_win(director: Directing, *buttons: Action) -> list[Offer]:
    def share() -> None:
        director.play(moves.ShareWin())
        director.move_on()

    caution = Caution("Share the win?", "The game ends, and everyone wins.", "Share it", "Play on")
    offer = Offer("share", "Share the win", share, caution=caution, reach=Reach(buttons))
    return [offer] if director.state.all_tied else []
