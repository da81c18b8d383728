"""Reading and appending entries, off the event loop."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sqlalchemy import Connection, Engine, bindparam, insert, select, update
from sqlalchemy.exc import DBAPIError, IntegrityError

from cubirds.server.store.schema import entries, players, tables
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.table import Entry, Table

T = TypeVar("T")

_log = logging.getLogger(__name__)
_SET_DUE = update(tables).where(tables.c.id == bindparam("table_id"))


class ConflictError(Exception):
    """Another writer stored an entry with that number first."""


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "store")

    def close(self) -> None:
        self._thread.shutdown()

    async def entries(self, table_id: str) -> list[Entry]:
        columns = (entries.c[name] for name in Entry._fields)
        query = select(*columns).where(entries.c.table_id == table_id).order_by(entries.c.number)
        return await self._run(lambda connection: [Entry(*row) for row in connection.execute(query)])

    async def names(self, player_ids: list[str]) -> dict[str, str | None]:
        query = select(players.c.id, players.c.name).where(players.c.id.in_(player_ids))
        return await self._run(lambda connection: {row.id: row.name for row in connection.execute(query)})

    async def due_by(self, time: float) -> list[str]:
        query = select(tables.c.id).where(tables.c.due <= time)
        return await self._run(lambda connection: list(connection.scalars(query)))

    async def append(self, table: Table, due: float | None, names: Mapping[str, str | None]) -> None:
        """Store a table's unsaved entries and these players, all or nothing. It is on disk when this returns."""
        now = table.unsaved[0].time

        def write(connection: Connection) -> None:
            for player, name in names.items():
                _save_player(connection, player, name, now)
            if table.saved:
                connection.execute(_SET_DUE, {"table_id": table.id, "status": table.status, "due": due})
            else:
                connection.execute(insert(tables), {"id": table.id, "created": now, "status": table.status, "due": due})
            numbered = enumerate(table.unsaved, table.saved)
            rows = [{"table_id": table.id, "number": number, **entry._asdict()} for number, entry in numbered]
            connection.execute(insert(entries), rows)

        await self._run(write)

    async def _run(self, work: Callable[[Connection], T]) -> T:
        def in_transaction() -> T:
            with self._engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, in_transaction)
        except IntegrityError:
            raise ConflictError from None
        except DBAPIError as error:
            _log.error("The database failed: %s", error.orig)
            raise RefusalError("unavailable", "The server cannot use its database. Try again shortly.") from None


def _save_player(connection: Connection, player: str, name: str | None, now: float) -> None:
    """Without a name, a player keeps the one they had."""
    if connection.scalar(select(players.c.id).where(players.c.id == player)) is None:
        connection.execute(insert(players), {"id": player, "name": name, "created": now})
    elif name:
        connection.execute(update(players).where(players.c.id == player), {"name": name})
