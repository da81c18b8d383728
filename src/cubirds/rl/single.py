"""The Gymnasium environment: seat 0 against bots."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from cubirds import bots
from cubirds.bots.levels import check_name
from cubirds.cards.errors import IllegalMoveError, InvalidMoveError
from cubirds.rl import encoding, episode
from cubirds.rl.encoding import MOST_TURNS, MOVES, Counts
from cubirds.rl.episode import RENDER_MODES, Episode
from cubirds.rules.game import Game


class CuBirdsEnv(gymnasium.Env[Counts, np.int64]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self, players: int = 2, opponent: str = "random", render_mode: str | None = None, max_turns: int = MOST_TURNS
    ) -> None:
        encoding.check_settings(players, max_turns, render_mode, RENDER_MODES)
        check_name(opponent)
        self.render_mode = render_mode
        self.observation_space = episode.observation_space()
        self.action_space = gymnasium.spaces.Discrete(len(MOVES))
        self._players, self._opponent, self._max_turns = players, opponent, max_turns
        self._bots: dict[int, bots.Bot] = {}

    @property
    def game(self) -> Game:
        return self._episode.game

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Counts, dict[str, Any]]:
        super().reset(seed=seed)
        self.close()
        self._episode = Episode(self._players, self._max_turns, self.np_random)
        seeds = self.np_random.integers(2**31, size=self._players).tolist()
        self._bots = {seat: bots.make(self._opponent, seeds[seat]) for seat in range(1, self._players)}
        self._let_bots_move()
        return self._observed(illegal=False)

    def step(self, action: np.int64) -> tuple[Counts, float, bool, bool, dict[str, Any]]:
        """An illegal action changes nothing, and `info["illegal"]` says so."""
        now, illegal = self._episode, False
        if not now.terminated and not now.truncated:
            try:
                now.play(encoding.move_of(action))
            except (IllegalMoveError, InvalidMoveError):
                illegal = True
            self._let_bots_move()
        observation, info = self._observed(illegal)
        return observation, encoding.reward(0, now.game.winners, self._players), now.terminated, now.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, where sb3-contrib looks for it."""
        return encoding.action_mask(self.game.view(0)).astype(bool)

    def render(self) -> Any:
        return episode.render(self.game.view(0), self.render_mode)

    def close(self) -> None:
        while self._bots:
            seat, bot = self._bots.popitem()
            if hasattr(bot, "end"):
                bot.end(self.game.view(seat))

    def _let_bots_move(self) -> None:
        now = self._episode
        while (seat := now.game.to_move) and not now.terminated and not now.truncated:
            now.play(self._bots[seat].choose(now.game.view(seat)))

    def _observed(self, illegal: bool) -> tuple[Counts, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        view = self.game.view(0)
        return encoding.observe(view), {"action_mask": encoding.action_mask(view), "illegal": illegal}
