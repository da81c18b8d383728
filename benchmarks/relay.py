"""The load benchmark's yardstick: the same libraries, one durable write and two pushes a move, and no game.

Run as `python -m benchmarks.relay FILE_OR_URL`.
"""

import asyncio
import contextlib
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from sqlalchemy import Column, Double, Engine, Integer, MetaData, Table, Text, insert

from cubirds.server.addresses import listen
from cubirds.server.run import allow_many_sockets, rest_the_collector
from cubirds.server.store.database import open_database
from cubirds.server.store.postgres import CONNECTIONS

MOVES = Table(
    "relayed",
    MetaData(),
    Column("table_id", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("time", Double),
    Column("move", Text),
)


class NewMove(BaseModel):
    move: str
    version: int


def make_app(engine: Engine) -> FastAPI:
    app, threads = FastAPI(), ThreadPoolExecutor(1 if engine.name == "sqlite" else CONNECTIONS)
    sockets: list[dict[int, WebSocket]] = []
    statement = insert(MOVES)

    def write(row: dict[str, Any]) -> None:
        with engine.begin() as connection:
            connection.execute(statement, row)

    def state(version: int, seat: int) -> dict[str, Any]:
        legal = ["pass"] if version % 2 == seat else []
        return {"type": "table", "version": version, "result": None, "view": {"legal": legal}}

    @app.get("/api/health")
    async def health() -> None:
        pass

    @app.post("/api/tables")
    async def create() -> dict[str, str]:
        sockets.append({})
        return {"table": str(len(sockets) - 1), "token": "0"}

    @app.post("/api/tables/{table}/join")
    async def join(table: str) -> dict[str, str]:
        return {"table": table, "token": "1"}

    @app.post("/api/tables/{table}/moves")
    async def move(table: int, body: NewMove) -> JSONResponse:
        row = {"table_id": table, "number": body.version, "time": time.time(), "move": body.move}
        await asyncio.get_running_loop().run_in_executor(threads, write, row)
        for seat, socket in list(sockets[table].items()):
            await socket.send_json(state(body.version + 1, seat))
        return JSONResponse(state(body.version + 1, 0))

    @app.websocket("/api/tables/{table}/live")
    async def live(socket: WebSocket, table: int) -> None:
        await socket.accept()
        seat = int((await socket.receive_json())["token"])
        sockets[table][seat] = socket
        with contextlib.suppress(WebSocketDisconnect):
            await socket.send_json(state(0, seat))
            await socket.receive_text()
        del sockets[table][seat]

    return app


def main(database: str) -> None:
    allow_many_sockets()
    with listen("127.0.0.1", 0) as listener, open_database(database) as engine:
        MOVES.create(engine)
        print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
        config = uvicorn.Config(
            make_app(engine), http="h11", log_level="error", access_log=False, ws_per_message_deflate=False
        )
        rest_the_collector()
        uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main(sys.argv[1])
