"""Storing new entries, with all that follows from them in the same transaction."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from cubirds.server.store.postgres import notify
from cubirds.server.store.schema import entries, players, tables, visits
from cubirds.server.tables import ratings, timing
from cubirds.server.tables.summary import summary
from cubirds.server.tables.table import ERASED, Table

_INSERT_ENTRIES = insert(entries)
_UPDATE_TABLE = update(tables).where(tables.c.id == bindparam("table_id"))
_SEATING = {"create", "sit", "bot", "free", "start", "end"}


class Append(NamedTuple):
    table: Table
    # Players to store with it. Without a name, one keeps the name they had.
    names: Mapping[str, str | None]


def append(connection: Connection, batch: Sequence[Append]) -> None:
    """Store each table's unsaved entries. Raises IntegrityError if another writer got there first."""
    rows: list[dict[str, Any]] = []
    changes, notices = [], []
    for table, names in batch:
        time = table.unsaved[0].time
        notices += [
            f"player {player}" for player, name in names.items() if _save_player(connection, player, name, time)
        ]
        if not table.saved:
            connection.execute(
                insert(tables), {"id": table.id, "created": time, **_whereabouts(table), **_seating(table)}
            )
        rows += [
            {"table_id": table.id, "number": number, **entry._asdict()}
            for number, entry in enumerate(table.unsaved, table.saved)
        ]
        changes.append({"table_id": table.id, **_whereabouts(table)})
        notices.append(f"table {table.id} {table.saved + len(table.unsaved)}")
    connection.execute(_INSERT_ENTRIES, rows)
    connection.execute(_UPDATE_TABLE, changes)
    for table, _ in batch:
        kinds = {entry.kind for entry in table.unsaved}
        if kinds & _SEATING:
            connection.execute(_UPDATE_TABLE, {"table_id": table.id, **_seating(table)})
            _save_visits(connection, table)
        if "end" in kinds:
            _rate(connection, table)
        if "erase" in kinds:
            _erase_chat(connection, table)
    notify(connection, notices)


def _whereabouts(table: Table) -> dict[str, Any]:
    person = table.playing.to_move if table.playing and not table.computer else None
    return {"updated": table.updated, "person_to_move": person, "due": timing.due(table)}


def _seating(table: Table) -> dict[str, Any]:
    return {
        "status": table.status,
        "summary": summary(table),
        "waiting_since": None if table.game else table.updated,
        "listed_since": table.updated if table.options.public and not table.result else None,
    }


def _save_player(connection: Connection, player: str, name: str | None, time: float) -> bool:
    """Whether a player who was already known got a new name."""
    old = connection.execute(select(players.c.name).where(players.c.id == player)).first()
    if old is None:
        connection.execute(insert(players), {"id": player, "name": name, "created": time})
    elif name and name != old.name:
        connection.execute(update(players).where(players.c.id == player), {"name": name})
        return True
    return False


def _save_visits(connection: Connection, table: Table) -> None:
    here = visits.c.table_id == table.id
    stage = "over" if table.result else "rated" if table.options.rated and table.game else "open"
    seated = {seat.player for seat in table.seats if seat.player}
    earlier = set(connection.scalars(select(visits.c.player_id).where(here)))
    for player in seated - earlier:
        row = {"table_id": table.id, "player_id": player, "time": table.updated, "stage": stage}
        connection.execute(insert(visits), row)
    for player in earlier:
        row = {"stage": stage if player in seated else "left", "time": table.updated}
        connection.execute(update(visits).where(here, visits.c.player_id == player), row)


def _rate(connection: Connection, table: Table) -> None:
    ranks = ratings.places(table)
    if ranks is None:
        return
    # Locked in one order, since another of a player's games may be ending on another server.
    query = (
        select(players).where(players.c.id.in_(table.players)).order_by(players.c.id).with_for_update(key_share=True)
    )
    found = {row.id: row for row in connection.execute(query)}
    rows = [found[player] for player in table.players]
    before = [ratings.Skill(row.mu, row.sigma) if row.rated_games else ratings.Skill() for row in rows]
    for row, old, new in zip(rows, before, ratings.rate(before, ranks), strict=True):
        values = {**new._asdict(), "rating": new.rating, "rated_games": row.rated_games + 1}
        connection.execute(update(players).where(players.c.id == row.id), values)
        visit = update(visits).where(visits.c.table_id == table.id, visits.c.player_id == row.id)
        connection.execute(visit, {"rating_change": new.rating - old.rating})


def _erase_chat(connection: Connection, table: Table) -> None:
    """The one change to entries that are already stored: the words go, and the entries keep their places."""
    erased = {entry.data["player"] for entry in table.unsaved if entry.kind == "erase"}
    here = entries.c.table_id == table.id
    for row in connection.execute(select(entries.c.number, entries.c.data).where(here, entries.c.kind == "chat")).all():
        if row.data["player"] in erased:
            blank = {"player": row.data["player"], "message": ERASED}
            connection.execute(update(entries).where(here, entries.c.number == row.number), {"data": blank})
