"""Getting the compiled bots ready without making anybody wait. Internal."""

import os
import subprocess
import sys
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from threading import Lock, Thread

from cubirds.bots.levels import COMPILED, make
from cubirds.formats.fields import PLAYER_COUNTS
from cubirds.kernel import cache
from cubirds.rules.game import Game

_ready: set[str] = set()
_warming = Lock()


def is_ready(level: str) -> bool:
    """Whether this bot can choose a move without compiling or loading anything."""
    return level not in COMPILED or level in _ready


def warm_up(before_loading: Callable[[], object] = lambda: None) -> None:
    """Block until every level is ready. A child process does any compiling, which would hog this one's GIL."""
    with _warming:
        if _ready.issuperset(COMPILED):
            return
        child = None if _is_compiled() else _start_child()
        try:
            before_loading()
            import cubirds.bots.thinking  # noqa: F401 (slow, so done while the child works)

            for level in COMPILED:
                # A line says that the next level is in the cache. If the child has failed, we compile it here.
                if child and child.stdout:
                    child.stdout.readline()
                prepare(level)
        finally:
            if child:
                child.communicate()


def prepare(level: str) -> None:
    """Compile or load one bot in this process, by making it move."""
    if not is_ready(level):
        from cubirds.engine import weights

        for players in PLAYER_COUNTS:
            weights.shipped(players)
        make(level, seed=0).choose(Game.new(2, seed=1).view(0))
        _ready.add(level)


def _is_compiled() -> bool:
    # The folder is asked first, since naming the receipt loads LLVM.
    folder = cache.folder_for("engine")
    return bool(folder) and Path(folder).exists() and _receipt().exists()


def _receipt() -> Path:
    """The file that says all levels are compiled. Numba keeps code apart by Python, Numba and processor."""
    from llvmlite.binding import get_host_cpu_name

    name = f"{sys.implementation.cache_tag}-{version('numba')}-{get_host_cpu_name()}.compiled"
    return Path(cache.folder_for("engine"), name)


def _start_child() -> "subprocess.Popen[bytes] | None":
    try:
        return subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"NUMBA_CACHE_DIR": cache.home()},
        )
    except OSError:
        return None


def _compile_for_parent() -> None:
    # Moved off standard input, where on Windows a waiting read keeps libraries from loading.
    lifeline = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def leave_with_parent() -> None:
        os.read(lifeline, 1)  # The pipe closes when the parent ends, however it ends.
        os._exit(0)

    Thread(target=leave_with_parent, daemon=True).start()
    for level in COMPILED:
        prepare(level)
        if level == COMPILED[-1] and cache.home():
            _receipt().touch()  # Before the last line, after which the parent ends this process.
        print(level, flush=True)


if __name__ == "__main__":
    _compile_for_parent()
