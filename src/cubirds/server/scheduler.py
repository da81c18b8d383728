"""Runs whatever falls due at any table. The due times are stored, so it picks up after a crash."""

import asyncio
import contextlib
import logging
import time

from cubirds.server.computer import Computer
from cubirds.server.hall import Hall
from cubirds.server.store.store import Store
from cubirds.server.tables import playing, timing
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.table import Table

POLL_SECONDS = 2
# Longer than a computer's longest pause, so that it thinks during the pause. Later times wait in the store.
HORIZON_SECONDS = 6

_log = logging.getLogger(__name__)


class Scheduler:
    def __init__(self, store: Store, hall: Hall, computer: Computer) -> None:
        self._store = store
        self._hall = hall
        self._computer = computer
        self._driven: dict[str, asyncio.Event] = {}
        self._tasks = asyncio.TaskGroup()

    async def run(self) -> None:
        async with self._tasks:
            self._hall.on_change = self._notice
            try:
                while True:
                    with contextlib.suppress(RefusalError):  # The store has logged it, and the next poll tries again.
                        for table_id in await self._store.due_by(time.time() + HORIZON_SECONDS):
                            self._wake(table_id)
                    self._hall.forget_idle()
                    await asyncio.sleep(POLL_SECONDS)
            finally:
                self._hall.on_change = lambda table: None

    def _notice(self, table: Table) -> None:
        if _seconds_to_wait(table) is not None:
            self._wake(table.id)

    def _wake(self, table_id: str) -> None:
        if table_id not in self._driven:
            self._driven[table_id] = asyncio.Event()
            self._tasks.create_task(self._drive(table_id))
        self._driven[table_id].set()

    async def _drive(self, table_id: str) -> None:
        """Keep one table moving while it has something due soon."""
        changed = self._driven[table_id]
        try:
            while True:
                changed.clear()
                table, _ = await self._hall.read(table_id)  # Reading ends an overdue window or clock.
                seconds = _seconds_to_wait(table)
                if seconds is None:
                    return
                if table.computer:
                    await self._move_for_computer(table)
                else:
                    with contextlib.suppress(TimeoutError):
                        async with asyncio.timeout(seconds):
                            await changed.wait()
        except RefusalError:
            pass  # Its due time is still stored, so a poll brings it back.
        except Exception:
            _log.exception("A table could not move on.")
        finally:
            del self._driven[table_id]

    async def _move_for_computer(self, table: Table) -> None:
        assert table.playing
        assert table.computer
        move = await self._computer.choose(table.computer, table.playing.view(table.playing.to_move))
        await asyncio.sleep(_seconds_to_wait(table) or 0)

        def make_move(current: Table, now: float) -> Table:
            # A player may have come back or resigned meanwhile.
            return playing.computer_move(current, move, now) if current.revision == table.revision else current

        await self._hall.change(table.id, make_move)


def _seconds_to_wait(table: Table) -> float | None:
    due, now = timing.due(table), time.time()
    return None if due is None or due > now + HORIZON_SECONDS else max(due - now, 0)
