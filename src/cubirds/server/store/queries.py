"""Finding tables. Each query goes by an index, so none slows as finished games pile up."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, func, insert, select, update

from cubirds.server.store.postgres import notify
from cubirds.server.store.schema import entries, pairings, players, reviews, tables
from cubirds.server.tables.summary import Listing, People, listing, outline
from cubirds.server.tables.table import Entry
from cubirds.server.tables.tokens import new_secret, table_id

LOBBY_SIZE = 100

_ENTRIES = (
    select(*(entries.c[name] for name in Entry._fields))
    .where(entries.c.table_id == bindparam("table_id"), entries.c.number >= bindparam("since"))
    .order_by(entries.c.number)
)
_LAST_NUMBER = select(func.max(entries.c.number)).where(entries.c.table_id == tables.c.id).scalar_subquery()


def entries_of(connection: Connection, table: str, since: int = 0) -> list[Entry]:
    return [Entry(*row) for row in connection.execute(_ENTRIES, {"table_id": table, "since": since})]


def lengths(connection: Connection, ids: Sequence[str]) -> dict[str, int]:
    """How many entries each of these tables has, if it still exists."""
    rows = connection.execute(select(tables.c.id, _LAST_NUMBER).where(tables.c.id.in_(ids)))
    return {table: last + 1 for table, last in rows}


def due_by(connection: Connection, time: float) -> list[str]:
    return list(connection.scalars(select(tables.c.id).where(tables.c.due <= time)))


def people(connection: Connection, ids: Sequence[str]) -> People:
    rows = connection.execute(select(players.c.id, players.c.name, players.c.rating).where(players.c.id.in_(ids))).all()
    return People({row.id: row.name for row in rows}, {row.id: row.rating for row in rows})


def listings(connection: Connection, rows: Sequence[Row[Any]]) -> list[Listing]:
    outlines = [outline(row.id, row.summary) for row in rows]
    found = people(connection, [player for table in outlines for player in table.players])
    return [
        listing(table, found, row.status, row.created, row.updated) for table, row in zip(outlines, rows, strict=True)
    ]


def lobby(connection: Connection) -> list[Listing]:
    """Public tables: the newest that are waiting, then the newest being played."""
    listed = select(tables).where(tables.c.listed_since > 0).order_by(tables.c.listed_since.desc())
    stages = (listed.where(tables.c.status == status).limit(LOBBY_SIZE // 2) for status in ("waiting", "playing"))
    return listings(connection, [row for stage in stages for row in connection.execute(stage)])


def pairing(connection: Connection, kind: str, instead_of: str | None) -> str:
    """The table at which this kind of game gathers. Of all who ask to replace one, only the first does."""
    here, new_id = pairings.c.kind == kind, table_id(new_secret())
    connection.execute(update(pairings).where(here, pairings.c.table_id == (instead_of or "")), {"table_id": new_id})
    current: str | None = connection.scalar(select(pairings.c.table_id).where(here))
    if current is None:
        connection.execute(insert(pairings), {"kind": kind, "table_id": new_id})
    return current or new_id


def delete_table(connection: Connection, table: str, waiting_only: bool = False) -> bool:
    query = delete(tables).where(tables.c.id == table)
    deleted = connection.execute(query.where(tables.c.status == "waiting") if waiting_only else query).rowcount
    notify(connection, [f"deleted {table}"] * deleted)
    return bool(deleted)


def expire_waiting_rooms(connection: Connection, before: float) -> None:
    connection.execute(delete(tables).where(tables.c.waiting_since < before))


def kept_review(connection: Connection, game: str, engine: str) -> dict[str, Any] | None:
    query = select(reviews.c.data).where(reviews.c.game == game, reviews.c.engine == engine)
    kept: dict[str, Any] | None = connection.scalar(query)
    return kept


def keep_review(connection: Connection, game: str, engine: str, review: dict[str, Any]) -> None:
    """It takes the place of one by an earlier engine."""
    connection.execute(delete(reviews).where(reviews.c.game == game))
    connection.execute(insert(reviews), {"game": game, "engine": engine, "data": review})
