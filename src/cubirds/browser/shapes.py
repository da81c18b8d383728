"""Whether a value that came as JSON has the shape of a type. pydantic would add megabytes to the download."""

from dataclasses import is_dataclass
from functools import cache
from math import isfinite
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from typing_extensions import is_typeddict

_fields = cache(get_type_hints)


def fits(value: Any, kind: Any) -> bool:
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return any(fits(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if origin is list:
        return type(value) is list and all(fits(item, parts[0]) for item in value)
    if origin is tuple:
        return type(value) is list and len(value) == len(parts) and all(map(fits, value, parts))
    if origin is dict:
        return type(value) is dict and all(fits(item, parts[1]) for item in value.values())
    if is_typeddict(kind) or is_dataclass(kind):
        fields = _fields(kind)
        needed: set[str] = getattr(kind, "__required_keys__", set())
        is_whole = type(value) is dict and needed <= value.keys() <= fields.keys()
        return is_whole and all(fits(item, fields[name]) for name, item in value.items())
    if kind is float:
        return type(value) is int or (type(value) is float and isfinite(value))
    return kind is Any or type(value) is kind
