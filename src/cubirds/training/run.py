"""A training run: rounds of self-play and learning, which can stop and go on from a checkpoint."""

import time
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from cubirds.cards.errors import CuBirdsError
from cubirds.engine import weights as files
from cubirds.engine.layout import TABLE_ROWS, aligned, new_workspace
from cubirds.engine.network import Network
from cubirds.kernel.rng import key_of
from cubirds.kernel.state import new_state
from cubirds.training import learner
from cubirds.training.selfplay import MOST_SAMPLES, SAMPLE, play_games

CHECKPOINT = "checkpoint.npz"

_ROUND = 2000  # Games played by one network before it learns from them.
_JOB = 50
_RATE = 0.001
_CHECKPOINT_SECONDS = 60


@dataclass(frozen=True)
class Plan:
    """A run ends when it reaches its games or its minutes. The learning rate falls towards that end."""

    tables: tuple[int, ...]
    games: int
    minutes: float | None = None
    seed: str = "0"


class Report(NamedTuple):
    done: float
    games: int
    seconds: float
    turns_a_game: float
    error: float


class Run:
    def __init__(self, plan: Plan, folder: Path) -> None:
        self.plan, self.folder = plan, folder
        self.games, self.seconds = 0, 0.0
        self._key = key_of(plan.seed)
        self._rows, self._average, self._means, self._squares, self._gradient = (learner.new_rows() for _ in range(5))
        self._trace = aligned(learner.TRACE)[0]
        learner.randomise(learner.as_weights(self._rows), np.random.default_rng(self._key))
        self._average[:] = self._rows

    def resume(self) -> None:
        arrays = self._arrays()
        files.read_arrays(self.folder / CHECKPOINT, arrays, "a checkpoint")
        if arrays["identity"].tolist() != self._arrays()["identity"].tolist():
            raise CuBirdsError(f"the checkpoint in {self.folder} was made for other players or with another seed")
        self.games, self.seconds = int(arrays["progress"][0]), float(arrays["progress"][1])

    def rounds(self, threads: int = 1) -> Iterator[Report]:
        """Train to the end of the plan. The number of threads does not change the result."""
        saved = self.seconds
        with ThreadPoolExecutor(threads) as pool:
            while self.done < 1:
                began, games = time.monotonic(), min(_ROUND, self.plan.games - self.games)
                samples, turns = self._play(pool, games)
                error = self._learn(samples)
                self.games += games
                self.seconds += time.monotonic() - began
                if self.seconds - saved > _CHECKPOINT_SECONDS or self.done >= 1:
                    saved = self.seconds
                    self._save()
                yield Report(self.done, self.games, self.seconds, turns / games, error)

    @property
    def done(self) -> float:
        by_clock = self.seconds / (60 * self.plan.minutes) if self.plan.minutes else 0
        return min(max(self.games / self.plan.games, by_clock), 1)

    def network(self) -> Network:
        """The average of the recent weights, which is steadier than the latest, with unused rows left at zero."""
        network = learner.quantised(learner.as_weights(self._average))
        network["table"][self._squares[:TABLE_ROWS, 0] == 0] = 0
        return network

    def _play(self, pool: Executor, games: int) -> tuple[Any, int]:
        network, tables, stop = self.network(), np.array(self.plan.tables), self.games + games

        def job(start: int) -> tuple[Any, int]:
            samples, game = np.empty(_JOB * MOST_SAMPLES, SAMPLE), new_state()
            end = min(start + _JOB, stop)
            used, turns = play_games(network, new_workspace(), game, tables, self._key, start, end, samples)
            return samples[:used].tobytes(), turns

        samples, turns = zip(*pool.map(job, range(self.games, stop, _JOB)), strict=True)
        return np.frombuffer(b"".join(samples), SAMPLE), sum(turns)

    def _learn(self, samples: Any) -> float:
        """One pass over the samples in random order. Returns the root mean square of the errors."""
        order = np.random.default_rng([self._key, self.games]).permutation(len(samples))
        weights, gradient = learner.as_weights(self._rows), learner.as_weights(self._gradient)
        rate, squares = _RATE * (1.01 - self.done), 0.0
        for batch in np.array_split(order, max(len(order) // learner.BATCH, 1)):
            squares += learner.add_gradient(weights, gradient, self._trace, samples, batch)
            learner.descend(self._rows, self._gradient, self._means, self._squares, self._trace, rate)
        # At first the network changes too fast for an average to keep up.
        self._average += (self._rows - self._average) * max(0.15, 1 / (1 + self.games / (20 * _ROUND)))
        return float(np.sqrt(squares / len(samples)))

    def _arrays(self) -> dict[str, Any]:
        return {
            "rows": self._rows,
            "average": self._average,
            "means": self._means,
            "squares": self._squares,
            "progress": np.array([self.games, self.seconds]),
            "identity": np.array([self._key, sum(1 << players for players in self.plan.tables)]),
        }

    def _save(self) -> None:
        unfinished = self.folder / f"{CHECKPOINT}.part"
        with unfinished.open("wb") as file:
            np.savez(file, layout=files.layout_hash(), **self._arrays())
        unfinished.replace(self.folder / CHECKPOINT)
