"""Matches between bots, and benchmarks. `match` and its results are public, and the rest is internal."""

from cubirds.arena.matches import match
from cubirds.arena.standings import MatchResult, PlayerResult

__all__ = ["MatchResult", "PlayerResult", "match"]
