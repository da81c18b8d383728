"""Games of the network against itself, turned into positions with the value that each should have had."""

from typing import Any

import numpy as np

from cubirds.engine.listing import LISTING, list_inputs
from cubirds.engine.network import Network
from cubirds.engine.odds import WON, chance_of
from cubirds.engine.policy import best_flock, choose, value
from cubirds.kernel.actions import play
from cubirds.kernel.compiler import compiled, inner
from cubirds.kernel.numbering import DRAW_TWO, PASS
from cubirds.kernel.outcomes import flocks, share
from cubirds.kernel.rng import random_below, reseed
from cubirds.kernel.sets import EACH, min_each, nth, total
from cubirds.kernel.state import DRAW, LAY, OVER, REFILL, State
from cubirds.kernel.turn import set_up

SAMPLE = np.dtype(
    [
        ("target", np.float32),
        ("chance", np.float32),  # The network's own opinion.
        ("forgone", np.float32),  # After a random lay, the chance that the best one had. Otherwise negative.
        ("seat", np.int32),
        *LISTING,
    ]
)
MOST_TURNS = 250
MOST_SAMPLES = 2 * MOST_TURNS

_LAMBDA = 0.5  # How much of a target comes from later in the game than the player's next position.
_RANDOM_LAYS = 30  # One lay in so many is random, so that poor moves are valued well too.


@compiled
def play_games(
    network: Network, workspace: Any, game: State, tables: Any, key: int, start: int, stop: int, samples: Any
) -> tuple[int, int]:
    """Play games `start` to `stop`, at each table size in turn. Returns the numbers of samples and of turns."""
    used = turns = 0
    for index in range(start, stop):
        reseed(game, key, index)
        set_up(game, tables[index % len(tables)], 0)
        first, last_turn, forgone = used, turns + MOST_TURNS, -1.0
        while game.phase != OVER and (turns < last_turn or game.phase != LAY):
            action, best = choose(network, workspace, game)
            if game.phase == LAY:
                turns, forgone = turns + 1, -1.0
                if best < WON and random_below(game, _RANDOM_LAYS) == 0:
                    held = min_each(game.hands[game.seat], EACH)
                    species = nth(held, random_below(game, total(held)))
                    action, forgone = 8 * species + random_below(game, 8), chance_of(best)
            elif (game.phase != DRAW or action == DRAW_TWO) and _note(network, workspace, game, action, samples[used]):
                samples[used].chance, samples[used].forgone = chance_of(best), forgone
                used, forgone = used + 1, -1.0
            play(game, action)
        _set_targets(game, samples, first, used)
    return used, turns


@inner
def _note(network: Network, workspace: Any, game: State, action: int, sample: Any) -> bool:
    """List the inputs that justified a move, unless the rules and not the network gave its value."""
    hand, known, drawing = game.hands[game.seat], game.known[game.seat], game.phase == DRAW
    if game.phase == REFILL:
        action = best_flock(network, workspace, game, hand, known)[0] if flocks(hand) else PASS
    workspace[0].has_hand = workspace[1].has_hand = False
    value(network, workspace, game, hand, known, PASS if drawing else action, drawing)
    features = workspace[0] if workspace[0].has_hand else workspace[1]
    list_inputs(features, sample)
    sample.seat = game.seat
    return bool(features.has_hand)


@inner
def _set_targets(game: State, samples: Any, first: int, stop: int) -> None:
    """TD(λ) along each player's own positions. A random lay is not held against the positions before it."""
    for seat in range(game.players):
        target = share(game, seat) if game.phase == OVER else 1 / game.players
        for index in range(stop - 1, first - 1, -1):
            sample = samples[index]
            if sample.seat == seat:
                sample.target = target
                target = sample.forgone if sample.forgone >= 0 else sample.chance + _LAMBDA * (target - sample.chance)
