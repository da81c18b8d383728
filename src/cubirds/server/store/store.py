"""Transactions, off the event loop."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError

from cubirds.server import metrics
from cubirds.server.store.appending import Append, append
from cubirds.server.store.postgres import CONNECTIONS, first_line
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.table import Table

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_DEADLOCK = "40P01"
_LARGEST_BATCH = 200
_log = logging.getLogger(__name__)


class ConflictError(Exception):
    """Another writer got there first."""


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        # Whether other servers may be writing too.
        self.shared = engine.name == "postgresql"
        # Since when games could be played without a break.
        self.up_since = time.time()
        self._threads = ThreadPoolExecutor(CONNECTIONS if self.shared else 1, "store")
        self._waiting: list[tuple[Append, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._last_failure = 0.0

    def close(self) -> None:
        self._threads.shutdown()

    async def run(self, work: Callable[[Connection, *Ts], T], *arguments: *Ts) -> T:
        """Do the work in one transaction, again if it loses a race."""
        for _ in range(10):
            try:
                return await self._transaction(work, *arguments)
            except ConflictError:
                continue
        raise RefusalError("unavailable", "The database is too busy. Try again shortly.")

    async def append(self, table: Table, names: Mapping[str, str | None]) -> None:
        """Store a table's unsaved entries and these players, all or nothing. It is on disk when this returns."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((Append(table, names), done))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        await done

    async def _write_waiting(self) -> None:
        # Whatever arrives during one write shares the next, and its wait for the disk.
        while self._waiting:
            batch, self._waiting = self._waiting[:_LARGEST_BATCH], self._waiting[_LARGEST_BATCH:]
            await self._write(batch)

    async def _write(self, batch: list[tuple[Append, "asyncio.Future[None]"]]) -> None:
        fault: Exception | None = None
        try:
            await self._transaction(append, [each for each, _ in batch])
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, RefusalError):
                # One table's fault must not fail the others.
                await self._write(batch[: len(batch) // 2])
                await self._write(batch[len(batch) // 2 :])
                return
            fault = error
        for _, done in batch:
            if done.cancelled():
                continue
            if fault:
                done.set_exception(fault)
            else:
                done.set_result(None)

    async def _transaction(self, work: Callable[[Connection, *Ts], T], *arguments: *Ts) -> T:
        asked = time.time()

        def in_transaction() -> T:
            # Each try on a dead database can take seconds, so those who queued behind a failure share it.
            if asked < self._last_failure:
                raise _unavailable()
            try:
                with self.engine.begin() as connection:
                    return work(connection, *arguments)
            except DBAPIError as error:
                if isinstance(error, IntegrityError) or getattr(error.orig, "sqlstate", None) == _DEADLOCK:
                    raise ConflictError from None
                self._note_failure(error)
                raise _unavailable() from None

        return await asyncio.get_running_loop().run_in_executor(self._threads, in_transaction)

    def _note_failure(self, error: DBAPIError) -> None:
        metrics.DATABASE_FAILURES.inc()
        now = time.time()
        if now - self._last_failure > 10:
            _log.error("The database failed: %s", first_line(error))
        self.up_since = self._last_failure = now


def _unavailable() -> RefusalError:
    return RefusalError("unavailable", "The server cannot use its database. Try again shortly.")
