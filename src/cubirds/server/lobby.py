"""The lobby's list of public tables."""

import asyncio
import time

from sqlalchemy import Connection, select

from cubirds.server.host import Host
from cubirds.server.listings import listings
from cubirds.server.store.schema import tables
from cubirds.tables.messages import Listing
from cubirds.tables.seating import LEFT_AFTER_SECONDS

REFRESH_SECONDS = 1
TABLES_A_STATUS = 50


class Lobby:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._lock = asyncio.Lock()
        self._tables: list[Listing] = []
        self._fresh_until = 0.0

    async def latest(self) -> list[Listing]:
        """A waiting room that everybody has left is not offered, unless its clock is one for slow games."""
        public, left_before = await self._host.store.run(_public_tables), time.time() - LEFT_AFTER_SECONDS
        doubtful = [
            table["table"]
            for table in public
            if table["status"] == "waiting" and table["updated"] < left_before and not table["options"].has_slow_clock
        ]
        connected = await self._host.presence.on_any_server(doubtful)
        return [table for table in public if table["table"] not in connected or connected[table["table"]].token_hashes]

    async def recent(self) -> list[Listing]:
        """One reading serves every socket that asks within a second. It is the same object until there is news."""
        async with self._lock:
            if time.monotonic() >= self._fresh_until:
                latest = await self.latest()
                # `updated` changes with every move, which is no news in a lobby.
                if [each | {"updated": 0} for each in latest] != [each | {"updated": 0} for each in self._tables]:
                    self._tables = latest
                self._fresh_until = time.monotonic() + REFRESH_SECONDS
            return self._tables


def _public_tables(connection: Connection) -> list[Listing]:
    """The newest that are waiting, then the newest being played."""
    listed = select(tables).where(tables.c.listed_since > 0).order_by(tables.c.listed_since.desc())
    stages = (listed.where(tables.c.status == status).limit(TABLES_A_STATUS) for status in ("waiting", "playing"))
    return listings(connection, [row for stage in stages for row in connection.execute(stage)])
