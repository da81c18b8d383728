"""A worker has one thread. So long work goes in steps, and each step waits until the page is waiting for nothing."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

# Long enough for the page to send the call that follows from the last answer.
_PAUSE_SECONDS = 0.01


class Background:
    def __init__(self) -> None:
        self._calls = 0

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """While a call of the page is under way."""
        self._calls += 1
        try:
            yield
        finally:
            self._calls -= 1

    async def turn(self) -> None:
        """A task awaits this before each step. A call must not, since it would wait for itself."""
        await asyncio.sleep(_PAUSE_SECONDS)
        while self._calls:
            await asyncio.sleep(_PAUSE_SECONDS)
