"""Continue, from the lobby of a later launch."""

from game.party.controls import Action
from tests.mishaps.evenings import answering, come_back, confirm, devices, on_tv, state, words


def killed(rig, launch):
    """The next launch, with the save as it was while this one was still running."""
    path = rig.show.save.journal.path
    data = path.read_bytes()
    return launch(lambda: path.write_bytes(data))


def test_seats_card_scores_secrets_and_clock_come_back_paused(rig, launch):
    pads = answering(rig, 4)
    for pad in pads[:2]:
        rig.tap(Action.UP, pad)
    rig.wait(40_000)
    confirm(rig)
    rig.wait(4000)
    confirm(rig)
    rig.tap(Action.LEFT, pads[2])
    rig.wait(6400)
    before, spent, secret = state(rig), rig.show.clock.spent, rig.show.locked_answer(2)
    assert secret and any(board.red for board in rig.show.view.boards)

    rig = killed(rig, launch)
    assert "Blankety Blank with Ann, Bob, Cy and Di" in words(rig)
    rig.choose("Continue")
    assert "Waiting for Ann, Bob, Cy and Di" in words(rig)
    pads = {number: come_back(rig, number) for number in (2, 0, 3, 1)}
    rig.wait(5000)
    assert devices(rig) == [pads[number] for number in range(4)]
    assert (on_tv(rig), state(rig), rig.show.locked_answer(2)) == ("Pause", before, secret)
    assert 0 <= spent - rig.show.clock.spent < 1000
    rig.choose("Carry on")
    assert rig.show.clock_running


def test_one_controller_alone_gets_from_launch_back_into_its_game(rig, launch):
    answering(rig)
    before = state(rig)
    rig = killed(rig, launch)
    pad = rig.plug_in()
    for action, scene in (
        (Action.SOUTH, "Lobby"),
        (Action.SOUTH, "Reconnect"),
        (Action.WEST, "Pause"),
        (Action.SOUTH, "BoardScene"),
    ):
        rig.tap(action, pad)
        assert on_tv(rig) == scene
    assert (state(rig), devices(rig), rig.show.clock_running) == (before, [pad] * 3, True)


def test_one_controller_gets_back_in_though_the_lobby_has_forgotten_the_seats(rig, launch):
    answering(rig)
    rig.party.end_show()
    rig.table.seats = ()
    rig = launch()
    pad = rig.join()
    for action in (Action.SOUTH, Action.SOUTH, Action.WEST, Action.SOUTH):
        rig.tap(action, pad)
    assert (devices(rig), rig.show.clock_running) == ([pad] * 3, True)


def test_sharing_is_saved_before_it_shows(rig, launch):
    ann, bob, _ = answering(rig)
    rig.unplug(bob)
    rig.set(ann, Action.WEST, True)
    rig.frame(0)
    seats = rig.table.seats
    assert seats[1].device == ann
    assert killed(rig, launch).party.unfinished[0].set_up.seats == seats


def test_a_new_game_asks_before_it_throws_an_unfinished_one_away(rig, launch):
    answering(rig)
    first = rig.show.save.journal.path
    rig = launch()
    rig.choose("Start")
    assert "There is an unfinished game" in words(rig)
    rig.tap(Action.SOUTH)
    assert on_tv(rig) == "Lobby"
    rig.choose("Start")
    rig.choose("Keep it for later, and start")
    second = rig.show.save.journal.path
    rig = launch()
    assert {save.journal.path for save in rig.party.unfinished} == {first, second}
    named = rig.party.unfinished[0].journal.path
    rig.choose("Start")
    rig.choose("Throw it away, and start")
    rig.party.disk.catch_up()
    assert [path for path in (first, second) if not path.exists()] == [named]
