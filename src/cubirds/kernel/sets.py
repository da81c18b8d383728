"""A set of cards as one 64-bit integer: a byte a species, with the flamingo lowest.

Adding two sets is one addition. A *mask* is 255 in the bytes of some species and 0 in the others.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from cubirds.cards.species import ORDER, SPECIES
from cubirds.kernel.compiler import inline, intrinsic
from cubirds.kernel.packing import from_counts, pack

EACH = pack(ORDER)
DECK = from_counts(species.copies for species in SPECIES.values())
SMALL_FLOCKS = from_counts(species.small_flock for species in SPECIES.values())
BIG_FLOCKS = from_counts(species.big_flock for species in SPECIES.values())

_WORD = ir.IntType(64)
_BYTES = ir.VectorType(ir.IntType(8), 8)


def _bytewise(build: Callable[[Any, Any, Any], Any]) -> Callable[[int, int], int]:
    def operation(typing: Any, first: Any, second: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            return builder.bitcast(build(builder, *[builder.bitcast(value, _BYTES) for value in values]), _WORD)

        return types.int64(types.int64, types.int64), generate

    return intrinsic(operation)


def _llvm(builder: Any, name: str, returns: Any, *values: Any) -> Any:
    kind = ir.FunctionType(returns, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v8i8"), values)


# These compare two sets species by species. They give the smaller count, the larger count, the difference (never below
# 0), the masks of the species of which the first set has more or as many, and the product.
min_each = _bytewise(lambda builder, first, second: _llvm(builder, "umin", _BYTES, first, second))
max_each = _bytewise(lambda builder, first, second: _llvm(builder, "umax", _BYTES, first, second))
minus_each = _bytewise(lambda builder, first, second: _llvm(builder, "usub.sat", _BYTES, first, second))
greater_mask = _bytewise(lambda builder, first, second: builder.sext(builder.icmp_signed(">", first, second), _BYTES))
equal_mask = _bytewise(lambda builder, first, second: builder.sext(builder.icmp_signed("==", first, second), _BYTES))
times_each = _bytewise(lambda builder, first, second: builder.mul(first, second))


@intrinsic
def times(typing: Any, first: Any, second: Any) -> Any:
    """A product that wraps round, which Numba assumes that its own never does."""
    return types.int64(types.int64, types.int64), lambda context, builder, signature, values: builder.mul(*values)


@intrinsic
def wrapped_sum(typing: Any, first: Any, second: Any) -> Any:
    """The same for a sum."""
    return types.int64(types.int64, types.int64), lambda context, builder, signature, values: builder.add(*values)


@intrinsic
def largest(typing: Any, cards: Any) -> Any:
    """The highest count of any species."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        highest = _llvm(builder, "vector.reduce.umax", _BYTES.element, builder.bitcast(values[0], _BYTES))
        return builder.zext(highest, _WORD)

    return types.int64(types.int64), generate


@intrinsic
def first_species(typing: Any, cards: Any) -> Any:
    """The first species in a set that is not empty."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.lshr(builder.cttz(values[0], cgutils.true_bit), _WORD(3))

    return types.int64(types.int64), generate


@inline
def cards_of(species: int, number: int) -> int:
    return number << (8 * species)


@inline
def count(cards: int, species: int) -> int:
    return (cards >> (8 * species)) & 255


@inline
def without(cards: int, species: int) -> int:
    return cards & ~(255 << (8 * species))


@inline
def total(cards: int) -> int:
    size: int = (times(cards, EACH) >> 56) & 255
    return size


@inline
def present(cards: int) -> int:
    """The mask of the species in a set."""
    return greater_mask(cards, 0)


@inline
def variety(cards: int) -> int:
    """How many species a set holds."""
    return total(min_each(cards, EACH))


@inline
def has_at_least(cards: int, needed: int) -> int:
    """One card of each species that has at least the number needed."""
    # A byte carries into its top bit just when it is large enough.
    enough: int = (wrapped_sum(cards, 127 * EACH - (needed - EACH)) >> 7) & EACH
    return enough


@inline
def nth(cards: int, index: int) -> int:
    """The species of the card at this index, in species order."""
    species: int = first_species(has_at_least(times(cards, EACH), (index + 1) * EACH))
    return species
