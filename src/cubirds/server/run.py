"""Running the server."""

import contextlib
import logging
from collections.abc import Callable
from pathlib import Path

import uvicorn

from cubirds.server.addresses import Site, listen
from cubirds.server.app import make_app
from cubirds.server.store.database import open_database

LARGEST_SOCKET_MESSAGE = 4096


def run(host: str, port: int, database: Path, on_listening: Callable[[Site], None]) -> None:
    # The port comes first, so that a refused start makes no database.
    with listen(host, port) as listener, open_database(database) as engine:
        site = Site(*listener.getsockname()[:2])
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
        config = uvicorn.Config(
            make_app(engine, site),
            log_config=None,
            # A table's address is its invitation, so it stays out of logs.
            access_log=False,
            server_header=False,
            ws_max_size=LARGEST_SOCKET_MESSAGE,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=3,
        )
        on_listening(site)
        with contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
