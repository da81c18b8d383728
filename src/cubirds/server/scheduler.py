"""Runs whatever falls due at any table. The due times are stored, so it picks up after a crash."""

import asyncio
import contextlib
import logging
import time
import traceback

from cubirds.server.computer import Computer
from cubirds.server.hall import Hall
from cubirds.server.store import queries
from cubirds.server.tables import playing, timing
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.table import Table

POLL_SECONDS = 1
# Longer than a computer's longest pause, so that it thinks during the pause. Later times wait in the store.
HORIZON_SECONDS = 6
TAKEOVER_SECONDS = 1

_log = logging.getLogger(__name__)


class Scheduler:
    def __init__(self, hall: Hall, computer: Computer) -> None:
        self._hall = hall
        self._computer = computer
        self._driven: dict[str, asyncio.Event] = {}
        self._tasks = asyncio.TaskGroup()

    async def run(self) -> None:
        async with self._tasks:
            self._hall.on_change = self._notice
            try:
                while True:
                    await self._poll()
                    await asyncio.sleep(POLL_SECONDS)
            finally:
                self._hall.on_change = lambda table: None

    async def _poll(self) -> None:
        store = self._hall.store
        # Where servers share a database, the one that made a change drives on, and the others take over if it is late.
        ahead = -TAKEOVER_SECONDS if store.shared else HORIZON_SECONDS
        with contextlib.suppress(RefusalError):  # The store has logged it, and the next poll tries again.
            for table_id in await store.run(queries.due_by, time.time() + ahead):
                if table_id not in self._driven:
                    self._wake(table_id)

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
        except Exception as error:
            # The error's own message could name cards.
            where = "".join(traceback.format_tb(error.__traceback__))
            _log.error("A table could not move on: %s\n%s", type(error).__name__, where)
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
