"""The page and its pictures, and who may ask for them."""

import contextlib
from ipaddress import ip_address
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from game.files import ASSETS

_PAGE = Path(__file__).parent / "page"
_ART = (
    "logo-*.png",
    "symbol-*.png",
    "counter-*.png",
    "token.png",
    "trophy.png",
    "bulb-on.png",
    "tick.png",
    "cross.png",
)
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".ttf": "font/ttf",
}


def application(phone: Handler, own_name: str | None) -> web.Application:
    """`phone` answers the WebSocket. Every other path is a file on a fixed list."""

    @web.middleware
    async def our_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
        ours = f"http://{request.host}"
        if not _is_this_machine(request, own_name) or request.headers.get("Origin", ours) != ours:
            raise web.HTTPForbidden(text="Open the address that is on the TV.")
        return await handler(request)

    app = web.Application(middlewares=[our_page_only])
    app.router.add_get("/phone", phone, allow_head=False)
    for path in _PAGE.iterdir():
        if path.suffix in (".css", ".js"):
            app.router.add_get(f"/{path.name}", _file(path))
    for path in (
        *ASSETS.glob("fonts/*.ttf"),
        *(p for art in _ART for p in ASSETS.glob(f"art/{art}")),
    ):
        app.router.add_get(f"/{path.parent.name}/{path.name}", _file(path))
    app.router.add_get("/{code:[A-Za-z0-9]*}", _file(_PAGE / "index.html"))
    return app


def _is_this_machine(request: web.Request, own_name: str | None) -> bool:
    """Another site could point its own name at this machine, and so pass for the same origin."""
    with contextlib.suppress(ValueError):
        name = request.url.host or ""
        return name in ("localhost", own_name and own_name.lower()) or bool(ip_address(name))
    return False


def _file(path: Path) -> Handler:
    body = path.read_bytes()

    async def handler(request: web.Request) -> web.Response:
        # Older Safari does not count the WebSocket as 'self'.
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            f"font-src 'self'; connect-src ws://{request.host}; base-uri 'none'; "
            "form-action 'none'; frame-ancestors 'none'"
        )
        headers = {
            "Content-Type": _TYPES[path.suffix],
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-cache" if path.parent == _PAGE else "max-age=86400",
        }
        return web.Response(body=body, headers=headers)

    return handler
