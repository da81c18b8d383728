"""Who is connected to the other servers of a site."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from cubirds.server.store.postgres import notify
from cubirds.server.store.schema import company, servers

SILENCE_SECONDS = 15


class Company(NamedTuple):
    token_hashes: frozenset[str] = frozenset()
    spectators: int = 0

    def plus(self, other: "Company") -> "Company":
        return Company(self.token_hashes | other.token_hashes, self.spectators + other.spectators)


def heartbeat(connection: Connection, server: str, now: float) -> set[str]:
    """Note that this server lives, and forget those that have fallen silent. Returns the living."""
    connection.execute(delete(servers).where((servers.c.id == server) | (servers.c.seen < now - SILENCE_SECONDS)))
    connection.execute(insert(servers), {"id": server, "seen": now})
    connection.execute(delete(company).where(company.c.server_id.not_in(select(servers.c.id))))
    return set(connection.scalars(select(servers.c.id)))


def publish(connection: Connection, server: str, here: Mapping[str, Company]) -> None:
    connection.execute(delete(company).where(company.c.server_id == server, company.c.table_id.in_(here)))
    rows = [
        {"table_id": table, "server_id": server, "token_hashes": [*who.token_hashes], "spectators": who.spectators}
        for table, who in here.items()
        if any(who)
    ]
    if rows:
        connection.execute(insert(company), rows)
    notify(connection, [f"company {table}" for table in here])


def elsewhere(connection: Connection, server: str, ids: Sequence[str]) -> dict[str, Company]:
    found = dict.fromkeys(ids, Company())
    for row in connection.execute(select(company).where(company.c.table_id.in_(ids), company.c.server_id != server)):
        found[row.table_id] = found[row.table_id].plus(Company(frozenset(row.token_hashes), row.spectators))
    return found
