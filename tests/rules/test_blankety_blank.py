import pytest

from game.cards.kinds import BlankCard, Kind
from game.engine import events
from game.engine.moves import CarryOn, Settle, StartClock
from game.engine.stages import Dealing
from game.games.blankety_blank.rules import moves
from game.games.blankety_blank.rules.settings import BlanketySettings
from game.games.shared.rules.cards import Step, Style
from tests.rules.tables import ANN, BLANK, BOB, CY, DI, ED, START, SUPER_MATCH, Blankety, refused


def ann_at_the_super_match(**settings):
    table = Blankety(red=1, **settings)
    table.turn("roof roof door")
    return table


def ann_at_the_head_to_head(**settings):
    table = ann_at_the_super_match(gold=3, **settings)
    table.super_match(3)
    return table


class TestSetUp:
    def test_there_are_three_to_eight_seats(self):
        assert [len(Blankety(seats).red) for seats in (3, 8)] == [3, 8]
        with refused("three seats"):
            Blankety(2)

    def test_by_the_book_six_gold_earn_a_head_to_head_and_three_are_forfeit(self):
        settings = BlanketySettings(red=4)
        assert (settings.gold, settings.forfeit) == (6, 3)

    @pytest.mark.parametrize(
        ("setting", "least", "most"), [("red", 1, 8), ("gold", 1, 12), ("forfeit", 0, 3)]
    )
    def test_counters_have_a_range(self, setting, least, most):
        for allowed in (least, most):
            assert getattr(Blankety(**{setting: allowed}).view.settings, setting) == allowed
        for beyond in (least - 1, most + 1):
            with refused(f"{least} to {most}"):
                Blankety(**{setting: beyond})

    def test_any_seat_may_have_the_first_turn(self):
        assert Blankety(first=CY).state.turn == CY


class TestBlankRound:
    def test_the_sentence_is_public_from_the_deal(self):
        table = Blankety(first=CY)
        table.deal()
        assert (table.state.turn, table.view.card.text) == (CY, BLANK.text)

    def test_nobody_answers_before_the_clock_starts(self):
        table = Blankety()
        table.deal()
        with refused():
            table.play(moves.LockAnswer(BOB, "roof"))

    def test_everyone_answers_the_reader_included(self):
        table = Blankety()
        assert table.lock("roof door cat")[-1] == events.AllLocked()
        assert table.view.locked == {ANN, BOB, CY}

    def test_a_later_answer_replaces_an_earlier_one(self):
        table = Blankety()
        table.lock("roof door cat")
        assert table.play(moves.LockAnswer(BOB, "roof")) == [events.Locked(BOB)]
        table.play(moves.Reveal())
        assert table.view.answers[1].text == "roof"

    def test_nobody_answers_after_the_reveal(self):
        table = Blankety()
        table.reveal("roof - cat")
        with refused():
            table.play(moves.LockAnswer(BOB, "roof"))

    def test_pick_takes_only_the_cards_answers_and_shuffles_them(self):
        table = Blankety(style=Style.PICK)
        table.lock("donkey - -")
        assert table.view.options == ("tractor", "bicycle", "donkey")
        with refused("not one of the answers"):
            table.play(moves.LockAnswer(BOB, "roof"))

    def test_pick_cannot_use_a_card_without_answers(self):
        with refused("card with answers"):
            Blankety(style=Style.PICK).play(moves.Deal(BlankCard("Mind the ___.")))

    def test_a_card_can_be_thrown_out_only_before_its_clock_starts(self):
        table = Blankety()
        table.deal()
        table.deal(BlankCard("Mind the ___."))
        assert table.view.card.text == "Mind the ___."
        table.play(START)
        with refused("before its clock starts"):
            table.deal()

    def test_the_turn_players_answer_is_shown_first_then_the_rest_clockwise(self):
        table = Blankety(4, first=CY)
        table.reveal("a b c d")
        assert [answer.text for answer in table.view.answers] == ["c", "d", "a", "b"]

    def test_a_match_wins_both_players_a_red_counter(self):
        table = Blankety()
        table.turn("roof door roof")
        assert table.red == [1, 0, 1]

    def test_three_matches_bring_the_turn_player_three_counters(self):
        table = Blankety(4, red=8)
        table.turn("roof roof roof roof")
        assert table.red == [3, 1, 1, 1]

    def test_two_others_who_match_only_each_other_win_nothing(self):
        table = Blankety()
        table.turn("roof door door")
        assert table.red == [0, 0, 0]

    @pytest.mark.parametrize("answers", ["- - -", "- roof -", "roof - -"])
    def test_a_missing_answer_matches_nothing_not_even_another(self, answers):
        table = Blankety()
        table.lock(answers)
        table.play(moves.Reveal(same=(BOB,), unsure=(CY,)))
        with refused("missing answer"):
            table.play(moves.MarkMatch(BOB, True))
        table.play(Settle())
        assert table.red == [0, 0, 0]

    def test_the_table_has_the_last_word_on_a_match(self):
        table = Blankety()
        table.reveal("bat bat club")
        table.play(moves.MarkMatch(BOB, False), moves.MarkMatch(CY, True), Settle())
        assert table.red == [1, 0, 1]

    def test_a_doubtful_match_waits_for_the_table(self):
        table = Blankety()
        table.lock("sofa couch cat")
        table.play(moves.Reveal(unsure=(BOB,)))
        assert [answer.match for answer in table.view.answers[1:]] == [None, False]
        with refused("decide first"):
            table.play(Settle())

    def test_the_host_marks_answers_on_paper(self):
        table = Blankety(style=Style.PAPER)
        table.deal()
        table.play(StartClock(30, on_paper=(ANN, BOB, CY)))
        with refused("on paper"):
            table.play(moves.LockAnswer(ANN, "roof"))
        table.play(moves.Reveal(), moves.MarkMatch(CY, True), Settle())
        assert table.red == [1, 0, 1]

    def test_the_turn_passes_left(self):
        table = Blankety(first=BOB)
        turns = []
        for _ in range(3):
            table.turn("a b c")
            turns.append(table.state.turn)
        assert turns == [CY, ANN, BOB]

    def test_a_full_board_clears_every_board_and_earns_a_super_match(self):
        table = Blankety(red=2)
        table.turn("roof door roof")
        table.turn("dog dog cat")
        assert table.red == [0, 0, 0]
        table.deal(SUPER_MATCH)
        assert table.view.contestant == ANN

    def test_the_whole_turn_is_settled_and_then_the_turn_players_board_counts_first(self):
        table = Blankety(4, red=2)
        table.turn("roof door roof cat")
        table.reveal("cat dog dog dog")  # Cy's board fills at the first match, Bob's at the second
        table.play(Settle())
        assert (table.red, table.view.full) == ([1, 2, 2, 1], BOB)

    def test_otherwise_the_first_full_board_clockwise_from_the_turn_player_wins(self):
        table = Blankety(5, red=3)
        table.turn("roof door door door roof")
        table.turn("dog dog cat cat dog")
        table.reveal("tea jam tea jam tea")
        table.play(Settle())
        assert (table.red, table.view.full) == ([3, 2, 2, 0, 3], ED)


class TestSuperMatch:
    @pytest.mark.parametrize("gold", [0, 1, 2, 3])
    def test_an_answer_wins_its_gold_and_anything_else_wins_nothing(self, gold):
        table = ann_at_the_super_match()
        table.super_match(gold)
        assert table.gold == [gold, 0, 0]

    @pytest.mark.parametrize("gold", [-1, 4])
    def test_no_answer_is_worth_more_than_three_or_less_than_nothing(self, gold):
        with refused("0 to 3"):
            ann_at_the_super_match().super_match(gold)

    def test_the_player_gives_one_answer(self):
        table = ann_at_the_super_match()
        table.deal(SUPER_MATCH)
        table.play(START, moves.FinalAnswer("towel", 0, sure=True))
        with refused():
            table.play(moves.FinalAnswer("bag", 3, sure=True))

    def test_the_host_confirms_a_doubtful_win(self):
        table = ann_at_the_super_match()
        table.deal(SUPER_MATCH)
        table.play(START, moves.FinalAnswer("sack", 3, sure=False))
        with refused("what Ann has won"):
            table.play(Settle())

    def test_gold_is_kept(self):
        table = ann_at_the_super_match()
        table.super_match(2)
        table.turn("a b c")
        table.turn("tea jam tea")
        table.super_match(1)
        assert table.gold == [2, 0, 1]

    @pytest.mark.parametrize("won", [2, 3])
    def test_the_gold_target_or_more_goes_straight_to_a_head_to_head(self, won):
        table = ann_at_the_super_match(gold=2)
        table.super_match(won)
        table.deal(SUPER_MATCH)
        assert (table.view.contestant, len(table.view.options)) == (ANN, 3)

    def test_blank_rounds_go_on_left_of_whoever_last_had_the_turn(self):
        table = Blankety(red=2)
        table.turn("roof door roof")
        table.turn("dog dog cat")  # Bob's turn fills Ann's board
        table.super_match(1)
        assert (table.state.stage, table.state.turn) == (Dealing(Kind.BLANKS), CY)


class TestHeadToHead:
    def test_all_three_answers_are_shown_shuffled(self):
        table = ann_at_the_head_to_head()
        table.deal(SUPER_MATCH)
        assert table.view.options == ("cosy", "bag", "pot")

    def test_the_contestant_alone_picks_once_and_before_the_others_argue(self):
        table = ann_at_the_head_to_head()
        table.deal(SUPER_MATCH)
        for too_soon in (START, moves.Highlight(0), moves.LockPick(BOB, 0)):
            with refused():
                table.play(too_soon)
        table.play(moves.LockPick(ANN, 0))
        for too_late in (moves.LockPick(ANN, 1), moves.Deal(SUPER_MATCH, (0, 1, 2))):
            with refused():
                table.play(too_late)

    def test_the_same_pick_as_the_group_wins_the_game(self):
        table = ann_at_the_head_to_head()
        table.head_to_head(pick=1, group=1)
        assert table.winners == (ANN,)
        with refused("over"):
            table.deal()

    def test_a_different_pick_pays_the_forfeit_and_blank_rounds_go_on(self):
        table = ann_at_the_head_to_head(forfeit=1)
        table.head_to_head(pick=0, group=1)
        assert table.gold == [2, 0, 0]
        assert (table.state.stage, table.state.turn) == (Dealing(Kind.BLANKS), BOB)

    def test_at_time_out_the_highlighted_answer_stands(self):
        table = ann_at_the_head_to_head()
        table.debate(pick=0)
        table.play(moves.Highlight(2), moves.Highlight(1), moves.CloseDebate(drawn=0))
        assert (table.view.group, table.view.match) == (1, False)

    def test_at_time_out_an_answer_is_drawn_if_none_is_highlighted(self):
        table = ann_at_the_head_to_head()
        table.debate(pick=2)
        table.play(moves.CloseDebate(drawn=2))
        assert (table.view.group, table.view.match) == (2, True)

    def test_gold_never_goes_below_zero(self):
        table = ann_at_the_super_match(gold=1, forfeit=3)
        table.super_match(2)
        table.head_to_head(pick=0, group=1)
        assert table.gold == [0, 0, 0]

    def test_a_player_who_still_holds_the_target_waits_for_their_next_super_match(self):
        table = ann_at_the_head_to_head(forfeit=0)
        table.head_to_head(pick=0, group=1)
        table.turn("cat dog dog")
        table.super_match(0)  # Bob's
        table.turn("a b c")
        table.turn("bus bus car")
        table.super_match(0)
        table.head_to_head(pick=1, group=1)
        assert table.winners == (ANN,)


class TestPanellists:
    def test_they_let_one_person_play_but_not_nobody(self):
        assert Blankety(panellists=(BOB, CY)).state.people == (ANN,)
        with refused("needs a person"):
            Blankety(panellists=(ANN, BOB, CY))

    def test_a_match_wins_the_turn_player_a_counter_and_the_panellist_none(self):
        table = Blankety(panellists=(BOB,))
        table.turn("roof roof door")
        assert table.red == [1, 0, 0]

    def test_they_have_no_turn(self):
        table = Blankety(panellists=(BOB,))
        table.reveal("a b c")
        table.play(Settle(), CarryOn())
        assert table.state.turn == CY
        with refused("first turn"):
            Blankety(panellists=(BOB,), first=BOB)

    def test_their_answers_show_after_those_on_paper(self):
        table = Blankety(4, panellists=(BOB,), style=Style.PAPER)
        table.deal()
        table.play(StartClock(30, (ANN, CY, DI)), moves.LockAnswer(BOB, "x"), moves.Reveal())
        assert [answer.seat for answer in table.view.answers] == [ANN, CY, DI, BOB]

    def test_for_a_lone_player_the_groups_answer_is_drawn(self):
        table = ann_at_the_head_to_head(panellists=(BOB, CY))
        table.debate(pick=1)
        with refused("drawn"):
            table.play(moves.Highlight(1))
        table.play(moves.CloseDebate(drawn=0))
        assert (table.state.stage.step, table.view.group) == (Step.JUDGING, 0)
