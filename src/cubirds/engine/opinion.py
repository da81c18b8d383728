"""The network's opinion of each move, without search."""

from collections.abc import Sequence

from cubirds.cards.moves import Move
from cubirds.engine.calls import Network, revalue_draws, value_moves
from cubirds.engine.odds import chance_of
from cubirds.kernel.numbering import NUMBERS


def values_of(network: Network, state: bytes, moves: Sequence[Move], exact_draws: int = 0) -> list[float]:
    """The log-odds of winning after each move. For the best `exact_draws` moves, a draw is valued pair by pair."""
    actions = [NUMBERS[move] for move in moves]
    values = value_moves(network, state, actions)
    best = sorted(range(len(moves)), key=lambda place: -values[place])[:exact_draws]
    return revalue_draws(network, state, best, actions, values)


def chances_of(values: Sequence[float]) -> list[float]:
    return [chance_of(value) for value in values]
