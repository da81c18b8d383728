"""A packed game: one record of integers, which compiled code changes in place."""

from collections.abc import Sequence
from random import Random
from typing import Any, TypeAlias

import numpy as np

from cubirds.cards.position import Position
from cubirds.cards.species import ORDER
from cubirds.kernel.sets import EACH, from_counts, pack
from cubirds.rules.game import View, memory_of
from cubirds.rules.guess import guess
from cubirds.rules.validity import check_position

PHASES = ("lay", "refill", "draw", "flock", "over")
LAY, REFILL, DRAW, FLOCK, OVER = range(len(PHASES))
MOST_PLAYERS = 5

State: TypeAlias = Any
"""One record of `STATE`."""

STATE = np.dtype(
    [
        ("rows", np.int64, 4),
        ("offsets", np.int64, 4),  # A row's order: for each of its species, the number of cards left of that run.
        ("hands", np.int64, MOST_PLAYERS),
        ("collections", np.int64, MOST_PLAYERS),
        ("draw", np.int64),  # A set like the others: a card is picked from it at random when one is needed.
        ("discard", np.int64),
        ("known", np.int64, MOST_PLAYERS),
        ("discard_known", np.int64),
        ("face_down", np.int64, MOST_PLAYERS),  # The cards in the discard pile that only this seat saw go there.
        ("possible", np.int64, MOST_PLAYERS),  # For each species, how many of a seat's hidden cards can be of it.
        ("players", np.int64),
        ("seat", np.int64),
        ("phase", np.int64),
        ("refill_row", np.int64),  # From 0.
        ("winners", np.int64),  # A byte a seat: 1 for a winner.
        ("rng", np.uint64),  # The state of this game's own random number generator.
    ]
)


def new_states(number: int) -> Any:
    return np.zeros(number, STATE)


def new_state() -> State:
    """A blank state with room on both sides, so that it shares no cache line with another thread's."""
    return new_states(3)[1]


def packed(position: Position, hidden: Sequence[Sequence[str]]) -> State:
    """A position, and what each seat's hidden cards cannot be, as `Memory.hidden` has it."""
    state, players = new_state(), len(position.hands)
    state["rows"] = [pack(row) for row in position.rows]
    state["offsets"] = [from_counts([max(row.find(letter), 0) for letter in ORDER]) for row in position.rows]
    for name in ("hands", "collections", "known"):
        state[name][:players] = [pack(cards) for cards in getattr(position, name)]
    for name in ("draw", "discard", "discard_known"):
        state[name] = pack(getattr(position, name))
    state["possible"][:players] = [len(cards) * EACH - pack("".join(cards)) for cards in hidden]
    state["players"], state["seat"], state["phase"] = players, position.to_move, PHASES.index(position.phase)
    state["refill_row"] = (position.refill_row or 1) - 1
    state["winners"] = from_counts(seat in position.winners for seat in range(players))
    return state


def fitting_position(view: View) -> Position:
    """One of the positions that fit a view: always the same one."""
    position = guess(view, memory_of(view), Random(0))
    check_position(position)  # Compiled code checks no bounds, and anybody can build a View.
    return position


def state_of(view: View, position: Position | None = None) -> State:
    """The fitting position, with all that the player to move and the others can remember."""
    memory = memory_of(view)
    state = packed(position or fitting_position(view), memory.hidden_from_others)
    state["face_down"][view.to_move] = pack(memory.discarded) - state["discard_known"]
    return state
