"""The engine's verdict on every legal move."""

import math

from cubirds.cards.moves import Move
from cubirds.engine.search import Effort, search
from cubirds.kernel.limits import check_seconds, check_threads
from cubirds.rules.view import View

_FIXED = Effort(turns=12_000, tolerance=0.0005, deals_each=24, deals_best=256)
_BY_CLOCK = Effort(turns=math.inf, tolerance=0.00002, deals_each=24, deals_best=2048)


def analyse(view: View, *, seconds: float | None = None, threads: int = 1) -> list[tuple[Move, float]]:
    """Each legal move with the viewer's chance of winning after it, best first; nothing if they are not to move.

    Without `seconds`, the same view always gets the same answer, on any number of threads.
    """
    check_seconds(seconds)
    check_threads(threads)
    if not view.legal_moves():
        return []
    return search(view, _FIXED if seconds is None else _BY_CLOCK, 0, seconds, threads)
