"""What the players of a record are called on the screen."""

from collections.abc import Sequence

from cubirds.bots import LEVELS
from cubirds.cli.terminal.words import Words
from cubirds.formats.record import Record, one_line

# Before the name of a bot that is no level. A record holds nothing that could be run.
OWN = "own:"
_LONGEST_NAME = 100


def seats_of(record: Record, players: int) -> list[str] | None:
    """Who played each seat, if the record was saved by `cubirds play`."""
    seats = [seat if seat.startswith(OWN) else seat.lower() for seat in dict(record.tags).get("seats", "").split()]
    is_known = all(seat in ("human", *LEVELS) or seat.startswith(OWN) for seat in seats)
    return seats if len(seats) == players and is_known else None


def names_for(record: Record, seats: Sequence[str], words: Words) -> list[str]:
    given = {seat: one_line(name)[:_LONGEST_NAME] for seat, name in record.names}
    names = [given.get(seat) or _default(seat, seats, words) for seat in range(len(seats))]
    return [name if names.count(name) == 1 else f"{name} {seat + 1}" for seat, name in enumerate(names)]


def computer_name(kind: str, words: Words) -> str:
    level = one_line(kind.removeprefix(OWN))[:_LONGEST_NAME] if kind.startswith(OWN) else words(kind)
    return words("computer", level=level)


def _default(seat: int, seats: Sequence[str], words: Words) -> str:
    if seats[seat] != "human":
        return computer_name(seats[seat], words)
    return words("you") if seats.count("human") == 1 else words("player", number=seat + 1)
