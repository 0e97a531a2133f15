"""A party with its phone server on 127.0.0.1, a small frame loop, and phones without a browser."""

import asyncio
import json
import secrets
import time
from urllib.parse import urlsplit

import aiohttp

from game.games.blankety_blank.rules.settings import Style
from game.party.either_game import Game
from game.party.party import Party
from game.phones.line import Phones
from game.phones.messages import device_for

PATIENCE = 30  # seconds; only a failing test waits this long


class Lounge:
    def __init__(self, home, host="127.0.0.1", port=0):
        self.home = home
        self.party = Party(home, seed=1)
        self.announced = []
        self.line = self.party.phones = Phones(self.party, host, port, self.announced.append)
        self.run = (loop := asyncio.new_event_loop()).run_until_complete
        self._loop, self._phones = loop, []
        self.session = self.run(_session())

    @property
    def show(self):
        return self.party.show

    @property
    def port(self):
        return urlsplit(self.line.address).port

    @property
    def code(self):
        return urlsplit(self.line.address).path[1:]

    def switch_on(self):
        self.line.start()
        self.until(lambda: self.line.address)
        return self

    def frame(self):
        self.line.receive()
        self.party.remember()
        self.line.send()

    def until(self, condition, frames=True):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            if frames:
                self.frame()
            self.run(asyncio.sleep(0.001))

    def settle(self):
        """Let everything that was sent be acted on, and every phone hear the result."""
        for _ in range(3):
            self.frame()
            self.until(lambda: not (self.line.on and self.line._exchange.taps))
            for phone in self._phones:
                phone.round_trip()

    def phone(self, code=None, token=None, hello=True):
        phone = Phone(self, token or secrets.token_hex(16))
        self._phones.append(phone)
        if hello:
            phone.send({"token": phone.token, "code": self.code if code is None else code})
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

    def get(self, path, **headers):
        async def get():
            url = f"http://127.0.0.1:{self.port}{path}"
            async with self.session.get(url, headers=headers) as response:
                return response.status, response.headers, await response.read()

        return self.run(get())

    def close(self):
        if self._loop.is_closed():
            return
        for phone in self._phones:
            phone.close()
        self.run(self.session.close())
        self._loop.close()
        self.party.close()
        if self.line._thread:
            self.line._thread.join()


async def _session():
    return aiohttp.ClientSession()


class Phone:
    def __init__(self, lounge, token):
        self.lounge, self.token, self.device = lounge, token, device_for(token)
        self.received = []  # every message, exactly as it came
        self.count = self._pongs = 0
        self.asleep = False
        lounge.run(self._connect())

    @property
    def news(self):
        return json.loads(self.received[-1])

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

    @property
    def closed(self):
        return self._reading.done()

    def send(self, message):
        self.lounge.run(self.socket.send_json(message))

    def send_tap(self, button, text=""):
        self.count = max(self.count, self.news["heard"]) + 1
        self.send({"n": self.count, "tap": button, "text": text})

    def tap(self, label, text=""):
        self.send_tap(self.live[label], text)
        self.lounge.settle()

    def round_trip(self):
        """The server answers a ping only after all that came before it."""
        if not self.closed:
            pongs = self._pongs
            self.lounge.run(self._ping())
            self.lounge.until(lambda: self._pongs > pongs or self.closed, frames=False)

    def close(self):
        self.lounge.run(self.socket.close())
        self.lounge.run(self._reading)

    def reload(self, code=None):
        self.close()
        return self.lounge.phone(code, self.token)

    async def _connect(self):
        url = f"ws://127.0.0.1:{self.lounge.port}/phone"
        self.socket = await self.lounge.session.ws_connect(url, autoping=False)
        self._reading = asyncio.create_task(self._read())

    async def _ping(self):
        try:
            await self.socket.ping()
        except ConnectionError:
            await self._reading

    async def _read(self):
        async for message in self.socket:
            if message.type is aiohttp.WSMsgType.TEXT:
                self.received.append(message.data)
            elif message.type is aiohttp.WSMsgType.PONG:
                self._pongs += 1
            elif message.type is aiohttp.WSMsgType.PING and not self.asleep:
                await self.socket.pong(message.data)
