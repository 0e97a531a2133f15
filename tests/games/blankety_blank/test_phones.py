"""A phone speaks to its owner, and shows nobody else's secrets."""

import re

import pytest

from game.cards.kinds import BlankCard, SuperMatchCard
from game.engine.offers import Tone
from game.engine.pages import CardRun
from game.games.blankety_blank import cues
from game.games.shared.rules.cards import Style
from game.party.preferences import Clocks
from tests.steps.blankety import answer, answering, to_the_head_to_head
from tools.rigs.lounge import ANN, BOB, CY, PHONES

OURS = (cues.Example, cues.BlankCue, cues.SuperMatchCue, cues.HeadToHeadCue)
TEA = SuperMatchCard("Tea ___", None, ("custard", "a teapot", "socks"))


@pytest.mark.parametrize("style", Style)
def test_every_beat_gives_every_phone_a_page_of_its_own(lounge, style):
    lounge.step_ms = 1000
    cards = [BlankCard("Mind the ___.", None, ("gap", "step")), TEA]
    match = lounge.start("blankety-blank", PHONES[:3], cards=cards, style=style, explained=False)
    seen = set()
    while cues.PickShown not in seen:
        if isinstance(match.beat.cue, OURS):
            seen.add(type(match.beat.cue))
            for phone in PHONES[:3]:
                page = match.beat.page(phone)
                words = f"{page.title} {page.note}"
                assert page.note and re.search(r"\byou", words, re.IGNORECASE), words
        lounge.step()
    assert {cues.Example, cues.AnswerShown, cues.Valuing, cues.Debating} <= seen


def test_a_guest_is_told_whom_a_verdict_waits_for(lounge):
    lounge.start("blankety-blank", PHONES[:3], style=Style.OWN_WORDS)
    answer(lounge, "sofa", "armchair", "bus")
    lounge.reach(cues.AnswerAsked)
    assert lounge.gate.page(PHONES[ANN]).note == "Is “armchair” the same as “sofa”?"
    assert lounge.gate.page(PHONES[CY]).note == "You’re waiting for Ann to decide."


def test_the_verdict_page_has_the_answer_to_match_and_nothing_on_it_moves(lounge):
    def layout():
        rows = [(each.id, each.label) for each in lounge.offers().values()]
        return lounge.gate.page(PHONES[ANN]), [row for row in rows if row[0] != "undo"]

    lounge.start("blankety-blank", PHONES[:3], style=Style.OWN_WORDS)
    answer(lounge, "sofa", "sofa", "bus")
    lounge.reach(cues.Checking)
    assert not any(each.startswith("verdict") for each in lounge.offers())
    lounge.take("object")
    before = layout()
    assert CardRun("sofa", blank=True) in before[0].card
    for seat in (BOB, CY):
        lounge.take(f"verdict/{seat}")
        assert layout() == before


def test_a_third_phone_in_a_head_to_head_is_shown_the_choices(lounge):
    lounge.start("blankety-blank", PHONES[:3])
    to_the_head_to_head(lounge)
    lounge.take("pick/0", PHONES[ANN])
    note = lounge.gate.page(PHONES[CY]).note
    assert all(each in note for each in lounge.match.view.options) and "Tell Bob" in note
    assert not any(each.look.tone is Tone.CHOICE for each in lounge.offers(PHONES[CY]).values())


def test_with_clocks_off_no_phone_speaks_of_time(lounge):
    answering(lounge, PHONES[:3], style=Style.OWN_WORDS, clocks=Clocks.OFF)
    assert lounge.gate.page(PHONES[BOB]).note == "Type your answer, and lock it in."


def test_someone_who_has_locked_in_is_told_who_has_not(lounge):
    answering(lounge, PHONES[:3])
    answer(lounge, 0, None, 1)
    assert lounge.gate.page(PHONES[CY]).note.endswith("You’re waiting for Bob.")


@pytest.mark.parametrize("box", ["answer/0", "final"])
def test_a_phone_that_takes_over_a_seat_is_not_shown_the_old_ones_draft(lounge, box):
    lounge.start("blankety-blank", PHONES[:3], style=Style.OWN_WORDS)
    if box == "final":
        answer(lounge, "bus", "bus", "bus")
    lounge.draft(box, PHONES[ANN], "zebra")
    assert lounge.offers(PHONES[ANN])[box].do.text == "zebra"
    lounge.table.connected.add(PHONES[7])
    lounge.table.give(ANN, PHONES[7])
    assert lounge.wait_for(box, PHONES[7]).do.text == ""
    assert "zebra" not in repr(lounge.gate.page(PHONES[7]))
