"""Games as arrays, for learning from."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from cubirds.cards.errors import CuBirdsError
from cubirds.kernel.numbering import NUMBERS
from cubirds.rl.encoding import MOVES, SIZE, action_mask, observe
from cubirds.rules.game import Game, start_of

Arrays = dict[str, Any]

GAMES_A_FILE = 1000


def arrays_of(game: Game, shares: Sequence[float], number: int) -> Arrays:
    """A row for each decision. `shares` has each seat's part of the win."""
    before, views = start_of(game), []
    for move in game.moves:
        views.append(before.view(before.to_move))
        before = before.play(move)
    return {
        "observations": np.array([observe(view) for view in views], np.int8).reshape(-1, SIZE),
        "masks": np.array([action_mask(view) for view in views], np.int8).reshape(-1, len(MOVES)),
        "moves": np.array([NUMBERS[move] for move in game.moves], np.int8),
        "results": np.array([shares[view.to_move] for view in views], np.float32),
        "seats": np.array([view.to_move for view in views], np.int8),
        "games": np.full(len(views), number, np.int32),
    }


class Shards:
    """Writes games a thousand to a file, in order, however they arrive."""

    def __init__(self, folder: Path, games: int) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if any(folder.glob("games-*.npz")):
                raise CuBirdsError(f"{folder} already holds data, which this would mix with or write over")
        except OSError as error:
            raise CuBirdsError(f"cannot write in {folder}: {error.strerror}") from None
        self._folder, self._games = folder, games
        self._open: dict[int, dict[int, Arrays]] = {}

    def add(self, number: int, arrays: Arrays) -> None:
        first = number - number % GAMES_A_FILE
        games = self._open.setdefault(first, {})
        games[number] = arrays
        if len(games) == min(GAMES_A_FILE, self._games - first):
            _save(self._folder / f"games-{first:08}.npz", [games[each] for each in sorted(games)])
            del self._open[first]


def _save(path: Path, games: Sequence[Arrays]) -> None:
    joined: Arrays = {name: np.concatenate([game[name] for game in games]) for name in games[0]}
    draft = path.with_suffix(".unfinished")
    try:
        with draft.open("wb") as file:
            np.savez_compressed(file, version=0, **joined)
        draft.replace(path)
    except OSError as error:
        raise CuBirdsError(f"cannot write {path}: {error.strerror}") from None
