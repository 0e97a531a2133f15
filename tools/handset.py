"""A phone without a browser: it says to the game what the page would."""

import json
import secrets
from http import HTTPStatus
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

from game.phones.messages import device_for


class TurnedAway(ConnectionError):
    def __init__(self, status: int) -> None:
        super().__init__(HTTPStatus(status).phrase)
        self.status = status


class Handset:
    def __init__(self, address: str, token: str | None = None) -> None:
        url = urlsplit(address)
        self._host = url.netloc
        self.token = token or secrets.token_hex(16)
        self.device = device_for(self.token)
        self.news: dict[str, Any] = {"edition": 0, "screen": None}
        self.count = 0
        self.visit = self.post({"token": self.token, "code": url.path.strip("/")})["visit"]

    def listen(self, wait: bool = True) -> None:
        """With `wait`, the game holds its reply until there is news, or for a heartbeat."""
        self.news = self.post({"visit": self.visit, "seen": self.news["edition"] if wait else -1})

    def send_tap(self, button: str, text: str = "") -> None:
        self.count += 1
        self.post({"visit": self.visit, "n": self.count, "tap": button, "text": text})

    def post(self, message: object) -> Any:
        connection = HTTPConnection(self._host, timeout=60)
        try:
            connection.request("POST", "/phone", json.dumps(message))
            reply = connection.getresponse()
            if reply.status != HTTPStatus.OK:
                raise TurnedAway(reply.status)
            return json.load(reply)
        finally:
            connection.close()
