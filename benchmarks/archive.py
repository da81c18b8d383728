"""Filling a SQLite database with finished games."""

from pathlib import Path

from cubirds import bots
from cubirds.server.store.appending import Append, append
from cubirds.server.store.database import open_database
from cubirds.server.store.schema import entries, tables, visits
from cubirds.server.tables import playing, seating
from cubirds.server.tables.table import Options, Table
from cubirds.server.tables.tokens import digest, new_secret, table_id

_ORIGINALS = 100


def store_finished_games(path: Path, count: int) -> None:
    """A hundred public games between `easy` players are played, and the rest are copies under other ids."""
    with open_database(path) as engine, engine.begin() as connection:
        if not count:
            return
        games = [_finished_game() for _ in range(_ORIGINALS)]
        append(connection, [Append(table, dict.fromkeys(table.players)) for table in games])
        connection.exec_driver_sql("CREATE TEMP TABLE copies (new PRIMARY KEY, old)")
        copies = [(table_id(new_secret()), games[number % _ORIGINALS].id) for number in range(_ORIGINALS, count)]
        connection.exec_driver_sql("INSERT INTO copies VALUES (?, ?)", copies)
        for stored, key in ((tables, "id"), (entries, "table_id"), (visits, "table_id")):
            columns = ", ".join("new" if name == key else name for name in stored.columns.keys())  # noqa: SIM118
            source = f"copies CROSS JOIN {stored.name} ON old = {key}"
            connection.exec_driver_sql(f"INSERT INTO {stored.name} SELECT {columns} FROM {source} ORDER BY new")


def _finished_game() -> Table:
    players, bot = [digest(new_secret()) for _ in range(2)], bots.make("easy")
    table = seating.create(table_id(new_secret()), [{}, {}], Options(think_seconds=0, public=True), players[0], 1)
    for player in players:
        table = seating.join(table, player, [new_secret(), new_secret()], 1)
    while game := table.playing:
        table = playing.move(table, game.to_move, str(bot.choose(game.view(game.to_move))), table.version, 1)
    return table
