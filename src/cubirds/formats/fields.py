"""The fields of a position or a view: written as plain values, and read with checks."""

from collections.abc import Mapping
from typing import Any, TypeGuard, get_args

from cubirds.cards.errors import CuBirdsError, InvalidPositionError, quote
from cubirds.cards.position import PLAYER_COUNTS, Phase
from cubirds.cards.species import DECK, ORDER, in_order


def plain(fields: Mapping[str, object]) -> dict[str, Any]:
    """A fresh copy, as JSON would give it back."""
    return {name: list(value) if isinstance(value, (tuple, list)) else value for name, value in fields.items()}


def is_number(value: object, allowed: range) -> TypeGuard[int]:
    # True is an int to Python, but nobody means it as one.
    return type(value) is int and value in allowed


def check_players(players: object) -> None:
    if not is_number(players, PLAYER_COUNTS):
        raise CuBirdsError(f"a game has 2 to 5 players, not {quote(players)}", fault="player_count")


def check_seat(seat: object, players: int) -> None:
    if not is_number(seat, range(players)):
        raise CuBirdsError(
            f"there is no seat {quote(seat)}: seats are 0 to {players - 1}", fault="no_such_seat", last=players - 1
        )


class Fields:
    """A JSON object whose values are read by kind. Each fault names its field."""

    def __init__(self, values: object, what: str) -> None:
        if not isinstance(values, Mapping):
            raise InvalidPositionError(
                f"a {what} is an object with named fields, not {quote(values)}", fault="not_an_object"
            )
        self._values = values
        self._what = what

    def value(self, name: str) -> object:
        if name not in self._values:
            raise InvalidPositionError(f"the {self._what} has no '{name}'", fault="missing_field", field=name)
        return self._values[name]

    def number(self, name: str, allowed: range) -> int:
        return _number(name, self.value(name), allowed)

    def number_or_none(self, name: str, allowed: range) -> int | None:
        return None if self.value(name) is None else self.number(name, allowed)

    def numbers(self, name: str, lengths: range, allowed: range) -> tuple[int, ...]:
        return tuple(_number(name, value, allowed) for value in self._list(name, lengths))

    def cards(self, name: str) -> str:
        """Cards in the order given."""
        return _cards(name, self.value(name))

    def card_sets(self, name: str, lengths: range) -> tuple[str, ...]:
        return tuple(in_order(_cards(name, value)) for value in self._list(name, lengths))

    def rows(self) -> tuple[str, ...]:
        return tuple(_cards("rows", value) for value in self._list("rows", range(4, 5)))

    def phase(self) -> Phase:
        phases: tuple[Phase, ...] = get_args(Phase)
        value = self.value("phase")
        for phase in phases:
            if phase == value:
                return phase
        raise InvalidPositionError(f"'phase' is one of {', '.join(phases)}, not {quote(value)}", fault="not_a_phase")

    def _list(self, name: str, lengths: range) -> list[object]:
        value = self.value(name)
        if not isinstance(value, list | tuple) or len(value) not in lengths:
            raise InvalidPositionError(
                f"'{name}' must be a list of {_span(lengths)} items",
                fault="not_a_list",
                field=name,
                least=lengths[0],
                most=lengths[-1],
            )
        return list(value)


def _span(numbers: range) -> str:
    return str(numbers[0]) if len(numbers) == 1 else f"{numbers[0]} to {numbers[-1]}"


def _number(name: str, value: object, allowed: range) -> int:
    if not is_number(value, allowed):
        raise InvalidPositionError(
            f"'{name}' takes whole numbers from {_span(allowed)}, not {quote(value)}",
            fault="not_a_number",
            field=name,
            least=allowed[0],
            most=allowed[-1],
        )
    return value


def _cards(name: str, value: object) -> str:
    if not isinstance(value, str) or len(value) > len(DECK) or not set(value) <= set(ORDER):
        raise InvalidPositionError(
            f"'{name}' takes up to {len(DECK)} of the letters {ORDER}, not {quote(value)}",
            fault="not_cards",
            field=name,
        )
    return value
