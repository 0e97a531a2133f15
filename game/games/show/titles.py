"""What links the show's cards: the opening, each act's title, and the two looks at the scores."""

from dataclasses import replace

from game.engine.beats import Beat, Script
from game.engine.counting import counted
from game.engine.cues import Scores, Standing
from game.engine.devices import Device
from game.engine.pages import Page
from game.games.shared.pages import own_seat
from game.games.show import cues, lines
from game.games.show.options import best_score
from game.games.show.rules.acts import GrandFinal, Spot, SuperMatch
from game.games.show.rules.state import ShowState
from game.games.show.stages import Showrunner, honoured, stakes
from game.games.show.views import RunningOrderView
from game.presenter import common

_SHOW_A_TITLE_MS = 3200
_LOOK_AT_THE_SCORES_MS = 3800
_SPOT_EXPLAINED = "show/spot"


def opening(director: Showrunner) -> Script:
    state = director.state
    presenter = director.presenter
    title = state.settings.title
    presenter.prepare(title, state.prize)
    director.say(lines.OPENING)
    presenter.read(title)
    yield _title(director, cues.Opening(), title or "It’s Telly Night!")
    director.say(lines.STAR_PRIZE, prize=state.prize)
    best = best_score(director.evening, state.began, state.settings.length)
    if state.one_side and best:
        director.say(lines.SCORE_TO_BEAT, points=best)
    elif state.seats != state.people:
        director.say(common.PANELLISTS_SEATED)
    yield _title(director, cues.StarPrize(state.prize), f"Tonight’s star prize: {state.prize}")


def act_begins(director: Showrunner) -> Beat:
    match director.state.act:
        case Spot(star):
            return _calling_down(director, star)
        case SuperMatch():
            director.say(lines.SUPER_MATCH)
            headline, how = "The Super Match", "Everyone plays. The top answer wins 3 points."
        case GrandFinal():
            director.say(lines.GRAND_FINAL)
            headline, how = "The Grand Final", "Score for everyone who says the same as you."
    return replace(
        _title(director, cues.ActBegins(how), headline), page=lambda _: Page(headline, how)
    )


def _calling_down(director: Showrunner, star: int) -> Beat:
    state = director.state
    name = director.name(star)
    if star == state.guest_of_honour and not state.acts_done:
        director.say(lines.GUEST_OF_HONOUR, name=honoured(director, star))
    elif star in state.settings.reigning:
        director.say(lines.REIGNING_CHAMPION, name=director.spoken(star))
    else:
        director.say(lines.CALLING_DOWN, name=director.spoken(star))
    if _SPOT_EXPLAINED not in director.evening.explained and not state.one_side:
        director.evening.explained.add(_SPOT_EXPLAINED)
        director.say(lines.HOW_A_SPOT_WORKS)
    how = f"Give the same answer as {name}, or get the biggest laugh."
    if state.present == (star,):
        how = "Score a point for each of the panel who matches you."
    elif state.one_side:
        how = f"Give the same answer as {name}. You are on one side."

    def page(device: Device) -> Page:
        if star in director.seats_on(device):
            note = "The cards are about you. You score for everyone who gives your answer."
            return Page("You’re the Star!", note, mood="cheer")
        return Page(f"{name}’s spot", how if director.seats_on(device) else "Get ready to laugh.")

    return replace(_title(director, cues.ActBegins(how), f"{name}’s spot"), page=page)


def _title(director: Showrunner, cue: cues.TitleCue, headline: str) -> Beat:
    state = director.state
    view = RunningOrderView(state.settings.title, state.acts_done, state.acts_left)

    def page(device: Device) -> Page:
        you = own_seat(director, device)
        if you is None or state.one_side:
            return Page(headline)
        place = state.order.index(you)
        if place == 0:
            return Page(headline, "You have the first spot.")
        return Page(headline, f"Your spot comes after {director.name(state.order[place - 1])}’s.")

    return Beat(cue, headline, _SHOW_A_TITLE_MS, hurry="Skip", page=page, view=lambda: view)


def standings(state: ShowState) -> tuple[Standing, ...]:
    """The scoreboard. Everyone runs from the start, so that the race retells the show."""
    laughs = state.laughs.totals
    return tuple(
        Standing(seat, points, 0, counted(laughs[seat], "laugh", "laughs") if laughs[seat] else "")
        for seat, points in state.points.items()
    )


def _billing(director: Showrunner) -> str:
    star = director.state.star
    return "the Grand Final" if star is None else f"{director.name(star)}’s spot"


def scores_so_far(director: Showrunner) -> Beat:
    """Half time, or the scores before the last card. They are seen, and not read out."""
    state = director.state
    most = max(state.points.values())
    leaders = [seat for seat in state.people if state.points[seat] == most]
    leader = leaders[0]
    if not state.cards_played:
        title, detail = "Half time", f"Up next: {_billing(director)}"
        director.say(lines.HALF_TIME)
    else:
        title, detail = "One card to go", f"It is worth {stakes(state)}."
        if not state.one_side:
            wording = lines.LAST_CARD_LEVEL if len(leaders) > 1 else lines.LAST_CARD
            director.say(wording, name=director.spoken(leader))
    if state.one_side:
        best = best_score(director.evening, state.began, state.settings.length)
        detail = f"{counted(state.total, 'point', 'points')} so far."
        if best and state.same_side:
            detail += f" The score to beat is {best}."

    def page(device: Device) -> Page:
        you = own_seat(director, device)
        if you is None or state.one_side:
            return Page(title, detail)
        mine = state.points[you]
        behind = state.points[leader] - mine
        note = f"{behind} behind {director.name(leader)}." if behind else "Nobody has more!"
        return Page(f"You have {counted(mine, 'point', 'points')}", note)

    cue = Scores(title, detail, standings(state))
    return Beat(cue, title, _LOOK_AT_THE_SCORES_MS, hurry="Carry on", page=page)
