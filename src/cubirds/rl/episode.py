"""What the two environments of one game share."""

from typing import Any

import numpy as np
from gymnasium import spaces

from cubirds.cards.moves import Move
from cubirds.cards.species import DECK
from cubirds.rl.encoding import SIZE
from cubirds.rules.game import Game, View

RENDER_MODES = ["ansi", "human"]


def observation_space() -> Any:
    return spaces.Box(0, len(DECK), (SIZE,), np.int8)


class Episode:
    """A game with a turn cap, dealt at random, with its first player drawn by lot."""

    def __init__(self, players: int, max_turns: int, random: np.random.Generator) -> None:
        self.game = Game.new(players, random.bytes(16).hex(), int(random.integers(players)))
        self._turns_left = max_turns

    @property
    def terminated(self) -> bool:
        return self.game.phase == "over"

    @property
    def truncated(self) -> bool:
        return self.game.phase == "lay" and not self._turns_left

    def play(self, move: Move | str) -> None:
        after = self.game.play(move)
        self._turns_left -= self.game.phase == "lay"
        self.game = after


def render(view: View, mode: str | None) -> str | None:
    """One seat's view as text, so that even a picture shows an agent no hidden card."""
    lines = [f"row {number}  {row}" for number, row in enumerate(view.rows, 1)]
    lines += [
        f"seat {seat}  collection {cards}, hand {view.hand if seat == view.seat else view.hand_sizes[seat]}"
        for seat, cards in enumerate(view.collections)
    ]
    status = f"won by {list(view.winners)}" if view.winners else f"seat {view.to_move} to {view.phase}"
    text = "\n".join([*lines, f"draw pile {view.draw_count}, discard pile {view.discard_count}, {status}"])
    if mode == "human":
        print(text, end="\n\n")
    return text if mode == "ansi" else None
