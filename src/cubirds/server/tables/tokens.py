"""Ids and secrets. Only the hash of a secret is ever stored."""

import secrets
from base64 import b32encode
from hashlib import sha256

from cubirds.server.tables.refusal import RefusalError
from cubirds.server.tables.table import Table


def new_secret() -> str:
    return secrets.token_hex(16)


def digest(secret: str) -> str:
    # Secrets are long and random, so a slow or salted hash would add nothing.
    return sha256(secret.encode(errors="surrogatepass")).hexdigest()


def table_id(source: str) -> str:
    """80 bits in letters and digits, since chat apps cut punctuation off the end of a link."""
    return b32encode(sha256(source.encode()).digest()[:10]).decode().lower()


def seat_for(table: Table, token: str | None) -> int:
    """The seat that a token proves."""
    if token is None:
        raise RefusalError("bad_token", "This needs a seat's token, as 'Authorization: Bearer TOKEN'.")
    token_hash = digest(token)
    for index, seat in enumerate(table.seats):
        if token_hash in seat.token_hashes:
            return index
    raise RefusalError("bad_token", "This token is for no seat at this table.")


def viewer_for(table: Table, token: str | None) -> int | None:
    """As `seat_for`, but no token makes a spectator."""
    return None if token is None else seat_for(table, token)
