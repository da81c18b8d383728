"""Reviews that have been worked out, kept under the hash of their record and the engine's version."""

from sqlalchemy import Connection, delete, insert, select

from cubirds.coach.review import Review
from cubirds.server.store.schema import reviews


def kept_review(connection: Connection, game: str, engine: str) -> Review | None:
    query = select(reviews.c.data).where(reviews.c.game == game, reviews.c.engine == engine)
    kept: Review | None = connection.scalar(query)
    return kept


def keep_review(connection: Connection, game: str, engine: str, review: Review) -> None:
    """It takes the place of one by an earlier engine."""
    connection.execute(delete(reviews).where(reviews.c.game == game))
    connection.execute(insert(reviews), {"game": game, "engine": engine, "data": review})
