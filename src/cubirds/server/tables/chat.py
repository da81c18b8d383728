"""Table chat."""

from typing import Any

from cubirds.server.limits import limits
from cubirds.server.tables.entries import add
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.table import ERASED, Table

MOST_MESSAGES = 5000
HISTORY = 200


def say(table: Table, seat: int, message: dict[str, str], now: float) -> Table:
    """`message` holds a `text`, or the code of a `phrase` that each reader's page puts into words."""
    player = table.seats[seat].player
    if len(table.chat) >= MOST_MESSAGES:
        raise RefusalError("too_many_requests", f"A table's chat holds {MOST_MESSAGES:,} messages, and this is full.")
    recent = sum(said.player == player and said.time > now - 10 for said in table.chat[-HISTORY:])
    if limits().rate_limits and recent >= (most := limits().chats_per_10_seconds):
        raise RefusalError("too_many_requests", f"Chat takes {most} messages in 10 seconds. Slow down.")
    return add(table, "chat", now, player=player, message=message)


def erase(table: Table, player: str, now: float) -> Table:
    spoke = any(said.player == player and said.message != ERASED for said in table.chat)
    return add(table, "erase", now, player=player) if spoke else table


def messages(table: Table, since: int) -> list[dict[str, Any]]:
    """The latest messages from index `since`. `seat` is null for somebody who has left the waiting room."""
    start = max(since, len(table.chat) - HISTORY)
    return [
        {"n": n, "seat": table.seat_of(said.player), **said.message} for n, said in enumerate(table.chat[start:], start)
    ]
