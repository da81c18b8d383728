"""Finding a game: public tables, and "play now"."""

import asyncio
import contextlib
import time
from functools import partial

from fastapi import APIRouter, Request, WebSocket
from typing_extensions import TypedDict

from cubirds.server.api import bodies
from cubirds.server.api.bodies import Player, TheHall
from cubirds.server.api.joining import Seated, join
from cubirds.server.api.sockets import receive, serve
from cubirds.server.hall import Hall
from cubirds.server.store import presence, queries
from cubirds.server.tables import seating
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.summary import Listing
from cubirds.server.tables.table import Options

REFRESH_SECONDS = 1
PAIRED_TURN_SECONDS = 90
# Time for a client that has just asked to open its socket.
PAIRING_GRACE_SECONDS = 15
LISTING_GRACE_SECONDS = 300
SLOW_TURN_SECONDS = 3600

router = APIRouter(prefix="/api", responses=bodies.REFUSALS)


class LobbyState(TypedDict):
    tables: list[Listing]


class Lobby:
    """One reading of the list serves every socket that asks within a second."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._lock = asyncio.Lock()
        self._tables: list[Listing] = []
        self._fresh_until = 0.0

    async def tables(self) -> list[Listing]:
        async with self._lock:
            if time.monotonic() >= self._fresh_until:
                latest = await _listed(self._hall)
                # `updated` changes with every move, which is no news in a lobby.
                if [each | {"updated": 0} for each in latest] != [each | {"updated": 0} for each in self._tables]:
                    self._tables = latest
                self._fresh_until = time.monotonic() + REFRESH_SECONDS
            return self._tables


@router.get("/lobby")
async def read_lobby(hall: TheHall) -> LobbyState:
    return {"tables": await _listed(hall)}


@router.websocket("/lobby/live")
async def live_lobby(socket: WebSocket) -> None:
    async def work() -> None:
        sent = None
        while True:
            if (tables := await socket.app.state.lobby.tables()) is not sent:
                await socket.send_json({"type": "lobby", "tables": tables})
                sent = tables
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(REFRESH_SECONDS):
                    await receive(socket)

    await serve(socket, work)


@router.post("/play-now", status_code=201)
async def play_now(request: Request, body: bodies.PlayNow, player: Player, hall: TheHall) -> Seated:
    request.app.state.rates.tables.take(request.scope)
    options = Options(public=True, rated=body.rated, turn_seconds=PAIRED_TURN_SECONDS)
    table = None
    while True:
        table = await hall.store.run(queries.pairing, f"{body.players} {'rated' if body.rated else 'casual'}", table)
        try:
            if await _is_worth_joining(hall, table, player):
                create = partial(seating.create, table, [{}] * body.players, options, player)
                return await join(hall, table, player, {player: body.name}, create)
        except RefusalError as refusal:
            if refusal.code != "table_full":
                raise


async def _listed(hall: Hall) -> list[Listing]:
    """A waiting room that everybody has left is not offered, unless its clock is one for slow games."""
    tables, left_before = await hall.store.run(queries.lobby), time.time() - LISTING_GRACE_SECONDS
    doubtful = [
        table["table"]
        for table in tables
        if table["status"] == "waiting"
        and table["updated"] < left_before
        and (table["options"]["turn_seconds"] or 0) < SLOW_TURN_SECONDS
    ]
    connected = await _connected(hall, doubtful)
    return [table for table in tables if connected.get(table["table"], True)]


async def _connected(hall: Hall, tables: list[str]) -> dict[str, frozenset[str]]:
    """The hashes of the tokens that have a socket open, on any server."""
    elsewhere = await hall.store.run(presence.elsewhere, "", tables)
    return {table: hall.company_here(table).plus(elsewhere[table]).token_hashes for table in tables}


async def _is_worth_joining(hall: Hall, table_id: str, player: str) -> bool:
    """Nobody is paired with a person who has gone."""
    try:
        table, _ = await hall.read(table_id)
    except RefusalError as refusal:
        if refusal.code == "no_such_table":
            return True
        raise
    if table.game or time.time() < table.updated + PAIRING_GRACE_SECONDS:
        return not table.game
    hashes = (await _connected(hall, [table_id]))[table_id]
    return all(seat.player in (None, player) or not hashes.isdisjoint(seat.token_hashes) for seat in table.seats)
