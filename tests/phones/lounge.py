"""A party with its phone server on 127.0.0.1, a small frame loop, and phones without a browser."""

import json
import time
from http.client import HTTPConnection
from unittest import mock
from urllib.parse import urlsplit

from game.games.blankety_blank.rules.settings import Style
from game.party.either_game import Game
from game.party.party import Party
from game.phones import visits
from game.phones.service import Phones
from tools.handset import Handset, TurnedAway

PATIENCE = 30  # seconds; only a failing test waits this long


class Lounge:
    def __init__(self, home, host="127.0.0.1", port=0):
        self.home = home
        self.party = Party(home, seed=1)
        self.announced = []
        self.service = self.party.phones = Phones(self.party, host, port, self.announced.append)
        self._phones = []

    @property
    def show(self):
        return self.party.show

    @property
    def port(self):
        return urlsplit(self.service.address).port

    @property
    def code(self):
        return urlsplit(self.service.address).path[1:]

    def switch_on(self):
        self.service.start()
        self.until(lambda: self.service.address)
        return self

    def frame(self):
        self.service.receive()
        self.party.remember()
        self.service.send()

    def until(self, condition, frames=True):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert time.monotonic() < deadline, "it never happened"
            if frames:
                self.frame()
            time.sleep(0.005)
        return found

    def settle(self):
        """Let everything that was sent be acted on, and every phone hear the result."""
        self.frame()
        self.until(lambda: not (self.service.on and self.service._mailbox.taps))
        for phone in self._phones:
            if not phone.closed:
                phone.listen()

    def phone(self, code=None, token=None):
        code = self.code if code is None else code
        phone = Phone(self, f"http://127.0.0.1:{self.port}/{code}", token)
        self._phones.append(phone)
        phone.listen()
        self.settle()
        return phone

    def join(self, name):
        phone = self.phone()
        phone.tap("Join", name)
        return phone

    def begin(self, game=Game.BLANKETY_BLANK, style=Style.OWN_WORDS, names=("Ann", "Bob", "Cy")):
        phones = [self.join(name) for name in names]
        self.party.preferences.game, self.party.preferences.style = game, style
        self.party.first = self.party.first_star = 0
        self.party.start()
        while game is Game.DOUBLETAKE and self.show.view.star != 0:  # the first Star is drawn
            self.party.end_show(keep=False)
            self.party.start()
        self.settle()
        return phones

    def request(self, method, path, body=None, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response.status, response.headers, response.read()
        finally:
            connection.close()

    def get(self, path, **headers):
        return self.request("GET", path, **headers)

    def close(self):
        self._phones.clear()
        self.party.close()
        if self.service._thread:
            self.service._thread.join()


class Phone(Handset):
    def __init__(self, lounge, address, token):
        super().__init__(address, token)
        self.lounge = lounge
        self.received = []  # each edition of its screen, with all that came with it
        self.closed = None  # the status with which it was turned away

    @property
    def screen(self):
        return self.news["screen"]

    @property
    def kind(self):
        return self.screen["kind"]

    @property
    def refusals(self):
        return list(filter(None, (json.loads(each)["refusal"] for each in self.received)))

    @property
    def live(self):
        """The ids of the buttons that work, by label. Typing is "draft"."""
        screen = self.screen
        field, remote = screen.get("field", {}), screen.get("remote", {})
        buttons = [field.get("submit"), field.get("typing"), remote.get("pause")]
        buttons += remote.get("arrows", []) + remote.get("buttons", [])
        buttons += screen.get("choices", []) + screen.get("buttons", [])
        return {each.get("label", "draft"): each["id"] for each in buttons if each and "id" in each}

    def listen(self):
        """No reply is held in a lounge, since its heartbeat is nothing."""
        edition = self.news["edition"]
        try:
            super().listen(wait=not visits.HEARTBEAT)
        except TurnedAway as reason:
            self.closed = reason.status
        if self.news["edition"] != edition:
            self.received.append(json.dumps(self.news))

    def tap(self, label, text=""):
        self.send_tap(self.live[label], text)
        self.lounge.settle()

    def close(self):
        """Say nothing more, and let the time pass after which that is noticed."""
        with mock.patch.object(visits, "SILENCE", 0):
            while not self.closed:
                self.listen()

    def reload(self, code=None):
        return self.lounge.phone(code, self.token)
