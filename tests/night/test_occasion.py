"""The occasion, and the host's own cards."""

import pytest

from game.engine.devices import KEYBOARD, Action
from game.games.show import cues, lines
from tests.night.steps import blanks_dealt, rush_until, sentence, start_show
from tools.rigs.lounge import CY, PADS, PHONES

OURS = [f"At Gran’s party, guest number {number} brought a ___." for number in range(6)]


def fill_in(rig, host, box, words):
    """A controller just presses the key under its cursor a few times."""
    rig.take(box, text=words if host.is_phone else "")
    if host == KEYBOARD:
        rig.type(words)
        rig.tap(Action.SOUTH)
    elif host.is_pad:
        for button in (Action.SOUTH, Action.SOUTH, Action.PAUSE):
            rig.tap(button, host)


@pytest.mark.parametrize("kind", ["keyboard", "controller", "phone"])
def test_the_form_names_the_night_its_guest_and_its_prize(small_box, rig, kind):
    host = {"keyboard": KEYBOARD, "controller": rig.plug_in(), "phone": PHONES[0]}[kind]
    rig.seat(host, *PADS[1:3])
    rig.take("occasion")
    fill_in(rig, host, "title", "Gran")
    assert rig.evening.occasion.title
    for step in "123":
        rig.take("guest", text=step)
    fill_in(rig, host, "prize", "cake")
    title, prize = rig.evening.occasion.title, rig.evening.occasion.prize
    assert prize and (host.is_pad or (title, prize) == ("Gran", "cake"))
    rig.take("back")
    assert title in rig.words().splitlines()
    start_show(rig)
    assert title in rig.words().splitlines()
    rig.reach(cues.StarPrize(prize))
    stars = [each.names.star.seat for each in blanks_dealt(rig)]
    assert (stars[0], stars[-3:]) == (CY, [CY] * 3)


def test_the_second_show_knows_the_reigning_champion(lounge, small_box):
    said = lounge.note_lines()
    start_show(lounge, PADS[:3])
    rush_until(lounge, lambda: lounge.match.beat.final)
    champions = lounge.match.state.winners
    assert lines.REIGNING_CHAMPION not in said
    lounge.take("again")
    rush_until(lounge, lambda: lounge.match.beat.final)
    assert said.count(lines.REIGNING_CHAMPION) == len(champions)
    (champion,) = lounge.match.state.winners
    assert (lines.STILL_THE_CHAMPION if champion in champions else lines.NEW_CHAMPION) in said


def test_a_title_that_is_undone_does_not_reign(lounge, small_box):
    match = start_show(lounge, PADS[:3])
    rush_until(lounge, lambda: match.beat.final)
    match.undo()
    lounge.evening.end_match()
    assert lounge.evening.occasion.champions == ()


@pytest.fixture
def grans_party(launch, home):
    """Six cards in a plain list, beside the whole box, and four controllers."""
    (home / "decks").mkdir()
    (home / "decks" / "gran.txt").write_text("\n".join(OURS), "utf-8")
    rig = launch(tv=True)
    rig.seat(*rig.controllers(4))
    return rig


def test_six_cards_in_a_plain_list_are_counted_and_dealt_first_to_controllers(grans_party):
    rig = grans_party
    assert "6 of your own cards" in rig.words()
    rig.take("start/show")
    dealt = blanks_dealt(rig, lambda dealt: len(dealt) == 11)
    assert sorted(map(sentence, dealt[::2])) == OURS
    assert all(len(each.options) == 8 for each in dealt)
    rig.evening.end_match()
    assert "your own cards" not in rig.words()


def test_one_choice_plays_only_their_own(grans_party):
    rig = grans_party
    rig.take("cards")
    rig.take("own_cards_only", text="1")
    rig.take_each("back", "start/show")
    dealt = blanks_dealt(rig, lambda dealt: len(dealt) == 6)
    assert sorted(map(sentence, dealt)) == OURS
