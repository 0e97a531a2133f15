"""The Star picks a Co-Star. In sudden death, the host picks both actors."""

from collections.abc import Iterator

from game.engine.beats import Beat, Script
from game.engine.devices import Action, Device
from game.engine.director import Director
from game.engine.offers import HOST, Caution, Offer, Reach, host_or
from game.engine.pages import Page
from game.games.doubletake import cues, lines
from game.games.doubletake.rules import moves
from game.games.doubletake.rules.state import DoubleTakeState
from game.games.doubletake.scores import tie_break
from game.games.shared.mime.faces import face_offers, with_a_cursor
from game.presenter.lines import Name

Directing = Director[DoubleTakeState, moves.Move]  # the director, as its stages know it

_INTRODUCTION_MS = 3500


def performer(director: Directing, seat: int) -> Name:
    """Who acts for a seat. The two of a team take it in turns."""
    team = director.table[seat]
    times_acted = sum(seat in row.actors for row in director.state.sheet)
    return Name(team.partner if team.partner and times_acted % 2 else team.name, seat)


def share_the_win(director: Directing, *buttons: Action) -> list[Offer]:
    """The offer to end a game that is all tied, if this one is."""

    def share() -> None:
        director.play(moves.ShareWin())
        director.move_on()

    caution = Caution("Share the win?", "The game ends, and everyone wins.", "Share it", "Play on")
    offer = Offer("share", "Share the win", share, caution=caution, reach=Reach(buttons))
    return [offer] if director.state.all_tied else []


class Casting:
    """The script that chooses one round's actors."""

    def __init__(self, director: Directing, picked_up: bool) -> None:
        """With only one candidate it casts by itself, unless it was `picked_up` after an undo."""
        self._director = director
        self._picked_up = picked_up
        state = director.state
        self._sudden_death = bool(state.sudden_death)
        self._cast: list[int] = [] if self._sudden_death else [state.star]
        self._parts = min(2, len(self._cast) + len(state.castable))

    def script(self) -> Script:
        """Cast the round. It stops short if someone asks to come or go, or the win is shared."""
        director = self._director
        while len(self._cast) < self._parts:
            candidates = [seat for seat in director.state.castable if seat not in self._cast]
            yield from self._choice(candidates)
            if len(self._cast) < self._parts and self._interrupted():
                return
        if self._sudden_death:
            director.play(moves.ChooseActors(tuple(self._cast)))
        else:
            director.play(moves.ChooseCoStar(self._cast[1]))
        director.say(lines.CO_STAR, name=performer(director, self._cast[-1]))

    def _interrupted(self) -> bool:
        state = self._director.state
        seats = self._director.table.seats
        return bool(state.winners) or (state.between_turns and any(seat.wish for seat in seats))

    def _choice(self, candidates: list[int]) -> Script:
        director = self._director
        state = self._director.state
        cast_before = list(self._cast)
        no_choice = len(candidates) == 1
        casts_by_itself = no_choice and not self._picked_up
        if not (self._sudden_death or no_choice):
            director.say(lines.STAR, name=performer(director, state.star))
        on_stage = [*cast_before, *candidates] if no_choice else cast_before
        names = {seat: performer(director, seat).shown for seat in on_stage}
        headline = self._headline([*names.values()], no_choice)

        def view() -> cues.CastingView:
            return cues.CastingView(names, self._parts, tie_break(director.state))

        yield Beat(
            cues.Casting(opening=not (self._sudden_death and cast_before)),
            headline,
            lasts=_INTRODUCTION_MS if casts_by_itself else None,
            until=self._interrupted,
            offers=lambda: self._offers(candidates),
            waits_for=lambda: [] if self._sudden_death else [state.star],
            page=lambda phone: self._page(phone, candidates, headline),
            view=view,
        )
        if casts_by_itself and self._cast == cast_before and not self._interrupted():
            self._cast += candidates

    def _headline(self, names: list[str], no_choice: bool) -> str:
        if no_choice:
            if len(names) == 1:
                return f"{names[0]} acts both halves."
            return f"{names[0]} acts with {names[1]}."
        if not self._sudden_death:
            return f"{names[0]}, pick your Co-Star."
        return f"Who will act with {names[0]}?" if names else "Who will act?"

    def _offers(self, candidates: list[int]) -> Iterator[Offer]:
        """A face for each candidate. The main button casts one whom the Star has not yet had."""
        director = self._director
        state = self._director.state

        def cast(seat: int) -> None:
            self._cast.append(seat)
            director.move_on()

        new = [] if self._sudden_death else [s for s in candidates if s not in state.partners]
        suggested = (new or candidates)[0]
        who = HOST if self._sudden_death else host_or(state.star)
        faces = []
        for face in face_offers(director, "cast", candidates, cast, who):
            if face.look.seat == suggested:
                face = face._replace(reach=face.reach._replace(buttons=(Action.SOUTH,), first=True))
            if state.sheet and face.look.seat in new:
                face = face._replace(look=face.look._replace(detail="New partner"))
            faces.append(face)
        yield from with_a_cursor(faces, "Cast")
        yield from share_the_win(director, Action.SHOULDER)

    def _page(self, phone: Device, candidates: list[int], headline: str) -> Page:
        director = self._director
        star = self._director.state.star
        seats = director.seats_on(phone)
        if len(candidates) == 1:
            acting = any(seat in seats for seat in (*self._cast, *candidates))
            title = "You’re on next!" if acting else "You’re in the audience"
            return Page(title, f"{headline} Waiting for the presenter to deal.")
        if self._sudden_death:
            if director.table.may(phone, HOST):
                return Page("You choose the actors", headline)
            return Page("You’re in sudden death", "Waiting for the host to choose the actors.")
        if star in seats:
            return Page("You’re the Star!", "Choose your Co-Star.", mood="cheer")
        could_be_cast = any(seat in seats for seat in candidates)
        title = "It could be you!" if could_be_cast else "You’re in the audience"
        return Page(title, f"Waiting for {performer(director, star).shown} to pick a Co-Star.")
