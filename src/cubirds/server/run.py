"""Running the server."""

import contextlib
import logging
import signal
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
        # Once it has stopped, uvicorn raises its signal again. SIGTERM would then end the process with the database
        # still open, and its latest games in a second file.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with contextlib.suppress(KeyboardInterrupt):
            on_listening(site)
            uvicorn.Server(config).run([listener])
