"""How well a seat played, as a grade from 0 to 100 and as the computer's level that plays like that."""

import math
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

Level = Literal["easy", "normal", "hard", "expert"]

# Fewer turns say more about the positions than about the player.
FEWEST_TURNS = 4
# The least grade that plays like each level. `benchmarks/grades.py` fits them: do that again with each new network.
LEVEL_GRADES: tuple[tuple[Level, int], ...] = (("expert", 93), ("hard", 79), ("normal", 58), ("easy", 0))
_STEEPNESS = 10


class JudgedMove(TypedDict):
    seat: int
    move: str
    loss: float
    # The winning chance with the best move, or None if the move was forced.
    chance: float | None
    standin: bool


class Grade(NamedTuple):
    grade: int
    level: Level


def grade_of(moves: Sequence[JudgedMove], seat: int) -> Grade | None:
    """None if the seat's own player took too few turns."""
    return grade_of_own(move for move in moves if move["seat"] == seat)


def grade_of_own(moves: Iterable[JudgedMove]) -> Grade | None:
    """The same for one player's moves, from any number of games."""
    own = [move for move in moves if not move["standin"]]
    lays = [move["chance"] for move in own if move["move"].startswith("lay") and move["chance"] is not None]
    if len(lays) < FEWEST_TURNS:
        return None
    grade = round(100 * math.exp(-_STEEPNESS * sum(move["loss"] for move in own) / _at_stake(lays)))
    return Grade(grade, level_of(grade))


def level_of(grade: float) -> Level:
    return next(level for level, least in LEVEL_GRADES if grade >= least)


def _at_stake(chances: Iterable[float]) -> float:
    """A turn of an even game counts as 1. One of a game that is all but decided has little to lose."""
    return sum(max(4 * chance * (1 - chance), 0.1) for chance in chances)
