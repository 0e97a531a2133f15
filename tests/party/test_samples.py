"""Every release must open the files that earlier ones wrote. Add samples; never change them."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from game.cards.dealing import Pile
from game.cards.deck import card_key
from game.cards.kinds import BlankCard, Kind
from game.cards.reworded import new_keys
from game.engine.devices import KEYBOARD, Device, DeviceKind
from game.engine.table import Seat, Wish
from game.games.blankety_blank.rules.settings import BlanketySettings
from game.games.catalogue import GAMES
from game.games.shared.rules.cards import Style
from game.games.show.rules.acts import GrandFinal, Spot, SuperMatch
from game.party.storage.disk import Disk
from game.party.storage.records import to_record
from game.party.storage.saves import FORMAT, VERSION, unfinished_games
from tests.party.stored import moment
from tests.rules.tables import ANN, BOB, CY, DI, FLO
from tests.steps.random_play import see_it_out
from tools import read_save
from tools.rigs.lounge import PHONES, Lounge
from tools.rigs.set_up import holder_of

SAMPLES = Path(__file__).with_name("samples")
SAVES = sorted(SAMPLES.glob("*/saves/*.save"))
# What the release that wrote each of them read back from it.
EXPECTED = {
    listing.parent / "saves" / name: line
    for listing in sorted(SAMPLES.glob("*/expected.json"))
    for name, line in json.loads(listing.read_bytes()).items()
}


def short(path):
    return f"{path.parents[1].name}-{path.stem}"


@pytest.fixture
def opened(launch, home):
    def opened(version):
        shutil.copytree(SAMPLES / version, home)
        return launch()

    return opened


def resume(lounge, game):
    saves = lounge.evening.household.unfinished
    lounge.evening.resume(next(save for save in saves if save.game.id == game))
    return lounge.match


@pytest.mark.parametrize(("version", "saves"), [("v1", 2), ("v2", 3), ("v4", 3)])
def test_each_version_opens_whole_and_without_complaint(opened, home, version, saves):
    household = opened(version).evening.household
    household.disk.catch_up()
    assert (len(household.unfinished), list(household.notices)) == (saves, [])
    assert not list(home.rglob("*.damaged-*"))


@pytest.mark.parametrize("version", ["v1", "v2", "v4"])
def test_preferences_keep_every_value(opened, version):
    lounge = opened(version)
    stored = json.loads((SAMPLES / version / "preferences.json").read_bytes())
    # The lobby now has a tile for each game, so none is remembered as chosen.
    for name in stored.keys() - {"format", "version", "game", "seats"}:
        assert to_record(getattr(holder_of(lounge.evening, name), name)) == stored[name], name
    for seat, record in zip(lounge.table.seats, stored["seats"], strict=True):
        assert record.items() <= to_record(seat).items()


@pytest.mark.parametrize("path", SAVES, ids=short)
def test_a_save_is_continued_saved_again_and_played_to_a_winner(launch, home, path):
    (home / "saves").mkdir(parents=True)
    shutil.copy(path, home / "saves")
    lounge = launch()
    while not lounge.evening.match:  # an old game is first listed
        lounge.take("continue")
    see_it_out(lounge, [KEYBOARD])
    save = lounge.evening.save
    shutil.copy(save.journal.path, home / "saves" / "copy.save")
    household = launch().evening.household
    assert (moment(household.unfinished[0])[::2], list(household.notices)) == (
        moment(save)[::2],
        [],
    )


@pytest.mark.parametrize("path", SAVES, ids=short)
def test_an_older_save_takes_this_version_with_its_first_new_record(path, tmp_path):
    copy, disk = Path(shutil.copy(path, tmp_path)), Disk()
    records = path.read_bytes().partition(b"\n")[2]
    (save,) = unfinished_games(tmp_path, GAMES, disk, pytest.fail)
    disk.catch_up()
    assert copy.read_bytes() == path.read_bytes()

    save.note_clock()
    disk.close()
    save.journal.close()
    heading, _, rest = copy.read_bytes().partition(b"\n")
    assert json.loads(heading) == {"format": FORMAT, "version": VERSION}
    assert rest.startswith(records) and rest != records
    assert read_save.read(copy) == read_save.read(path)


def test_version_1_blankety_blank_continues_with_its_secrets_and_clock(opened):
    match = resume(lounge := opened("v1"), "blankety-blank")
    view = match.view
    assert view.boards.settings == BlanketySettings(2, 2, 1, Style.OWN_WORDS)
    assert (view.card.text, view.turn) == ("The mayor arrived on a ___.", BOB)
    assert [board.gold for board in view.boards.boards] == [2, 0, 0, 0, 0]
    assert (match.clock.left, match.undo_label) == (23_000, "the call for a last round")
    assert (view.locked, view.on_paper) == ({ANN, CY, FLO}, {BOB, DI})
    assert (lounge.table[BOB].device, lounge.evening.wins["Zoë"]) == (
        Device(DeviceKind.PAD, "9"),
        1,
    )
    assert lounge.table.seats[2::2] == (Seat(CY, "Zoë", PHONES[1]), Seat(FLO, "Flo", None))
    assert match.state.stage.answers[CY] == "crème brûlée"


def test_a_rename_in_a_version_1_save_is_stored_under_this_version(opened):
    resume(lounge := opened("v1"), "blankety-blank")
    lounge.take_each("players", f"seat/{BOB}", "name")
    lounge.take("type", text="Robert")
    lounge.take_each("back", "back", "back")
    assert lounge.match.director.name(BOB) == "Robert"
    lounge.evening.household.disk.catch_up()
    heading, _, records = lounge.evening.save.journal.path.read_bytes().partition(b"\n")
    assert json.loads(heading)["version"] == VERSION and b"Robert" in records


def test_version_1_doubletake_opens_at_its_shared_win_and_can_be_taken_back(opened):
    match = resume(opened("v1"), "doubletake")
    assert match.state.winners == (ANN, BOB, CY, DI)
    assert (list(match.state.points.values()), len(match.state.sheet)) == ([1, 1, 1, 1], 5)
    for _ in range(3):
        match.undo()
    assert match.state.race == {ANN: 1, BOB: 1, CY: 0, DI: 0}
    card = match.state.stage.card.deck, match.view.number, match.view.phrases[0].answer
    assert card == ("Doubletake", 2, "rainbow")


def test_version_2s_show_had_a_champion_so_it_opens_at_its_ending(opened):
    match = resume(lounge := opened("v2"), "show")
    assert (match.state.winners, match.beat.cue.title) == ((BOB,), "Bob & Gran is the champion!")
    assert lounge.table[BOB].partner == "Gran"
    assert [seat.name for seat in lounge.table.seats if seat.wish is Wish.JOIN] == ["Ed"]


@pytest.mark.parametrize(
    ("name", "acts", "seats"),
    [
        ("part-one", [Spot(ANN), Spot(BOB), SuperMatch(), Spot(CY), Spot(DI)], 4),
        ("part-two", [Spot(BOB), SuperMatch(), Spot(CY), Spot(DI)], 5),  # Ed and Ann were Stars
        ("for-two", [Spot(ANN), Spot(BOB), SuperMatch(), Spot(ANN), Spot(BOB)], 4),
    ],
)
def test_an_old_show_goes_on_with_those_who_have_not_been_a_star(launch, home, name, acts, seats):
    path = SAMPLES / "1426122" / "saves" / f"show-{name}.save"
    (home / "saves").mkdir(parents=True)
    shutil.copy(path, home / "saves")
    show = launch().resume().state
    assert show.acts_left == (*acts, GrandFinal())
    assert (list(show.points.values()), len(show.players)) == (EXPECTED[path]["points"], seats)
    assert not show.same_side


def test_version_1_seen_cards_stay_seen(opened):
    library = opened("v1").evening.household.library
    assert [library.count(Pile(kind)) for kind in list(Kind)[:2]] == [(4, 6), (0, 2)]


def test_a_shipped_card_that_was_seen_stays_seen_in_its_new_wording(tmp_path):
    was = "We were halfway to the airport when Dad counted heads and realised we'd forgotten ___."
    with Lounge(tmp_path) as lounge:
        library = lounge.evening.household.library
        shipped = {card_key(card) for deck in library.decks.values() for card in deck.cards}
        library._seen.add(card_key(BlankCard(was)))
    assert set(new_keys().values()) <= shipped and shipped.isdisjoint(new_keys())
    with Lounge(tmp_path) as lounge:
        unseen, cards = lounge.evening.household.library.count(Pile(Kind.BLANKS))
        assert unseen == cards - 1


def test_the_samples_use_every_move_between_them():
    saved = set(b"".join(path.read_bytes() for path in SAVES).decode().split('"'))
    assert {move.__name__ for game in GAMES for move in get_args(game.rules.moves)} <= saved


class TestReadSave:
    def run(self, folder, *names):
        command = [sys.executable, read_save.__file__, *names]
        return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")

    @pytest.mark.parametrize("path", EXPECTED, ids=short)
    def test_it_agrees_with_the_release_that_wrote_the_save(self, path):
        assert read_save.read(path) == EXPECTED[path]

    def test_it_changes_nothing_and_a_bad_file_costs_only_its_own_line(self, tmp_path):
        path, line = next(iter(EXPECTED.items()))
        whole = path.read_bytes()
        bad_line = len(whole.splitlines()) + 1
        files = {
            "torn.save": whole + b"1234",
            "list.save": b"Shopping list\n",
            "newer.save": whole.replace(b'"version": 1', b'"version": 99'),
            "empty.save": b"",
            "damaged.save": whole + b"rubbish\n",
        }
        for name, data in files.items():
            (tmp_path / name).write_bytes(data)
        run = self.run(tmp_path, "gone.save", *files)
        assert (run.returncode, [*map(json.loads, run.stdout.splitlines())]) == (1, [line, line])
        assert run.stderr.splitlines()[1:] == [
            "list.save: it is not a Telly Night save",
            "newer.save: it is from a newer Telly Night",
            "empty.save: its set-up is missing",
            f"damaged.save:{bad_line}: damaged, so only what comes before is read",
        ]
        assert run.stderr.startswith("gone.save: it cannot be read")
        assert {each.name: each.read_bytes() for each in tmp_path.iterdir()} == files
