"""The engine's moves, as hints and the analysis board give them."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from cubirds.cards.moves import Move
from cubirds.rules.game import View
from cubirds.tables.views import MoveState, PreviewState, move_state, preview_state

HINT_MOVES = 3


class Advice(TypedDict):
    move: str
    parts: MoveState
    chance: float
    preview: PreviewState


class Hint(TypedDict):
    version: int
    moves: list[Advice]


def advice(view: View, ranked: Sequence[tuple[Move, float]]) -> list[Advice]:
    return [
        {"move": str(move), "parts": move_state(move), "chance": chance, "preview": preview_state(view, move)}
        for move, chance in ranked
    ]


def best_ideas(view: View, ranked: Sequence[tuple[Move, float]]) -> list[Advice]:
    """Lays that differ only in where they land are one idea."""
    ideas: dict[object, tuple[Move, float]] = {}
    for move, chance in ranked:
        ideas.setdefault((move.species, view.preview(move).taken) if move.kind == "lay" else move, (move, chance))
    return advice(view, list(ideas.values())[:HINT_MOVES])
