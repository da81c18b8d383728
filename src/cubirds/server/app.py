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
from cubirds.server.analyst import Analyst
from cubirds.server.api import guards, live, lobby, me, routes, study
from cubirds.server.api.rates import Rates
from cubirds.server.computer import Computer
from cubirds.server.hall import Hall
from cubirds.server.scheduler import Scheduler
from cubirds.server.store.store import Store
from cubirds.server.upkeep import Upkeep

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
        with (
            contextlib.closing(Store(database)) as store,
            contextlib.closing(Computer()) as computer,
            contextlib.closing(Analyst(store, computer)) as app.state.analyst,
        ):
            hall = app.state.hall = Hall(store)
            app.state.lobby = lobby.Lobby(hall)
            async with asyncio.TaskGroup() as tasks:
                running = [tasks.create_task(part.run()) for part in (Scheduler(hall, computer), Upkeep(hall))]
                yield
                for task in running:
                    task.cancel()

    app = FastAPI(
        title="CuBirds",
        version=version("cubirds"),
        lifespan=lifespan,
        # FastAPI's own documentation pages load scripts from other sites, and its traces would show a held pass.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.router.redirect_slashes = False  # A redirect would lose a proxy's sub-path.
    app.state.site = site
    app.state.rates = Rates()
    guards.install(app)
    for router in (routes.router, live.router, lobby.router, me.router, study.router, study.page, page.router):
        app.include_router(router)
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(directory=WEB))
    for path in ("/", "/rules", "/learn", "/lobby", "/me", "/replay", "/analysis", "/t/{table}", "/replay/{table}"):
        app.add_route(path, _index, include_in_schema=False)
    return app


def _index(request: Request) -> HTMLResponse:
    # A relative base keeps the page working under a proxy's sub-path.
    base = "../" if request.path_params else "./"
    return HTMLResponse((WEB / "index.html").read_text("utf-8").replace("{{base}}", base))
