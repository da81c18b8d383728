"""A whole game's review, put together from the judgement of each move."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from cubirds.cards.moves import Move
from cubirds.coach.judge import Judgement, engine_version
from cubirds.formats.reader import read_record
from cubirds.rules.game import Game, record_of, replayed, start_of

# About 1,000 turns; a usual game has under 100.
MOST_MOVES = 3000
KEY_MOMENTS_A_SEAT = 3


class Decision(NamedTuple):
    before: Game
    move: Move
    standin: bool


def open_record(source: str | bytes) -> Game:
    """As `Game.from_record`, for a game that will be gone through move by move."""
    reading = read_record(source)
    lines = reading.move_lines
    if len(lines) > MOST_MOVES:
        raise lines[MOST_MOVES].fault(f"the game is too long: a replay or a review takes {MOST_MOVES:,} moves")
    return replayed(reading)


def decisions(game: Game) -> Iterator[Decision]:
    marks, standing_in = list(record_of(game).standins), {}
    before = start_of(game)
    for index, move in enumerate(game.moves):
        while marks and marks[0].after <= index:
            mark = marks.pop(0)
            standing_in[mark.seat] = mark.on
        yield Decision(before, move, standing_in.get(before.to_move, False))
        before = before.play(move)


def review(game: Game, judgements: Sequence[Judgement]) -> dict[str, Any]:
    """`docs/review.md` describes the fields."""
    moves = [
        {
            "seat": decision.before.to_move,
            "move": str(decision.move),
            "best": str(judged.best),
            "loss": judged.loss,
            "chance": judged.chance,
            "standin": decision.standin,
            "verdict": None if decision.standin else judged.verdict,
            "reason": None if decision.standin else judged.reason,
        }
        for decision, judged in zip(decisions(game), judgements, strict=True)
    ]
    seats = range(game.players)
    lines = [_chances(moves, seat, _outcome(game, seat), 1 / game.players) for seat in seats]
    return {
        "engine": engine_version(),
        "moves": moves,
        "chances": [list(point) for point in zip(*lines, strict=True)],
        "key_moments": sorted(index for seat in seats for index in _key_moments(moves, seat)),
        "players": [_account(moves, seat, lines[seat], game.players) for seat in seats],
    }


def _outcome(game: Game, seat: int) -> float | None:
    """None unless the cards decided the game: a resignation says nothing of them."""
    result = record_of(game).result
    winners = result.winners if result else game.winners
    return (seat in winners) / len(winners) if game.phase == "over" and winners else None


def _chances(moves: list[dict[str, Any]], seat: int, outcome: float | None, even: float) -> list[float]:
    """A seat's chance before each move and after the last, as it could know it. Straight lines join its decisions."""
    points: dict[int, float] = {}
    for index, move in enumerate(moves):
        if move["seat"] == seat and move["chance"] is not None:
            points[index], points[index + 1] = move["chance"], move["chance"] - move["loss"]
    known = list(points.values()) or [even]
    points = {0: known[0], **points, len(moves): known[-1] if outcome is None else outcome}
    line = [points[0]]
    for (start, low), (stop, high) in pairwise(sorted(points.items())):
        line += [low + (high - low) * (step + 1) / (stop - start) for step in range(stop - start)]
    return line


def _key_moments(moves: list[dict[str, Any]], seat: int) -> list[int]:
    blamed = [index for index, move in enumerate(moves) if move["seat"] == seat and move["verdict"]]
    return sorted(blamed, key=lambda index: -moves[index]["loss"])[:KEY_MOMENTS_A_SEAT]


def _account(moves: list[dict[str, Any]], seat: int, line: list[float], players: int) -> dict[str, float]:
    """An even share, less `lost`, plus `given` and `luck`, comes to the seat's last chance."""
    lost = sum(move["loss"] for move in moves if move["seat"] == seat and move["verdict"])
    given = sum(move["loss"] for move in moves if move["seat"] != seat and move["verdict"]) / (players - 1)
    return {"lost": lost, "given": given, "luck": line[-1] - 1 / players + lost - given}
