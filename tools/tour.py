"""A walk through every scene and phase, which stops wherever there is something to look at."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game.cards.writing import write_deck
from game.party.controls import KEYBOARD, Action
from game.party.preferences import CardWay, Length
from game.phones.line import Phones
from game.rules import cards, moves
from game.rules.blankety_blank.views import BlankView, HeadToHeadView
from game.rules.cards import BlankCard, DoubleTakeCard, Kind, Phrase, SuperMatchCard
from game.rules.doubletake.views import ActingView, CastingView
from game.rules.settings import Game, Style
from game.tv.demo import NAMES
from game.tv.scenes.menus.fault import Fault
from tools.rig import Rig

Stops = Iterator[str]


@dataclass(frozen=True)
class Cast:
    names: tuple[str, ...]
    pads: int  # the rest share the keyboard
    longest: bool = False


CASTS = {
    "three": Cast(NAMES[:3], 0),
    "eight": Cast(NAMES, 8),
    "longest": Cast(
        (
            "W" * 12, "Great-Granny", "Αλεξάνδρα Π.", "Владислав Ж.",
            "<b>Bold</b>", "Ångström\u200b Éa", "pygame-gui.O", "Mohammed Ali",
        ),
        6,
        longest=True,
    ),
}  # fmt: skip


def write_longest_decks(folder: Path) -> None:
    def filled(start: str, length: int) -> str:
        return (start + " Mammoth wombats WOW Mum" * 8)[:length].rstrip().ljust(length, "m")

    answers = tuple(filled(f"{n} <b>", cards.LONGEST_ANSWER) for n in range(8))
    half = filled("Жук", cards.LONGEST_HALF)
    phrases = tuple(Phrase(half, half, filled(str(n), cards.LONGEST_PHRASE)) for n in range(6))
    for kind, card in (
        (Kind.BLANKS, BlankCard(filled("Ωμέγα ___", cards.LONGEST_SENTENCE), "yellow", answers)),
        (
            Kind.SUPER_MATCH,
            SuperMatchCard(filled("___", cards.LONGEST_SUPER_MATCH), "gold", answers[:3]),
        ),
        (Kind.DOUBLETAKE, DoubleTakeCard(filled("Жук", cards.LONGEST_CATEGORY), phrases)),
    ):
        write_deck(folder / f"long-{kind}.yaml", filled("Title", 60), kind, "family", [card])
    (folder / "broken.yaml").write_text("kind: blanks\ncards:\n  - text: The vicar left on foot.\n")


def tour(home: Path, cast: Cast) -> Iterator[tuple[str, Rig]]:
    if cast.longest:
        write_longest_decks(home / "decks")
    with Rig(home) as rig:
        rig.party.phones = Phones(rig.party, "127.0.0.1", 0)
        if cast.longest:
            decks = rig.party.library.decks
            rig.party.preferences.decks_off = tuple(n for n in decks if n.startswith("box/"))
        for part in (_lobby, _editor, _blanks, _finals, _own_words, _doubletake, _troubles):
            for stop in part(rig, cast):
                rig.studio.toast.message *= stop.endswith("notice")
                rig.frame(0)
                yield stop, rig


def _visit(rig: Rig, label: str, stop: str) -> Stops:
    rig.choose(label)
    yield stop
    rig.tap(Action.EAST, rig.party.host)


def _lobby(rig: Rig, cast: Cast) -> Stops:
    yield "lobby-empty"
    for number, name in enumerate(cast.names):
        seat = rig.table.on(rig.join())[0] if number < cast.pads else rig.table.add(KEYBOARD)
        rig.table.rename(seat.seat, name)
    rig.choose("Start", Action.LEFT)
    yield "lobby"
    rig.choose("Players and panellists")
    yield "players"
    rig.choose(rig.table.seats[0].name)
    yield "seat"
    rig.choose("Change the name")
    yield "name"
    rig.tap(Action.PAUSE)
    rig.studio.close_menus()
    yield from _visit(rig, "Game set-up", "set-up")
    yield from _visit(rig, "Settings", "settings")
    rig.choose("How to play")
    yield "how-to-play-blankety-blank"
    rig.tap(Action.RIGHT)
    rig.wait(400)
    yield "how-to-play-doubletake"
    rig.studio.close_menus()
    rig.choose("Phones")
    rig.choose("Phones")
    assert rig.party.phones
    while not (rig.party.phones.qr or rig.party.phones.trouble):
        rig.frame()
    yield "phones"
    rig.studio.close_menus()
    yield "lobby-phones"
    rig.party.phones.stop()


def _editor(rig: Rig, cast: Cast) -> Stops:
    rig.choose("Cards")
    yield "cards"
    yield from _visit(rig, "Choose decks", "decks")
    if cast.longest:
        yield from _visit(rig, "Problems", "problems")
    rig.choose("Your own cards")
    yield "own-decks"
    for kind, name in (
        (Kind.BLANKS, "blank"),
        (Kind.SUPER_MATCH, "Super Match"),
        (Kind.DOUBLETAKE, "DoubleTake"),
    ):
        if cast.longest:
            rig.scene.focus.row = 1 + sorted(Kind).index(kind)  # type: ignore[attr-defined]
            rig.tap(Action.SOUTH)
            rig.tap(Action.UP)
            yield f"editor-{kind}-deck"
            rig.tap(Action.SOUTH)
        else:
            rig.choose(f"New {name} deck")
            rig.choose("Add a card")
            rig.tap(Action.SOUTH)
            rig.type("Our dog ate the _")
            rig.tap(Action.SOUTH)
        yield f"editor-{kind}-card"
        rig.studio.pop()
        rig.studio.pop()
    rig.studio.close_menus()


def _start(rig: Rig, game: Game) -> None:
    rig.party.end_show(keep=False)
    rig.party.preferences.game, rig.party.first = game, 0
    rig.party.start()
    rig.settle()
    rig.wait(500)


def _reveal(rig: Rig) -> None:
    rig.frame()
    while getattr(rig.scene, "beat", None) is not None:
        rig.frame(200)
    rig.settle()


def _blanks(rig: Rig, cast: Cast) -> Stops:
    chosen = rig.party.preferences
    chosen.style, chosen.length = Style.PICK, Length.CUSTOM
    chosen.red, chosen.gold, chosen.forfeit = (
        (8, 12, 3) if cast.longest else (len(cast.names), 6, 3)
    )
    _start(rig, Game.BLANKETY_BLANK)
    yield "board-reading"
    rig.tap(Action.SOUTH, rig.party.host)
    view = rig.show.view
    assert isinstance(view, BlankView)
    for seat in range(0, len(cast.names) - 1):
        rig.show.play(moves.LockAnswer(seat, view.options[seat % 3 == 2]))
    rig.wait(12_000)
    yield "board-answering"
    rig.wait(14_400)
    yield "board-last-seconds"
    rig.tap(Action.PAUSE, rig.party.host)
    yield "pause"
    rig.choose("Finish now")
    rig.wait(2000)
    yield "board-reveal"
    _reveal(rig)
    yield "board-verdicts"
    rig.tap(Action.SOUTH, rig.party.host)
    rig.wait(500)
    yield "board-counters"
    rig.tap(Action.UNDO, rig.party.host)
    yield "undo"
    rig.studio.close_menus()


def _fill_board(rig: Rig) -> None:
    """Seat 0 matches everyone on its own turn, and nobody matches on any other."""
    show = rig.show
    while not (isinstance(view := show.view, BlankView) and view.full is not None):
        show.play(moves.CarryOn())
        view = show.view
        assert isinstance(view, BlankView)
        show.start_clock()
        for player in view.players if view.turn == 0 else ():
            show.play(moves.LockAnswer(player.seat, view.options[0]))
        show.stop_clock()
        show.play(moves.Settle())
        show.happened.clear()


def _finals(rig: Rig, cast: Cast) -> Stops:
    show = rig.show
    _fill_board(rig)
    rig.wait(3000)
    yield "board-call"
    rig.tap(Action.SOUTH)
    rig.settle()
    yield "super-match-reading"
    rig.tap(Action.SOUTH)
    rig.type("W" * cards.LONGEST_ANSWER if cast.longest else "custard")
    rig.wait(4000)
    yield "super-match-answering"
    rig.tap(Action.SOUTH)
    rig.wait(2200)
    yield "super-match-reveal"
    _reveal(rig)
    rig.tap(Action.DOWN)
    yield "super-match-verdict"
    rig.tap(Action.SOUTH)
    rig.settle()
    yield "super-match-gold"
    rig.tap(Action.SOUTH)
    rig.settle()
    yield "standings-blankety-blank"
    while not isinstance(show.view, HeadToHeadView):
        _fill_board(rig)
        for move in (
            moves.CarryOn(),
            moves.StartClock(30),
            moves.FinalAnswer("", 3, True),
            moves.Settle(),
            moves.CarryOn(),
        ):
            show.play(move)
        show.happened.clear()
    rig.settle()
    yield "head-to-head-picking"
    show.play(moves.LockPick(0, 1))
    rig.settle()
    yield "head-to-head-locked"
    rig.tap(Action.SOUTH)
    show.play(moves.Highlight(1))
    rig.wait(3000)
    yield "head-to-head-debate"
    show.stop_clock()
    rig.wait(500)
    yield "head-to-head-breath"
    _reveal(rig)
    yield "head-to-head-reveal"
    rig.tap(Action.SOUTH)
    rig.wait(2600)
    yield "winner-blankety-blank"


def _own_words(rig: Rig, cast: Cast) -> Stops:
    chosen = rig.party.preferences
    chosen.length = Length.PARTY
    for style in (Style.OWN_WORDS, Style.PAPER):
        chosen.style = style
        _start(rig, Game.BLANKETY_BLANK)
        rig.tap(Action.SOUTH)
        rig.type("telly")
        rig.wait(2000)
        yield f"board-{style}"
        if style is Style.OWN_WORDS and not cast.pads:
            rig.show.play(moves.LockAnswer(1, "television"))
        rig.show.stop_clock()
        rig.wait(1000)
        yield f"board-{style}-reveal"
        _reveal(rig)
        yield f"board-{style}-verdicts"


def _doubletake(rig: Rig, cast: Cast) -> Stops:
    _start(rig, Game.DOUBLETAKE)
    show, host = rig.show, rig.party.host
    yield "casting"
    rig.tap(Action.SOUTH, host)
    rig.settle()
    yield "briefing"
    rig.party.preferences.card_way = CardWay.PRINTED
    yield "briefing-printed"
    rig.party.preferences.card_way = CardWay.PEEK
    rig.tap(Action.SHOULDER, rig.party.host)
    yield "eyes-shut"
    rig.wait(3000)
    yield "peek"
    rig.tap(Action.SHOULDER)
    rig.tap(Action.SOUTH)
    view = show.view
    assert isinstance(view, ActingView)
    for move in (moves.Correct(view.guessers[:2]), moves.Skip(), moves.Correct()):
        rig.wait(9000)
        show.play(move)
    rig.tap(Action.LEFT, rig.party.host)
    yield "acting"
    rig.party.preferences.card_way = CardWay.BACKS
    rig.wait(500)
    yield "backs-warning"
    rig.wait(3000)
    yield "backs"
    rig.tap(Action.NORTH, rig.party.host)
    rig.settle()
    yield "broken-rule"
    rig.party.preferences.card_way = CardWay.PEEK
    rig.tap(Action.WEST)
    show.stop_clock()
    rig.settle()
    yield "cut"
    rig.tap(Action.SOUTH)
    rig.settle()
    yield "recap"
    show.play(moves.Settle())
    show.undo()
    show.play(moves.AmendWrongCalls(()))
    for line in (0, 2):
        show.play(moves.Amend(line, moves.Outcome.OPEN))
    show.play(moves.Settle())
    # Seats 0 and 1 end level, since each wins one broken-rule call and nobody guesses.
    owed = {0, 1}
    while not isinstance(view2 := show.view, CastingView) or not view2.sudden_death:
        if not isinstance(view2, CastingView):
            show.play(moves.CarryOn())
            continue
        show.play(moves.ChooseCoStar(view2.castable[0]))
        show.start_clock()
        view = show.view
        assert isinstance(view, ActingView)
        for seat in owed & set(view.audience):
            owed.remove(seat)
            show.play(moves.CallBrokenRule())
            show.play(moves.RuleOnCall(seat, True))
        for move2 in (moves.TimeUp(), moves.ShowRecap(), moves.Settle()):
            show.play(move2)
        show.happened.clear()
        if len(view.sheet) + 2 == view.rounds:
            rig.settle()
            yield "score-sheet"
    rig.settle()
    yield "sudden-death-casting"
    show.play(moves.ChooseActors(view2.castable[:2]))
    show.start_clock()
    for _ in range(3):
        rig.wait(4300)
        show.play(moves.Correct((0,)))
    yield "sudden-death"
    for move3 in (moves.TimeUp(), moves.ShowRecap(), moves.Settle()):
        show.play(move3)
    rig.wait(3000)
    yield "winner-doubletake"
    rig.tap(Action.SHOULDER)
    yield "winner-score-sheet"


def _troubles(rig: Rig, cast: Cast) -> Stops:
    chosen = rig.party.preferences
    chosen.style, chosen.high_contrast = Style.PICK, True
    _start(rig, Game.BLANKETY_BLANK)
    rig.tap(Action.SOUTH)
    rig.wait(1000)
    yield "high-contrast"
    chosen.high_contrast = False
    if cast.pads:
        for device in list(rig.pads)[1:3]:
            rig.unplug(device)
        yield "reconnect"
    rig.party.end_show()
    rig.frame()
    rig.choose("Start")
    yield "unfinished-game"
    rig.studio.close_menus()
    odd = rig.pads[rig.plug_in(mapped=False)]
    odd.set_button(0, True)
    rig.frame()
    yield "pad-set-up"
    rig.studio.close_menus()
    rig.studio.toast.say("preferences.json is from a newer Telly Night. It has been left as it is.")
    rig.party.disk.close()
    rig.party.disk.trouble = "No space left on device"
    yield "notice"
    rig.party.disk.trouble = None
    rig.studio.push(Fault(rig.studio, rig.party.unfinished[0]))
    yield "fault"
