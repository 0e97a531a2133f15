from game.engine.moves import CarryOn, Settle
from game.games.blankety_blank.rules import moves
from game.games.blankety_blank.rules.settings import Style
from game.games.blankety_blank.rules.state import Step
from game.party.controls import CHOICES, Action
from game.party.preferences import Clocks
from game.tv.scenes.blankety_blank.head_to_head import HeadToHeadScene
from tests.tv.tables import host_presses, seat, start, watch_the_reveal


def red(rig):
    return [board.red for board in rig.show.view.boards]


def pick(rig, pads, *choices):
    host_presses(rig, Action.SOUTH)
    for pad, choice in zip(pads, choices, strict=True):
        rig.tap(CHOICES[choice], pad)
    rig.wait(2100)


def type_in_turn(rig, *answers):
    host_presses(rig, Action.SOUTH)
    for answer in answers:
        rig.wait(1100)
        rig.type(answer)
        rig.tap(Action.SOUTH)
    rig.wait(2100)
    watch_the_reveal(rig)


def reach_the_super_match(rig, pads):
    start(rig, style=Style.PICK)
    pick(rig, pads, 0, 0, 0)
    watch_the_reveal(rig)
    host_presses(rig, Action.SOUTH)
    rig.settle()
    assert "call" in rig.audio.heard
    host_presses(rig, Action.SOUTH, Action.SOUTH)
    return rig.show.save.history.state.stage.card


def test_answers_are_live_only_once_the_clock_runs(rig):
    pads = seat(rig, pads=3)
    start(rig)
    rig.tap(Action.UP, pads[1])
    host_presses(rig, Action.SOUTH)
    assert rig.show.view.step is Step.ANSWERING
    assert not rig.show.view.locked


def test_only_the_host_starts_clocks_and_pauses(rig):
    pads = seat(rig, pads=3)
    start(rig)
    for action in Action:
        rig.tap(action, pads[2])
    assert rig.show.view.step is Step.READING
    assert len(rig.studio.stack) == 1


def test_the_table_throws_out_a_card_before_its_clock_starts(rig):
    seat(rig, pads=3)
    start(rig)
    first = rig.show.view.text
    host_presses(rig, Action.WEST)
    assert rig.show.view.text != first


def test_sharers_are_called_in_turn_and_a_fumbled_hand_over_answers_for_nobody(rig):
    seat(rig, on_keyboard=3)
    start(rig, style=Style.PICK)
    host_presses(rig, Action.SOUTH)
    assert rig.party.prompt.who == "Maureen"
    rig.tap(2)
    rig.tap(Action.SHOULDER)
    rig.tap(3)
    assert (rig.party.prompt.who, rig.show.view.locked) == ("Dev", {0})
    rig.wait(1100)
    assert rig.audio.heard[-1] == "seat-1"
    rig.wait(60_000)
    assert rig.show.view.step is Step.ANSWERING


def test_a_stand_in_has_its_own_name_and_stays_for_the_next_game(rig):
    seat(rig, pads=3)
    start(rig)
    rig.show.leave(2)
    rig.frame()
    stand_in = rig.show.view.players[2]
    assert rig.scene.name(2) == stand_in.name != "Zoë"
    assert rig.party.seats_in_play[2].player == stand_in
    rig.party.start()
    assert rig.show.view.players[2] == stand_in


def test_the_table_overrules_a_match_before_it_counts(rig):
    pads = seat(rig, pads=4)
    start(rig, length="party")
    pick(rig, pads, 0, 0, 1, 2)
    watch_the_reveal(rig)
    host_presses(
        rig, Action.RIGHT, Action.SOUTH, Action.RIGHT, Action.SOUTH, Action.UP, Action.SOUTH
    )
    assert red(rig) == [1, 0, 1, 0]


def test_a_total_rises_only_when_its_counter_has_landed(rig):
    pads = seat(rig, pads=3)
    start(rig)
    pick(rig, pads, 0, 0, 1)
    watch_the_reveal(rig)

    def slots():
        return rig.app.screen.picture.subsurface(570, 867, 250, 10).copy().get_buffer().raw

    empty = slots()
    host_presses(rig, Action.SOUTH)
    rig.wait(200)
    assert red(rig) == [1, 1, 0]
    assert (slots(), "counter" in rig.audio.heard) == (empty, False)
    rig.wait(1000)
    assert slots() != empty
    assert rig.audio.heard.count("counter") == 2


def test_a_press_skips_a_flourish_and_does_nothing_else(rig):
    seat(rig, pads=3)
    start(rig)
    host_presses(rig, Action.WEST)
    assert rig.scene.age < rig.scene.flourish
    rig.tap(Action.SOUTH)
    assert rig.scene.age >= rig.scene.flourish
    assert rig.show.view.step is Step.READING


def test_typed_answers_are_judged_and_a_doubt_takes_one_press(rig):
    seat(rig, on_keyboard=4)
    start(rig, style=Style.OWN_WORDS, length="party")
    type_in_turn(rig, "the telly", "Tellies", "television", "bus")
    assert [answer.match for answer in rig.show.view.answers[1:]] == [True, None, False]
    assert [hint.label for hint in rig.party.prompt.hints[:2]] == ["Match", "No match"]
    host_presses(rig, Action.SOUTH, Action.SOUTH)
    assert red(rig) == [2, 1, 1, 0]


def test_letters_are_not_shortcuts_while_an_answer_is_typed(rig):
    seat(rig, on_keyboard=3)
    start(rig, style=Style.OWN_WORDS)
    type_in_turn(rig, "u 2 nuts", "bus", "hut")
    assert [answer.text for answer in rig.show.view.answers] == ["u 2 nuts", "bus", "hut"]


def test_the_last_five_seconds_tick_and_time_up_sounds(rig):
    seat(rig, pads=3)
    start(rig)
    host_presses(rig, Action.SOUTH)
    rig.wait(30_100)
    heard = rig.audio.heard
    assert (heard.count("tick"), heard.count("time-up")) == (5, 1)
    assert [each for each in heard if "music" in each][-2:] == ["music: thinking", "music: None"]


def test_with_clocks_off_the_round_waits_until_the_host_finishes_it(rig):
    seat(rig, pads=3)
    start(rig, clocks=Clocks.OFF)
    host_presses(rig, Action.SOUTH)
    rig.frame(600_000)
    host_presses(rig, Action.PAUSE)
    rig.choose("Finish now")
    rig.choose("Finish")
    assert rig.show.view.step is Step.JUDGING


def test_a_typed_super_match_answer_is_valued_for_the_host_to_confirm(rig):
    card = reach_the_super_match(rig, seat(rig, pads=3))
    rig.type(card.answers[1].upper())
    rig.settle()
    rig.tap(Action.SOUTH)
    watch_the_reveal(rig)
    assert rig.party.prompt.hints[0].label == "Award 2 gold"
    host_presses(rig, Action.SOUTH)
    assert rig.show.view.boards[0].gold == 2


def test_a_spoken_super_match_answer_wins_nothing_until_the_host_says_what(rig):
    reach_the_super_match(rig, seat(rig, pads=3))
    host_presses(rig, Action.SOUTH)
    watch_the_reveal(rig)
    host_presses(rig, Action.SOUTH, Action.SOUTH)
    assert rig.show.view.step is Step.JUDGING


def test_the_spokesperson_holds_to_confirm_and_the_contestant_is_ignored(rig):
    pads = seat(rig, pads=3)
    reach_the_super_match(rig, pads)
    for move in (moves.FinalAnswer("", 3, True), Settle(), CarryOn()):
        rig.show.play(move)
    host_presses(rig, Action.UP, Action.SOUTH)
    assert isinstance(rig.scene, HeadToHeadScene)
    assert (rig.show.view.locked, rig.show.view.step) == (True, Step.READING)
    rig.tap(Action.SOUTH, pads[1])
    rig.tap(Action.RIGHT, pads[0])
    assert rig.show.view.group is None
    rig.tap(Action.LEFT, pads[1])
    rig.tap(Action.SOUTH, pads[1])
    rig.wait(2000)
    assert (rig.show.view.group, rig.show.view.step) == (0, Step.ANSWERING)
    rig.set(pads[1], Action.SOUTH, True)
    rig.wait(1200)
    assert (rig.show.view.pick, rig.show.view.match) == (1, False)
