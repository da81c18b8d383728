"""The first schema."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Index, Integer, Text, false

revision = "cubirds_1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("name", Text),
        Column("created", Double, nullable=False),
        Column("blocked", Boolean, nullable=False, server_default=false()),
        Column("mu", Double),
        Column("sigma", Double),
        Column("rating", Integer, index=True),
        Column("rated_games", Integer, nullable=False, server_default="0"),
    )
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("created", Double, nullable=False),
        Column("updated", Double, nullable=False),
        Column("status", Text, nullable=False),
        Column("summary", JSON, nullable=False),
        Column("person_to_move", Integer),
        Column("due", Double, index=True),
        Column("waiting_since", Double, index=True),
        Column("listed_since", Double, index=True),
    )
    op.create_table(
        "entries",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("time", Double, nullable=False),
        Column("maker", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("data", JSON, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "visits",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
        Column("time", Double, nullable=False),
        Column("stage", Text, nullable=False),
        Column("rating_change", Integer),
        Index("ix_visits_of_player", "player_id", "stage", "time"),
    )
    op.create_table(
        "pairings",
        Column("kind", Text, primary_key=True),
        Column("table_id", Text, nullable=False),
    )
    op.create_table(
        "servers",
        Column("id", Text, primary_key=True),
        Column("seen", Double, nullable=False),
    )
    op.create_table(
        "company",
        Column("table_id", Text, primary_key=True),
        Column("server_id", Text, primary_key=True),
        Column("token_hashes", JSON, nullable=False),
        Column("spectators", Integer, nullable=False),
    )
    op.create_table(
        "reviews",
        Column("game", Text, primary_key=True),
        Column("engine", Text, primary_key=True),
        Column("data", JSON, nullable=False),
    )
