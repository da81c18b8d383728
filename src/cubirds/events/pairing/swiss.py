"""One round's seating."""

from random import Random
from typing import NamedTuple

from cubirds.events.event import Event
from cubirds.events.pairing.groups import pair_groups
from cubirds.events.pairing.history import history_of
from cubirds.events.pairing.twos import pair_twos


class Seating(NamedTuple):
    """The players of each table in seat order, with the leaders' table first, and those who have a bye."""

    tables: list[list[int]]
    byes: list[int]


def pair(event: Event, seed: str) -> Seating:
    """The next round for the players who are present, of whom there are at least two. The seed settles ties."""
    lots = Random(seed)
    players = lots.sample(event.present, len(event.present))
    history = history_of(event, players)
    if event.settings.table_size == 2:
        tables, byes = pair_twos(history, event.settings.rounds - event.round - 1, lots)
    else:
        tables, byes = pair_groups(history, event.settings.table_size, lots), []
    for table in tables:
        lots.shuffle(table)
        table.sort(key=lambda place: (history.firsts[place], history.last_first[place]))
    tables.sort(key=lambda table: sorted(history.points[table].tolist(), reverse=True), reverse=True)
    return Seating([[players[place] for place in table] for table in tables], [players[place] for place in byes])
