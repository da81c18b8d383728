"""A packed game as compiled code has it: one record of integers, which it changes in place."""

from typing import Any, TypeAlias

import numpy as np

from cubirds.kernel.packing import FIELDS, PHASES

LAY, REFILL, DRAW, FLOCK, OVER = range(len(PHASES))

State: TypeAlias = Any
"""One record of `STATE`."""

STATE = np.dtype(
    [(name, np.uint64 if name == "rng" else np.int64, size if size > 1 else ()) for name, size in FIELDS.items()]
)


def new_states(number: int) -> Any:
    return np.zeros(number, STATE)


def new_state() -> State:
    """A blank state with room on both sides, so that it shares no cache line with another thread's."""
    return new_states(3)[1]


def states_from(packed: bytes) -> Any:
    """A copy of one or more games from `packing.py`."""
    return np.frombuffer(bytearray(packed), STATE)
