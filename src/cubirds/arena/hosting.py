"""A bot's Python class, kept in a process of its own, where it can hang or crash without taking the match with it."""

import os
import pickle
import sys
import traceback
from pathlib import Path
from typing import Any

from cubirds.bots import make
from cubirds.bots.lifeline import end_with_parent, take_standard_input
from cubirds.bots.outside import load_class
from cubirds.bots.program import LONGEST_LINE, BotError, Program
from cubirds.cards.errors import CuBirdsError, quote
from cubirds.cards.moves import Move
from cubirds.formats.record import one_line
from cubirds.rules.game import View

LOAD_SECONDS = 120


class BotProcess:
    """The process lasts from game to game, since importing a bot may be slow. The bot is made anew for each."""

    def __init__(self, name: str, seconds: float) -> None:
        self._name, self._seconds = name, seconds
        self._program: Program | None = None

    def load(self) -> None:
        if self._program is None or not self._program.kill.alive:
            self._program = Program([sys.executable, "-m", __name__], self._name)
            self._ask("load", self._name, max(LOAD_SECONDS, self._seconds))

    def start(self, seed: int) -> None:
        self.load()
        self._ask("start", seed, self._seconds)

    def choose(self, view: View) -> str:
        return self._ask("choose", view, self._seconds)

    def end(self, view: View) -> None:
        if self._program and self._program.kill.alive:
            self._ask("end", view, self._seconds)

    def close(self) -> None:
        if self._program:
            self._program.close()

    def _ask(self, request: str, argument: object, seconds: float) -> str:
        assert self._program
        self._program.tell(pickle.dumps((request, argument)))
        status, _, text = self._program.answer(seconds).partition(" ")
        if status != "ok":
            raise BotError(text)
        return text


def _serve() -> None:
    # With a moment's grace, so that a bot that is not stuck can close its files.
    requests = end_with_parent(take_standard_input(), grace_seconds=2)
    # The bot's own prints go to standard error.
    answers = os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    name, bot = "", None
    for request, argument in requests:
        answer: Any = ""
        try:
            if request == "load":
                load_class(name := argument)
            elif request == "start":
                bot = None
                bot = make(name, argument)
            elif request == "choose" and bot is not None:
                answer = bot.choose(argument)
            elif hasattr(bot, "end"):
                bot.end(argument)  # type: ignore[union-attr]
            line = f"ok {answer}" if isinstance(answer, str | Move) else f"failed answered {quote(answer)}, not a move"
        except Exception as error:
            line = f"failed {_describe(error, request)}"
        answers.write(one_line(line).encode()[: LONGEST_LINE - 1] + b"\n")


def _describe(error: Exception, request: str) -> str:
    if request == "load" and isinstance(error, CuBirdsError):
        return str(error)
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"raised {type(error).__name__} at {Path(place.filename).name}:{place.lineno}: {error}"


if __name__ == "__main__":
    _serve()
