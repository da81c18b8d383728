"""The key by which push services know this site. The first server to need it makes it, and the database keeps it."""

from collections.abc import Callable

from sqlalchemy import Connection, insert, select

from cubirds.server.store.schema import server_keys


def private_key(connection: Connection, make: Callable[[], str]) -> str:
    """If two servers make one at once, one's insert fails, and the store runs this again."""
    key: str | None = connection.scalar(select(server_keys.c.key).where(server_keys.c.purpose == "push"))
    if key is None:
        key = make()
        connection.execute(insert(server_keys), {"purpose": "push", "key": key})
    return key
