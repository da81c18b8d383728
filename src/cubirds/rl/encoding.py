"""Version 0 of the actions, observations and rewards. Trained agents depend on it, so a change is a new version."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from cubirds.cards.errors import CuBirdsError, InvalidMoveError, quote
from cubirds.cards.moves import Move
from cubirds.cards.species import ORDER
from cubirds.formats.fields import check_players, is_number
from cubirds.kernel.numbering import MOVES as MOVES
from cubirds.kernel.numbering import NUMBERS
from cubirds.kernel.packing import MOST_PLAYERS, PHASES
from cubirds.rules.game import View

Counts = NDArray[np.int8]

MOST_TURNS = 1000

_SIZES = {
    "hand": 8,
    "rows": 32,
    "offsets": 32,
    "collections": 40,
    "known": 40,
    "discard_known": 8,
    "hand_sizes": 5,
    "draw_count": 1,
    "discard_count": 1,
    "phase": 1,
    "refill_row": 1,
    "to_move": 1,
    "players": 1,
}
LAYOUT = {
    name: slice(end - size, end) for (name, size), end in zip(_SIZES.items(), accumulate(_SIZES.values()), strict=True)
}
SIZE = sum(_SIZES.values())


def observe(view: View) -> Counts:
    """A view as plain counts. Seats go round the table from the viewer's, or from seat 0 for a spectator."""
    players, own = len(view.hand_sizes), view.seat or 0
    seats, empty = [(own + step) % players for step in range(players)], MOST_PLAYERS - players
    return np.array(
        [
            *_counts([view.hand, *view.rows]),
            *[max(row.find(letter), 0) for row in view.rows for letter in ORDER],
            *_counts([view.collections[seat] for seat in seats] + [""] * empty),
            *_counts([view.known[seat] for seat in seats] + [""] * empty + [view.discard_known]),
            *[view.hand_sizes[seat] for seat in seats] + [0] * empty,
            view.draw_count,
            view.discard_count,
            PHASES.index(view.phase),
            view.refill_row or 0,
            seats.index(view.to_move),
            players,
        ],
        np.int8,
    )


def action_mask(view: View) -> Counts:
    """1 for each legal action; all 0 unless the viewer is to move."""
    mask = np.zeros(len(MOVES), np.int8)
    mask[[NUMBERS[move] for move in view.legal_moves()]] = 1
    return mask


def move_of(action: object) -> Move:
    number = action.item() if isinstance(action, np.generic | np.ndarray) and action.size == 1 else action
    if not is_number(number, range(len(MOVES))):
        raise InvalidMoveError(f"an action is a whole number from 0 to {len(MOVES) - 1}, not {quote(number)}")
    return MOVES[number]


def reward(seat: int, winners: Sequence[int], players: int) -> float:
    """1 for a win, and the others share -1. A game that is not over gives 0."""
    return ((seat in winners) * players / len(winners) - 1) / (players - 1) if winners else 0.0


def check_settings(players: int, max_turns: int, render_mode: str | None, modes: Sequence[str]) -> None:
    check_players(players)
    if not is_number(max_turns, range(1, 10**9)):
        raise CuBirdsError(f"max_turns is a whole number from 1 to under a billion, not {quote(max_turns)}")
    if render_mode not in (None, *modes):
        raise CuBirdsError(f"render_mode is None or one of {list(modes)}, not {quote(render_mode)}")


def _counts(sets: Iterable[str]) -> list[int]:
    return [cards.count(letter) for cards in sets for letter in ORDER]
