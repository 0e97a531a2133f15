"""The lobby's seats and choices, starting and ending games, and what is remembered."""

import pytest

from game.cards.kinds import BlankCard, Kind
from game.cards.writing import write_deck
from game.engine.devices import KEYBOARD
from game.engine.table import Table
from game.games.blankety_blank.game import GAME as BLANKETY
from game.games.blankety_blank.options import Length
from game.games.shared.rules.cards import Style
from game.party import seating
from game.party.preferences import Clocks
from tests.party.stored import blanks_unseen
from tests.rules.tables import refused
from tests.steps.blankety import answering, to_the_clock, turn, win_a_game
from tools.rigs.lounge import ANN, BOB, CY, DI, PADS, PANELLIST


def card(lounge):
    lounge.wait_for("new-card")
    return lounge.match.state.stage.card


class TestSeats:
    def test_there_are_eight_and_every_one_gets_a_name_of_its_own(self):
        for device in (KEYBOARD, PANELLIST):
            table = Table()
            assert len({table.add(device).name for _ in range(8)}) == 8
            with refused("eight seats"):
                table.add(KEYBOARD)

    @pytest.mark.parametrize(
        ("name", "reason"), [(" \u200b", "one letter"), ("M" * 13, "12 letters"), ("bob", "Bob")]
    )
    def test_a_name_that_will_not_do_is_refused_with_the_reason(self, lounge, name, reason):
        lounge.seat(*PADS[:2])
        with refused(reason):
            lounge.table.rename(ANN, name)

    def test_a_name_is_tidied(self):
        assert Table().add(KEYBOARD, " Zoe\u0308 \t\x00B ").name == "Zoë B"

    def test_a_seat_keeps_its_colour_when_others_move_or_go(self, lounge):
        lounge.seat(*PADS[:4])
        table = lounge.table
        table.remove(BOB)
        table.move(DI, 1)
        table.add(KEYBOARD)
        assert [each.seat for each in table.seats] == [DI, ANN, CY, BOB]


class TestStarting:
    @pytest.mark.parametrize(
        ("devices", "game", "reason"),
        [
            ((), "blankety-blank", "Nobody has joined"),
            ((PANELLIST,) * 3, "show", "Nobody has joined"),
            ((*PADS[:2], PANELLIST), "doubletake", "needs three people"),
        ],
    )
    def test_the_lobby_says_why_these_seats_cannot_play(self, lounge, devices, game, reason):
        with refused(reason):
            lounge.start(game, devices)
        lounge.wait(2000)
        tile = lounge.offers()[f"start/{game}"]
        assert reason in tile.look.detail and not tile.live

    @pytest.mark.parametrize("people", [1, 2])
    def test_a_small_table_gets_panellists_for_that_game_alone(self, lounge, people):
        players = lounge.start("blankety-blank", PADS[:people]).state.players
        assert [each.panellist for each in players] == [False] * people + [True] * (6 - people)
        lounge.evening.end_match()
        assert len(lounge.table.seats) == people

    @pytest.mark.parametrize(
        ("game", "chosen", "lacking"),
        [
            ("blankety-blank", {"super_match_side": "plain"}, "no Super Match cards."),
            ("blankety-blank", {"decks_off": ("box/blanks.yaml",)}, "no blank cards."),
            ("doubletake", {"decks_off": ("box/doubletake.yaml",)}, "DoubleTake cards."),
            ("show", {"decks_off": ("box/doubletake.yaml",)}, "DoubleTake cards."),
        ],
    )
    def test_the_lobby_says_which_cards_are_lacking(self, lounge, game, chosen, lacking):
        with refused(lacking):
            lounge.start(game, (*PADS[:3], PANELLIST), **chosen)

    @pytest.mark.parametrize(
        ("game", "first"), [("blankety-blank", None), ("show", None), ("doubletake", ANN)]
    )
    def test_whoever_starts_is_drawn_from_the_people_and_a_star_always_is(
        self, lounge, game, first
    ):
        drawn = set()
        for _ in range(20):
            lounge.start(game, (*PADS[:3], PANELLIST), first=None, first_turn=first)
            drawn.add(lounge.evening.save.set_up.first)
            lounge.evening.end_match(keep=False)
        assert drawn == {ANN, BOB, CY}

    def test_a_seat_whose_controller_is_not_here_shares_the_hosts(self, lounge):
        lounge.seat(*PADS[:3])
        lounge.table.connected.remove(PADS[2])
        lounge.evening.start(BLANKETY)
        assert lounge.table[CY].device == PADS[0]

    def test_a_new_game_does_not_throw_an_unfinished_one_away(self, lounge):
        first = answering(lounge).state
        lounge.start("blankety-blank")
        lounge.evening.end_match(keep=False)
        assert lounge.resume().state == first


class TestEnding:
    def test_wins_are_tallied_across_games_and_only_while_they_stand(self, lounge):
        win_a_game(lounge)
        win_a_game(lounge)
        assert lounge.evening.wins == {"Ann": 2}
        lounge.match.undo()
        assert lounge.evening.wins == {"Ann": 1}

    def test_a_continued_game_brings_its_evenings_tally_with_it(self, launch):
        lounge = launch()
        win_a_game(lounge)
        lounge.start("blankety-blank")
        lounge = launch()
        assert not lounge.evening.wins
        lounge.resume()
        assert lounge.evening.wins == {"Ann": 1}

    def test_a_game_that_is_won_or_abandoned_leaves_no_save(self, launch, home):
        lounge = launch()
        win_a_game(lounge)
        lounge.start("blankety-blank")
        lounge.evening.end_match(keep=False)
        assert (launch().evening.household.unfinished, list((home / "saves").iterdir())) == ([], [])

    def test_those_who_left_lose_their_seats_and_nobody_else_does(self, lounge):
        lounge.start("blankety-blank", PADS[:4])
        seating.leave(lounge.evening, BOB)
        seating.sit_out(lounge.evening, DI)
        lounge.table.rename(CY, "Cyril")
        to_the_clock(lounge)
        lounge.evening.end_match()
        assert [each.name for each in lounge.table.seats] == ["Ann", "Cyril", "Di"]

    def test_each_stand_in_has_a_name_of_its_own(self, lounge):
        lounge.start("blankety-blank")
        for leaver in (BOB, CY):
            seating.leave(lounge.evening, leaver)
        to_the_clock(lounge)
        players = lounge.match.state.players
        assert len({player.name for player in players}) == 3
        assert [player.panellist for player in players] == [False, True, True]


class TestCards:
    def test_no_card_comes_back_across_evenings_until_all_are_played_then_oldest_first(
        self, launch
    ):
        dealt = []
        for _ in range(4):
            lounge = launch()
            lounge.start("blankety-blank")
            dealt.append(card(lounge))
            turn(lounge, "donkey", "tractor", "bicycle")
            dealt.append(card(lounge))
        assert len(set(dealt[:6])) == 6
        assert dealt[6:] == dealt[:2]

    def test_only_the_chosen_side_is_dealt(self, lounge):
        lounge.start("blankety-blank", blank_side="yellow")
        for _ in range(6):
            assert card(lounge).side == "yellow"
            lounge.take("new-card")

    def test_a_card_is_thrown_out_before_its_clock_and_a_refusal_uses_none_up(self, lounge):
        lounge.start("blankety-blank")
        first = card(lounge)
        lounge.take("new-card")
        assert card(lounge) != first
        to_the_clock(lounge)
        with refused():
            lounge.gate.act(KEYBOARD, "new-card")
        assert blanks_unseen(lounge.evening.household) == 4

    def test_a_continued_game_survives_the_loss_of_its_deck(self, launch, home):
        deck = home / "decks/own.yaml"
        write_deck(deck, "Own", Kind.BLANKS, "family", [BlankCard("A ___.")])
        lounge = launch()
        lounge.start("blankety-blank", style=Style.PAPER, decks_off=("box/blanks.yaml",))
        card(lounge)
        deck.unlink()
        lounge = launch()
        lounge.resume()
        lounge.take("back")
        assert card(lounge).text == "A ___."
        lounge.take("new-card")
        assert "arrived" in card(lounge).text


class TestRemembering:
    @pytest.mark.parametrize("name", ["Zoë 🎉", "Zoe\u200b\u0308", "\u0308\u200dx", "ß\xad"])
    def test_names_and_settings_are_there_next_evening(self, launch, name):
        lounge = launch()
        lounge.seat(KEYBOARD, PADS[0], PANELLIST)
        lounge.table.rename(ANN, name)
        lounge.table.team_up(BOB, "Gran")
        lounge.choose(length=Length.QUICK, clocks=Clocks.OFF, decks_off=("box/blanks.yaml",))
        later = launch()
        was, now = lounge.evening.household, later.evening.household
        assert later.table.seats == lounge.table.seats
        assert (now.preferences, now.options, list(now.notices)) == (
            was.preferences,
            was.options,
            [],
        )

    def test_a_name_that_the_release_stored_half_composed_costs_no_seat(self, launch, home):
        launch().seat(*PADS[:3])
        launch().evening.close()
        stored = home / "preferences.json"
        stored.write_text(stored.read_text().replace('"Bob"', '"Zoe\\u0308"'))
        lounge = launch()
        assert (len(lounge.table.seats), list(lounge.evening.household.notices)) == (3, [])

    def test_a_controllers_set_up_is_remembered_though_nothing_else_changed(self, launch):
        launch().evening.preferences.pads["guid"] = {"b0": "south"}
        launch().evening.preferences.pads["guid"]["b1"] = "east"
        assert launch().evening.preferences.pads == {"guid": {"b0": "south", "b1": "east"}}


def test_nobody_is_unseated_for_a_game_that_could_not_start_without_them(lounge):
    lounge.seat(*PADS[:3])
    lounge.table.connected.remove(PADS[2])
    lounge.take("start/doubletake")
    without = lounge.offers(PADS[0]).get("without")
    assert not without.live and "too few" in without.look.detail


def test_a_double_press_on_add_someone_in_a_game_seats_nobody(lounge):
    answering(lounge)
    lounge.take("pause")
    lounge.take("add")
    lounge.wait(250)
    assert not lounge.offers(PADS[0])["name/Mum"].live
