"""A lounge with its phone server on 127.0.0.1, and phones that have no browser."""

import json
import time
from http.client import HTTPConnection
from unittest import mock
from urllib.parse import urlsplit

from game.games.catalogue import GAMES
from game.party.menus.menu import Menu
from game.phones import visits
from game.phones.service import Phones
from tools.rigs.handset import Handset, TurnedAway
from tools.rigs.lounge import Lounge

PATIENCE = 30  # seconds; only a failing test waits this long


def until(condition, meanwhile=lambda: None):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        meanwhile()
        time.sleep(0.03)
    return found


class Screenful(Menu):
    """Whatever a test wants one phone to show. Set `shown_page` and `listed` to change it."""

    private = True

    def __init__(self, shown, listed):
        self.shown_page, self.listed = shown, listed

    def page(self, device):
        return self.shown_page

    def rows(self, device):
        return self.listed() if callable(self.listed) else self.listed


class ServedLounge(Lounge):
    """Game time stands still while the network is waited for, so a slow one misses no clock."""

    def __init__(self, home, host="127.0.0.1", port=0, games=GAMES):
        super().__init__(home, games=games)
        self.home, self.announced = home, []
        self.service = self.evening.phones = Phones(self.gate, host, port, self.announced.append)
        self._phones = []

    @property
    def port(self):
        return urlsplit(self.service.address).port

    @property
    def code(self):
        return urlsplit(self.service.address).path[1:]

    @property
    def waiting_taps(self):
        mailbox = self.service._mailbox
        queued = [*mailbox.player_taps, *mailbox.audience_taps] if mailbox else []
        return [tap for _, tap in queued]

    @property
    def snapshots_due(self):
        return self.service._house and self.service._house._out_of_date

    def switch_on(self):
        self.service.start()
        self.until(lambda: self.service.address)
        return self

    def frame(self):
        self.service.receive()
        self.cues += self.gate.tick(0)
        self.service.send()

    def until(self, condition, frames=True):
        return until(condition, self.frame) if frames else until(condition)

    def settle(self):
        """Let everything that was sent be acted on, and every phone hear the result."""
        self.frame()
        self.until(lambda: not (self.waiting_taps or self.snapshots_due))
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
        phone.tap("join", name)
        return phone

    def put_on(self, phone, page, offers=()):
        """Show the host's phone that page and those offers."""
        self.gate.open(menu := Screenful(page, offers), phone.device)
        self.wait()
        self.settle()
        return menu

    def usual_tap(self, phones):
        """One of those phones does what a table usually does, if anything, and a moment passes."""
        offered = ((phone, offer) for phone in phones for offer in self.gate.offers(phone.device))
        if usual := [(phone, offer) for phone, offer in offered if offer.live and offer.odds]:
            phone, offer = self.chance.choices(usual, [offer.odds for _, offer in usual])[0]
            text = self.chance.choice(("custard", "socks"))
            if offer.id == "final":  # a Super Match, which those words would never win
                self.wait(3000)
                text = ""
            phone.tap(offer.id, text)
        self.wait(500)

    def tap_until(self, phones, done):
        for _ in range(5000):
            if done():
                return self.settle()
            self.usual_tap(phones)
        raise TimeoutError(f"stuck at: {self.gate.page(self.table.host).title}")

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
        if self.evening.phones:
            self.evening.close()
            self.evening.phones = None
        if self.service._thread:
            self.service._thread.join()


class Phone(Handset):
    def __init__(self, lounge, address, token):
        super().__init__(address, token)
        self.lounge = lounge
        self.received = []  # each edition of its snapshot, with all that came with it
        self.closed = None  # the status with which it was turned away

    @property
    def shown(self):
        return self.news["snapshot"]

    @property
    def name(self):
        return self.shown.get("name")

    @property
    def title(self):
        return self.shown["page"]["title"]

    @property
    def note(self):
        return self.shown["page"].get("note", "")

    @property
    def shut_out(self):
        return self.shown.get("wants_code", False)

    @property
    def refusals(self):
        return list(filter(None, (json.loads(each)["refusal"] for each in self.received)))

    def was_sent(self, text):
        return any(json.dumps(text)[1:-1] in message for message in self.received)

    def listen(self):
        """No reply is held in a lounge, since its heartbeat is nothing."""
        edition = self.news["edition"]
        try:
            super().listen(wait=not visits.HEARTBEAT_SECONDS)
        except TurnedAway as reason:
            self.closed = reason.status
        if self.news["edition"] != edition:
            self.received.append(json.dumps(self.news))

    def control(self, offer_id):
        """Let game time pass until that offer works, and hear of it."""
        lounge = self.lounge
        lounge.frame()
        stamp = lounge.wait_for(offer_id, self.device).stamp
        lounge.frame()
        self.listen()
        while self.controls.get(offer_id, {}).get("stamp") != stamp:
            assert not self.closed
            self.listen()
        return self.controls[offer_id]

    def tap(self, offer_id, text="", draft=False, boxes=None):
        self.send_tap(self.control(offer_id), text, draft, boxes)
        self.lounge.settle()

    def close(self):
        """Say nothing more, and let the time pass after which that is noticed."""
        with mock.patch.object(visits, "SILENCE_SECONDS", 0):
            while not self.closed:
                self.listen()
        self.lounge.settle()

    def reload(self, code=None):
        return self.lounge.phone(code, self.token)
