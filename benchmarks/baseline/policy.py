"""The baseline's move: it tries each lay, with and without the draw, and with each flock."""

from typing import Any

from benchmarks.baseline.inputs import list_inputs
from benchmarks.baseline.network import Network, chance, forget_sums
from cubirds.kernel.actions import is_legal, play
from cubirds.kernel.compiler import compiled, inner
from cubirds.kernel.numbering import DRAW_TWO, FIRST_FLOCK, FIRST_REFILL, PASS
from cubirds.kernel.outcomes import HAND_SIZE, birds_kept, flocks, is_winning
from cubirds.kernel.sets import count, total, without
from cubirds.kernel.state import DRAW, LAY, REFILL, State


@compiled
def choose(network: Network, games: Any) -> int:
    """The best move in `games[0]`. `games[1]` is room to try the lays."""
    forget_sums(network)
    if games[0].phase == REFILL:
        return FIRST_REFILL
    if games[0].phase != LAY:
        action = best_end(network, games[0])[0]
        return PASS if games[0].phase == DRAW and action != DRAW_TWO else action
    chosen, best = 0, -1.0
    for action in range(FIRST_REFILL):
        if is_legal(games[0], action):
            games[1] = games[0]
            play(games[1], action)
            worth = best_end(network, games[1])[1]
            if worth > best:
                chosen, best = action, worth
    return chosen


@inner
def best_end(network: Network, game: State) -> tuple[int, float]:
    """The best of the draw, the flocks and a pass, after a lay."""
    chosen, best, ready = PASS, -1.0, flocks(game.hands[game.seat])
    for action in range(DRAW_TWO if game.phase == DRAW else FIRST_FLOCK, PASS + 1):
        if action in (DRAW_TWO, PASS) or count(ready, action - FIRST_FLOCK):
            worth = value(network, game, action)[0]
            if worth > best:
                chosen, best = action, worth
    return chosen, best


@inner
def value(network: Network, game: State, action: int) -> tuple[float, bool]:
    """The winning chance after the draw, a flock or a pass, and whether it is the network's rather than certain."""
    hand, collection, rival = game.hands[game.seat], game.collections[game.seat], 1 - game.seat
    if FIRST_FLOCK <= action < PASS:
        collection += birds_kept(hand, action - FIRST_FLOCK)
        hand = without(hand, action - FIRST_FLOCK)
        if is_winning(collection):
            return 1.0, False
    if not hand and action != DRAW_TWO:
        spare = total(game.draw + game.discard + game.hands[rival] + game.hands[game.seat])
        if spare - total(collection - game.collections[game.seat]) < 2 * HAND_SIZE:
            lead = total(collection) - total(game.collections[rival])
            return ((lead > 0) + (lead >= 0)) / 2, False
    list_inputs(game, hand, collection, action == DRAW_TWO, network.active)
    return chance(network), True
