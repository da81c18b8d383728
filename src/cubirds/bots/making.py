"""Making a bot from its name."""

from random import Random

from cubirds.bots import outside
from cubirds.bots.levels import BUILT_IN, COMPILED, Bot, check_name
from cubirds.bots.simple import EasyBot, RandomBot
from cubirds.cards.moves import Move
from cubirds.cards.shuffle import seed_text
from cubirds.kernel.limits import check_seconds, check_threads
from cubirds.rules.view import View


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


class _CompiledBot:
    """Loads the engine at its first move, so that making a bot is always cheap."""

    def __init__(self, name: str, random: Random, seconds: float | None, threads: int) -> None:
        self._name, self._settings = name, (random, seconds, threads)

    def choose(self, view: View) -> Move:
        from cubirds.bots.thinking import BOTS

        return BOTS[self._name](*self._settings).choose(view)
