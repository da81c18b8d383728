"""Computer players. A bot is any object whose `choose(view)` returns a Move or its text."""

from cubirds.bots.levels import LEVELS, Bot
from cubirds.bots.making import make

__all__ = ["LEVELS", "Bot", "make"]
