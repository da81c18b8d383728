"""What a bot is, and the names that bots go by."""

from typing import Protocol

from cubirds.bots import outside
from cubirds.cards.errors import CuBirdsError, quote
from cubirds.cards.moves import Move
from cubirds.rules.game import View

LEVELS = ("random", "easy", "normal", "hard", "expert")
COMPILED = ("hard", "normal", "expert", "flat")  # In the order in which they are warmed up.
WITH_NETWORK = ("normal", "hard", "expert")
BUILT_IN = (*LEVELS, "flat")
# About the most that `expert`'s fixed work takes on a quick core. Against people it has this long on any core.
EXPERT_SECONDS = 0.25


class Bot(Protocol):
    def choose(self, view: View) -> Move | str: ...


def check_name(name: str) -> None:
    if not isinstance(name, str) or not (name in BUILT_IN or name.startswith(outside.EXEC) or outside.is_class(name)):
        known = ", ".join(BUILT_IN)
        raise CuBirdsError(f"there is no bot {quote(name)}: give one of {known}, package.module:Class or exec:COMMAND")
