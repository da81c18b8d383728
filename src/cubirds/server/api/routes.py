"""The public HTTP routes, which `docs/http.md` describes."""

import time
from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse, Response
from pydantic_core import to_json

from cubirds.server.api import bodies
from cubirds.server.api.bodies import Player, TheHall, Token
from cubirds.server.api.joining import Seated, check_welcome, join
from cubirds.server.hall import Hall
from cubirds.server.store import queries
from cubirds.server.tables import chat, playing, seating
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.state import State, record, state
from cubirds.server.tables.table import Options, Table
from cubirds.server.tables.tokens import digest, new_secret, seat_for, table_id, viewer_for

router = APIRouter(prefix="/api", responses=bodies.REFUSALS)


@router.get("/health")
async def health(hall: TheHall) -> dict[str, str]:
    await hall.store.run(queries.due_by, 0.0)
    return {"status": "ok"}


@router.post("/tables", status_code=201)
async def create_table(request: Request, body: bodies.NewTable, player: Player, hall: TheHall) -> Seated:
    request.app.state.rates.tables.take(request.scope)
    options = Options(**body.options.model_dump()) if body.options else Options()
    seats: list[dict[str, Any]] = [{} if seat == "human" else {"bot": seat.removeprefix("bot:")} for seat in body.seats]
    names = {player: body.name}
    if options.shared_device:
        given = iter(body.names)
        for index, seat in enumerate([seat for seat in seats if not seat]):
            seat["invited"] = digest(new_secret()) if index else player
            names[seat["invited"]] = next(given, None) or names.get(seat["invited"])
    new_id = table_id(new_secret())
    return await join(hall, new_id, player, names, lambda now: seating.create(new_id, seats, options, player, now))


@router.post("/tables/{table}/join", status_code=201)
async def join_table(table: str, player: Player, hall: TheHall, body: bodies.Joining | None = None) -> Seated:
    return await join(hall, table, player, {player: body.name if body else None})


@router.post("/tables/{table}/rematch", status_code=201)
async def join_rematch(request: Request, table: str, token: Token, hall: TheHall) -> Seated:
    request.app.state.rates.tables.take(request.scope)
    old, _ = await hall.read(table)
    player = old.seats[seat_for(old, token)].player
    assert player
    if not old.result:
        raise RefusalError("not_over", "A rematch waits until the game is over.")
    new_id = seating.rematch_id(old)
    seated = await join(hall, new_id, player, {player: None}, lambda now: seating.create_rematch(old, player, now))
    await hall.change(table, seating.announce_rematch)
    return seated


@router.get("/tables/{table}", response_model=State)
async def read_table(table: str, token: Token, hall: TheHall) -> Response:
    current, names = await hall.read(table)
    return _as_json(state(current, names, viewer_for(current, token), time.time()))


@router.delete("/tables/{table}", status_code=204)
async def close_waiting_room(table: str, token: Token, hall: TheHall) -> None:
    current, _ = await hall.read(table)
    seating.check_waiting_host(current, seat_for(current, token))
    if not await hall.store.run(queries.delete_table, table, True):
        raise RefusalError("not_allowed", "The game has started.")
    hall.note_length(table, None)


@router.get("/tables/{table}/record", response_class=PlainTextResponse)
async def read_record(table: str, hall: TheHall) -> str:
    return record(*await hall.read(table))


@router.post("/tables/{table}/moves", response_model=State)
async def make_move(table: str, body: bodies.NewMove, token: Token, hall: TheHall) -> Response:
    return await _act(hall, table, token, lambda at, seat, now: playing.move(at, seat, body.move, body.version, now))


@router.post("/tables/{table}/think", response_model=State)
async def keep_thinking(table: str, body: bodies.Versioned, token: Token, hall: TheHall) -> Response:
    return await _act(hall, table, token, lambda at, seat, now: playing.keep_thinking(at, seat, body.version, now))


@router.post("/tables/{table}/resign", response_model=State)
async def resign(table: str, token: Token, hall: TheHall) -> Response:
    return await _act(hall, table, token, playing.resign)


@router.post("/tables/{table}/return", response_model=State)
async def come_back(table: str, token: Token, hall: TheHall) -> Response:
    return await _act(hall, table, token, playing.come_back)


@router.post("/tables/{table}/start", response_model=State)
async def start_game(table: str, token: Token, hall: TheHall) -> Response:
    return await _act(hall, table, token, seating.start)


@router.put("/tables/{table}/seats/{seat}", response_model=State)
async def fill_seat(table: str, seat: int, body: bodies.NewBot, token: Token, hall: TheHall) -> Response:
    return await _act(hall, table, token, lambda at, asker, now: seating.fill(at, asker, seat, body.bot, now))


@router.delete("/tables/{table}/seats/{seat}", response_model=State)
async def free_seat(table: str, seat: int, token: Token, hall: TheHall) -> Response:
    return await _act(hall, table, token, lambda at, asker, now: seating.free(at, asker, seat, now))


@router.post("/tables/{table}/seats/{seat}/standin", response_model=State)
async def hand_over(table: str, seat: int, token: Token, hall: TheHall) -> Response:
    return await _act(hall, table, token, lambda at, asker, now: playing.hand_over(at, asker, seat, now))


@router.post("/tables/{table}/chat", response_model=State)
async def say(table: str, body: bodies.NewMessage, token: Token, hall: TheHall) -> Response:
    current, _ = await hall.read(table)
    await check_welcome(hall, current.seats[seat_for(current, token)].player or "")
    message = body.model_dump(exclude_none=True)
    return await _act(hall, table, token, lambda at, seat, now: chat.say(at, seat, message, now))


async def _act(hall: Hall, table: str, token: str | None, act: Callable[[Table, int, float], Table]) -> Response:
    """Do something as the token's seat. Answers with its state, whose log holds the new events."""
    player, since = "", 0

    def change(current: Table, now: float) -> Table:
        nonlocal player, since
        seat = seat_for(current, token)
        player, since = current.seats[seat].player or "", current.events
        return act(current, seat, now)

    changed, names = await hall.change(table, change)
    return _as_json(state(changed, names, changed.seat_of(player), time.time(), since))


def _as_json(answer: State) -> Response:
    """Without FastAPI's check of the answer, which would cost as much as the move."""
    return Response(to_json(answer), media_type="application/json")
