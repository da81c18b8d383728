"""A practice game: going on against the computer from a moment of another game."""

from cubirds.coach.review import decisions
from cubirds.rules.game import Game
from cubirds.tables.entries import Created, SeatPlan
from cubirds.tables.options import Options
from cubirds.tables.refusal import RefusalError


def practice_plan(game: Game, moves: int, seat: int, level: str, player: str) -> Created:
    """A table at the game after that many moves, with all that the seat had not seen dealt afresh."""
    earlier = (decision.before for index, decision in enumerate(decisions(game)) if index == moves)
    moment = game if moves == len(game.moves) else next(earlier, None)
    if seat >= game.players or moment is None or moment.phase == "over":
        raise RefusalError("invalid_request", "A practice game starts at a seat and a moment of the record's play.")
    position = moment.view(seat).guess().position()
    seats: list[SeatPlan] = [{} if each == seat else {"bot": level} for each in range(game.players)]
    return Created(position["seed"], Options(), seats, player, position)
