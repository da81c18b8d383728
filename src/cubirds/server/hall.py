"""The tables in memory, as a cache of the store, and the one way to change one."""

import asyncio
import logging
import re
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from cubirds.server import metrics
from cubirds.server.store import queries
from cubirds.server.store.presence import Company
from cubirds.server.store.store import ConflictError, Store
from cubirds.server.tables import entries, timing
from cubirds.server.tables.names import Names
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.table import Entry, Table

Change = Callable[[Table, float], Table]

IDLE_SECONDS = 120
FINISHED_SECONDS = 5

# Each lost race means that another change got through, so only a fault can use these up.
_MOST_TRIES = 50

_log = logging.getLogger(__name__)


class Follower(Protocol):
    """A socket that follows a table."""

    token_hash: str | None
    news: asyncio.Event


class Snapshot(NamedTuple):
    table: Table
    names: Names


@dataclass
class Room:
    id: str
    table: Table | None = None
    names: Names = field(default_factory=dict)
    # The store may have more entries than `table`.
    behind: bool = False
    # The length that a write from here will give the table, so that its own notice is no news.
    writing: int = 0
    followers: set[Follower] = field(default_factory=set)
    here: Company = field(default_factory=Company)
    elsewhere: Company = field(default_factory=Company)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0
    last_used: float = 0


class Hall:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.rooms: dict[str, Room] = {}
        self.on_change: Callable[[Table], None] = lambda table: None
        self.on_company: Callable[[Room], None] = lambda room: None

    async def read(self, table_id: str, latest: bool = True) -> Snapshot:
        """Without `latest`, a change on another server may show only once its notice has come."""
        with self._room(table_id) as room:
            # No lock: a reader who had to wait for a write could tell that a pass was being held.
            if room.table and (room.behind or (latest and self.store.shared)):
                await self._refresh(room)
            if room.table and not timing.is_overdue(room.table, time.time()):
                return Snapshot(room.table, room.names)
            return await self.change(table_id, lambda table, now: table)

    async def change(
        self, table_id: str, change: Change, names: Names | None = None, create: Callable[[float], Table] | None = None
    ) -> Snapshot:
        """Change a table, store it with these players' `names`, and tell its followers. `create` makes a new one."""
        with self._room(table_id) as room:
            async with room.lock:
                for _ in range(_MOST_TRIES):
                    try:
                        table = await self._current(room, create)
                        if changed := await self._attempt(room, table, change, names or {}):
                            return Snapshot(changed, room.names)
                    except ConflictError:
                        room.table = None
        raise RefusalError("unavailable", "This table is too busy. Try again shortly.")

    @contextmanager
    def follow(self, table_id: str, follower: Follower) -> Iterator[Room]:
        """Set the follower's `news` whenever the table or its company changes."""
        with self._room(table_id) as room:
            room.followers.add(follower)
            self._count_company(room)
            try:
                yield room
            finally:
                room.followers.remove(follower)
                self._count_company(room)

    def company_here(self, table_id: str) -> Company:
        return self.rooms[table_id].here if table_id in self.rooms else Company()

    def announce(self, room: Room) -> None:
        """All news leaves through here. Each follower then reads the table, and sends what its own seat may know."""
        for follower in room.followers:
            follower.news.set()

    def note_length(self, table_id: str, length: int | None) -> None:
        """Take word of how many entries a table has; None if it was deleted."""
        room = self.rooms.get(table_id)
        if room and (length is None or not room.table or length > max(room.table.saved, room.writing)):
            room.behind = True
            if length is None:
                room.table = None
            self.announce(room)

    def note_names(self, names: Names) -> None:
        """A name belongs to its player, so a new one shows at all their tables."""
        for room in self.rooms.values():
            if changed := {
                player: names[player] for player, old in room.names.items() if names.get(player, old) != old
            }:
                room.names = {**room.names, **changed}
                self.announce(room)

    def forget_idle(self) -> None:
        now = time.monotonic()
        for room in [room for room in self.rooms.values() if not room.users]:
            if now - room.last_used > (FINISHED_SECONDS if room.table and room.table.result else IDLE_SECONDS):
                # A closed socket's frames can hold the room until a full collection, which is rare.
                room.table = None
                del self.rooms[room.id]
        metrics.TABLES.set(len(self.rooms))

    @contextmanager
    def _room(self, table_id: str) -> Iterator[Room]:
        room = self.rooms.get(table_id)
        if room is None:
            if not re.fullmatch(r"[a-z2-7]{16}", table_id):
                raise _no_such_table()
            room = self.rooms[table_id] = Room(table_id)
        room.users += 1
        try:
            yield room
        finally:
            room.users -= 1
            room.last_used = time.monotonic()
            if not room.users and not room.table:
                del self.rooms[table_id]

    async def _attempt(self, room: Room, table: Table, change: Change, names: Mapping[str, str | None]) -> Table | None:
        """None if the cache proves to be out of date. A write finds that out by itself, and anything else must ask."""
        try:
            changed = change(table, time.time())
        except RefusalError:
            if self.store.shared and await self._refresh(room) is not table and table.saved:
                return None
            raise
        if changed.unsaved:
            return await self._save(room, changed, names)
        return None if self.store.shared and await self._refresh(room) is not table else table

    async def _current(self, room: Room, create: Callable[[float], Table] | None) -> Table:
        """The table, with whatever fell due already stored."""
        table = await self._refresh(room) if room.behind or not room.table else room.table
        if table is None:
            if create is None:
                raise _no_such_table()
            return create(time.time())
        caught_up = timing.catch_up(table, time.time(), self.store.up_since)
        return await self._save(room, caught_up, {}) if caught_up.unsaved else table

    async def _refresh(self, room: Room) -> Table | None:
        """Read the entries that the cache lacks."""
        base, room.behind = room.table or Table(room.id), False
        try:
            if stored := await self.store.run(queries.entries_of, room.id, base.saved):
                table = await _extend(base, stored)
                if table.players != base.players:
                    room.names = (await self.store.run(queries.people, table.players)).names
                self._keep(room, table)
        except BaseException:
            room.behind = True
            raise
        return room.table

    async def _save(self, room: Room, table: Table, names: Mapping[str, str | None]) -> Table:
        room.writing = length = table.saved + len(table.unsaved)
        try:
            await self.store.append(table, names)
            if names:
                room.names = (await self.store.run(queries.people, table.players)).names
                self.note_names(room.names)
        except BaseException:
            room.behind = True  # Only the store knows what was written.
            self.announce(room)
            raise
        finally:
            room.writing = 0
        for entry in table.unsaved:
            if entry.kind == "move":
                metrics.MOVES.inc()
            elif entry.kind == "end":
                metrics.GAMES.labels(entry.data["reason"]).inc()
        table = table.but(saved=length, unsaved=())
        self._keep(room, table)
        self.on_change(table)
        return table

    def _keep(self, room: Room, table: Table) -> None:
        if room.table is None or room.table.saved < table.saved:
            room.table = table
            self.announce(room)

    def _count_company(self, room: Room) -> None:
        hashes = [follower.token_hash for follower in room.followers]
        room.here = Company(frozenset(filter(None, hashes)), hashes.count(None))
        self.announce(room)
        self.on_company(room)


async def _extend(table: Table, stored: list[Entry]) -> Table:
    try:
        if len(stored) < 20:
            return entries.extend(table, stored)
        return await asyncio.to_thread(entries.extend, table, stored)
    except (ValueError, LookupError, TypeError, AssertionError) as error:
        _log.error("A stored table cannot be read: %s", type(error).__name__)
        raise RefusalError("unavailable", "This table is damaged in the server's database.") from None


def _no_such_table() -> RefusalError:
    return RefusalError("no_such_table", "There is no such table on this server.")
