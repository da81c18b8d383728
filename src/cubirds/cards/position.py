"""A position: the whole truth of a game at one moment."""

from dataclasses import dataclass
from typing import Literal

Phase = Literal["lay", "refill", "draw", "flock", "over"]

PLAYER_COUNTS = range(2, 6)


@dataclass(frozen=True, slots=True)
class Position:
    rows: tuple[str, ...]
    hands: tuple[str, ...]
    collections: tuple[str, ...]
    draw: str
    discard: str
    known: tuple[str, ...]
    discard_known: str
    to_move: int
    phase: Phase
    refill_row: int | None
    winners: tuple[int, ...]
    seed: str
    shuffles: int
