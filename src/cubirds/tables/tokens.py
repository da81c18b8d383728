"""Tokens, which prove a seat. Only the hash of a secret is ever stored."""

from hashlib import sha256

from cubirds.tables.refusal import RefusalError
from cubirds.tables.table import Table


def digest(secret: str) -> str:
    # Secrets are long and random, so a slow or salted hash would add nothing.
    return sha256(secret.encode(errors="surrogatepass")).hexdigest()


def seat_for(table: Table, token: str | None) -> int:
    """The seat that a token proves."""
    if token is None:
        raise RefusalError("bad_token", "This needs a seat's token, as 'Authorization: Bearer TOKEN'.")
    seat = find_seat(table, token)
    if seat is None:
        raise RefusalError("bad_token", "This token is for no seat at this table.")
    return seat


def viewer_for(table: Table, token: str | None) -> int | None:
    """As `seat_for`, but no token makes a spectator."""
    return None if token is None else seat_for(table, token)


def find_seat(table: Table, token: str | None) -> int | None:
    """As `seat_for`, but a missing or wrong token gives None."""
    token_hash = token is not None and digest(token)
    return next((index for index, seat in enumerate(table.seats) if token_hash in seat.token_hashes), None)
