"""Playing one decision at a time, given as its number."""

from cubirds.kernel import turn
from cubirds.kernel.compiler import inner
from cubirds.kernel.numbering import DRAW_TWO, FIRST_FLOCK, FIRST_REFILL, PASS
from cubirds.kernel.outcomes import flocks
from cubirds.kernel.sets import count
from cubirds.kernel.state import DRAW, FLOCK, LAY, REFILL, State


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
