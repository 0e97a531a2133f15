"""The real game, stepped frame by frame, and Chromium pages the size of a phone."""

import os
import re
import time
from pathlib import Path

from game.phones.messages import device_for
from game.phones.screens import screen_for

PATIENCE = 60  # seconds; only a failing test waits this long
PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}


class Sofa:
    """Game time stands still while a browser is being waited for, so a slow one misses no clock."""

    def __init__(self, browser):
        self._browser = browser
        self.app = None
        self.phones = []
        self.faults = []

    @property
    def party(self):
        return self.app.party

    @property
    def show(self):
        return self.party.show

    @property
    def host(self):
        return next(phone for phone in self.phones if phone.device == self.party.host)

    def until(self, condition, seconds_a_frame=0.0):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, [phone.text("body") for phone in self.phones]
            self.app.frame(seconds_a_frame)
            time.sleep(0 if seconds_a_frame else 0.01)

    def watch_until(self, condition):
        self.until(condition, 0.1)

    def phone(self, address):
        context = self._browser.new_context(**PHONE)
        self.phones.append(Phone(self, context.new_page(), address))
        return self.phones[-1]

    def join(self, name):
        phone = self.phone(self.party.phones.address)
        phone.answer(name, "Join")
        phone.shows("lobby")
        return phone

    def press(self, label):
        """The host uses the remote, once the TV has that to offer and has held it long enough."""
        scenes = self.app.studio.stack
        self.watch_until(
            lambda: (
                label in [hint.label for hint in self.party.prompt.hints]
                and getattr(scenes[-1], "ready", True)
            )
        )
        self.host.tap(label, "#remote")

    def choose(self, label):
        """The host moves to a row of the menu."""
        menu = self.app.studio.stack[-1]
        while menu.item.label != label:
            below = [item.label for item in menu.items].index(label) > menu.focus.row
            self.host.tap("Down" if below else "Up", "#remote")


class Phone:
    def __init__(self, sofa, page, address):
        self.sofa, self.page = sofa, page
        origin = address.rpartition("/")[0]
        page.on("pageerror", lambda error: sofa.faults.append(str(error)))
        page.on(
            "console",
            lambda said: "Failed to load resource" in said.text or sofa.faults.append(said.text),
        )
        page.on("request", lambda it: it.url.startswith(origin) or sofa.faults.append(it.url))
        page.goto(address)
        self.device = device_for(page.evaluate("JSON.parse(localStorage.token)"))

    @property
    def typed(self):
        return self.page.input_value("#text")

    def text(self, selector):
        return self.page.inner_text(selector)

    def shows(self, kind):
        self.sofa.until(lambda: self.page.get_attribute("body", "data-kind") == kind)
        assert self.page.evaluate("document.querySelector('main').scrollWidth <= innerWidth")
        self.photograph(kind)

    def photograph(self, name):
        if folder := os.environ.get("PHONE_SHOTS"):
            Path(folder).mkdir(exist_ok=True)
            self.page.screenshot(path=Path(folder) / f"{re.sub('[^A-Za-z-]', '', name)}.png")

    def button(self, label, within="main"):
        """That button, once the page has caught up with the game."""
        button = self.page.locator(within).get_by_role("button", name=label).first
        phones = self.sofa.party.phones

        def live():
            ids = button.evaluate_all("found => found.map((button) => button.offer.id)")
            return ids and ids[0] and screen_for(phones._room, self.device, True).deed(ids[0])

        self.sofa.app.frame(0)
        self.sofa.until(live)
        return button

    def tap(self, label, within="main", hold=0):
        button = self.button(label, within)
        if within == "#remote":
            self.photograph(f"remote-{label}")
        tapped, taps = (
            button.evaluate("button => button.offer.id"),
            self.sofa.party.phones._mailbox.taps,
        )
        if hold:
            button.click(delay=hold)
        else:
            button.tap()
        deadline = time.monotonic() + PATIENCE
        while not any(tap.button == tapped for tap in tuple(taps)):
            assert time.monotonic() < deadline, f"the tap on {label} never arrived"
            time.sleep(0.002)
        self.sofa.until(lambda: not taps)

    def answer(self, text, label):
        self.button(label)
        self.page.fill("#text", text)
        self.tap(label)
