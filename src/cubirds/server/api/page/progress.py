"""The routes of a player's progress. Each is told the day by the player's own calendar."""

import asyncio
from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import Field

from cubirds.coach.judge import VERDICTS
from cubirds.coach.progress import mistakes
from cubirds.coach.progress.days import check_day
from cubirds.coach.progress.kept import Kept
from cubirds.coach.progress.puzzles import PuzzleResult, note_puzzle
from cubirds.coach.progress.summary import Progress, summary
from cubirds.server.analyst import Analyst
from cubirds.server.api.callers import KnownPlayer, TheHost
from cubirds.server.api.page.replays import Opened
from cubirds.server.fair_play import check_not_rated
from cubirds.server.host import Host
from cubirds.server.store import progress

router = APIRouter(prefix="/progress")


async def _today(today: str) -> str:
    check_day(today)
    return today


Today = Annotated[str, Depends(_today)]


class FailedMoment(Opened):
    move: int = Field(ge=0)


@router.get("")
async def read_progress(today: Today, player: KnownPlayer, host: TheHost) -> Progress:
    return summary(await host.store.run(progress.read, player), today)


@router.post("/puzzles")
async def note_a_puzzle(
    request: Request, result: PuzzleResult, today: Today, player: KnownPlayer, host: TheHost
) -> Progress:
    request.app.state.rates.analyses.take(request.scope)
    return summary(await _change(host, player, lambda kept: note_puzzle(kept, result, today)), today)


@router.post("/mistakes", status_code=204)
async def keep_mistake(request: Request, body: FailedMoment, today: Today, player: KnownPlayer, host: TheHost) -> None:
    request.app.state.rates.analyses.take(request.scope)
    text = await body.text(host)
    await check_not_rated(host, player, text)
    before, played, _ = await asyncio.to_thread(mistakes.decision_at, await body.game(text), body.move)
    analyst: Analyst = request.app.state.analyst
    ranked = await analyst.ranked(view := before.view(before.to_move))
    answers = [move for move, chance in ranked if ranked[0][1] - chance < VERDICTS[-1][1]]
    mistake = mistakes.mistake_of(view, played, answers, today)
    await _change(host, player, lambda kept: mistakes.keep_mistake(kept, mistake))


async def _change(host: Host, player: str, changed: Callable[[Kept], Kept]) -> Kept:
    return await host.store.run(progress.change, player, changed)
