"""Most requests are moves, and finding their route and their parameters costs FastAPI more than the game does.

So a well-formed move goes straight to its function. Anything else takes the usual way, which says what is wrong.
"""

import re

from fastapi import Request
from pydantic import ValidationError
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cubirds.server.api.bodies import NewMove
from cubirds.server.api.tables import make_move

_MOVES = re.compile(r"/api/tables/(\w+)/moves")
_JSON = (b"content-type", b"application/json")


class Shortcut:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("method") == "POST" and _JSON in scope["headers"] and _MOVES.fullmatch(scope["path"])
        if not path:
            await self._app(scope, receive, send)
            return
        unread = [await receive()]
        if body := _whole_move(unread[0]):
            answer = await make_move(Request(scope), path[1], body)
            await answer(scope, receive, send)
            return

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send)


def _whole_move(message: Message) -> NewMove | None:
    try:
        return None if message.get("more_body") else NewMove.model_validate_json(message.get("body", b""))
    except ValidationError:
        return None
