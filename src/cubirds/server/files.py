"""Serving the page's files. Every address that is not a route or a file gets the page, which then picks its screen."""

import mimetypes
import re
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

WEB = Path(__file__).parent.parent / "web"

# A link may have anything after it that a chat app or a sentence puts there.
_SCREEN = re.compile(r"/([^a-z0-9]*$|(t/.|rules\b|learn\b|lobby\b|me\b|replay\b|analysis\b))", re.ASCII)
# Windows takes these from its registry, where they may be wrong.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def install(app: FastAPI) -> None:
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(directory=WEB))
    not_found = app.router.default

    async def page_or_not_found(scope: Scope, receive: Receive, send: Send) -> None:
        serve = _page(Request(scope)) if scope["type"] == "http" else not_found
        await serve(scope, receive, send)

    app.router.default = page_or_not_found


def _page(request: Request) -> HTMLResponse:
    is_screen = _SCREEN.match(request.scope["path"])
    is_browser = "text/html" in request.headers.get("accept", "")
    if request.method not in ("GET", "HEAD"):
        raise HTTPException(405 if is_screen else 404)
    if not (is_screen or is_browser):
        raise HTTPException(404)
    # A relative base keeps the page working under a proxy's sub-path.
    base = "../" * (request.scope["raw_path"].count(b"/") - 1) or "./"
    html = (WEB / "index.html").read_text("utf-8").replace("{{base}}", base)
    return HTMLResponse(html, 200 if is_screen else 404)
