"""What the baseline sees: 60 one-hot inputs, about a player who has ended a turn or is about to draw."""

from itertools import accumulate
from typing import Any

from cubirds.kernel.compiler import inline, inner
from cubirds.kernel.guess import unseen_cards
from cubirds.kernel.outcomes import flocks, surround
from cubirds.kernel.sets import EACH, count, first_species, has_at_least, largest, max_each, total, variety, without
from cubirds.kernel.state import State

# An input is a pair of counts, each with this many values. A larger count is taken as the last of them.
_SPECIES = ((4, 10),) * 5 + ((5, 12),)
_WHOLE = ((7, 9), (7, 9), (3, 8), (3, 20), (1, 20), (1, 12), (1, 12), (1, 12), (1, 32), (1, 13), (1, 4), (1, 21))
_PAIRS = _SPECIES * 8 + _WHOLE
_STARTS = tuple(accumulate((first * second for first, second in _PAIRS), initial=0))
ACTIVE, INPUTS = len(_PAIRS), _STARTS[-1]


@inner
def list_inputs(game: State, hand: int, collection: int, drawing: bool, active: Any) -> None:
    """Fill `active`, for the player to move with this hand and collection."""
    rival, new_round = 1 - game.seat, not hand and not drawing
    rival_collection, known = game.collections[rival], 0 if new_round else game.known[rival]
    rival_hand_size, unseen = 0 if new_round else total(game.hands[rival]), unseen_cards(game, game.seat)
    my_takes, my_biggest = _takes(game, hand)
    rival_takes, rival_biggest = _takes(game, known)
    in_rows = in_any = in_long = 0
    for row in game.rows:
        in_rows, in_any = in_rows + total(row), max_each(in_any, row)
        in_long = max_each(in_long, row) if variety(row) >= 3 else in_long

    for species in range(8):
        place, owned, rival_owns = 6 * species, count(collection, species), count(rival_collection, species)
        _put(active, place, owned, count(hand, species))
        _put(active, place + 1, owned, count(hand + my_takes, species))
        _put(active, place + 2, rival_owns, count(known + in_any, species))
        _put(active, place + 3, rival_owns, count(known + rival_takes, species))
        _put(active, place + 4, rival_owns, count(known + in_long, species))
        _put(active, place + 5, count(known, species), count(unseen, species))
    moment = 1 if drawing else 2 * new_round
    _put(active, 48, variety(collection), _shape(collection))
    _put(active, 49, variety(rival_collection), _shape(rival_collection))
    _put(active, 50, moment, variety(hand))
    _put(active, 51, moment, total(hand))
    _put(active, 52, 0, rival_hand_size)
    _put(active, 53, 0, rival_hand_size - total(known))
    _put(active, 54, 0, my_biggest)
    _put(active, 55, 0, rival_biggest)
    _put(active, 56, 0, in_rows)
    _put(active, 57, 0, max(total(collection) - total(rival_collection) + 6, 0))
    _put(active, 58, 0, total(flocks(hand)))
    _put(active, 59, 0, total(game.draw + game.discard) // 4)


@inline
def _put(active: Any, place: int, first: int, second: int) -> None:
    firsts, seconds = _PAIRS[place]
    active[place] = _STARTS[place] + min(first, firsts - 1) * seconds + min(second, seconds - 1)


@inline
def _shape(collection: int) -> int:
    """The tallest stack, and how many stacks have two cards or more."""
    return 3 * (min(largest(collection), 3) - 1) + min(total(has_at_least(collection, 2 * EACH)), 2)


@inline
def _takes(game: State, hand: int) -> tuple[int, int]:
    """The most of each species that one lay could take, and the size of the biggest take."""
    takes = biggest = 0
    while hand:
        species = first_species(hand)
        hand = without(hand, species)
        for index in range(4):
            if count(game.rows[index], species):
                for right in range(2):
                    taken = surround(game.rows[index], game.offsets[index], species, 1, right)[2]
                    takes, biggest = max_each(takes, taken), max(biggest, total(taken))
    return takes, biggest
