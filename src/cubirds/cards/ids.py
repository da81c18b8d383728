"""Drawing secrets and ids."""

from base64 import b32encode
from secrets import token_bytes, token_hex


def new_secret() -> str:
    return token_hex(16)


def new_table_id() -> str:
    """80 bits in letters and digits, since chat apps cut punctuation off the end of a link. None is ever used twice."""
    return b32encode(token_bytes(10)).decode().lower()
