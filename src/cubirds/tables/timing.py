"""What happens at a table when time passes: a window ends, a clock runs out, a computer moves."""

from cubirds.cards.moves import PASS
from cubirds.tables import at_events
from cubirds.tables.change import Change
from cubirds.tables.entries import StandInChanged, WaitBegan, WindowReopened
from cubirds.tables.playing import play
from cubirds.tables.table import Table


def due(table: Table) -> float | None:
    """When the table next moves on by itself."""
    if not table.game:
        return at_events.start_time(table)
    if table.computer:
        return table.phase_began + table.options.bot_seconds
    # A window always runs to its end: a clock that cut it short would show who could flock.
    return table.window_ends if table.window_ends is not None else clock_ends(table)


def clock_ends(table: Table) -> float | None:
    if not table.options.turn_seconds or table.person_to_move is None:
        return None
    return table.turn_began + table.options.turn_seconds


def catch_up(change: Change) -> None:
    """End each window and clock that has run out. A computer's move needs thought, so it comes as a command."""
    at_events.end_wait(change)
    while (game := (table := change.table).playing) and _is_overdue(table, change.now):
        if table.window_ends is None:
            change.add(StandInChanged(game.to_move, "clock"), "server")
        elif table.window_ends < change.conditions.serving_since:
            change.add(WindowReopened(), "server")
        elif table.held:
            play(change, PASS, "person")
        elif table.thinking or game.legal_moves() != [PASS]:
            change.add(WaitBegan(), "server")
        else:
            play(change, PASS, "server")


def _is_overdue(table: Table, now: float) -> bool:
    time = None if table.computer else due(table)
    return time is not None and time <= now
