"""A phone without a browser: it says to the game what the page would."""

import json
import secrets
from collections.abc import Mapping
from http import HTTPStatus
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

from game.phones.messages import device_for

Control = dict[str, Any]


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
        self.news: dict[str, Any] = {"edition": 0, "snapshot": None}
        self.count = 0
        self.visit = self.post({"token": self.token, "code": url.path.strip("/")})["visit"]

    def listen(self, wait: bool = True) -> None:
        """With `wait`, the game holds its reply until there is news, or for a heartbeat."""
        self.news = self.post({"visit": self.visit, "seen": self.news["edition"] if wait else -1})

    @property
    def controls(self) -> dict[str, Control]:
        """Those that work, by id, as of the last news."""
        shown = (self.news["snapshot"] or {}).get("controls", ())
        return {control["id"]: control for control in shown if control.get("live")}

    def wait_for(self, offer_id: str) -> Control:
        while offer_id not in self.controls:
            self.listen()
        return self.controls[offer_id]

    def send_tap(
        self,
        control: Control,
        text: str = "",
        draft: bool = False,
        boxes: Mapping[str, str] | None = None,
    ) -> None:
        """`boxes` is what has been typed in a form, by each box's id."""
        self.count += 1
        tap = {"tap": control["id"], "stamp": control["stamp"], "text": text, "draft": draft}
        typed = [
            {"id": box, "stamp": self.controls[box]["stamp"], "text": words}
            for box, words in (boxes or {}).items()
        ]
        self.post({"visit": self.visit, "n": self.count, "boxes": typed, **tap})

    def picture(self) -> bytes:
        return self._request({"visit": self.visit, "picture": True})

    def post(self, message: object) -> Any:
        return json.loads(self._request(message))

    def _request(self, message: object) -> bytes:
        connection = HTTPConnection(self._host, timeout=60)
        try:
            connection.request("POST", "/phone", json.dumps(message))
            reply = connection.getresponse()
            if reply.status != HTTPStatus.OK:
                raise TurnedAway(reply.status)
            return reply.read()
        finally:
            connection.close()
