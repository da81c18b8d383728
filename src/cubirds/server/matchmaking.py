"""Matchmaking: for each kind of game, "play now" gathers people at one waiting room until it starts."""

from contextlib import suppress
from math import inf

from sqlalchemy import Connection, insert, select, update

from cubirds.cards.shuffle import random_seed
from cubirds.server.host import Host
from cubirds.server.ids import new_table_id
from cubirds.server.joining import Caller, join
from cubirds.server.players import check_welcome
from cubirds.server.store.schema import pairings
from cubirds.tables.commands import Create, Expire
from cubirds.tables.entries import Created
from cubirds.tables.messages import Ticket
from cubirds.tables.options import Options
from cubirds.tables.refusal import RefusalError

TURN_SECONDS = 90


async def play_now(host: Host, players: int, rated: bool, caller: Caller, name: str | None) -> Ticket:
    await check_welcome(host, caller.player)
    kind = f"{players} {'rated' if rated else 'casual'}"
    options = Options(public=True, rated=rated, turn_seconds=TURN_SECONDS)
    while True:
        room = await host.store.run(_room_for, kind)
        try:
            if room and (table := (await host.read(room)).table).paired and not table.game:
                return await join(host, room, caller, name)
        except RefusalError as refusal:
            if refusal.code not in ("table_full", "no_such_table"):
                raise
        # Of all who open a room at the same moment, one's is used, and the others close theirs again.
        new_room = new_table_id()
        await host.perform(new_room, Create(Created(random_seed(), options, [{}] * players, host="", paired=True)))
        if not await host.store.run(_replace_room, kind, room, new_room):
            with suppress(RefusalError):
                await host.perform(new_room, Expire(inf))


def _room_for(connection: Connection, kind: str) -> str | None:
    room: str | None = connection.scalar(select(pairings.c.table_id).where(pairings.c.kind == kind))
    return room


def _replace_room(connection: Connection, kind: str, old: str | None, new: str) -> bool:
    if _room_for(connection, kind) is None:
        connection.execute(insert(pairings), {"kind": kind, "table_id": new})
        return True
    unchanged = update(pairings).where(pairings.c.kind == kind, pairings.c.table_id == old)
    return bool(connection.execute(unchanged, {"table_id": new}).rowcount)
