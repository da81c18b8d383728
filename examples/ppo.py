"""Train an agent with sb3-contrib's MaskablePPO, and enter it in a match.

pip install '.[rl]' sb3-contrib
python -m examples.ppo
cubirds match examples.ppo:Agent random --games 1000
"""

from functools import cache

import gymnasium
import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from cubirds import Move, View, rl

FILE = "ppo.zip"
STEPS = 200_000

torch.set_num_threads(1)


def scaled(counts: NDArray[np.int8]) -> NDArray[np.float32]:
    """Counts run up to 110, and a network learns best from numbers near 1."""
    return np.log1p(counts.astype(np.float32))


def make_env() -> gymnasium.Env:
    space = gymnasium.spaces.Box(0, 5, (rl.LAYOUT["players"].stop,))
    return gymnasium.wrappers.TransformObservation(gymnasium.make("cubirds.rl:CuBirds-v0"), scaled, space)


@cache
def trained() -> MaskablePPO:
    return MaskablePPO.load(FILE)


class Agent:
    def choose(self, view: View) -> Move:
        action, _ = trained().predict(scaled(rl.observe(view)), action_masks=rl.action_mask(view), deterministic=True)
        return rl.MOVES[action]


if __name__ == "__main__":
    settings = {"n_steps": 128, "batch_size": 512, "n_epochs": 4, "learning_rate": 1e-3}
    MaskablePPO("MlpPolicy", DummyVecEnv([make_env] * 32), seed=1, **settings).learn(STEPS).save(FILE)
