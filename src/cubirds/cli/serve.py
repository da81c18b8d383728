"""`cubirds serve`."""

import os
import sys
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from platformdirs import user_data_path

from cubirds.cards.errors import CuBirdsError

if TYPE_CHECKING:
    from cubirds.server.addresses import Site


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets friends on your network in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    database: Annotated[
        str | None, typer.Option(metavar="FILE", help="A SQLite file. By default, one in your data folder.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page, if this machine has a browser.")] = False,
) -> None:
    """Run the server, to play in a browser."""
    from cubirds.server.run import run

    if database and "://" in database:
        raise CuBirdsError("--database takes the path of a SQLite file; this release has no other database")

    def welcome(site: "Site") -> None:
        print(f"CuBirds is at {site.url}")
        for url in site.lan_urls():
            print(f"Friends on this network can open {url}")
        if site.loopback_only:
            print("Only this computer can open it. To let friends on your network in, add --host 0.0.0.0")
        print("Ctrl-C stops it, and every game is kept.", flush=True)
        if browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=[site.url], daemon=True).start()

    run(host, port, Path(database) if database else user_data_path("cubirds", False) / "cubirds.sqlite", welcome)


def _has_screen() -> bool:
    # Without one, `webbrowser` would start a text browser in this terminal.
    return sys.platform in ("win32", "darwin") or bool({"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys())
