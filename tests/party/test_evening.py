"""The lobby's seats and choices, starting and ending games, and what is remembered."""

import pytest

from game.cards.kinds import BlankCard, Kind
from game.cards.writing import write_deck
from game.games.blankety_blank.rules.settings import Style
from game.party.controls import KEYBOARD
from game.party.either_game import Game
from game.party.preferences import Clocks, Length
from game.engine.table import Table
from tests.party.evenings import PADS, PANELLIST, seat, start, table_of, turn, win
from tests.rules.tables import ANN, BOB, CY, DI, refused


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
    def test_a_name_that_will_not_do_is_refused_with_the_reason(self, name, reason):
        with refused(reason):
            table_of(*PADS[:2]).rename(ANN, name)

    def test_a_name_is_tidied(self):
        assert Table().add(KEYBOARD, " Zoe\u0308 \t\x00B ").name == "Zoë B"

    def test_a_seat_keeps_its_colour_when_others_move_or_go(self):
        table = table_of(*PADS[:4])
        table.remove(BOB)
        table.move(DI, 1)
        table.add(KEYBOARD)
        assert [each.seat for each in table.seats] == [DI, ANN, CY, BOB]


class TestStarting:
    def test_the_first_star_is_drawn_whoever_was_given_the_first_turn(self, party):
        seat(party.table, PADS[:4])
        party.preferences.game, party.first = Game.DOUBLETAKE, ANN
        stars = set()
        for _ in range(12):
            party.start()
            stars.add(party.show.view.star)
        assert len(stars) > 1

    @pytest.mark.parametrize(
        ("devices", "game", "reason"),
        [
            ((), Game.BLANKETY_BLANK, "needs a person"),
            ((PANELLIST,) * 3, Game.BLANKETY_BLANK, "needs a person"),
            (PADS[:2], Game.BLANKETY_BLANK, "needs three seats"),
            ((*PADS[:2], PANELLIST), Game.DOUBLETAKE, "needs three people"),
        ],
    )
    def test_the_lobby_says_why_these_seats_cannot_play(self, party, devices, game, reason):
        with refused(reason):
            start(party, devices, game=game)
        assert reason in party.obstacle()

    @pytest.mark.parametrize(
        ("chosen", "lacking"),
        [
            ({"super_match_side": "plain"}, "no Super Match cards."),
            ({"decks_off": ("box/blanks.yaml",)}, "no blank cards with answers."),
            ({"decks_off": ("box/doubletake.yaml",), "game": Game.DOUBLETAKE}, "DoubleTake cards."),
        ],
    )
    def test_the_lobby_says_which_cards_are_lacking(self, party, chosen, lacking):
        with refused(lacking):
            start(party, (*PADS[:3], PANELLIST), **chosen)
        assert lacking in party.obstacle()

    def test_cards_without_answers_do_for_paper_but_not_for_pick_or_panellists(self, launch, home):
        write_deck(home / "decks/own.yaml", "Own", Kind.BLANKS, "family", [BlankCard("A ___.")])
        party = launch()
        assert start(party, style=Style.PAPER, decks_off=("box/blanks.yaml",)).view.text == "A ___."
        party.preferences.style = Style.PICK
        assert "with answers" in party.obstacle()
        party.preferences.style = Style.PAPER
        party.table.add(PANELLIST)
        assert "with answers" in party.obstacle()

    @pytest.mark.parametrize("game", Game)
    def test_the_first_turn_or_star_is_drawn_from_the_people(self, party, game):
        seat(party.table, (*PADS[:3], PANELLIST))
        party.preferences.game = game
        drawn = set()
        for _ in range(20):
            party.start()
            drawn.add(party.show.view.star if game is Game.DOUBLETAKE else party.show.view.turn)
            party.end_show(keep=False)
        assert drawn == {ANN, BOB, CY}

    def test_a_seat_whose_controller_is_not_here_shares_the_hosts(self, party):
        seat(party.table, PADS[:3]).connected.remove(PADS[2])
        start(party)
        assert party.table[CY].device == PADS[0]

    def test_a_new_game_does_not_throw_an_unfinished_one_away(self, launch):
        party = launch()
        first = start(party).view
        start(party)
        party.resume(party.unfinished[0])
        assert party.show.view == first


class TestEnding:
    def test_wins_are_tallied_across_games_and_only_while_they_stand(self, party):
        win(start(party))
        win(start(party))
        assert party.wins == {"Ann": 2}
        party.show.undo()
        assert party.wins == {"Ann": 1}

    def test_a_continued_game_brings_its_evenings_tally_with_it(self, launch):
        party = launch()
        win(start(party))
        start(party)
        party = launch()
        assert not party.wins
        party.resume(party.unfinished[0])
        assert party.wins == {"Ann": 1}

    def test_a_game_that_is_won_or_abandoned_leaves_no_save(self, launch, home):
        party = launch()
        win(start(party))
        start(party)
        party.end_show(keep=False)
        assert (launch().unfinished, list((home / "saves").iterdir())) == ([], [])

    def test_those_who_left_lose_their_seats_and_nobody_else_does(self, party):
        start(party, PADS[:4]).leave(BOB)
        party.table.rename(CY, "Cyril")
        party.remember()
        party.end_show()
        assert [each.name for each in party.table.seats] == ["Ann", "Cyril", "Di"]

    def test_each_stand_in_has_a_name_of_its_own(self, party):
        show = start(party)
        show.leave(BOB)
        show.leave(CY)
        assert len({player.name for player in show.view.players}) == 3


class TestCards:
    def test_no_card_comes_back_across_evenings_until_all_are_played_then_oldest_first(
        self, launch
    ):
        dealt = []
        for _ in range(4):
            show = start(launch())
            dealt.append(show.view.text)
            turn(show, "- - -")
            dealt.append(show.view.text)
        assert len(set(dealt[:6])) == 6
        assert dealt[6:] == dealt[:2]

    def test_only_the_chosen_side_is_dealt(self, party):
        show = start(party, blank_side="yellow")
        for _ in range(6):
            assert show.view.side == "yellow"
            show.throw_out_card()

    def test_a_card_is_thrown_out_before_its_clock_and_a_refusal_uses_none_up(self, party):
        show = start(party)
        first = show.view.text
        show.throw_out_card()
        assert show.view.text != first
        show.start_clock()
        with refused("before its clock starts"):
            show.throw_out_card()
        assert party.library.count(party.piles()[0]) == (4, 6)

    def test_a_continued_game_survives_the_loss_of_its_deck(self, launch, home):
        deck = home / "decks/own.yaml"
        write_deck(deck, "Own", Kind.BLANKS, "family", [BlankCard("A ___.")])
        start(launch(), style=Style.PAPER, decks_off=("box/blanks.yaml",))
        deck.unlink()
        party = launch()
        party.resume(party.unfinished[0])
        assert party.show.view.text == "A ___."
        party.show.throw_out_card()
        assert "arrived" in party.show.view.text


class TestRemembering:
    def test_names_and_settings_are_there_next_evening(self, launch):
        party = launch()
        seat(party.table, (KEYBOARD, PADS[0], PANELLIST)).rename(ANN, "Zoë 🎉")
        party.preferences.length, party.preferences.clocks = Length.QUICK, Clocks.OFF
        party.preferences.decks_off = ("box/blanks.yaml",)
        later = launch()
        assert (later.table.seats, later.preferences) == (party.table.seats, party.preferences)
        assert not later.notices

    def test_a_controllers_set_up_is_remembered_though_nothing_else_changed(self, launch):
        launch().preferences.pads["guid"] = {"b0": "south"}
        launch().preferences.pads["guid"]["b1"] = "east"
        assert launch().preferences.pads == {"guid": {"b0": "south", "b1": "east"}}
