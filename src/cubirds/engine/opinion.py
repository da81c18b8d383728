"""The network's opinion of each move, without search."""

from collections.abc import Sequence

from cubirds.cards.moves import Move
from cubirds.engine.calls import Network, value_moves
from cubirds.engine.history import past_turns
from cubirds.engine.odds import chance_of
from cubirds.kernel.numbering import NUMBERS
from cubirds.kernel.packing import pack_view
from cubirds.rules.game import View


def values_of(network: Network, view: View, moves: Sequence[Move], exact_draws: int = 0) -> list[float]:
    """The log-odds of winning after each move. For the best `exact_draws` moves, a draw is valued pair by pair."""
    return value_moves(network, pack_view(view), past_turns(view), [NUMBERS[move] for move in moves], exact_draws)


def chances_of(values: Sequence[float]) -> list[float]:
    return [chance_of(value) for value in values]
