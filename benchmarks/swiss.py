"""Whole events without a server, and checks on their pairing that share no code with it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from random import Random

from cubirds.events import commands, entries
from cubirds.events.applying import apply
from cubirds.events.decide import decide
from cubirds.events.event import Event
from cubirds.events.pairing import Seating, pair
from cubirds.events.roster import Roster
from cubirds.events.settings import Settings
from cubirds.tables.tokens import digest

TOKEN = "organiser"


class Simulation:
    def __init__(self, players: int, settings: Settings, seed: str = "") -> None:
        self.event = apply(Event("e"), entries.Entry(entries.Created(digest(TOKEN), settings), 0))
        self.roster = Roster("Simulation")
        self.lots = Random(seed)
        for _ in range(players):
            self.check_in()

    def ask(self, command: commands.Command) -> None:
        change = decide(self.event, self.roster, command, 0)
        self.event, self.roster = change.event, change.roster

    def act(self, action: commands.Action) -> None:
        self.ask(commands.AsOrganiser(TOKEN, action))

    def check_in(self) -> None:
        self.ask(commands.CheckIn(f"identity {len(self.event.players) + 1}"))

    def next_seating(self) -> Seating:
        return pair(self.event, str(self.lots.random()))

    def seat(self, seating: Seating) -> None:
        ids = [f"table {self.event.round + 1}.{number}" for number in range(1, len(seating.tables) + 1)]
        self.act(commands.SeatRound(self.event.round + 1, seating, ids))

    def play(self, seating: Seating, winners_of: Callable[[list[int]], Sequence[int]] | None = None) -> None:
        """Seat a round, and give each table its result: by default, one winner drawn by lot."""
        self.seat(seating)
        for number, players in enumerate(seating.tables, 1):
            winners = winners_of(players) if winners_of else [self.lots.choice(players)]
            self.act(commands.EnterResult(self.event.round, number, winners))

    def come_and_go(self) -> None:
        """Now and then somebody comes late, and somebody leaves."""
        if self.lots.random() < 0.2:
            self.check_in()
        if self.lots.random() < 0.2 and len(self.event.present) > 2:
            self.ask(commands.Leave(f"identity {self.lots.choice(self.event.present)}"))


def meetings(event: Event) -> Counter[frozenset[int]]:
    return Counter(two for round in event.rounds for pairing in round.pairings for two in _twos(pairing.players))


def repeats(met: Counter[frozenset[int]], tables: Sequence[Sequence[int]]) -> int:
    """A third meeting counts twice, and so on."""
    return sum(met[two] for table in tables for two in _twos(table))


def is_fair(event: Event, seating: Seating) -> bool:
    """Whether nobody gets a second bye, or a second table of another size, while a player is left who has had none."""
    had = _had_odd_round(event)
    odd = _at_odd_places([*seating.tables, seating.byes], event.settings.table_size)
    return not odd & had or set(event.present) <= odd | had


def could_repeat_less(event: Event, seating: Seating) -> bool:
    """Tries every fair seating with tables of the same sizes, but for those that already repeat too much."""
    met = meetings(event)

    def seatings(players: list[int], sizes: list[int], allowance: int) -> Iterator[list[list[int]]]:
        if not players:
            yield []
        for size in set(sizes):
            other_sizes = [*sizes]
            other_sizes.remove(size)
            for company in combinations(players[1:], size - 1):
                table = [players[0], *company]
                if (left := allowance - repeats(met, [table])) >= 0:
                    others = [player for player in players if player not in table]
                    yield from ([table, *rest] for rest in seatings(others, other_sizes, left))

    allowance = repeats(met, seating.tables) - 1
    sizes = [len(table) for table in seating.tables] + [1] * len(seating.byes)
    # The bye is a table of one. At tables of two it must also go to somebody who has had the fewest.
    byes = Counter(player for round in event.rounds for player in round.byes)
    fewest = min(byes[player] for player in event.present)
    return allowance >= 0 and any(
        is_fair(event, Seating(tables, [])) and all(byes[table[0]] == fewest for table in tables if len(table) == 1)
        for tables in seatings(event.present, sizes, allowance)
    )


def first_move_surplus(event: Event) -> dict[int, float]:
    """How many more first moves each player has had than their share."""
    surplus: dict[int, float] = {}
    for pairing in (pairing for round in event.rounds for pairing in round.pairings):
        for seat, player in enumerate(pairing.players):
            surplus[player] = surplus.get(player, 0) + (seat == 0) - 1 / len(pairing.players)
    return surplus


def _twos(table: Sequence[int]) -> Iterator[frozenset[int]]:
    return map(frozenset, combinations(table, 2))


def _had_odd_round(event: Event) -> set[int]:
    places = [group for round in event.rounds for group in (round.byes, *(each.players for each in round.pairings))]
    return _at_odd_places(places, event.settings.table_size)


def _at_odd_places(groups: Sequence[Sequence[int]], table_size: int) -> set[int]:
    return {player for group in groups if len(group) != table_size for player in group}
