"""Watching, writing a card and the occasion, in both browsers."""

from game.files import ASSETS
from game.games.show import cues
from tests.night.steps import rush_until, start_show
from tests.phones.browsers import AGAIN_IF_THE_DRIVER_HANGS
from tools.rigs.lounge import PADS

pytestmark = AGAIN_IF_THE_DRIVER_HANGS


def test_a_watcher_writes_a_card_from_an_opening(lounge, browse):
    lounge.seat(*PADS[:3])
    page = browse()
    page.button("watch")
    page.photograph("night-join")
    page.tap("watch")
    page.says("You’re in the audience")
    page.photograph("night-audience")
    page.tap("write")
    page.box("card")
    page.photograph("night-blank-page")
    page.tap("opening")
    lounge.until(lambda: page.box("card").get_property("value"))
    page.box("card").send_keys("<img src=x>")
    page.box("writer").send_keys("Zed")
    page.says("<img src=x>", "#sentence")
    page.photograph("night-card")
    page.tap("send")
    page.says("Sent!")
    page.photograph("night-sent")
    (card,) = lounge.evening.night.tonight.waiting
    assert card.writer == "Zed" and card.text.endswith(" <img src=x> ___.")
    assert page.box("card").get_property("value") == ""


def test_a_card_that_is_dealt_in_mid_word_loses_no_letter(lounge, browse):
    page = browse(name="Ann")
    lounge.seat(*PADS[1:3])
    page.tap("occasion")
    page.box("title").send_keys("Gran's 80th")
    page.photograph("night-occasion")
    page.tap("back")
    assert lounge.evening.occasion.title == "Gran's 80th"
    page.tap("write")
    page.box("card").send_keys("Bob once")
    page.says("Bob once", "#sentence")
    # With no input event there is no draft, as in the moment before one is due.
    page.run("arguments[0].value += ' rode a'", page.box("card"))
    start_show(lounge)
    lounge.reach(cues.Question)
    page.tap("answer/0/0")
    page.says("Bob once rode a", "#sentence")
    lounge.take("answer/1/1", PADS[1])
    lounge.take("answer/2/2", PADS[2])
    lounge.reach(cues.LastLaughs)
    page.button("laugh/1")
    page.photograph("night-laughs")
    assert page.box("card").get_property("value") == "Bob once rode a"


def test_a_phone_that_arrives_at_the_end_can_save_the_souvenir(small_box, lounge, browse):
    start_show(lounge, PADS[:3])
    rush_until(lounge, lambda: lounge.match.beat.final)
    page = browse()
    page.says("waiting for tonight’s picture")
    album = lounge.evening.household.album
    album.take_in(album.order, (ASSETS / "art" / "curtain.jpg").read_bytes)  # there is no TV
    lounge.until(lambda: page.find("#photo").get_property("naturalWidth"))
    assert page.find("#save").get_property("download").startswith("telly-night-20")
    page.photograph("night-souvenir")
