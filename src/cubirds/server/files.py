"""Serving the page's files. Every address that is not a route or a file gets the page, which then picks its screen."""

import mimetypes
import re
from functools import lru_cache
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from cubirds.server import offline, previews
from cubirds.server.offline import WEB

# The first word of each screen's address. `cubirds site` writes a folder for each.
SCREENS = ("t", "rules", "learn", "lobby", "events", "me", "replay", "analysis", "puzzles", "mistakes", "tips")
# A link may have anything after it that a chat app or a sentence puts there.
SCREEN = rf"/([^a-z0-9]*$|[te]/|({'|'.join(name for name in SCREENS if name != 't')})\b)"
# Windows takes these from its registry, where they may be wrong.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".jpg": "image/jpeg",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def install(app: FastAPI) -> None:
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(directory=WEB))
    app.add_route(f"/{offline.ADDRESS}", _service_worker, include_in_schema=False)
    not_found = app.router.default

    async def page_or_not_found(scope: Scope, receive: Receive, send: Send) -> None:
        serve = await _page(Request(scope)) if scope["type"] == "http" else not_found
        await serve(scope, receive, send)

    app.router.default = page_or_not_found


async def _page(request: Request) -> HTMLResponse:
    is_screen = re.match(SCREEN, request.scope["path"], re.ASCII)
    is_browser = "text/html" in request.headers.get("accept", "")
    if request.method not in ("GET", "HEAD"):
        raise HTTPException(405 if is_screen else 404)
    if not (is_screen or is_browser):
        raise HTTPException(404)
    # A relative base keeps the page working under a proxy's sub-path.
    base = "../" * (request.scope["raw_path"].count(b"/") - 1) or "./"
    html = (WEB / "index.html").read_text("utf-8").replace("{{base}}", base)
    html = html.replace("</title>", f"</title>\n    {await previews.tags(request)}")
    return HTMLResponse(html, 200 if is_screen else 404, {"Page-Version": _edition()[0]})


def _service_worker(request: Request) -> Response:
    return Response(_edition()[1], media_type="text/javascript")


def _edition() -> tuple[str, str]:
    """The page's version and its service worker, as the files now are."""
    return _edition_of(tuple((path, path.stat().st_mtime_ns) for path in offline.page_files()))


@lru_cache(1)
def _edition_of(stamps: tuple[tuple[Path, int], ...]) -> tuple[str, str]:
    files = {path.relative_to(WEB).as_posix(): path.read_bytes() for path, _ in stamps}
    version = offline.version_of(files)
    page = re.sub(r'"static/(?=[^"]*\.(js|css)")', f'"static/{version}/', files.pop("index.html").decode())
    kept = {
        f"static/{path}" if path.endswith(offline.UNVERSIONED) else f"static/{version}/{path}": content
        for path, content in files.items()
        if not path.startswith("connection/browser/")
    }
    return version, offline.service_worker(version, page, SCREEN, kept, None)
