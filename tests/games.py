"""Games and positions for tests."""

from pathlib import Path
from random import Random

from cubirds import Game
from cubirds.cards.species import DECK, without

CASES = Path(__file__).parent / "cases"


def random_game(players, seed, limit=3000):
    """Every state of a game of random moves, the first and last included."""
    random = Random(seed)
    game = Game.new(players, seed=seed, first=seed % players)
    yield game
    for _ in range(limit):
        if game.phase == "over":
            return
        game = game.play(random.choice(game.legal_moves()))
        yield game


def position(**fields):
    """A position with these fields. The cards that it does not place go under the draw pile, or to `rest`."""
    rest = fields.pop("rest", "draw")
    players = len(fields.get("hands", "ab"))
    values = {
        "rows": ["OOFPPPDD", "WMR", "TRW", "MDT"],
        "hands": ["TDPPMWWR", "FODMMWRR"],
        "collections": list("MWRMW"[:players]),
        "draw": "",
        "discard": "",
        "known": [""] * players,
        "discard_known": "",
        "to_move": 0,
        "phase": "lay",
        "refill_row": None,
        "winners": [],
        "seed": "test",
        "shuffles": 2,
    } | fields
    placed = "".join([*values["rows"], *values["hands"], *values["collections"], values["draw"], values["discard"]])
    left = without(DECK, placed)
    if rest == "last hand":
        values["hands"] = [*values["hands"][:-1], values["hands"][-1] + left]
    else:
        values[rest] += left
    return values
