"""Scores, and how sure they are."""

import math
from typing import Any

from cubirds.arena.games import Match, Outcome

_Z = 1.959964  # For 95%.
_PARTS = 60  # A win shared by up to five players is a whole number of these, so sums are exact in any order.


class Standings:
    def __init__(self, match: Match) -> None:
        self._match = match
        self.games = self.capped = 0
        self._parts = [0] * len(match.bots)
        self._forfeits = [0] * len(match.bots)

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.capped += outcome.capped
        for bot, share in enumerate(outcome.shares):
            self._parts[bot] += round(share * _PARTS)
        if outcome.forfeit:
            self._forfeits[outcome.forfeit[0]] += 1

    def to_dict(self) -> dict[str, Any]:
        players = []
        for bot, parts, forfeits in zip(self._match.bots, self._parts, self._forfeits, strict=True):
            score = parts / _PARTS / self.games
            low, high = interval(score, self.games)
            players.append({"bot": bot, "score": score, "low": low, "high": high, "forfeits": forfeits})
        return {"games": self.games, "capped": self.capped, "seed": self._match.seed, "players": players}


def interval(score: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval. It takes no credit for the luck that playing each deal from every seat cancels."""
    weight = _Z**2 / games
    centre = (score + weight / 2) / (1 + weight)
    reach = math.sqrt(weight * score * (1 - score) + weight**2 / 4) / (1 + weight)
    return max(min(centre - reach, score), 0.0), min(max(centre + reach, score), 1.0)
