"""Playing a match's games on several cores."""

import contextlib
import os
import sys
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from itertools import islice
from types import ModuleType

from cubirds.arena.cluster import from_cluster
from cubirds.arena.games import Match, Outcome, Referee
from cubirds.bots import warming
from cubirds.bots.entrants import built_in, check_entry
from cubirds.bots.lifeline import Pool
from cubirds.cards.errors import CuBirdsError
from cubirds.kernel.limits import MOST_THREADS

_referee: Referee


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(usable, MOST_THREADS)


def outcomes(match: Match, workers: int, cluster: str | None = None) -> Generator[Outcome, None, None]:
    """Every game's outcome, as it ends. The number of workers, or a cluster in their place, changes only the order."""
    for entry in match.bots:
        check_entry(entry)
    if cluster is not None:
        yield from from_cluster(match, cluster)
        return
    # Windows can wait for no more processes than this.
    workers = min(workers, match.games, 61 if os.name == "nt" else workers)
    with contextlib.closing(Referee(match)) as referee:
        referee.load()
        for name in filter(None, map(built_in, match.bots)):
            warming.prepare(name)  # Once, and not in every worker.
        if workers == 1:
            yield from map(referee.play, range(match.games))
            return
    yield from _from_workers(match, workers)


def _from_workers(match: Match, workers: int) -> Iterator[Outcome]:
    numbers = iter(range(match.games))
    pending: set[Future[Outcome]] = set()
    with contextlib.closing(Pool(workers, partial(_start_worker, match))) as pool:
        try:
            while pending := pending | {_submit(pool, n) for n in islice(numbers, 4 * workers - len(pending))}:
                done, pending = wait(pending, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in done)
        except BrokenProcessPool:
            raise CuBirdsError("a process that played the games was killed") from None
        pool.shutdown()


def _submit(pool: Pool, number: int) -> Future[Outcome]:
    """A worker that starts here would first run the caller's script again. It needs none of it, so that is hidden."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        return pool.submit(_play, number)
    finally:
        sys.modules["__main__"] = main


def _start_worker(match: Match) -> None:
    global _referee
    _referee = Referee(match)


def _play(number: int) -> Outcome:
    return _referee.play(number)
