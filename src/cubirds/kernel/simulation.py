"""Many random games at once."""

from dataclasses import dataclass

from cubirds.cards.shuffle import random_seed, seed_text
from cubirds.formats.fields import check_players
from cubirds.kernel.limits import check_games, check_threads

_BATCH = 2_000  # Games a call: few enough for threads to finish together, and for Ctrl-C to be felt at once.


@dataclass(frozen=True, slots=True)
class Simulation:
    """`turns` counts lays. `wins` has a count a seat, and a shared win counts for each winner."""

    games: int
    turns: int
    wins: tuple[int, ...]


def simulate(players: int = 2, games: int = 100_000, seed: int | str | None = None, threads: int = 1) -> Simulation:
    """Play random games to their end, with seat 0 first. The number of threads does not change the result."""
    check_players(players)
    check_games(games)
    check_threads(threads)
    # Imported here, so that the rest of this package can be used without threads, NumPy and Numba.
    from concurrent.futures import ThreadPoolExecutor
    from threading import Event

    from cubirds.kernel.playouts import play_games
    from cubirds.kernel.rng import key_of

    key = key_of(random_seed() if seed is None else seed_text(seed))
    starts, stop = iter(range(0, games, _BATCH)), Event()

    def work() -> list[int]:
        totals = [0] * (1 + players)
        while not stop.is_set() and (start := next(starts, None)) is not None:
            counts = play_games(players, key, start, min(start + _BATCH, games))
            totals = [first + second for first, second in zip(totals, counts, strict=True)]
        return totals

    with ThreadPoolExecutor(threads) as pool:
        try:
            results = [job.result() for job in [pool.submit(work) for _ in range(threads)]]
        finally:
            stop.set()
    turns, *wins = map(sum, zip(*results, strict=True))
    return Simulation(games, turns, tuple(wins))
