"""Chromium at phone size, against the real game on 127.0.0.1. Nobody touches a key or a pad."""

import contextlib
import os
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from game import cli
from game.games.blankety_blank.rules.state import Step
from game.party.preferences import Length
from tests.phones.sofa import Sofa

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
MARKUP = "<img src=x>"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def sofa(browser, tmp_path, monkeypatch):
    monkeypatch.setenv("TELLY_NIGHT_HOME", str(tmp_path))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sofa = Sofa(browser)
    with contextlib.ExitStack() as sofa.evening:
        launch(sofa, "--phones", "--port", "0")
        sofa.until(lambda: sofa.party.phones.address)
        yield sofa
    for context in browser.contexts:
        context.close()
    assert sofa.faults == []


def launch(sofa, *arguments):
    options = cli.parse(["--seed", "1", "--host", "127.0.0.1", *arguments])
    sofa.app = sofa.evening.enter_context(cli.evening(options))


def start(sofa):
    sofa.party.first = sofa.party.first_star = 0
    sofa.party.preferences.length = Length.QUICK
    sofa.choose("Start")
    sofa.press("Choose")


def test_phones_play_blankety_blank_to_a_winner(sofa):
    ann, bob, cy = (sofa.join(name) for name in ("Ann", MARKUP, "Christabella"))
    start(sofa)
    cy.shows("read")
    assert cy.text("#note") == f"{MARKUP} reads it out."
    sofa.press("Start the clock")

    bob.shows("type")
    bob.page.keyboard.type("tea p")
    sofa.until(lambda: sofa.show.drafts.get(1) == "tea p")
    bob.page.reload()
    bob.shows("type")
    assert (bob.text("#name"), bob.typed) == (MARKUP, "tea p")
    assert 0 < int(bob.text("#clock")) <= 30
    bob.answer("tea pots", "Lock it in")
    bob.shows("locked")
    cy.answer(MARKUP, "Lock it in")
    sofa.until(lambda: cy.text("#note") == f"Locked in: {MARKUP}")
    cy.answer("A Teapot", "Change it")
    ann.answer("teapot", "Lock it in")
    sofa.watch_until(lambda: sofa.show.view.step is Step.JUDGING)
    cy.shows("watch")
    sofa.press("Score it")
    sofa.press("Super Match")

    sofa.press("Start the clock")
    ann.shows("super-match")
    ann.answer(sofa.show.save.history.state.stage.card.answers[0], "Final answer")
    sofa.press("Award 3 gold")
    sofa.press("Head to Head")

    ann.shows("secret-pick")
    pick = sofa.show.view.options[1]
    ann.tap(pick)
    bob.tap("Open the debate")
    bob.tap(pick)
    bob.shows("debate")
    bob.button("Hold to confirm").tap()
    bob.page.wait_for_timeout(900)
    sofa.app.frame(0)
    assert sofa.show.view.step is Step.ANSWERING, "a tap is not a hold"
    bob.tap("Hold to confirm", hold=1000)
    sofa.press("Carry on")
    assert sofa.show.winners == (0,)
    for phone in (cy, ann):
        phone.shows("over")
    assert (ann.text("h1"), cy.text("h1")) == ("You win!", "Ann wins!")


def test_phones_play_doubletake_to_a_winner(sofa):
    phones = ann, *_ = [sofa.join(name) for name in ("Ann", "Bob", "Cy", "Di")]
    sofa.choose("Game")
    ann.tap("Right", "#remote")
    sofa.party.preferences.short = True
    start(sofa)
    while not sofa.show.winners:
        if sofa.show.view.sheet:
            sofa.press("Carry on")
        star = phones[sofa.show.view.star]
        star.shows("cast")
        star.tap(sofa.party.table[sofa.show.view.castable[0]].name)
        actors, phrases = sofa.show.view.actors, sofa.show.secret_card(sofa.show.view.star).phrases
        co_star = phones[actors[1]]
        star.tap("Go!")
        if not sofa.show.view.sheet:
            co_star.page.reload()
            co_star.tap("Skip")
            co_star.tap(phrases[3].black)
            co_star.shows("act")
            assert sofa.show.view.current == 3
            guesser = phones[sofa.show.view.guessers[0]]
            guesser.shows("guess")
            assert phrases[3].answer not in guesser.page.content()
        co_star.tap("Correct")
        if 0 not in actors:
            ann.tap("That was me!")
        sofa.watch_until(lambda: not sofa.show.clock_running)
        sofa.press("Show the card")
        while 0 in actors and sofa.party.prompt.hints[0].label != "Write the points":
            # Nobody claimed it, so the recap opens on that line.
            sofa.watch_until(lambda: sofa.app.studio.stack[-1].ready)
            sofa.host.tap("Up", "#remote")
        sofa.press("Write the points")
    assert sofa.show.winners == (0,)
    ann.shows("over")
    assert ann.text("#score") == "4"


def test_a_browser_at_the_bare_address_types_the_code_and_is_told_what_is_wrong(sofa):
    sofa.join("Anna")
    bare, _, code = sofa.party.phones.address.rpartition("/")
    phone = sofa.phone(f"{bare}/")
    phone.shows("code")
    phone.page.fill("#text", "aaaa")
    phone.page.keyboard.press("Enter")
    sofa.until(lambda: "not the code" in phone.text("#refusal"))
    phone.page.fill("#text", code.lower())
    phone.page.keyboard.press("Enter")
    phone.shows("join")
    phone.page.reload()
    phone.answer("anna", "Join")
    sofa.until(lambda: "already called Anna" in phone.text("#refusal"))
    assert phone.typed == "anna"

    second_tab = phone.page.context.new_page()
    second_tab.goto(sofa.party.phones.address)
    phone.page.get_by_role("button", name="Play here").tap()
    second_tab.get_by_text("Open elsewhere").wait_for()
    phone.answer("Anna B", "Join")
    phone.shows("lobby")


def test_an_open_page_and_its_draft_come_back_when_the_game_is_continued(sofa):
    _, bob, _ = (sofa.join(name) for name in ("Ann", "Bob", "Cy"))
    start(sofa)
    sofa.press("Start the clock")
    bob.shows("type")
    port, server = urlsplit(sofa.party.phones.address).port, sofa.party.phones._thread
    sofa.evening.close()
    server.join()
    bob.page.get_by_text("Please stand by").wait_for()
    bob.page.fill("#text", "custard")
    bob.photograph("away")

    launch(sofa, "--phones", "--port", str(port))
    sofa.until(lambda: all(phone.device in sofa.party.table.connected for phone in sofa.phones))
    bob.shows("lobby")
    assert "Choose Continue" in bob.text("#note")
    sofa.choose("Continue")
    sofa.press("Choose")
    bob.shows("paused")
    sofa.press("Choose")
    sofa.until(lambda: sofa.show.drafts.get(1) == "custard")
    assert (bob.text("#name"), bob.typed) == ("Bob", "custard")
