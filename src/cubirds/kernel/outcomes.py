"""The rules that look at open cards alone, which a turn and the engine's look-ahead share."""

from cubirds.kernel.compiler import inline
from cubirds.kernel.sets import (
    BIG_FLOCKS,
    EACH,
    SMALL_FLOCKS,
    cards_of,
    count,
    first_species,
    greater_mask,
    has_at_least,
    minus_each,
    present,
    total,
    variety,
    without,
)
from cubirds.kernel.state import State

HAND_SIZE = 8


@inline
def surround(row: int, offsets: int, species: int, laid: int, right: int) -> tuple[int, int, int]:
    """The row and its offsets after a lay at the left (0) or right (1) end, and the cards taken."""
    # Both ends are worked out and one is masked away, which is quicker than a branch that cannot be predicted.
    at_right = -right
    absent = -(count(row, species) == 0)
    offset = count(offsets, species) | (total(row) & absent & at_right)
    taken = row & (greater_mask(offsets, offset * EACH) & at_right | greater_mask(offset * EACH, offsets) & ~at_right)
    row += cards_of(species, laid) - taken
    shifted = without(minus_each(offsets + laid * EACH, offset * EACH), species)
    offsets = (offsets | cards_of(species, offset)) & at_right | shifted & ~at_right
    return row, offsets & present(row), taken


@inline
def is_one_species(cards: int) -> bool:
    return without(cards, first_species(cards)) == 0


@inline
def flocks(hand: int) -> int:
    """One card of each species that can fly home."""
    return has_at_least(hand, SMALL_FLOCKS)


@inline
def birds_kept(hand: int, species: int) -> int:
    """The cards that a flock of this species adds to a collection."""
    return cards_of(species, 1 + (count(hand, species) >= count(BIG_FLOCKS, species)))


@inline
def is_winning(collection: int) -> bool:
    return (variety(collection) >= 7) | (total(has_at_least(collection, 3 * EACH)) >= 2)


@inline
def largest_collections(game: State) -> int:
    """The winners after a failed deal, a byte a seat."""
    best = winners = 0
    for seat in range(game.players):
        size = total(game.collections[seat])
        if size > best:
            best, winners = size, 0
        if size == best:
            winners += cards_of(seat, 1)
    return winners


@inline
def share(game: State, seat: int) -> float:
    """A seat's part of the win, in a game that is over."""
    return count(game.winners, seat) / total(game.winners)
