"""The exact value of drawing two: the network's mean over every pair that can come, in place of its one estimate."""

import math
from typing import Any

from cubirds.engine.network import Network
from cubirds.engine.odds import chance_of
from cubirds.engine.policy import best_flock, lay_in, read_position
from cubirds.kernel.compiler import compiled, inner
from cubirds.kernel.guess import unseen_cards
from cubirds.kernel.numbering import DRAW_TWO
from cubirds.kernel.sets import cards_of, count, total
from cubirds.kernel.state import LAY, State


@compiled
def revalue_draws(network: Network, workspace: Any, game: State, places: Any, actions: Any, values: Any) -> None:
    """Work out `values` again at the given places, wherever the move is a draw or a lay that allows one."""
    if total(game.draw) < 2:
        return  # Some would come from the discard pile, which is no sample of the unseen cards.
    for place in places:
        read_position(network, workspace, game)
        if actions[place] == DRAW_TWO:
            values[place] = _drawing(network, workspace, game, game.hands[game.seat], game.known[game.seat])
        elif game.phase == LAY:
            hand, known, taken = lay_in(workspace[0], game, actions[place])
            if not taken:
                declining = best_flock(network, workspace, game, hand, known)[1]
                values[place] = max(_drawing(network, workspace, game, hand, known), declining)


@inner
def _drawing(network: Network, workspace: Any, game: State, hand: int, known: int) -> float:
    unseen = unseen_cards(game)
    won = lost = 1e-6  # So that the odds are finite, and a win that needs no cards comes first.
    for first in range(8):
        for second in range(first, 8):
            ways = count(unseen, first) * (count(unseen, first) - 1 if first == second else 2 * count(unseen, second))
            if ways > 0:
                drawn = cards_of(first, 1) + cards_of(second, 1)
                chance = chance_of(best_flock(network, workspace, game, hand + drawn, known)[1])
                won, lost = won + ways * chance, lost + ways * (1 - chance)
    return math.log(won / lost)
