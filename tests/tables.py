"""Tables with a chosen seed, for tests."""

from dataclasses import asdict, replace

import pytest

from cubirds import Game
from cubirds.server.tables.aids import aids
from cubirds.server.tables.entries import add
from cubirds.server.tables.playing import end_if_won
from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.state import state
from cubirds.server.tables.table import Options, Table
from cubirds.server.tables.tokens import digest, new_secret, table_id
from tests.games import position


def planted(seats=("human", "human"), seed="7", moves=(), first=0, now=0, **options):
    """A running table after these moves, every pass included, and a token for each human seat."""
    tokens = [new_secret() if seat == "human" else None for seat in seats]
    players = [token and digest(new_secret()) for token in tokens]
    kinds = [{} if seat == "human" else {"bot": seat.removeprefix("bot:")} for seat in seats]
    host = next(filter(None, players))
    table = Table(table_id(new_secret()))
    table = add(table, "create", now, seed=str(seed), options=asdict(Options(**options)), seats=kinds, host=host)
    for seat, token in enumerate(tokens):
        if token:
            table = add(table, "sit", now, seat=seat, player=players[seat])
            table = add(table, "token", now, seat=seat, hash=digest(token))
    table = add(table, "start", now, first=first)
    for move in moves:
        table = add(table, "move", now, move=str(move))
    return end_if_won(table, now), tokens


def at(table, **fields):
    """The same table, with its game put at a position."""
    return replace(table, game=Game.from_position(position(**fields)))


def sent(table, seat, now):
    """Everything that the server would send a seat."""
    return state(table, {}, seat, now) | {"table": None, "page": aids(table, seat, now)}


def refusal(action, *arguments):
    with pytest.raises(RefusalError) as caught:
        action(*arguments)
    return caught.value.code
