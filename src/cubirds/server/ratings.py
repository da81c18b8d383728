"""Ratings, by openskill's Bradley–Terry model."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from openskill.models import BradleyTerryFull
from sqlalchemy import Connection, select, update

from cubirds.server.store.schema import players, visits
from cubirds.tables.change import Change
from cubirds.tables.table import Table

NEWCOMER = 1000
GAMES_TO_SETTLE = 5

_MODEL = BradleyTerryFull()
_POINTS_A_MU = 40


class Skill(NamedTuple):
    """The number that people see, and how unsure the model is of it."""

    rating: int = NEWCOMER
    sigma: float = _MODEL.sigma

    @property
    def mu(self) -> float:
        return self.rating / _POINTS_A_MU


class Standing(NamedTuple):
    skill: Skill
    games: int


def is_provisional(rated_games: int) -> bool:
    return 0 < rated_games < GAMES_TO_SETTLE


def places(table: Table) -> list[int] | None:
    """Winners come first, and players who left come last. None if the game does not count."""
    if not table.counts_for_ratings or not table.result:
        return None
    ranks = [
        0 if index in table.result.winners else 2 if seat.resigned else 1 for index, seat in enumerate(table.seats)
    ]
    return ranks if table.result.winners or len(set(ranks)) > 1 else None


def rate(skills: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
    """A game counts as a duel with each player of another place. The duels are averaged, so it weighs as one game."""
    rated = []
    share = 1 / (len(skills) - 1)
    for skill, rank in zip(skills, ranks, strict=True):
        duels = [_duel(skill, other, rank < place) for other, place in zip(skills, ranks, strict=True) if place != rank]
        points = round(sum(mu - skill.mu for mu, _ in duels) * share * _POINTS_A_MU)
        sigma = skill.sigma * prod(sigma / skill.sigma for _, sigma in duels) ** share
        # Outlasting a player who left softens a loss, and never turns it into a gain.
        rated.append(Skill(skill.rating + (min(points, 0) if rank > min(ranks) else points), sigma))
    return rated


def combined(two: Sequence[Standing], mutual_changes: Sequence[Sequence[int]]) -> Standing:
    """One person's standing, from their two and from what each gained or lost in the games that both played in.

    Those games are undone, and the rest is an average, so no number of identities adds up to a higher rating.
    """
    others = [
        (skill.rating - sum(changes), skill.sigma, games - len(changes))
        for (skill, games), changes in zip(two, mutual_changes, strict=True)
        if games > len(changes)
    ]
    if not others:
        return Standing(Skill(), 0)
    total = sum(games for *_, games in others)
    average = round(sum(rating * games for rating, _, games in others) / total)
    # Or points could be lost to oneself, won back cheaply from others, and then refunded.
    highest = max(skill.rating for skill, games in two if games)
    return Standing(Skill(min(average, highest), min(sigma for _, sigma, _ in others)), total)


def rate_game(connection: Connection, change: Change) -> None:
    table = change.table
    ranks = places(table)
    if ranks is None:
        return
    # The rows are locked in one order, since another of a player's games may be ending on another server.
    query = select(players).where(players.c.id.in_(table.players)).order_by(players.c.id)
    found = {row.id: row for row in connection.execute(query.with_for_update(key_share=True))}
    rows = [found[player] for player in table.players]
    before = [Skill(row.rating, row.sigma) if row.rated_games else Skill() for row in rows]
    for row, old, new, rank in zip(rows, before, rate(before, ranks), ranks, strict=True):
        values = {"rating": new.rating, "sigma": new.sigma, "rated_games": row.rated_games + 1}
        connection.execute(update(players).where(players.c.id == row.id), values)
        visit = update(visits).where(visits.c.table_id == table.id, visits.c.player_id == row.id)
        connection.execute(visit, {"rating_change": new.rating - old.rating, "won": rank == 0})


def _duel(skill: Skill, other: Skill, won: bool) -> tuple[float, float]:
    """The first player's mu and sigma afterwards."""
    teams = [[_MODEL.rating(each.mu, each.sigma)] for each in (skill, other)]
    ((after,), _) = _MODEL.rate(teams, ranks=[0, 1] if won else [1, 0])
    return after.mu, after.sigma
