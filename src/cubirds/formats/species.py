"""The species, as the library shows them to a program."""

from typing import NamedTuple

from cubirds.cards import species


class Species(NamedTuple):
    letter: str
    name: str
    copies: int
    small: int
    """The cards of a small flock, which keeps one bird."""
    big: int
    """The cards of a big flock, which keeps two."""


SPECIES = tuple(
    Species(letter, each.name, each.copies, each.small_flock, each.big_flock)
    for letter, each in species.SPECIES.items()
)
