"""Players have progress and notices. A rating's mu follows from its number, so it is no longer stored."""

import sqlite3

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, Text, column, select, table, text

revision = "cubirds_3"
down_revision = "cubirds_2"


def upgrade() -> None:
    op.create_table("progress", Column("player_id", Text, primary_key=True), Column("data", JSON, nullable=False))
    _create_push_tables()
    _create_event_tables()
    _add_seasons_and_merges()
    # An older SQLite cannot drop a column, and an unused one does no harm.
    if op.get_bind().dialect.name != "sqlite" or sqlite3.sqlite_version_info >= (3, 35):
        op.drop_column("players", "mu")


def _create_event_tables() -> None:
    op.create_table(
        "events",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("version", Integer, nullable=False),
        Column("waiting_since", Double, index=True),
    )
    op.create_table(
        "event_entries",
        Column("event_id", Text, ForeignKey("events.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("time", Double, nullable=False),
        Column("kind", Text, nullable=False),
        Column("data", JSON, nullable=False),
    )
    op.create_table(
        "event_players",
        Column("event_id", Text, ForeignKey("events.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("player_id", Text, index=True),
        Column("name", Text),
    )


def _add_seasons_and_merges() -> None:
    op.add_column("players", Column("merged_into", Text, index=True))
    op.add_column("tables", Column("result_since", Double, index=True))
    op.add_column("visits", Column("won", Boolean))
    counts = text("won IS NOT NULL")
    op.create_index("ix_visits_rated", "visits", ["time"], sqlite_where=counts, postgresql_where=counts)

    # The games that are already over count too.
    tables = table("tables", column("id"), column("status"), column("summary", JSON))
    ended = "(SELECT max(time) FROM visits WHERE table_id = tables.id AND stage = 'over')"
    public, places = [], []
    for table_id, summary in op.get_bind().execute(
        select(tables.c.id, tables.c.summary).where(tables.c.status == "over")
    ):
        if summary["options"].get("public"):
            public.append({"id": table_id})
        if summary["options"].get("rated"):
            winners = summary["result"]["winners"]
            seats = enumerate(summary["seats"])
            places += [{"id": table_id, "player": seat["player"], "won": at in winners} for at, seat in seats]
    if public:
        op.get_bind().execute(text(f"UPDATE tables SET result_since = {ended} WHERE id = :id"), public)
    if places:
        rated = "table_id = :id AND player_id = :player AND rating_change IS NOT NULL"
        op.get_bind().execute(text(f"UPDATE visits SET won = :won WHERE {rated}"), places)


def _create_push_tables() -> None:
    op.create_table("server_keys", Column("purpose", Text, primary_key=True), Column("key", Text, nullable=False))
    op.create_table(
        "subscriptions",
        Column("id", Text, primary_key=True),
        Column("player_id", Text, nullable=False, index=True),
        *(Column(name, Text, nullable=False) for name in ("endpoint", "p256dh", "auth", "language", "site")),
        Column("renewed", Double, nullable=False, index=True),
    )
    op.create_table(
        "borrowed_seats",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("player_id", Text, primary_key=True, index=True),
        Column("token_hash", Text, nullable=False),
    )
    op.create_table(
        "notices",
        Column("id", Text, primary_key=True),
        Column("subscription_id", Text, ForeignKey("subscriptions.id", ondelete="CASCADE"), nullable=False, index=True),
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), nullable=False, index=True),
        Column("seat", Integer, nullable=False),
        Column("kind", Text, nullable=False),
        Column("due", Double, nullable=False, index=True),
        Column("expires", Double, nullable=False),
        Column("tries", Integer, nullable=False),
    )
