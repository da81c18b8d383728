"""Which player an identity stands for. That is itself, until it is merged into another."""

from sqlalchemy import Connection, bindparam, select

from cubirds.server.store.schema import players

_MERGED_INTO = select(players.c.merged_into).where(players.c.id == bindparam("identity"))
_MERGED_INTO_LOCKED = _MERGED_INTO.with_for_update(read=True, key_share=True)


def player_of(connection: Connection, identity: str) -> str:
    return connection.scalar(_MERGED_INTO, {"identity": identity}) or identity


def absorbed_by(connection: Connection, player: str) -> list[str]:
    return list(connection.scalars(select(players.c.id).where(players.c.merged_into == player)))


def was_merged(connection: Connection, identity: str) -> bool:
    """It waits for a merge that is under way, and holds off any other until this transaction ends."""
    return bool(connection.scalar(_MERGED_INTO_LOCKED, {"identity": identity}))
