"""Games in which every decision is uniform among the legal moves."""

from typing import Any

import numpy as np

from cubirds.kernel import turn
from cubirds.kernel.compiler import compiled, inner
from cubirds.kernel.outcomes import flocks
from cubirds.kernel.rng import random_bits, reseed
from cubirds.kernel.sets import EACH, count, min_each, nth, total
from cubirds.kernel.state import DRAW, LAY, OVER, REFILL, State, new_state

_FRACTION = (1 << 28) - 1


def play_games(players: int, key: int, start: int, stop: int) -> list[int]:
    """The number of lays in games `start` to `stop`, and then each seat's wins."""
    wins = np.zeros(players, np.int64)
    return [_play_games(new_state(), players, key, start, stop, wins), *wins.tolist()]


@inner
def play_out(game: State) -> int:
    """Finish a game from any phase, and return the number of lays."""
    turns = 0
    while game.phase != OVER:
        bits = random_bits(game)  # Enough for all the decisions of a turn.
        if game.phase == LAY:
            held = min_each(game.hands[game.seat], EACH)
            turn.lay(game, nth(held, ((bits >> 35) * total(held)) >> 28), (bits >> 1) & 3, bits & 1)
            turns += 1
        if game.phase == REFILL:
            turn.refill(game, (bits >> 3) & 1)
        elif game.phase == DRAW and bits & 8:
            turn.draw(game)
        ready = flocks(game.hands[game.seat])
        choice = (((bits >> 4) & _FRACTION) * (total(ready) + 1)) >> 28
        if choice:
            turn.flock(game, nth(ready, choice - 1))
        else:
            turn.end_turn(game)
    return turns


@compiled
def _play_games(game: State, players: int, key: int, start: int, stop: int, wins: Any) -> int:
    turns = 0
    for index in range(start, stop):
        reseed(game, key, index)
        turn.set_up(game, players, 0)
        turns += play_out(game)
        for seat in range(players):
            wins[seat] += count(game.winners, seat)
    return turns
