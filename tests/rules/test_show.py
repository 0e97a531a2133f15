"""The rules of Tonight's show, beyond the worked games in running-order.yaml."""

import pytest

from game.cards.kinds import Kind
from game.engine.moves import CallLastRound, CarryOn, ComeBack, Join, Leave, Settle, SitOut
from game.engine.stages import Dealing, Standings
from game.games.shared.rules.cards import Style
from game.games.shared.rules.moves import Deal, Laugh
from game.games.show import verdicts
from game.games.show.rules import moves
from game.games.show.rules import play as rules
from game.games.show.rules.acts import GrandFinal, Spot, SuperMatch
from game.games.show.rules.settings import Length, TonightSettings
from tests.rules.shows import Show
from tests.rules.tables import ANN, BOB, CY, DI, ED, SHUFFLE, SUPER_MATCH, WEATHER, refused, seated

LETTERS = {Kind.BLANKS: "b", Kind.DOUBLETAKE: "M", Kind.SUPER_MATCH: "s"}


@pytest.mark.parametrize(
    ("people", "length", "expected"),
    [
        (1, Length.SHORT, "b ss b bbb"),
        (2, Length.SHORT, "bM bM ss bM bM bbb"),
        (3, Length.FULL, "bbbM bbbM ss bbbM bbb"),
        (4, Length.FULL, "bbbM bbbM ss bbbM bbbM bbb"),
        (5, Length.FULL, "bbM bbM bbM ss bbM bbM bbb"),
        (8, Length.SHORT, "bM bM bM bM ss bM bM bM bM bbb"),
    ],
)
def test_the_running_order(people, length, expected):
    show, played = Show(people, length), ""
    while not show.state.winners:
        played += LETTERS[show.nobody_scores()]
    assert played == expected.replace(" ", "")
    assert show.state.winners == show.state.people


def test_the_guest_of_honour_goes_first():
    opening = rules.start(seated(3), TonightSettings(guest_of_honour=BOB))
    with refused("goes first"):
        rules.play(opening, moves.OpenShow((ANN, BOB, CY), "a wig"))
    assert rules.play(opening, moves.OpenShow((BOB, CY, ANN), "a wig"))[0].star == BOB


@pytest.mark.parametrize(("people", "worths"), [(4, [2, 4, 6]), (5, [1, 2, 3])])
def test_the_grand_final_pays_for_each_other_player_matched(people, worths):
    show = Show(people)
    show.skip_to_the_final()
    for card in range(3):
        show.blank("roof roof roof door")
        assert show.points[:4] == [2 * sum(worths[: card + 1])] * 3 + [0]
    assert show.state.winners == (ANN, BOB, CY)


def test_the_scores_are_shown_at_half_time_and_before_the_last_card():
    show = Show()
    show.skip_to(SuperMatch())
    show.super_match()
    show.lock("", SUPER_MATCH)
    show.play(moves.RevealWorths(()), Settle(), CarryOn())
    assert show.state.stage == Standings()
    show.play(CarryOn())
    show.skip_to_the_final()
    show.blank()
    show.reveal("")
    show.play(Settle(), CarryOn())
    assert show.state.stage == Standings()


def test_the_super_match_in_pick_offers_the_cards_three_answers_shuffled():
    show = Show(style=Style.PICK)
    show.skip_to(SuperMatch())
    show.play(Deal(SUPER_MATCH, SHUFFLE))
    assert show.state.stage.options == ("cosy", "bag", "pot")
    show.super_match("bag pot cosy -")
    assert show.points == [3, 2, 1, 0]


def test_a_doubtful_pair_waits_for_the_table():
    show = Show()
    show.lock("roof top door wig")
    show.play(moves.RevealGroups(((ANN,), (BOB,), (CY,), (DI,)), (moves.Doubt(ANN, BOB),)))
    with refused("to decide"):
        show.play(Settle())
    with refused("exactly one group"):
        show.play(moves.Regroup(((ANN, BOB),)))
    show.play(moves.Regroup(verdicts.joined(show.state.stage.groups, [(ANN, BOB)])), Settle())
    assert show.points == [1, 1, 0, 0]


class TestLaughs:
    def test_a_later_press_moves_a_devices_laugh(self):
        show = Show()
        show.blank("roof door wig hat", Laugh("pad", BOB, ANN), Laugh("pad", CY, ANN))
        assert show.points == show.laughs == [0, 0, 1, 0]

    def test_nobody_laughs_at_their_own_answer_but_a_shared_device_can(self):
        show = Show()
        show.reveal("roof door door -")
        with refused("your own"):
            show.play(Laugh("pad", BOB, own=CY))
        with refused("no answer"):
            show.play(Laugh("shared", DI))
        show.play(Laugh("shared", BOB), Settle())
        assert show.points == show.laughs == [0, 1, 1, 0]

    def test_a_laugh_lapses_if_the_answer_turns_out_to_be_its_givers(self):
        show = Show()
        show.reveal("roof door wig hat")
        show.play(Laugh("pad", BOB, own=CY), moves.Regroup(((ANN,), (BOB, CY), (DI,))), Settle())
        assert show.laughs == [0, 0, 0, 0]

    def test_answers_that_tie_all_win_and_the_biggest_laugh_is_kept(self):
        show = Show(length=Length.FULL)
        show.blank("roof door wig hat", Laugh("a", BOB), Laugh("b", CY))
        show.blank("roof door wig hat", Laugh("a", DI), Laugh("b", DI))
        assert (show.points, show.laughs) == ([0, 1, 1, 1], [0, 1, 1, 2])
        assert show.state.laughs.biggest.sentence == "The vicar arrived on a hat."
        assert show.state.laughs.funniest == (DI,)

    def test_they_are_taken_only_while_the_answers_are_on_show(self):
        show = Show()
        show.lock("roof door wig hat")
        with refused():
            show.play(Laugh("pad", BOB))


class TestMimes:
    @pytest.mark.parametrize(
        ("people", "guesser", "points"),
        [(2, BOB, [1, 1]), (3, CY, [1, 1, 2]), (4, DI, [1, 1, 0, 1])],
    )
    def test_a_phrase_is_worth(self, people, guesser, points):
        show = Show(people)
        show.blank()
        show.mime(guesser)
        assert show.points == points

    @pytest.mark.parametrize(("passer", "actors"), [(ANN, (BOB, CY)), (BOB, (ANN, CY))])
    def test_whoever_stands_in_scores_and_gets_a_card_that_nobody_has_seen(self, passer, actors):
        show = Show()
        show.blank()
        show.play(moves.DealMime(WEATHER, ANN), moves.PassPart(passer))
        assert (show.state.stage, show.state.actors) == (Dealing(Kind.DOUBLETAKE), actors)
        show.mime(DI)
        assert show.points == [int(seat != passer) for seat in range(4)]
        assert show.state.actors == (BOB, CY)

    def test_nobody_can_pass_with_nobody_left_to_stand_in(self):
        show = Show(3)
        show.blank()
        show.play(moves.PassPart(ANN))
        with refused("stand in"):
            show.play(moves.PassPart(BOB))

    def test_there_is_none_with_one_person_present(self):
        show = Show(3)
        show.blank()
        show.play(SitOut(BOB))
        assert show.state.actors == (ANN,)
        show.play(SitOut(CY))
        assert show.state.act == SuperMatch()


class TestComingAndGoing:
    def test_a_star_who_played_part_of_a_spot_is_not_given_another(self):
        show = Show(length=Length.FULL)
        show.blank()
        show.play(SitOut(ANN), ComeBack(ANN))
        assert show.state.acts_left == (Spot(BOB), SuperMatch(), Spot(CY), Spot(DI), GrandFinal())

    def test_a_spot_is_kept_if_its_star_is_back_before_it_is_next(self):
        show = Show()
        before = show.state.acts_left
        show.play(SitOut(BOB), ComeBack(BOB))
        assert show.state.acts_left == before

    def test_a_newcomer_has_no_spot_once_the_grand_final_is_next(self):
        show = Show()
        show.skip_to_the_final()
        show.play(Join(ED, "Ed"))
        assert (show.state.acts_left, show.state.order[-1]) == ((GrandFinal(),), ED)

    def test_a_newcomer_in_a_leavers_seat_inherits_nothing(self):
        show = Show()
        show.blank("roof roof door wig", Laugh("a", ANN))
        show.play(Leave(ANN), Join(ANN, "Zed"))
        state = show.state
        assert (state.points[ANN], state.laughs.totals[ANN], state.star) == (0, 0, BOB)
        assert state.laughs.biggest.seats == (BOB,)

    def test_someone_who_is_sitting_out_can_be_champion(self):
        show = Show()
        show.blank("roof roof roof wig")
        show.play(SitOut(ANN))
        while not show.state.winners:
            show.nobody_scores()
        assert show.state.winners == (ANN,)


def test_a_last_round_finishes_the_spot_and_goes_to_the_grand_final():
    show = Show()
    show.play(CallLastRound(), Join(ED, "Ed"))
    assert [show.nobody_scores(), show.nobody_scores()] == [Kind.BLANKS, Kind.DOUBLETAKE]
    assert show.state.act == GrandFinal()


def test_one_or_two_match_panellists_who_score_nothing_and_laughs_win_no_point():
    show = Show(2)
    show.blank("roof door roof roof", Laugh("pad", BOB, ANN))
    assert (show.points, show.laughs, show.state.total) == ([2, 0], [0, 1], 2)
    assert show.state.same_side
    show.play(Join(ED, "Ed"))
    assert show.state.one_side and not show.state.same_side
