"""Scores, and how sure they are."""

from collections import Counter
from dataclasses import asdict, dataclass
from typing import Any, Literal

from cubirds.arena.games import Match, Outcome
from cubirds.arena.intervals import interval, is_above, is_below, paired_interval, sequential_interval
from cubirds.bots.entrants import label_of
from cubirds.formats.record import one_line

Verdict = Literal["stronger", "weaker", "even", "unknown"]

_PARTS = 60  # A win shared by up to five players is a whole number of these, so sums are exact in any order.
_VERDICTS = {
    "stronger": "{} wins more than an even share.",
    "weaker": "{} wins less than an even share.",
    "even": "{} is within the margin of an even share.",
    "unknown": "The games ran out before it was known how strong {} is.",
}


@dataclass(frozen=True)
class PlayerResult:
    bot: str
    score: float
    low: float
    high: float
    forfeits: int


@dataclass(frozen=True, repr=False)
class MatchResult:
    games: int
    capped: int
    seed: str
    players: tuple[PlayerResult, ...]
    verdict: Verdict | None
    """What a sequential test found of the first bot."""

    def to_dict(self) -> dict[str, Any]:
        values = {
            "games": self.games,
            "capped": self.capped,
            "seed": self.seed,
            "players": [*map(asdict, self.players)],
        }
        return values | ({"verdict": self.verdict} if self.verdict else {})

    def __repr__(self) -> str:
        """A table, so that a notebook and a prompt show what the command prints."""
        names = [one_line(player.bot) for player in self.players]
        width = max(map(len, ["bot", *names]))
        lines = [
            f"{self.games} games, {self.capped} capped, seed {self.seed}",
            f"{'bot':<{width}}   score  95% interval",
        ]
        for name, player in zip(names, self.players, strict=True):
            forfeits = f"  ({player.forfeits} forfeited)" if player.forfeits else ""
            lines.append(f"{name:<{width}}  {player.score:6.1%}  {player.low:.1%} to {player.high:.1%}{forfeits}")
        return "\n".join([*lines, _VERDICTS[self.verdict].format(names[0])] if self.verdict else lines)


class Standings:
    """A paired match must be added in order."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.games = self._capped = 0
        self._parts = [0] * len(match.bots)
        self._forfeits = [0] * len(match.bots)
        self._deals = [Counter[float]() for _ in match.bots]
        self._parts_before_deal = [*self._parts]
        self._verdict: Verdict | None = None if match.margin is None else "unknown"

    @property
    def is_decided(self) -> bool:
        return self._verdict not in (None, "unknown")

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self._capped += outcome.capped
        for bot, share in enumerate(outcome.shares):
            self._parts[bot] += round(share * _PARTS)
        if outcome.forfeit:
            self._forfeits[outcome.forfeit[0]] += 1
        if self._match.paired and not self.games % len(self._parts):
            self._end_deal()

    def result(self) -> MatchResult:
        players = []
        for bot, entry in enumerate(self._match.bots):
            score = self._parts[bot] / _PARTS / self.games
            if self._match.paired:
                low, high = (sequential_interval if self._verdict else paired_interval)(self._deals[bot])
            else:
                low, high = interval(score, self.games)
            players.append(PlayerResult(label_of(entry), score, min(low, score), max(high, score), self._forfeits[bot]))
        return MatchResult(self.games, self._capped, self._match.seed, tuple(players), self._verdict)

    def _end_deal(self) -> None:
        for deals, parts, before in zip(self._deals, self._parts, self._parts_before_deal, strict=True):
            deals[(parts - before) / _PARTS / len(self._parts)] += 1
        self._parts_before_deal = [*self._parts]
        deals, even, margin = self._deals[0], 1 / len(self._parts), self._match.margin
        if margin is None:
            return
        if is_above(deals, even):
            self._verdict = "stronger"
        elif is_below(deals, even):
            self._verdict = "weaker"
        elif is_above(deals, even - margin) and is_below(deals, even + margin):
            self._verdict = "even"
