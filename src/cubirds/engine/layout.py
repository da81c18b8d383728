"""Which row of the network's table stands for which fact, and the records that hold one position's rows."""

from itertools import accumulate
from typing import Any, TypeAlias

import numpy as np

from cubirds.cards.species import SPECIES
from cubirds.kernel.state import MOST_PLAYERS

WIDTH = 128
HIDDEN = 32

# The moments at which a player is valued: after a turn, just before drawing two, and as their turn ends the round.
DONE, DRAWING, NEW_ROUND = range(3)

SHAPES = 56
OPPONENTS = MOST_PLAYERS - 1

# Facts about one species. The last three come twice: for the next player, and for all later ones.
HAND, TAKE, UNSEEN, HELD, BIGGEST, SUREST, _END = accumulate((120, 120, 64, 240, 200, 200), initial=0)
LATER = _END - HELD
# Species with the same numbers share a block of rows, so swapping owls and toucans cannot change a value.
_TWINS = sorted({species.copies for species in SPECIES.values()})
_BLOCK = _END + LATER + 1  # Odd, so that the same row of two blocks falls into different cache sets.
BLOCKS = np.array([_TWINS.index(species.copies) * _BLOCK for species in SPECIES.values()], np.int16)

# Facts about the whole table. The last three come once for each opponent.
MY_SHAPE, MY_HAND, MY_SECRETS, NEXT_TAKES, TAKES, LEAD, ROWS, PILE, THEIR_SHAPE, THEIR_HAND, THEIR_KNOWN, _LAST = (
    accumulate((3 * SHAPES, 432, 54, 144, 144, 176, 72, 64, SHAPES, 66, 16), initial=len(_TWINS) * _BLOCK)
)
EACH_OPPONENT = _LAST - THEIR_SHAPE
TABLE_ROWS = THEIR_SHAPE + OPPONENTS * EACH_OPPONENT

# In a position's lists of rows, those that a move can change come first, and the steady ones start here.
STEADY_CONTEXT = 7
STEADY_SPECIES = 2 + 2 * OPPONENTS

INPUTS = [
    ("species", np.int16, (STEADY_SPECIES + 1 + OPPONENTS, 8)),
    ("context", np.int16, STEADY_CONTEXT + 1 + 3 * OPPONENTS),
    ("opponents", np.int64),
]

Outlook: TypeAlias = Any
"""One record of `OUTLOOK`: the table as the player to move sees it, and the room to value it."""

_FIELDS = [
    ("steady_sums", np.int16, (8, WIDTH)),
    ("pooled", np.int16, WIDTH),
    ("hidden", np.float32, HIDDEN),
    ("rows", np.int64, 4),
    ("offsets", np.int64, 4),
    ("reach", np.int64, 4),  # For each species in a row, the most cards that laying it there would take.
    ("biggest", np.int64, (OPPONENTS, 4)),
    ("surest", np.int64, (OPPONENTS, 4)),
    ("collections", np.int64, OPPONENTS),
    ("known", np.int64, OPPONENTS),
    ("weights", np.int64, OPPONENTS),
    ("mean_weights", np.int64, OPPONENTS),
    ("rival", np.int64),  # The size of the largest other collection.
    ("slack", np.int64),  # The cards beyond a full deal, before the rows and my collection are taken off.
    ("is_refilling", np.int64),
    ("is_surveyed", np.int64),
    ("blocks", np.int16, 8),
    *INPUTS,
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
