"""The page's forms, rows, settings and pictures, in both browsers, on pages made for the test."""

import io
from dataclasses import replace

import pytest
from PIL import Image

from game.cards.kinds import LONGEST_ANSWER, LONGEST_SENTENCE
from game.engine.offers import Field, Insert, Look, Offer, Tone, form_field
from game.engine.pages import CardRun, Page, Picture
from game.files import ASSETS
from tests.phones.browsers import AGAIN_IF_THE_DRIVER_HANGS, IN_CHROMIUM, MARKUP, SIDEWAYS, UPRIGHT
from tools.rigs.lounge import NAMES

pytestmark = AGAIN_IF_THE_DRIVER_HANGS

LONGEST_CARD = ("Grandma Wilhelmina was amazed " * 6)[: LONGEST_SENTENCE - 5] + " ___."


@pytest.fixture
def page(browse):
    """The host's phone."""
    return browse(name="Ann")


def nothing(*_):
    pass


def insert(page, label):
    page.driver.find_element("xpath", f"//button[@class='insert'][.='{label}']").click()


def test_the_card_editor_keeps_what_is_typed_through_back_and_save(lounge, page):
    lounge.take_each("cards", "own", "new/blanks", "add")
    sentence = page.box("slot/0")
    sentence.send_keys("lost the")
    page.run("arguments[0].setSelectionRange(0, 0)", sentence)
    insert(page, "The Star")
    page.run("arguments[0].setSelectionRange(99, 99)", sentence)
    insert(page, "The blank")
    page.box("slot/1").send_keys("x" * (LONGEST_ANSWER + 2))
    page.click("save")
    page.says(f"Too long by 2: {LONGEST_ANSWER} letters at most.")
    page.photograph("form")

    # With no input event there is no draft, so only the tap itself can carry this.
    page.run("arguments[0].value = 'plot'", page.box("slot/1"))
    page.tap("back")
    page.tap("no")
    assert page.box("slot/1").get_property("value") == "plot"
    page.box("slot/2").send_keys("keys")
    page.tap("save")
    library = lounge.evening.household.library
    library.finish()
    (card,) = library.own_decks[0].cards
    assert (card.text, card.answers) == ("{star} lost the ___", ("plot", "keys"))


@IN_CHROMIUM
def test_a_forms_box_follows_the_game_but_not_its_own_old_drafts(lounge, page):
    kept = ["Once"]

    def offers():
        yield Offer("text", "", form_field("Card", 80, kept.append, kept[-1], (Insert("A", "a"),)))
        yield Offer("opening", "Suggest an opening", lambda: kept.append("Gran never"))

    lounge.put_on(page, Page("Write a card"), offers)
    page.box("text").send_keys(" upon")
    lounge.until(lambda: lounge.waiting_taps, frames=False)
    page.run("arguments[0].value += ' a time'; arguments[0].blur()", page.box("text"))
    lounge.settle()
    page.tap("opening")
    assert "Once upon a time" in kept
    lounge.until(lambda: page.box("text").get_property("value") == "Gran never")


@pytest.mark.parametrize("players", [2, 7], ids=["fits", "scrolls"])
def test_rows_keep_their_place_while_others_come_and_go(lounge, page, players):
    verdicts = [
        Offer(f"verdict/{n}", f"{name}: a big blue teapot", nothing, look=Look(Tone.CHOICE, seat=n))
        for n, name in enumerate(NAMES[: players + 1])
    ]
    go = Offer("next", "Next", nothing, look=Look(Tone.GO))
    wait = Offer("wait", "Hold on", nothing, look=Look(Tone.QUIET))
    first = Page("Two matches for Ann. Is everybody agreed?", card=LONGEST_CARD[-60:])
    menu = lounge.put_on(page, first, [*verdicts[:-1], go, wait])
    last = f"verdict/{players - 1}"
    page.tap(last)
    where = page.button(last).rect

    for title, note, offers in (
        ("Agreed?", "", [*verdicts[:-1], go._replace(id="score", label="Score it")]),
        ("Someone has gone", "And another\nhas come.", verdicts[1:]),
    ):
        menu.shown_page, menu.listed = replace(first, title=title, note=note, card=title), offers
        lounge.wait()
        page.says(title)
        assert page.button(last).rect == pytest.approx(where, abs=1)
    page.photograph(f"rows-{players}")


@IN_CHROMIUM
def test_a_second_tap_lands_on_nothing_new(lounge, page):
    taken = []
    menu = lounge.put_on(page, Page("First"), [Offer("one", "One", nothing)])
    page.button("one")
    page.run("""
      new MutationObserver(() => {
        const button = document.querySelector("[data-id='two']");
        if (button && !window.tapped) (window.tapped = true), button.click();
      }).observe(document.body, { subtree: true, childList: true });
    """)
    menu.listed = [Offer("two", "Two", lambda: taken.append("two"))]
    lounge.wait()
    page.tap("two")
    assert (page.run("return window.tapped"), taken) == (True, ["two"])


def test_a_volume_is_one_control(lounge, page):
    lounge.take("settings")
    music = page.find("select[data-id='music']")
    page.photograph("settings")
    assert not page.run("return document.querySelector('[data-id^=\"music=\"]')")
    page.run("arguments[0].selectedIndex = 3; arguments[0].onchange()", music)
    lounge.until(lambda: lounge.evening.preferences.music == 3)
    page.tap("reduced_motion=1")
    assert lounge.evening.preferences.reduced_motion


@IN_CHROMIUM
def test_names_on_a_card_wear_their_colours_and_stay_text(lounge, page):
    runs = (CardRun(MARKUP, 3), CardRun(" told "), CardRun("___", 0), CardRun(" to get a "))
    lounge.put_on(page, Page(MARKUP, MARKUP, card=(*runs, CardRun("", blank=True))))
    page.says(f"{MARKUP} told ___ to get a", "#sentence")
    colours = "return [...document.querySelectorAll('.player')].map((name) => name.className)"
    assert page.run(colours) == ["player seat-3", "player seat-0"]
    assert page.run("return document.querySelectorAll('.blank, img[src=x]').length") == 1
    page.photograph("names")


def test_tonights_picture_is_shown_and_can_be_saved(lounge, page):
    data = (ASSETS / "art" / "set-board.jpg").read_bytes()
    picture = Picture("grans-80th.jpg", data, "The champion")
    lounge.put_on(page, Page("You came 2nd", "Thanks for playing.", picture=picture))
    width = Image.open(io.BytesIO(data)).width
    lounge.until(lambda: page.find("#photo").get_property("naturalWidth") == width)
    save = page.find("#save")
    assert save.get_property("download") == "grans-80th.jpg" and page.in_sight(save)
    assert save.get_property("href").startswith("blob:")
    page.photograph("picture")


def locked_in(lounge, page):
    box = Field("Your answer", LONGEST_ANSWER, nothing, typed=nothing)
    note = f"Locked in: {'W' * LONGEST_ANSWER}"
    shown = Page("Match Bartholomew & Wilhelmina", note, card=LONGEST_CARD, awake=True)
    lounge.put_on(page, shown, [Offer("answer", "Change it", box, look=Look(Tone.GO))])
    return page.button("answer")


@IN_CHROMIUM
def test_nothing_is_cut_off_on_the_smallest_phone_either_way_up(lounge, page):
    button = locked_in(lounge, page)
    page.photograph("locked-in")
    for size in (SIDEWAYS, UPRIGHT):
        page.hold(size)
        parts = [button, *map(page.find, ("#title", "#card", "#note", "input"))]
        lounge.until(lambda parts=parts: all(map(page.in_sight, parts)))


def test_the_box_stays_above_a_keyboard_that_covers_the_page(lounge, page):
    locked_in(lounge, page)
    page.run("""
      Object.defineProperty(visualViewport, "height", { value: 260 });
      visualViewport.dispatchEvent(new Event("resize"));
    """)
    box = page.box("answer")
    assert page.in_sight(box) and box.rect["y"] + box.rect["height"] <= 260


def test_the_film_that_keeps_a_phone_awake_leaves_its_music_playing(lounge, page):
    film = page.find("video")
    assert film.get_property("paused")
    locked_in(lounge, page).click()
    lounge.until(lambda: not film.get_property("paused"))
    assert film.get_property("muted") or page.run("return navigator.audioSession.type") == "ambient"
