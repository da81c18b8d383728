"""Getting the compiled bots ready without making anybody wait. Internal."""

import os
import subprocess
import sys
from threading import Lock, Thread

from cubirds.bots.levels import COMPILED, make
from cubirds.formats.fields import PLAYER_COUNTS
from cubirds.rules.game import Game

_ready: set[str] = set()
_warming = Lock()


def is_ready(level: str) -> bool:
    """Whether this bot can choose a move without compiling or loading anything."""
    return level not in COMPILED or level in _ready


def warm_up() -> None:
    """Block until every level is ready. A child process does any compiling, which would hog this one's GIL."""
    with _warming:
        if _ready.issuperset(COMPILED):
            return
        from cubirds.kernel import cache

        try:
            child = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"NUMBA_CACHE_DIR": cache.home()},
            )
        except OSError:
            child = None
        try:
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
        print(level, flush=True)


if __name__ == "__main__":
    _compile_for_parent()
