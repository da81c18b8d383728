"""Reviews that have been worked out, kept under the hash of their record and the engine's version."""

from typing import Any

from sqlalchemy import Connection, delete, insert, select

from cubirds.server.store.schema import reviews


def kept_review(connection: Connection, game: str, engine: str) -> dict[str, Any] | None:
    query = select(reviews.c.data).where(reviews.c.game == game, reviews.c.engine == engine)
    kept: dict[str, Any] | None = connection.scalar(query)
    return kept


def keep_review(connection: Connection, game: str, engine: str, review: dict[str, Any]) -> None:
    """It takes the place of one by an earlier engine."""
    connection.execute(delete(reviews).where(reviews.c.game == game))
    connection.execute(insert(reviews), {"game": game, "engine": engine, "data": review})
