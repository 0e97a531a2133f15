"""Whom a card names, and how the names are shown."""

import pygame
import pytest

from game.cards.dealing import Pile
from game.cards.kinds import LONGEST_SENTENCE, BlankCard, Kind
from game.engine.names import LONGEST_NAME
from game.engine.pages import CardRun
from game.games.blankety_blank import cues
from game.games.blankety_blank.options import Length
from game.games.shared.rules.cards import CardNames, Named
from game.games.shared.tv import lettering
from game.games.shared.tv.card_scene import SHORT, TALL
from game.games.shared.views import CardFace
from game.party import seating
from game.tv import theme
from tests.steps.blankety import turn
from tools.rigs.lounge import ANN, BOB, CY, PADS, PHONES

BRIBE = BlankCard("{other} could bribe {star} with ___.", answers=("cake", "socks", "a goat"))


def named(room):
    names = room.match.view.card.names
    return names.star, names.other


def test_a_card_is_about_whoever_has_the_turn_and_someone_else_who_is_here(lounge):
    lounge.start("blankety-blank", PADS[:3], cards=[BRIBE], length=Length.PARTY)
    for seat in (ANN, BOB, CY):
        lounge.reach(cues.Thinking)
        star, other = named(lounge)
        assert star == Named(lounge.table[seat].name, seat) and other.seat in {0, 1, 2} - {seat}
        turn(lounge, 0, 1, 2)


def test_a_lone_players_card_names_a_panellist(lounge):
    match = lounge.start("blankety-blank", PADS[:1], cards=[BRIBE])
    panel = {Named(each.name, each.seat) for each in match.state.players if each.panellist}
    assert named(lounge)[1] in panel


def test_a_team_takes_its_two_names_in_turn(lounge):
    lounge.seat(PADS[0])
    lounge.table.team_up(ANN, "Zed")
    lounge.start("blankety-blank", cards=[BRIBE])
    stars = []
    for _ in range(3):
        stars.append(named(lounge)[0].name)
        lounge.take("new-card")
    assert stars == ["Ann", "Zed", "Ann"]


def test_a_card_is_dealt_again_if_its_star_goes_while_it_is_read(lounge):
    lounge.start("blankety-blank", PADS[:4], cards=[BRIBE])
    seating.leave(lounge.evening, ANN)
    lounge.reach(cues.Thinking)
    star, other = named(lounge)
    assert star == Named("Bob", BOB) and other.seat != ANN


def test_the_next_card_is_prepared_for_speech_with_the_names_that_it_will_have(lounge, monkeypatch):
    prepared = []
    monkeypatch.setattr(lounge.evening.presenter, "prepare", lambda *words: prepared.extend(words))
    lounge.start("blankety-blank", PADS[:4])
    lounge.reach(cues.Thinking)
    ahead = prepared[-1]
    turn(lounge, 0, 1, 2, 3)
    lounge.reach(cues.BlankRead)
    star, other = named(lounge)
    card = lounge.match.view.card
    assert (ahead.text, ahead.star.shown, ahead.other.shown) == (card.text, star.name, other.name)


def test_a_card_that_was_only_peeked_at_stays_unseen(lounge):
    library, pile = lounge.evening.household.library, Pile(Kind.BLANKS)
    before = library.count(pile)
    assert lounge.evening.peek(pile) and library.count(pile) == before


@pytest.mark.parametrize("name", ["___", "{other}", "{0}", "<b>Bo</b>"])
def test_a_name_is_text_on_a_phone_whatever_it_holds(lounge, name):
    lounge.seat(*PHONES[:3])
    lounge.table.rename(ANN, name)
    lounge.start("blankety-blank", cards=[BRIBE])
    runs = lounge.gate.page(PHONES[CY]).card
    assert runs[2] == CardRun(name, ANN) and [run.blank for run in runs].count(True) == 1


def test_a_name_wears_its_players_colour_on_the_tv(rig):
    rig.start("blankety-blank", rig.controllers(3), cards=[BRIBE])
    rig.wait(1000)
    card = rig.app.screen.picture.subsurface(TALL.inset(40, 40))
    worn = {
        seat
        for seat in (ANN, BOB, CY)
        if pygame.mask.from_threshold(card, theme.SEAT_COLOURS[seat], (2, 2, 2)).count() > 2000
    }
    assert worn == {who.seat for who in named(rig)}


@pytest.mark.parametrize("filling", ["{star} {other} ", "W", "wombat {star}’s "])
@pytest.mark.usefixtures("rig")
def test_the_longest_card_fits_with_the_longest_names(filling):
    text = "___ " + filling * ((LONGEST_SENTENCE - 4) // len(filling))
    names = CardNames(Named("W" * LONGEST_NAME, ANN), Named("M" * LONGEST_NAME, BOB))
    room = SHORT.inset(56, 36)
    words = lettering.words_of(CardFace(text, None, names).runs())
    layout = lettering.fitted(words, room.w, room.h, 64)
    assert layout.width <= room.w and layout.height <= room.h
    drawn = "".join(run.text for run, _ in layout.pieces)
    assert drawn.replace(" ", "") == names.fill(text)[3:].replace(" ", "")
