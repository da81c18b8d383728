"""A player from table to table: their name, rating and games."""

from sqlalchemy import Connection, exists, insert, select, update
from typing_extensions import TypedDict

from cubirds.server.store.postgres import notify
from cubirds.server.store.queries import listings
from cubirds.server.store.schema import entries, players, tables, visits
from cubirds.server.tables.summary import Listing, outline

PAGE_SIZE = 50
LEADERBOARD_SIZE = 100


class Profile(TypedDict):
    name: str | None
    rating: int | None
    rated_games: int


class Leader(Profile):
    me: bool


class MyGame(Listing):
    seat: int | None
    my_turn: bool
    rating_change: int | None


def profile(connection: Connection, player: str) -> Profile:
    row = connection.execute(select(players).where(players.c.id == player)).first()
    if row is None:
        return {"name": None, "rating": None, "rated_games": 0}
    return {"name": row.name, "rating": row.rating, "rated_games": row.rated_games}


def is_blocked(connection: Connection, player: str) -> bool:
    return bool(connection.scalar(select(players.c.blocked).where(players.c.id == player)))


def in_rated_game(connection: Connection, player: str) -> bool:
    return bool(connection.scalar(select(exists().where(visits.c.player_id == player, visits.c.stage == "rated"))))


def rename(connection: Connection, player: str, name: str | None, now: float) -> None:
    if not connection.execute(update(players).where(players.c.id == player), {"name": name}).rowcount and name:
        connection.execute(insert(players), {"id": player, "name": name, "created": now})
    notify(connection, [f"player {player}"])


def tables_with_chat(connection: Connection, player: str) -> list[str]:
    has_chat = exists().where(entries.c.table_id == visits.c.table_id, entries.c.kind == "chat")
    return list(connection.scalars(select(visits.c.table_id).where(visits.c.player_id == player, has_chat)))


def games(connection: Connection, player: str, over: bool, before: float) -> list[MyGame]:
    """The newest of a player's finished games, or of their other tables, from before a time."""
    query = (
        select(tables, visits.c.rating_change)
        .join(visits)
        .where(visits.c.player_id == player, visits.c.time < before)
        .where(visits.c.stage.in_(["over"] if over else ["open", "rated"]))
        .order_by(visits.c.time.desc())
        .limit(PAGE_SIZE if over else 10 * PAGE_SIZE)
    )
    rows = connection.execute(query).all()
    found: list[MyGame] = []
    for row, listed in zip(rows, listings(connection, rows), strict=True):
        table = outline(row.id, row.summary)
        seat = table.seat_of(player)
        my_turn = row.person_to_move is not None and (row.person_to_move == seat or table.options.shared_device)
        found.append({**listed, "seat": seat, "my_turn": my_turn, "rating_change": row.rating_change})
    return found


def leaderboard(connection: Connection, player: str) -> list[Leader]:
    query = select(players).where(players.c.rating.is_not(None), ~players.c.blocked).order_by(players.c.rating.desc())
    return [
        {"name": row.name, "rating": row.rating, "rated_games": row.rated_games, "me": row.id == player}
        for row in connection.execute(query.limit(LEADERBOARD_SIZE))
    ]
