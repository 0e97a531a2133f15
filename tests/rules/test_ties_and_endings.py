"""DoubleTake's ties, and the last round and leaving in both games."""

from game.engine.moves import CallLastRound, CarryOn, Leave, Settle
from game.engine.players import Player
from game.games.blankety_blank.rules import moves as blankety_moves
from game.games.doubletake.rules import moves as doubletake_moves
from game.games.shared.mime.rules import moves as mime_moves
from game.games.shared.mime.rules.round import Outcome
from tests.rules.tables import ANN, BOB, CY, DI, ED, Blankety, DoubleTake, broken, correct, refused

LAST_ROUND = CallLastRound()


def tied(seats, behind=()):
    """The end of a game in which these players, none of them Ann or Bob, are a point behind."""
    table = DoubleTake(seats, short=True)
    table.round(BOB, calls=[move for seat in behind for move in broken(seat, False)])
    table.play_out()
    return table


def ann_and_bob_tied():
    return tied(5, behind=(CY, DI, ED))


class TestSomeAreTied:
    def test_only_the_tied_players_guess(self):
        table = ann_and_bob_tied()
        table.go(CY, DI)
        assert table.state.guessers == (ANN, BOB)
        with refused("tied players"):
            table.play(*correct(ED))

    def test_any_two_others_act(self):
        table = ann_and_bob_tied()
        for cast in [(ANN, CY), (CY,), (CY, CY), (CY, DI, ED)]:
            with refused():
                table.brief(*cast)
        table.brief(ED, CY)
        assert table.state.actors == (ED, CY)

    def test_the_first_to_three_correct_guesses_wins(self):
        table = ann_and_bob_tied()
        table.go(CY, DI, calls=correct(ANN) * 2 + correct(BOB) * 3)
        with refused("has been won"):
            table.play(*correct(ANN))
        table.recap()
        table.play(Settle())
        assert table.winners == (BOB,)

    def test_it_goes_on_over_several_cards_each_with_new_actors(self):
        table = ann_and_bob_tied()
        table.round(CY, DI, calls=correct(ANN) * 2)
        table.round(DI, ED)
        assert not table.winners
        table.round(CY, ED, calls=correct(ANN))
        assert table.winners == (ANN,)

    def test_guesses_are_counted_apart_from_points_and_cards_go_to_nobody(self):
        table = ann_and_bob_tied()
        before = table.view
        table.round(CY, DI, calls=correct(BOB))
        assert table.state.sudden_death == {ANN: 0, BOB: 1}
        assert (table.view.points, table.state.cards) == (before.points, before.cards)

    def test_a_broken_rule_drops_the_phrase_and_scores_nothing(self):
        table = ann_and_bob_tied()
        table.go(CY, DI, calls=broken(ANN, True) + broken(BOB, False))
        assert table.state.stage.lines[0].outcome is Outcome.DROPPED
        table.recap()
        table.play(Settle())
        assert (table.points[:2], table.state.sudden_death) == ([0, 0], {ANN: 0, BOB: 0})

    def test_if_several_reach_three_together_all_the_tied_go_on_until_one_leads(self):
        table = tied(5, behind=(DI, ED))
        table.round(DI, ED, calls=correct(ANN, BOB) * 3 + correct(CY) * 3)
        assert not table.winners
        table.round(DI, ED, calls=correct(CY))
        assert table.winners == (CY,)

    def test_a_rival_who_claims_the_same_guess_keeps_the_race_open(self):
        table = ann_and_bob_tied()
        table.go(CY, DI, calls=correct(ANN, BOB) * 2 + correct(ANN))
        assert table.state.race_is_won
        table.play(mime_moves.Claim(BOB))
        assert not table.state.race_is_won

    def test_the_win_cannot_be_shared(self):
        with refused("everyone is tied"):
            ann_and_bob_tied().play(doubletake_moves.ShareWin())

    def test_when_all_but_one_are_tied_that_one_acts_both_halves(self):
        table = tied(4, behind=(CY,))
        table.brief(CY)
        card = table.state.stage
        assert (card.black, card.white, table.state.guessers) == (CY, CY, (ANN, BOB, DI))


class TestAllAreTied:
    def test_ordinary_rounds_go_on_until_one_leads_alone_at_the_end_of_a_round(self):
        table = tied(4)
        table.round(BOB, calls=correct(CY))
        assert (table.points, table.winners, table.state.sudden_death) == ([1, 1, 1, 0], (), {})
        table.round(CY, calls=broken(ANN, True))
        assert table.winners == (ANN,)

    def test_the_table_may_agree_to_share_the_win(self):
        table = tied(3)
        table.play(doubletake_moves.ShareWin())
        assert table.winners == (ANN, BOB, CY)

    def test_it_may_not_before_the_end_or_once_someone_has_fallen_behind(self):
        behind = tied(4)
        behind.round(BOB, calls=correct(CY))
        for table in (DoubleTake(), behind):
            with refused("everyone is tied"):
                table.play(doubletake_moves.ShareWin())


class TestLastRound:
    def test_the_turn_in_play_is_finished_and_red_decides_between_equal_gold(self):
        table = Blankety()
        table.lock("roof roof roof")
        table.play(LAST_ROUND, blankety_moves.Reveal((BOB, CY)), Settle(), CarryOn())
        assert table.winners == (ANN,)

    def test_gold_counts_before_red(self):
        table = Blankety(red=2)
        table.turn("roof roof roof")
        table.super_match(1)
        table.play(LAST_ROUND)
        table.turn("cat dog dog")
        assert (table.red, table.winners) == ([0, 1, 1], (ANN,))

    def test_a_board_filled_by_the_last_turn_still_gets_its_super_match(self):
        table = Blankety(red=1)
        table.play(LAST_ROUND)
        table.turn("roof roof door")
        table.super_match(2)
        assert table.winners == (ANN,)

    def test_ties_share_the_win_but_not_with_panellists(self):
        table = Blankety(panellists=(BOB,))
        table.play(LAST_ROUND)
        table.turn("a b c")
        assert table.winners == (ANN, CY)

    def test_the_round_in_play_is_finished_and_the_most_points_share_the_win(self):
        table = DoubleTake()
        table.go(BOB, calls=[*correct(CY), LAST_ROUND, *correct(DI)])
        table.recap()
        table.play(Settle())
        assert table.winners == (ANN, BOB)

    def test_called_at_the_score_sheet_it_starts_no_new_round(self):
        table = DoubleTake()
        table.go(BOB, calls=broken(DI, True))
        table.recap()
        table.play(Settle(), LAST_ROUND, CarryOn())
        assert table.winners == (DI,)


class TestLeaving:
    def test_a_player_leaves_between_turns_and_their_score_drops_out(self):
        table = Blankety(4)
        table.turn("roof roof door cat")
        table.deal()
        table.play(Leave(BOB))
        assert (table.red, table.state.turn) == ([1, 0, 0], CY)

    def test_nobody_leaves_during_a_turn_or_a_round(self):
        blankety, doubletake = Blankety(4), DoubleTake()
        blankety.lock("a b c d")
        doubletake.brief(BOB)
        for table in (blankety, doubletake):
            with refused("between"):
                table.play(Leave(DI))

    def test_a_panellist_is_seated_if_fewer_than_three_remain(self):
        table = Blankety()
        table.turn("roof door roof")
        table.deal()
        table.play(Leave(CY, "Chip"))
        assert (table.state.players[2], table.red) == (Player(CY, "Chip", True), [1, 0, 0])

    def test_the_last_person_cannot_leave(self):
        table = Blankety(panellists=(BOB, CY))
        table.deal()
        with refused("last player"):
            table.play(Leave(ANN))

    def test_doubletake_needs_three(self):
        with refused("needs three"):
            DoubleTake(3).play(Leave(CY))

    def test_doubletake_keeps_the_quota_that_it_began_with(self):
        table = DoubleTake(6)
        table.play(Leave(CY))
        table.play_out()
        assert list(table.state.cards.values()) == [2] * 5

    def test_a_guess_takes_its_worth_from_the_players_now_present(self):
        table = DoubleTake()
        table.round(BOB, calls=correct(CY, DI))
        table.play(Leave(DI))
        table.round(CY, calls=correct(ANN))
        assert table.points == [3, 2, 2]

    def test_if_only_the_star_holds_the_fewest_cards_the_star_passes_left(self):
        table = DoubleTake()
        table.round(BOB)
        table.round(ANN)
        table.play(Leave(DI))
        assert (table.state.star, table.state.castable) == (ANN, (CY,))

    def test_the_game_ends_if_the_leaver_was_the_last_without_their_cards(self):
        table = DoubleTake(short=True)
        table.round(BOB, calls=broken(CY, True))
        table.round(CY)
        table.round(DI)
        table.play(Leave(ANN))
        assert table.winners == (CY,)

    def test_the_last_of_the_tied_to_stay_wins(self):
        table = ann_and_bob_tied()
        table.play(Leave(ANN))
        assert table.winners == (BOB,)

    def test_three_guesses_win_once_the_rival_who_also_had_three_has_left(self):
        table = tied(5, behind=(DI, ED))
        table.round(DI, ED, calls=correct(ANN, BOB) * 3)
        table.play(Leave(ANN))
        assert table.winners == (BOB,)

    def test_if_the_only_possible_actor_leaves_all_are_tied(self):
        table = tied(4, behind=(CY,))
        table.play(Leave(CY))
        assert (table.state.all_tied, table.state.sudden_death) == (True, {})
