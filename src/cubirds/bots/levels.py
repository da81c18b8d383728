"""Bots by name."""

from random import Random
from typing import Protocol

from cubirds.bots import outside
from cubirds.bots.simple import EasyBot, RandomBot
from cubirds.cards.errors import CuBirdsError, quote
from cubirds.cards.moves import Move
from cubirds.cards.shuffle import seed_text
from cubirds.kernel.limits import check_seconds, check_threads
from cubirds.rules.view import View

LEVELS = ("random", "easy", "normal", "hard", "expert")
COMPILED = ("hard", "normal", "expert", "flat")  # In the order in which they are warmed up.
BUILT_IN = (*LEVELS, "flat")
# About the most that `expert`'s fixed work takes on a quick core. Against people it has this long on any core.
EXPERT_SECONDS = 0.25


class Bot(Protocol):
    def choose(self, view: View) -> Move | str: ...


def make(name: str, seed: int | str | None = None, seconds: float | None = None, *, threads: int = 1) -> Bot:
    """A bot by its name. Without `seconds`, the same seed and the same views give a built-in bot the same moves."""
    check_name(name)
    check_seconds(seconds)
    check_threads(threads)
    random = Random(None if seed is None else seed_text(seed))
    if name in COMPILED:
        return _CompiledBot(name, random, seconds, threads)
    if name in BUILT_IN:
        return (RandomBot if name == "random" else EasyBot)(random)
    own_seed = seed if isinstance(seed, int) else random.getrandbits(31)
    if name.startswith(outside.EXEC):
        return outside.ExecBot(name, own_seed)
    bot: Bot = outside.load_class(name)()
    if hasattr(bot, "start"):
        bot.start(own_seed)
    return bot


def check_name(name: str) -> None:
    if not isinstance(name, str) or not (name in BUILT_IN or name.startswith(outside.EXEC) or outside.is_class(name)):
        known = ", ".join(BUILT_IN)
        raise CuBirdsError(f"there is no bot {quote(name)}: give one of {known}, package.module:Class or exec:COMMAND")


class _CompiledBot:
    """Loads the engine at its first move, so that making a bot is always cheap."""

    def __init__(self, name: str, random: Random, seconds: float | None, threads: int) -> None:
        self._name, self._settings = name, (random, seconds, threads)

    def choose(self, view: View) -> Move:
        from cubirds.bots.thinking import BOTS

        return BOTS[self._name](*self._settings).choose(view)
