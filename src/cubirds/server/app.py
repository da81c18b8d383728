"""The web application: its parts, put together."""

import asyncio
import contextlib
import mimetypes
from collections.abc import AsyncIterator
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from sqlalchemy import Engine

from cubirds.server import page
from cubirds.server.addresses import Site
from cubirds.server.api import guards, live, routes
from cubirds.server.computer import Computer
from cubirds.server.hall import Hall
from cubirds.server.scheduler import Scheduler
from cubirds.server.store.store import Store

WEB = Path(__file__).parent.parent / "web"

# Windows takes these from its registry, where they may be wrong.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def make_app(database: Engine, site: Site) -> FastAPI:
    @contextlib.asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with contextlib.closing(Store(database)) as store, contextlib.closing(Computer()) as computer:
            app.state.hall = Hall(store)
            scheduling = asyncio.create_task(Scheduler(store, app.state.hall, computer).run())
            yield
            scheduling.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await scheduling

    # FastAPI's own documentation pages load scripts from other sites.
    app = FastAPI(title="CuBirds", version=version("cubirds"), docs_url=None, redoc_url=None, lifespan=lifespan)
    app.state.site = site
    guards.install(app)
    for router in (routes.router, live.router, page.router):
        app.include_router(router)
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(directory=WEB))
    for path in ("/", "/rules", "/learn", "/t/{table}"):
        app.add_route(path, _index, include_in_schema=False)
    return app


def _index(request: Request) -> HTMLResponse:
    # A relative base keeps the page working under a proxy's sub-path.
    base = "../" if request.path_params else "./"
    return HTMLResponse((WEB / "index.html").read_text("utf-8").replace("{{base}}", base))
