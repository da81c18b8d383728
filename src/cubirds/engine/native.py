"""The calls of `calls.py`, made to Numba's machine code. Any thread may make them."""

import numpy as np

from cubirds.engine import draws, policy, rollouts
from cubirds.engine.last_turn import LastTurn
from cubirds.engine.layout import new_workspace
from cubirds.engine.network import Network as Network
from cubirds.engine.weights import shipped as shipped
from cubirds.kernel.state import states_from


def value_moves(network: Network, state: bytes, actions: list[int]) -> list[float]:
    values = np.zeros(len(actions))
    policy.value_moves(network, new_workspace(), states_from(state)[0], np.array(actions, np.int64), values)
    return [*values.tolist()]


def revalue_draws(
    network: Network, state: bytes, places: list[int], actions: list[int], values: list[float]
) -> list[float]:
    numbers, revalued = (np.array(places, np.int64), np.array(actions, np.int64)), np.array(values)
    draws.revalue_draws(network, new_workspace(), states_from(state)[0], *numbers, revalued)
    return [*revalued.tolist()]


def roll_out(
    network: Network, states: bytes, turn: LastTurn, actions: list[int], horizon: int, key: int, deals: range
) -> list[float]:
    """Each move's result on the first deal, then on the second, and so on."""
    results, numbers = np.zeros((len(deals), len(actions))), np.array(actions, np.int64)
    rollouts.roll_out(network, new_workspace(), states_from(states), turn, numbers, horizon, key, deals.start, results)
    return [*results.ravel().tolist()]
