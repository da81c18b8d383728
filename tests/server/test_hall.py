import asyncio
from contextlib import closing

from cubirds.server import hall
from cubirds.server.store.database import open_database
from cubirds.server.store.store import Store
from cubirds.server.tables import playing
from tests.tables import planted


def test_finished_tables_leave_memory_first_then_idle_ones_and_both_come_back(location, monkeypatch):
    running, finished = planted()[0], playing.resign(planted()[0], 0, 0)

    async def visit(store):
        cache = hall.Hall(store)
        for table in (running, finished):
            await store.append(table, dict.fromkeys(table.players))
            await cache.read(table.id)
        rooms = list(cache.rooms.values())
        for limit, kept in (("FINISHED_SECONDS", [running.id]), ("IDLE_SECONDS", [])):
            monkeypatch.setattr(hall, limit, -1)
            cache.forget_idle()
            assert list(cache.rooms) == kept
        assert [room.table for room in rooms] == [None, None]
        assert (await cache.read(finished.id)).table.result == finished.result

    with open_database(location) as engine, closing(Store(engine)) as store:
        asyncio.run(visit(store))
