"""Tonight's show: its titles, a spot, the Super Match and the Grand Final, in each style."""

from dataclasses import replace

from game.engine.cues import Scores
from game.engine.moves import CallLastRound
from game.games.shared.mime.cues import Briefing
from game.games.shared.rules.cards import CardToAnswer, Style
from game.games.shared.rules.moves import Laugh, LockAnswer
from game.games.show import cues
from game.games.show.game import GAME
from game.games.show.rules.acts import Act, GrandFinal, SuperMatch
from game.games.show.rules.settings import Length, TonightSettings
from game.games.show.rules.state import ShowState
from tools.rigs.lounge import take_a_usual_offer
from tools.rigs.rig import Rig
from tools.tour.steps import Stops, reach, start

# Which of the card's answers each desk gives, so that some match and some do not.
_ANSWER_RANKS = (0, 0, -1, 1, 1, 0, 2, 1)


def stops(rig: Rig, longest: bool = False) -> Stops:
    title = "W" * 40 if longest else "Gran’s 80th"
    _start(rig, TonightSettings(Style.PICK, Length.SHORT, guest_of_honour=0, title=title))
    yield from _picked_show(rig)
    _start(rig, TonightSettings(Style.PAPER, Length.SHORT, guest_of_honour=0))
    yield from _on_paper(rig)
    _start(rig, TonightSettings(Style.OWN_WORDS, Length.SHORT, guest_of_honour=0))
    reach(rig, cues.Question)
    yield "own-words"


def _picked_show(rig: Rig) -> Stops:
    reach(rig, cues.Opening, 1500)
    yield "opening"
    reach(rig, cues.StarPrize)
    yield "star-prize"
    reach(rig, cues.ActBegins)
    yield "calling-down"
    reach(rig, cues.Question)
    yield "spot-card"
    _answer(rig)
    reach(rig, cues.AnswersOut)
    _laugh(rig)
    yield "spot-first-answer"
    reach(rig, cues.LastLaughs)
    yield "spot-reveal"
    reach(rig, cues.CardScored)
    yield "biggest-laugh"
    reach(rig, Briefing)
    yield "spot-mime"
    _skip_to(rig, SuperMatch())
    yield "super-match-title"
    reach(rig, cues.Question)
    yield "super-match-card"
    _answer(rig)
    reach(rig, cues.RowTurned(3))
    yield "super-match-rows"
    reach(rig, cues.Question)
    _answer(rig)
    reach(rig, Scores, 2400)
    yield "half-time"
    yield from _grand_final(rig)


def _grand_final(rig: Rig) -> Stops:
    _skip_to(rig, GrandFinal(), cutting_short=True)
    yield "grand-final-title"
    reach(rig, cues.Question)
    yield "grand-final-card"
    _answer(rig)
    reach(rig, cues.AnswersOut)
    _laugh(rig)
    reach(rig, cues.LastLaughs)
    yield "grand-final-reveal"
    reach(rig, cues.Question)
    _answer(rig)
    reach(rig, Scores, 2400)
    yield "one-card-to-go"
    while not rig.match.beat.final:
        _hurry(rig)
    rig.wait(3500)
    yield "ending"


def _on_paper(rig: Rig) -> Stops:
    rig.take("ready")
    rig.take("mark/1")
    rig.wait(1100)
    yield "paper-marking"
    rig.take("done")
    _laugh(rig)
    yield "paper-laughs"
    _skip_to(rig, SuperMatch())
    rig.take_each("ready", "done", "mark/1")
    rig.wait(1100)
    yield "paper-super-match"
    _skip_to(rig, GrandFinal(), cutting_short=True)
    rig.take_each("ready", "mark/0", "mark/2")
    rig.wait(1100)
    yield "paper-grand-final"
    rig.take("done")
    reach(rig, cues.CardScored)
    yield "paper-points"


def _start(rig: Rig, settings: TonightSettings) -> None:
    start(rig, replace(GAME, plan=lambda evening: replace(GAME.plan(evening), settings=settings)))


def _state(rig: Rig) -> ShowState:
    state = rig.match.state
    assert isinstance(state, ShowState)
    return state


def _answer(rig: Rig) -> None:
    state = _state(rig)
    assert isinstance(state.stage, CardToAnswer)
    for seat, rank in zip(state.present, _ANSWER_RANKS, strict=False):
        rig.match.play(LockAnswer(seat, state.stage.card.answers[rank]))


def _laugh(rig: Rig) -> None:
    for phone in range(2):
        rig.match.play(Laugh(f"audience/{phone}", min(2, _state(rig).present[-1])))
    rig.frame(600)


def _skip_to(rig: Rig, act: Act, cutting_short: bool = False) -> None:
    if cutting_short:
        rig.match.play(CallLastRound())
    while not (_state(rig).act == act and rig.at(cues.ActBegins)):
        _hurry(rig)
    rig.frame(1100)


def _hurry(rig: Rig) -> None:
    take_a_usual_offer(rig.gate, rig.chance)
    rig.gate.tick(1000)
