"""The page in Chromium and in WebKit, against the real server. Nobody touches a key or a pad."""

import pytest

from game.games.shared.rules.cards import Style
from tests.phones.browsers import AGAIN_IF_THE_DRIVER_HANGS, IN_CHROMIUM, MARKUP, SIDEWAYS, UPRIGHT
from tools.rigs.lounge import PADS

pytestmark = AGAIN_IF_THE_DRIVER_HANGS

WIDEST = tuple("W" * 11 + letter for letter in "ABCDEFG")


def seated(lounge, browse, *others):
    return browse(name="Ann"), [lounge.join(name) for name in others]


@IN_CHROMIUM
def test_every_kind_of_page_in_a_whole_show_fits_and_keeps_names_as_text(lounge, browse):
    page = browse(name=MARKUP)
    for name in WIDEST[:2]:
        lounge.join(name)
    page.tap("start/show")
    seen = set()

    def look_at_anything_new():
        beat = lounge.match.beat
        if (kind := type(beat.cue).__name__) not in seen:
            seen.add(kind)
            lounge.frame()
            page.says(lounge.gate.page(page.device).title.split("  ")[0], "h1")
            assert not page.overflowing()
            assert not page.run("return document.querySelector('img[src=x]')")
            page.photograph(f"{len(seen):02}-{kind}")
        return beat.final

    lounge.play_until(look_at_anything_new)
    assert "Acting" in seen and len(seen) >= 15
    page.tap("lobby")
    assert lounge.on_tv == "Lobby"


@IN_CHROMIUM
def test_a_long_name_is_not_cut_and_a_guest_can_rename_opt_out_and_leave(lounge, browse):
    lounge.join("Ann")
    page = browse()
    page.button("join")
    page.type("Christabella-Jane")
    page.click("join")
    page.says("12 letters at most")
    assert (page.box().get_property("value"), len(lounge.table.seats)) == ("Christabella-Jane", 1)
    page.tap("join/Mum")
    page.tap("me")
    page.tap("name")
    page.tap("type", MARKUP)
    page.says(MARKUP, "#name")
    assert page.text(".setting .chosen") == "Yes"
    page.tap("reads=0")
    assert not lounge.table[1].reads
    page.tap("leave")
    page.tap("yes")
    page.says("Come on down")
    page.says(f"no longer plays for {MARKUP}", "#notice")


def test_a_draft_outlives_a_reload_and_a_pause_and_an_unsent_edit_says_so(lounge, browse):
    page, _ = seated(lounge, browse, "Bob", "Cy")
    page.tap("start/blankety-blank")
    page.button("answer/0")
    page.type("tea p")
    lounge.until(lambda: lounge.offers(page.device)["answer/0"].do.text == "tea p")
    page.driver.refresh()
    page.tap("pause")
    page.tap("back")
    page.button("answer/0")
    assert page.box().get_property("value") == "tea p"
    assert 0 <= int(page.text("#clock")) <= 30
    page.tap("answer/0", "teapot")
    page.says("Locked in: teapot")
    assert page.run("return document.body.dataset.mood") == "locked"
    page.type("kettle")
    page.says("Not sent yet")


def test_an_open_page_and_its_draft_come_back_when_the_game_is_continued(lounges, lounge, browse):
    page, _ = seated(lounge, browse, "Bob", "Cy")
    page.tap("start/blankety-blank")
    page.button("answer/0")
    port = lounge.port
    lounge.close()
    lounge.until(lambda: "Please stand by" in page.text("body"), frames=False)
    page.type("custard")

    page.lounge = again = lounges(port=port).switch_on()
    page.tap("continue")
    page.tap("back")
    page.button("answer/0")
    again.until(lambda: again.offers(page.device)["answer/0"].do.text == "custard")


@IN_CHROMIUM
def test_long_names_fit_the_verdict_buttons(lounge, browse):
    page, others = seated(lounge, browse, *WIDEST)
    lounge.choose(style=Style.OWN_WORDS)
    page.tap("start/blankety-blank")
    for seat, phone in enumerate([page, *others]):
        phone.tap(f"answer/{seat}", "W" * 24)
    page.tap("object")
    page.button("verdict/7")
    page.photograph("verdicts")
    for size in (SIDEWAYS, UPRIGHT):
        page.hold(size)
        assert not page.overflowing()


@IN_CHROMIUM
def test_either_way_up_actors_see_their_phrase_and_guessers_their_claim(lounge, browse):
    page, others = seated(lounge, browse, *WIDEST)
    page.tap("start/doubletake")

    def offered(start):
        return next((o.id for o in lounge.gate.offers(page.device) if o.id.startswith(start)), None)

    def in_sight(name, *wanted):
        for offer_id in wanted:
            page.button(offer_id)
        page.photograph(name)
        for size in (SIDEWAYS, UPRIGHT):
            page.hold(size)
            lounge.until(lambda: all(page.in_sight(page.button(each)) for each in wanted))
            assert not page.overflowing()

    def play_until(done):
        lounge.play_until(done)
        lounge.frame()

    play_until(lambda: offered("phrase/") and offered("correct"))
    page.tap("phrase/5")
    in_sight("acting", "phrase/5", "correct", "skip")
    page.tap("correct")
    in_sight("naming", offered("name/"), "correct")
    play_until(lambda: offered("row/"))
    in_sight("recap", "row/0")
    lounge.table.chosen_host = others[0].device
    play_until(lambda: offered("claim/"))
    in_sight("claim", offered("claim/"))


@IN_CHROMIUM
def test_a_laugh_button_stays_where_it_is_as_more_answers_come_out(lounge, browse):
    page = browse(name="Ann")
    lounge.seat(*PADS[:5])
    lounge.start("show", style=Style.PICK)

    def laughs():
        return [offer_id for offer_id in lounge.live(page.device) if offer_id.startswith("laugh/")]

    for seat, device in enumerate(lounge.devices):
        lounge.take(f"answer/{seat}/{seat}", device)
    lounge.wait_until(laughs)
    first = laughs()[0]
    where = page.button(first).rect
    lounge.wait_until(lambda: len(laughs()) >= 3)
    assert page.in_sight(page.button(laughs()[-1]))
    assert page.button(first).rect == pytest.approx(where, abs=1)
    page.photograph("laughs")
    page.hold(SIDEWAYS)
    lounge.until(lambda: page.run("return document.documentElement.matches('.sideways')"))
    lounge.wait_until(lambda: len(laughs()) >= 4)
    assert page.in_sight(page.button(laughs()[-1]))
