"""Moves as numbers, in the order that the rules list them, and playing one decision at a time."""

from typing import Any

from cubirds.cards import moves
from cubirds.kernel import turn
from cubirds.kernel.compiler import compiled, inner
from cubirds.kernel.outcomes import flocks
from cubirds.kernel.sets import count
from cubirds.kernel.state import DRAW, FLOCK, LAY, REFILL, State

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


@inner
def is_legal(game: State, action: int) -> bool:
    hand = game.hands[game.seat]
    if game.phase == LAY:
        return 0 <= action < FIRST_REFILL and count(hand, action >> 3) > 0
    if game.phase == REFILL:
        return FIRST_REFILL <= action < DRAW_TWO
    if game.phase == DRAW:
        return action in (DRAW_TWO, PASS)
    if game.phase == FLOCK:
        return action == PASS or (FIRST_FLOCK <= action < PASS and count(flocks(hand), action - FIRST_FLOCK) > 0)
    return False


@inner
def play(game: State, action: int) -> None:
    """Make a legal move."""
    if action < FIRST_REFILL:
        turn.lay(game, action >> 3, (action >> 1) & 3, action & 1)
    elif action < DRAW_TWO:
        turn.refill(game, action - FIRST_REFILL)
    elif action == DRAW_TWO:
        turn.draw(game)
    elif action < PASS:
        turn.flock(game, action - FIRST_FLOCK)
    elif game.phase == DRAW:
        game.phase = FLOCK
    else:
        turn.end_turn(game)


@compiled
def step(games: Any, actions: Any, masks: Any) -> None:
    """Make a move in each game, unless it is illegal there, and mark in `masks` the moves that are legal next."""
    for index in range(len(games)):
        game = games[index]
        if is_legal(game, actions[index]):
            play(game, actions[index])
        for action in range(ACTIONS):
            masks[index, action] = is_legal(game, action)
