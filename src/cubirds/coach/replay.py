"""A game laid open, move by move, for the page to step through."""

from typing import Any

from cubirds.coach.review import decisions, events_of
from cubirds.rules.game import Game, record_of, start_of
from cubirds.rules.results import has_false_result, result_of, timed_out
from cubirds.rules.view import log_length
from cubirds.tables.aids import warnings
from cubirds.tables.tokens import digest


def replay(game: Game) -> dict[str, Any]:
    record, start, result = record_of(game), start_of(game), result_of(game)
    viewers = [None, *range(game.players)]
    frames, round_number = [_frame(start, [list(start.view(seat).log) for seat in viewers]) | {"round": 1}], 1
    for decision in decisions(game):
        before, move, standin = decision
        after = before.play(move)
        frame = _frame(after, [events_of(decision, after, seat) for seat in viewers])
        round_number += any(event["type"] == "deal" for event in frame["view"]["log"])
        frames.append(frame | {"round": round_number, "move": str(move), "seat": before.to_move, "standin": standin})
    seed = start.position()["seed"]
    return {
        "record": record.text(),
        "names": [dict(record.names).get(seat) for seat in range(game.players)],
        "result": result._asdict() if result else None,
        "false_result": has_false_result(game),
        "timed_out": timed_out(game),
        "seed": seed,
        "seed_sha256": digest(seed),
        "frames": frames,
    }


def _frame(game: Game, logs: list[list[dict[str, Any]]]) -> dict[str, Any]:
    """A spectator's view with the new events, every hand, and each seat's own telling of any event that differs."""
    view, (public, *own) = game.view(None), logs
    return {
        "view": view.to_dict(log_length(view)) | {"log": public},
        "hands": [game.view(seat).hand for seat in range(game.players)],
        "logs": [None if log == public else log for log in own],
        **warnings(view, [game.phase == "over"] * game.players),
    }
