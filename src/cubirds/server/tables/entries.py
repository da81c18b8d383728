"""How each kind of entry changes a table. Stored entries must keep their meaning in every release."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cubirds.formats.record import Result, StandIn
from cubirds.rules.game import Game
from cubirds.server.tables.table import ERASED, Entry, Maker, Options, Said, Seat, StandInCause, Table

_RAISE_VERSION = {"create", "sit", "bot", "free", "start", "move", "end"}
# Nobody else may learn that a pass is held or that a player keeps thinking; tokens and chat are no part of the state.
_QUIET = {"hold", "think", "token", "chat", "erase"}
_DEEDS = {"lay", "refill", "draw", "flock", "pass", "round_end"}


def extend(table: Table, stored: Sequence[Entry]) -> Table:
    """The table after more of its stored entries."""
    for entry in stored:
        table = _after(table, entry)
    return table.but(saved=table.saved + len(stored))


def add(table: Table, kind: str, time: float, maker: Maker = "person", /, **data: Any) -> Table:
    """The table with one more entry, which is yet to be stored."""
    entry = Entry(kind, data, time, maker)
    return _after(table, entry).but(unsaved=(*table.unsaved, entry))


def _after(table: Table, entry: Entry) -> Table:
    table = _changed(table, entry)
    if entry.kind in _QUIET:
        return table
    version = table.version + (entry.kind in _RAISE_VERSION)
    return table.but(version=version, revision=table.revision + 1, updated=entry.time)


def _changed(table: Table, entry: Entry) -> Table:
    data, time = entry.data, entry.time
    match entry.kind:
        case "create":
            seats = tuple(Seat(**seat) for seat in data["seats"])
            table = table.but(position=data.get("position"))
            return table.but(seed=data["seed"], options=Options(**data["options"]), seats=seats, host=data["host"])
        case "sit":
            return _with_seat(table, data["seat"], player=data["player"], invited=None)
        case "token":
            hashes = table.seats[data["seat"]].token_hashes | {data["hash"]}
            return _with_seat(table, data["seat"], token_hashes=hashes)
        case "bot":
            return _with_seat(table, data["seat"], bot=data["bot"], invited=None, score=0)
        case "free":
            freed = (Seat() if index == data["seat"] else seat for index, seat in enumerate(table.seats))
            return table.but(seats=tuple(freed))
        case "start":
            seats = tuple(seat for seat in table.seats if seat.taken)
            game = (
                Game.from_position(table.position)
                if table.position
                else Game.new(len(seats), table.seed, data["first"])
            )
            return table.but(seats=seats, game=game, turn_began=time, phase_began=time)
        case "move":
            return _moved(table, entry)
        case "hold":
            return table.but(held=True, thinking=False)
        case "think":
            return table.but(held=False, thinking=True)
        case "wait":
            return table.but(window_ends=None)
        case "reopen":
            return table.but(window_ends=time + table.options.think_seconds)
        case "standin":
            timed_out = data["cause"] == "resigned" and entry.maker == "server"
            return _stood_in(_with_seat(table, data["seat"], timed_out=timed_out), data["seat"], data["cause"], time)
        case "end":
            result = Result(data["reason"], tuple(data["winners"]))
            seats = tuple(replace(seat, score=seat.score + (i in result.winners)) for i, seat in enumerate(table.seats))
            return table.but(result=result, seats=seats, window_ends=None, held=False, thinking=False)
        case "chat":
            said = Said(data["player"], time, data["message"])
            return table.but(chat=(*table.chat, said))
        case "erase":
            chat = (said._replace(message=ERASED) if said.player == data["player"] else said for said in table.chat)
            return table.but(chat=tuple(chat), erasures=table.erasures + 1)
        case "rematch":
            return table.but(rematch=data["table"])
    raise ValueError(f"unknown kind of entry: {entry.kind!r}")


def _moved(table: Table, entry: Entry) -> Table:
    assert table.game
    mover, game = table.game.to_move, table.game.play(entry.data["move"])
    if table.game.phase == "lay":
        streak = table.seats[mover].standin_turns + 1 if entry.maker == "standin" else 0
        table = _with_seat(table, mover, standin_turns=streak).but(turns=table.turns + 1)
    if entry.maker == "standin":
        deeds = [event["n"] for event in game.view(None).to_dict(table.events)["log"] if event["type"] in _DEEDS]
        table = table.but(standin_events=table.standin_events.union(deeds))
    table = table.but(game=game, moves=table.moves + 1, phase_began=entry.time)
    if game.phase in ("lay", "over"):
        # Only the player who ends a round moves twice running.
        new_round = game.phase == "lay" and game.to_move == mover
        table = table.but(turn_began=entry.time, round=table.round + new_round)
        if table.seats[mover].standin == "clock":
            table = _with_standin(table, mover, None)
    has_window = game.phase == "flock" and not table.computer and table.hides_flocks(game)
    window_ends = entry.time + table.options.think_seconds if has_window else None
    return table.but(window_ends=window_ends, held=False, thinking=False)


def _stood_in(table: Table, seat: int, cause: StandInCause | None, time: float) -> Table:
    table = _with_standin(table, seat, cause)
    if cause is None:
        table = _with_seat(table, seat, standin_turns=0)
    if table.game and table.game.to_move == seat:
        return table.but(phase_began=time, window_ends=None, held=False, thinking=False)
    return table


def _with_standin(table: Table, seat: int, cause: StandInCause | None) -> Table:
    if bool(cause) != bool(table.seats[seat].standin):
        table = table.but(standins=(*table.standins, StandIn(table.moves, seat, bool(cause))))
    return _with_seat(table, seat, standin=cause)


def _with_seat(table: Table, index: int, **changes: Any) -> Table:
    seats = list(table.seats)
    seats[index] = replace(seats[index], **changes)
    return table.but(seats=tuple(seats))
