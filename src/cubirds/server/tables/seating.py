"""The waiting room: making a table, taking and freeing seats, and starting."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from cubirds.cards.shuffle import random_seed
from cubirds.rules.view import View
from cubirds.server.tables.entries import add
from cubirds.server.tables.playing import settle
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.table import Options, Table
from cubirds.server.tables.tokens import digest, table_id

MOST_TOKENS_A_SEAT = 1000


def create(new_id: str, seats: Sequence[dict[str, Any]], options: Options, host: str, now: float) -> Table:
    """An empty table. Each of `seats` may hold a `bot`, an `invited` player and a `score`."""
    return add(Table(new_id), "create", now, seed=random_seed(), options=asdict(options), seats=list(seats), host=host)


def create_practice(new_id: str, view: View, level: str, host: str, now: float) -> Table:
    """A game against the computer that goes on from a view, with all that it does not show dealt afresh."""
    position = view.guess().position()
    seats = [{} if seat == view.seat else {"bot": level} for seat in range(len(view.hand_sizes))]
    setting = {"seed": position["seed"], "options": asdict(Options()), "position": position}
    return add(Table(new_id), "create", now, seats=seats, host=host, **setting)


def rematch_id(table: Table) -> str:
    # Worked out, not drawn, so that players who ask at the same moment meet at one table.
    return table_id(f"rematch:{table.id}")


def create_rematch(table: Table, host: str, now: float) -> Table:
    seats = [{"bot": seat.bot, "invited": seat.player, "score": seat.score} for seat in table.seats]
    return create(rematch_id(table), seats, table.options, host, now)


def announce_rematch(table: Table, now: float) -> Table:
    return table if table.rematch else add(table, "rematch", now, table=rematch_id(table))


def join(table: Table, player: str, tokens: Sequence[str], now: float) -> Table:
    """Seat a player, or find their seat again. Each seat that they get takes its own one of `tokens`."""
    seat = _seat_to_join(table, player)
    people = [index for index, each in enumerate(table.seats) if not each.bot]
    for index in people if table.options.shared_device else [seat]:
        if len(table.seats[index].token_hashes) >= MOST_TOKENS_A_SEAT:
            raise RefusalError("too_many_requests", f"This seat has been joined {MOST_TOKENS_A_SEAT:,} times.")
        if not table.seats[index].player:
            table = add(table, "sit", now, seat=index, player=table.seats[index].invited or player)
        table = add(table, "token", now, seat=index, hash=digest(tokens[index]))
    return _start_if_full(table, now)


def _seat_to_join(table: Table, player: str) -> int:
    theirs = [index for index, seat in enumerate(table.seats) if player in (seat.player, seat.invited)]
    free = [index for index, seat in enumerate(table.seats) if not seat.taken and not seat.invited]
    if not theirs + free:
        raise RefusalError("table_full", "Every seat at this table is taken.")
    return (theirs + free)[0]


def fill(table: Table, asker: int, seat: int, bot: str, now: float) -> Table:
    _check_host(table, asker)
    _check_waiting(table, seat)
    if table.options.rated:
        raise RefusalError("not_allowed", "A rated game is among people.")
    if table.seats[seat].taken:
        raise RefusalError("not_allowed", f"Seat {seat} is taken. Free it first.")
    return _start_if_full(add(table, "bot", now, seat=seat, bot=bot), now)


def free(table: Table, asker: int, seat: int, now: float) -> Table:
    if seat != asker:
        _check_host(table, asker)
    _check_waiting(table, seat)
    if table.seats[seat].player == table.host:
        raise RefusalError("not_allowed", "The host's seat cannot be freed.")
    if not table.seats[seat].taken and not table.seats[seat].invited:
        return table
    return add(table, "free", now, seat=seat)


def start(table: Table, asker: int, now: float) -> Table:
    """Start with whoever has come."""
    check_waiting_host(table, asker)
    if sum(seat.taken for seat in table.seats) < 2:
        raise RefusalError("not_allowed", "A game needs two players. Wait for one, or add a computer.")
    return _start(table, now)


def check_waiting_host(table: Table, asker: int) -> None:
    _check_host(table, asker)
    _check_waiting(table, asker)


def _start_if_full(table: Table, now: float) -> Table:
    return _start(table, now) if not table.game and all(seat.taken for seat in table.seats) else table


def _start(table: Table, now: float) -> Table:
    first = secrets.randbelow(sum(seat.taken for seat in table.seats))
    return settle(add(table, "start", now, "server", first=first), now)


def _check_host(table: Table, asker: int) -> None:
    if table.seats[asker].player != table.host:
        raise RefusalError("not_host", "Only the host can do that.")


def _check_waiting(table: Table, seat: int) -> None:
    if table.game:
        raise RefusalError("not_allowed", "The game has started.")
    if seat not in range(len(table.seats)):
        raise RefusalError("invalid_request", f"Seats are 0 to {len(table.seats) - 1}.")
