"""What the library raises."""

from typing import Any, Literal

_QUOTE_LIMIT = 60

Illegality = Literal["game_over", "not_your_turn", "wrong_phase", "not_in_hand", "too_few"]


class CuBirdsError(ValueError):
    """The base of every error in this library."""

    def __init__(self, *args: object, fault: str = "", **facts: Any) -> None:
        super().__init__(*args)
        # The cause as a code and plain values, from which the page and the terminal say it in the reader's language.
        self.fault = fault
        self.facts = facts


class InvalidMoveError(CuBirdsError):
    """Not a move in any game."""


class IllegalMoveError(CuBirdsError):
    """A move that may not be made now. `reason` is a code that a program can put into its own words."""

    def __init__(self, message: str, reason: Illegality = "wrong_phase", **facts: Any) -> None:
        super().__init__(message, fault=reason, **facts)
        self.reason = reason


class InvalidPositionError(CuBirdsError):
    """A position or view that no game can reach."""


class RecordError(CuBirdsError):
    """A record that cannot be read or replayed. `line` counts from 1, and is 1 if no one line is at fault."""

    def __init__(self, cause: str, line: int | None = None, text: str = "", **facts: Any) -> None:
        super().__init__(cause, line, text, **facts)
        self.cause = cause
        self.line = line or 1
        self.names_a_line = line is not None
        self.text = text

    def __str__(self) -> str:
        if not self.names_a_line:
            return self.cause
        return ": ".join([f"line {self.line}", *([quote(self.text)] if self.text else []), self.cause])


def quote(value: object) -> str:
    """Somebody's input, short and harmless enough for an error message."""
    if isinstance(value, str):
        return repr(value if len(value) <= _QUOTE_LIMIT else value[:_QUOTE_LIMIT] + "…")
    if isinstance(value, int) and abs(value) >= 10**_QUOTE_LIMIT:
        return "a huge number"
    if value is None or isinstance(value, int | float):
        return repr(value)
    return f"a {type(value).__name__}"
