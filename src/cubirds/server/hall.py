"""The tables in memory, as a cache of the store, and the one way to change one."""

import asyncio
import logging
import re
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol

from cubirds.server.store.store import ConflictError, Store
from cubirds.server.tables import entries, timing
from cubirds.server.tables.names import Names
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.table import Table

Change = Callable[[Table, float], Table]

IDLE_SECONDS = 300

_log = logging.getLogger(__name__)


class Follower(Protocol):
    """A socket that follows a table."""

    token: str | None
    news: asyncio.Event


class Snapshot(NamedTuple):
    table: Table
    names: Names


@dataclass
class Room:
    table: Table | None = None
    names: dict[str, str | None] = field(default_factory=dict)
    followers: set[Follower] = field(default_factory=set)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0
    last_used: float = 0


class Hall:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._rooms: dict[str, Room] = {}
        self._serving_since = time.time()
        self.on_change: Callable[[Table], None] = lambda table: None

    async def read(self, table_id: str) -> Snapshot:
        with self._room(table_id) as room:
            # No lock: a reader who had to wait for a write could tell that a pass was being held.
            if room.table and not timing.is_overdue(room.table, time.time()):
                return Snapshot(room.table, room.names)
            return await self.change(table_id, lambda table, now: table)

    async def change(
        self,
        table_id: str,
        change: Change,
        names: Mapping[str, str | None] | None = None,
        create: Callable[[float], Table] | None = None,
    ) -> Snapshot:
        """Change a table, store it with these players' `names`, and tell its followers. `create` makes a new one."""
        with self._room(table_id) as room:
            async with room.lock:
                while True:
                    try:
                        table = await self._current(table_id, room, create)
                        table = await self._save(room, change(table, time.time()), names or {})
                        return Snapshot(table, room.names)
                    except ConflictError:
                        continue

    @contextmanager
    def follow(self, table_id: str, follower: Follower) -> Iterator[set[Follower]]:
        """Set the follower's `news` whenever the table or its company changes. Gives all who follow it."""
        with self._room(table_id) as room:
            room.followers.add(follower)
            self._announce(room)
            try:
                yield room.followers
            finally:
                room.followers.remove(follower)
                self._announce(room)

    def forget_idle(self) -> None:
        idle_since = time.monotonic() - IDLE_SECONDS
        self._rooms = {key: room for key, room in self._rooms.items() if room.users or room.last_used > idle_since}

    @contextmanager
    def _room(self, table_id: str) -> Iterator[Room]:
        if not re.fullmatch(r"[a-z2-7]{16}", table_id):
            raise _no_such_table()
        room = self._rooms.get(table_id) or self._rooms.setdefault(table_id, Room())
        room.users += 1
        try:
            yield room
        finally:
            room.users -= 1
            room.last_used = time.monotonic()
            if not room.users and not room.table:
                del self._rooms[table_id]

    async def _current(self, table_id: str, room: Room, create: Callable[[float], Table] | None) -> Table:
        """The table as it stands now, with whatever fell due already stored."""
        if room.table is None:
            stored = await self._store.entries(table_id)
            if not stored:
                if create is None:
                    raise _no_such_table()
                return create(time.time())
            try:
                table = await asyncio.to_thread(entries.load, table_id, stored)
            except (ValueError, LookupError, TypeError, AssertionError) as error:
                _log.error("A stored table cannot be read: %s", type(error).__name__)
                raise RefusalError("unavailable", "This table is damaged in the server's database.") from None
            room.names = await self._store.names(table.players)
            room.table = table
        return await self._save(room, timing.catch_up(room.table, time.time(), self._serving_since), {})

    async def _save(self, room: Room, table: Table, names: Mapping[str, str | None]) -> Table:
        if not table.unsaved:
            return table
        try:
            await self._store.append(table, timing.due(table), names)
            if names:
                self._rename(room, await self._store.names(table.players))
        except BaseException:
            room.table = None  # Only the store knows what was written.
            self._announce(room)
            raise
        room.table = replace(table, saved=table.saved + len(table.unsaved), unsaved=())
        self._announce(room)
        return room.table

    def _rename(self, room: Room, names: dict[str, str | None]) -> None:
        """A name belongs to its player, so a new one shows at all their tables."""
        room.names = names
        for other in self._rooms.values():
            if changed := {player: name for player, name in names.items() if other.names.get(player, name) != name}:
                other.names = other.names | changed
                self._announce(other)

    def _announce(self, room: Room) -> None:
        """All news leaves through here. Each follower then reads the table, and sends what its own seat may know."""
        for follower in room.followers:
            follower.news.set()
        if room.table:
            self.on_change(room.table)


def _no_such_table() -> RefusalError:
    return RefusalError("no_such_table", "There is no such table on this server.")
