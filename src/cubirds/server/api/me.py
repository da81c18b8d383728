"""The player behind a `CuBirds-Player` secret: name, rating and games."""

import time
from typing import Annotated

from fastapi import APIRouter, Query
from typing_extensions import TypedDict

from cubirds.server.api import bodies
from cubirds.server.api.bodies import KnownPlayer, Player, TheHall
from cubirds.server.api.joining import check_welcome
from cubirds.server.hall import Hall
from cubirds.server.store import identity
from cubirds.server.tables import chat
from cubirds.server.tables.refusal import RefusalError

router = APIRouter(prefix="/api", responses=bodies.REFUSALS)

_FAR_FUTURE = 1e11


class Games(TypedDict):
    games: list[identity.MyGame]


class Leaderboard(TypedDict):
    players: list[identity.Leader]


@router.get("/me")
async def read_me(player: KnownPlayer, hall: TheHall) -> identity.Profile:
    return await hall.store.run(identity.profile, player)


@router.put("/me")
async def rename_me(body: bodies.NewName, player: KnownPlayer, hall: TheHall) -> identity.Profile:
    await check_welcome(hall, player)
    return await _rename(hall, player, body.name)


@router.delete("/me")
async def erase_me(player: KnownPlayer, hall: TheHall) -> identity.Profile:
    """Erase my name and all that I said. My games stay, since they are other people's too."""
    for table in await hall.store.run(identity.tables_with_chat, player):
        try:
            await hall.change(table, lambda at, now: chat.erase(at, player, now))
        except RefusalError as refusal:
            if refusal.code != "no_such_table":
                raise
    return await _rename(hall, player, None)


@router.get("/me/games")
async def my_open_games(player: KnownPlayer, hall: TheHall) -> Games:
    games = await hall.store.run(identity.games, player, False, _FAR_FUTURE)
    return {"games": sorted(games, key=lambda game: not game["my_turn"])}


@router.get("/me/history")
async def my_history(
    player: KnownPlayer, hall: TheHall, before: Annotated[float, Query(ge=0, le=_FAR_FUTURE)] = _FAR_FUTURE
) -> Games:
    return {"games": await hall.store.run(identity.games, player, True, before)}


@router.get("/leaderboard")
async def read_leaderboard(player: Player, hall: TheHall) -> Leaderboard:
    return {"players": await hall.store.run(identity.leaderboard, player)}


async def _rename(hall: Hall, player: str, name: str | None) -> identity.Profile:
    await hall.store.run(identity.rename, player, name, time.time())
    hall.note_names({player: name})
    return await hall.store.run(identity.profile, player)
