"""What the library raises."""

from typing import Literal

_QUOTE_LIMIT = 60

Illegality = Literal["game_over", "not_your_turn", "wrong_phase", "not_in_hand", "too_few"]


class CuBirdsError(ValueError):
    """The base of every error in this library."""


class InvalidMoveError(CuBirdsError):
    """Not a move in any game."""


class IllegalMoveError(CuBirdsError):
    """A move that may not be made now. `reason` is a code that a program can put into its own words."""

    def __init__(self, message: str, reason: Illegality = "wrong_phase") -> None:
        super().__init__(message)
        self.reason = reason


class InvalidPositionError(CuBirdsError):
    """A position or view that no game can reach."""

    def __init__(self, message: str, **facts: object) -> None:
        super().__init__(message)
        # For the analysis board, which explains a fault in the reader's language.
        self._facts = facts


class RecordError(CuBirdsError):
    """A record that cannot be read or replayed. `line` counts from 1."""

    def __init__(self, cause: str, line: int = 1, text: str = "") -> None:
        super().__init__(cause, line, text)
        self.line = line

    def __str__(self) -> str:
        cause, line, text = self.args
        return f"line {line}: {quote(text)}: {cause}" if text else f"line {line}: {cause}"


def quote(value: object) -> str:
    """Somebody's input, short and harmless enough for an error message."""
    if isinstance(value, str):
        return repr(value if len(value) <= _QUOTE_LIMIT else value[:_QUOTE_LIMIT] + "…")
    if isinstance(value, int) and abs(value) >= 10**_QUOTE_LIMIT:
        return "a huge number"
    if value is None or isinstance(value, int | float):
        return repr(value)
    return f"a {type(value).__name__}"
