"""Rematches: opening the next table, and keeping the finished one told of it."""

from contextlib import suppress
from math import inf

from cubirds.cards.shuffle import random_seed
from cubirds.server.host import Host
from cubirds.server.ids import new_table_id
from cubirds.server.joining import Caller, join
from cubirds.server.players import check_welcome
from cubirds.tables import rematches
from cubirds.tables.change import Change
from cubirds.tables.commands import Create, Expire, NoteRematch
from cubirds.tables.messages import Ticket
from cubirds.tables.refusal import RefusalError
from cubirds.tables.tokens import seat_for


async def join_rematch(host: Host, table_id: str, token: str | None, by_page: bool) -> Ticket:
    while True:
        finished = (await host.read(table_id)).table
        seat = seat_for(finished, token)
        plan = rematches.plan(finished, seat, random_seed())
        try:
            if finished.rematch.table:
                return await join(host, finished.rematch.table, Caller(plan.host, by_page))
        except RefusalError as refusal:
            if refusal.code != "no_such_table":
                raise
        await check_welcome(host, plan.host)
        # Of all who open a room at the same moment, one's is used, and the others close theirs again.
        room = (await host.perform(new_table_id(), Create(plan))).after.table
        offer = NoteRematch(rematches.news_of(room, finished), instead_of=finished.rematch.table)
        if (await host.perform(table_id, offer)).after.table.rematch.table != room.id:
            await host.perform(room.id, Expire(inf))


async def tell_previous_table(host: Host, change: Change) -> None:
    rematch = change.table
    if rematch.previous:
        # The change itself is stored, so its sender must not hear of a fault here.
        with suppress(RefusalError):
            finished = (await host.read(rematch.previous)).table
            await host.perform(finished.id, NoteRematch(rematches.news_of(rematch, finished), instead_of=rematch.id))
