"""Computer players think here, on threads, so that no table waits for another's."""

import asyncio
import logging
import os
import threading
from concurrent.futures import ThreadPoolExecutor

from cubirds import bots
from cubirds.bots.levels import EXPERT_SECONDS
from cubirds.bots.warming import is_ready, warm_up
from cubirds.cards.moves import Move, as_move
from cubirds.rules.view import View
from cubirds.server import metrics

LEAST_SEARCH_SECONDS = 0.02

# Loading the engine slows everything else, so the first pages and the returning players go ahead of it.
_HEAD_START_SECONDS = 5
_FALLBACK = "easy"
_log = logging.getLogger(__name__)


class Computer:
    def __init__(self) -> None:
        # One core is left for serving.
        self._search_threads = max((os.cpu_count() or 2) - 1, 1)
        self._searches = ThreadPoolExecutor(self._search_threads, "search")
        self._searching = 0
        # A flock decision must fit inside its pause, so it never queues behind a search.
        self._quick = ThreadPoolExecutor(1, "computer")
        metrics.SEARCHES.set_function(lambda: self._searching)
        self._needed = threading.Event()
        self._warming = threading.Thread(target=_warm_up, args=[self._needed], name="warm-up", daemon=True)
        self._warming.start()

    def close(self) -> None:
        self._searches.shutdown(cancel_futures=True)
        self._quick.shutdown(cancel_futures=True)

    async def is_warm(self, level: str) -> bool:
        """Waits for a level's engine. False if it failed to load."""
        while not is_ready(level) and self._warming.is_alive():
            self._needed.set()
            await asyncio.sleep(0.1)
        return is_ready(level)

    async def choose(self, level: str, view: View) -> Move:
        if not await self.is_warm(level):
            level = _FALLBACK
        loop = asyncio.get_running_loop()
        if level != "expert" or view.phase in ("refill", "flock"):
            return await loop.run_in_executor(self._quick, _choose, level, view, None)
        self._searching += 1
        try:
            return await loop.run_in_executor(self._searches, lambda: _choose(level, view, self._share()))
        finally:
            self._searching -= 1

    def _share(self) -> float:
        """Under overload, searches share the time that one would have had."""
        load = max(self._searching / self._search_threads, 1)
        return max(EXPERT_SECONDS / load, LEAST_SEARCH_SECONDS)


def _choose(level: str, view: View, seconds: float | None) -> Move:
    """Each decision gets a new bot with a random seed, so nothing is lost in a restart."""
    try:
        move = as_move(bots.make(level, seconds=seconds).choose(view))
        view.preview(move)
    except Exception as error:
        # The message could name cards, so the log gets the kind of fault alone.
        _log.error("The %s computer failed with %s, so %s moves for it.", level, type(error).__name__, _FALLBACK)
        return as_move(bots.make(_FALLBACK).choose(view))
    return move


def _warm_up(needed: threading.Event) -> None:
    try:
        warm_up(before_loading=lambda: needed.wait(_HEAD_START_SECONDS))
    except Exception as error:
        _log.error("The engine did not load, so %s plays for the stronger levels: %s", _FALLBACK, error)
