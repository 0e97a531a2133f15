"""A blank card in the show: its names, the order of its reveal, laughs and the host's verdicts."""

import re
from dataclasses import asdict, replace
from unittest.mock import Mock

import pytest

from game.cards.kinds import BlankCard
from game.engine.cues import RestOffered
from game.engine.devices import FACES, KEYBOARD
from game.games.shared.cues import Doubting
from game.games.shared.rules.cards import Style
from game.games.shared.tv import sentence
from game.games.show import cues, lines
from game.games.show.rules.acts import GrandFinal
from game.games.show.rules.settings import Length
from tests.steps.show import ANSWERS, answer, begin, points, points_won, skip_to
from tools.rigs.lounge import ANN, BOB, CY, DI, ED, PADS, PHONES

BICYCLE, DONKEY, TRACTOR, BROOMSTICK = ANSWERS


def each_landing(room):
    """The view at each beat in which answers come out."""
    while room.at(cues.AnswersOut):
        yield room.match.view
        beat = room.match.beats
        room.wait_until(lambda beat=beat: room.match.beats != beat)


def test_a_spots_card_is_about_its_star_and_a_team_takes_its_names_in_turn(lounge):
    lounge.seat(*PADS[:3])
    lounge.table.team_up(ANN, "Gran")
    match, named = begin(lounge, None, length=Length.FULL), []
    for _ in range(3):
        answer(lounge, *ANSWERS[:3])
        named.append(match.state.stage.names)
    assert [names.star.name for names in named] == ["Ann", "Gran", "Ann"]
    assert {names.other.seat for names in named} == {BOB, CY}


def test_equal_answers_come_out_together_and_the_stars_comes_last(lounge):
    begin(lounge, PADS[:5])
    answer(lounge, BICYCLE, DONKEY, DONKEY, BICYCLE, TRACTOR)
    landed = [(view.on_show.seats, view.scoring.gained) for view in each_landing(lounge)]
    assert landed == [((ED,), {}), ((BOB, CY), {}), ((ANN, DI), {ANN: 1, DI: 1})]


@pytest.mark.parametrize("style", [Style.PICK, Style.OWN_WORDS])
def test_no_view_page_or_offer_holds_an_answer_before_it_lands(lounge, style):
    begin(lounge, PHONES[:4], style)
    answer(lounge, *ANSWERS)
    for view in each_landing(lounge):
        public = repr((asdict(view), lounge.match.beat.words, lounge.evening.presenter.caption))
        out = {shown.text for shown in view.shown}
        labels = [offer.label for phone in PHONES[:4] for offer in lounge.offers(phone).values()]
        pages = repr([lounge.gate.page(phone) for phone in PHONES[:4]])
        assert {text for text in ANSWERS if text in f"{public} {labels} {pages}"} == out
    assert out == set(ANSWERS)


def test_a_phone_calls_its_owner_you(lounge):
    begin(lounge, PHONES[:3])
    answer(lounge, BICYCLE, DONKEY, DONKEY)
    titles = [lounge.gate.page(phone).title for phone in PHONES[:3]]
    assert titles == ["Bob and Cy said…", "You and Cy said…", "You and Bob said…"]
    lounge.reach(cues.LastLaughs)
    assert lounge.gate.page(PHONES[0]).title == "Nobody matched you."


def test_the_tv_is_the_same_whatever_is_still_to_come(launch):
    def first_landing(*answers):
        rig = launch(tv=True)
        rig.choose(reduced_motion=True)
        begin(rig, PADS[:4])
        answer(rig, *answers)
        rig.audio.heard.clear()
        rig.wait(1000)
        return rig.pixels(), rig.audio.heard

    assert first_landing(BICYCLE, DONKEY, BICYCLE, BICYCLE) == first_landing(
        BROOMSTICK, DONKEY, TRACTOR, TRACTOR
    )


def test_a_laugh_is_one_press_that_is_seen_and_heard_and_wins_a_point(rig):
    pads = rig.controllers(4)
    begin(rig, pads)
    answer(rig, *ANSWERS)
    for button, pad in zip(FACES, pads, strict=True):  # Bob's own press does nothing
        rig.tap(button, pad)
        rig.wait(100)
    assert rig.audio.heard.count("laugh") == 3 and "😂 3" in rig.words()
    assert rig.match.view.on_show.seats == (BOB,)
    assert points_won(rig) == [0, 1, 0, 0]


def test_doubtful_answers_are_put_to_the_host_once_all_are_out(lounge):
    begin(lounge, PHONES[:4], Style.OWN_WORDS)
    answer(lounge, "tea bag", "tea", "bag", "wig")
    assert len(list(each_landing(lounge))) == 4 and lounge.at(Doubting)
    lounge.take_each(f"same/{ANN}/{BOB}", "done")
    assert points_won(lounge) == [1, 1, 0, 0]


def test_the_host_can_overrule_the_judge_before_the_points_or_by_undoing_them(lounge):
    begin(lounge, PHONES[:3], Style.OWN_WORDS)
    answer(lounge, "wig", "wig", "lawnmower")
    lounge.take_each("object", f"mark/{CY}", "done")
    assert points_won(lounge) == [2, 1, 1]
    lounge.match.undo()
    lounge.wait(60_000)
    assert points(lounge) == [0, 0, 0]
    lounge.take_each(f"mark/{BOB}", "done")
    assert points_won(lounge) == [1, 0, 1]


def test_the_panels_own_answers_come_out_at_once(lounge):
    match = begin(lounge, PHONES[:1], Style.OWN_WORDS)
    answer(lounge, "wig")
    assert [len(view.shown) for view in each_landing(lounge)][1:] == [len(match.state.stage.groups)]


def test_someone_who_misses_two_cards_is_offered_a_rest(lounge):
    match = begin(lounge, PADS[:4], length=Length.FULL)
    for _ in range(2):
        answer(lounge, BICYCLE, DONKEY, TRACTOR, None)
    lounge.reach(RestOffered(DI))
    lounge.take("rest")
    lounge.reach(cues.Question)
    assert match.state.present == (ANN, BOB, CY)


def test_a_card_that_nobody_answers_does_not_keep_a_newcomer_out(lounge):
    match = begin(lounge, PADS[:3])
    lounge.seat(PADS[3])
    lounge.wait_until(lambda: DI in match.state.present)
    assert points(lounge) == [0, 0, 0, 0]


class TestOnPaper:
    @pytest.mark.parametrize("device", ["controller", "keyboard"])
    def test_each_desk_has_a_press_of_its_own(self, rig, device):
        shared = KEYBOARD if device == "keyboard" else rig.controllers(1)[0]
        begin(rig, [shared] * 8, Style.PAPER)
        rig.take("ready")
        rig.take_each(*(f"mark/{seat}" for seat in (1, 2, 3, 4, 5, 6, 7, 2)), "done", "laugh/2")
        assert points_won(rig) == [6, 1, 1, 1, 1, 1, 1, 1]
        assert rig.match.state.laughs.funniest == (2,)

    def test_everyone_but_the_host_can_laugh_while_the_host_marks(self, lounge):
        begin(lounge, PADS[:4], Style.PAPER)
        lounge.take("ready")
        assert not any(each.startswith("laugh") for each in lounge.offers(PADS[0]))
        lounge.take(f"laugh/{CY}", PADS[1])
        lounge.take("done")
        assert points_won(lounge) == [0, 0, 1, 0]

    def test_the_grand_final_is_marked_a_set_at_a_time(self, lounge):
        begin(lounge, [PADS[0]] * 8, Style.PAPER)
        skip_to(lounge, GrandFinal())
        lounge.take_each("ready", "mark/0", "mark/3", "mark/4", "done", "mark/1", "mark/7", "done")
        assert points_won(lounge) == [2, 1, 0, 2, 2, 0, 0, 1]

    def test_a_typed_star_still_comes_last_among_people_with_pens(self, lounge):
        begin(lounge, (PHONES[0], PHONES[1], PADS[0], PADS[1]), Style.OWN_WORDS)
        for seat, text in ((ANN, "wig"), (BOB, "hat")):
            lounge.take(f"answer/{seat}", PHONES[seat], text)
        lounge.take("ready")
        order = [[shown.seats for shown in view.shown] for view in each_landing(lounge)][-1]
        assert order == [(BOB,), (CY,), (DI,), (ANN,)]
        lounge.take_each(f"mark/{DI}", "done")
        assert points_won(lounge) == [1, 0, 0, 1]


def test_in_the_grand_final_the_lead_changes_as_an_answer_lands(lounge):
    said, match = lounge.note_lines(), begin(lounge, PADS[:4])
    skip_to(lounge, GrandFinal())
    lounge.evening.save.history.state = replace(match.state, points={ANN: 3, BOB: 2, CY: 0, DI: 0})
    answer(lounge, BICYCLE, DONKEY, DONKEY, TRACTOR)
    totals = [list(view.scoring.points.values()) for view in each_landing(lounge)]
    assert totals == [[3, 2, 0, 0], [3, 2, 0, 0], [3, 4, 2, 0]]
    assert said.count(lines.TAKES_THE_LEAD) == 1


def test_an_answers_own_punctuation_is_never_doubled(rig, monkeypatch):
    monkeypatch.setattr(sentence, "sticker", sticker := Mock(wraps=sentence.sticker))
    card = BlankCard("Has {star} seen my ___?", answers=("socks", "hat", "teeth"))
    rig.start("show", PHONES[:3], cards=[card], style=Style.OWN_WORDS)
    answer(rig, "Socks.", "Hat!", "teeth?")
    shown = set()
    while not rig.at(cues.LastLaughs):
        rig.wait(1000)
        shown |= {*rig.words().splitlines(), rig.headline}
    assert {"Socks?", "Hat?", "teeth?"} <= {call.args[0] for call in sticker.mock_calls}
    assert not any(re.search(r"[.!?][.!?]", words) for words in shown)
