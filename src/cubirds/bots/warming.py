"""Getting the compiled levels ready without making anybody wait. Internal."""

from cubirds.bots.levels import LEVELS


def is_ready(level: str) -> bool:
    """Whether this level can choose a move without compiling or loading anything."""
    return level in LEVELS


def warm_up() -> None:
    """Block until every level is ready."""
