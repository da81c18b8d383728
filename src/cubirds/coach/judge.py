"""Judging one decision, from the view of the player who made it and nothing else."""

import ast
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from cubirds.cards.moves import Move
from cubirds.coach.reasons import Reason, reason
from cubirds.rules.game import View

Verdict = Literal["blunder", "mistake", "inaccuracy"]

# The smallest is about the noise of one search, which is why two must agree: see `docs/figures/review.md`.
VERDICTS: tuple[tuple[Verdict, float], ...] = (("blunder", 0.20), ("mistake", 0.10), ("inaccuracy", 0.05))

_PACKAGE = Path(__file__).parent.parent


class Judgement(NamedTuple):
    best: Move
    # The winning chance with the best move. None for a forced move, which needs no thought.
    chance: float | None = None
    loss: float = 0.0
    verdict: Verdict | None = None
    reason: Reason | None = None


@cache
def engine_version(package: Path = _PACKAGE) -> str:
    """Changes with any code that could change a verdict. A network's name holds its hash."""
    digest = sha256()
    for folder in ("cards", "rules", "kernel", "engine", "coach"):
        for path in sorted((package / folder).rglob("*")):
            if path.suffix in (".py", ".npz"):
                digest.update((_code(path) if path.suffix == ".py" else path.name).encode())
    return digest.hexdigest()[:12]


def _code(path: Path) -> str:
    """A module without its comments, docstrings and layout."""
    tree = ast.parse(path.read_bytes())
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            node.body = [s for s in node.body if not (isinstance(s, ast.Expr) and isinstance(s.value, ast.Constant))]
    return ast.dump(tree)


def ranked(view: View) -> list[tuple[Move, float]]:
    # Imported here so that a server can use this module without loading the engine.
    from cubirds.engine import analyse

    return analyse(view)


def second_opinion(view: View) -> dict[Move, float]:
    """The same question on other guessed deals, with more of them for the poor moves."""
    from cubirds.engine.analysis import calibrated
    from cubirds.engine.search import Effort, search

    return dict(calibrated(view, search(view, Effort(turns=6000, tolerance=0.001, deals_each=64), key=1)))


def judge(view: View, played: Move) -> Judgement:
    if len(view.legal_moves()) == 1:
        return Judgement(played)
    chances = dict(ranked(view))
    best = next(iter(chances))
    loss = chances[best] - chances[played]
    if loss < VERDICTS[-1][1]:
        return Judgement(best, chances[best], loss)
    # The best of many noisy figures is too high, so a move is blamed only as far as a fresh search agrees.
    again = second_opinion(view)
    verdict = next((name for name, bound in VERDICTS if min(loss, again[best] - again[played]) >= bound), None)
    return Judgement(best, chances[best], loss, verdict, reason(view, played, best) if verdict else None)
