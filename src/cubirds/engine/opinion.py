"""The network's opinion of each move, without search."""

from collections.abc import Sequence

import numpy as np

from cubirds.cards.moves import Move
from cubirds.engine.draws import revalue_draws
from cubirds.engine.layout import new_workspace
from cubirds.engine.network import Network
from cubirds.engine.policy import chance_of, value_moves
from cubirds.kernel.actions import NUMBERS
from cubirds.kernel.state import State


def values_of(network: Network, state: State, moves: Sequence[Move], exact_draws: int = 0) -> list[float]:
    """The log-odds of winning after each move. For the best `exact_draws` moves, a draw is valued pair by pair."""
    workspace = new_workspace()
    values, actions = np.zeros(len(moves)), np.array([NUMBERS[move] for move in moves], np.int64)
    value_moves(network, workspace, state, actions, values)
    revalue_draws(network, workspace, state, np.argsort(-values, kind="stable")[:exact_draws], actions, values)
    return [float(value) for value in values]


def chances_of(values: Sequence[float]) -> list[float]:
    return [chance_of(value) for value in values]
