"""One seat's screen in DoubleTake."""

from dataclasses import replace

from game.engine.players import listed, name_of
from game.games.doubletake.rules import moves
from game.games.doubletake.rules.state import Step
from game.games.doubletake.rules.views import ActingView, CastingView, DoubleTakeView, SecretCard
from game.phones.room import OnAir
from game.phones.screen import Button, Do, Screen

_LOGO = "logo-doubletake"


def score(view: DoubleTakeView, seat: int) -> tuple[tuple[str, str], ...]:
    return (("points", str(view.points[seat])),)


def screen(view: DoubleTakeView, on_air: OnAir, seat: int, stamp: str) -> Screen:
    if isinstance(view, CastingView) and not view.sudden_death:
        return _casting(view, seat, stamp)
    if not isinstance(view, ActingView) or view.step is Step.RECAP:
        return Screen("watch", "Look at the TV", art=_LOGO)
    card = on_air.secrets[seat].card
    if card and view.step is not Step.CUT:
        shown = _actor(view, seat, card, stamp)
    elif seat in view.guessers and (view.step is not Step.CUT or on_air.claiming):
        shown = _guesser(view, seat, on_air.claiming, stamp)
    else:
        shown = Screen("watch", "Cut!" if view.step is Step.CUT else "Look at the TV", art=_LOGO)
    return replace(shown, timed=view.step in (Step.ACTING, Step.RULING))


def _casting(view: CastingView, seat: int, stamp: str) -> Screen:
    if seat != view.star:
        star = name_of(view.players, view.star)
        return Screen("wait", f"{star} is the Star", "They are choosing a Co-Star.", _LOGO)
    choices = tuple(
        Button(
            name_of(view.players, each),
            f"{stamp}/cast/{each}",
            moves.ChooseCoStar(each),
            seat=each,
            detail="New partner" if view.sheet and each in view.new_partners else "",
        )
        for each in view.castable
    )
    return Screen("cast", "You’re the Star!", "Choose your Co-Star.", choices=choices, busy=True)


def _actor(view: ActingView, seat: int, card: SecretCard, stamp: str) -> Screen:
    open_to_calls = view.step is Step.ACTING and not view.decided
    choosing = open_to_calls or view.step is Step.BRIEFING
    phrases = []
    for n, (phrase, line) in enumerate(zip(card.phrases, view.lines, strict=True)):
        shown = Button(
            phrase.answer,
            look=line.outcome,
            chosen=n == view.current,
            halves=(phrase.black, phrase.white),
        )
        if choosing and line.live:
            shown = replace(shown, id=f"{stamp}/phrase/{n}", deed=moves.ChoosePhrase(n))
        phrases.append(shown)

    half = "both" if card.black == card.white else "black" if seat == card.black else "white"
    note = "You act both halves." if half == "both" else f"You act the {half} halves."
    if view.step is Step.BRIEFING:
        note += " Show your partner, and nobody else."
        buttons: tuple[Button, ...] = (Button("Go!", f"{stamp}/go", Do.START_CLOCK, "go"),)
    else:
        # A call is about one phrase, so both actors making it at once still make one.
        call = f"{stamp}/{view.current}{''.join(line.outcome[0] for line in view.lines)}"
        buttons = (
            Button("Skip", f"{call}/skip", moves.Skip()),
            Button("Half", f"{call}/half", moves.Half()),
            Button("Correct", f"{call}/correct", Do.CORRECT, "correct"),
        )
        if not open_to_calls:
            buttons = tuple(Button(each.label, look=each.look) for each in buttons)
            note = "That settles it!" if view.decided else "Broken rule? The table decides."
    return Screen(
        "act", view.category, note, choices=tuple(phrases), buttons=buttons, half=half, busy=True
    )


def _guesser(view: ActingView, seat: int, claiming: bool, stamp: str) -> Screen:
    actors = listed([name_of(view.players, actor) for actor in view.actors])
    if view.step is Step.BRIEFING:
        return Screen("wait", "Get ready to guess", f"Acting: {actors}.", card=view.category)
    claim = Button("That was me!", look="claim")
    note = "Shout it out. On “Correct”, tap to claim it."
    if claiming and view.latest_guess is not None:
        if seat in view.lines[view.latest_guess].takers:
            claim = Button("It’s yours!", look="claim", chosen=True)
        else:
            claim = replace(claim, id=f"{stamp}/claim/{view.latest_guess}", deed=Do.CLAIM)
    elif view.step is Step.RULING:
        note = "Broken rule? The table decides."
    return Screen("guess", view.category, note, buttons=(claim,))
