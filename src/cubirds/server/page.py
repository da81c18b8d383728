"""Routes that serve only our own page. They may change in any release."""

import time
from dataclasses import asdict
from typing import Any

import segno
from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from pydantic import Field

from cubirds.bots import LEVELS
from cubirds.cards.errors import CuBirdsError
from cubirds.rules.game import Game
from cubirds.server.addresses import Site
from cubirds.server.api.bodies import Body, TheHall, Token
from cubirds.server.tables import playing
from cubirds.server.tables.aids import aids
from cubirds.server.tables.entries import add
from cubirds.server.tables.names import Names
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.state import result_state, seat_states, state
from cubirds.server.tables.table import Options, Seat, Table
from cubirds.server.tables.tokens import seat_for, viewer_for

router = APIRouter(prefix="/api/page", include_in_schema=False)


class Link(Body):
    text: str = Field(min_length=1, max_length=500)


class MyTables(Body):
    tokens: dict[str, str] = Field(max_length=50)


class Lesson(Body):
    position: dict[str, Any]
    moves: list[str] = Field([], max_length=200)


@router.get("/site")
async def site(request: Request) -> dict[str, Any]:
    where: Site = request.app.state.site
    # Only a browser on the server's own machine needs another address for its invitations, and only it is told one.
    lan_urls = where.lan_urls() if request.url.hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0") else []
    return {"levels": LEVELS, "loopback_only": where.loopback_only, "lan_urls": lan_urls}


@router.post("/qr")
def qr_code(body: Link) -> dict[str, list[str]]:
    return {"rows": ["".join(map(str, row)) for row in segno.make_qr(body.text).matrix]}


@router.get("/tables/{table}")
async def read_table(table: str, token: Token, hall: TheHall) -> JSONResponse:
    current, names = await hall.read(table)
    return _page_state(current, names, viewer_for(current, token))


@router.post("/games")
async def my_games(body: MyTables, hall: TheHall) -> dict[str, Any]:
    games = []
    for table_id, token in body.tokens.items():
        try:
            table, names = await hall.read(table_id)
            games.append(_summary(table, names, seat_for(table, token)))
        except RefusalError as refusal:
            if refusal.code == "unavailable":
                raise
    return {"games": games}


@router.post("/lesson")
def lesson(body: Lesson) -> JSONResponse:
    """The tutorial's table: real rules on the page's own position, with nothing stored and no pass made for anybody."""
    try:
        game = Game.from_position(body.position)
        seats = (Seat(player="learner"), *[Seat(bot="easy")] * (game.players - 1))
        table = Table("lesson", options=Options(think_seconds=0), seats=seats, host="learner", game=game)
        for move in body.moves:
            table = add(table, "move", 0, move=move)
    except CuBirdsError as error:
        raise RefusalError("invalid_request", str(error)) from None
    return _page_state(playing.end_if_won(table, 0), {}, 0)


def _page_state(table: Table, names: Names, seat: int | None) -> JSONResponse:
    now = time.time()
    return JSONResponse({**state(table, names, seat, now), "page": aids(table, seat, now)})


def _summary(table: Table, names: Names, seat: int) -> dict[str, Any]:
    to_move = table.playing.to_move if table.playing and not table.computer else None
    return {
        "table": table.id,
        "status": table.status,
        "seat": seat,
        "seats": seat_states(table, names),
        "my_turn": to_move == seat or (to_move is not None and table.options.shared_device),
        "result": result_state(table),
        "updated": table.updated,
        "options": asdict(table.options),
    }
