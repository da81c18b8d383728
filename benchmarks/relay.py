"""The load benchmark's yardstick: FastAPI and `sqlite3`, one durable write and two pushes a move, and no game.

Run as `python -m benchmarks.relay FILE`.
"""

import asyncio
import contextlib
import json
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor

import uvicorn
from fastapi import FastAPI, Request, Response, WebSocket, WebSocketDisconnect

from cubirds import Game

# Each message is about as large as a real one. Only the seat to move has a legal move.
_VIEW = Game.new(2, seed=7).view(0).to_dict()
_VIEWS: tuple[object, object] = (_VIEW, _VIEW | {"legal": []})


def _state(version: int, seat: int) -> str:
    return json.dumps({"type": "table", "version": version, "result": None, "view": _VIEWS[(version + seat) % 2]})


def make_app(database: sqlite3.Connection) -> FastAPI:
    app, writer = FastAPI(), ThreadPoolExecutor(1)
    sockets: list[dict[int, WebSocket]] = []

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
    async def move(table: int, request: Request) -> Response:
        body = await request.json()
        write = ("INSERT INTO moves VALUES (?, ?, ?)", (table, body["version"], body["move"]))
        await asyncio.get_running_loop().run_in_executor(writer, database.execute, *write)
        for seat, socket in list(sockets[table].items()):
            await socket.send_text(_state(body["version"] + 1, seat))
        return Response(_state(body["version"] + 1, 0), media_type="application/json")

    @app.websocket("/api/tables/{table}/live")
    async def live(socket: WebSocket, table: int) -> None:
        await socket.accept()
        seat = int((await socket.receive_json())["token"])
        sockets[table][seat] = socket
        with contextlib.suppress(WebSocketDisconnect):
            await socket.send_text(_state(0, seat))
            await socket.receive_text()
        del sockets[table][seat]

    return app


def main(path: str) -> None:
    database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (id, n, move)")
    config = uvicorn.Config(make_app(database), port=0, log_level="error", ws_per_message_deflate=False)
    listener = config.bind_socket()
    listener.listen()
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main(sys.argv[1])
