"""A table in brief, so that lists of tables replay no game."""

from dataclasses import asdict
from typing import Any, NamedTuple

from typing_extensions import TypedDict

from cubirds.formats.record import Result
from cubirds.server.tables.names import Names
from cubirds.server.tables.state import ResultState, SeatState, result_state, seat_states
from cubirds.server.tables.table import Options, Seat, Status, Table

_SEAT_FIELDS = ("player", "bot", "invited", "standin", "standin_turns", "timed_out", "score")


class RatedSeat(SeatState):
    rating: int | None


class Listing(TypedDict):
    table: str
    status: Status
    seats: list[RatedSeat]
    options: dict[str, Any]
    result: ResultState | None
    created: float
    updated: float


class People(NamedTuple):
    names: Names
    ratings: dict[str, int | None]


def summary(table: Table) -> dict[str, Any]:
    seats = [{name: getattr(seat, name) for name in _SEAT_FIELDS} for seat in table.seats]
    return {"seats": seats, "options": asdict(table.options), "result": result_state(table)}


def outline(table_id: str, stored: dict[str, Any]) -> Table:
    """A table with its seats, options and result, and no game."""
    result = stored["result"] and Result(stored["result"]["reason"], tuple(stored["result"]["winners"]))
    seats = tuple(Seat(**seat) for seat in stored["seats"])
    return Table(table_id, options=Options(**stored["options"]), seats=seats, result=result)


def listing(table: Table, people: People, status: Status, created: float, updated: float) -> Listing:
    seats = zip(table.seats, seat_states(table, people.names), strict=True)
    return {
        "table": table.id,
        "status": status,
        "seats": [{**shown, "rating": people.ratings.get(seat.player or "")} for seat, shown in seats],
        "options": asdict(table.options),
        "result": result_state(table),
        "created": created,
        "updated": updated,
    }
