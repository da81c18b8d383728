"""From self-play to finished puzzles, as plain values."""

from collections.abc import Iterable, Iterator
from typing import Any

from typing_extensions import TypedDict

from cubirds.coach.themes import Theme
from cubirds.puzzles.difficulty import difficulty_of
from cubirds.puzzles.fairness import fair_puzzle
from cubirds.puzzles.finding import Find
from cubirds.puzzles.mixing import mixed


class Made(TypedDict):
    view: dict[str, Any]
    answers: list[str]
    theme: Theme
    rival: str
    lead: float
    level: str
    rating: int


def puzzles_in(finds: Iterable[Find]) -> Iterator[Made]:
    for puzzle in mixed(filter(None, map(fair_puzzle, finds))):
        level, rating = difficulty_of(puzzle)
        yield {
            "view": puzzle.view.to_dict(),
            "answers": list(map(str, puzzle.answers)),
            "theme": puzzle.theme,
            "rival": str(puzzle.rival),
            "lead": puzzle.lead,
            "level": level,
            "rating": rating,
        }
