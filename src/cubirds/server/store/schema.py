"""The database's tables, as the latest migration leaves them."""

from sqlalchemy import JSON, Column, Double, ForeignKey, Integer, MetaData, Table, Text

metadata = MetaData()

players = Table(
    "players",
    metadata,
    # The SHA-256 of the player's secret.
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("created", Double, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created", Double, nullable=False),
    # Both follow from the entries. They are here so that tables can be found without loading any.
    Column("status", Text, nullable=False),
    Column("due", Double, index=True),
)

entries = Table(
    "entries",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("time", Double, nullable=False),
    Column("maker", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("data", JSON, nullable=False),
    sqlite_with_rowid=False,
)
