"""The network's opinion of each move, without search."""

from collections.abc import Sequence

import numpy as np

from cubirds.cards.moves import Move
from cubirds.engine import weights
from cubirds.engine.draws import weigh_draws
from cubirds.engine.layout import new_outlooks
from cubirds.engine.policy import chance_of, weigh
from cubirds.kernel.actions import NUMBERS
from cubirds.kernel.state import State


def values_of(state: State, moves: Sequence[Move], closely: int = 0) -> list[float]:
    """The log-odds of winning after each of some legal moves. For the best `closely`, every draw is looked at."""
    network, outlooks = weights.shipped(int(state["players"])), new_outlooks()
    values, actions = np.zeros(len(moves)), np.array([NUMBERS[move] for move in moves], np.int64)
    weigh(network, outlooks, state, actions, values)
    weigh_draws(network, outlooks, state, np.argsort(-values, kind="stable")[:closely], actions, values)
    return [float(value) for value in values]


def chances_of(values: Sequence[float]) -> list[float]:
    return [chance_of(value) for value in values]
