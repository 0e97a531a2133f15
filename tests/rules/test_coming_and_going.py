"""Joining, sitting out and coming back, in both games, and the Show length."""

import pytest

from game.engine.moves import CallLastRound, ComeBack, Join, Leave, Rename, SitOut
from game.engine.players import Player
from game.games.blankety_blank.rules.moves import OfferPrize
from game.games.blankety_blank.rules.state import TurnsOver
from game.games.doubletake.rules.events import WorthChanged
from game.games.shared.rules.moves import LockAnswer
from tests.rules.tables import ANN, BOB, CY, DI, ED, HAL, Blankety, DoubleTake, correct, refused
from tests.rules.test_ties_and_endings import ann_and_bob_tied, tied


def miss(table, turns):
    for _ in range(turns):
        table.turn(" ".join("-" * len(table.state.seats)))


def play_turns_out(table):
    while not isinstance(table.state.stage, TurnsOver):
        if table.state.contestant is None:
            miss(table, 1)
        else:
            table.super_match(0)


class TestBlanketyBlank:
    def test_a_newcomer_sits_last_with_an_empty_board(self):
        table = Blankety()
        table.turn("roof roof door")
        table.play(Join(DI, "Di"))
        assert (table.state.seats, table.red) == ((ANN, BOB, CY, DI), [1, 1, 0, 0])

    def test_a_newcomer_replaces_a_panellist_and_still_sits_last(self):
        table = Blankety(8, panellists=(BOB,))
        with refused("eight seats"):
            table.play(Join(CY, "Zed"))
        table.play(Join(BOB, "Zed"))
        assert (len(table.state.players), table.state.players[-1]) == (8, Player(BOB, "Zed"))

    def test_someone_out_gives_no_answer_and_the_clock_does_not_wait_for_them(self):
        table = Blankety(4)
        table.play(SitOut(DI))
        assert type(table.lock("a b c -")[-1]).__name__ == "AllLocked"
        with refused("not playing"):
            table.play(LockAnswer(DI, "d"))

    def test_their_board_is_cleared_with_the_others(self):
        table = Blankety(4, red=2)
        table.turn("roof door cat roof")
        table.play(SitOut(DI))
        table.turn("roof roof cat -")
        assert table.red == [0, 0, 0, 0]

    def test_a_panellist_is_seated_while_fewer_than_three_are_present(self):
        table = Blankety()
        table.play(SitOut(BOB, "Chip"))
        assert table.state.rivals == (CY, HAL)
        assert table.state.players[-1] == Player(HAL, "Chip", panellist=True)

    def test_the_last_person_present_stays(self):
        table = Blankety()
        table.play(SitOut(BOB), SitOut(CY))
        for move in (SitOut(ANN), Leave(ANN)):
            with refused("last player"):
                table.play(move)

    @pytest.mark.parametrize("move", [Join(ED, "Ed"), SitOut(CY), ComeBack(DI), Leave(CY)])
    def test_a_full_board_has_its_super_match_first(self, move):
        table = Blankety(4, red=1)
        table.play(SitOut(DI))
        table.turn("roof roof cat -")
        with refused("between turns"):
            table.play(move)

    def test_a_name_can_change_at_any_time(self):
        table = Blankety()
        table.lock("a b c")
        table.play(Rename(BOB, "Rob"))
        assert table.state.players[BOB].name == "Rob"


class TestTheShowLength:
    @pytest.mark.parametrize(("people", "turns"), [(1, 12), (2, 6), (3, 4), (5, 3), (7, 2), (8, 2)])
    def test_twelve_turns_are_shared_out_and_rounded_up(self, people, turns):
        table = Blankety(8, panellists=range(people, 8), show=True)
        play_turns_out(table)
        assert list(table.state.turns.values()) == [turns] * people

    def test_the_turn_skips_those_who_have_had_more(self):
        table = Blankety(4, show=True)
        miss(table, 1)
        table.play(SitOut(BOB), ComeBack(BOB))
        miss(table, 2)
        assert table.state.turn == BOB

    def test_the_fullest_board_of_someone_out_does_not_count(self):
        table = Blankety(4, show=True)
        table.turn("roof roof roof cat")
        table.play(SitOut(ANN))
        miss(table, 3)
        assert table.state.contestant == BOB

    def test_gold_earns_no_head_to_head(self):
        table = Blankety(4, gold=1, show=True)
        table.turn("a a a a")
        table.super_match(3)
        assert table.state.contestant is None

    def test_the_part_ends_when_the_last_with_a_turn_to_come_sits_out(self):
        table = Blankety(4, show=True)
        miss(table, 11)
        table.play(SitOut(DI))
        assert table.state.stage == TurnsOver()

    def test_someone_out_can_win_and_plays_the_finale(self):
        table = Blankety(4, show=True)
        table.turn("a a a a")
        table.super_match(3)
        table.play(SitOut(ANN))
        play_turns_out(table)
        table.play(OfferPrize("a teapot"))
        table.head_to_head(0, 0)
        assert (table.winners, table.state.prize_won) == ((ANN,), True)

    def test_a_tie_is_shared_and_the_one_with_most_gold_plays(self):
        table = Blankety(4, show=True)
        table.turn("a a b c")
        table.turn("a b b b")
        table.play(CallLastRound())
        table.super_match(0)
        assert table.state.stage == TurnsOver()
        table.play(Leave(BOB), OfferPrize("a teapot"))
        assert (table.state.champions, table.state.contestant) == ((ANN, CY, DI), ANN)
        table.head_to_head(0, 1)
        assert (table.winners, table.state.prize_won) == ((ANN, CY, DI), False)


class TestDoubleTake:
    def test_someone_out_is_not_the_star_and_is_neither_cast_nor_a_guesser(self):
        table = DoubleTake(5)
        table.play(SitOut(ANN))
        assert (table.state.star, table.state.castable) == (BOB, (CY, DI, ED))
        table.go(CY)
        with refused("audience"):
            table.play(*correct(ANN))

    def test_a_change_in_the_worth_of_a_guess_is_announced(self):
        table = DoubleTake()
        assert WorthChanged(2) in table.play(SitOut(DI))
        assert WorthChanged(1) in table.play(ComeBack(DI))
        assert len(table.play(Join(ED, "Ed"))) == 1

    def test_three_must_stay(self):
        with refused("needs three"):
            DoubleTake(3).play(SitOut(CY))

    def test_cards_rise_on_coming_back(self):
        table = DoubleTake()
        table.play(SitOut(DI))
        for co_star in (BOB, CY, ANN):
            table.round(co_star)
        table.play(ComeBack(DI))
        assert list(table.state.cards.values()) == [1, 1, 1, 1]

    def test_a_newcomer_has_nothing_of_a_leaver_who_had_the_seat(self):
        table = DoubleTake()
        table.round(DI, calls=correct(BOB) * 2)
        table.play(Leave(DI), Join(DI, "Zed"))
        assert table.points == [2, 2, 0, 0]

    def test_a_tie_that_includes_someone_out_is_shared(self):
        table = DoubleTake(short=True)
        table.round(BOB, calls=correct(CY) + correct(DI))
        table.play(SitOut(BOB))
        for _ in range(3):
            table.round(table.state.castable[0])
        assert table.winners == (ANN, BOB)

    @pytest.mark.parametrize("move", [Join(HAL, "Hal"), SitOut(CY)])
    def test_nobody_comes_or_goes_in_sudden_death(self, move):
        table = ann_and_bob_tied()
        assert not table.state.between_turns
        with refused("sudden death"):
            table.play(move)

    def test_a_newcomer_is_one_of_the_tied_while_all_are(self):
        table = tied(4)
        table.play(Join(ED, "Ed"))
        assert table.state.all_tied
