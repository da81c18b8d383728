"""Which row of the network's table stands for which fact, and the records that hold one position's facts."""

from itertools import accumulate
from typing import Any, TypeAlias

import numpy as np

from cubirds.cards.species import SPECIES
from cubirds.kernel.state import MOST_PLAYERS

WIDTH = 64
HIDDEN = 32

# The moments at which a player is valued: after a turn, just before drawing two, and as their turn ends the round.
DONE, DRAWING, NEW_ROUND = range(3)

SHAPES = 56
OPPONENTS = MOST_PLAYERS - 1

# Facts about one species, in exact numbers. The last three come twice: for the next player, and for all later ones.
HAND, TAKE, UNSEEN, HELD, BIGGEST, SUREST, _END = accumulate((240, 120, 64, 240, 200, 200), initial=0)
LATER = _END - HELD
# Species with the same numbers share a block of rows, so swapping owls and toucans cannot change a value.
_TWINS = sorted({species.copies for species in SPECIES.values()})
_BLOCK = _END + LATER + 1  # Odd, so that the same row of two blocks falls into different cache sets.
BLOCKS = np.array([_TWINS.index(species.copies) * _BLOCK for species in SPECIES.values()], np.int16)

# Facts about one species or its run, in terms of flocks, which all species share. Again the last three come twice.
MY_FLOCK, MY_SECOND_TAKE, OPENS, MY_RUN, THEIR_FLOCK, THEIR_TAKE, THEIR_RUN, _SHARED_END = accumulate(
    (768, 480, 432, 288, 576, 480, 384), initial=len(_TWINS) * _BLOCK
)
SHARED_LATER = _SHARED_END - THEIR_FLOCK

# Facts about one row of birds.
ROW_SIZE, ROW_ACCESS, _ROW_END = accumulate((128, 25), initial=_SHARED_END + SHARED_LATER)

# Facts about the whole table, and then those that come once for each opponent.
MY_SHAPE, MY_HAND, MY_SECRETS, MY_SPARES, VARIETIES, NEXT_TAKES, TAKES, LEAD, ROWS, PILE, _TABLE_END = accumulate(
    (3 * SHAPES, 432, 54, 84, 294, 144, 144, 176, 72, 64), initial=_ROW_END
)
THEIR_SHAPE, THEIR_HAND, THEIR_KNOWN, THEIR_VARIETY, _LAST = accumulate((SHAPES, 66, 16, 42), initial=_TABLE_END)
EACH_OPPONENT = _LAST - THEIR_SHAPE
TABLE_ROWS = THEIR_SHAPE + OPPONENTS * EACH_OPPONENT

# A position's lists of facts have so many places for the player, and then so many for each opponent.
# A steady fact is one that no move of this turn can change.
CONTEXT = 9
STEADY_CONTEXT, STEADY_CONTEXT_EACH = 1, 4
SPECIES_FACTS, SPECIES_FACTS_EACH = 5, 3
STEADY_SPECIES, STEADY_SPECIES_EACH = 1, 2

Outlook: TypeAlias = Any
"""One record of `OUTLOOK`: the table as the player to move sees it, and the room to value it."""

_FIELDS = [
    ("steady_sums", np.int16, (9, WIDTH)),  # For each species, and then for the whole table.
    ("species_sums", np.int16, (8, WIDTH)),
    ("row_sums", np.int16, (4, WIDTH)),
    ("pooled", np.int16, WIDTH),
    ("hidden", np.float32, HIDDEN),
    ("blocks", np.int16, 8),
    ("species", np.int16, (SPECIES_FACTS + SPECIES_FACTS_EACH * OPPONENTS, 8)),
    ("steady_species", np.int16, (STEADY_SPECIES + STEADY_SPECIES_EACH * OPPONENTS, 8)),
    ("runs", np.int16, (4 * (1 + OPPONENTS), 8)),  # The four rows for the player, and then for each opponent.
    ("context", np.int64, CONTEXT),
    ("steady_context", np.int64, STEADY_CONTEXT + STEADY_CONTEXT_EACH * OPPONENTS),
    ("row_facts", np.int64, (2, 4)),
    ("stale_species", np.int64),  # The mask of the species whose facts have changed since they were summed.
    ("stale_rows", np.int64),  # The same, with a byte a row.
    ("opponents", np.int64),
    ("rows", np.int64, 4),
    ("offsets", np.int64, 4),
    ("reach", np.int64, 4),  # For each species in a row, the most cards that laying it there would take.
    ("next_access", np.int64, 4),
    ("biggest", np.int64, (OPPONENTS, 4)),
    ("surest", np.int64, (OPPONENTS, 4)),
    ("collections", np.int64, OPPONENTS),
    ("uses", np.int64, OPPONENTS),
    ("known", np.int64, OPPONENTS),
    ("weights", np.int64, OPPONENTS),
    ("mean_weights", np.int64, OPPONENTS),
    ("odds", np.int64, OPPONENTS),  # For each species, from 0 to 5, how likely they are to hold it.
    ("varieties", np.int64, OPPONENTS),  # Twice the number of species that they can be expected to hold.
    ("rival", np.int64),  # The size of the largest other collection.
    ("slack", np.int64),  # The cards beyond a full deal, before the rows and my collection are taken off.
    ("is_refilling", np.int64),
    ("is_surveyed", np.int64),
]
OUTLOOK = np.dtype([*_FIELDS, ("padding", np.uint8, -np.dtype(_FIELDS).itemsize % 64)])


def aligned(kind: np.dtype[Any], number: int = 1) -> Any:
    """Blank records that start on a cache line, where wide loads are quickest."""
    memory = np.zeros(kind.itemsize * number + 64, np.uint8)
    start = -memory.ctypes.data % 64
    return memory[start : start + kind.itemsize * number].view(kind)


def new_outlooks() -> Any:
    """One outlook on this round, and one on the next, for a move that ends the round."""
    outlooks = aligned(OUTLOOK, 2)
    outlooks["blocks"] = BLOCKS
    return outlooks
