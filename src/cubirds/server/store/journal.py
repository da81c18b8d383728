"""SQLite's journal, the `-wal` file, which keeps old copies of pages until they happen to be written over."""

import sqlite3
from contextlib import closing

from sqlalchemy import Engine


def empty_journal(engine: Engine) -> bool:
    """Whether it is now empty. This waits for no reader, such as a backup, since every move would wait with it."""
    try:
        with closing(sqlite3.connect(str(engine.url.database), timeout=0)) as database:
            busy, *_ = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.Error:
        return False
    return not busy
