import pytest

from game.engine.events import ClockStarted
from game.engine.moves import Settle, StartClock
from game.games.doubletake.rules import moves
from game.games.doubletake.rules.settings import DoubleTakeSettings
from game.games.shared.mime.rules import events
from game.games.shared.mime.rules import moves as mime_moves
from game.games.shared.mime.rules.round import Outcome, Step
from tests.rules import either_game
from tests.rules.tables import (
    ANN,
    BOB,
    CY,
    DI,
    WEATHER,
    DoubleTake,
    broken,
    correct,
    refused,
    seated,
)


class TestCasting:
    def test_it_takes_three_people_and_panellists_do_not_count(self):
        for players in (seated(2), seated(4, panellists=(CY, DI))):
            with refused("three people"):
                either_game.start(players, DoubleTakeSettings(), ANN)

    def test_the_star_passes_left_after_each_round(self):
        table, stars = DoubleTake(3), []
        for _ in range(4):
            stars.append(table.state.star)
            table.round(table.state.castable[0])
        assert stars == [ANN, BOB, CY, ANN]

    def test_the_co_star_is_another_of_those_who_hold_the_fewest_cards(self):
        table = DoubleTake()
        table.round(DI)
        for seat in (BOB, DI):
            with refused("from Ann and Cy"):
                table.brief(seat)

    def test_the_rest_are_the_audience(self):
        table = DoubleTake()
        table.brief(CY)
        assert (table.state.actors, table.state.audience) == ((ANN, CY), (BOB, DI))

    def test_a_new_partner_is_highlighted_but_an_old_one_may_be_picked(self):
        table = DoubleTake()
        table.round(BOB)
        assert table.state.partners == {ANN}
        table.brief(ANN)
        assert table.state.actors == (BOB, ANN)

    def test_of_the_last_two_with_the_fewest_cards_the_next_star_must_be_picked(self):
        table = DoubleTake()
        table.round(BOB)
        table.round(CY)
        assert (table.state.star, table.state.castable) == (CY, (DI,))

    def test_the_secret_card_suggests_who_takes_which_colour(self):
        table = DoubleTake()
        table.brief(CY)
        dealt = table.state.stage
        assert (dealt.card, dealt.black, dealt.white) == (WEATHER, CY, ANN)

    def test_the_category_is_announced_and_no_call_counts_before_go(self):
        table = DoubleTake()
        table.brief(CY)
        assert (table.state.stage.card.category, table.state.clock_running) == ("Weather", False)
        with refused():
            table.play(*correct(BOB))
        assert table.play(StartClock(90)) == [ClockStarted(90)]

    def test_a_card_can_be_thrown_out_only_before_go(self):
        table, another = DoubleTake(), moves.Deal(WEATHER, black=ANN)
        table.brief(CY)
        table.play(another, StartClock(90))
        with refused():
            table.play(another)


class TestActing:
    def test_phrases_are_taken_in_any_order(self):
        table = DoubleTake()
        table.brief(BOB)
        table.play(mime_moves.ChoosePhrase(4), StartClock(90), *correct(CY))
        table.play(mime_moves.ChoosePhrase(1), *correct(DI))
        assert [line.takers for line in table.state.stage.lines] == [(), (DI,), (), (), (CY,), ()]
        with refused("no longer in play"):
            table.play(mime_moves.ChoosePhrase(4))

    def test_a_skipped_phrase_comes_round_again(self):
        table = DoubleTake()
        table.go(BOB, calls=[mime_moves.Skip(), *correct(CY) * 5])
        assert (table.state.stage.step, table.state.stage.current) == (Step.ACTING, 0)

    def test_skip_is_allowed_even_with_one_phrase_left(self):
        table = DoubleTake()
        table.go(BOB, calls=[*correct(CY) * 5, mime_moves.Skip(), mime_moves.Skip()])
        assert (table.state.stage.step, table.state.stage.current) == (Step.ACTING, 5)

    def test_half_says_nothing_of_which_half_and_changes_nothing(self):
        table = DoubleTake()
        table.go(BOB)
        before = table.state
        assert table.play(mime_moves.Half()) == [events.HalfRight()]
        assert table.state == before

    def test_a_guess_wins_a_take_and_each_actor_scores_one(self):
        table = DoubleTake()
        table.round(BOB, calls=correct(CY) * 2 + correct(DI))
        assert table.points == [3, 3, 2, 1]

    def test_players_who_say_it_together_win_one_each(self):
        table = DoubleTake()
        table.round(BOB, calls=correct(CY, DI))
        assert table.points == [1, 1, 1, 1]

    def test_guessers_claim_the_latest_correct_once_each(self):
        table = DoubleTake()
        table.go(BOB, calls=[*correct() * 2, mime_moves.Claim(DI), mime_moves.Claim(CY)])
        assert [line.takers for line in table.state.stage.lines[:2]] == [(), (DI, CY)]
        with refused("once for each"):
            table.play(mime_moves.Claim(DI))

    def test_the_last_phrase_can_be_claimed_after_it_has_ended_the_round(self):
        table = DoubleTake()
        table.go(BOB, calls=[*correct() * 6, mime_moves.Claim(DI)])
        assert table.state.stage.points[DI] == 1

    def test_a_lone_guesser_need_not_claim(self):
        table = DoubleTake(3)
        table.go(BOB, calls=correct())
        assert table.state.stage.lines[0].takers == (CY,)

    @pytest.mark.parametrize("call", [correct(ANN), broken(BOB, True), broken(BOB, False)])
    def test_actors_neither_guess_nor_call_a_broken_rule(self, call):
        with refused("Only the audience"):
            DoubleTake().go(BOB, calls=call)

    def test_a_broken_rule_wins_the_caller_a_take_and_the_actors_nothing(self):
        table = DoubleTake()
        table.round(BOB, calls=broken(CY, upheld=True))
        assert table.points == [0, 0, 1, 0]

    def test_a_dropped_phrase_is_out_for_good(self):
        table = DoubleTake()
        table.go(BOB, calls=broken(CY, upheld=True) + [mime_moves.Skip()] * 5)
        assert table.state.stage.current == 1
        with refused("no longer in play"):
            table.play(mime_moves.ChoosePhrase(0))

    def test_a_wrong_call_loses_a_take_and_points_can_go_below_zero(self):
        table = DoubleTake()
        table.round(BOB, calls=broken(CY, upheld=False) * 2)
        assert table.points == [0, 0, -2, 0]

    def test_a_broken_rule_call_stops_the_clock_while_the_table_decides(self):
        for decision in (mime_moves.RuleOnCall(CY, False), mime_moves.WithdrawCall()):
            table = DoubleTake()
            table.go(BOB, calls=[mime_moves.CallBrokenRule()])
            assert not table.state.clock_running
            table.play(decision)
            assert (table.state.clock_running, table.state.stage.current) == (True, 0)

    @pytest.mark.parametrize("calls", [[mime_moves.TimeUp()], correct(CY) * 5 + broken(DI, True)])
    def test_the_round_ends_with_the_clock_or_when_no_phrase_is_left(self, calls):
        table = DoubleTake()
        assert table.go(BOB, calls=calls)[-1] == events.RoundEnded()
        with refused():
            table.play(*correct(CY))


class TestScoring:
    def test_the_recap_can_correct_anything_before_the_points_are_written(self):
        table = DoubleTake()
        table.go(BOB, calls=correct() + correct(CY) + broken(CY, False))
        table.recap()
        table.play(
            mime_moves.Amend(0, Outcome.GUESSED, (DI,)),
            mime_moves.Amend(1, Outcome.OPEN),
            mime_moves.Amend(5, Outcome.DROPPED, (DI,)),
            mime_moves.AmendWrongCalls(()),
        )
        assert table.points == [0, 0, 0, 0]
        table.play(Settle())
        assert table.points == [1, 1, 0, 2]

    def test_the_score_sheet_records_points_round_by_round(self):
        table = DoubleTake()
        table.round(BOB, calls=correct(CY))
        table.round(DI, calls=correct(ANN) * 2)
        assert [list(r.points.values()) for r in table.state.sheet] == [[1, 1, 1, 0], [2, 2, 0, 2]]

    def test_the_co_star_keeps_the_card(self):
        table = DoubleTake()
        table.round(CY)
        assert table.state.cards == {ANN: 0, BOB: 0, CY: 1, DI: 0}

    @pytest.mark.parametrize(("take", "worth"), [(None, 2), (1, 1)])
    def test_with_three_players_a_guess_is_worth_two_unless_set_to_one(self, take, worth):
        table = DoubleTake(3, take=take)
        table.round(BOB, calls=correct(CY))
        assert table.points == [1, 1, worth]

    @pytest.mark.parametrize(("upheld", "worth"), [(True, 1), (False, -1)])
    def test_a_broken_rule_call_is_worth_one_even_with_three_players(self, upheld, worth):
        table = DoubleTake(3)
        table.round(BOB, calls=broken(CY, upheld))
        assert table.points == [0, 0, worth]

    @pytest.mark.parametrize(("seats", "cards"), [(3, 3), (5, 3), (6, 2), (8, 2)])
    def test_the_game_ends_at_three_cards_each_or_two_with_six_or_more(self, seats, cards):
        table = DoubleTake(seats)
        assert table.state.rounds == seats * cards
        table.round(BOB, calls=broken(CY, True))
        table.play_out()
        assert table.winners
        assert list(table.state.cards.values()) == [cards] * seats

    def test_a_short_game_is_one_card_each_and_the_most_points_wins(self):
        table = DoubleTake(short=True)
        table.round(BOB, calls=correct(DI) + broken(DI, True))
        table.play_out()
        assert (len(table.state.sheet), table.winners) == (4, (DI,))
