"""CuBirds: the rules of the card game, as a small immutable library.

The public surface is what `docs/programming/library.md` lists. Every other name and module is internal and may change.
"""

from cubirds.cards.errors import CuBirdsError, IllegalMoveError, InvalidMoveError, InvalidPositionError, RecordError
from cubirds.cards.moves import Move
from cubirds.rules.game import Game, View
from cubirds.rules.preview import Preview

__all__ = [
    "CuBirdsError",
    "Game",
    "IllegalMoveError",
    "InvalidMoveError",
    "InvalidPositionError",
    "Move",
    "Preview",
    "RecordError",
    "View",
]
