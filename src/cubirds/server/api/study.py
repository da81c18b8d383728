"""Hints; and, for our own page, replays, reviews, practice games and the analysis board."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self, TypeVar

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from pydantic import Field, model_validator
from typing_extensions import TypedDict

from cubirds.cards.errors import InvalidPositionError, RecordError
from cubirds.cards.species import DECK
from cubirds.coach.replay import replay
from cubirds.coach.review import decisions, open_record
from cubirds.formats.causes import in_chinese
from cubirds.formats.reader import read_record
from cubirds.formats.record import Deal, one_line
from cubirds.rules.game import Game
from cubirds.rules.outcomes import is_one_species
from cubirds.rules.view import View
from cubirds.server import joining, visits
from cubirds.server.analyst import Analyst
from cubirds.server.api import bodies
from cubirds.server.api.answers import REFUSALS
from cubirds.server.api.bodies import Body
from cubirds.server.api.callers import Player, TheCaller, TheHost, Token
from cubirds.server.host import Host
from cubirds.tables import playing
from cubirds.tables.aids import warnings
from cubirds.tables.entries import Created, SeatPlan
from cubirds.tables.messages import Ticket
from cubirds.tables.options import Options
from cubirds.tables.refusal import RefusalError
from cubirds.tables.state import record, seat_states
from cubirds.tables.tokens import seat_for

HINT_MOVES = 3
QUOTED_LENGTH = 60

T = TypeVar("T")

router = APIRouter(prefix="/api", responses=REFUSALS)
page = APIRouter(prefix="/api/page", include_in_schema=False)


class Advice(TypedDict):
    move: str
    chance: float
    preview: dict[str, Any]


class Hint(TypedDict):
    version: int
    moves: list[Advice]


class Opened(Body):
    """A record, or a finished table. The record of a table's longest game would not fit in a request."""

    record: str | None = None
    table: str | None = None

    @model_validator(mode="after")
    def _check_one(self) -> Self:
        if (self.record is None) == (self.table is None):
            raise ValueError("needs either a 'record' or a 'table'")
        return self

    async def text(self, host: Host) -> str:
        return (self.record or "") if self.table is None else record(await host.read(self.table))

    async def game(self, text: str) -> Game:
        # A table's game is as long as this server let it be.
        return await _read(open_record if self.table is None else Game.from_record, text)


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
async def hint(request: Request, table: str, token: Token, host: TheHost) -> Hint:
    current = (await host.read(table)).table
    seat = seat_for(current, token)
    view = playing.view_for_hint(current, seat)
    if current.position is not None:
        await _check_not_rated(host, current.player_at(seat))
    # Lays that differ only in where they land are one idea.
    ideas: dict[object, Advice] = {}
    for advice in await _advise(request, view):
        words = advice["move"].split()
        ideas.setdefault((words[1], advice["preview"]["taken"]) if view.phase == "lay" else advice["move"], advice)
    return {"version": current.version, "moves": list(ideas.values())[:HINT_MOVES]}


@page.get("/replays/{table}")
async def replay_table(request: Request, table: str, token: Token, player: Player, host: TheHost) -> JSONResponse:
    snapshot = await host.read(table)
    current, names, _ = snapshot
    request.app.state.rates.analyses.take(request.scope)
    laid_open = await asyncio.to_thread(replay, await _read(Game.from_record, record(snapshot)))
    seat = current.seat_of(player)
    with suppress(RefusalError):
        seat = seat_for(current, token)
    own = None if current.options.shared_device else seat
    return JSONResponse(laid_open | {"table": table, "seats": seat_states(current, names), "seat": own})


@page.post("/replays")
async def replay_record(request: Request) -> JSONResponse:
    """The body is the file's own bytes, since only the reader knows its encodings."""
    request.app.state.rates.analyses.take(request.scope)
    return JSONResponse(await asyncio.to_thread(replay, await _read(open_record, await request.body())))


@page.post("/reviews")
async def review(request: Request, body: Opened, player: Player, host: TheHost) -> JSONResponse:
    """Ask again, every second or so, until its `status` is `done`."""
    text = await body.text(host)
    await _check_not_rated(host, player, text)
    analyst: Analyst = request.app.state.analyst

    async def open_it() -> Game:
        request.app.state.rates.reviews.take(request.scope)
        return await body.game(text)

    answer = await analyst.review(text, open_it)
    if answer["status"] == "done":
        request.app.state.rates.analyses.take(request.scope)
        answer["previews"] = await asyncio.to_thread(_previews, await body.game(text), answer["review"]["moves"])
    return JSONResponse(answer)


@page.post("/practice", status_code=201)
async def practise(request: Request, body: Practice, caller: TheCaller, host: TheHost) -> Ticket:
    request.app.state.rates.tables.take(request.scope)
    text = await body.text(host)
    await _check_not_rated(host, caller.player, text)
    game = await body.game(text)
    moment = await asyncio.to_thread(_after, game, body.moves)
    if body.seat >= game.players or moment is None or moment.phase == "over":
        raise RefusalError("invalid_request", "A practice game starts at a seat and a moment of the record's play.")
    position = moment.view(body.seat).guess().position()
    seats: list[SeatPlan] = [{} if seat == body.seat else {"bot": body.level} for seat in range(game.players)]
    plan = Created(position["seed"], Options(), seats, caller.player, position)
    return await joining.create(host, plan, caller, {caller.player: body.name})


@page.post("/analysis")
async def analyse_board(request: Request, body: Board, player: Player, host: TheHost) -> dict[str, Any]:
    await _check_not_rated(host, player)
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
        _check_filled_in(view)
    except InvalidPositionError as error:
        raise RefusalError("impossible_position", str(error), fault=error.fault, **error.facts) from None
    marks = warnings(view, [False] * len(view.hand_sizes))
    return {"view": view.to_dict(), "moves": await _advise(request, view), **marks}


def _check_filled_in(view: View) -> None:
    """The rules can play on from these, but on the board they mean that a card was left out."""
    for number, row in enumerate(view.rows, 1):
        if is_one_species(row) and view.draw_count:
            raise InvalidPositionError(
                f"row {number} holds one species, and would have been refilled", fault="one_species", row=number
            )
    for seat, collection in enumerate(view.collections):
        if not collection:
            raise InvalidPositionError(
                f"the collection of seat {seat} is empty, and each starts with a card", fault="no_collection", seat=seat
            )


def _after(game: Game, moves: int) -> Game | None:
    """The game after that many of its moves."""
    if moves == len(game.moves):
        return game
    return next((decision.before for index, decision in enumerate(decisions(game)) if index == moves), None)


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


async def _read(reader: Callable[[str | bytes], T], source: str | bytes) -> T:
    try:
        return await asyncio.to_thread(reader, source)
    except RecordError as error:
        raise RefusalError(
            "bad_record",
            str(error),
            line=error.line if error.names_a_line else None,
            text=one_line(error.text[:QUOTED_LENGTH]) + "…" * (len(error.text) > QUOTED_LENGTH),
            causes={"en": error.cause, "zh": in_chinese(error)},
        ) from None


async def _check_not_rated(host: Host, player: str, text: str | None = None) -> None:
    """Keeps a rated game's position from the engine. The record of a dealt game cannot hold it, so that may pass."""
    if not await host.store.run(visits.in_rated_game, player):
        return
    if text is None or not isinstance((await _read(read_record, text)).record.start, Deal):
        raise RefusalError("in_rated_game", "During your rated game, the engine takes no position that was set up.")
