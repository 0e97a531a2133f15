"""Cards that guests write on their phones."""

import time

import pytest

from game.cards.kinds import BlankCard
from game.engine.devices import KEYBOARD
from game.engine.pages import CardRun
from game.engine.refusal import Refused
from game.games.shared import lines
from game.games.show import cues
from game.party.night import tonight
from game.party.night.drafts import LONGEST_CARD, Draft
from game.party.night.openings import OPENINGS
from tests.night.steps import (
    blanks_dealt,
    open_form,
    rush_until,
    sentence,
    start_show,
    watcher,
    write,
)
from tools.rigs.lounge import ANN, BOB, CY, PHONES

pytestmark = pytest.mark.usefixtures("small_box")
ANNS, BOBS, CYS = PHONES[:3]


@pytest.fixture
def room(lounge):
    lounge.seat(ANNS, BOBS, CYS)
    return lounge


def waiting(room):
    return [card.text for card in room.evening.night.tonight.waiting]


def honour(room, name):
    room.take("occasion")
    room.take("guest", text=str(room.offers()["guest"].do.labels.index(name)))
    room.take("back")


@pytest.mark.parametrize(
    ("about", "typed", "text"),
    [
        ("Gran", "Gran keeps a ___ in Gran’s hat.", "{star} keeps a ___ in {star}’s hat."),
        ("Gran", "we found gran in the ", "we found {star} in the ___."),
        ("Gran", "Gran's secret is...", "{star}'s secret is ___."),
        ("Gran", "What does Gran hide from Grandad?", "What does {star} hide from Grandad? ___"),
        ("Will", "Will will never eat _", "{star} will never eat ___"),
        ("star", "star saw <b>{0}</b> %s ___", "{star} saw <b>{0}</b> %s ___"),
        ("Jo_B", "Jo_B likes", "{star} likes ___."),
        ("A (x)", "A (x) likes", "{star} likes ___."),
    ],
)
def test_what_is_typed_becomes_a_card(about, typed, text):
    assert Draft(about, typed).finished_text() == text


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (" ", "words of your own"),
        ("Bob fell in the pond.", "needs a blank"),
        ("Bob ___ and ___", "more than one blank"),
        ("Bob is full of shit and", "rude word"),
    ],
)
def test_a_bad_card_is_refused_with_its_reason_and_stays_in_the_box(room, typed, reason):
    open_form(room, ANNS, "Bob")
    room.draft("card", ANNS, typed)
    with pytest.raises(Refused, match=reason) as refusal:
        room.take("send", ANNS)
    assert "{" not in str(refusal.value)
    assert (room.offers(ANNS)["card"].do.text, waiting(room)) == (typed, [])


def test_the_limit_is_stated(room):
    open_form(room, ANNS, "Bob")
    with pytest.raises(Refused, match=str(LONGEST_CARD)):
        room.draft("card", ANNS, "x" * (LONGEST_CARD + 1))


def test_an_opening_follows_its_subject_and_never_replaces_a_guests_own_words(room):
    open_form(room, ANNS, "Bob")
    room.take("opening", ANNS)
    room.take("about", ANNS, "2")
    opening = room.offers(ANNS)["card"].do.text
    assert opening.strip().replace("Cy", "{star}") in OPENINGS
    assert CardRun("Cy", CY) in room.gate.page(ANNS).card
    assert "everyone is told that you wrote it" in room.gate.page(ANNS).note
    room.draft("card", ANNS, f"{opening}juggling")
    assert "opening" not in room.live(ANNS)


def test_a_card_is_about_whoever_it_names(room):
    write(room, ANNS, "Bob", "Cy never leaves home without")
    write(room, ANNS, "Bob", "Cy lent Bob a")
    cards = [(card.about, card.text[:10]) for card in room.evening.night.tonight.waiting]
    assert cards == [("Cy", "{star} nev"), ("Bob", "Cy lent {s")]


def test_a_name_of_underscores_is_never_taken_for_the_blank():
    draft = Draft("Bob")
    draft.type("Who hid the ___?", ["___", "Bob"])
    assert draft.about == "Bob"
    draft.type("Bob hid the ___.", ["___", "Bob"])
    draft.make_it_about("___")
    assert draft.finished_text() == "{star} hid the ___."
    draft.begin_with("{star} is afraid of")
    assert not draft.has_own_words
    draft.type(draft.text + "a big", ["___", "Bob"])
    assert draft.finished_text() == "{star} is afraid of a big ___."
    assert draft.preview(CY)[0] == CardRun("___", CY)


def test_every_opening_leaves_room_to_finish_it():
    for opening in OPENINGS:
        draft = Draft("W" * 12)
        draft.begin_with(opening)
        assert "{star}" in opening and len(draft.text) <= LONGEST_CARD - 45
        draft.text += "a"
        assert draft.finished_text() == f"{opening} a ___."


def test_a_phone_may_have_three_waiting_and_can_change_one(room):
    for thing in ("hat", "bag", "car"):
        write(room, ANNS, "Bob", f"Bob’s {thing} is full of")
    room.take("write", ANNS)
    assert "send" not in room.offers(ANNS)
    room.take("sent/1", ANNS)
    assert room.offers(ANNS)["card"].do.text == "Bob’s bag is full of ___."
    assert len(waiting(room)) == 2


def test_cards_come_in_their_subjects_spot_before_the_hosts_and_writers_take_turns(launch, home):
    (home / "decks").mkdir()
    (home / "decks" / "ours.txt").write_text("Our cat is called ___.\nOur car runs on ___.\n")
    room = launch()
    room.seat(ANNS, BOBS, CYS)
    honour(room, "Bob")
    write(room, ANNS, "Cy", "Cy collects")
    write(room, ANNS, "Bob", "Bob first ate")
    write(room, ANNS, "Bob", "Bob then ate")
    write(room, watcher(room), "Bob", "Bob dreams of", signed="Zed")
    said = room.note_lines()
    start_show(room, show_length=None)
    dealt = blanks_dealt(room)
    assert [(sentence(each), each.writer) for each in dealt[:3]] == [
        ("Bob first ate ___.", "Ann"),
        ("Bob dreams of ___.", "Zed"),
        ("Bob then ate ___.", "Ann"),
    ]
    about_cy = next(each for each in dealt if each.names.star.seat == CY)
    assert sentence(about_cy) == "Cy collects ___." and len(about_cy.card.answers) > 2
    assert (said.count(lines.WRITTEN_BY), waiting(room)) == (4, [])


def test_a_card_that_misses_its_spot_is_dealt_in_the_grand_final(room):
    match = start_show(room)
    room.reach(cues.Question)
    star, audience = room.table[match.state.star].name, watcher(room)
    write(room, audience, star, f"{star} forgot the", signed="Zed")
    dealt = blanks_dealt(room)
    assert [each.writer for each in dealt] == ["", "", "", "Zed", "", ""]
    assert sentence(dealt[3]) == f"{star} forgot the ___."


def test_late_cards_catch_up_in_the_grand_final_but_its_last_is_the_guest_of_honours(room):
    honour(room, "Ann")
    for thing in ("hat", "bag", "car"):
        write(room, BOBS, "Cy", f"Cy’s {thing} is full of")
    write(room, ANNS, "Cy", "Cy collects")
    start_show(room)
    final = blanks_dealt(room)[-3:]
    assert [each.names.star.seat for each in final] == [CY, CY, ANN]
    assert [each.writer for each in final] == ["Ann", "Bob", ""]


def test_a_guest_of_honour_in_a_team_has_the_grand_final_to_themselves(room):
    room.table.team_up(ANN, "Gran")
    honour(room, "Gran")
    start_show(room)
    assert [each.names.star.name for each in blanks_dealt(room)[-3:]] == ["Gran"] * 3


def test_a_card_that_is_on_the_tv_cannot_be_taken_back(room):
    honour(room, "Ann")
    audience = watcher(room)
    write(room, audience, "Ann", "Ann has a", signed="Zed")
    write(room, audience, "Bob", "Bob has a")
    start_show(room)
    room.reach(cues.Question)
    room.take("write", audience)
    assert [each for each in room.offers(audience) if each.startswith("sent/")] == ["sent/1"]


def test_a_players_name_is_not_a_rude_word(room):
    room.table.team_up(CY, "Dick")
    write(room, ANNS, "Bob", "Bob lent Dick a")
    with pytest.raises(Refused, match="rude word"):
        write(room, ANNS, "Bob", "Bob told Dick, you dick, to")
    assert waiting(room) == ["{star} lent Dick a ___."]


def test_blankety_blank_deals_a_card_on_its_subjects_turn_under_their_new_name(room):
    room.table.team_up(ANN, "Jo")
    write(room, BOBS, "Jo", "Jo sings like")
    room.table.team_up(ANN, "Joanna")
    room.wait()
    match = room.start("blankety-blank")
    assert sentence(match.state.stage) == "Joanna sings like ___."


def test_nobody_else_sees_a_card_before_it_is_dealt(rig):
    rig.seat(ANNS, BOBS, CYS)
    honour(rig, "Ann")
    write(rig, CYS, "Bob", "Bob hides zebras in")
    open_form(rig, ANNS, "Cy")
    rig.draft("card", ANNS, "Cy has zebras")
    assert "zebras" not in rig.words()
    start_show(rig)

    def dealt():
        if rig.at(cues.Question) and rig.match.state.star == BOB:
            return True
        assert "zebras" not in repr((rig.gate.page(BOBS), rig.evening.presenter.caption))
        return False

    rush_until(rig, dealt)
    rig.wait(1000)
    assert "zebras" in rig.words()


def test_the_form_gives_way_to_a_card_and_comes_back_with_laughs_on_it(room):
    open_form(room, BOBS, "Cy")
    room.draft("card", BOBS, "Cy once")
    start_show(room)
    assert room.offers(BOBS)["card"].do.text == "Cy once"
    room.reach(cues.Question)
    assert not {"card", "write"} & set(room.offers(BOBS))
    room.take("answer/1/0", BOBS)
    assert room.offers(BOBS)["card"].do.text == "Cy once"
    room.take("answer/0/1", ANNS)
    room.take("answer/2/2", CYS)
    room.take("laugh", BOBS)
    assert room.match.state.stage.laughs and "card" in room.offers(BOBS)


def test_the_form_never_hides_a_move(room):
    for device in (ANNS, BOBS, CYS):
        open_form(room, device, "Ann")
        room.draft("card", device, "Half a")
    start_show(room)
    room.play()  # which would be stuck, or have no points, if a phone could not make its move
    assert room.match.state.total > 0 and "again" in room.offers(ANNS)
    room.take("lobby")
    assert room.offers(CYS)["card"].do.text == "Half a"


def test_the_host_can_switch_them_off(room):
    write(room, BOBS, "Ann", "Ann has a")
    room.take("write", CYS)
    room.take("cards")
    room.take("guest_cards", text="0")
    room.take("back")
    assert not {"card", "write"} & {*room.offers(CYS), *room.offers(BOBS)}
    assert not room.start("blankety-blank").state.stage.writer


def test_a_rude_card_waits_while_cheeky_cards_are_off(room):
    room.choose(cheeky=True)
    write(room, BOBS, "Ann", "Ann is full of shit and")
    assert not room.start("blankety-blank", cheeky=False).state.stage.writer
    assert room.start("blankety-blank", cheeky=True).state.stage.writer == "Bob"


def test_cards_survive_a_crash_and_none_is_dealt_twice(room, launch, home):
    honour(room, "Ann")
    write(room, BOBS, "Ann", "Ann has a")
    write(room, BOBS, "Cy", "Cy has a")
    start_show(room)
    room.reach(cues.Question)
    room.evening.household.disk.catch_up()
    as_it_crashed = (home / "tonight.json").read_bytes()
    room = launch(meanwhile=lambda: (home / "tonight.json").write_bytes(as_it_crashed))
    room.resume()
    room.take("back")
    written = [sentence(each) for each in blanks_dealt(room) if each.writer]
    assert written == ["Ann has a ___.", "Cy has a ___."]


def test_they_are_forgotten_after_a_day_but_an_occasion_to_come_is_not(room, launch, monkeypatch):
    honour(room, "Ann")
    write(room, BOBS, "Ann", "Ann has a")
    later = time.time() + tonight.KEPT_FOR_SECONDS + 60
    room = launch(meanwhile=lambda: monkeypatch.setattr(time, "time", lambda: later))
    assert (waiting(room), room.evening.occasion.guest_of_honour) == ([], "Ann")


@pytest.mark.parametrize(("data", "notice"), [(b"[1", "damaged"), (b'{"version": 9}', "newer")])
def test_a_file_that_cannot_be_read_is_not_destroyed(launch, home, data, notice):
    (home / "tonight.json").write_bytes(data)
    room = launch()
    room.seat(ANNS, BOBS)
    write(room, BOBS, "Ann", "Ann has a")
    assert notice in room.evening.household.notices[0]
    launch()
    assert data in [path.read_bytes() for path in home.glob("tonight*")]


def test_one_press_at_the_end_keeps_those_that_were_played(rig):
    rig.seat(KEYBOARD, BOBS, CYS)
    write(rig, BOBS, "Cy", "Cy’s hat is full of")
    start_show(rig)
    rush_until(rig, lambda: rig.match.state.winners)
    write(rig, BOBS, "Cy", "Cy’s bag is full of")
    rush_until(rig, lambda: rig.match.beat.final)
    rig.wait(1100)
    presses = rig.presses
    rig.take("keep-cards")
    (deck,) = rig.evening.household.library.own_decks
    assert deck.cards == (BlankCard("Cy’s hat is full of ___."),)
    assert rig.presses == presses + 1 and "keep-cards" not in rig.offers()
