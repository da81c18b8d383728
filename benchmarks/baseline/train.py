"""Train the baseline by TD(λ) self-play, on one thread."""

import argparse
import time
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.baseline.inputs import ACTIVE
from benchmarks.baseline.network import WEIGHTS_FILE, Network, learn, save, untrained
from benchmarks.baseline.policy import choose, value
from cubirds.kernel.actions import is_legal, play
from cubirds.kernel.compiler import compiled
from cubirds.kernel.numbering import DRAW_TWO, FIRST_REFILL
from cubirds.kernel.outcomes import share
from cubirds.kernel.rng import key_of, random_below, reseed
from cubirds.kernel.state import FLOCK, LAY, OVER, new_states
from cubirds.kernel.turn import set_up

LAMBDA, FIRST_RATE, LAST_RATE = 0.6, 0.004, 0.00024
RANDOM_LAYS = 100  # One in so many.
ROUND = 10_000  # Games at one learning rate.
MOST_STEPS = 600  # A game that is still going then counts as shared.
STEP = np.dtype([("active", np.int64, ACTIVE), ("seat", np.int64), ("chance", np.float64)])


def train(games: int, seed: int) -> Network:
    network, began = untrained(seed), time.perf_counter()
    states, steps, targets = new_states(2), np.zeros(MOST_STEPS, STEP), np.zeros(2)
    for start in range(0, games, ROUND):
        stop, rate = min(start + ROUND, games), FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (start / games)
        lays = sum(_play(network, states, steps, targets, key_of(seed), index, rate) for index in range(start, stop))
        minutes = (time.perf_counter() - began) / 60
        print(f"{stop:,} games in {minutes:.1f} minutes, {lays / (stop - start):.1f} turns a game", flush=True)
    return network


@compiled
def _play(network: Network, games: Any, steps: Any, targets: Any, key: int, index: int, rate: float) -> int:
    """Play one game and learn from it. Returns the number of lays."""
    game, lays, length = games[0], 0, 0
    reseed(game, key, index)
    set_up(game, 2, 0)
    while game.phase != OVER and length < len(steps):
        action = choose(network, games)
        if game.phase == LAY:
            lays += 1
            action = action if random_below(game, RANDOM_LAYS) else -1
            while action < 0 or not is_legal(game, action):
                action = random_below(game, FIRST_REFILL)
        elif game.phase == FLOCK or action == DRAW_TWO:
            step = steps[length]
            step.chance, is_open = value(network, game, action)
            step.seat, length = game.seat, length + is_open
            for place in range(ACTIVE):
                step.active[place] = network.active[place]
        play(game, action)

    # Each seat learns from its own later chances, since the other's know nothing of its hand.
    for seat in range(2):
        targets[seat] = share(game, seat) if game.phase == OVER else 0.5
    for back in range(length - 1, -1, -1):
        step = steps[back]
        for place in range(ACTIVE):
            network.active[place] = step.active[place]
        learn(network, targets[step.seat], rate)
        targets[step.seat] = LAMBDA * targets[step.seat] + (1 - LAMBDA) * step.chance
    return lays


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_300_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    arguments = parser.parse_args()
    save(train(arguments.games, arguments.seed), arguments.output)


if __name__ == "__main__":
    main()
