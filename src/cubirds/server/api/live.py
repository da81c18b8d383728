"""The WebSocket that follows a table."""

import asyncio
import contextlib
import json
import time
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from cubirds.server.api.bodies import TheHall
from cubirds.server.hall import Follower, Hall, Snapshot
from cubirds.server.tables import chat
from cubirds.server.tables.aids import aids
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.state import own_secrets, state
from cubirds.server.tables.table import Table
from cubirds.server.tables.tokens import digest, viewer_for

HELLO_SECONDS = 10

router = APIRouter(prefix="/api")


@router.websocket("/tables/{table}/live")
async def live(socket: WebSocket, table: str, hall: TheHall) -> None:
    if not _is_our_origin(socket):
        await socket.close()
        return
    await socket.accept()
    # The other end may go at any moment, and then there is nobody to tell.
    with contextlib.suppress(WebSocketDisconnect):
        try:
            hello = await _hello(socket)
            await _Listener(socket, hello.get("token"), hello.get("page") is True).follow(hall, table)
        except RefusalError as refusal:
            await socket.close(4000 + refusal.status, refusal.code)


def _is_our_origin(socket: WebSocket) -> bool:
    """Any site's page can open a socket. Programs send no Origin."""
    try:
        origin = socket.headers.get("origin")
        return origin is None or urlsplit(origin).netloc.lower() == socket.headers.get("host", "").lower()
    except ValueError:
        return False


async def _hello(socket: WebSocket) -> dict[str, Any]:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = await _receive(socket)
    except TimeoutError:
        hello = None
    if hello is None:
        raise RefusalError("invalid_request", "The first message is a JSON object with a token.")
    if not isinstance(hello.get("token"), str | None):
        raise RefusalError("bad_token", "A token is text.")
    return hello


async def _receive(socket: WebSocket) -> dict[str, Any] | None:
    """The next message, or None if it is not a JSON object."""
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        value = json.loads(message.get("text") or message.get("bytes") or "")
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


class _Listener:
    """It queues nothing: on news it sends what it has not sent yet. So a slow reader costs no memory and no time."""

    def __init__(self, socket: WebSocket, token: str | None, is_page: bool) -> None:
        self.token = token
        self.news = asyncio.Event()
        self._socket = socket
        self._is_page = is_page
        self._pinged = False
        self._gone = False
        self._sent_state: object = None
        self._sent_presence: object = None
        self._sent_seats: list[str] = []
        self._sent_events = 0
        self._sent_chat = 0

    async def follow(self, hall: Hall, table_id: str) -> None:
        viewer_for((await hall.read(table_id)).table, self.token)
        reading = asyncio.create_task(self._read())
        try:
            with hall.follow(table_id, self) as company:
                while await self.news.wait() and not self._gone:
                    self.news.clear()
                    for message in self._unsent(await hall.read(table_id), company):
                        await self._socket.send_json(message)
        finally:
            reading.cancel()

    async def _read(self) -> None:
        try:
            while True:
                if (await _receive(self._socket) or {}).get("type") == "ping":
                    self._pinged = True
                    self.news.set()
        except WebSocketDisconnect:
            self._gone = True
            self.news.set()

    def _unsent(self, snapshot: Snapshot, company: set[Follower]) -> Iterator[dict[str, Any]]:
        table, names = snapshot
        seat, now = viewer_for(table, self.token), time.time()
        # This holds nothing of another seat's held pass or thinking, so those send no message here.
        changes = (table.revision, own_secrets(table, seat), names)
        if changes != self._sent_state:
            message = {"type": "table", **state(table, names, seat, now, self._sent_events)}
            self._sent_state, self._sent_events = changes, table.events
            yield message | {"page": aids(table, seat, now)} if self._is_page else message
        if (presence := _presence(table, company)) != self._sent_presence:
            self._sent_presence = presence
            yield presence
        if self._sent_seats != table.players:
            self._sent_seats, self._sent_chat = table.players, 0  # Messages name seats, and those have changed.
        if self._sent_chat < len(table.chat):
            yield {"type": "chat", "messages": chat.messages(table, self._sent_chat)}
            self._sent_chat = len(table.chat)
        if self._pinged:
            self._pinged = False
            yield {"type": "pong"}


def _presence(table: Table, company: set[Follower]) -> dict[str, Any]:
    hashes = {digest(follower.token) for follower in company if follower.token is not None}
    one_device = table.options.shared_device and bool(hashes)
    return {
        "type": "presence",
        "connected": [bool(seat.bot) or one_device or not hashes.isdisjoint(seat.token_hashes) for seat in table.seats],
        "spectators": sum(follower.token is None for follower in company),
    }
