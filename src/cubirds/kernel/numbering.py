"""Moves as numbers, in the order that the rules list them."""

from cubirds.cards import moves

# A lay is 8 * species + 2 * row + end, each from 0.
MOVES = (
    *(move for lays in moves.LAYS.values() for move in lays),
    *moves.REFILLS,
    moves.DRAW,
    *moves.FLOCKS.values(),
    moves.PASS,
)
NUMBERS = {move: number for number, move in enumerate(MOVES)}
ACTIONS = len(MOVES)
FIRST_REFILL = NUMBERS[moves.REFILLS[0]]
DRAW_TWO = NUMBERS[moves.DRAW]
FIRST_FLOCK = NUMBERS[moves.FLOCKS["F"]]
PASS = NUMBERS[moves.PASS]
