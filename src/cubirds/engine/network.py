"""The value network as it plays: mostly in 16-bit integers, and with the steady part of a position summed once.

Each species adds its own rows of a table to the rows that describe the whole position. The eight sums are clipped and
pooled, and two small layers turn them into the log-odds of winning. `training/learner.py` has the same in floats.
"""

from typing import Any, TypeAlias

import numpy as np

from cubirds.engine.lanes import as_floats, at_least, at_most, lane_sum, load, pair_products, store
from cubirds.engine.layout import HIDDEN, STEADY_CONTEXT, STEADY_SPECIES, TABLE_ROWS, WIDTH, Outlook
from cubirds.kernel.compiler import inline, inner

TABLE_SCALE = 1024
FIRST_SCALE = 4096
CEILING = 4095  # Eight times this still fits in 16 bits.

Network: TypeAlias = Any
"""One record of `NETWORK`."""

NETWORK = np.dtype(
    [
        ("table", np.int16, (TABLE_ROWS, WIDTH)),
        ("first", np.int16, (WIDTH // 2, 2 * HIDDEN)),  # The weights of two neighbouring inputs lie side by side.
        ("first_bias", np.float32, HIDDEN),
        ("second", np.float32, (HIDDEN, HIDDEN)),
        ("second_bias", np.float32, HIDDEN),
        ("last", np.float32, HIDDEN),
        ("last_bias", np.float32, 1),
    ]
)


@inner
def sum_steady(network: Network, outlook: Outlook) -> None:
    context = load(network.table, outlook.context[STEADY_CONTEXT])
    for place in range(3 * outlook.opponents):
        context = context + load(network.table, outlook.context[STEADY_CONTEXT + 1 + place])
    for species in range(8):
        summed = context
        for place in range(1 + outlook.opponents):
            summed = summed + load(network.table, outlook.species[STEADY_SPECIES + place, species])
        store(outlook.steady_sums, species, summed)


@inline
def log_odds(network: Network, outlook: Outlook) -> float:
    table = network.table
    context = load(table, outlook.context[0])
    for place in range(1, STEADY_CONTEXT):
        context = context + load(table, outlook.context[place])
    pooled = context * 0
    for species in range(8):
        summed = context + load(outlook.steady_sums, species)
        for place in range(4):
            summed = summed + load(table, outlook.species[place, species])
        for place in range(2 * outlook.opponents - 2):
            summed = summed + load(table, outlook.species[4 + place, species])
        pooled = pooled + at_most(at_least(summed, 0), CEILING)
    store(outlook.pooled, 0, pooled)

    first = pair_products(load(network.first, 0), outlook.pooled, 0)
    for pair in range(1, WIDTH // 2):
        first = first + pair_products(load(network.first, pair), outlook.pooled, pair)
    hidden = as_floats(first) * (1 / (TABLE_SCALE * FIRST_SCALE)) + load(network.first_bias, 0)
    store(outlook.hidden, 0, at_least(hidden, 0))

    # Two running sums, so that neither waits for its own last addition.
    even = load(network.second_bias, 0)
    odd = even * 0
    for pair in range(HIDDEN // 2):
        even = even + load(network.second, 2 * pair) * outlook.hidden[2 * pair]
        odd = odd + load(network.second, 2 * pair + 1) * outlook.hidden[2 * pair + 1]
    return float(lane_sum(at_least(even + odd, 0) * load(network.last, 0)) + network.last_bias[0])
