"""The server under load, beside a bare relay. Run it on a quiet machine, as `python -m benchmarks.load --help` says."""

import asyncio
import gc
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated, NamedTuple

import psutil
import typer

from benchmarks.archive import store_finished_games
from benchmarks.crowd import Crowd
from cubirds.bots.warming import warm_up
from cubirds.server.run import allow_many_sockets

PACE = 200
EXPERT_TABLES = 8
# A server loads its engine during its first seconds, which is no cost of a move.
LOADING_SECONDS = 3
SERVER = ["cubirds", "serve", "--port", "0", "--database"]
RELAY = ["benchmarks.relay"]


class Site(NamedTuple):
    crowd: Crowd
    process: psutil.Process
    tasks: asyncio.TaskGroup
    start_seconds: float

    @property
    def megabytes(self) -> float:
        return self.process.memory_info().rss / 1e6


class _DoneError(Exception):
    """Ends the players, who would go on for ever."""


@asynccontextmanager
async def site(module: list[str], database: Path, tables: int) -> AsyncIterator[Site]:
    """A server process with this many tables open, each with two sockets."""
    began, env = time.perf_counter(), os.environ | {"CUBIRDS_RATE_LIMITS": "off"}
    with subprocess.Popen([sys.executable, "-m", *module, database], stdout=subprocess.PIPE, text=True, env=env) as run:
        try:
            assert run.stdout
            crowd = Crowd(int(re.findall(r":(\d+)/", run.stdout.readline())[0]))
            await crowd.request("GET", "/health")
            start_seconds = time.perf_counter() - began
            async with asyncio.TaskGroup() as tasks:
                for _ in range(tables):
                    tasks.create_task(crowd.keep_a_table())
                while crowd.seated < tables:
                    await asyncio.sleep(0.1)
                gc.freeze()
                yield Site(crowd, process := psutil.Process(run.pid), tasks, start_seconds)
                process.suspend()  # So that neither side has anything to say about the other's going.
                raise _DoneError
        except* _DoneError:
            pass
        finally:
            run.kill()


async def measure(crowd: Crowd, seconds: float, pace: float | None) -> tuple[float, float]:
    """Moves a second, and the 95th percentile in milliseconds from a move to the opponent's push."""
    crowd.pace = pace
    crowd.go.set()
    await asyncio.sleep(2)
    crowd.delays.clear()
    moves, began = crowd.moves, time.perf_counter()
    await asyncio.sleep(seconds)
    return (crowd.moves - moves) / (time.perf_counter() - began), statistics.quantiles(crowd.delays, n=20)[-1] * 1000


async def speed(folder: Path, tables: int, seconds: float, rounds: int) -> None:
    async def flat_out(name: str, module: list[str], number: int) -> tuple[float, float]:
        async with site(module, folder / f"{name}-{number}", tables) as server:
            await measure(server.crowd, LOADING_SECONDS, None)
            used, moves = sum(server.process.cpu_times()[:2]), server.crowd.moves
            rate, _ = await measure(server.crowd, seconds, None)
            cost = (sum(server.process.cpu_times()[:2]) - used) / (server.crowd.moves - moves) * 1e6
            print(f"{name:8} {rate:6.0f} moves a second, {cost:5.0f} µs of processor a move, {server.megabytes:.0f} MB")
            return rate, cost

    pairs = [(await flat_out("relay", RELAY, n), await flat_out("cubirds", SERVER, n)) for n in range(rounds)]
    for figure, name in enumerate(("rate", "processor time")):
        ratios = [ours[figure] / theirs[figure] for theirs, ours in pairs]
        print(f"{name}: {statistics.median(ratios):.2f} times the relay's ({min(ratios):.2f} to {max(ratios):.2f})")


async def delay(folder: Path, tables: int, seconds: float) -> None:
    async with site(RELAY, folder / "relay", tables) as relay:
        print("relay    {:.0f} moves a second, p95 {:.1f} ms".format(*await measure(relay.crowd, seconds, PACE)))
    async with site(SERVER, folder / "games", tables) as server:
        print("cubirds  {:.0f} moves a second, p95 {:.1f} ms".format(*await measure(server.crowd, seconds, PACE)))
        for _ in range(EXPERT_TABLES):
            server.tasks.create_task(server.crowd.keep_a_table("bot:expert"))
        rate, p95 = await measure(server.crowd, seconds, PACE)
        print(f"with {EXPERT_TABLES} experts that never rest  {rate:.0f} moves a second, p95 {p95:.1f} ms")


async def archive(folder: Path, tables: int, seconds: float, games: int) -> None:
    for stored in (0, games):
        database = folder / f"stored-{stored}"
        store_finished_games(database, stored)
        size = database.stat().st_size / 1e6
        async with site(SERVER, database, tables) as server:
            _, p95 = await measure(server.crowd, seconds, PACE)
            lobby = []
            for _ in range(50):
                began = time.perf_counter()
                await server.crowd.request("GET", "/lobby")
                lobby.append((time.perf_counter() - began) * 1000)
            print(
                f"{stored:7,} games, {size:5.0f} MB on disk: start {server.start_seconds:.2f} s, "
                f"lobby {statistics.median(lobby):.1f} ms, move p95 {p95:.1f} ms, {server.megabytes:.0f} MB"
            )


async def memory(folder: Path, tables: int, seconds: float) -> None:
    async with site(SERVER, folder / "games", tables) as server:
        for _ in range(10):
            await measure(server.crowd, seconds, None)
            print(f"{server.crowd.moves:9,} moves, {server.crowd.games:6,} games finished, {server.megabytes:.0f} MB")


def main(
    part: Annotated[str, typer.Argument(help="speed, delay, archive or memory")],
    tables: int = 1000,
    seconds: Annotated[float, typer.Option(help="The length of each measurement; memory makes ten.")] = 10,
    rounds: Annotated[int, typer.Option(help="For speed: how often relay and server take turns.")] = 3,
    games: Annotated[int, typer.Option(help="For archive: the finished games to store.")] = 100_000,
) -> None:
    allow_many_sockets()
    warm_up()
    with tempfile.TemporaryDirectory(dir=".") as name:
        folder = Path(name)
        parts = {
            "speed": lambda: speed(folder, tables, seconds, rounds),
            "delay": lambda: delay(folder, tables, seconds),
            "archive": lambda: archive(folder, tables, seconds, games),
            "memory": lambda: memory(folder, tables, seconds),
        }
        if part not in parts:
            raise typer.BadParameter(f"the parts are {', '.join(parts)}")
        asyncio.run(parts[part]())


if __name__ == "__main__":
    typer.run(main)
