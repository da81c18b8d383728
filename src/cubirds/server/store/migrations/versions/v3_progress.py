"""Players have progress. A rating's mu follows from its number, so it is no longer stored."""

import sqlite3

from alembic import op
from sqlalchemy import JSON, Column, Text

revision = "cubirds_3"
down_revision = "cubirds_2"


def upgrade() -> None:
    op.create_table("progress", Column("player_id", Text, primary_key=True), Column("data", JSON, nullable=False))
    # An older SQLite cannot drop a column, and an unused one does no harm.
    if op.get_bind().dialect.name != "sqlite" or sqlite3.sqlite_version_info >= (3, 35):
        op.drop_column("players", "mu")
