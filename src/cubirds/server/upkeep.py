"""Keeping the cache true to a database that others change too: other servers, and the host's commands."""

import asyncio
import contextlib
import time
from collections.abc import Iterable, Iterator

from cubirds.server.hall import Hall, Room
from cubirds.server.limits import limits
from cubirds.server.store import presence, queries
from cubirds.server.store.postgres import listening
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.tokens import new_secret

POLL_SECONDS = 4

_CHUNK = 500


class Upkeep:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._store = hall.store
        self._server = new_secret()
        self._servers: set[str] = set()
        self._work = asyncio.Event()
        self._next_poll = 0.0
        self._renamed: set[str] = set()
        self._company_to_send: set[str] = set()
        self._company_to_read: set[str] = set()

    async def run(self) -> None:
        with contextlib.ExitStack() as stack:
            if self._store.shared:
                stack.enter_context(listening(self._store.engine, self._hear))
                self._hall.on_company = self._company_changed
            while True:
                self._work.clear()
                try:
                    if time.monotonic() >= self._next_poll:
                        self._next_poll = time.monotonic() + POLL_SECONDS
                        await self._poll()
                    await self._exchange()
                except RefusalError:
                    self._servers = set()  # So the next poll reads and sends everything again.
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(self._next_poll - time.monotonic()):
                        await self._work.wait()

    def _hear(self, notice: str) -> None:
        match notice.split():
            case ["table", table, length]:
                self._hall.note_length(table, int(length))
                return
            case ["deleted", table]:
                self._hall.note_length(table, None)
            case ["player", player]:
                self._renamed.add(player)
            case ["company", table] if table in self._hall.rooms:
                self._company_to_read.add(table)
            case ["missed"]:
                self._servers, self._next_poll = set(), 0
        self._work.set()

    def _company_changed(self, room: Room) -> None:
        self._company_to_send.add(room.id)
        self._company_to_read.add(room.id)
        self._work.set()

    async def _poll(self) -> None:
        """Notices can be lost, and SQLite has none."""
        self._hall.forget_idle()
        await self._store.run(queries.expire_waiting_rooms, time.time() - limits().waiting_room_seconds)
        for ids in _chunks(key for key, room in self._hall.rooms.items() if room.table):
            lengths = await self._store.run(queries.lengths, ids)
            for table in ids:
                self._hall.note_length(table, lengths.get(table))
        if self._store.shared:
            servers = await self._store.run(presence.heartbeat, self._server, time.time())
            if servers != self._servers:
                self._servers = servers
                for room in self._hall.rooms.values():
                    self._renamed |= room.names.keys()
                    self._company_changed(room)

    async def _exchange(self) -> None:
        renamed, to_send, to_read = self._renamed, self._company_to_send, self._company_to_read
        self._renamed, self._company_to_send, self._company_to_read = set(), set(), set()
        for ids in _chunks(renamed):
            self._hall.note_names((await self._store.run(queries.people, ids)).names)
        for ids in _chunks(to_send):
            here = {table: self._hall.company_here(table) for table in ids}
            await self._store.run(presence.publish, self._server, here)
        for ids in _chunks(to_read):
            for table, company in (await self._store.run(presence.elsewhere, self._server, ids)).items():
                if (room := self._hall.rooms.get(table)) and room.elsewhere != company:
                    room.elsewhere = company
                    self._hall.announce(room)


def _chunks(ids: Iterable[str]) -> Iterator[list[str]]:
    everything = list(ids)
    return (everything[start : start + _CHUNK] for start in range(0, len(everything), _CHUNK))
