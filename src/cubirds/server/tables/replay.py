"""A game laid open, move by move, for the page to step through."""

from typing import Any

from cubirds.coach.review import decisions
from cubirds.rules.game import Game, ending, record_of, start_of
from cubirds.rules.view import log_length
from cubirds.server.tables.aids import warnings
from cubirds.server.tables.tokens import digest


def replay(game: Game) -> dict[str, Any]:
    record, start = record_of(game), start_of(game)
    frames, round_number = [_frame(start, 0) | {"round": 1}], 1
    for before, move, standin in decisions(game):
        frame = _frame(before.play(move), log_length(before.view(None)))
        round_number += any(event["type"] == "deal" for event in frame["view"]["log"])
        frames.append(frame | {"round": round_number, "move": str(move), "seat": before.to_move, "standin": standin})
    result = record.result._asdict() if record.result else None
    if result is None and game.phase == "over":
        result = {"reason": ending(game), "winners": game.winners}
    seed = start.position()["seed"]
    return {
        "record": record.text(),
        "names": [dict(record.names).get(seat) for seat in range(game.players)],
        "result": result,
        "seed": seed,
        "seed_sha256": digest(seed),
        "frames": frames,
    }


def _frame(game: Game, since: int) -> dict[str, Any]:
    """A spectator's view with the new events, every hand, and each seat's own telling of any event that differs."""
    public = game.view(None).to_dict(since)
    views = [game.view(seat).to_dict(since) for seat in range(game.players)]
    logs = [None if view["log"] == public["log"] else view["log"] for view in views]
    marks = warnings(game.view(None), [game.phase == "over"] * game.players)
    return {"view": public, "hands": [view["hand"] for view in views], "logs": logs, **marks}
