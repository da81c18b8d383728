"""What passes between an event and its tables: their plans, their news, and the commands that they are owed."""

from collections.abc import Iterator

from cubirds.events.entries import TableNoted
from cubirds.events.event import Event
from cubirds.events.messages import Decision
from cubirds.events.roster import Roster
from cubirds.tables.commands import CallOff, Withdraw
from cubirds.tables.entries import Created, SeatPlan
from cubirds.tables.table import Table


def plan(event: Event, roster: Roster, number: int, seed: str) -> Created:
    """The table with this number in the latest round. It has no host, and each seat is kept for its player."""
    players = event.pairing(event.round, number).players
    seats: list[SeatPlan] = [{"invited": roster.people[player - 1].identity} for player in players]
    return Created(
        seed,
        event.settings.options,
        seats,
        host="",
        event={"event": event.id, "round": event.round, "number": number},
        wait_seconds=event.settings.wait_seconds,
    )


def news_of(table: Table) -> TableNoted | None:
    if not table.event:
        return None
    arrived = [index for index, seat in enumerate(table.seats) if seat.token_hashes and index not in table.withdrawn]
    return TableNoted(
        table.event["round"],
        table.event["number"],
        table.status,
        arrived,
        list(table.withdrawn),
        list(table.result.winners) if table.result else [],
        _decision(table),
        replay=bool(table.result and table.moves),
    )


def owed(event: Event) -> Iterator[tuple[str, CallOff | Withdraw]]:
    """What would bring each table into line with the event. A crash loses none of it, as it is worked out afresh."""
    for round in event.rounds[-2:]:
        for pairing in round.pairings:
            if not (table := pairing.open_table):
                continue
            if pairing.result:
                yield table, CallOff([pairing.players.index(winner) for winner in pairing.result.winners])
            elif pairing.table_status == "waiting":
                out = tuple(player for player in pairing.players if event.player(player).attendance != "in")
                if out != pairing.withdrawn:
                    yield table, Withdraw([pairing.players.index(player) for player in out])


def _decision(table: Table) -> Decision | None:
    if not table.result:
        return None
    if len(table.seats) - len(table.withdrawn) < 2:
        return "forfeit"
    return "time" if table.result.reason == "organiser" else "played"
