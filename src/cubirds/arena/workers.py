"""Playing a match's games on several cores."""

import contextlib
import os
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from itertools import islice

from cubirds.arena.cluster import from_cluster
from cubirds.arena.games import Match, Outcome, Referee, split_network
from cubirds.bots import outside, warming
from cubirds.bots.levels import COMPILED, EXEC, check_name
from cubirds.bots.lifeline import Pool
from cubirds.cards.errors import CuBirdsError
from cubirds.kernel.limits import MOST_THREADS

_referee: Referee


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(usable, MOST_THREADS)


def outcomes(match: Match, workers: int, cluster: str | None = None) -> Generator[Outcome, None, None]:
    """Every game's outcome, as it ends. The number of workers, or a cluster in their place, changes only the order."""
    names = [split_network(entry)[0] for entry in match.bots]
    for name in names:
        check_name(name)
        if name.startswith(EXEC) and cluster is None:
            outside.command_of(name)
    if cluster is not None:
        yield from from_cluster(match, cluster)
        return
    # Windows can wait for no more processes than this.
    workers = min(workers, match.games, 61 if os.name == "nt" else workers)
    with contextlib.closing(Referee(match)) as referee:
        referee.load()
        for name in set(COMPILED).intersection(names):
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
            while pending := pending | {pool.submit(_play, n) for n in islice(numbers, 4 * workers - len(pending))}:
                done, pending = wait(pending, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in done)
        except BrokenProcessPool:
            raise CuBirdsError("a process that played the games was killed") from None
        pool.shutdown()


def _start_worker(match: Match) -> None:
    global _referee
    _referee = Referee(match)


def _play(number: int) -> Outcome:
    return _referee.play(number)
