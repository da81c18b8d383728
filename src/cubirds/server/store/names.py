"""Players' names. A name is stored in its player's row alone, so that erasing it is one change."""

from collections.abc import Sequence

from sqlalchemy import Connection, insert, select, update

from cubirds.server.store.postgres import notify
from cubirds.server.store.schema import players
from cubirds.tables.names import Names


def read(connection: Connection, player_ids: Sequence[str]) -> Names:
    return dict(connection.execute(select(players.c.id, players.c.name).where(players.c.id.in_(player_ids))).all())


def write(connection: Connection, names: Names, now: float) -> None:
    """Give these players these names, and add those who are new."""
    old = read(connection, list(names))
    for player, name in names.items():
        if player not in old:
            connection.execute(insert(players), {"id": player, "name": name, "created": now})
        elif name != old[player]:
            connection.execute(update(players).where(players.c.id == player), {"name": name})
            notify(connection, [f"player {player}"])
