"""Steps a second of our environments, beside PettingZoo's own texas_holdem, which needs `pettingzoo[classic]`.

Every step builds its observation and mask. Only the environment is timed, and not the choice of a random action.
"""

import importlib
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

import cubirds.rl

SECONDS = 2
ROUNDS = 3
GAMES = 4096

random = np.random.default_rng(1)


def any_legal(masks: Any) -> Any:
    return (random.random(masks.shape, np.float32) + masks).argmax(-1)


def aec(env: Any) -> float:
    steps, spent = 0, 0.0
    env.reset(seed=1)
    seen, _, terminated, truncated, _ = env.last()
    while spent < SECONDS:
        action, began = any_legal(seen["action_mask"]), time.perf_counter()
        if terminated or truncated:
            env.reset()
        else:
            env.step(action)
            steps += 1
        seen, _, terminated, truncated, _ = env.last()
        spent += time.perf_counter() - began
    return steps / spent


def single(env: Any) -> float:
    steps, spent, (_, info) = 0, 0.0, env.reset(seed=1)
    while spent < SECONDS:
        action, began = any_legal(info["action_mask"]), time.perf_counter()
        _, _, terminated, truncated, info = env.step(action)
        if terminated or truncated:
            _, info = env.reset()
        steps, spent = steps + 1, spent + time.perf_counter() - began
    return steps / spent


def batch(envs: Any) -> float:
    steps, spent, ended, (_, info) = 0, 0.0, 0, envs.reset(seed=1)
    while spent < SECONDS / 2:
        actions, began = any_legal(info["action_mask"]), time.perf_counter()
        _, _, terminated, truncated, info = envs.step(actions)
        steps, spent = steps + GAMES - ended, spent + time.perf_counter() - began
        ended = int((terminated | truncated).sum())
    return steps / spent


def main() -> None:
    holdem = importlib.import_module("pettingzoo.classic.rlcard_envs.texas_holdem")
    runs: dict[str, Callable[[], float]] = {
        "texas_holdem": lambda: aec(holdem.env()),
        "cubirds.rl.env": lambda: aec(cubirds.rl.env()),
        "CuBirds-v0": lambda: single(gymnasium.make("CuBirds-v0")),
        f"{GAMES} games against random": lambda: batch(gymnasium.make_vec("CuBirds-v0", GAMES)),
        f"{GAMES} games against hard": lambda: batch(gymnasium.make_vec("CuBirds-v0", GAMES, opponent="hard")),
    }
    best = np.max([[run() for run in runs.values()] for _ in range(ROUNDS)], axis=0)
    for name, rate in zip(runs, best, strict=True):
        print(f"{name:28} {rate:12,.0f} steps a second  {rate / best[0]:7.1f} times texas_holdem")


if __name__ == "__main__":
    main()
