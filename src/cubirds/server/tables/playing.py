"""What people and computers do at a running table, and what follows at once."""

from cubirds.cards.errors import IllegalMoveError, InvalidMoveError
from cubirds.cards.moves import PASS, Move
from cubirds.rules.game import Game, ending
from cubirds.rules.view import View
from cubirds.server.limits import limits
from cubirds.server.tables.entries import add
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.table import Maker, Table

STANDIN_TURNS_TO_ABANDON = 3


def move(table: Table, seat: int, text: str, version: int, now: float) -> Table:
    _check_turn(table, seat, version)
    try:
        chosen = Move.parse(text)
        if table.seats[seat].standin:
            table = add(table, "standin", now, seat=seat, cause=None)
        if chosen == PASS and table.window_ends is not None:
            return table if table.held else add(table, "hold", now)
        return play(table, chosen, "person", now)
    except (InvalidMoveError, IllegalMoveError) as error:
        raise RefusalError("illegal_move", str(error)) from None


def keep_thinking(table: Table, seat: int, version: int, now: float) -> Table:
    if _check_turn(table, seat, version).phase != "flock":
        raise RefusalError("illegal_move", "Keep thinking is for the flock phase.")
    return add(table, "think", now) if table.window_ends is not None and not table.thinking else table


def view_for_hint(table: Table, seat: int) -> View:
    if not table.gives_hints:
        raise RefusalError("not_allowed", "This table was set up without hints.")
    return _check_turn(table, seat, table.version).view(seat)


def _check_turn(table: Table, seat: int, version: int) -> Game:
    """Comes before any look at the move, so that a refusal tells nobody about another's hand."""
    if version != table.version:
        raise RefusalError("stale_version", f"The table is at version {table.version}. Read its state again.")
    if not table.playing:
        raise RefusalError("not_your_turn", "The game is over." if table.result else "The game has not started.")
    if table.playing.to_move != seat:
        raise RefusalError("not_your_turn", f"Seat {table.playing.to_move} is to move.")
    if table.seats[seat].standin in ("clock", "resigned"):
        raise RefusalError("not_your_turn", "The computer is making this turn.")
    return table.playing


def computer_move(table: Table, chosen: Move, now: float) -> Table:
    assert table.playing
    seat = table.seats[table.playing.to_move]
    if seat.resigned and chosen.kind == "flock":
        chosen = PASS
    return play(table, chosen, "standin" if seat.standin else "computer", now)


def play(table: Table, chosen: Move, maker: Maker, now: float) -> Table:
    return settle(add(table, "move", now, maker, move=str(chosen)), now)


def resign(table: Table, seat: int, now: float, maker: Maker = "person") -> Table:
    if table.seats[seat].resigned:
        return table
    _check_playing(table)
    table = add(table, "standin", now, maker, seat=seat, cause="resigned")
    remaining = tuple(index for index, each in enumerate(table.seats) if not each.resigned)
    return table if len(remaining) >= 2 else _end(table, remaining, "resigned", now)


def handover_time(table: Table) -> float | None:
    """When the others may hand the seat to move to the computer. A table with a clock needs no such thing."""
    if not table.playing or table.computer or table.options.turn_seconds or table.options.shared_device:
        return None
    # The same in a window and in both kinds of wait.
    window = table.options.think_seconds if table.playing.phase == "flock" else 0
    return max(table.phase_began + window + table.options.absent_seconds, table.window_ends or 0)


def hand_over(table: Table, asker: int, seat: int, now: float) -> Table:
    game = _check_playing(table)
    time = handover_time(table)
    if time is None or seat != game.to_move or table.seats[asker].resigned:
        raise RefusalError("not_allowed", "Only a person who keeps a table without a clock waiting can be replaced.")
    if now < time:
        raise RefusalError("not_allowed", f"Seat {seat} has {time - now:.0f} more seconds.")
    return add(table, "standin", now, seat=seat, cause="absent")


def come_back(table: Table, seat: int, now: float) -> Table:
    _check_playing(table)
    if table.seats[seat].resigned:
        raise RefusalError("not_allowed", "A player who resigned cannot come back.")
    if table.seats[seat].standin != "absent":
        return table
    return settle(add(table, "standin", now, seat=seat, cause=None), now)


def _check_playing(table: Table) -> Game:
    if not table.playing:
        raise RefusalError("not_allowed", "The game is over." if table.result else "The game has not started.")
    return table.playing


def settle(table: Table, now: float) -> Table:
    """End the game, or pass for a person who has no choice and nothing to hide."""
    assert table.game
    game = table.game
    if game.phase == "lay":
        if table.options.rated and (gone := _walked_away(table)) is not None:
            table = resign(table, gone, now, "server")
            return table if table.result else settle(table, now)
        if all(seat.standin_turns >= STANDIN_TURNS_TO_ABANDON for seat in table.seats if not seat.bot):
            return _end(table, (), "abandoned", now)
        if table.turns >= limits().turns:
            return _end(table, (), "capped", now)
    elif not table.computer and game.legal_moves() == [PASS] and not table.hides_flocks(game):
        return play(table, PASS, "server", now)
    return end_if_won(table, now)


def _walked_away(table: Table) -> int | None:
    """Leaving a rated game loses it, whether or not the player says so."""
    turns = [0 if seat.resigned else seat.standin_turns for seat in table.seats]
    return turns.index(max(turns)) if max(turns) >= STANDIN_TURNS_TO_ABANDON else None


def end_if_won(table: Table, now: float) -> Table:
    if not table.game or table.game.phase != "over":
        return table
    if ending(table.game) == "collection":
        return _end(table, table.game.winners, "collection", now)
    return _end(table, table.winners_by_size(table.game.view(None).collections), "no_deal", now)


def _end(table: Table, winners: tuple[int, ...], reason: str, now: float) -> Table:
    return add(table, "end", now, "server", winners=list(winners), reason=reason)
