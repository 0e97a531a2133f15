"""Seeded rooms, for every game and mix of devices. TELLY_NIGHT_SEEDS=50 tries more of them."""

import os

import pytest

from game.engine.devices import KEYBOARD
from game.games.catalogue import GAMES
from tests.party.stored import moment
from tests.steps.random_play import MIXES, RandomRoom, see_it_out, start_at_random
from tools.rigs.lounge import pad, phone

pytestmark = [
    pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id),
    pytest.mark.parametrize("mix", MIXES),
    pytest.mark.parametrize("seed", range(int(os.environ.get("TELLY_NIGHT_SEEDS", "1")))),
]


@pytest.fixture
def lounge(launch, request, game, mix, seed):
    lounge = launch(seed=request.node.name)
    start_at_random(lounge, game, MIXES[mix])
    return lounge


def test_offers_are_accepted_nothing_else_is_and_the_game_can_still_be_finished(lounge):
    RandomRoom(lounge).play(350)
    see_it_out(lounge, sorted(lounge.table.connected, key=str))


@pytest.fixture
def asker(game, mix, seed):
    """Each kind of device meets each game and each mix. Three seeds give every combination."""
    askers = (KEYBOARD, pad(20), phone(20))
    return askers[(GAMES.index(game) + list(MIXES).index(mix) + seed) % len(askers)]


def test_whichever_device_continues_a_game_can_finish_it_alone(lounge, launch, asker):
    RandomRoom(lounge).play(lounge.chance.randrange(120))
    save = lounge.evening.save
    while save.history.state.winners:  # a game that has been won cannot be continued
        lounge.match.undo()
    state, _, undo_label = moment(save)
    later = launch(seed=lounge.chance.random())
    assert moment(later.evening.household.unfinished[0])[::2] == (state, undo_label)
    later.table.connected.add(asker)
    ask_to_continue(later, asker)
    see_it_out(later, [asker])


def ask_to_continue(lounge, device):
    for _ in range(40):
        if lounge.evening.match:
            return
        ways = [name for name in lounge.live(device) if name in ("continue", "yes")]
        ways += [name for name in lounge.live(device) if name.startswith(("join", "claim"))]
        ways += [name for name in lounge.live(device) if name in ("seated", "me", "host")]
        if ways:
            lounge.gate.act(device, ways[0], "Newcomer")
        lounge.gate.tick(1000)
    pytest.fail(f"it is offered only {[*lounge.offers(device)]}")
