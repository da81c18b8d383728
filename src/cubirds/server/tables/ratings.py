"""Ratings, by openskill."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from cubirds.server.tables.table import Table

# Plackett-Luce, the usual choice, ranks shared places oddly, and here all but the winner share one.
_MODEL = BradleyTerryFull()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """The skill that a player almost surely has. A newcomer's is 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


def places(table: Table) -> list[int] | None:
    """Winners come first, and players who left come last. None if the game does not count."""
    if not table.options.rated or not table.result:
        return None
    ranks = [
        0 if index in table.result.winners else 2 if seat.resigned else 1 for index, seat in enumerate(table.seats)
    ]
    return ranks if table.result.winners or len(set(ranks)) > 1 else None


def rate(skills: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    return [Skill(player.mu, player.sigma) for (player,) in _MODEL.rate(teams, ranks=[*ranks])]
