"""What happens at a table when time passes: a window ends, a clock runs out, a computer moves."""

from cubirds.cards.moves import PASS
from cubirds.server.tables.entries import add
from cubirds.server.tables.playing import play
from cubirds.server.tables.table import Table


def due(table: Table) -> float | None:
    """When the table next moves on by itself."""
    if table.computer:
        return table.phase_began + table.options.bot_seconds
    # A window always runs to its end: a clock that cut it short would show who could flock.
    return table.window_ends if table.window_ends is not None else clock_ends(table)


def clock_ends(table: Table) -> float | None:
    if not table.playing or table.computer or not table.options.turn_seconds:
        return None
    return table.turn_began + table.options.turn_seconds


def is_overdue(table: Table, now: float) -> bool:
    """Whether `catch_up` has something to do. A computer's move needs thought, so it is left to the scheduler."""
    time = None if table.computer else due(table)
    return time is not None and time <= now


def catch_up(table: Table, now: float, serving_since: float) -> Table:
    while (game := table.playing) and is_overdue(table, now):
        if table.window_ends is None:
            table = add(table, "standin", now, "server", seat=game.to_move, cause="clock")
        elif table.window_ends < serving_since:
            table = add(table, "reopen", now, "server")
        elif table.held:
            table = play(table, PASS, "person", now)
        elif table.thinking or game.legal_moves() != [PASS]:
            table = add(table, "wait", now, "server")
        else:
            table = play(table, PASS, "server", now)
    return table
