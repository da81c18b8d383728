"""How a recorded game ended. Anybody can type a `result` line, so it counts only where the moves allow it."""

from cubirds.formats.record import Result
from cubirds.rules.game import Game, ending, record_of


def result_of(game: Game) -> Result | None:
    """The table's result if it fits the moves, else the rules'. None while the game goes on."""
    claimed = record_of(game).result
    if claimed and _fits(claimed, game):
        return Result(claimed.reason, tuple(sorted(set(claimed.winners))))
    return Result(ending(game), game.winners) if game.phase == "over" else None


def has_false_result(game: Game) -> bool:
    claimed = record_of(game).result
    return claimed is not None and not _fits(claimed, game)


def timed_out(game: Game) -> list[int]:
    """The seats that lost on time."""
    tagged = {value for key, value in record_of(game).tags if key.lower() == "timed_out"}
    result = result_of(game)
    return [seat for seat in range(game.players) if result and str(seat) in tagged and seat not in result.winners]


def _fits(result: Result, game: Game) -> bool:
    winners, over = set(result.winners), game.phase == "over"
    match result.reason:
        case "collection":
            return over and ending(game) == "collection" and winners == set(game.winners)
        case "no_deal":
            return over and ending(game) == "no_deal" and _could_be_largest(winners, game)
        case "resigned":
            return not over and 0 < len(winners) < game.players
        case "organiser":
            return not over
        case "abandoned" | "capped":
            return not over and len(winners) in (0, game.players)
    return not over or winners == set(game.winners)


def _could_be_largest(winners: set[int], game: Game) -> bool:
    """A player who resigned cannot win. A stand-in then has their seat to the end, and two others play on."""
    sizes = [len(cards) for cards in game.view(None).collections]
    if len({sizes[seat] for seat in winners}) != 1:
        return False
    passed_over = {seat for seat, size in enumerate(sizes) if size >= sizes[min(winners)]} - winners
    standing_in = {mark.seat: mark.on for mark in record_of(game).standins}
    return len(passed_over) <= game.players - 2 and all(standing_in.get(seat) for seat in passed_over)
