"""The PettingZoo environment."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from cubirds.cards.errors import CuBirdsError
from cubirds.rl import encoding, episode
from cubirds.rl.encoding import MOVES, Counts
from cubirds.rl.episode import RENDER_MODES, Episode
from cubirds.rules.game import Game


class CuBirdsAEC(AECEnv):  # type: ignore[misc]
    metadata = {"name": "cubirds_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, players: int, render_mode: str | None, max_turns: int) -> None:
        encoding.check_settings(players, max_turns, render_mode, RENDER_MODES)
        super().__init__()
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces: dict[str, Any] = {agent: spaces.Discrete(len(MOVES)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=episode.observation_space(), action_mask=spaces.Box(0, 1, (len(MOVES),), np.int8)
            )
            for agent in self.possible_agents
        }
        self._max_turns = max_turns
        self._random = np.random.default_rng()
        self._dealt: Episode | None = None

    @property
    def game(self) -> Game:
        return self._episode().game

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._dealt = Episode(len(self.possible_agents), self._max_turns, self._random)
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._take_stock()

    def observe(self, agent: str) -> dict[str, Counts]:
        view = self.game.view(self.possible_agents.index(agent))
        return {"observation": encoding.observe(view), "action_mask": encoding.action_mask(view)}

    def step(self, action: int | None) -> None:
        """An illegal action raises, and changes nothing."""
        if self._episode().terminated or self._episode().truncated:
            self._was_dead_step(action)
        else:
            self._episode().play(encoding.move_of(action))
            self._take_stock()

    def render(self) -> str | None:
        return episode.render(self.game.view(self.game.to_move), self.render_mode)

    def close(self) -> None:
        """It holds nothing to release, but PettingZoo wants one beside `render`."""

    def _episode(self) -> Episode:
        if self._dealt is None:
            raise CuBirdsError("call reset() first")
        return self._dealt

    def _take_stock(self) -> None:
        game = self.game
        self.rewards = {
            agent: encoding.reward(seat, game.winners, game.players) for seat, agent in enumerate(self.agents)
        }
        self.terminations = dict.fromkeys(self.agents, self._episode().terminated)
        self.truncations = dict.fromkeys(self.agents, self._episode().truncated)
        self.agent_selection = self.agents[game.to_move]
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()
