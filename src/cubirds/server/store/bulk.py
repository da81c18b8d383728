"""Writing many rows in one statement, for the two writes that every move makes.

A driver lets go of Python's lock for each row of an `executemany`, and must then win it back from the busy event loop.
"""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import JSON, Column, Connection

# Old versions of SQLite take 999 parameters.
_MOST_PARAMETERS = 999
_TYPES = {str: "TEXT", int: "INTEGER", float: "DOUBLE PRECISION"}

Columns = Sequence[Column[Any]]
Rows = Sequence[Sequence[object]]


def insert_rows(connection: Connection, columns: Columns, rows: Rows) -> None:
    marks = ", ".join([_mark(connection)] * len(columns))
    for values, parameters in _lots(columns, rows, marks):
        connection.exec_driver_sql(f"INSERT INTO {columns[0].table.name} ({_names(columns)}) {values}", parameters)


def update_rows(connection: Connection, columns: Columns, rows: Rows) -> None:
    """The first column is the key, and no two rows may share one. No column may hold JSON."""
    table, key, changed = columns[0].table.name, columns[0].name, _names(columns[1:])
    # PostgreSQL cannot tell the type of a null.
    marks = ", ".join(f"CAST({_mark(connection)} AS {_TYPES[column.type.python_type]})" for column in columns)
    for values, parameters in _lots(columns, rows, marks):
        connection.exec_driver_sql(
            f"WITH latest ({_names(columns)}) AS ({values}) UPDATE {table} "
            f"SET ({changed}) = (SELECT {changed} FROM latest WHERE latest.{key} = {table}.{key}) "
            f"WHERE {key} IN (SELECT {key} FROM latest)",
            parameters,
        )


def _lots(columns: Columns, rows: Rows, marks: str) -> Iterator[tuple[str, tuple[object, ...]]]:
    size, is_json = _MOST_PARAMETERS // len(columns), [isinstance(column.type, JSON) for column in columns]
    for start in range(0, len(rows), size):
        lot = rows[start : start + size]
        cells = [json.dumps(cell) if dump else cell for row in lot for cell, dump in zip(row, is_json, strict=True)]
        yield "VALUES " + ", ".join([f"({marks})"] * len(lot)), tuple(cells)


def _names(columns: Columns) -> str:
    return ", ".join(column.name for column in columns)


def _mark(connection: Connection) -> str:
    return "?" if connection.dialect.paramstyle == "qmark" else "%s"
