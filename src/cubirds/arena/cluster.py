"""Playing a match's games on a Dask cluster. A game depends on its number alone, so a lost one is played again."""

import contextlib
import re
from collections.abc import Iterator
from importlib.metadata import version
from itertools import islice
from typing import Any

from cubirds.arena.games import Match, Outcome, Referee
from cubirds.cards.errors import CuBirdsError, quote
from cubirds.cards.extras import needing

_MOST_IN_A_TASK = 50
_TASKS_A_THREAD = 4
_CONNECT_SECONDS = 5
# Dask gives a task up after it has lost a few workers. It gets so many such chances.
_CHANCES = 3


def from_cluster(match: Match, address: str) -> Iterator[Outcome]:
    with needing("cluster"):
        import distributed
    dask: Any = distributed
    if not re.fullmatch(r"((tcp|tls)://)?[^/\s]+:\d{1,5}", address):
        raise CuBirdsError(f"a Dask scheduler's address is written tcp://HOST:PORT, not {quote(address)}")
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError):
        raise CuBirdsError(f"no Dask scheduler answers at {quote(address)}") from None
    size = min(max(match.games // 200, 1), _MOST_IN_A_TASK)
    waiting = (range(start, min(start + size, match.games)) for start in range(0, match.games, size))
    tasks: dict[Any, tuple[range, int]] = {}
    finished = dask.as_completed(loop=client.loop)

    def submit(numbers: range, chances: int = _CHANCES) -> None:
        future = client.submit(_play, match, numbers, version("cubirds"), pure=False)
        tasks[future] = numbers, chances
        finished.add(future)

    def top_up() -> None:
        room = _TASKS_A_THREAD * max(sum(client.nthreads().values()), 1) - len(tasks)
        for numbers in islice(waiting, max(room, 0)):
            submit(numbers)

    with client:
        try:
            top_up()
            for future in finished:
                numbers, chances = tasks.pop(future)
                try:
                    yield from future.result()
                except dask.KilledWorker:
                    if chances == 1:
                        raise CuBirdsError(f"game {numbers[0] + 1} or one after it keeps killing workers") from None
                    submit(numbers, chances - 1)
                top_up()
        except CuBirdsError:
            raise
        except Exception as error:
            raise CuBirdsError(f"the cluster failed: {type(error).__name__}: {error}") from None


def _play(match: Match, numbers: range, release: str) -> list[Outcome]:
    if version("cubirds") != release:
        raise CuBirdsError(f"a worker has cubirds {version('cubirds')} in place of {release}, so results would differ")
    with contextlib.closing(Referee(match)) as referee:
        referee.load()
        return [referee.play(number) for number in numbers]
