"""The bots that use a network. Importing this loads the compiled engine."""

import math
from dataclasses import replace
from random import Random

from cubirds.bots.levels import EXPERT_SECONDS, Budget
from cubirds.bots.simple import EasyBot, moves_to_choose_from
from cubirds.cards.moves import Move
from cubirds.engine.calls import Network
from cubirds.engine.odds import WON
from cubirds.engine.opinion import values_of
from cubirds.engine.search import Effort, search
from cubirds.rules.game import View
from cubirds.rules.log import Trail
from cubirds.rules.seen import log_length

_PATIENCE = 200  # Events without a flock, about 70 turns, after which a game counts as stuck.
EXACT_DRAWS = 12  # For so many of the best moves, a draw is valued by every pair that could come.
_NORMAL_NOISE = 0.45  # In log-odds: about 11 points of winning chance in an even game.
_EXPERT = Effort(turns=16_000, tolerance=0.0003, prior_deals=8)
_LAY_PART = 0.75  # Of a turn's thinking. The rest is kept for the draw.


class HardBot:
    """The move that the network likes best."""

    def __init__(self, network: Network, random: Random, budget: Budget) -> None:
        self._network, self._random, self._budget = network, random, budget

    def choose(self, view: View) -> Move:
        moves = moves_to_choose_from(view)
        # Even a forced move is valued, so that the time taken does not show that it was forced.
        values = self._values(view, moves)
        best = moves[values.index(max(values))]
        if max(values) >= WON:
            return best
        if _is_stuck(view):
            return EasyBot(self._random).choose(view)
        return self._reconsider(view, moves, values) or best

    def _values(self, view: View, moves: list[Move]) -> list[float]:
        return values_of(self._network, view, moves, EXACT_DRAWS)

    def _reconsider(self, view: View, moves: list[Move], values: list[float]) -> Move | None:
        return None


class NormalBot(HardBot):
    """Counts no cards, forgets who took what, and misjudges each lay a little."""

    def _values(self, view: View, moves: list[Move]) -> list[float]:
        forgetful = replace(view, known=("",) * len(view.known), discard_known="", _log=Trail())
        return values_of(self._network, forgetful, moves)

    def _reconsider(self, view: View, moves: list[Move], values: list[float]) -> Move | None:
        if view.phase != "lay":
            return None
        # Lays of one species that take the same cards are misjudged alike, or the many that take none would win.
        ideas = [(move.species, view.preview(move).taken) for move in moves]
        errors = {idea: self._random.gauss(0, _NORMAL_NOISE) for idea in dict.fromkeys(ideas)}
        judged = [value + errors[idea] for value, idea in zip(values, ideas, strict=True)]
        return moves[judged.index(max(judged))]


class ExpertBot(HardBot):
    """Searches the lay and the draw."""

    def _reconsider(self, view: View, moves: list[Move], values: list[float]) -> Move | None:
        if view.phase not in ("lay", "draw"):
            return None
        part, key = _LAY_PART if view.phase == "lay" else 1 - _LAY_PART, self._random.getrandbits(63)
        seconds, threads, is_fixed_work = self._budget
        if seconds is None or is_fixed_work:
            effort = _EXPERT._replace(turns=_EXPERT.turns * part)
        else:
            # With more time than usual, smaller differences are worth settling.
            effort = _EXPERT._replace(turns=math.inf, tolerance=_EXPERT.tolerance / max(seconds / EXPERT_SECONDS, 1))
        return search(view, effort, key, None if seconds is None else seconds * part, threads, self._network)[0][0]


def _is_stuck(view: View) -> bool:
    """Whether everybody has been waiting for somebody else to take a risk. `easy` never waits."""
    since = log_length(view) - _PATIENCE
    recent = view.to_dict(since)["log"] if since >= 0 else []
    return len(recent) == _PATIENCE and all(event["type"] != "flock" for event in recent)


NETWORK_BOTS = {"normal": NormalBot, "hard": HardBot, "expert": ExpertBot}
