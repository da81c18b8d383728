"""How hard a puzzle is, from how often each of the computer's levels solves it."""

from statistics import fmean
from typing import NamedTuple

from cubirds.bots import make
from cubirds.puzzles.fairness import Puzzle

_TRIES = {"easy": 16, "normal": 16, "hard": 1}  # `hard` always makes the same move.
_SURE = 0.75
# The ratings of a puzzle that no level ever solves, and of one that even a random move does.
_HARDEST, _EASIEST = 2600, 400


class Difficulty(NamedTuple):
    level: str
    """The weakest that solves it three times in four. That leaves `expert` for what only a search finds."""
    rating: int


def difficulty_of(puzzle: Puzzle) -> Difficulty:
    rates = {
        level: fmean(make(level, seed).choose(puzzle.view) in puzzle.answers for seed in range(tries))
        for level, tries in _TRIES.items()
    }
    solved = fmean([len(puzzle.answers) / len(puzzle.view.legal_moves()), *rates.values()])
    level = next((level for level, rate in rates.items() if rate >= _SURE), "expert")
    return Difficulty(level, 10 * round((_HARDEST - solved * (_HARDEST - _EASIEST)) / 10))
