"""The shipped puzzles, read as the page reads them."""

import re
from functools import cache
from types import SimpleNamespace

from cubirds import Move, View
from scripts.pack_puzzles import PACK

LINES = re.findall(r'"(.*)"', PACK.read_text("utf-8"))


@cache
def puzzle(number):
    rows, hand, collections, known, sizes, draw, discard, phase, answers, rival, theme, level, rating = LINES[
        number - 1
    ].split(" ")
    view = {
        "seat": 0,
        "hand": hand,
        "rows": rows.split(","),
        "collections": collections.split(","),
        "known": known.split(","),
        "discard_known": "",
        "to_move": 0,
        "phase": phase,
        "refill_row": None,
        "winners": [],
        "hand_sizes": list(map(int, sizes.split(","))),
        "draw_count": int(draw),
        "discard_count": int(discard),
    }
    moves = {"answers": list(map(Move.parse, answers.split(","))), "rival": Move.parse(rival)}
    return SimpleNamespace(
        number=number, view=View.from_dict(view), theme=theme, level=level, rating=int(rating), **moves
    )


def all_puzzles():
    return map(puzzle, range(1, len(LINES) + 1))


def is_greedy(view, answers):
    """Whether one of the answers takes, draws or keeps as many cards as any move."""
    gains = {move: view.preview(move) for move in view.legal_moves()}
    gains = {move: len(preview.taken + preview.kept) + preview.drawn for move, preview in gains.items()}
    return max(gains[move] for move in answers) == max(gains.values())
