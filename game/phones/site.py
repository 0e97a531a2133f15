"""The page and its pictures, and who may ask for them."""

import contextlib
import re
from http import HTTPStatus
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import unquote, urlsplit

from game.files import ASSETS
from game.phones.connections import Handler, Request, Response

_PAGE = Path(__file__).parent / "page"
_ASSETS = ("fonts/*.ttf", "art/*.png", "art/cast/phone-*.png")
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mp4": "video/mp4",
    ".png": "image/png",
    ".ttf": "font/ttf",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; media-src blob:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
_CODE_PATH = re.compile(r"\W*\w*\W*")  # a room code, and whatever was typed or pasted round it
_LONGEST_CODE_PATH = 100
_ADVICE = b"Open the address that is on the TV."


class Site:
    """Routes requests. A POST to /phone is a message, and any other path is a listed file."""

    def __init__(self, answer_message: Handler, own_name: str | None) -> None:
        self._answer_message = answer_message
        self._own_name = own_name.lower() if own_name else None
        self._files = {f"/{path.name}": path for path in _PAGE.iterdir() if path.suffix in _TYPES}
        for pattern in _ASSETS:
            for path in ASSETS.glob(pattern):
                self._files[f"/{path.relative_to(ASSETS).as_posix()}"] = path

    async def respond(self, request: Request) -> Response:
        ours = f"http://{request.headers.get('host', '')}"
        if not self._is_this_machine(ours) or request.headers.get("origin", ours) != ours:
            return Response(HTTPStatus.FORBIDDEN, _ADVICE)
        path = unquote(request.target.partition("?")[0])
        if (request.method, path) == ("POST", "/phone"):
            return await self._answer_message(request)
        if _CODE_PATH.fullmatch(path[:_LONGEST_CODE_PATH]):
            path = "/index.html"
        file = self._files.get(path)
        if file is None or request.method not in ("GET", "HEAD"):
            return Response(HTTPStatus.NOT_FOUND, _ADVICE)
        headers = {
            "Content-Security-Policy": _POLICY,
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-cache" if file.parent == _PAGE else "max-age=86400",
        }
        return Response(HTTPStatus.OK, file.read_bytes(), _TYPES[file.suffix], headers)

    def _is_this_machine(self, origin: str) -> bool:
        """Whether `origin` is an IP address or a name of ours.

        Another site could point its own name at this machine, and so pass for the same origin.
        """
        with contextlib.suppress(ValueError):
            name = urlsplit(origin).hostname or ""
            return name in ("localhost", self._own_name) or bool(ip_address(name))
        return False
