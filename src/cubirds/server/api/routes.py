"""The public HTTP routes, which `docs/http.md` describes."""

import time
from collections.abc import Callable, Mapping
from typing import Any, NotRequired

from fastapi import APIRouter
from fastapi.responses import JSONResponse, PlainTextResponse
from typing_extensions import TypedDict

from cubirds.formats.fields import PLAYER_COUNTS
from cubirds.server.api import bodies
from cubirds.server.api.bodies import Player, TheHall, Token
from cubirds.server.hall import Hall
from cubirds.server.tables import chat, playing, seating
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.state import State, record, state
from cubirds.server.tables.table import Options, Table
from cubirds.server.tables.tokens import digest, new_secret, seat_for, table_id, viewer_for


class Refusal(TypedDict):
    code: str
    message: str


class Seated(TypedDict):
    table: str
    seat: int
    token: str
    tokens: NotRequired[list[str | None]]


router = APIRouter(prefix="/api", responses={"4XX": {"model": Refusal}, 503: {"model": Refusal}})


@router.get("/health")
async def health() -> dict[str, str]:
    return {"status": "ok"}


@router.post("/tables", status_code=201)
async def create_table(body: bodies.NewTable, player: Player, hall: TheHall) -> Seated:
    options = Options(**body.options.model_dump()) if body.options else Options()
    seats: list[dict[str, Any]] = [{} if seat == "human" else {"bot": seat.removeprefix("bot:")} for seat in body.seats]
    names = {player: body.name}
    if options.shared_device:
        given = iter(body.names)
        for index, seat in enumerate([seat for seat in seats if not seat]):
            seat["invited"] = digest(new_secret()) if index else player
            names[seat["invited"]] = next(given, None) or names.get(seat["invited"])
    new_id = table_id(new_secret())
    return await _join(hall, new_id, player, names, lambda now: seating.create(new_id, seats, options, player, now))


@router.post("/tables/{table}/join", status_code=201)
async def join_table(table: str, player: Player, hall: TheHall, body: bodies.Joining | None = None) -> Seated:
    return await _join(hall, table, player, {player: body.name if body else None})


@router.post("/tables/{table}/rematch", status_code=201)
async def join_rematch(table: str, token: Token, hall: TheHall) -> Seated:
    old, _ = await hall.read(table)
    player = old.seats[seat_for(old, token)].player
    assert player
    if not old.result:
        raise RefusalError("not_over", "A rematch waits until the game is over.")
    new_id = seating.rematch_id(old)
    seated = await _join(hall, new_id, player, {player: None}, lambda now: seating.create_rematch(old, player, now))
    await hall.change(table, seating.announce_rematch)
    return seated


@router.get("/tables/{table}", response_model=State)
async def read_table(table: str, token: Token, hall: TheHall) -> JSONResponse:
    current, names = await hall.read(table)
    return JSONResponse(state(current, names, viewer_for(current, token), time.time()))


@router.get("/tables/{table}/record", response_class=PlainTextResponse)
async def read_record(table: str, hall: TheHall) -> str:
    return record(*await hall.read(table))


@router.post("/tables/{table}/moves", response_model=State)
async def make_move(table: str, body: bodies.NewMove, token: Token, hall: TheHall) -> JSONResponse:
    return await _act(hall, table, token, lambda at, seat, now: playing.move(at, seat, body.move, body.version, now))


@router.post("/tables/{table}/think", response_model=State)
async def keep_thinking(table: str, body: bodies.Versioned, token: Token, hall: TheHall) -> JSONResponse:
    return await _act(hall, table, token, lambda at, seat, now: playing.keep_thinking(at, seat, body.version, now))


@router.post("/tables/{table}/resign", response_model=State)
async def resign(table: str, token: Token, hall: TheHall) -> JSONResponse:
    return await _act(hall, table, token, playing.resign)


@router.post("/tables/{table}/return", response_model=State)
async def come_back(table: str, token: Token, hall: TheHall) -> JSONResponse:
    return await _act(hall, table, token, playing.come_back)


@router.post("/tables/{table}/start", response_model=State)
async def start_game(table: str, token: Token, hall: TheHall) -> JSONResponse:
    return await _act(hall, table, token, seating.start)


@router.put("/tables/{table}/seats/{seat}", response_model=State)
async def fill_seat(table: str, seat: int, body: bodies.NewBot, token: Token, hall: TheHall) -> JSONResponse:
    return await _act(hall, table, token, lambda at, asker, now: seating.fill(at, asker, seat, body.bot, now))


@router.delete("/tables/{table}/seats/{seat}", response_model=State)
async def free_seat(table: str, seat: int, token: Token, hall: TheHall) -> JSONResponse:
    return await _act(hall, table, token, lambda at, asker, now: seating.free(at, asker, seat, now))


@router.post("/tables/{table}/seats/{seat}/standin", response_model=State)
async def hand_over(table: str, seat: int, token: Token, hall: TheHall) -> JSONResponse:
    return await _act(hall, table, token, lambda at, asker, now: playing.hand_over(at, asker, seat, now))


@router.post("/tables/{table}/chat", response_model=State)
async def say(table: str, body: bodies.NewMessage, token: Token, hall: TheHall) -> JSONResponse:
    message = body.model_dump(exclude_none=True)
    return await _act(hall, table, token, lambda at, seat, now: chat.say(at, seat, message, now))


async def _act(hall: Hall, table: str, token: str | None, act: Callable[[Table, int, float], Table]) -> JSONResponse:
    """Do something as the token's seat. Answers with its state, whose log holds the new events."""
    player, since = "", 0

    def change(current: Table, now: float) -> Table:
        nonlocal player, since
        seat = seat_for(current, token)
        player, since = current.seats[seat].player or "", current.events
        return act(current, seat, now)

    changed, names = await hall.change(table, change)
    return JSONResponse(state(changed, names, changed.seat_of(player), time.time(), since))


async def _join(
    hall: Hall,
    table: str,
    player: str,
    names: Mapping[str, str | None],
    create: Callable[[float], Table] | None = None,
) -> Seated:
    tokens = [new_secret() for _ in range(PLAYER_COUNTS[-1])]
    joined, _ = await hall.change(table, lambda at, now: seating.join(at, player, tokens, now), names, create)
    seat = joined.seat_of(player)
    assert seat is not None
    seated: Seated = {"table": table, "seat": seat, "token": tokens[seat]}
    if joined.options.shared_device:
        seated["tokens"] = [None if each.bot else tokens[index] for index, each in enumerate(joined.seats)]
    return seated
