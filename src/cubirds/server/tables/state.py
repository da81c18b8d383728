"""All that leaves the server about a table, built by listing what is allowed."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from typing_extensions import TypedDict

from cubirds.bots.warming import is_ready
from cubirds.rules.game import record_of
from cubirds.server.tables.names import Names, shown_names
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.table import StandInCause, Status, Table
from cubirds.server.tables.timing import clock_ends
from cubirds.server.tables.tokens import digest


class SeatState(TypedDict):
    name: str | None
    bot: str | None
    named: bool
    reserved: bool
    invited: str | None
    resigned: bool
    timed_out: bool
    standin: StandInCause | None
    missed_turns: int
    score: int


class ResultState(TypedDict):
    winners: list[int]
    reason: str


class State(TypedDict):
    table: str
    seat: int | None
    options: dict[str, Any]
    status: Status
    seats: list[SeatState]
    host: int | None
    version: int
    view: dict[str, Any] | None
    result: ResultState | None
    think_remaining: float | None
    clock_remaining: float | None
    held: bool
    thinking: bool
    warming_up: bool
    hints: bool
    practice: bool
    rematch: str | None
    seed_sha256: str
    seed: str | None


def state(table: Table, names: Names, seat: int | None, now: float, since: int = 0) -> State:
    """The state for a seat or a spectator, with the log from event `since`."""
    held, thinking = own_secrets(table, seat)
    return {
        "table": table.id,
        "seat": seat,
        "options": vars(table.options),
        "status": table.status,
        "seats": seat_states(table, names),
        "host": table.seat_of(table.host),
        "version": table.version,
        "view": _view(table, seat, since),
        "result": result_state(table),
        "think_remaining": remaining(table.window_ends, now),
        "clock_remaining": remaining(clock_ends(table), now),
        "held": held,
        "thinking": thinking,
        "warming_up": table.computer is not None and not is_ready(table.computer),
        "hints": table.gives_hints,
        "practice": table.position is not None,
        "rematch": table.rematch,
        "seed_sha256": digest(table.seed),
        "seed": table.seed if table.result else None,
    }


def _view(table: Table, seat: int | None, since: int) -> dict[str, Any] | None:
    if not table.game:
        return None
    view = table.game.view(seat).to_dict(since)
    for event in view["log"]:
        if event["n"] in table.standin_events:
            event["standin"] = True
    return view


def own_secrets(table: Table, seat: int | None) -> tuple[bool, bool]:
    """Whether this seat's pass is held, and whether it keeps thinking."""
    mine = table.game is not None and table.game.to_move == seat
    return mine and table.held, mine and table.thinking


def seat_states(table: Table, names: Names) -> list[SeatState]:
    return [
        {
            "name": name if seat.taken else None,
            "bot": seat.bot,
            "named": bool(names.get(seat.player or seat.invited or "")),
            "reserved": seat.invited is not None,
            "invited": name if seat.invited else None,
            "resigned": seat.resigned,
            "timed_out": seat.timed_out,
            "standin": seat.standin,
            "missed_turns": seat.standin_turns,
            "score": seat.score,
        }
        for seat, name in zip(table.seats, shown_names(table, names), strict=True)
    ]


def result_state(table: Table) -> ResultState | None:
    return {"winners": list(table.result.winners), "reason": table.result.reason} if table.result else None


def remaining(ends: float | None, now: float) -> float | None:
    return None if ends is None else round(max(ends - now, 0), 3)


def record(table: Table, names: Names) -> str:
    if not table.game or not table.result:
        raise RefusalError("not_over", "A record holds the seed, so it waits until the game is over.")
    date = datetime.fromtimestamp(table.turn_began, UTC).date().isoformat()
    timed_out = [("timed_out", str(index)) for index, seat in enumerate(table.seats) if seat.timed_out]
    return replace(
        record_of(table.game),
        names=tuple((seat, name) for seat, name in enumerate(shown_names(table, names)) if name),
        tags=(("date", date), *timed_out),
        standins=table.standins,
        result=table.result,
    ).text()
