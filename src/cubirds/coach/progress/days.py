"""Days of the player's own calendar. The page says which day it is, since no host knows the player's time zone."""

from datetime import date

from cubirds.tables.refusal import RefusalError


def is_day(text: object) -> bool:
    try:
        return isinstance(text, str) and date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def check_day(text: str) -> None:
    if not is_day(text):
        raise RefusalError("invalid_request", "A day is written YYYY-MM-DD.")


def days_from(first: str, last: str) -> int:
    return (date.fromisoformat(last) - date.fromisoformat(first)).days
