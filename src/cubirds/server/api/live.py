"""The WebSocket that follows a table."""

import asyncio
import time
from collections.abc import Iterator
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from cubirds.server.api.bodies import TheHall
from cubirds.server.api.sockets import receive, serve
from cubirds.server.hall import Hall, Room, Snapshot
from cubirds.server.limits import limits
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
    async def work() -> None:
        hello = await _hello(socket)
        await _Listener(socket, hello.get("token"), hello.get("page") is True).follow(hall, table)

    await serve(socket, work)


async def _hello(socket: WebSocket) -> dict[str, Any]:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = await receive(socket)
    except TimeoutError:
        hello = None
    if hello is None:
        raise RefusalError("invalid_request", "The first message is a JSON object with a token.")
    if not isinstance(hello.get("token"), str | None):
        raise RefusalError("bad_token", "A token is text.")
    return hello


class _Listener:
    """It queues nothing: on news it sends what it has not sent yet. So a slow reader costs no memory and no time."""

    def __init__(self, socket: WebSocket, token: str | None, is_page: bool) -> None:
        self.token_hash = None if token is None else digest(token)
        self.news = asyncio.Event()
        self._token = token
        self._socket = socket
        self._is_page = is_page
        self._pinged = False
        self._ending: Exception | None = None
        self._sent_state: object = None
        self._sent_presence: object = None
        self._sent_speakers: object = None
        self._sent_events = 0
        self._sent_chat = 0

    async def follow(self, hall: Hall, table_id: str) -> None:
        seat = viewer_for((await hall.read(table_id)).table, self._token)
        if seat is None and hall.company_here(table_id).spectators >= limits().spectators:
            raise RefusalError("too_many_requests", "This table has all the spectators it can take.")
        reading = asyncio.create_task(self._read())
        try:
            with hall.follow(table_id, self) as room:
                while await self.news.wait():
                    if self._ending:
                        raise self._ending
                    self.news.clear()
                    for message in self._unsent(await hall.read(table_id, latest=False), room):
                        await self._socket.send_text(to_json(message).decode())
        finally:
            reading.cancel()
            self._ending = None  # Its traceback holds this listener and its socket, in a cycle.

    async def _read(self) -> None:
        try:
            while True:
                if (await receive(self._socket) or {}).get("type") == "ping":
                    self._pinged = True
                    self.news.set()
        except (WebSocketDisconnect, RefusalError) as ending:
            self._ending = ending
            self.news.set()

    def _unsent(self, snapshot: Snapshot, room: Room) -> Iterator[dict[str, Any]]:
        table, names = snapshot
        seat, now = viewer_for(table, self._token), time.time()
        # This holds nothing of another seat's held pass or thinking, so those send no message here.
        changes = (table.revision, own_secrets(table, seat), names)
        if changes != self._sent_state:
            message = {"type": "table", **state(table, names, seat, now, self._sent_events)}
            self._sent_state, self._sent_events = changes, table.events
            yield message | {"page": aids(table, seat, now)} if self._is_page else message
        if (presence := _presence(table, room)) != self._sent_presence:
            self._sent_presence = presence
            yield presence
        if self._sent_speakers != (speakers := (table.players, len(table.seats), table.erasures)):
            self._sent_speakers, self._sent_chat = speakers, 0  # Messages that were sent have changed.
        if self._sent_chat < len(table.chat):
            yield {"type": "chat", "messages": chat.messages(table, self._sent_chat)}
            self._sent_chat = len(table.chat)
        if self._pinged:
            self._pinged = False
            yield {"type": "pong"}


def _presence(table: Table, room: Room) -> dict[str, Any]:
    hashes, spectators = room.here.plus(room.elsewhere)
    one_device = table.options.shared_device and bool(hashes)
    connected = [bool(seat.bot) or one_device or not hashes.isdisjoint(seat.token_hashes) for seat in table.seats]
    return {"type": "presence", "connected": connected, "spectators": spectators}
