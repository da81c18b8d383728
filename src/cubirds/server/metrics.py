"""Prometheus metrics. None counts requests or entries, since on a quiet server that would show a held pass."""

from prometheus_client import Counter, Gauge

from cubirds.tables.change import Change
from cubirds.tables.entries import Ended, Moved

MOVES = Counter("cubirds_moves", "Moves stored by this server.")
GAMES = Counter("cubirds_games_ended", "Games ended on this server.", ["reason"])
REFUSALS = Counter("cubirds_refusals", "Requests refused.", ["code"])
DATABASE_FAILURES = Counter("cubirds_database_failures", "Transactions that the database could not carry out.")
NOTICES = Counter("cubirds_notices", "Tries at sending a notice to a push service.", ["outcome"])
SOCKETS = Gauge("cubirds_sockets", "Open WebSockets.")
TABLES = Gauge("cubirds_tables_in_memory", "Tables in this server's cache.")
SEARCHES = Gauge("cubirds_searches", "Computer searches that are running or waiting.")


async def count(change: Change) -> None:
    for entry in change.entries:
        if isinstance(entry.fact, Moved):
            MOVES.inc()
        elif isinstance(entry.fact, Ended):
            GAMES.labels(entry.fact.reason).inc()
