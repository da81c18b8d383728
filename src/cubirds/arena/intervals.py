"""How far luck could have moved a score, at 95%."""

import math
from collections.abc import Callable, Mapping

Deals = Mapping[float, int]
"""How many deals gave a bot each mean share, over all its seats."""

_Z = 1.959964
_ODDS = 40  # A fair bet multiplies its stake so many times, at any moment, in at most one match of so many.
_STAKES = (0.8, 0.4, 0.2, 0.1, 0.05, 0.025)  # Large ones find a large lead soon, and small ones a slight lead at all.


def interval(score: float, games: int) -> tuple[float, float]:
    """Wilson's interval. It takes no credit for the luck that playing each deal from every seat cancels."""
    weight = _Z**2 / games
    centre = (score + weight / 2) / (1 + weight)
    reach = math.sqrt(weight * score * (1 - score) + weight**2 / 4) / (1 + weight)
    return max(min(centre - reach, score), 0.0), min(max(centre + reach, score), 1.0)


def paired_interval(deals: Deals) -> tuple[float, float]:
    """From the spread between deals. A lost and a won deal are added, so that a few equal ones prove nothing."""
    padded = [*deals.items(), (0.0, 1), (1.0, 1)]
    count = sum(times for _, times in padded)
    mean = sum(share * times for share, times in padded) / count
    reach = _Z * math.sqrt(sum((share - mean) ** 2 * times for share, times in padded) / (count - 1) / count)
    return max(mean - reach, 0.0), min(mean + reach, 1.0)


def is_above(deals: Deals, share: float) -> bool:
    """Whether bets that the bot beats this share have won too much to be luck. It may be asked after every deal."""
    if not 0 < share < 1:
        return share <= 0
    gains = [sum(n * math.log1p(stake * (got / share - 1)) for got, n in deals.items()) for stake in _STAKES]
    return sum(math.exp(min(gain, 100)) for gain in gains) >= _ODDS * len(_STAKES)


def is_below(deals: Deals, share: float) -> bool:
    return is_above({1 - got: times for got, times in deals.items()}, 1 - share)


def sequential_interval(deals: Deals) -> tuple[float, float]:
    """The shares that neither test rules out. It holds wherever the match was stopped."""
    return _edge(lambda share: is_above(deals, share)), 1 - _edge(lambda share: is_below(deals, 1 - share))


def _edge(holds: Callable[[float], bool]) -> float:
    low, high = 0.0, 1.0
    for _ in range(30):
        middle = (low + high) / 2
        low, high = (middle, high) if holds(middle) else (low, middle)
    return low
