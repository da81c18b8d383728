"""Search: the moves race on the same guessed deals, and one drops out when little could be gained by knowing more."""

import math
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np

from cubirds.cards.moves import Move
from cubirds.engine import weights
from cubirds.engine.hindsight import DEAL, EARLIER, ORIGIN, last_turn
from cubirds.engine.layout import new_workspace
from cubirds.engine.network import Network
from cubirds.engine.opinion import chances_of, values_of
from cubirds.engine.rollouts import roll_out
from cubirds.kernel.actions import NUMBERS
from cubirds.kernel.state import fitting_position, new_states, state_of
from cubirds.rules.game import View

_PRIOR_SPREAD = 0.35  # How two moves' results differ on one deal, as a part of the spread of a win or a loss.
_CALL_TURNS = 400  # The work between two looks at the clock: a few milliseconds.
_MOST_DEALS = 1 << 16


class Effort(NamedTuple):
    turns: float
    """The most turns to play in rollouts, counted as at a table of two."""
    tolerance: float
    """A move drops out once less winning chance than this is expected from searching it further."""
    deals_each: int = 0
    """Every move gets so many deals, however poor it looks."""
    deals_best: int = 0
    prior_deals: int = 32
    """The network's opinion counts for so many deals. Fewer find better moves, and more give steadier chances."""


def search(
    view: View, effort: Effort, key: int, seconds: float | None = None, threads: int = 1, network: Network = None
) -> list[tuple[Move, float]]:
    """The winning chance after each legal move, best first. The number of threads does not change the result."""
    deadline = math.inf if seconds is None else time.perf_counter() + seconds
    network = weights.shipped(len(view.hand_sizes)) if network is None else network
    moves = view.legal_moves()
    # A row of one species is its own mirror image, so both ends of a refill have one chance.
    distinct = moves[:1] if view.phase == "refill" else moves
    with ThreadPoolExecutor(threads) as pool:
        race = _Race(network, view, distinct, effort, key, deadline, pool if threads > 1 else None, threads)
        race.run()
    chances = race.chances()
    return sorted(zip(moves, chances * (len(moves) // len(distinct)), strict=True), key=lambda pair: -pair[1])


class _Race:
    def __init__(
        self,
        network: Network,
        view: View,
        moves: list[Move],
        effort: Effort,
        key: int,
        deadline: float,
        pool: ThreadPoolExecutor | None,
        threads: int,
    ) -> None:
        players, position = len(view.hand_sizes), fitting_position(view)
        self._network = network
        self._states = new_states(4)
        self._states[ORIGIN] = self._states[DEAL] = state_of(view, position)
        self._turn, self._states[EARLIER] = last_turn(view, position)
        self._actions = np.array([NUMBERS[move] for move in moves])
        self._priors = np.array(chances_of(values_of(network, self._states[ORIGIN], moves)))
        self._effort, self._key, self._deadline, self._pool, self._threads = effort, key, deadline, pool, threads
        self._horizon = 2 if players == 2 else 1
        # A turn costs more with more opponents to describe.
        self._cost = self._horizon * players * (players + 2) / 4
        self._results = np.zeros((0, len(moves)))
        self._deals = np.zeros(len(moves), np.int64)
        self._leader = int(self._priors.argmax())

    def run(self) -> None:
        effort, alive = self._effort, np.arange(len(self._actions))
        self._play(alive, effort.deals_each)
        while len(alive := self._survivors(alive)) > 1:
            # A guess costs about as much as a rollout.
            affordable = (effort.turns / self._cost - self._deals.sum() - len(self._results)) / (len(alive) + 1)
            deals = int(min(max(16, len(self._results) // 4), affordable, _MOST_DEALS - len(self._results)))
            if deals < 1 or not self._play(alive, deals):
                break
        self._play(np.array([self._leader]), effort.deals_best - len(self._results))

    def chances(self) -> list[float]:
        """Each move is compared with the leader on the deals that both played, so that their luck cancels."""
        best = self._mean(self._leader, len(self._results))
        chances = []
        for move, deals in enumerate(self._deals.tolist()):
            ratio = self._mean(move, deals) / max(self._mean(self._leader, deals), 1e-12)
            chance = best if move == self._leader else best * min(ratio, 1 - 1e-9)
            chances.append(1.0 if self._priors[move] == 1 else chance)
        return chances

    def _mean(self, move: int, deals: int) -> float:
        prior = self._effort.prior_deals
        return float(self._results[:deals, move].sum() + prior * self._priors[move]) / int(deals + prior)

    def _survivors(self, alive: Any) -> Any:
        if self._priors[self._leader] == 1:
            return [self._leader]
        deals, prior = len(self._results), self._effort.prior_deals
        means = np.array([self._mean(move, deals) for move in alive])
        self._leader, best = int(alive[means.argmax()]), means.max()
        differences = self._results[:, alive] - self._results[:, [self._leader]]
        squares = differences.var(axis=0) * deals if deals else np.zeros(len(alive))
        errors = np.sqrt(squares + prior * _PRIOR_SPREAD**2 * best * (1 - best)) / (deals + prior)
        gains = np.array([_expected_gain(best - mean, error) for mean, error in zip(means, errors, strict=True)])
        return alive[(gains > self._effort.tolerance) | (alive == self._leader)]

    def _play(self, moves: Any, deals: int) -> bool:
        """Play more deals, as far as the clock allows. Returns whether it allowed them all."""
        first, size = len(self._results), max(int(_CALL_TURNS / self._cost / (len(moves) + 1)), 1)
        stop, actions = first + deals, self._actions[moves]

        def call(start: int) -> Any:
            results = np.zeros((min(size, stop - start), len(moves)))
            states, workspace = self._states.copy(), new_workspace()
            roll_out(self._network, workspace, states, self._turn, actions, self._horizon, self._key, start, results)
            return results

        parts = [np.zeros((0, len(moves)))]
        for start in range(first, stop, size * self._threads):
            if time.perf_counter() >= self._deadline:
                break
            starts = range(start, stop, size)[: self._threads]
            parts += self._pool.map(call, starts) if self._pool else map(call, starts)
        played = np.concatenate(parts)
        self._results = np.pad(self._results, ((0, len(played)), (0, 0)))
        self._results[first:, moves] = played
        self._deals[moves] += len(played)
        return len(played) == deals


def _expected_gain(gap: float, error: float) -> float:
    """The mean of `max(x, 0)`, where x is normal around `-gap` with this standard error."""
    if not error:
        return 0.0
    z = gap / error
    return error * math.exp(-z * z / 2) / math.sqrt(2 * math.pi) - gap * math.erfc(z / math.sqrt(2)) / 2
