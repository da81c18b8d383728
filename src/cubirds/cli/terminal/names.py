"""What the players of a record are called on the screen."""

from collections.abc import Sequence

from cubirds.bots import LEVELS
from cubirds.cli.terminal.words import Words
from cubirds.formats.record import Record, one_line

_LONGEST_NAME = 100


def seats_of(record: Record, players: int) -> list[str] | None:
    """Who played each seat, if the record was saved by `cubirds play`."""
    seats = dict(record.tags).get("seats", "").lower().split()
    return seats if len(seats) == players and set(seats) <= {"human", *LEVELS} else None


def names_for(record: Record, seats: Sequence[str], words: Words) -> list[str]:
    given = {seat: one_line(name)[:_LONGEST_NAME] for seat, name in record.names}
    names = [given.get(seat) or _default(seat, seats, words) for seat in range(len(seats))]
    return [name if names.count(name) == 1 else f"{name} {seat + 1}" for seat, name in enumerate(names)]


def _default(seat: int, seats: Sequence[str], words: Words) -> str:
    if seats[seat] != "human":
        return words("computer", level=words(seats[seat]))
    return words("you") if seats.count("human") == 1 else words("player", number=seat + 1)
