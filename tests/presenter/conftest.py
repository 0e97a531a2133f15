import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from game.speech import model

PRETEND_MODEL = bytes(range(256)) * 1024


class Hub(ThreadingHTTPServer):
    """A model hub on this machine. A test may change what it answers, or hold it up halfway."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Reply)
        self.status, self.body, self.requests = 200, PRETEND_MODEL, []
        self.second_half = threading.Event()
        self.second_half.set()

    def handle_error(self, request, address):
        """A client that cancels is no fault."""


class _Reply(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        hub.requests.append(self.path)
        self.send_response(hub.status)
        self.end_headers()
        self.wfile.write(hub.body[: len(hub.body) // 2])
        hub.second_half.wait(30)
        self.wfile.write(hub.body[len(hub.body) // 2 :])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch, tmp_path):
    with Hub() as hub:
        threading.Thread(target=hub.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{hub.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("TELLY_NIGHT_HOME", str(tmp_path))
        monkeypatch.setattr(model, "SIZE", len(PRETEND_MODEL))
        monkeypatch.setattr(model, "SHA256", hashlib.sha256(PRETEND_MODEL).hexdigest())
        yield hub
        hub.second_half.set()
        hub.shutdown()
