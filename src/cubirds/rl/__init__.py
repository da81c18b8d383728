"""Environments for PettingZoo and Gymnasium. What `docs/programming/learning.md` lists is public."""

import contextlib
from typing import TYPE_CHECKING

from cubirds.cards.extras import needing
from cubirds.rl.encoding import LAYOUT, MOST_TURNS, MOVES, action_mask, observe

if TYPE_CHECKING:
    from cubirds.rl.aec import CuBirdsAEC

__all__ = ["LAYOUT", "MOVES", "action_mask", "env", "observe"]


def env(players: int = 2, render_mode: str | None = None, max_turns: int = MOST_TURNS) -> "CuBirdsAEC":
    """A PettingZoo AEC environment, with an agent a seat."""
    with needing("rl"):
        from cubirds.rl.aec import CuBirdsAEC
    return CuBirdsAEC(players, render_mode, max_turns)


with contextlib.suppress(ModuleNotFoundError):
    import gymnasium

    gymnasium.register(
        "CuBirds-v0", "cubirds.rl.single:CuBirdsEnv", vector_entry_point="cubirds.rl.vector:CuBirdsVector"
    )
