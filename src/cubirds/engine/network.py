"""The value network as it plays: mostly in 16-bit integers, and summing again only the facts that have changed.

Each fact is a row of a table. A position has twelve parts, the eight species and the four rows, and each adds its own
facts to those about the whole table. The sums are clipped, squared and pooled, and two small layers turn them into the
log-odds of winning. `training/learner.py` has the same in floats.
"""

from typing import Any, TypeAlias

import numpy as np

from cubirds.engine import layout
from cubirds.engine.lanes import Lanes, as_floats, at_least, at_most, high_product, lane_sum, load, pair_products, store
from cubirds.engine.layout import HIDDEN, TABLE_ROWS, WIDTH, Outlook
from cubirds.kernel.compiler import inline, inner
from cubirds.kernel.sets import EACH, first_species, without

TABLE_SCALE = 2048
POOLED_SCALE = 512
FIRST_SCALE = 4096
CEILING = 4095  # Eight times this still fits in 16 bits, and so do twelve of its squares.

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
        ("last_bias", np.float32, (1,)),  # NumPy 1 takes a bare 1 to mean no array.
    ]
)


@inner
def sum_steady(network: Network, outlook: Outlook) -> None:
    context = load(network.table, outlook.steady_context[0])
    for place in range(1, layout.STEADY_CONTEXT + layout.STEADY_CONTEXT_EACH * outlook.opponents):
        context = context + load(network.table, outlook.steady_context[place])
    store(outlook.steady_sums, 8, context)
    for species in range(8):
        summed = load(network.table, outlook.steady_species[0, species])
        for place in range(1, layout.STEADY_SPECIES + layout.STEADY_SPECIES_EACH * outlook.opponents):
            summed = summed + load(network.table, outlook.steady_species[place, species])
        store(outlook.steady_sums, species, summed)
    outlook.stale_species = EACH


@inner
def log_odds(network: Network, outlook: Outlook) -> float:
    _sum_stale_species(network, outlook)
    _sum_stale_rows(network, outlook)
    context = load(outlook.steady_sums, 8)
    for place in range(layout.CONTEXT):
        context = context + load(network.table, outlook.context[place])
    pooled = context * 0
    for species in range(8):
        pooled = pooled + _squared(context + load(outlook.species_sums, species))
    for index in range(4):
        row = load(outlook.row_sums, index) + load(network.table, outlook.row_facts[1, index])
        pooled = pooled + _squared(context + row)
    store(outlook.pooled, 0, pooled)

    first = pair_products(load(network.first, 0), outlook.pooled, 0)
    for pair in range(1, WIDTH // 2):
        first = first + pair_products(load(network.first, pair), outlook.pooled, pair)
    hidden = as_floats(first) * (1 / (POOLED_SCALE * FIRST_SCALE)) + load(network.first_bias, 0)
    store(outlook.hidden, 0, at_least(hidden, 0))

    # Two running sums, so that neither waits for its own last addition.
    even = load(network.second_bias, 0)
    odd = even * 0
    for pair in range(HIDDEN // 2):
        even = even + load(network.second, 2 * pair) * outlook.hidden[2 * pair]
        odd = odd + load(network.second, 2 * pair + 1) * outlook.hidden[2 * pair + 1]
    return float(lane_sum(at_least(even + odd, 0) * load(network.last, 0)) + network.last_bias[0])


@inline
def _squared(sums: Lanes) -> Lanes:
    clipped = at_most(at_least(sums, 0), CEILING)
    return high_product(clipped * (POOLED_SCALE * 65536 // TABLE_SCALE**2), clipped)


@inline
def _sum_stale_species(network: Network, outlook: Outlook) -> None:
    stale, outlook.stale_species = outlook.stale_species, 0
    while stale:
        species = first_species(stale)
        stale = without(stale, species)
        summed = load(outlook.steady_sums, species)
        for place in range(layout.SPECIES_FACTS + layout.SPECIES_FACTS_EACH * outlook.opponents):
            summed = summed + load(network.table, outlook.species[place, species])
        store(outlook.species_sums, species, summed)


@inline
def _sum_stale_rows(network: Network, outlook: Outlook) -> None:
    stale, outlook.stale_rows = outlook.stale_rows, 0
    while stale:
        index = first_species(stale)
        stale, row = without(stale, index), outlook.rows[index]
        summed = load(network.table, outlook.row_facts[0, index])
        while row:
            species = first_species(row)
            row = without(row, species)
            for seat in range(1 + outlook.opponents):
                summed = summed + load(network.table, outlook.runs[4 * seat + index, species])
        store(outlook.row_sums, index, summed)
