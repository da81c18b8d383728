"""Players, tables and their entries."""

from alembic import op
from sqlalchemy import JSON, Column, Double, ForeignKey, Integer, Text

revision = "cubirds_1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("name", Text),
        Column("created", Double, nullable=False),
    )
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("created", Double, nullable=False),
        Column("status", Text, nullable=False),
        Column("due", Double, index=True),
    )
    op.create_table(
        "entries",
        Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("time", Double, nullable=False),
        Column("maker", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("data", JSON, nullable=False),
        sqlite_with_rowid=False,
    )
