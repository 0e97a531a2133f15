"""The awards, the biggest laugh and the souvenir."""

import errno
import io

import pytest
from PIL import Image

from game.engine.cues import Scores
from game.engine.pages import CardRun
from game.engine.souvenir import Quote
from game.games.shared.ending import cues
from game.games.shared.rules.cards import Style
from game.games.show.cues import LastLaughs
from game.party.night import album
from game.tv.souvenir import poster, slips
from tests.night.steps import rush_until, start_show, watcher
from tools.rigs.lounge import PADS, PHONES

pytestmark = pytest.mark.usefixtures("small_box")


def win_a_show(room, **options):
    """Four in the audience laugh at one answer, which is returned in its sentence."""
    match = start_show(room, PHONES[:3], **options)
    audience = [watcher(room, number) for number in range(20, 24)]
    rush_until(room, lambda: room.at(LastLaughs))
    blank = match.state.stage
    for device in audience:
        room.take(f"laugh/{blank.groups[0][0]}", device)
    rush_until(room, lambda: match.state.winners)
    return blank.names.fill(blank.card.text, blank.text_of(blank.groups[0]))


def to_the_souvenir(rig):
    rush_until(rig, lambda: rig.match.beat.final)
    rig.wait(1200)
    rig.wait(200)


def pictures(home):
    return list((home / "souvenirs").glob("*"))


def test_the_awards_come_one_at_a_time_with_no_press_and_then_the_champion(lounge):
    line = win_a_show(lounge)
    lounge.cues.clear()
    first = lounge.match.beat.cue
    lounge.wait_until(lambda: lounge.match.beat.final)
    *awards, laugh, scores, _ = first, *lounge.cues
    assert awards[0].award.title == "Funniest" and len(set(awards)) == len(awards) > 1
    assert laugh.card.names.fill(laugh.card.text, laugh.answer.text) == line
    assert scores.winners and lounge.at(cues.SouvenirShown)


@pytest.mark.parametrize("game", ["blankety-blank", "doubletake"])
def test_a_game_on_its_own_has_awards_but_no_souvenir(lounge, game):
    lounge.start(game, PADS[:3])
    lounge.play()
    assert any(isinstance(cue, cues.AwardGiven) for cue in lounge.cues)
    assert lounge.at(Scores) and lounge.evening.household.album.order is None


def test_the_souvenir_is_saved_and_is_on_every_phone_even_in_the_lobby(rig, home):
    line = win_a_show(rig)
    to_the_souvenir(rig)
    (saved,) = pictures(home)
    assert Image.open(io.BytesIO(saved.read_bytes())).size == poster.SIZE
    assert str(saved.parent) in rig.words()
    phones = [device for device in rig.table.connected if device.is_phone]
    assert {rig.gate.page(each).picture.data for each in phones} == {saved.read_bytes()}
    best = rig.evening.household.album.order.souvenir.quotes[0]
    assert "".join(run.text for run in best.runs) == line and best.laughs >= 4
    rig.take("lobby")
    rig.take("picture", PHONES[1])
    assert rig.gate.page(PHONES[1]).picture.data == saved.read_bytes()


def test_a_table_without_phones_can_put_the_picture_on_one_with_a_press(rig):
    phones = rig.serve_phones()
    start_show(rig, rig.controllers(3))
    to_the_souvenir(rig)
    rig.take("send-picture")
    assert phones.on and "Scan to get it" in rig.words()
    rig.table.connected.add(PHONES[0])
    assert rig.gate.page(PHONES[0]).picture


def test_an_answer_on_paper_is_not_quoted(lounge):
    win_a_show(lounge, style=Style.PAPER)
    assert lounge.match.state.laughs.biggest
    assert lounge.evening.household.album.order.souvenir.quotes == ()


def test_it_is_painted_during_the_awards_and_even_if_the_table_quits_at_once(launch, home):
    rig = launch(tv=True)
    win_a_show(rig)
    rig.frame()
    assert not pictures(home)
    launch()
    assert len(pictures(home)) == 1


def test_a_second_ending_replaces_the_picture_and_a_second_show_does_not(rig, home):
    win_a_show(rig)
    to_the_souvenir(rig)
    first, before = pictures(home), rig.evening.souvenir
    rig.take_each("undo", "yes")
    to_the_souvenir(rig)
    assert pictures(home) == first and rig.evening.souvenir is not before
    rig.take("again")
    to_the_souvenir(rig)
    assert len(pictures(home)) == 2


def test_a_full_disk_costs_the_picture_and_not_the_show(rig, home, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(album, "replace_file", full)
    win_a_show(rig)
    to_the_souvenir(rig)
    assert "could not be saved on this computer: No space left" in rig.words()
    assert rig.gate.page(PHONES[1]).picture and not pictures(home)
    rig.take("again")
    rig.take("picture", PHONES[1])
    assert rig.gate.page(PHONES[1]).picture
    assert rig.wait_for("answer", PHONES[1])


@pytest.mark.parametrize("words", ["W" * 160, "a " * 80, "👩‍👩‍👧‍👦" * 22, "\u0301"])
def test_any_quote_stays_on_its_slip(rig, words):
    runs = (CardRun(words), CardRun("W" * 24, blank=True), CardRun("!"))
    laid = slips.lay_out(Quote(runs, (0,), 1), 1000)
    assert all(sum(piece.width for piece in line) <= 1000 for line in laid.lines)
    assert [piece.words for line in laid.lines for piece in line][-2:] == ["W" * 24, "!"]
