"""Hints; and, for our own page, replays, reviews, practice games and the analysis board."""

import asyncio
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from pydantic import Field
from typing_extensions import TypedDict

from cubirds.cards.errors import CuBirdsError, InvalidPositionError, RecordError
from cubirds.cards.species import DECK
from cubirds.coach.review import decisions, open_record
from cubirds.rules.game import Game
from cubirds.rules.view import View
from cubirds.server.analyst import Analyst
from cubirds.server.api import bodies
from cubirds.server.api.bodies import Body, Player, TheHall, Token
from cubirds.server.api.joining import Seated, join
from cubirds.server.hall import Hall
from cubirds.server.store import identity
from cubirds.server.tables import playing, seating
from cubirds.server.tables.aids import warnings
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.replay import replay
from cubirds.server.tables.state import record, seat_states
from cubirds.server.tables.tokens import new_secret, seat_for, table_id

HINT_MOVES = 3

router = APIRouter(prefix="/api", responses=bodies.REFUSALS)
page = APIRouter(prefix="/api/page", include_in_schema=False)


class Advice(TypedDict):
    move: str
    chance: float
    preview: dict[str, Any]


class Hint(TypedDict):
    version: int
    moves: list[Advice]


class Opened(Body):
    record: str


class Practice(Opened, bodies.Joining):
    moves: int = Field(ge=0, description="How many of the record's moves to keep.")
    seat: int = Field(ge=0)
    level: bodies.Level = "normal"


class Board(Body):
    """The player to move is seat 0, and the lists go round the table from there."""

    rows: list[str]
    hand: str
    collections: list[str]
    others: list[int] = Field(description="The sizes of the other hands.")
    known: list[str] | None = Field(None, description="The cards known to be in each of the other hands.")
    discard_count: int = 0
    phase: str = Field("lay", pattern="^(lay|draw|flock)$")


@router.post("/tables/{table}/hint")
async def hint(request: Request, table: str, token: Token, hall: TheHall) -> Hint:
    current, _ = await hall.read(table)
    seat = seat_for(current, token)
    view = playing.view_for_hint(current, seat)
    await _check_not_rated(hall, current.seats[seat].player or "")
    # Lays that differ only in where they land are one idea.
    ideas: dict[object, Advice] = {}
    for advice in await _advise(request, view):
        words = advice["move"].split()
        ideas.setdefault((words[1], advice["preview"]["taken"]) if view.phase == "lay" else advice["move"], advice)
    return {"version": current.version, "moves": list(ideas.values())[:HINT_MOVES]}


@page.get("/replays/{table}")
async def replay_table(request: Request, table: str, token: Token, player: Player, hall: TheHall) -> JSONResponse:
    current, names = await hall.read(table)
    request.app.state.rates.analyses.take(request.scope)
    laid_open = await asyncio.to_thread(replay, await _open(record(current, names)))
    seat = current.seat_of(player)
    with suppress(RefusalError):
        seat = seat_for(current, token)
    own = None if current.options.shared_device else seat
    return JSONResponse(laid_open | {"table": table, "seats": seat_states(current, names), "seat": own})


@page.post("/replays")
async def replay_record(request: Request) -> JSONResponse:
    """The body is the file's own bytes, since only the reader knows its encodings."""
    request.app.state.rates.analyses.take(request.scope)
    return JSONResponse(await asyncio.to_thread(replay, await _open(await request.body())))


@page.post("/reviews")
async def review(request: Request, body: Opened, player: Player, hall: TheHall) -> JSONResponse:
    """Ask again, every second or so, until its `status` is `done`."""
    await _check_not_rated(hall, player)
    analyst: Analyst = request.app.state.analyst

    async def open_it() -> Game:
        request.app.state.rates.reviews.take(request.scope)
        return await _open(body.record)

    answer = await analyst.review(body.record, open_it)
    if answer["status"] == "done":
        request.app.state.rates.analyses.take(request.scope)
        answer["previews"] = await asyncio.to_thread(_previews, await _open(body.record), answer["review"]["moves"])
    return JSONResponse(answer)


@page.post("/practice", status_code=201)
async def practise(request: Request, body: Practice, player: Player, hall: TheHall) -> Seated:
    request.app.state.rates.tables.take(request.scope)
    game = await _open(body.record)
    moments = [*await asyncio.to_thread(lambda: [decision.before for decision in decisions(game)]), game]
    if body.seat >= game.players or body.moves >= len(moments) or moments[body.moves].phase == "over":
        raise RefusalError("invalid_request", "A practice game starts at a seat and a moment of the record's play.")
    view, new_id = moments[body.moves].view(body.seat), table_id(new_secret())
    return await join(
        hall,
        new_id,
        player,
        {player: body.name},
        lambda now: seating.create_practice(new_id, view, body.level, player, now),
    )


@page.post("/analysis")
async def analyse_board(request: Request, body: Board, player: Player, hall: TheHall) -> dict[str, Any]:
    await _check_not_rated(hall, player)
    placed = len("".join(body.rows + body.collections) + body.hand) + sum(body.others) + body.discard_count
    values = body.model_dump() | {
        "seat": 0,
        "to_move": 0,
        "known": ["", *(body.known or [""] * len(body.others))],
        "discard_known": "",
        "refill_row": None,
        "winners": [],
        "hand_sizes": [len(body.hand), *body.others],
        "draw_count": min(max(len(DECK) - placed, 0), len(DECK)),
    }
    try:
        view = View.from_dict(values)
    except InvalidPositionError as error:
        raise RefusalError("impossible_position", str(error), **error._facts) from None
    marks = warnings(view, [False] * len(view.hand_sizes))
    return {"view": view.to_dict(), "moves": await _advise(request, view), **marks}


def _previews(game: Game, moves: list[dict[str, Any]]) -> list[dict[str, Any] | None]:
    """For each blamed move, what the better one would have done, for the page to draw."""
    return [
        before.view(before.to_move).preview(judged["best"]).to_dict() if judged["verdict"] else None
        for (before, _, _), judged in zip(decisions(game), moves, strict=True)
    ]


async def _advise(request: Request, view: View) -> list[Advice]:
    request.app.state.rates.analyses.take(request.scope)
    analyst: Analyst = request.app.state.analyst
    return [
        {"move": str(move), "chance": chance, "preview": view.preview(move).to_dict()}
        for move, chance in await analyst.ranked(view)
    ]


async def _open(source: str | bytes) -> Game:
    try:
        return await asyncio.to_thread(open_record, source)
    except CuBirdsError as error:
        line = error.line if isinstance(error, RecordError) else None
        raise RefusalError("bad_record", str(error), line=line) from None


async def _check_not_rated(hall: Hall, player: str) -> None:
    if await hall.store.run(identity.in_rated_game, player):
        raise RefusalError("in_rated_game", "The engine gives no help to a player with a rated game in progress.")
