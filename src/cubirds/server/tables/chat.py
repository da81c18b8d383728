"""Table chat."""

import os
from typing import Any

from cubirds.server.tables.entries import add
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.table import Table

MOST_MESSAGES = 5000
BURST, BURST_SECONDS = 8, 10
HISTORY = 200


def say(table: Table, seat: int, message: dict[str, str], now: float) -> Table:
    """`message` holds a `text`, or the code of a `phrase` that each reader's page puts into words."""
    player = table.seats[seat].player
    if len(table.chat) >= MOST_MESSAGES:
        raise RefusalError("too_many_requests", f"A table's chat holds {MOST_MESSAGES:,} messages, and this is full.")
    recent = sum(said.player == player and said.time > now - BURST_SECONDS for said in table.chat[-HISTORY:])
    if recent >= BURST and os.environ.get("CUBIRDS_RATE_LIMITS") != "off":
        raise RefusalError("too_many_requests", f"Chat takes {BURST} messages in {BURST_SECONDS} seconds. Slow down.")
    return add(table, "chat", now, player=player, message=message)


def messages(table: Table, since: int) -> list[dict[str, Any]]:
    """The latest messages from index `since`. `seat` is null for somebody who has left the waiting room."""
    start = max(since, len(table.chat) - HISTORY)
    return [
        {"n": n, "seat": table.seat_of(said.player), **said.message} for n, said in enumerate(table.chat[start:], start)
    ]
