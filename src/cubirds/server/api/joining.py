"""Giving a caller a seat, which several routes do."""

from collections.abc import Callable
from typing import NotRequired

from typing_extensions import TypedDict

from cubirds.formats.fields import PLAYER_COUNTS
from cubirds.server.hall import Hall
from cubirds.server.store import identity
from cubirds.server.tables import seating
from cubirds.server.tables.names import Names
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.table import Table
from cubirds.server.tables.tokens import new_secret


class Seated(TypedDict):
    table: str
    seat: int
    token: str
    tokens: NotRequired[list[str | None]]


async def check_welcome(hall: Hall, player: str) -> None:
    if await hall.store.run(identity.is_blocked, player):
        raise RefusalError("blocked", "The host of this server has blocked this player.")


async def join(
    hall: Hall, table: str, player: str, names: Names, create: Callable[[float], Table] | None = None
) -> Seated:
    await check_welcome(hall, player)
    tokens = [new_secret() for _ in range(PLAYER_COUNTS[-1])]
    joined, _ = await hall.change(table, lambda at, now: seating.join(at, player, tokens, now), names, create)
    seat = joined.seat_of(player)
    assert seat is not None
    seated: Seated = {"table": table, "seat": seat, "token": tokens[seat]}
    if joined.options.shared_device:
        seated["tokens"] = [None if each.bot else tokens[index] for index, each in enumerate(joined.seats)]
    return seated
