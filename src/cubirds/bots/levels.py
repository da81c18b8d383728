"""The built-in bots, by name."""

from random import Random
from typing import Protocol

from cubirds.bots.simple import EasyBot, RandomBot
from cubirds.cards.errors import CuBirdsError, quote
from cubirds.cards.moves import Move
from cubirds.rules.view import View

LEVELS = ("random", "easy")


class Bot(Protocol):
    def choose(self, view: View) -> Move | str: ...


def make(name: str, seed: int | str | None = None, seconds: float | None = None) -> Bot:
    """A bot by its name. The same seed and the same views give the same moves."""
    if name not in LEVELS:
        raise CuBirdsError(f"there is no bot {quote(name)}: the levels are {', '.join(LEVELS)}")
    return (RandomBot if name == "random" else EasyBot)(Random(seed))
